// What stands in the way of a push (T77).
import { findRoutes, keepsDirection } from "../../grid/routes.ts";
import { neighboursOf, placedAt, type Space } from "../../grid/space.ts";
import { stepFault } from "../../grid/steps.ts";
import type { Verdict } from "../../language/predicates.ts";
import type { Creature, State } from "../model.ts";
import { boardOf, occupantsOf, onGrid } from "./map.ts";

/** With `walls`, creatures are in nobody's way. */
function passesFor(state: State, pushed: Creature, walls: boolean): (space: Space) => boolean {
  return (space) => walls || occupantsOf(state)(space).every(({ id, hidden }) => hidden || id === pushed.id);
}

/** No way to push it is that long. */
export function lacksRoom(
  state: State,
  pusher: Creature,
  pushed: Creature,
  steps: number,
  walls: boolean,
): Verdict {
  if (!onGrid(state, pusher) || !onGrid(state, pushed)) return undefined;
  const canPass = passesFor(state, pushed, walls);
  return findRoutes(boardOf(state), pushed, { away: pusher, steps, canPass }).every(
    ({ length }) => length < steps,
  );
}

/** Some step that a push could take next is stopped. */
export function isBacked(state: State, pusher: Creature, pushed: Creature, walls: boolean): Verdict {
  if (!onGrid(state, pusher) || !onGrid(state, pushed)) return undefined;
  const canPass = passesFor(state, pushed, walls);
  return neighboursOf(pushed.at)
    .filter((to) => keepsDirection({ away: pusher }, pushed, to))
    .some((to) => stepFault(boardOf(state), pushed, to) || !canPass(placedAt(pushed, to)));
}
