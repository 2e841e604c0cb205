// A whole power, trait, feat or magic item as lines, both ways, in any of the languages.
import type { PowerRules, Rule } from "../../../rules/tactical/data/rules.ts";
import type { Language } from "../../languages.ts";
import { linesOf } from "../../lines.ts";
import type { Context } from "../index.ts";
import type { Card, CardContext, CardItem, CardLine, Left, Summoned } from "./model.ts";
import { namedIn, readCards, readLooseCards } from "./library.ts";
import { readCard } from "./read.ts";
import { splitCards } from "./split.ts";
import { headerOf } from "./timing.ts";
import { writeCarried, writePower, type WrittenLine } from "./write.ts";

export type { Card, CardContext, CardItem, CardLine, Left, Summoned, WrittenLine };
export { namedIn, readCard, readCards, readLooseCards };

/**
 * Reads text that was typed or pasted for one item of a known kind. Its title line may be there or not: `name` is ""
 * without one.
 */
export function readItemText(text: string, kind: Card["kind"], context: Context = {}): CardItem {
  const lines = linesOf(text);
  const [first, ...others] = lines;
  const [card] = first && !headerOf(first.text) ? splitCards(lines).cards : [];
  if (
    !first ||
    !card ||
    card.number !== first.number ||
    (lines.length === 1 && card.lines.length === 0 && !card.timing)
  )
    return {
      ...readCard({ name: context.title ?? "", kind, lines }, { ...context, isLiteral: true }),
      name: "",
    };
  const body = card.lines.filter(({ number }) => number === first.number);
  return readCard({ ...card, kind, lines: [...body, ...others] }, context);
}

/** How an item reads. `system` is complete: a power's, or any other with `rules`. */
export function writeItem(
  { type, system }: { type?: string; system?: object },
  language: Language,
): WrittenLine[] {
  return type === "power"
    ? writePower(system as PowerRules, language)
    : writeCarried((system as { rules?: Rule[] }).rules ?? [], language);
}

/** The same as plain text, which `readItemText` reads back. */
export function writeItemText(item: { type?: string; system?: object }, language: Language): string {
  return writeItem(item, language)
    .map(({ label, text }) => (label ? `${label}: ${text}`.trim() : text))
    .join("\n");
}
