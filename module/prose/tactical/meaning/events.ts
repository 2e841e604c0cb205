import { isSame } from "../../grammar/reader.ts";
import { DAMAGE_TYPES, FORCED_MOVES } from "../../../rules/tactical/data/vocabulary.ts";
import type { Role } from "../../../rules/language/roles.ts";
import { answering, DOING, SUFFERING, withRoles } from "../roles.ts";
import {
  isCrowd,
  listIn,
  unclear,
  type Data,
  type Happening,
  type Mention,
  type Occasion,
  type Saying,
  type Who,
} from "../syntax.ts";
import { amountOf, isBearer, referentOf, type Scope, type Topic } from "./scope.ts";
import { skillsOf } from "../fields.ts";
import { ANY_ATTACK, checkGeneric, modifierTests, partyTests, testsOf } from "./tests.ts";

export interface Heard {
  event: Data;
  /** Whom the words after it can call "it". */
  topic: Topic;
  /** "When first bloodied". */
  isFirst: boolean;
}

const ENERGY = DAMAGE_TYPES.filter((type) => type !== "physical");
const OWN_MOVES = ["walk", "run", "crawl", "jump", "fly", "climb", "swim", "burrow"];
const ACTS = ["attacks", "moves", "standsUp"];
const WHOSE: Record<string, string> = { creatures: "anyone", enemies: "enemy", allies: "ally" };

export function happeningsOf(occasion: Occasion): Happening[] {
  const all = (occasion.does ?? [occasion]).flatMap<Happening>((happening) =>
    happening.on === "acts" ? ACTS.map((on) => ({ ...happening, on })) : happening,
  );
  // "Starts or ends its turn there" says where only once.
  return all.map((happening) => (happening.open ? { ...happening, at: all.at(-1)?.at } : happening));
}

/** One for each event that the words name. */
export function eventsOf(occasion: Occasion, scope: Scope): Heard[] {
  if (occasion.does?.at(-1)?.open) unclear();
  const all = happeningsOf(occasion).map((happening) => heard(occasion, happening, scope));
  // "Heals or receives healing" is one.
  return all.filter(({ event }, index) => all.findIndex((other) => isSame(other.event, event)) === index);
}

export function soleEvent(occasion: Occasion, scope: Scope): Data {
  const [only, second] = eventsOf(occasion, scope);
  return only && !second ? only.event : unclear();
}

function heard(occasion: Occasion, happening: Happening, outer: Scope): Heard {
  const scope = { ...outer, topic: { ...outer.topic } };
  const implied = happening.person === "you" || !happening.person ? meIn(scope) : "it";
  const said = { subject: occasion.subject ?? implied, object: happening.object };
  scope.topic.isNamed ||= said.subject === "named" || said.object === "named";
  const isMe = (who: Who | undefined): boolean =>
    typeof who === "string" && isBearer(referentOf(who, { ...scope, topic: { ...outer.topic } }), scope);

  // An event between the bearer and another is told as the bearer's.
  // A monster that "dies" may still have an interrupt as it drops.
  const told = happening.loosely && isMe(said.subject) ? "isDropped" : String(happening.on);
  const reverse = SUFFERING[DOING.indexOf(told)] ?? DOING[SUFFERING.indexOf(told)];
  const isTurned =
    !!reverse &&
    !!said.object &&
    // "Any ally targeted by its attack" is each of them, though they share one attack.
    !(told === "isAttacked" && occasion.relative) &&
    !isMe(said.subject) &&
    (isMe(said.object) || (told === "attacks" && isCrowd(said.object)));
  const on = isTurned ? reverse : told;
  const [subject = "it", object] = isTurned ? [said.object, said.subject] : [said.subject, said.object];
  if (isTurned && happening.at) unclear();

  const event: Data = { on, whose: "me" };
  let tests: Data[];
  if (isCrowd(subject)) {
    checkGeneric(subject, scope);
    const modifiers = [...(happening.at ?? []), ...(subject.when ?? [])].map((modifier): Saying => ({
      ...modifier,
      withOwner: subject.withUser,
    }));
    if (subject.side === "enemies") scope.foe = "triggerer";
    const near = modifiers.find(
      ({ kind, of, not, passed, orOf }) =>
        kind === "distance" && !(not ?? passed ?? orOf) && (!of || isMe(of as Mention)),
    );
    if (near) event.within = amountOf(near.within ?? 1, scope);
    const isParty =
      subject.withUser && subject.side !== "creatures" && (subject.side === "allies" || unclear());
    event.whose = isParty ? "party" : WHOSE[subject.side ?? ""];
    tests = modifierTests(
      modifiers.filter((modifier) => modifier !== near),
      "triggerer",
      scope,
    );
  } else {
    if (isMe(subject)) scope.foe = reverse ? "other" : "triggerer";
    else event.whose = "anyone";
    const identity = isMe(subject) ? [] : partyTests(subject, "triggerer", scope);
    tests = [...identity, ...modifierTests(happening.at, "triggerer", scope)];
  }
  const isWielding = event.whose === "me" && !SUFFERING.includes(on);
  tests.push(
    ...partyTests(object, "other", scope),
    ...details(
      { ...happening, willing: happening.willing ?? (occasion.tries && on === "leaves") },
      { ...scope, isWielding },
    ),
  );

  const roles: Role[] = [event.whose === "me" ? "bearer" : "triggerer", "other"];
  const parties = [subject, object].flatMap((who, index) =>
    who === undefined || who === "you" || who === "named" || (isMe(who) && scope.isOwn)
      ? []
      : (roles[index] ?? []),
  );
  const isNamed = scope.topic.isNamed && !occasion.relative;
  const party = isTurned ? parties.at(-1) : parties[0];
  const isUsers = said.subject === "you" || said.subject === "named" || (isMe(said.subject) && scope.isOwn);
  const topic: Topic = { party, isNamed, subject: isUsers ? ["user"] : party && [party] };
  const after = withRoles(answering(scope, event), { target: scope.roles.target });
  tests.push(...testsOf(occasion.when, { ...after, topic: { ...topic } }, "other"));
  const isFirst = !!(happening.first ?? occasion.first);
  if (isFirst && on !== "isBloodied") unclear();
  const isEarly = occasion.before ?? occasion.imminent ?? happening.imminent;
  return { event: { ...event, when: tests, ...(isEarly ? { before: true } : {}) }, topic, isFirst };
}

function meIn({ isOwn }: Scope): Mention {
  return isOwn ? "you" : "bearer";
}

/** "With a melee attack", "fire damage", "fails". */
function details(happening: Happening, scope: Scope): Data[] {
  const { on = "", using, about, how, skill, abilities, succeeds, alive, lowest, highest } = happening;
  const types = happening.energy ? ENERGY : happening.types;
  const skills = abilities ? skillsOf(abilities) : happening.skills;
  const natural = (is: string, than: unknown): Saying[] =>
    than ? [{ kind: "compare", value: "natural", is, than }] : [];
  const anyOf = (kind: string, field: string, values: unknown): Saying[] => {
    const of = listIn<string>(values).map((value) => ({ kind, [field]: value }));
    return of.length > 1 ? [{ kind: "any", of }] : of;
  };
  const sayings = [
    ...anyOf("damageType", "type", types),
    ...anyOf("about", "condition", about),
    ...(happening.saveEnds ? [{ kind: "about", condition: "saveEnds" }] : []),
    ...(happening.byMove ? [{ kind: "any", of: OWN_MOVES.map((how) => ({ kind: "moving", how })) }] : []),
    ...(happening.willing ? [{ kind: "not", of: FORCED_MOVES.map((how) => ({ kind: "moving", how })) }] : []),
    ...anyOf("moving", "how", happening.unwilling && [...FORCED_MOVES, "teleport"]),
    ...natural("atLeast", lowest),
    ...natural("atMost", highest),
    ...anyOf("moving", "how", how && [how]),
    ...anyOf("skill", "skill", skill ? [skill] : skills),
    ...(succeeds === undefined ? [] : [{ kind: "succeeds", not: !succeeds }]),
    // Damage may come from other things than attacks.
    ...(using
      ? [
          Object.keys(using).every((key) => key === "perRoll") && /damage|bloodie|drop|kill|die/i.test(on)
            ? ANY_ATTACK
            : using,
        ]
      : []),
    ...(alive ? [{ kind: "dropped", who: "you" as const, not: true }] : []),
  ];
  return testsOf(sayings, scope, "other");
}

/** One blow may both bloody a creature and drop it, and "either" is then answered once. */
export function onceInBlow({ on, before }: Data, all: Heard[]): Data[] {
  const isBoth = ["isBloodied", "isDropped"].every((name) => all.some(({ event }) => event.on === name));
  const is = (condition: string): Data => ({ kind: "condition", who: "triggerer", condition });
  if (!isBoth || on !== (before ? "isDropped" : "isBloodied")) return [];
  return before ? [is("bloodied")] : [{ kind: "not", of: [is("dying"), is("dead")] }];
}

/** "Until it hits with its knife", in a trait. */
export function notYet({ subject, does = [], when }: Occasion): Saying {
  const [{ on, using, object } = {}, other] = does;
  const [power, more] = listIn<Saying>(using?.of);
  const isPlain = !(other ?? more ?? object ?? when ?? using?.rest) && (!using || power?.kind === "power");
  return isPlain && typeof subject === "string"
    ? { kind: "did", not: true, who: subject, on, name: power?.name }
    : unclear();
}

/** What a trigger's actions tell of its event: how near it must be to reach it, and that an interrupt comes first. */
export function impliedBy(actions: Data[], { whose, within }: Data): Data {
  const [first] = actions;
  const isApproach = first?.beside === "triggerer" && whose !== "me" && !within && Number(first.squares) > 0;
  return {
    ...(isApproach && actions.length > 1 && { within: Number(first.squares) + 1 }),
    ...(actions.some(({ paid }) => paid === "interrupt") && { before: true }),
  };
}

/** "Whenever it hits with an attack, it heals" is once for an attack, unlike what is done to each creature hit. */
export function onceInAttack(occasion: Occasion, { on }: Data, actions: Data[]): Data[] {
  const isWhole = happeningsOf(occasion).every(({ object, using }) => !object && using && !using.perRoll);
  const isForEach = /"(?:other|target|addDamage|addToRoll|reroll|negate|succeed|end)"/.test(
    JSON.stringify(actions, (key, value) => (key === "when" ? undefined : value)),
  );
  return (on === "hits" || on === "misses") && isWhole && !isForEach ? [{ kind: "first" }] : [];
}
