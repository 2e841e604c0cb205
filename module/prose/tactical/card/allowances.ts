// A class's text may say, apart from a power's card, how often it can be used.
import type { PowerRules } from "../../../rules/tactical/data/rules.ts";
import { fold } from "../../fold.ts";
import { readUsage, type Usage } from "../index.ts";
import { lexiconsFor } from "../lexicon.ts";
import type { Card, CardLine } from "./model.ts";
import { labelled } from "./parts.ts";
import { uncapitalised } from "./text.ts";
import { WORD } from "./words.ts";

function usageIn(text: string, line: CardLine): Usage | null {
  const [{ language }] = lexiconsFor(line.text);
  return readUsage(`${WORD.write("useThis", language)} ${uncapitalised(text)}`);
}

/** A feature that is "one of these effects, once per encounter" is a limit that the powers under it share. */
function sharedLimit({ name, lines }: Card): PowerRules["limit"] {
  const line = lines.find(({ text }) => WORD.find(text, "choosesEffect"));
  const said = line && WORD.find(line.text, "canUse");
  const rest = (said && line.text.slice(said.end).trim()) ?? "";
  if (!line || !fold(rest).startsWith(fold(name))) return null;
  const { usage, uses } =
    usageIn(
      rest
        .slice(name.length)
        .replace(/[(.].*/, "")
        .trim(),
      line,
    ) ?? {};
  return usage === "encounter" && uses ? { times: uses, per: usage, shared: name } : null;
}

/** "You can use the Rally power twice per encounter", with any "Level 16:" under it, in a feature or in no card. */
function addUses(cards: Card[], stray: CardLine[]): void {
  const powers = cards.filter(({ kind }) => kind === "power");
  const named = new Map(powers.map((card) => [fold(card.name), card]));
  const lines = [...stray, ...cards.flatMap((card) => (card.kind === "power" ? [] : card.lines))];
  for (const [index, line] of lines.entries()) {
    const said = WORD.opening(line.text, "useNamed");
    const card = said && named.get(fold(said.slots.name ?? ""));
    if (!card) continue;
    const next = labelled(lines[index + 1] ?? { text: "" });
    const level = next?.kind === "level" && next;
    const [first, later] = [usageIn(said.rest, line), level ? usageIn(level.text, line) : null];
    if (!first?.uses || (level && later?.usage !== first.usage)) continue;
    const uses = level ? `steps(${first.uses},${level.n}:${later?.uses})` : first.uses;
    card.known = { ...card.known, ...first, uses };
  }
}

export function addAllowances(cards: Card[], stray: CardLine[]): void {
  addUses(cards, stray);
  let limit: PowerRules["limit"] = null;
  for (const card of cards) {
    if (card.kind !== "power") limit = sharedLimit(card);
    else if (limit) card.known = { ...card.known, limit };
  }
}
