// The damage dice of one use, which its targets share (T28).
import type { Dice } from "../../common/formula.ts";
import { dicePart } from "../../kernel/dice.ts";
import type { Part } from "../../kernel/totals.ts";
import type { Strike } from "../data/steps.ts";
import { rollingAgainst } from "../effects/checks.ts";
import type { Table } from "../model.ts";
import type { Wielding } from "./numbers.ts";

/** Gives a function that rolls dice once for all targets, however often it is asked under the same key. */
export function sharedDice(
  table: Table,
  by: string,
  sharers: string[],
): (key: unknown, dice: Dice[], wielded: Wielding, strike: Strike, isExtra?: boolean) => Part[] {
  const rolled = new Map<unknown, Part[]>();
  const throwDice = (
    { label, count, sides }: Dice,
    { label: name, weapon }: Wielding,
    targets: string[],
  ): Part => {
    const request = { by, sides, label: label === weapon?.label ? name : label };
    const roller = rollingAgainst(table, targets);
    const part = roller.roll({ count: Math.abs(count), ...request });
    const lowest = label === weapon?.label ? Math.min(weapon.system.brutal, sides - 1) : 0;
    const faces = (part.dice?.faces ?? []).map((first) => {
      let face = first;
      while (face <= lowest) face = roller.roll({ ...request, count: 1 }).value;
      return face;
    });
    return { ...part, ...dicePart(label, sides, faces) };
  };
  return (key, dice, wielded, { result, target }, isExtra) => {
    const signed = (make: (each: Dice) => Part): Part[] =>
      dice.map((each) => ((part) => ({ ...part, value: part.value * Math.sign(each.count) }))(make(each)));
    // T28: a critical hit takes the highest of its usual dice, and rolls only those that it adds.
    if (isExtra) return signed((each) => throwDice(each, wielded, [target]));
    if (result === "crit")
      return signed(({ label, count, sides }) => ({
        ...dicePart(label, sides, Array<number>(Math.abs(count)).fill(sides)),
        by,
      }));
    const parts = rolled.get(key) ?? signed((each) => throwDice(each, wielded, sharers));
    rolled.set(key, parts);
    return parts;
  };
}
