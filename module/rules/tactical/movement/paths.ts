import { hasLineOfEffect } from "../../grid/sight.ts";
import { OPEN_BOARD } from "../../grid/obstacles.ts";
import { findRoutes, keepsDirection, teleportRoutes, type Direction } from "../../grid/routes.ts";
import { distance, neighboursOf, placedAt, sameSquare, type Space } from "../../grid/space.ts";
import { fits, pathCost, stepFault } from "../../grid/steps.ts";
import type { Board, Square } from "../../kernel/board.ts";
import type { Need } from "../../kernel/questions.ts";
import { areEnemies } from "../../kernel/state.ts";
import { phrase, type Phrase } from "../../kernel/text.ts";
import { forbidden, hindrance } from "../creature/budget.ts";
import { rulesInUse } from "../creature/carried.ts";
import type { Occasion } from "../creature/facts.ts";
import { boardOf, heightsOf, occupantsOf, onGrid, othersThan, verticalGap } from "../creature/map.ts";
import { has, mayHave, qualityOf } from "../creature/standing.ts";
import type { Circumstances, Move } from "../data/facts.ts";
import type { Quality } from "../data/passives.ts";
import type { Rule } from "../data/rules.ts";
import { FORCED_MOVES } from "../data/vocabulary.ts";
import type { Creature, State } from "../model.ts";

export type Mover = Creature & Space;

/** What a move may do. */
export interface Way extends Direction {
  squares: number;
  /** On its own feet it passes allies, and forced it doesn't (T70, T77). */
  by: "foot" | "force" | "teleport";
  /** It pays for difficult terrain (T76). */
  terrain?: boolean;
  /** The elevation that it ends at, if that changes (T121). */
  height?: number | null;
  /** A creature that moves along with it, and so is never in the way. */
  partner?: string;
  /** Whether it may move through this enemy's space. */
  passes?: (enemy: Creature) => boolean;
  /** Nothing but the map's edge is in its way. */
  phasing?: boolean;
  /** It must end where the mover can see. */
  needsSight?: boolean;
  /** Every step goes the same way, or this one. */
  straight?: true | Square;
}

/** How far a straight move is offered. */
const LONGEST_LINE = 50;

export function factsOfMove(moving: Move, isCharge?: boolean): Circumstances {
  return isCharge ? { moving, attack: ["charge"] } : { moving };
}

/** Those that it can't move itself nearer to (T126). */
function shunnedBy(state: State, mover: Creature, occasion: Occasion): Space[] | undefined {
  if (!occasion.using?.length && !mayHave(state, mover, "cannotApproach")) return undefined;
  return othersThan(state, mover.id)
    .filter(
      ({ id, hidden }) => !hidden && qualityOf(state, mover, "cannotApproach", { ...occasion, target: id }),
    )
    .filter((other) => onGrid(state, other));
}

export function isForced(how: Move): boolean {
  return FORCED_MOVES.some((forced) => forced === how);
}

export function wayFor(
  state: State,
  mover: Creature,
  how: Move,
  squares: number,
  height?: number | null,
  rules?: Rule[],
  isCharge?: boolean,
): Way {
  if (isForced(how)) return { by: "force", squares, height };
  const occasion = { facts: factsOfMove(how, isCharge), using: rulesInUse(rules, how, "moving") };
  const shuns = shunnedBy(state, mover, occasion);
  const is = (quality: Quality, target?: string): boolean =>
    !!qualityOf(state, mover, quality, { target, ...occasion });
  const needsSight = !!rules && is("needsSight");
  if (how === "teleport") return { by: how, squares, height, shuns, needsSight };
  const phasing = is("phasing");
  const terrain = how !== "fly" && how !== "jump" && !phasing && !is("ignoresTerrain");
  return {
    by: "foot",
    squares,
    terrain,
    height,
    phasing,
    shuns,
    needsSight,
    passes: ({ id }) => phasing || is("passesThrough", id),
  };
}

function boardFor(state: State, { phasing }: Way): Board | null {
  const board = boardOf(state);
  return phasing && board ? { ...OPEN_BOARD, extent: board.extent } : board;
}

/** Why a creature can't move itself this way (T55, T61, T73). */
export function modeObjection(state: State, creature: Creature, how: Move): Phrase | null {
  if (how === "teleport") return forbidden(qualityOf(state, creature, "cannotTeleport"));
  if (how !== "crawl")
    return (
      hindrance(has(state, creature, "immobilized", "prone")) ??
      forbidden(how === "shift" && qualityOf(state, creature, "cannotShift")) ??
      forbidden(how === "fly" && qualityOf(state, creature, "cannotFly"))
    );
  return has(state, creature, "prone")
    ? hindrance(has(state, creature, "immobilized"))
    : phrase("TURNO.Tactical.No.NotProne");
}

/** Its elevation after so many steps: it rises or sinks a square with each. */
export function elevationAfter(
  { elevation = 0 }: Creature,
  { height }: Pick<Way, "height">,
  steps = Infinity,
): number {
  return elevation + Math.max(-steps, Math.min(steps, (height ?? elevation) - elevation));
}

function occupants(state: State, mover: Mover, at: Square, way: Partial<Way>, steps?: number): Creature[] {
  const heights = heightsOf({ size: mover.size, elevation: elevationAfter(mover, way, steps) });
  const shares = (creature: Creature): unknown => qualityOf(state, creature, "sharesSpace");
  return occupantsOf(state)(placedAt(mover, at)).filter(
    (other) =>
      other.id !== mover.id &&
      other.id !== way.partner &&
      verticalGap(heights, heightsOf(other)) === 0 &&
      !shares(other) &&
      !shares(mover),
  );
}

function blocks(other: Creature, mover: Mover, { by, passes }: Omit<Way, "squares">): boolean {
  return by !== "foot" || (areEnemies(mover, other) && !passes?.(other));
}

/** Moves are planned as if hidden creatures weren't there. `clearStretch` is where they are run into. */
export function isFree(state: State, mover: Mover, at: Square, way: Partial<Way> = {}): boolean {
  return occupants(state, mover, at, way).every(({ hidden }) => hidden);
}

function canPass(state: State, mover: Mover, at: Square, way: Way, steps?: number): boolean {
  return occupants(state, mover, at, way, steps).every((other) => other.hidden || !blocks(other, mover, way));
}

/** The path, or if it runs into a hidden creature, as much of it as ends in an empty square before that. */
export function clearStretch(
  state: State,
  mover: Mover,
  path: Square[],
  way: Omit<Way, "squares">,
): Square[] {
  const met = path.map((at, index) =>
    occupants(state, mover, at, way, way.by === "teleport" ? Infinity : index + 1),
  );
  const bump = met.findIndex((others, index) =>
    others.some((other) => other.hidden && (index === path.length - 1 || blocks(other, mover, way))),
  );
  return bump < 0
    ? path
    : path.slice(0, met.slice(0, bump).findLastIndex((others) => others.length === 0) + 1);
}

export function costOf(state: State, mover: Mover, path: Square[], way: Way): number {
  const flat =
    way.by === "teleport"
      ? distance({ at: mover.at, size: 1 }, { at: path.at(-1) ?? mover.at, size: 1 })
      : way.terrain
        ? pathCost(boardOf(state), mover, path)
        : path.length;
  return Math.max(flat, Math.abs(elevationAfter(mover, way) - (mover.elevation ?? 0)));
}

export function tooFar(count: number, limit: number): Phrase | null {
  return count > limit ? phrase("TURNO.Tactical.No.TooFar", { count, limit }) : null;
}

export function headingOf(from: Square, to: Square): Square {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** Of a teleport, only where it ends counts. */
function courseObjection(mover: Mover, path: Square[], { by, shuns, straight }: Way): Phrase | null {
  if (!shuns && !straight) return null;
  const squares = by === "teleport" ? path.slice(-1) : path;
  const heading = straight === true ? headingOf(mover.at, squares[0] ?? mover.at) : straight;
  for (const [index, to] of squares.entries()) {
    const from = squares[index - 1] ?? mover.at;
    if (!keepsDirection({ shuns }, placedAt(mover, from), to)) return phrase("TURNO.Tactical.No.Approach");
    if (heading && !sameSquare(headingOf(from, to), heading)) return phrase("TURNO.Tactical.No.Straight");
  }
  return null;
}

function isInSight(state: State, mover: Mover, end: Space, { needsSight }: Way): boolean {
  return !needsSight || (!has(state, mover, "blinded") && hasLineOfEffect(boardOf(state), mover, end));
}

/** Why the mover can't take this path. */
export function pathObjection(state: State, mover: Mover, path: Square[], way: Way): Phrase | null {
  const end = path.at(-1) ?? (elevationAfter(mover, way) === (mover.elevation ?? 0) ? null : mover.at);
  if (!end) return null;
  const astray = courseObjection(mover, path, way);
  if (astray) return astray;
  if (!isInSight(state, mover, placedAt(mover, end), way)) return phrase("TURNO.Tactical.No.OutOfSight");
  const board = boardFor(state, way);
  if ((way.by === "teleport" || way.phasing) && !fits(boardOf(state), placedAt(mover, end)))
    return phrase("TURNO.Tactical.Step.blocked");
  for (const [index, to] of way.by === "teleport" ? [] : path.entries()) {
    const here = placedAt(mover, path[index - 1] ?? mover.at);
    const fault = stepFault(board, here, to);
    if (fault) return phrase(`TURNO.Tactical.Step.${fault}`);
    if (!keepsDirection(way, here, to))
      return phrase(way.away ? "TURNO.Tactical.No.Away" : "TURNO.Tactical.No.Toward");
    if (!canPass(state, mover, to, way, index + 1)) return phrase("TURNO.Tactical.No.InTheWay");
  }
  if (!isFree(state, mover, end, way)) return phrase("TURNO.Tactical.No.Occupied");
  return tooFar(costOf(state, mover, path, way), way.squares);
}

function linesFrom(start: Square, most: number): Square[][] {
  return neighboursOf({ x: 0, y: 0 }).flatMap(({ x, y }) => {
    const line = Array.from({ length: Math.min(most, LONGEST_LINE) }, (_, index) => ({
      x: start.x + x * (index + 1),
      y: start.y + y * (index + 1),
    }));
    return line.map((_, index) => line.slice(0, index + 1));
  });
}

/** A legal path to each square where the move could end. */
export function routesFor(state: State, mover: Mover, way: Way): Square[][] {
  const canEnd = (space: Space): boolean =>
    isFree(state, mover, space.at, way) &&
    isInSight(state, mover, space, way) &&
    (!way.phasing || fits(boardOf(state), space));
  if (way.by === "teleport")
    return teleportRoutes(boardOf(state), mover, way.squares, canEnd).filter(
      (route) => !courseObjection(mover, route, way),
    );
  if (way.straight)
    return linesFrom(mover.at, way.squares).filter((line) => !pathObjection(state, mover, line, way));
  const rule = { ...way, steps: way.squares, terrain: !!way.terrain, canEnd };
  const routes = findRoutes(boardFor(state, way), mover, {
    ...rule,
    canPass: ({ at }) => canPass(state, mover, at, way),
  });
  // They were found at the height that it ends at, which it may not have reached on the way.
  return way.height === null || way.height === undefined
    ? routes
    : routes.filter((route) => !pathObjection(state, mover, route, way));
}

export function routeNeed(mover: string, routes: Square[][]): Need {
  return { kind: "route", field: "path", label: phrase("TURNO.Tactical.Pick.path"), mover, routes };
}

export const CHARGE_RUN_UP = 2;
