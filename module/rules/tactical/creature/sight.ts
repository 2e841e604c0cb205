// Who can see whom (T117).
import { areEnemies } from "../../kernel/state.ts";
import type { Creature, State } from "../model.ts";
import { ownRules } from "./carried.ts";
import { onGrid } from "./map.ts";
import { has, JUDGE } from "./standing.ts";
import { concealmentFrom, coverFrom, isInvisibleTo } from "./surroundings.ts";
import { perceptionFrom } from "./totals.ts";
import { isDead, isTrap } from "./vitals.ts";

/** With no grid, the table says that there is somewhere to hide. */
export function canHideFrom(state: State, creature: Creature, viewer: Creature): boolean {
  if (!onGrid(state, creature) || !onGrid(state, viewer) || has(state, viewer, "blinded")) return true;
  const isCovered =
    coverFrom(state, creature, viewer, {}, JUDGE) !== "none" ||
    concealmentFrom(state, creature, viewer, {}, JUDGE) !== "none";
  return isCovered || isInvisibleTo(state, creature, viewer, JUDGE);
}

/** Whether there is any enemy that it has cover or concealment from, or no enemy at all. */
export function hasHidingPlace(state: State, creature: Creature): boolean {
  const enemies = [...state.creatures.values()].filter(
    (other) => areEnemies(creature, other) && !other.hidden && !isDead(other) && !isTrap(other),
  );
  return enemies.length === 0 || enemies.some((enemy) => canHideFrom(state, creature, enemy));
}

export function passivePerception(state: State, creature: Creature): number {
  return perceptionFrom(JUDGE, state, creature);
}

export function isUnseenBy(state: State, creature: Creature, viewer: Creature): boolean {
  if (isInvisibleTo(state, creature, viewer, JUDGE)) return true;
  const stealth = creature.effects.findLast(({ system }) => system.hiding !== null)?.system.hiding ?? null;
  if (stealth === null || !areEnemies(creature, viewer)) return false;
  return stealth >= passivePerception(state, viewer) && canHideFrom(state, creature, viewer);
}

export function sensesOf(creature: Creature): string[] {
  return ownRules(creature)
    .flatMap(({ others }) => others.get("senses") ?? [])
    .flatMap(({ rule }) => (rule.kind === "senses" ? rule.text : []));
}
