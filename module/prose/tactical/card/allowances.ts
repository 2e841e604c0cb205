// A class's text may say, apart from a power's card, how often it can be used.
import { fold } from "../../fold.ts";
import { readUsage } from "../index.ts";
import { lexiconsFor } from "../lexicon.ts";
import type { Card, CardLine } from "./model.ts";
import { labelled } from "./parts.ts";
import { uncapitalised } from "./text.ts";
import { WORD } from "./words.ts";

/** "You can use the Rally power twice per encounter", with any "Level 16:" under it, in a feature or in no card. */
export function addAllowances(cards: Card[], stray: CardLine[]): void {
  const powers = cards.filter(({ kind }) => kind === "power");
  const named = new Map(powers.map((card) => [fold(card.name), card]));
  const lines = [...stray, ...cards.flatMap((card) => (card.kind === "power" ? [] : card.lines))];
  for (const [index, line] of lines.entries()) {
    const said = WORD.opening(line.text, "useNamed");
    const card = said && named.get(fold(said.slots.name ?? ""));
    if (!card) continue;
    const [{ language }] = lexiconsFor(line.text);
    const usageIn = (text: string): ReturnType<typeof readUsage> =>
      readUsage(`${WORD.write("useThis", language)} ${uncapitalised(text)}`);
    const next = labelled(lines[index + 1] ?? { text: "" });
    const level = next?.kind === "level" && next;
    const [first, later] = [usageIn(said.rest), level ? usageIn(level.text) : null];
    if (!first?.uses || (level && later?.usage !== first.usage)) continue;
    const uses = level ? `steps(${first.uses},${level.n}:${later?.uses})` : first.uses;
    card.known = { ...card.known, ...first, uses };
  }
}
