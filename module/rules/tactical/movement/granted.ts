// Where a move that a power or a manoeuvre makes or grants may go.
import { sameSquare } from "../../grid/space.ts";
import type { Square } from "../../kernel/board.ts";
import { areEnemies, creatureOf } from "../../kernel/state.ts";
import { mention, phrase, type Phrase } from "../../kernel/text.ts";
import { forbidden, hindrance } from "../creature/budget.ts";
import { canReach, onGrid } from "../creature/map.ts";
import { bonusTo, has, immunitiesOf, incapacity } from "../creature/standing.ts";
import { isTrap } from "../creature/vitals.ts";
import type { Circumstances } from "../data/facts.ts";
import type { Relocation } from "../data/steps.ts";
import type { Creature, State } from "../model.ts";
import { isForced, modeObjection, pathObjection, routesFor, wayFor, type Mover, type Way } from "./paths.ts";

export type Move = Omit<Relocation, "cause">;

export function wayOf(state: State, { by, mover, how, squares, rules, ...move }: Move): Way {
  const [toward, away] = [how === "pull" ? by : move.toward, how === "push" ? by : move.away].map((id) => {
    const other = state.creatures.get(id ?? "");
    return other && onGrid(state, other) ? other : undefined;
  });
  const way = wayFor(state, creatureOf(state, mover), how, squares, move.height, rules, !!move.beside?.runUp);
  return { ...way, toward, away, straight: move.straight, shuns: by === mover ? way.shuns : undefined };
}

/** Why the creature can't be moved this way at all (T55, T56, T114). */
export function anchorObjection(state: State, { by, mover: id, how }: Move): Phrase | null {
  const mover = creatureOf(state, id);
  if (isTrap(mover)) return phrase("TURNO.Tactical.Trap.No.Fixed", { name: mention(id) });
  // One that can't teleport can still be teleported by a foe.
  if (how === "teleport")
    return areEnemies(state.creatures.get(by) ?? mover, mover) ? null : modeObjection(state, mover, how);
  if (!isForced(how)) return hindrance(incapacity(state, mover)) ?? modeObjection(state, mover, how);
  if (has(state, mover, "restrained")) return phrase("TURNO.Tactical.No.Restrained", { name: mention(id) });
  const immunities = immunitiesOf(state, mover, { target: by, facts: { moving: how } });
  return forbidden(immunities.find(({ rule }) => rule.forced)?.carrier.label);
}

/** What both parties add to the squares of a push, a pull or a slide. */
export function forcingBonus(state: State, by: Creature, moved: Creature, facts: Circumstances): number {
  return (
    bonusTo(state, by, "forcing", { facts, target: moved.id }) +
    bonusTo(state, moved, "forced", { facts, target: by.id })
  );
}

function endsWell(state: State, mover: Mover, { beside, height }: Move, path: Square[]): boolean {
  const other = beside && state.creatures.get(beside.creature);
  const [end, isLongEnough] = [path.at(-1), path.length >= (beside?.runUp ?? 0)];
  return (
    !other ||
    !end ||
    (isLongEnough &&
      canReach(state, { ...mover, at: end, elevation: height ?? mover.elevation }, other, beside.reach))
  );
}

/** A flight straight up or down is given as the mover's own square, and enters none. */
export function squaresEntered({ at }: Mover, { height }: Move, path: Square[]): Square[] {
  return height !== undefined && path.every((square) => sameSquare(square, at)) ? [] : path;
}

/** Why the path that came with a move won't do. */
export function routeObjection(state: State, move: Move): Phrase | null {
  const mover = creatureOf(state, move.mover);
  if (!move.path || !onGrid(state, mover)) return null;
  const [name, range] = [mention(move.beside?.creature ?? ""), move.beside?.reach ?? 1];
  const astray =
    !endsWell(state, mover, move, move.path) &&
    (range > 1
      ? phrase("TURNO.Tactical.No.EndWithin", { name, range })
      : phrase("TURNO.Tactical.No.Beside", { name }));
  return (
    pathObjection(state, mover, squaresEntered(mover, move, move.path), wayOf(state, move)) ??
    (astray || null)
  );
}

export function routesOf(state: State, move: Move): Square[][] {
  const mover = state.creatures.get(move.mover);
  if (!mover || !state.creatures.has(move.by) || !onGrid(state, mover)) return [];
  const routes = routesFor(state, mover, wayOf(state, move)).filter((route) =>
    endsWell(state, mover, move, route),
  );
  const canStay =
    move.height !== undefined && !move.straight && !routeObjection(state, { ...move, path: [mover.at] });
  return canStay ? [[mover.at], ...routes] : routes;
}

/** Looks close by first: one route is enough, and a long move has thousands. */
export function hasRoute(state: State, move: Move): boolean {
  for (let near = 1; near < move.squares; near *= 2)
    if (routesOf(state, { ...move, squares: near }).length > 0) return true;
  return routesOf(state, move).length > 0;
}
