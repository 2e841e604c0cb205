import { stack, type Part } from "../../kernel/totals.ts";
import type { Roles } from "../../language/roles.ts";
import type { Stat } from "../data/passives.ts";
import { CONDITIONS, FORMULAS, type Ability, type Condition } from "../data/vocabulary.ts";
import type { Effect, Creature, Trap, State } from "../model.ts";
import { bonusTypeName } from "../words.ts";
import { effectRules, itemRules } from "./carried.ts";

export function modifier({ system }: Creature, ability: Ability): number {
  return Math.floor((system.abilities[ability] - 10) / 2);
}

/** The numbers that no rule can change. */
export function plainFigure(creature: Creature, name: string): number | undefined {
  const { level, abilities } = creature.system;
  if (name === "level") return level;
  if (name === "halfLevel") return Math.floor(level / 2);
  if (name === "tier") return Math.max(1, Math.min(3, Math.ceil(level / 10)));
  if (name === "size") return (!creature.at && sizeGiven(creature)) || creature.size;
  return Object.hasOwn(abilities, name) ? modifier(creature, name as Ability) : undefined;
}

/** The side of the space that its latest such effect gives it (T123). */
export function sizeGiven({ effects, size }: Creature): number | null {
  const rule = effectRules(effects).others.get("size")?.at(-1)?.rule;
  if (rule?.kind !== "size") return null;
  return Math.max(1, Math.min(6, Math.round(FORMULAS.value(rule.value, { label: "", values: { size } }))));
}

/** Being bloodied or dead hangs on the maximums, so a bonus to them takes no test, and only the plain numbers. */
function maximumBonus(creature: Creature, stat: Stat): number {
  const ofItems = itemRules(creature.items).bonuses.get(stat);
  const ofEffects = effectRules(creature.effects).bonuses.get(stat);
  if (!ofItems && !ofEffects) return 0;
  const parts = [...(ofItems ?? []), ...(ofEffects ?? [])].flatMap(
    ({ rule, carrier: { label, origin }, index }): Part[] => {
      const value = FORMULAS.value(rule.value, { label, lookUp: (name) => plainFigure(creature, name) });
      return rule.when.length > 0
        ? []
        : [{ label, value, origin: `${origin}#${index}`, type: bonusTypeName(rule) }];
    },
  );
  return stack(parts).value;
}

export function isTrap(creature: Creature): creature is Trap {
  return creature.type === "trap";
}

export function isMinion({ system }: Creature): boolean {
  return "rank" in system && system.rank === "minion";
}

/** A minion has 1, whatever its sheet says (T45). */
export function maxHp(creature: Creature): number {
  return isMinion(creature) ? 1 : Math.max(1, creature.system.hp.max + maximumBonus(creature, "maxHp"));
}

export function maxSurges(creature: Creature): number {
  return Math.max(0, creature.system.surges.max + maximumBonus(creature, "maxSurges"));
}

export function hitPoints(creature: Creature): number {
  const { value } = creature.system.hp;
  return isMinion(creature) ? Math.min(maxHp(creature), value) : value;
}

/** Half the maximum: the line for being bloodied, for dying of damage and for a coup de grâce. */
export function bloodiedValue(creature: Creature): number {
  return Math.floor(maxHp(creature) / 2);
}

export function isBloodied(creature: Creature): boolean {
  return creature.system.hp.value <= bloodiedValue(creature);
}

/** The origin of the effect that shows a creature to be on its feet at 0 hit points or fewer (T124). */
export const UPRIGHT = "staysUp";

export function isUpright({ effects }: Creature): boolean {
  return effects.some(({ origin }) => origin === UPRIGHT);
}

/** T45, T46. A trap that can do no more counts as dead (T140). */
export function isDead(creature: Creature): boolean {
  const { hp, deathFailures } = creature.system;
  if (isTrap(creature)) return hp.value <= 0 || ["spent", "disarmed"].includes(creature.system.state);
  return (
    (hp.value <= 0 &&
      (creature.type === "monster" ? !isUpright(creature) : hp.value <= -bloodiedValue(creature))) ||
    deathFailures >= 3 ||
    creature.effects.some(({ conditions }) => conditions.includes("dead"))
  );
}

const IMPLIED: Partial<Record<Condition, Condition[]>> = {
  restrained: ["immobilized"],
  dominated: ["dazed"],
  unconscious: ["helpless", "prone"],
  dying: ["unconscious"],
};

export function withImplied(conditions: Set<Condition>): Set<Condition> {
  for (const condition of conditions) IMPLIED[condition]?.forEach((implied) => conditions.add(implied));
  return conditions;
}

const STAGES = [[], ["bloodied"], ["dying", "bloodied"], ["dead"]] satisfies Condition[][];
const BARE = STAGES.map((stage) => withImplied(new Set<Condition>(stage)));
/** A list of effects is never changed in place, so what is worked out for one stays true. */
const known = new WeakMap<Effect[], ReadonlySet<Condition>[]>();

/** Those of its effects and its hit points, and all that they imply (T50–T65). */
export function ownConditions(creature: Creature): ReadonlySet<Condition> {
  const { effects, system } = creature;
  const stage = isDead(creature)
    ? 3
    : system.hp.value <= 0 && !isUpright(creature)
      ? 2
      : Number(isBloodied(creature));
  if (effects.length === 0) return BARE[stage] as ReadonlySet<Condition>;
  let byStage = known.get(effects);
  if (!byStage) known.set(effects, (byStage = []));
  return (byStage[stage] ??= conditionsAt(effects, STAGES[stage] ?? []));
}

function conditionsAt(effects: Effect[], stage: Condition[]): ReadonlySet<Condition> {
  const found = new Set<Condition>();
  for (const { conditions, system } of effects)
    for (const id of [...conditions, ...(system.track?.stages[system.stage]?.conditions ?? [])])
      found.add(id as Condition);
  for (const id of stage) found.add(id);
  if (found.has("dead")) found.delete("dying");
  return withImplied(found);
}

/** Other modules' statuses are left out: they carry no rules here. */
export function knownConditions({ conditions, system }: Effect): Condition[] {
  const staged = system.track?.stages[system.stage]?.conditions ?? [];
  return CONDITIONS.filter((id) => conditions.includes(id) || staged.includes(id));
}

/** It is dead, and this is its answer to its own fall or death, the only events that the dead hear (T104). */
export function isLastAct(creature: Creature, { user, triggerer }: Roles): boolean {
  return creature.id === user && triggerer === user && isDead(creature);
}

/** Who put a condition on it, such as its marker or its dominator. */
export function sourceOf(creature: Creature, condition: Condition): string | null {
  return creature.effects.findLast(({ conditions }) => conditions.includes(condition))?.source ?? null;
}

export function grabbersOf({ effects }: Creature): string[] {
  return effects.flatMap(({ source, system }) => (system.grab && source) || []);
}

/** A summon that borrows its summoner's numbers spends that one's surges too (T113). */
export function surgeHolder(state: State, creature: Creature): Creature {
  const bond = creature.effects.find(({ system }) => system.summon?.vanishes);
  return state.creatures.get(bond?.source ?? "") ?? creature;
}

export function surgesLeft(state: State, creature: Creature): number {
  return surgeHolder(state, creature).system.surges.value;
}
