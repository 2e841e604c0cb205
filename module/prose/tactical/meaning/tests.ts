import type { Role } from "../../../rules/language/roles.ts";
import { DROPPED_BY_THIS, NO_MISS, convertFields, FACT_KINDS, livingTest } from "../fields.ts";
import { sifting, withRoles, type Referent } from "../roles.ts";
import {
  isCrowd,
  listIn,
  unclear,
  type Crowd,
  type Data,
  type Mention,
  type Saying,
  type Who,
} from "../syntax.ts";
import { amountOf, isBearer, noticeSubject, referentOf, roleOf, type Leaning, type Scope } from "./scope.ts";

/** The modifiers that say where creatures are. */
export const PLACES = ["distance", "inside", "reached", "inArea", "anywhere", "seen"];

const ANY_AREA = { kind: "any", of: ["close", "area"].map((is) => ({ kind: "attack", is })) };

/** The largest burst. */
const WHOLE_MAP = 30;

export const ANY_ATTACK: Saying = {
  kind: "any",
  of: ["melee", "ranged", "close", "area"].map((is) => ({ kind: "attack", is })),
};

/** `party` is the role of whoever an attack or a roll is "against" or "from". */
export function testsOf(sayings: Saying[] | undefined, scope: Scope, party: Role = "target"): Data[] {
  return (sayings ?? []).flatMap((saying) => {
    if (saying.kind === "moved" && saying.not && !saying.than)
      return [compared("moved", "atMost", 0, about(saying, scope))];
    const tests = affirmed(saying, scope, party);
    return saying.not ? [negation(tests)] : tests;
  });
}

export function negation(tests: Data[]): Data {
  return { kind: "not", of: [conjunction(tests)] };
}

/** An attack that kills has bloodied too, though the dead aren't bloodied. */
export function orDead(test: Data): Data {
  if (test.kind === "not") return { ...test, of: listIn(test.of).map(orDead) };
  return test.condition === "bloodied" ? { kind: "any", of: [test, { ...test, condition: "dead" }] } : test;
}

function conjunction(tests: Data[]): Data {
  return (tests.length === 1 && tests[0]) || { kind: "all", of: tests };
}

function affirmed(saying: Saying, outer: Scope, party: Role): Data[] {
  const { kind, who } = saying;
  if (saying.passed ?? saying.orOf ?? saying.entering) unclear();
  if (kind === "against" || kind === "from") return partyTests(who, party, outer);
  const scope = about(saying, outer);
  const members = listIn<Saying>(saying.of);
  const joined = (): Data[] => testsOf([...members, ...(saying.rest ?? [])], scope, party);
  const self = (): Role => roleOf("self", scope);
  const { actor, owner, holder, victim } = saying as Record<string, Mention | undefined>;
  if (actor && !isBearer(noticed(actor, scope, "deed"), scope)) unclear();
  if (owner && referentOf(owner, scope) !== "user") unclear();
  if (saying.after && typeof saying.of === "string") noticed(saying.of as Mention, scope, "deed");
  if (holder ?? victim) noticed(holder ?? victim ?? "it", scope, "deed");

  switch (kind) {
    case undefined:
    case "and":
    case "while":
    case "when":
    case "aside":
    case "with":
    case "versus":
      return joined();
    case "unless":
    case "except":
      return [negation(joined())];
    case "either":
      return affirmed({ ...saying, kind: "any" }, scope, party);
    case "any":
    case "all":
    case "not":
      return [{ kind, of: members.map((member) => conjunction(testsOf([member], scope, party))) }];
    case "always":
    case "chosen":
    case "anywhere":
      return [];
    case "reached":
      return [{ kind: "distance", who: self(), within: scope.context.reach ?? unclear() }];
    case "smaller":
      return [
        compared(
          "size",
          "atMost",
          roleOf(saying.than as Mention, scope) === "user" ? "size-1" : unclear(),
          scope,
        ),
      ];
    case "noLarger":
      return [compared("size", "atMost", saying.by ? "size+1" : "size", scope)];
    case "aware": {
      const deaf = { kind: "not", of: [{ kind: "condition", who: self(), condition: "deafened" }] };
      return [
        ...(saying.sees ? [{ kind: "seen", who: "user", viewer: self() }] : []),
        ...(saying.hears ? [deaf] : []),
      ];
    }
    case "byParty":
      if (roleOf(saying.by as Mention, scope, "deed") !== "user") unclear();
      return [
        {
          kind: "any",
          of: [{ by: "user" }, { byAlly: true }].map((by) => ({
            kind: "condition",
            who: self(),
            condition: saying.condition,
            ...by,
          })),
        },
      ];
    case "suffering":
      return [{ kind: "condition", who: self(), condition: "ongoing", types: saying.types }];
    case "attacking":
      return affirmed(ANY_ATTACK, scope, party);
    case "landed":
      return [...affirmed(ANY_ATTACK, scope, party), NO_MISS];
    case "areaEffect":
      return [ANY_AREA];
    case "armed": {
      const plain = { kind: "attack", is: saying.is };
      // A bow's volley is an area. Only the bearer's own weapon can be tested.
      const volley = { kind: "all", of: [ANY_AREA, { kind: "weapon", tag: saying.is }] };
      return [
        scope.isWielding ? { kind: "any", of: [plain, volley] } : plain,
        { kind: "attack", is: "weapon" },
      ];
    }
    case "crowded":
      return [{ kind: "compare", value: "targets", than: 2 }];
    case "only":
      return [
        { kind: "includes", who: self() },
        { kind: "compare", value: "targets", is: "atMost", than: 1 },
      ];
    case "grabbing":
      return [{ kind: "compare", value: "grabs", than: saying.than }];
    case "surgeless":
      return [compared("surges", "atMost", 0, scope)];
    case "slaying":
      return self() === "target"
        ? [
            { kind: "compare", value: amountOf("dealt", scope), than: "target.maxHp/2" },
            ...(scope.isBlow ? [] : [NO_MISS]),
          ]
        : unclear();
    case "inside":
      // The aura's own rules need no such test.
      if (saying.place !== "aura" || self() === "bearer") unclear();
      return [
        { kind: "distance", who: self(), within: scope.context.aura ?? unclear() },
        ...(saying.withOwner ? [] : [negation([{ kind: "is", who: self() }])]),
      ];
    case "unaimed":
      return [{ kind: "not", of: [{ kind: "includes", who: self() }] }];
    case "living":
      return [livingTest(self())];
    case "size":
      return [compared("size", saying.least ? "atLeast" : "atMost", saying.size, scope)];
    case "moved":
      return [
        compared("moved", "atLeast", saying.beyond ? Number(saying.than) + 1 : (saying.than ?? 1), scope),
      ];
    case "unhurt": {
      const test = compared("hp", "atLeast", 0, scope);
      return [{ ...test, than: String(test.value).replace("hp", "maxHp") }];
    }
    case "dropped": {
      const down = compared("hp", "atMost", 0, scope);
      return scope.isBlow && down.value === "target.hp" ? DROPPED_BY_THIS : [down];
    }
    case "weapon":
      if (saying.tags)
        return [{ kind: "any", of: listIn<string>(saying.tags).map((tag) => ({ kind, tag })) }];
  }
  const schema = FACT_KINDS[kind] ?? unclear();
  const usual = {
    ...(kind === "distance" && { of: scope.isOwn || scope.event ? "you" : "bearer", within: 1 }),
    ...(kind === "near" && { count: 1 }),
  };
  const fields = convertFields({ ...usual, ...saying, who: "self" }, schema, {
    role: (mention: Mention) => roleOf(mention, scope),
    amount: (amount) => amountOf(amount, scope),
  });
  return [{ kind, ...fields }];
}

function noticed(mention: Mention, scope: Scope, leaning: Leaning): Referent {
  const referent = referentOf(mention, scope, leaning);
  noticeSubject(mention, referent, scope);
  return referent;
}

/** The scope in which `self` is whoever the test is about. */
function about({ kind = "", who, person }: Saying, scope: Scope): Scope {
  if (typeof who === "string") return withRoles(scope, { self: noticed(who, scope, "none") });
  if (person === "you") return withRoles(scope, { self: "user" });
  const hasSubject = FACT_KINDS[kind]?.fields.who ?? ["size", "living", "moved", "suffering"].includes(kind);
  if (!hasSubject || (scope.roles.self && person !== "third")) return scope;
  return withRoles(scope, { self: referentOf("it", scope, "none") });
}

/** A formula reaches the numbers of the user and of the target alone. */
function compared(figure: string, is: string, than: unknown, scope: Scope): Data {
  const role = roleOf("self", scope);
  const isTarget =
    role === "target" ||
    role === scope.foe ||
    (role === scope.roles.enemy && role !== "bearer" && !scope.context.trigger);
  if (!isTarget && role !== "user") unclear();
  return { kind: "compare", value: isTarget ? `target.${figure}` : figure, is, than };
}

/** "Slowed", "adjacent to you": what is said of the creature in this role. */
export function modifierTests(modifiers: Saying[] | undefined, role: Role, scope: Scope): Data[] {
  // In "adjacent to an ally that is prone", who is prone?
  if (
    modifiers?.some(
      ({ kind }, index) => kind === "near" && modifiers[index + 1] && modifiers[index + 1]?.kind !== "aside",
    )
  )
    unclear();
  const own = modifiers?.map((modifier) => ({ ...modifier, person: undefined }));
  return testsOf(own, withRoles(scope, { self: role }));
}

export function checkGeneric(crowd: Crowd, scope: Scope): void {
  if (
    crowd.kind ||
    crowd.another ||
    crowd.random ||
    crowd.withCentre ||
    crowd.random ||
    !(Number(crowd.count) <= 1)
  )
    unclear();
  if (crowd.owner && referentOf(crowd.owner, scope) !== "user") unclear();
}

/** The creature in this role is that one, or one of those. */
export function partyTests(who: Who | undefined, role: Role, scope: Scope): Data[] {
  if (who === undefined) return [];
  if (isCrowd(who)) {
    checkGeneric(who, scope);
    const side = who.side === "creatures" ? [] : [{ kind: "side", who: role, side: who.side }];
    const tests = [...side, ...modifierTests(who.when, role, scope)];
    scope.topic.party ??= role;
    return who.withUser ? [{ kind: "any", of: [{ kind: "is", who: role }, conjunction(tests)] }] : tests;
  }
  if (typeof who === "object") {
    const each = [who.first, who.second].map((one) => conjunction(partyTests(one, role, scope)));
    return [{ kind: "any", of: each }];
  }
  const referent = referentOf(who, scope, "harm");
  if (referent === role) return [];
  // Nobody has a bonus against itself.
  if (who === "it" && role === "target" && isBearer(referent, scope)) unclear();
  if (typeof referent === "string") return [{ kind: "is", who: role, role: referent }];
  const name = referent.kind === "pinned" ? scope.pin?.(referent.role as Role) : undefined;
  return [{ kind: "state", who: role, name: name ?? unclear(), by: "user" }];
}

/** Whom an action is for. */
export function referentsOf(who: Who, scope: Scope, leaning: Leaning): Referent[] {
  if (isCrowd(who)) return [selectorOf(who, scope)];
  if (typeof who === "object")
    return [who.first, who.second].flatMap((one) => referentsOf(one, scope, leaning));
  const referent = referentOf(who, scope, leaning);
  if (typeof referent === "string" || referent.kind !== "pinned") return [referent];
  const { area, aims } = scope.context;
  if (referent.role === "target" && scope.isEffect && !area && (aims?.maxTargets ?? 1) === 1)
    return ["primary"];
  const name = scope.pin?.(referent.role as Role) ?? unclear();
  return [{ kind: "near", within: null, when: [{ kind: "state", name, by: "user" }] }];
}

function selectorOf(crowd: Crowd, scope: Scope): Data {
  const { kind, side, count, when = [], withUser, withCentre, random } = crowd;
  if (kind === "hit") return { kind, times: crowd.times };
  if (crowd.owner && referentOf(crowd.owner, scope) !== "user") unclear();
  const places = when.filter((modifier) => !modifier.not && PLACES.includes(modifier.kind ?? ""));
  const place = places.find((modifier) => modifier.kind !== "seen") ?? (places[0] && { kind: "anywhere" });
  const others = when.filter((modifier) => modifier !== place);
  const sifted = (modifiers: Saying[]): Data[] =>
    modifierTests(modifiers, "target", { ...sifting(scope), topic: { ...scope.topic } });
  if (place?.kind === "inside")
    return count === 0 && place.place !== "aura" ? { kind: "inZone", side, when: sifted(others) } : unclear();
  // "Each creature that you have grabbed" needs no distance, but "allies" alone says too little.
  const isAnyAlly =
    side === "allies" &&
    (scope.context.personal || scope.event?.whose === "me") &&
    (crowd.single ?? crowd.every ?? Number(count) > 1);
  // In a power that reaches as far as its user sees, "all enemies" are all of them.
  const isEveryone = !!crowd.every && Number(scope.context.reach) >= WHOLE_MAP;
  if (
    !place &&
    !isEveryone &&
    !crowd.picked &&
    !others.some(({ by, kind: said }) => by ?? (said === "did" || said === "includes")) &&
    !(crowd.owner && count === 0) &&
    !isAnyAlly
  )
    unclear();
  if (place?.entering) unclear();
  const of = place?.of ? roleOf(place.of as Mention, scope) : "user";
  // The attack that "another" is told from is the power's own.
  const isOthers = crowd.another && !!scope.taker;
  if (isOthers) others.push({ kind: "is", role: "bearer", not: true });
  // A power's Target line may mean that other ally, or the one in its trigger.
  else if (crowd.another && scope.event?.whose === "ally" && side === "allies")
    others.push(scope.context.aims ? unclear() : { kind: "is", role: "cause", not: true });
  else if (crowd.another && of !== "target") others.push(scope.isBlow ? { kind: "unaimed" } : unclear());
  if (others.some(({ kind }) => kind === "unaimed") && of !== "target" && !scope.isBlow) unclear();
  const distances: Data = { distance: place?.within ?? 1, reached: scope.context.reach };
  const isArea = place?.kind === "reached" && !place.ranged && !scope.context.reach && !!scope.context.area;
  const within =
    place && place.kind !== "anywhere" && place.kind !== "inArea" && !isArea
      ? (distances[place.kind ?? ""] ?? unclear())
      : null;
  // Those near the target don't include it.
  const asked = others.filter((modifier) => modifier.kind !== "unaimed" || of !== "target");
  const tests = sifted(asked);
  if (place?.kind === "inArea" || isArea)
    return { kind: "inArea", count, side, withUser, random, when: tests };
  return {
    kind: "near",
    random,
    count,
    side,
    within: amountOf(within, scope),
    of,
    withUser,
    withCentre:
      withCentre ?? (!!place?.isBurst && of !== "user" && !crowd.another && asked.length === others.length),
    when: tests,
  };
}
