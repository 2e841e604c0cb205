import type { Amount } from "../../../rules/kernel/schema.ts";
import type { Language } from "../../languages.ts";
import { readAmount, writeAmount } from "../index.ts";
import { COUNT, WORD } from "./words.ts";

/** The text with what is inside brackets blanked out, so that a search passes over it. */
export function outsideBrackets(text: string): string {
  let depth = 0;
  return text.replace(/[()[\]]|[^()[\]]+/g, (piece) => {
    if (piece === "(" || piece === "[") depth++;
    else if (piece === ")" || piece === "]") depth = Math.max(0, depth - 1);
    else if (depth > 0) return "_".repeat(piece.length);
    return piece;
  });
}

/** Splits at a global pattern, outside brackets. */
export function piecesOf(text: string, at: RegExp): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { index, 0: found } of outsideBrackets(text).matchAll(at)) {
    pieces.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter(Boolean);
}

const OR = new RegExp(`,? (?:${WORD.patterns.or}) |, `, "g");

/** "Cold, fire or acid". */
export function alternativesOf(text: string): string[] {
  return piecesOf(text, OR);
}

export function sentencesOf(text: string): string[] {
  return piecesOf(text, /(?<=[.!])(?<!\bvs\.) (?=\p{Lu})/gu);
}

/** What is in the brackets that the text opens with, and what follows them. */
export function openingRemark(text: string): { remark: string; rest: string } {
  const end = text.startsWith("(") ? outsideBrackets(text).search(/\)(?![_)])/) : -1;
  return end < 0
    ? { remark: "", rest: text }
    : { remark: text.slice(1, end), rest: text.slice(end + 1).trim() };
}

export function withoutLeadingStops(text: string): string {
  return text.replace(/^[\s,;:.]+/, "");
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** What stands before a list, and its entries. */
export function bulletsOf(text: string): { lead: string; bullets: string[] } {
  const [lead = "", ...bullets] = text.split(/(?:^| )[●•] /).map((piece) => piece.trim());
  return { lead, bullets };
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "2", "two", or a formula, which is written in square brackets where its end would be unclear. */
export function readCount(text = ""): Amount | null {
  if (/^\d{1,4}$/.test(text)) return Number(text);
  const word = COUNT.whole(text);
  return word ? Number(word.id) : readAmount(text.replace(/^\[(.{2,})\]$/, "$1"));
}

export function writeCount(amount: Amount, language: Language): string {
  return typeof amount === "number" ? String(amount) : `[${writeAmount(amount, language)}]`;
}

/** Every object in some data, however deep. */
export function* nodesOf(data: unknown): Generator<Record<string, unknown>> {
  if (typeof data !== "object" || data === null) return;
  if (!Array.isArray(data)) yield data as Record<string, unknown>;
  for (const child of Object.values(data)) yield* nodesOf(child);
}
