// Where two creatures stand once they have changed places.
import { straightDistance } from "../../grid/lines.ts";
import { overlap, placedAt, squaresOf } from "../../grid/space.ts";
import { fits } from "../../grid/steps.ts";
import type { Square } from "../../kernel/board.ts";
import type { Phrase } from "../../kernel/text.ts";
import { hindrance } from "../creature/budget.ts";
import { boardOf, occupantsOf } from "../creature/map.ts";
import { has } from "../creature/standing.ts";
import type { Creature, State } from "../model.ts";
import { modeObjection, type Mover } from "./paths.ts";

/** The smaller goes into the larger's space, and the larger covers the smaller's. */
function placesFor(state: State, mover: Mover, other: Mover): Square[] {
  const slack = Math.ceil(other.size) - Math.ceil(mover.size);
  const [x, y] = [other.at.x + Math.min(0, slack), other.at.y + Math.min(0, slack)];
  const places = slack === 0 ? [other.at] : squaresOf({ at: { x, y }, size: Math.abs(slack) + 1 });
  return places.filter((at) => {
    const space = placedAt(mover, at);
    return (
      fits(boardOf(state), space) &&
      occupantsOf(state)(space).every(({ id }) => id === mover.id || id === other.id)
    );
  });
}

/** The pair of squares that moves them least. Undefined if there is no room. */
export function swappedSquares(state: State, a: Mover, b: Mover): [Square, Square] | undefined {
  const theirs = placesFor(state, b, a);
  const length = ([first, second]: [Square, Square]): number =>
    straightDistance(a.at, first) + straightDistance(b.at, second);
  return placesFor(state, a, b)
    .flatMap((first) => theirs.map((second): [Square, Square] => [first, second]))
    .filter(([first, second]) => overlap(a, b) || !overlap(placedAt(a, first), placedAt(b, second)))
    .sort((one, another) => length(one) - length(another))[0];
}

/** Unless it is a teleport, its user must be free to move, and the other not held fast (T55, T56). */
export function swapObjection(
  state: State,
  user: Creature,
  other: Creature,
  keywords: string[] = [],
): Phrase | null {
  if (keywords.some((keyword) => keyword.startsWith("teleport")))
    return modeObjection(state, user, "teleport");
  return hindrance(has(state, user, "immobilized") ?? has(state, other, "restrained"));
}
