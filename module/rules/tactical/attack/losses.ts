// How an attack under way is lost to an answer: its user is stopped, or its target gets away (T15, T16).
import { isDead } from "../creature/vitals.ts";
import { phrase } from "../../kernel/text.ts";
import { incapacity } from "../creature/standing.ts";
import type { Attacks, Occurrence, Strike, Use } from "../data/steps.ts";
import { isArea } from "../data/vocabulary.ts";
import type { Creature, Table } from "../model.ts";
import { hasMoved } from "../movement/moves.ts";
import { gapTo } from "./circumstances.ts";
import { rangeIn, type Wielding } from "./numbers.ts";
import { areaTest } from "./area.ts";

/** Whether its user has been stopped on the way. */
export function isLost({ state, user }: Wielding, use: Use): boolean {
  return !!use.wasAble && !!incapacity(state, user);
}

export function isOutOfRange(wielded: Wielding, use: Use, target: Creature, leeway = 0): boolean {
  const { power } = wielded;
  if (use.anyRange || isArea(power) || power.form === "personal") return false;
  return (gapTo(wielded, target) ?? 0) > Math.max(leeway, rangeIn(wielded).long);
}

export function lose(table: Table, about: string): void {
  table.emit({ kind: "lost", about, text: phrase("TURNO.Tactical.Event.Lost"), tone: "bad", rule: "T15" });
}

function passOver(table: Table, target: string): void {
  table.emit({ kind: "lost", about: target, text: phrase("TURNO.Tactical.Event.OutOfReach"), rule: "T107" });
}

/** Whether an answer has taken the target out of range, or out of the area. The card then says so. */
export function hasEscaped(
  table: Table,
  wielded: Wielding,
  use: Use,
  target: Creature,
  gap: number | null,
): boolean {
  const { power } = wielded;
  if (isOutOfRange(wielded, use, target, gap ?? 0)) {
    lose(table, use.by);
    return true;
  }
  const isPlaced = isArea(power) && !use.anyRange && (!!use.placement || power.form === "burst");
  const isOut = isPlaced && hasMoved(table, target.id) && !areaTest(wielded, use)(target);
  if (isOut) passOver(table, target.id);
  return isOut;
}

/** Where the parties to an attack stood, if they have moved since it was rolled. */
export function movedSince(table: Table, { by }: Use, { target, stood }: Strike): Occurrence["stood"] {
  if (!hasMoved(table, by) && !hasMoved(table, target)) return undefined;
  return [by, target].flatMap((id, place) => (stood?.[place] ? [[id, stood[place]]] : []));
}

/** An earlier attack of the same power may have killed a target, or sent it out of reach. Its attacks go to the others. */
export function stillToAttack(table: Table, wielded: Wielding, { use, pending, strikes }: Attacks): string[] {
  const isThere = (id: string): boolean => {
    const target = table.state.creatures.get(id);
    if (!target || !strikes.some((strike) => strike.target === id)) return !!target;
    return !isDead(target) && !isOutOfRange(wielded, use, target);
  };
  return pending.flatMap((id) => {
    if (isThere(id)) return id;
    const target = table.state.creatures.get(id);
    if (target && !isDead(target)) passOver(table, id);
    const goesRound = !isArea(use.power) && new Set(use.targets).size === use.targets?.length;
    return (goesRound && use.targets?.find(isThere)) || [];
  });
}
