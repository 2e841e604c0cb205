import { OPEN_BOARD, withBlocked } from "../../grid/obstacles.ts";
import { occupancy } from "../../grid/routes.ts";
import { hasLineOfEffect } from "../../grid/sight.ts";
import { distance, isPlaced, onSameLevel, type Space } from "../../grid/space.ts";
import type { Board, Square } from "../../kernel/board.ts";
import { mention, phrase, type Phrase } from "../../kernel/text.ts";
import type { ZoneData } from "../data/effect.ts";
import type { Creature, Effect, State } from "../model.ts";
import { perState, rosterOf } from "./roster.ts";
import { isDead, isTrap } from "./vitals.ts";

/** The lowest and the highest square that something fills. */
export interface Heights {
  low: number;
  high: number;
}

/** Off a square grid nothing is measured: targets, cover and advantage are declared. */
export function onGrid(state: State, creature: Creature): creature is Creature & Space {
  return isPlaced(creature) && state.board?.squareGrid !== false;
}

/** A creature is as tall as it is wide (T121). */
export function heightsOf({ elevation = 0, size }: Pick<Creature, "elevation" | "size">): Heights {
  const low = Math.round(elevation);
  return { low, high: low + size - 1 };
}

export function verticalGap(a: Heights, b: Heights): number {
  return Math.max(0, a.low - b.high, b.low - a.high);
}

/** In squares, the larger of the horizontal and the vertical distance, or null when the map can't tell. */
export function gapBetween(state: State, a: Creature, b: Creature): number | null {
  if (!onGrid(state, a) || !onGrid(state, b)) return null;
  const flat = distance(a, b);
  return a.elevation || b.elevation ? Math.max(flat, verticalGap(heightsOf(a), heightsOf(b))) : flat;
}

/** Whether `to` is within that many squares and in line of effect. With no map, nothing is out of range. */
export function canReach(state: State, from: Creature, to: Creature, range: number): boolean {
  if (!onGrid(state, from) || !onGrid(state, to)) return true;
  return (gapBetween(state, from, to) ?? 0) <= range && hasLineOfEffect(boardOf(state), from, to);
}

/** Why `to` can't be reached from `from` within that many squares, if the map says so. */
export function reachObjection(state: State, from: Creature, to: Creature, range: number): Phrase | null {
  if (canReach(state, from, to, range)) return null;
  const name = mention(to.id);
  if (!onSameLevel(from, to)) return phrase("TURNO.Common.No.Level", { name });
  const count = gapBetween(state, from, to) ?? 0;
  return count > range
    ? phrase("TURNO.Tactical.No.Range", { name, count, range })
    : phrase("TURNO.Tactical.No.LineOfEffect", { name });
}

/** The dead take no room and are nobody's target. Nor is a trap, unless it has been found and can be broken. */
export function living(state: State): Creature[] {
  return [...state.creatures.values()].filter(
    (creature) =>
      !isDead(creature) &&
      !creature.isModel &&
      (!isTrap(creature) || (creature.system.breakable && !creature.hidden)),
  );
}

export function isAnyoneHidden({ creatures }: State): boolean {
  for (const { hidden } of creatures.values()) if (hidden) return true;
  return false;
}

/** The creature as it would be somewhere else. */
export function placed(creature: Creature, at: Square, elevation: number): Creature & Space {
  return elevation === (creature.elevation ?? 0) ? { ...creature, at } : { ...creature, at, elevation };
}

export function othersThan(state: State, id: string): Creature[] {
  return living(state).filter((creature) => creature.id !== id);
}

export const occupantsOf = perState((state) =>
  occupancy(living(state).filter((creature) => !isTrap(creature))),
);

export interface PlacedZone {
  owner: Creature;
  effect: Effect;
  zone: ZoneData;
}

/** The areas that powers have left on the map (T26, T112). */
export const zonesOf = perState((state) => {
  const found: PlacedZone[] = [];
  for (const id of rosterOf(state).withZones) {
    const owner = state.creatures.get(id);
    if (!owner || owner.otherLevel) continue;
    for (const effect of owner.effects)
      if (effect.system.zone) found.push({ owner, effect, zone: effect.system.zone });
  }
  return found;
});

const boards = new WeakMap<Board, { zones: ZoneData[]; board: Board }>();

/** The map with those areas on it. It is the same object while they stay, since the grid indexes each board once. */
export const boardOf = perState((state): Board | null => {
  const zones = zonesOf(state)
    .map(({ zone }) => zone)
    .filter((zone) => zone.blocksMovement || zone.blocksEffect || zone.difficult);
  if (zones.length === 0) return state.board;
  const bare = state.board ?? OPEN_BOARD;
  const known = boards.get(bare);
  if (known?.zones.length === zones.length && zones.every((zone, index) => zone === known.zones[index]))
    return known.board;
  const squares = (kind: "blocksMovement" | "blocksEffect" | "difficult"): Square[] =>
    zones.flatMap((zone) => (zone[kind] ? zone.squares : []));
  const board = withBlocked(bare, {
    movement: squares("blocksMovement"),
    effect: squares("blocksEffect"),
    difficult: squares("difficult"),
  });
  boards.set(bare, { zones, board });
  return board;
});

/** Tells the turn under way from every other, even from an earlier one of the same creature in this round. */
export function turnMark({ fight }: State): string {
  const further = fight?.seats.find(({ creature }) => creature === fight.turn)?.system.furtherTurns;
  return `${fight?.round}:${fight?.turn}${further ? `:${further}` : ""}`;
}
