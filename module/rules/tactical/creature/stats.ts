import { stack, type Part, type Total } from "../../kernel/totals.ts";
import { type Defense, type Skill, type Speed } from "../data/vocabulary.ts";
import type { Creature, State } from "../model.ts";
import { partIfAny } from "../words.ts";
import type { Occasion } from "./facts.ts";
import { bonusParts, has, JUDGE, passivesOf, speed, valueOf } from "./standing.ts";
import { baseParts, defenseFrom, skillFrom, statParts } from "./totals.ts";
import { isDead, sourceOf } from "./vitals.ts";

export function defense(state: State, creature: Creature, id: Defense, occasion?: Occasion): Total {
  return defenseFrom(JUDGE, state, creature, id, occasion);
}

export function skillModifier(state: State, creature: Creature, id: Skill, occasion?: Occasion): Total {
  return skillFrom(JUDGE, state, creature, id, occasion);
}

/** T10. */
export function initiativeModifier(state: State, creature: Creature): Total {
  const usual = (): Part[] => baseParts(creature, "dex");
  return stack(statParts(JUDGE, state, creature, creature.system.stated.initiative, usual, ["initiative"]));
}

/** T18, T45. */
export function saveModifier(
  state: State,
  creature: Creature,
  occasion?: Occasion,
  isDeathSave = false,
): Total {
  const own = partIfAny("TURNO.Tactical.Field.saveBonus", creature.system.saveBonus);
  return stack([
    ...own,
    ...bonusParts(state, creature, isDeathSave ? ["saves", "deathSaves"] : ["saves"], occasion),
  ]);
}

/** In squares, or 0 for a way of moving that it doesn't have (T121). A teleport is never slowed. */
export function specialSpeed(state: State, creature: Creature, mode: Speed): number {
  const given = passivesOf(state, creature, "speed").filter(({ rule }) => rule.mode === mode);
  const base = Math.max(creature.system[mode] ?? 0, ...given.map(valueOf));
  return base > 0 && mode !== "teleport" ? speed(state, creature, base).value : base;
}

/** The highest of these passives, such as regeneration (T41). */
export function highest(state: State, creature: Creature, kind: "regeneration" | "turns"): number {
  return Math.max(0, ...passivesOf(state, creature, kind).map(valueOf));
}

/** T121. One that is high up and can't fly is taken to stand on something. */
export function isFlying(state: State, creature: Creature): boolean {
  return (creature.elevation ?? 0) > 0 && (!!creature.system.fly || specialSpeed(state, creature, "fly") > 0);
}

/** The living dominator, whose owner plays the creature (T58). */
export function controller(state: State, id: string): string | null {
  const creature = state.creatures.get(id);
  const master = creature && state.creatures.get(sourceOf(creature, "dominated") ?? "");
  return master && !isDead(master) && has(state, creature, "dominated") ? master.id : null;
}
