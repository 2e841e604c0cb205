import { fold, tidyText } from "../../fold.ts";
import type { Card, CardLine, Left } from "./model.ts";
import { openingRemark, outsideBrackets, sentencesOf, withoutLeadingStops } from "./text.ts";
import { headerOf, type Header } from "./timing.ts";
import { BULLET, LABEL, REACH, WORD, type Label } from "./words.ts";

/** A labelled stretch of a card, such as "Hit: …". `text` is the kind of what has no label. */
export interface Part {
  kind: Label | "text";
  /** As written. */
  label: string;
  text: string;
  /** The "Immediate Reaction" of "Attack (Immediate Reaction):". */
  remark?: string;
  /** The 11 of "Level 11". */
  n?: number;
  line?: number;
  /** It starts in the middle of a line. */
  inline?: boolean;
  /** It was a sentence of another line. */
  isStray?: boolean;
  /** It is a hit that needs no roll. */
  isSure?: boolean;
  /** It restates the card for a level or a variant. */
  isAmendment?: boolean;
}

/** Longer than any rule, and a bound on the work that one can ask for. */
export const LONGEST_PART = 3000;

const INLINE = new RegExp(`(?<= )${LABEL.any} ?(?:\\(_*\\) ?)?:`, "g");
const OPENING_BULLET = new RegExp(`^${BULLET} ?`, "u");
/** A label whose colon was lost, as in "…damage. Effect After the attack…". */
const BARE = new RegExp(`(?<=\\. )(?:${LABEL.patterns.effect}|${LABEL.patterns.miss})(?= )`, "g");
const UNKNOWN_LABEL = /^(\p{Lu}[\p{L}'’-]*(?: [\p{Lu}\d][\p{L}\d'’-]*){0,3}): ?(.*)$/u;
/** These are labels even without a colon, as a page that showed them in bold is pasted. */
const PLAIN = new Set<string>([
  "attack",
  "hit",
  "miss",
  "effect",
  "trigger",
  "special",
  "sustain",
  "requirement",
]);

/** "Lvl 5 +1 1,000 gp". A table has several, side by side. */
export const GRADE = new RegExp(
  `(?:${WORD.patterns.shortLevel}) ?\\d{1,2}\\+?(?::? (?:\\+(\\d)(?!\\d))?)? ?(?:(\\d[\\d.,]{0,12}) ?(?:${WORD.patterns.price})(?![a-z]))?`,
  "g",
);

export function isGradeLine(text: string): boolean {
  const folded = fold(text.slice(0, 400));
  return /\d/.test(folded) && !/[\p{L}\d]/u.test(folded.replace(GRADE, ""));
}

export function leftOf({ label, line }: Pick<Part, "label" | "line">, text: string): Left {
  return { text, label, line };
}

/** With its label, as it is kept when nothing automates it. */
export function asWritten({ label, remark, text }: Part): string {
  return label ? `${label}${remark ? ` (${remark})` : ""}: ${text}`.trim() : text;
}

/** All of a card, a line to a line. */
export function textOf({ title, timing, keywords, lines }: Card): string {
  const written = lines
    .filter(({ text }) => text)
    .map(({ label, text }) => (label ? `${label}: ${text}` : text));
  return [title ?? [timing, keywords].filter(Boolean).join(" • "), ...written].filter(Boolean).join("\n");
}

/** The part that a line opens, if it starts with a label that we know. */
export function labelled({ text, strong, number }: CardLine): Part | null {
  const found = LABEL.opening(text);
  if (!found) return null;
  const before = openingRemark(found.rest);
  const after = openingRemark(before.rest.replace(/^: ?/, ""));
  const hasColon = before.rest.startsWith(":");
  const isStrong = strong !== undefined && found.said.length >= strong.replace(/[:.]$/, "").length;
  const isAlone = !before.rest && (found.id === "augment" || found.id === "property");
  const isPlain = PLAIN.has(found.id) && /^[\p{Lu}\d+].*(?:[.\d)]$| vs\b)/u.test(before.rest);
  const isTimed = found.id === "formAttack" && !!before.remark;
  if (!hasColon && !isStrong && !isAlone && !isPlain && !isTimed) return null;
  const isLate = hasColon && after.remark && after.rest.startsWith(":");
  return {
    kind: found.id,
    label: found.said,
    text: withoutLeadingStops(isLate ? after.rest : before.rest),
    remark: isLate ? after.remark : before.remark,
    n: found.slots.n ? Number(found.slots.n) : undefined,
    line: number,
  };
}

function opened(line: CardLine): Part | null {
  const { label, text, number } = line;
  if (label) {
    const known = labelled({ text: `${label}:`, number });
    return { ...(known ?? { kind: "other", label, line: number }), text };
  }
  if (isGradeLine(text)) return { kind: "other", label: "", text, line: number };
  if (line.italic) return { kind: "flavour", label: "", text, line: number };
  const [, unknown = "", rest = ""] = UNKNOWN_LABEL.exec(text) ?? [];
  const isLabel = unknown && !WORD.opening(unknown, "when") && !REACH.opening(unknown);
  const known = labelled(line);
  if (known?.kind === "formAttack") known.text = known.text.replace(OPENING_BULLET, "");
  return known ?? (isLabel ? { kind: "other", label: unknown, text: rest, line: number } : null);
}

function headerParts({ timing, keywords, rest }: Header, line?: number): Part[] {
  const parts = [["timing", timing] as const, ["keywords", keywords] as const, ["text", rest] as const];
  return parts.flatMap(([kind, text]) => (text ? { kind, label: "", text, line } : []));
}

/** Labels in mid-line, as in "…(save ends). Miss: Half damage." */
export function splitInline(part: Part): Part[] {
  if (part.text.length > LONGEST_PART || part.kind === "other" || part.kind === "flavour") return [part];
  // It is one sentence or more of its own, and has no lines under it.
  if (part.kind === "augment" && part.n === undefined) return [part];
  const { text } = part;
  const inner = part.kind === "special" ? labelled({ text, number: part.line }) : null;
  if (inner?.kind === "level") return splitInline(inner);
  const starts = [...outsideBrackets(fold(text)).matchAll(INLINE)]
    .map(({ index }) => index)
    .filter((index) => {
      const isResult = /^(?:hit|miss)$/.test(LABEL.opening(text.slice(index))?.id ?? "");
      return /[.;,)]/.test(text.charAt(index - 2)) || (isResult && /\p{Lu}/u.test(text.charAt(index)));
    });
  for (const { index, 0: label } of outsideBrackets(fold(text)).matchAll(BARE))
    if (/^\p{Lu}/u.test(text.slice(index + label.length + 1)) && !starts.includes(index)) starts.push(index);
  starts.sort((a, b) => a - b);
  const cut = (from: number, to?: number): string => text.slice(from, to).replace(/[;,]? $/, "");
  const later = starts.map((start, place): Part => {
    const piece = cut(start, starts[place + 1]);
    const next = labelled({ text: piece }) ?? { kind: "other", label: "", text: piece };
    return { ...next, line: part.line, inline: true };
  });
  return [{ ...part, text: cut(0, starts[0]) }, ...later];
}

/** "Increase damage to 2[W] at 21st level" is a level's line by other words. */
function splitIncreases(part: Part): Part[] {
  const levels: Part[] = [];
  const kept = sentencesOf(part.text.slice(0, LONGEST_PART)).filter((sentence) => {
    const from = part.kind === "special" ? WORD.opening(sentence, "fromLevel") : null;
    if (from?.rest.startsWith(",")) {
      const [n, text] = [Number(from.slots.n), withoutLeadingStops(from.rest)];
      levels.push({ kind: "level", label: "", text, n, line: part.line, remark: sentence });
      return false;
    }
    const raised = WORD.whole(WORD.opening(sentence, "increase")?.rest ?? "", "atLevel")?.slots;
    if (!raised) return true;
    const [n, text] = [Number(raised.n), `${raised.amount} ${WORD.write("damage", "en")}`];
    levels.push({ kind: "level", label: "", text, n, line: part.line, remark: sentence });
    return false;
  });
  return levels.length > 0 && (kept.length > 0 || part.kind === "special")
    ? [{ ...part, text: kept.join(" ") }, ...levels]
    : [part];
}

export function partsOf(lines: readonly CardLine[]): Part[] {
  const parts: Part[] = [];
  let isHead = true;
  const single = lines.flatMap((line) =>
    line.text
      .split("\n")
      .map((text, index) => ({ ...line, text: tidyText(text), label: index > 0 ? "" : line.label })),
  );
  for (const [index, line] of single.entries()) {
    const { text, number } = line;
    const previous = single[index - 1]?.number;
    if (!text && !line.label) continue;
    const header: Header | null = isHead && !line.label && !isGradeLine(text) ? headerOf(text) : null;
    const part: Part | null = header ? null : opened(line);
    const last = parts.at(-1);
    if (header) {
      // What stands between a card's name and its usage is there for colour.
      if (header.isUsage && last?.kind === "text" && parts.length === 1) last.kind = "flavour";
      parts.push(...headerParts(header, number));
    } else if (part) parts.push(part);
    else if (!last || /^(?:timing|keywords|flavour|formAttack)$/.test(last.kind))
      parts.push({ kind: "text", label: "", text, line: number });
    else {
      const isReach = last.kind === "text" && last.text.length < 100 && REACH.opening(last.text);
      const isBreak = isReach && !/[;.]|[,+]$/.test(last.text) && /^[\p{Lu}\d+]/u.test(text);
      // A line with no full stop doesn't run into the next paragraph.
      const isApart =
        (number ?? 0) > (previous ?? Infinity) + 1 && /[\p{L}\d]$/u.test(last.text) && /^\p{Lu}/u.test(text);
      last.text += `${isBreak ? "; " : isApart ? ". " : last.text ? " " : ""}${text}`;
    }
    if (part) isHead = part.kind === "power" || (isHead && !/^(?:attack|hit|effect)$/.test(part.kind));
  }
  return parts.flatMap(splitInline).flatMap(splitIncreases);
}
