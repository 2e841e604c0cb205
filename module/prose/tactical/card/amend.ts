// A line that restates a part of its card: at a higher level, or in some circumstance.
import { fold } from "../../fold.ts";
import { readAmount } from "../index.ts";
import { changesIn } from "./changes.ts";
import type { Part } from "./parts.ts";
import { readReach } from "./reach.ts";
import { piecesOf, sentencesOf, uncapitalised, withoutLeadingStops } from "./text.ts";
import { WORD } from "./words.ts";

const RESULT = /^(?:hit|damage|effect|text|attack|benefit|property)$/;
const DICE = /\d*d\d+|\d* ?\[[a-z]\]|\d*dw/i;
/** "2d6 damage + Wisdom modifier". */
const LATE_MODIFIER = new RegExp(`^(\\S+)( (?:${WORD.patterns.damage}))( \\+ [^,.;]+)`);
const MOST_WORDS = 12;
const AND = new RegExp(`, (?:${WORD.patterns.and}) `);

export function lastResult(parts: Part[]): number {
  return parts.findLastIndex(({ kind }) => RESULT.test(kind));
}

/** How long the formula is that the text opens with. */
function formulaLength(text: string): number {
  const ends = [...text.matchAll(/[^\s,;.]+/g)]
    .slice(0, MOST_WORDS)
    .map(({ index, 0: word }) => index + word.length);
  return ends.findLast((end) => readAmount(text.slice(0, end).replace(/^\+/, "")) !== null) ?? 0;
}

/** The line with its one formula that the level's line restates replaced. */
function restated(text: string, raised: string): string | null {
  const length = formulaLength(raised);
  const [formula, tail] = [raised.slice(0, length), fold(raised.slice(length)).replace(/\.$/, "").trim()];
  if (!formula) return null;
  const isDamage = WORD.whole(tail, "damage") !== null;
  const places: [number, number][] = [];
  for (const { index } of text.matchAll(/(?<![\w\]+])\+?\d/g)) {
    if (index < (places.at(-1)?.[1] ?? 0)) continue;
    const end = index + formulaLength(text.slice(index));
    if (end > index) places.push([index, end]);
  }
  const [fitting, another] = places.filter(([start, end]) => {
    const [old, after] = [text.slice(start, end), fold(text.slice(end)).trim()];
    const isSigned =
      formula.startsWith("+") === old.startsWith("+") || (!tail && DICE.exec(formula)?.[0] === formula);
    if (DICE.test(formula) !== DICE.test(old) || !isSigned) return false;
    // "2d6 damage" restates "1d6 fire damage" too, and a hit that opens with "1d6" alone.
    return (
      after.startsWith(tail) ||
      (isDamage && new RegExp(`^(?:[a-z]+ ){0,3}${tail}`).test(after)) ||
      (isDamage && start === 0 && DICE.test(old))
    );
  });
  if (!fitting || another) return null;
  const [start, end] = fitting;
  const onlyDice = (!tail || isDamage) && DICE.exec(formula)?.[0] === formula;
  return (
    text.slice(0, start) +
    (onlyDice ? text.slice(start, end).replace(DICE, formula) : formula) +
    text.slice(end)
  );
}

/** The line with the end of a sentence said again, in the same words but for its numbers. */
function withOtherNumbers(text: string, said: string): string | null {
  const words = fold(said)
    .replace(/\.$/, "")
    .replace(/[^a-z\d ]/g, "\\$&")
    .replace(/\d+/g, "\\d+");
  const [found, another] = fold(text).matchAll(new RegExp(`(?<=, )${words}(?=\\.|$)`, "g"));
  if (!found || another) return null;
  return (
    text.slice(0, found.index) +
    uncapitalised(said).replace(/\.$/, "") +
    text.slice(found.index + found[0].length)
  );
}

/** "Shift 2 when you use this power. Also, you gain +4…, instead of the bonuses listed": they last as those did. */
function withOtherBonuses(text: string, said: string): string | null {
  const [instead, lasting] = [WORD.find(said, "insteadOfListed"), WORD.opening(text, "forTheFight")];
  if (!instead || !lasting || sentencesOf(text).length > 1 || said.slice(instead.end).length > 1) return null;
  const sentences = sentencesOf(said.slice(0, instead.start).replace(/,? $/, ""));
  const last = sentences.pop() ?? "";
  const others = sentences.map((each) =>
    each.slice(0, WORD.find(each, "onUse")?.start).replace(/[ .]$/, "."),
  );
  const bonuses = withoutLeadingStops(WORD.opening(last, "also")?.rest ?? last);
  return [...others, `${lasting.said}, ${uncapitalised(bonuses)}.`].join(" ");
}

/** What follows the damage is added if it says "also", and else takes the place of what was there. */
function reworded(text: string, said: string): string {
  const at = fold(said).search(AND);
  const [head, rest] = at < 0 ? [said, ""] : [said.slice(0, at), said.slice(at)];
  const isSame = WORD.whole(rest.slice(2), "sameRest");
  const changed = !rest || isSame || WORD.find(rest, "also") ? restated(text, head) : null;
  if (changed) return isSame || !rest ? changed : changed.replace(/\.$/, "") + rest;
  const replaced = withOtherBonuses(text, said);
  if (replaced) return replaced;
  const renumbered = withOtherNumbers(text, said);
  if (renumbered) return renumbered;
  // The damage keeps its type.
  const [opening = ""] = piecesOf(
    sentencesOf(text)[0] ?? "",
    new RegExp(`,? (?:${WORD.patterns.and}) |[,.]`, "g"),
  );
  const whole = (rest && restated(opening, head)?.concat(rest)) || said;
  // Later sentences stay, unless this one takes in their condition.
  const others = sentencesOf(said).length === 1 && !WORD.find(said, "when") ? sentencesOf(text).slice(1) : [];
  return [others.length > 0 ? whole.replace(/\.?$/, ".") : whole, ...others].join(" ");
}

/** The range line with "burst 5" or a whole new range in it. Null if the words are neither. */
function reaching(text: string, said: string): string | null {
  const n = WORD.whole(said, "resized")?.slots.n;
  const at = n ? fold(text).search(new RegExp(`(?<=\\b${fold(said).split(" ")[0]}(?: [a-z]+)? )\\d`)) : -1;
  if (at >= 0) return text.slice(0, at) + text.slice(at).replace(/^\d+/, n ?? "");
  const reach = readReach(said);
  const kept = /^\.?$/.test(reach?.rest ?? "") ? (readReach(text)?.rest ?? "") : "";
  return reach && `${said.replace(/\.$/, "")} ${kept}`.trim();
}

export function isChange(text: string): boolean {
  return sentencesOf(text).every((sentence) => changesIn(sentence, "special", true));
}

/** The card's lines with a new range, a new result for the line `at`, or both. */
export function amended(parts: Part[], at: number, text: string): Part[] {
  if (isChange(text)) return [...parts, { kind: "special", label: "", text, isAmendment: true }];
  const said = ((WORD.opening(text, "becomes") ?? WORD.opening(text, "increase"))?.rest ?? text).replace(
    LATE_MODIFIER,
    "$1$3$2",
  );
  const place = parts.findIndex((part) => readReach(part.text));
  const [first = "", ...others] = piecesOf(said, /;/g);
  const range = place < 0 ? null : reaching(parts[place]?.text ?? "", first);
  const result = range === null ? said : others.join("; ");
  return parts.map((part, index) => {
    const now = index === place ? (range ?? part.text) : part.text;
    return { ...part, text: index === at && result ? reworded(now, result) : now };
  });
}
