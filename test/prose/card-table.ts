import { expect } from "vitest";
import { linesOf } from "../../module/prose/lines.ts";
import { readItemText } from "../../module/prose/tactical/card/index.ts";
import { splitCards } from "../../module/prose/tactical/card/split.ts";
import { expectToPlay } from "../import/support.ts";

export const cardsOf = (text) => splitCards(linesOf(text)).cards;

export function whole({ name, type, system, left }) {
  expect(left).toEqual([]);
  return { name, type, system };
}

export const power = (...lines) => ({
  ...whole(readItemText(lines.join("\n"), "power", { title: "It" })),
  name: "It",
});

/** Ana has the items, and acts before two foes. Every defense is 10. */
export function play(items, steps, { ana = {}, orc = [1, 0], imp = [1, 1], ...others } = {}) {
  const creatures = {
    ana: { at: [0, 0], items: [items].flat(), ...ana },
    orc: { side: "foe", at: orc },
    imp: { side: "foe", at: imp },
    ...others,
  };
  return expectToPlay(creatures, [{ do: "start", order: ["ana", "orc", "imp"] }, ...steps]);
}
/** A variant that isn't offered is passed over for the first that is. */
export const use = ({ variant, target, ...more }) => ({
  do: "use",
  power: "It",
  ...(variant && { pick: { ana: [variant] } }),
  ...(target && { targets: [target] }),
  ...more,
});
export const ROUND = [{ do: "next" }, { do: "next" }, { do: "next" }];
export const MELEE = [
  "Encounter",
  "Standard Action Melee touch",
  "Attack: Strength vs. AC",
  "Hit: 3 damage.",
];
export const RANGED = ["Encounter", "Standard Action Ranged 6", "Attack: Strength vs. AC", "Hit: 3 damage."];
export const AREA = [
  "Daily",
  "Standard Action Area burst 1 within 10",
  "Attack: Strength vs. AC",
  "Hit: 3 damage.",
];
export const FAR = { orc: [5, 0], imp: [5, 1] };
