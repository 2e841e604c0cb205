// Openings that hang what follows on an earlier action: "on a hit", "if it does so", "during the move".
import { ALTERATIONS } from "../../../rules/tactical/data/actions.ts";
import { ANY_ATTACK, testsOf } from "./tests.ts";
import { answering, withRoles } from "../roles.ts";
import { isCrowd, listIn, unclear, type Data, type Part } from "../syntax.ts";
import { arranged } from "./clauses.ts";
import { giftOf } from "./deeds.ts";
import { within, type Scope } from "./scope.ts";
import { grantsIn, ownMove } from "./sequels.ts";

const ROLLED = { hit: "hits", miss: "misses", any: "rollsAttack" };
const SUFFERED = { hit: "isHit", miss: "isMissed", any: "isAttacked" };

/** "If the attack hits", "on a miss" or "after each attack", after a granted attack. */
export function addResult(last: Data | undefined, outcome: unknown, parts: Part[], scope: Scope): void {
  const grants = grantsIn(last);
  if (grants.length === 0) unclear();
  for (const grant of grants) addToGrant(grant, outcome, structuredClone(parts), scope);
}

function addToGrant(grant: Data, outcome: unknown, parts: Part[], scope: Scope): void {
  if (grant.onHit && grant.onHit === grant.onMiss) unclear();
  const isUsers = grant.to === "user";
  const all = arranged(parts);
  const extras = all.filter(
    (part) => outcome === "hit" && part.kind === "damage" && part.extra && !part.provided && !part.duration,
  );
  grant.rules = [
    ...listIn(grant.rules),
    ...extras.flatMap((part) => giftOf({ ...part, object: undefined, needsHit: true }, scope)),
  ];
  const isTaker = scope.topic.subject?.[0] === grant.to;
  const roles = {
    // With another's attack, "the target" may be the taker or its victim.
    target: grant.to === "target" ? undefined : "target",
    enemy: "target",
    creature: "target",
    ally: "bearer",
    it: isUsers ? "target" : isTaker ? "bearer" : undefined,
  } as const;
  const inner = {
    ...withRoles(within(scope), roles),
    isReaimed: true,
    taker: isUsers ? undefined : ("bearer" as const),
  };
  if (isUsers) inner.topic.party = "target";
  const [first, ...others] = all.filter((part) => !extras.includes(part));
  if (!first) return;
  const rest = [first.follows && first.active ? { ...first, follows: undefined } : first, ...others];
  for (const list of outcome === "each" ? ["onHit", "onMiss"] : [outcome === "hit" ? "onHit" : "onMiss"])
    grant[list] = [
      ...listIn(grant[list]),
      ...scope.actionsOf([{ parts: rest }], { ...inner, topic: { ...inner.topic } }),
    ];
}

/**
 * "If it still misses" after an interrupt, or "if you miss" after a bonus to the next attack: an effect that waits for
 * that roll to be told of.
 */
export function awaitingRoll(
  { parts = [], outcome, result = outcome, checks }: Part,
  next: Data | undefined,
  scope: Scope,
): Data {
  const { whose: told, on } = next ? { whose: "me", on: "attacks" } : (scope.event ?? unclear());
  const events = /^is(?:Hit|Missed|Attacked)$/.test(String(on)) ? SUFFERED : ROLLED;
  if (events === ROLLED && !/^(?:hits|misses|attacks|rollsAttack)$/.test(String(on))) unclear();
  const event = { whose: told, on: result === "hit" ? events.hit : events.miss };
  const context = { ...scope.context, trigger: undefined };
  const inner = { ...answering(within(scope), event), context, isBlow: false };
  const deeds = scope.actionsOf([{ parts }], inner);
  // What alters the attack on another creature waits on that one, and so leaves an area's other rolls alone.
  const isTheirs = told !== "me" && deeds.every(({ kind }) => ALTERATIONS.some((id) => id === kind));
  const whose = isTheirs ? "me" : told;
  const failed = { whose, on: "checks", when: [{ kind: "not", of: [{ kind: "succeeds" }] }] };
  const rules = [{ ...event, whose }, ...(checks ? [failed] : [])].map((heard) => ({
    kind: "trigger",
    ...heard,
    do: deeds,
  }));
  const spent = checks ? [{ kind: "trigger", whose, on: "checks", do: [{ kind: "end" }] }] : [];
  const endsOn = { whose, on: events.any };
  return {
    kind: "effect",
    to: isTheirs ? "triggerer" : "user",
    until: next?.until ?? "thisTurn",
    rules: [...rules, ...spent],
    endsOn,
  };
}

/** "If you deal so much damage with this hit", after what is said of the next hit. */
export function addToNextHit(effect: Data, { provided, parts = [] }: Part, scope: Scope): void {
  if (effect.to !== "user" || (effect.endsOn as Data | undefined)?.on !== "hits") unclear();
  const event = { whose: "me", on: "damages" };
  const inner = withRoles(answering(within(scope), event), { creature: "target", it: "target" });
  const when = testsOf([ANY_ATTACK, ...(provided ?? [])], inner);
  effect.rules = [
    ...listIn(effect.rules),
    { kind: "trigger", ...event, when, do: scope.actionsOf([{ parts }], inner) },
  ];
}

/** "If it hits an obstruction" is about the push before it, which may be one of several options. */
export function addIfBlocked(actions: Data[], [test, other]: Data[], deeds: Data[]): void {
  const options = listIn(actions.at(-1)?.options).map((option) => listIn(option.do));
  const [list, another] = [actions, ...options].filter((each) => each.at(-1)?.how === "push");
  const push = list?.at(-1);
  if (!list || push?.to !== "target" || another || other || listIn(push.when).length > 0) unclear();
  list.push({ kind: "group", if: [test], do: deeds });
}

/** "On a successful check", after one that its user makes. */
export function addIfPassed(check: Data | undefined, parts: Part[], scope: Scope): void {
  if (check?.kind !== "check" || check.to !== "user") unclear();
  check.passed = scope.actionsOf([{ parts }], {
    ...withRoles(within(scope), { it: "user" }),
    isReaimed: true,
  });
}

/** It is said of the creatures that a move passes. */
export function isAlong({ subject, object, against }: Part): boolean {
  return [subject, object, against].some((who) => isCrowd(who) && who.when?.some(({ passed }) => passed));
}

/** "Each ally in reach of the target during its move may attack it". */
function addAlongPush(move: Data | undefined, [part, more]: Part[], scope: Scope): void {
  const { side, count, when = [] } = isCrowd(part?.subject) ? part.subject : unclear();
  if (
    move?.kind !== "move" ||
    move.to !== "target" ||
    part?.kind !== "grant" ||
    more ||
    count ||
    when.length > 1
  )
    unclear();
  const inner = withRoles(within(scope), { self: "bearer", it: "target" });
  const [grant] = scope.actionsOf(
    [{ parts: [{ ...part, subject: "self", against: part.against && "target" }] }],
    { ...inner, isBlow: false },
  );
  const reaches = { kind: "distance", who: "target", of: "primary", within: "target.reach" };
  move.along = [{ ...grant, to: { kind: "near", side, within: null, when: [reaches] } }];
}

/** "At any point during the move", or "each time it enters an enemy's space". */
export function addOnTheWay(last: Data | undefined, part: Part, scope: Scope): void {
  const { parts = [], outcome, entered } = part;
  if (JSON.stringify(parts).includes('"mover":true')) return addAlongPush(last, parts, scope);
  const move = ownMove(last) ?? unclear();
  const list = outcome === "during" ? "during" : "along";
  if (list === "along" && move.to !== "user") unclear();
  const inner = { ...scope, topic: { ...scope.topic }, manner: undefined, isBlow: false, isOnTheWay: true };
  const met = !!entered && withRoles(inner, { creature: "target", enemy: "target", target: "target" });
  const actions = scope.actionsOf([{ parts }], met || inner);
  const to = { kind: "near", side: entered, within: 0 };
  move[list] = [...listIn(move[list]), ...(met ? [{ kind: "group", to, do: actions }] : actions)];
  if (part.spares) move.spares = true;
}
