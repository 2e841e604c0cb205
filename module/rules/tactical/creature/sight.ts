// Who can see whom (T117).
import { areEnemies } from "../../kernel/state.ts";
import type { Creature, State } from "../model.ts";
import { ownRules } from "./carried.ts";
import { JUDGE } from "./standing.ts";
import { hasScreenFrom, isUnseen } from "./surroundings.ts";
import { perceptionFrom } from "./totals.ts";
import { isDead, isTrap } from "./vitals.ts";

export function canHideFrom(state: State, creature: Creature, viewer: Creature): boolean {
  return hasScreenFrom(state, creature, viewer, JUDGE);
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
  return isUnseen(state, creature, viewer, JUDGE);
}

export function sensesOf(creature: Creature): string[] {
  return ownRules(creature)
    .flatMap(({ others }) => others.get("senses") ?? [])
    .flatMap(({ rule }) => (rule.kind === "senses" ? rule.text : []));
}
