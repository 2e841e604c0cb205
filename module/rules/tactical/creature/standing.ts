// Which of a creature's passives hold. Tests ask for conditions and numbers, and those come from passives that
// have tests, so the few that depend on one another are all here.
import type { Scope } from "../../common/formula.ts";
import { overload } from "../../common/party/load.ts";
import type { Amount } from "../../kernel/schema.ts";
import { phrase, type Text } from "../../kernel/text.ts";
import { adjust, stack, type Part, type Total } from "../../kernel/totals.ts";
import { fold, tagsIn } from "../../language/names.ts";
import { verdictOn, type Verdict } from "../../language/predicates.ts";
import type { Test } from "../data/facts.ts";
import type { Quality, Stat } from "../data/passives.ts";
import type { Rule, RuleOf } from "../data/rules.ts";
import type { Label } from "../data/steps.ts";
import { FORMULAS, type Condition } from "../data/vocabulary.ts";
import type { Creature, State } from "../model.ts";
import { bonusTypeName, conditionName, part } from "../words.ts";
import { areasAround, areasOf, type Area } from "./areas.ts";
import {
  effectRules,
  heldIn,
  isInTotal,
  isOfAnotherWeapon,
  itemRules,
  ownRules,
  type Held,
  type RuleIndex,
  type Shelf,
} from "./carried.ts";
import { verdictOnFact, type Judge, type Occasion, type Situation } from "./facts.ts";
import { surgeValueFrom, valueNamed, type Numbers } from "./figures.ts";
import { isMentioned } from "./roster.ts";
import { verdictOnSurroundings, type Passives } from "./surroundings.ts";
import { isTrap, knownConditions, ownConditions, withImplied } from "./vitals.ts";

/** A passive that holds, and the situation that its formulas are about. */
export interface Applied<R = Rule> extends Held<R> {
  situation: Situation;
}

/** For the files that this one's answers depend on, and so can't import it. */
export const JUDGE: Judge & Passives & Numbers = {
  resistsPush,
  speed,
  bonusTo,
  bonusesTo,
  bonusParts,
  conditionParts,
  has,
  incapacity,
  holds,
  amountOf,
  qualityOf,
  surroundings: (fact, who, situation) => verdictOnSurroundings(fact, who, situation, JUDGE),
};
const NONE: never[] = [];
const AT_REST: Occasion = {};

/** A passive whose test or formula comes back to the passive itself finds it absent. */
const underWay = new Set<Held>();

export function verdict(tests: Test[], situation: Situation): Verdict {
  return tests.length === 0 || verdictOn(tests, (fact) => verdictOnFact(fact, situation, JUDGE));
}

export function holds(tests: Test[], situation: Situation): boolean {
  return verdict(tests, situation) === true;
}

export function areasAt(state: State, creature: Creature): Area[] {
  return areasAround(state, creature, JUDGE);
}

/** The rules that it carries, and those of the auras and zones that it stands in. */
export function rulesAround(state: State, creature: Creature): RuleIndex[] {
  return [...ownRules(creature), ...areasAt(state, creature).map(({ index }) => index)];
}

function guarded<T>(held: Held, work: () => T): T {
  underWay.add(held);
  try {
    return work();
  } finally {
    underWay.delete(held);
  }
}

/** T114: immunity to a keyword of an aura or a zone keeps off all its passives but damage. */
function isWardedOff(state: State, creature: Creature, held: Held): boolean {
  const { keywords, type, user: target } = held.carrier;
  if (!keywords || (type !== "aura" && type !== "zone") || held.rule.kind === "ongoing") return false;
  const occasion = { target, facts: { keywords: tagsIn(keywords) } };
  return !!guarded(held, () => immunityTo(state, creature, occasion));
}

/** Its immunity to one of the occasion's keywords. */
export function immunityTo(state: State, creature: Creature, occasion: Occasion): Applied | undefined {
  return immunitiesOf(state, creature, occasion).find(({ rule }) =>
    tagsIn(rule.keywords).some((keyword) => occasion.facts?.keywords?.includes(keyword)),
  );
}

/** Adds those that hold to `found`, which is left as it is. */
function withApplying(
  found: Applied[],
  helds: Held[],
  state: State,
  creature: Creature,
  { target, facts, ask, stated, primary: inUse }: Occasion,
): Applied[] {
  const { id } = creature;
  for (const held of helds) {
    const { rule, index, carrier } = held;
    const when = "when" in rule ? rule.when : NONE;
    if ((carrier.against && carrier.against !== target) || underWay.has(held)) continue;
    if ((stated && isInTotal(held)) || isOfAnotherWeapon(held, facts?.weapon)) continue;
    const user = carrier.user && state.creatures.has(carrier.user) ? carrier.user : id;
    if (user !== id && isWardedOff(state, creature, held)) continue;
    const primary = carrier.type === "use" ? inUse : carrier.primary;
    const situation = {
      state,
      roles: { user, bearer: id, target, primary },
      facts,
      ask,
      item: carrier.item,
      effect: carrier.effect,
    };
    if (when.length === 0 || guarded(held, () => holds(when, situation)))
      found = [...found, { rule, index, carrier, situation }];
  }
  return found;
}

/** Nearly every number and question comes here, and nearly always finds nothing. */
function applying(
  state: State,
  creature: Creature,
  shelf: Shelf,
  key: string,
  occasion: Occasion,
  before: Applied[] = NONE,
): Applied[] {
  let found = before;
  let helds = heldIn(itemRules(creature.items), shelf, key);
  if (helds) found = withApplying(found, helds, state, creature, occasion);
  helds = heldIn(effectRules(creature.effects), shelf, key);
  if (helds) found = withApplying(found, helds, state, creature, occasion);
  if (areasOf(state).some(({ index }) => heldIn(index, shelf, key))) {
    for (const { index } of areasAt(state, creature))
      found = withApplying(found, heldIn(index, shelf, key) ?? NONE, state, creature, occasion);
  }
  for (const index of occasion === AT_REST ? NONE : (occasion.using ?? NONE))
    found = withApplying(found, heldIn(index, shelf, key) ?? NONE, state, creature, occasion);
  return found;
}

export function passivesOf<K extends Rule["kind"]>(
  state: State,
  creature: Creature,
  kind: K,
  occasion = AT_REST,
): Applied<RuleOf<K>>[] {
  return applying(state, creature, "others", kind, occasion) as Applied<RuleOf<K>>[];
}

/** The name of whatever gives the creature this quality. */
export function qualityOf(
  state: State,
  creature: Creature,
  quality: Quality,
  occasion = AT_REST,
): Label | undefined {
  return applying(state, creature, "qualities", quality, occasion)[0]?.carrier.label;
}

/** False for nearly everyone, which is quicker to tell than whether it holds. */
export function mayHave(state: State, { items, effects }: Creature, quality: Quality): boolean {
  return (
    itemRules(items).qualities.has(quality) ||
    effectRules(effects).qualities.has(quality) ||
    areasOf(state).some(({ index }) => index.qualities.has(quality))
  );
}

export function mayHaveBonus(state: State, { items, effects }: Creature, stat: Stat): boolean {
  return (
    itemRules(items).bonuses.has(stat) ||
    effectRules(effects).bonuses.has(stat) ||
    areasOf(state).some(({ index }) => index.bonuses.has(stat))
  );
}

export function immunitiesOf(
  state: State,
  creature: Creature,
  occasion?: Occasion,
): Applied<RuleOf<"immune">>[] {
  const found = passivesOf(state, creature, "immune", occasion);
  return found.length > 0 && qualityOf(state, creature, "noImmunity", occasion) ? [] : found;
}

function resistsPush(state: State, pushed: Creature, pusher: Creature): boolean {
  const occasion = { target: pusher.id, facts: { moving: "push" as const } };
  return (
    isTrap(pushed) ||
    !!has(state, pushed, "restrained") ||
    immunitiesOf(state, pushed, occasion).some(({ rule }) => rule.forced) ||
    bonusTo(state, pushed, "forced", occasion) < 0
  );
}

export function bonusesTo(
  state: State,
  creature: Creature,
  stats: Stat[],
  occasion = AT_REST,
): Applied<RuleOf<"bonus">>[] {
  let found: Applied[] = NONE;
  for (const stat of stats) found = applying(state, creature, "bonuses", stat, occasion, found);
  return found as Applied<RuleOf<"bonus">>[];
}

/** What a passive's `value` comes to. */
export function valueOf({ rule, situation }: Applied<{ value: Amount }>): number {
  if (typeof rule.value === "number") return rule.value;
  if (valuing.has(rule)) return 0;
  valuing.add(rule);
  try {
    return amountOf(rule.value, situation);
  } finally {
    valuing.delete(rule);
  }
}
const valuing = new Set<object>();

export function partOf({ rule, carrier, index }: Held<RuleOf<"bonus">>, value: number): Part {
  const type = bonusTypeName(rule);
  // A penalty with a name of its own is one rule, whichever power brings it (T02).
  const isNamed = value < 0 && rule.type === "other" && rule.typeName;
  return {
    label: carrier.label,
    value,
    origin: isNamed ? `penalty:${fold(rule.typeName)}` : `${carrier.origin}#${index}`,
    ...(type && { type }),
  };
}

export function bonusParts(...args: Parameters<typeof bonusesTo>): Part[] {
  return bonusesTo(...args)
    .map((bonus) => partOf(bonus, valueOf(bonus)))
    .filter(({ value }) => value !== 0);
}

export function bonusTo(state: State, creature: Creature, stat: Stat, occasion?: Occasion): number {
  const parts = bonusParts(state, creature, [stat], occasion);
  return parts.length > 0 ? stack(parts).value : 0;
}

export function isImmuneTo(
  state: State,
  creature: Creature,
  condition: string,
  occasion?: Occasion,
): boolean {
  if (isTrap(creature)) return condition !== "dead";
  return immunitiesOf(state, creature, occasion).some(({ rule }) =>
    rule.conditions.some((id) => id === condition),
  );
}

/** Its own, and those that passives, auras and zones give it, less those that are suppressed. */
export function conditionsOf(state: State, creature: Creature): ReadonlySet<Condition> {
  const own = ownConditions(creature);
  const given = passivesOf(state, creature, "condition");
  const suppressed =
    own.size + given.length > 0 && isMentioned(state, "suppress")
      ? passivesOf(state, creature, "suppress")
      : NONE;
  if (given.length + suppressed.length === 0) return own;
  const felt = given
    .map(({ rule }) => rule.condition)
    .filter((id) => id !== "dead" && id !== "dying" && !isImmuneTo(state, creature, id));
  if (suppressed.length === 0) return withImplied(new Set([...own, ...felt]));
  const counts = (id: Condition): boolean =>
    id === "dead" || !suppressed.some(({ rule }) => rule.conditions.some((each) => each === id));
  const causes = [...own].filter((id) => id === "bloodied" || id === "dying" || id === "dead");
  const left = [...causes, ...creature.effects.flatMap(knownConditions), ...felt].filter(counts);
  return new Set([...withImplied(new Set(left))].filter(counts));
}

export function conditionParts(
  state: State,
  creature: Creature,
  value: number,
  ...conditions: Condition[]
): Part[] {
  const present = conditionsOf(state, creature);
  return conditions.filter((id) => present.has(id)).map((id) => ({ label: conditionName(id), value }));
}

/** The first of these conditions that the creature has. */
export function has(state: State, creature: Creature, ...conditions: Condition[]): Condition | undefined {
  const present = conditionsOf(state, creature);
  return present.size > 0 ? conditions.find((condition) => present.has(condition)) : undefined;
}

/** The condition that leaves it no actions at all. */
export function incapacity(state: State, creature: Creature): Condition | undefined {
  return has(state, creature, "dead", "dying", "unconscious", "petrified", "stunned", "surprised");
}

/** In squares (T54). `base` is another speed than its walking one. */
export function speed(state: State, creature: Creature, base?: number, occasion?: Occasion): Total {
  const form =
    base === undefined &&
    isMentioned(state, "landSpeed") &&
    passivesOf(state, creature, "speed").findLast(({ rule }) => rule.mode === "walk" && !valuing.has(rule));
  const own = form
    ? { label: form.carrier.label, value: valueOf(form) }
    : part("TURNO.Tactical.Part.Base", base ?? creature.system.speed);
  const plain = stack([own, ...bonusParts(state, creature, ["speed"], occasion)]);
  const doubler = qualityOf(state, creature, "doubleSpeed", occasion);
  const total = doubler ? adjust(plain, plain.value * 2, doubler) : plain;
  if (total.value < 0) return adjust(total, 0, phrase("TURNO.Tactical.Part.Minimum"));
  const drag = has(state, creature, "slowed")
    ? conditionName("slowed")
    : overload(state.options, creature) && phrase("TURNO.Party.Overloaded");
  return drag ? adjust(total, Math.min(total.value, 2), drag) : total;
}

export function surgeValue(state: State, creature: Creature): Total {
  return surgeValueFrom(JUDGE, state, creature);
}

export function lookUp(name: string, situation: Situation): number | undefined {
  return valueNamed(JUDGE, name, situation);
}

export function scopeOf(situation: Situation, label: Text, weapon?: Scope["weapon"]): Scope {
  return { label, weapon, lookUp: (name) => lookUp(name, situation) };
}

/** Any dice count as their average. */
export function amountOf(amount: Amount, situation: Situation): number {
  return typeof amount === "number" ? amount : FORMULAS.value(amount, scopeOf(situation, ""));
}

/** The situation of a creature's own rule, with nothing under way. */
export function atRest(state: State, { id }: Creature): Situation {
  return { state, roles: { user: id } };
}
