// Single actions: what happens at once.
import { surgesUpTo } from "./choices.ts";
import { ALTERATIONS } from "../../../rules/tactical/data/actions.ts";
import { negated } from "../amounts.ts";
import { ACTION_KINDS, convertFields } from "../fields.ts";
import { sifting, bearing, DOING, SUFFERING, type Referent } from "../roles.ts";
import {
  isCrowd,
  listIn,
  unclear,
  type Crowd,
  type Data,
  type Part,
  type Saying,
  type Who,
} from "../syntax.ts";
import type { Parties } from "./parties.ts";
import { converters, passivesOf } from "./passives.ts";
import { amountOf, within, type Scope } from "./scope.ts";
import { excessOf } from "./sums.ts";
import { partyTests, referentsOf } from "./tests.ts";

const MOST_AGAINST_ONE = 3;
const ALL_DAMAGE = 999;
const BLOWS = ["hits", "crits", "damages", "isHit", "isCrit", "isDamaged"];
const ROLLS = [
  "hits",
  "misses",
  "crits",
  "rollsAttack",
  "attacks",
  "isHit",
  "isMissed",
  "isCrit",
  "isAttacked",
];
/** The events that each loose wording can alter. */
const NEEDS: Record<string, string[]> = {
  attack: ROLLS,
  damage: ["damages", "isDamaged"],
  dropped: ["isDropped"],
  harm: BLOWS,
  forced: ["isForced"],
};

/** "A +2 bonus to the attack roll", or "to AC against that attack", with no duration: it alters the trigger's roll. */
export function alterationsOf(
  part: Part,
  { to }: Parties,
  standing: Saying[],
  scope: Scope,
): Data[] | undefined {
  const { event } = scope;
  const stats = listIn(part.stats);
  const isThat = standing.length === 1 && standing[0]?.kind === "thatAttack";
  const isPending = standing.length === 1 && standing[0]?.kind === "pending";
  const isOwnRoll = stats.some(({ that }) => that) || (part.adds && !stats.some(({ once }) => once));
  // In a hit, "a bonus to the damage roll" is part of the blow.
  const isOwnBlow = scope.isBlow && to === "user" && standing.length === 0 && !event;
  if (
    part.kind === "bonus" &&
    isOwnBlow &&
    stats.length === 1 &&
    stats[0]?.on === "damage" &&
    !stats[0].once &&
    (stats[0].that ?? part.adds)
  )
    return [{ kind: "damage", amount: amountOf(part.value, scope), types: scope.types }];
  if (part.kind === "resist" && (isPending || isThat) && /^is(?:Hit|Crit|Damaged)$/.test(String(event?.on)))
    return [
      {
        kind: "reduceDamage",
        resists: true,
        types: part.types,
        amount: amountOf(part.value, scope, to),
        when:
          listIn(part.types).length === 1 && event?.on === "isDamaged"
            ? [{ kind: "damageType", type: listIn(part.types)[0] }]
            : [],
      },
    ];
  if (
    part.kind === "bonus" &&
    stats.length === 1 &&
    stats[0]?.on === "initiative" &&
    event?.on === "fightStarts"
  )
    return standing.length === 0
      ? [{ kind: "initiative", to, amount: amountOf(part.value, scope, to) }]
      : unclear();
  if (part.kind !== "bonus" || !event || !(isPending || isThat || (standing.length === 0 && isOwnRoll)))
    return undefined;
  const [on, amount] = [String(event.on), String(amountOf(part.value, scope, to))];
  const own: Referent[] =
    event.whose === "me" ? ["triggerer", "bearer", ...(scope.isOwn ? ["user" as const] : [])] : ["triggerer"];
  const isRoller = (part.ofAttack && !part.subject) || own.includes(to) !== SUFFERING.includes(on);
  if (isPending) {
    if (!stats.every((stat) => /^(?:defenses|ac|fortitude|reflex|will)$/.test(String(stat.on)))) unclear();
    const defenses = stats
      .filter((stat) => stat.on !== "defenses")
      .map((stat) => ({ kind: "defense", vs: stat.on }));
    const when = defenses.length > 0 ? [{ kind: "any", of: defenses }] : [];
    return ROLLS.includes(on) && !isRoller
      ? [{ kind: "addToRoll", amount: negated(amount) ?? unclear(), when }]
      : unclear();
  }
  return stats.map((stat) => {
    if (isRoller && stat.on === "damage" && BLOWS.includes(on)) return { kind: "addDamage", amount };
    return isRoller && (stat.on === "attack" ? ROLLS.includes(on) : stat.on === on)
      ? { kind: "addToRoll", amount, type: part.type, typeName: part.typeName }
      : unclear();
  });
}

/** Extra damage is part of the blow that set the trigger off. */
export function addsToBlow({ kind, extra, also, active, object }: Part, { event, isBlow }: Scope): boolean {
  return (
    kind === "damage" &&
    !!(extra ?? (also && active && !object)) &&
    !isBlow &&
    BLOWS.includes(String(event?.on))
  );
}

export function deedsOf(part: Part, { subject, to }: Parties, scope: Scope): Data[] {
  const { event } = scope;
  // On a hit, "takes no damage" leaves the rest of it.
  if (part.needs === "damage" && part.kind === "negate" && /^is(?:Hit|Crit)$/.test(String(event?.on)))
    return [{ kind: "reduceDamage", amount: ALL_DAMAGE }];
  let { kind } = part;
  let tests: Data[] = [];
  if (part.pick && !scope.isBlow) unclear();
  // In a hit, "take an additional 5 damage" may be said of the target.
  if (kind === "damage" && part.extra && !part.active && scope.isBlow && to === "user") unclear();
  // "You end the grab" may be said of either side of it.
  if (part.those || (kind === "end" && part.condition === "grabbed" && part.ends)) unclear();
  // "Whenever you spend a surge, you regain 2 additional hit points".
  if (kind === "heal" && part.extra && !/^(?:spendsSurge|secondWind)$/.test(String(event?.on))) unclear();
  if (addsToBlow(part, scope)) {
    const isDoing = DOING.includes(String(event?.on));
    const victims: Referent[] = isDoing
      ? ["other", "target"]
      : ["triggerer", event?.whose === "me" ? "bearer" : "target"];
    if (part.active && isCrowd(part.object))
      tests = partyTests(part.object, isDoing ? "other" : "triggerer", scope);
    // "An adjacent enemy takes 5 extra damage" is a blow of its own.
    if (part.active || victims.includes(to === "user" && scope.isOwn ? "bearer" : to)) kind = "addDamage";
  } else if (kind === "damage" && (part.pending || (part.extra && part.active && !scope.isBlow))) unclear();

  if (ALTERATIONS.some((id) => id === kind)) checkAlteration(part, subject, scope);
  else if (part.active && subject !== "user" && subject !== to) unclear();
  if (kind === "move" && part.beside === undefined && part.squares === 0) unclear();
  if (part.drawn && part.how !== "pull") unclear();
  if (kind === "fall") return [{ kind: "effect", conditions: ["prone"], until: "removed", to }];
  if (kind === "unread") return [{ kind: "remind", text: part.text }];

  // "You push the target its speed".
  const isObjects = part.active && /its\./.test(String(part.squares));
  const owner = isObjects ? (scope.topic.isNamed ? unclear() : to) : subject;
  const schema = ACTION_KINDS[kind] ?? unclear();
  const isOther = isCrowd(part.against) && part.against.another && !part.against.when;
  // With no Target line, "the same target" is whomever the first attack is made against.
  const isLone = isCrowd(part.against)
    ? !isOther && part.against.count === 1 && part.against.side !== "allies" && isPlain(part.against)
    : part.against === "target" && scope.context.personal && !event && !scope.isOnTheWay;
  if (isLone) return [againstOne(deedsOf({ ...part, against: undefined }, { subject, to }, scope)[0] ?? {})];
  // "It attacks an enemy of your choice".
  if (
    kind === "grant" &&
    to !== "user" &&
    isCrowd(part.against) &&
    part.against.when?.some(({ byUser }) => byUser)
  ) {
    const taker = to === "target" && !scope.isReaimed ? "primary" : unclear();
    const [grant] = deedsOf({ ...part, against: undefined }, { subject, to }, scope);
    const [foe] = referentsOf({ ...part.against, picked: true }, scope, "harm");
    return [{ kind: "group", to: foe, do: [{ ...grant, to: taker, against: "target" }] }];
  }
  // Whoever attacks picks among those that the words allow.
  if (kind === "grant" && to !== "user" && isCrowd(part.against) && part.against.count === 1 && !isOther) {
    const only = partyTests({ ...part.against, single: false }, "target", { ...sifting(scope), topic: {} });
    return deedsOf({ ...part, against: undefined }, { subject, to }, scope).map((deed) => ({
      ...deed,
      only,
    }));
  }
  // "Choose two enemies. Attack each of them", "shift next to a bloodied ally".
  const field = part.beside ? "beside" : "against";
  const whom = isCrowd(part.beside) ? { ...part.beside, picked: true } : (part[field] as Who);
  const aimed = part[field] && !isOther ? referentsOf(whom, scope, "harm") : [];
  const targets = aimed.filter((referent) => typeof referent === "object" && referent.kind !== "hit");
  if (part.against === "it" && aimed[0] === to && !part.subject)
    return deedsOf({ ...part, subject: "you" }, { subject: "user", to: "user" }, scope);
  const said = {
    ...part,
    to: undefined,
    when: undefined,
    ...((isOther || targets.length > 0) && { [field]: undefined }),
    ...(isOther ? { distinct: true } : {}),
  };
  const deed: Data = {
    kind,
    ...convertFields(
      said,
      schema,
      converters(scope, owner, kind === "grant" || kind === "grab" ? to : undefined),
    ),
    when: tests,
  };
  // T41.
  if (part.regenerates)
    deed.when = [{ kind: "not", of: [{ kind: "condition", who: to, condition: "dying" }] }];
  // "It takes 5 extra damage" and "you also deal 5 damage" don't say that the hit had any.
  if (
    kind === "addDamage" &&
    !scope.manner?.limit &&
    part.kind === "damage" &&
    (!part.active || !part.extra) &&
    ROLLS.includes(String(event?.on))
  )
    deed.anyway = true;
  if (kind === "reveal") deed.of = [...new Set(listIn<string>(part.of))];
  if (schema.fields.to) deed.to = part.to ? convertFields({ to: part.to }, schema, converters(scope)).to : to;
  if (kind === "damage" && part.extra && scope.isBlow && to === "target") deed.types ??= scope.types;
  for (const option of listIn(deed.options)) option.label ??= scope.describe(listIn(option.do));
  if (part.extras) deed.rules = listIn<Part>(part.extras).flatMap((extra) => giftOf(extra, scope));
  if (part.inSight) deed.rules = [...listIn(deed.rules), { kind: "quality", is: "needsSight" }];
  // "Regains its surge value plus 5 additional hit points" has the surge's own in it.
  if (kind === "surge" && /surgeValue\+|\+\S*surgeValue/.test(String(deed.amount)))
    deed.amount = excessOf("surgeValue", String(deed.amount).replace(/\w+\.(?=surgeValue)/, "")) ?? unclear();
  if (part.against === "it" && deed.against === to) unclear();
  // A foe that is made to attack would pick its own target, and could decline.
  if (kind === "grant" && to === "target" && scope.isBlow && !part.against && !part.may) unclear();
  if (kind === "grant" && deed.to === "user" && part.name === scope.context.title && scope.isBlow) unclear();
  if (part.what === "again" && scope.isBlow && !part.against && !part.may && !deed.distinct)
    deed.against = "target";
  if (((kind === "save" || kind === "surge") && part.may) || part.upTo) deed.can = true;
  if (kind === "surge" && part.most) return [surgesUpTo(Number(part.most), to, scope)];
  // The new target's defense has no say in a hit that it is said to take.
  if (part.stillHits && /^is(?:Hit|Crit)$/.test(String(event?.on))) return [deed, { kind: "succeed" }];
  const [each] = targets;
  if (!each) return [deed];
  // "An attack against each adjacent enemy".
  return to === "user" ? [{ kind: "group", to: each, do: [{ ...deed, [field]: "target" }] }] : unclear();
}

function isPlain({ when, random, kind }: Crowd): boolean {
  return !when && !random && !kind;
}

/** Each attack after the first follows from the one before, so as to have its target. */
function againstOne(grant: Data): Data {
  const times = Number(grant.times ?? 1);
  if (times === 1) return grant;
  if (!(times <= MOST_AGAINST_ONE) || grant.to !== "user") unclear();
  const next = [againstOne({ ...grant, times: times - 1, against: "target" })];
  return { ...grant, times: 1, onHit: next, onMiss: next };
}

function checkAlteration(
  { kind, needs, subject: said }: Part,
  subject: Referent,
  { event, context }: Scope,
): void {
  if (!event && (context.trigger === null || needs)) unclear();
  if (needs && !NEEDS[needs as string]?.includes(String(event?.on))) unclear();
  if (!event || !said || kind !== "addToRoll") return;
  // "You gain a bonus to the triggering roll" must be said of whoever rolls it.
  const roller = SUFFERING.includes(String(event.on)) ? "other" : event.whose === "me" ? "user" : "triggerer";
  if (subject !== roller && subject !== "target" && subject !== "bearer" && subject !== "user") unclear();
}

/** "With a +2 bonus to the damage roll": it lasts for the granted attack, and its numbers are the granter's. */
export function giftOf(extra: Part, scope: Scope): Data[] {
  const when = extra.when?.filter(({ kind }) => kind !== "thatAttack");
  const said = { ...extra, when, ...(extra.roll ? { stats: [{ on: "attack" }] } : {}) };
  return passivesOf(said, bearing(within(scope), {}, false), "user");
}

/** One pick serves all the actions that are for the same creatures. */
export function grouped(actions: Data[], { measured, isReaimed }: Scope): Data[] {
  const done = new Set<unknown>();
  return actions.flatMap<Data>((action) => {
    const { when } = action;
    const to = action.to as Referent | undefined;
    if (typeof to !== "object") return action;
    if (done.has(to)) return [];
    const shared = actions.filter((other) => other.to === to);
    if (!measured.has(to) && (shared.length === 1 || to.kind === "hit")) return action;
    const isAlike = shared.every((other) => JSON.stringify(other.when) === JSON.stringify(when));
    // Where nobody is picked, each action can find its own recipients.
    if (!isAlike) return to.count === 0 && !measured.has(to) ? action : unclear();
    done.add(to);
    // In a group the target is the recipient.
    const inner = shared.map((other) => {
      const aimed = ["against", "beside"].filter((field) => other[field] === "target");
      if (aimed.length > 0 && isReaimed) unclear();
      return {
        ...other,
        to: "target",
        when: [],
        ...Object.fromEntries(aimed.map((field) => [field, "primary"])),
      };
    });
    return { kind: "group", to, when, do: inner };
  });
}
