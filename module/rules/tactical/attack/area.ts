// The squares and heights that a power's area covers (T23–T26, T121).
import { affectedSquares, areaSquares, caughtIn } from "../../grid/areas.ts";
import type { AreaShape, Square } from "../../kernel/board.ts";
import { boardOf, heightsOf, living, onGrid, verticalGap, type Heights } from "../creature/map.ts";
import { amountOf, atRest } from "../creature/standing.ts";
import { isFlying } from "../creature/stats.ts";
import type { Use } from "../data/steps.ts";
import { isArea } from "../data/vocabulary.ts";
import type { Creature } from "../model.ts";
import { rangeIn, type Wielding } from "./numbers.ts";
import { standpoint } from "./readiness.ts";

export function shapeOf(wielded: Wielding): AreaShape | null {
  const { state, user, power } = wielded;
  const { form } = power;
  if (!isArea(power)) return null;
  const size = Math.max(1, Math.min(30, amountOf(power.size, atRest(state, user))));
  if (form === "blast" || form === "burst") return { form, size };
  return { form: form === "wall" ? form : "area", size, within: rangeIn(wielded).long };
}

/** The farthest that an area can touch. */
export function extentOf(shape: AreaShape): number {
  return shape.form === "wall" ? shape.within : shape.size + ("within" in shape ? shape.within : 0);
}

export function startOf({ state, user, power }: Wielding): Creature {
  return standpoint(state, user, power) ?? user;
}

export function squaresCovered(wielded: Wielding, placement: Use["placement"]): Square[] {
  const [shape, start] = [shapeOf(wielded), startOf(wielded)];
  if (!shape || !onGrid(wielded.state, start) || (!placement && shape.form !== "burst")) return [];
  const ignoresWalls = wielded.power.rules.some(
    (rule) => rule.kind === "quality" && rule.is === "ignoresWalls",
  );
  return ignoresWalls
    ? areaSquares(shape, start, placement ?? null)
    : affectedSquares(boardOf(wielded.state), shape, start, placement ?? null);
}

/** Bursts and blasts are cubes (T121). A wall has no top. */
export function heightsCovered(shape: AreaShape, start: Creature, height: number): Heights {
  const { low, high } = heightsOf(start);
  if (shape.form === "burst") return { low: low - shape.size, high: high + shape.size };
  if (shape.form === "area") return { low: height - shape.size, high: height + shape.size };
  return { low: height, high: shape.form === "blast" ? height + shape.size - 1 : Infinity };
}

/** Whether a creature is in the power's area, as that was put. With no grid, any may be. */
export function areaTest(
  wielded: Wielding,
  put?: Pick<Use, "placement" | "height">,
): (other: Creature) => boolean {
  const [{ state, user }, shape, start] = [wielded, shapeOf(wielded), startOf(wielded)];
  if (!shape || !onGrid(state, start)) return () => !!shape;
  const inside = caughtIn(squaresCovered(wielded, put?.placement), living(state));
  const heights = heightsCovered(shape, start, put?.height ?? 0);
  return (other) =>
    (other.id === user.id && shape.form === "burst") ||
    (inside.includes(other) && verticalGap(heights, heightsOf(other)) === 0);
}

/** With no height given, an area lies on the floor, which those who stand in it show. A blast must touch its user. */
export function usualHeight(wielded: Wielding, shape: AreaShape, under: Creature[]): number {
  const standing = under.filter((other) => !other.hidden && !isFlying(wielded.state, other));
  const floor = standing.length > 0 ? Math.min(...standing.map((other) => heightsOf(other).low)) : 0;
  const { low, high } = heightsOf(startOf(wielded));
  return shape.form === "blast" ? Math.max(low - shape.size, Math.min(floor, high + 1)) : floor;
}
