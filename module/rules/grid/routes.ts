import type { Board, Square } from "../kernel/board.ts";
import { onMap } from "./ground.ts";
import { boxAround, indexByBox, type Box } from "./nearby.ts";
import {
  distance,
  grown,
  isPlaced,
  overlap,
  placedAt,
  sameSquare,
  single,
  squaresOf,
  type Placeable,
  type Space,
} from "./space.ts";
import { spotAt, type Spot } from "./spots.ts";
import { exitsOf, fits } from "./steps.ts";

/** How far squares are offered from a place with no edges to go by. */
const REACH_OFF_THE_MAP = 50;

export interface Direction {
  /** A push: every step ends farther from this space. */
  away?: Space;
  /** A pull: every step ends nearer to this space. */
  toward?: Space;
  /** No step may end nearer to any of these. */
  shuns?: Space[];
}

export interface RouteRule extends Direction {
  steps: number;
  /** Difficult terrain costs extra, as it does for those who move by themselves. */
  terrain?: boolean;
  canPass?(space: Space): boolean;
  canEnd?(space: Space): boolean;
}

/** The cheapest way to a spot. */
export interface Arrival {
  spot: Spot;
  /** Null at the start. */
  from: Arrival | null;
  cost: number;
  /** As the crow flies, so that of two ways that cost the same the straighter wins. */
  length: number;
}

/** One step of a push or a pull (T77). */
export function keepsDirection({ away, toward, shuns }: Direction, mover: Space, to: Square): boolean {
  const gain = (source: Space): number => distance(source, placedAt(mover, to)) - distance(source, mover);
  return (
    (!away || gain(away) > 0) && (!toward || gain(toward) < 0) && !shuns?.some((other) => gain(other) < 0)
  );
}

let searches = 0;

/**
 * Every spot that the mover can get to, its own first. `canPass` is asked once about each. The search ends early at
 * the first spot that `isGoal`, which is then the last given.
 */
export function spread(
  board: Board | null,
  mover: Space,
  rule: Omit<RouteRule, "canEnd"> & { isGoal?(spot: Spot): boolean; canLeave?(spot: Spot): boolean },
): Arrival[] {
  const { steps, terrain, away, toward, shuns } = rule;
  const search = ++searches;
  const start: Arrival = { spot: spotAt(board, mover, mover.at), from: null, cost: 0, length: 0 };
  start.spot.search = search;
  start.spot.arrival = start;
  const [found, byCost] = [[start], [[start]]];

  // Every step costs at least one, so the ways of one cost are final once all cheaper ones are extended.
  for (let paid = 0; paid < Math.min(steps, byCost.length); paid++) {
    for (const from of byCost[paid] ?? []) {
      if (from.cost !== paid) continue;
      if (rule.isGoal?.(from.spot)) return [...found, from];
      if (from !== start && rule.canLeave?.(from.spot) === false) continue;
      for (const exit of exitsOf(board, from.spot)) {
        const { to } = exit;
        const known = to.search === search ? (to.arrival as Arrival | null) : undefined;
        const [cost, length] = [paid + (terrain ? exit.cost : 1), from.length + exit.length];
        if (known === null || cost > steps || (known && (known.cost - cost || known.length - length) <= 0))
          continue;
        if ((away || toward || shuns) && !keepsDirection(rule, placedAt(mover, from.spot.at), to.at))
          continue;
        if (known) {
          if (cost < known.cost) (byCost[cost] ??= []).push(known);
          Object.assign(known, { from, cost, length });
          continue;
        }
        to.search = search;
        to.arrival = null;
        if (rule.canPass?.(mover.otherLevel ? placedAt(mover, to.at) : to) === false) continue;
        const arrival = (to.arrival = { spot: to, from, cost, length });
        found.push(arrival);
        (byCost[cost] ??= []).push(arrival);
      }
    }
  }
  return found;
}

/** The squares entered on the way. */
export function routeTo(arrival: Arrival): Square[] {
  const squares: Square[] = [];
  for (let step = arrival; step.from; step = step.from) squares.push(step.spot.at);
  return squares.reverse();
}

/** The cheapest route to each square where the move could end. */
export function findRoutes(board: Board | null, mover: Space, rule: RouteRule): Square[][] {
  return spread(board, mover, rule)
    .filter(({ spot, from }) => from && (rule.canEnd?.(placedAt(mover, spot.at)) ?? true))
    .map(routeTo);
}

/** A one-square route to each place within range where the mover fits, whatever lies between. */
export function teleportRoutes(
  board: Board | null,
  mover: Space,
  range: number,
  canEnd: (space: Space) => boolean = () => true,
): Square[][] {
  const reach = board?.extent ? range : Math.min(range, REACH_OFF_THE_MAP);
  return squaresOf(onMap(board, grown(single(mover.at), reach)))
    .map((at) => placedAt(mover, at))
    .filter((space) => !sameSquare(space.at, mover.at) && fits(board, space) && canEnd(space))
    .map(({ at }) => [at]);
}

/** Indexes creatures once, and gives a function that says who stands in a space. */
export function occupancy<C extends Placeable>(creatures: Iterable<C>): (space: Space) => C[] {
  const placed = [...creatures].filter(isPlaced);
  let [asked, index] = [0, null as ((box: Box) => typeof placed) | null];
  return (space) => {
    // An index takes about as long to build as this many looks at everyone.
    if (++asked > 50 && placed.length > 30) index ??= indexByBox(placed, (creature) => boxAround(creature));
    return (index?.(boxAround(space)) ?? placed).filter((creature) => overlap(creature, space));
  };
}
