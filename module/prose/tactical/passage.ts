// Reads a text sentence by sentence, and decides what is left to the table.
import { Refusal } from "../../rules/kernel/text.ts";
import { fold } from "../fold.ts";
import type { Context } from "./context.ts";
import { lexiconsFor, type Lexicon } from "./lexicon.ts";
import { isLasting } from "./meaning/clauses.ts";
import { Parser } from "./parser.ts";
import { Unclear, type Part, type Sentence } from "./syntax.ts";

/** A text with more letters or sentences than these is left whole, without being read. */
export const MOST_LETTERS = 20_000;
export const MOST_SENTENCES = 80;
/** How many places in a sentence are tried as the end of what can be understood. */
const MOST_CUTS = 8;

/** Gives the data of some sentences, or throws if they are unclear or break a limit of the rules. */
export type Meaning<T> = (sentences: Sentence[], lexicon: Lexicon) => T;

export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unclear || error instanceof Refusal) return undefined;
    throw error;
  }
}

export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  let [start, depth, quoted] = [0, 0, 0];
  for (const { 0: mark, index } of text.matchAll(/[()“”]|(?<!\b(?:vs|mod))[.!](?=\s|$)|\n/gi)) {
    if ("“”".includes(mark)) quoted = Math.max(0, quoted + (mark === "“" ? 1 : -1));
    else if (quoted > 0) continue;
    else if ("()".includes(mark)) depth = Math.max(0, depth + (mark === "(" ? 1 : -1));
    else if (depth === 0) sentences.push(text.slice(start, (start = index + 1)));
  }
  return [...sentences, text.slice(start)]
    .map((sentence) => sentence.trim())
    .filter((sentence) => /[^.\s]/.test(sentence));
}

function unread(text: string): Sentence {
  return { parts: [{ kind: "unread", bare: true, text }] };
}

function clausesIn(parts: Part[]): Part[] {
  return parts.flatMap((part) => (part.kind === "scope" ? clausesIn(part.parts ?? []) : part));
}

export function readPassage<T>(text: string, context: Context, isTrait: boolean, meaning: Meaning<T>): T {
  const texts = text.length > MOST_LETTERS ? [] : sentencesOf(text);
  const lexicons = lexiconsFor(text.slice(0, MOST_LETTERS));
  const isReadable = text.length <= MOST_LETTERS && texts.length <= MOST_SENTENCES;
  const read = isReadable ? new Passage(lexicons, context, isTrait, meaning).read(texts) : undefined;
  return read ?? meaning([unread(text)], lexicons[0]);
}

class Passage<T> {
  private readonly lexicons: [Lexicon, ...Lexicon[]];
  private readonly context: Context;
  private readonly isTrait: boolean;
  private readonly meaning: Meaning<T>;
  private readonly taken: Sentence[] = [];

  constructor(lexicons: [Lexicon, ...Lexicon[]], context: Context, isTrait: boolean, meaning: Meaning<T>) {
    this.lexicons = lexicons;
    this.context = context;
    this.isTrait = isTrait;
    this.meaning = meaning;
  }

  read(texts: string[]): T | undefined {
    const { taken } = this;
    const [lexicon] = this.lexicons;
    const meanings = texts.map((text) => this.parse(text));
    const likeliest = meanings.flatMap((all) => all.slice(0, 1));
    const whole = likeliest.length === texts.length ? this.dataOf(likeliest) : undefined;
    if (whole) return whole;

    // A surge may be the price of something worth as much, and not healing.
    const priced = texts.findLastIndex(
      (text, at) => lexicon.hasCue("surgeValue", text) && !meanings[at]?.length,
    );
    const isPrice = (at: number): boolean =>
      at < priced &&
      !lexicon.hasCue("surgeValue", texts[at] ?? "") &&
      meanings[at]?.[0]?.parts.every(({ kind }) => kind === "surge") === true;

    /** What was left of the sentence before. */
    let left = "";
    let isGoverned = false;
    for (let index = 0; index < texts.length; index++) {
      const [text = "", own = []] = [texts[index], meanings[index]];
      isGoverned ||= lexicon.hasCue("opens", left) || (!this.isTrait && lexicon.hasCue("governs", left));
      const isDependent = isGoverned || isPrice(index) || (!!left && lexicon.hasCue("follows", text));
      left = "";
      if (!isDependent && own.some((sentence) => this.take(sentence))) continue;
      // "You create a zone" is clear only with the sentence that says for how long.
      if (
        !isDependent &&
        own.some((sentence) => meanings[index + 1]?.some((next) => this.take(sentence, next)))
      ) {
        index++;
        continue;
      }
      const isLabelled = /^[^.,;]{1,40}:/.test(text);
      if (!isLabelled && lexicon.hasCue("qualifies", text))
        this.retract(texts[index - 1], lexicon.hasCue("damage", text));
      left = isDependent ? this.leave(text) : this.takeStart(text);
    }
    return this.dataOf(taken);
  }

  private parse(text: string, rest = ""): Sentence[] {
    for (const lexicon of this.lexicons) {
      const meanings = new Parser(lexicon, text, this.context, rest).meanings("sentence");
      if (meanings.length > 0) return meanings as Sentence[];
    }
    return [];
  }

  private dataOf(sentences: Sentence[]): T | undefined {
    return attempt(() => this.meaning(sentences, this.lexicons[0]));
  }

  private take(...sentences: Sentence[]): boolean {
    const isClear = this.dataOf([...this.taken, ...sentences]) !== undefined;
    if (isClear) this.taken.push(...sentences);
    return isClear;
  }

  private leave(text: string): string {
    this.taken.push(unread(text));
    return text;
  }

  /** The sentence before is left too, but for damage that it starts with. */
  private retract(text: string | undefined, withDamage: boolean): void {
    const [first, ...others] = this.taken.at(-1)?.parts ?? [];
    const isDamage = first?.kind === "damage" && !!first.bare && !withDamage;
    if (!text || (isDamage && others.length === 0)) return;
    this.taken.pop();
    if (isDamage) this.takeStart(text, true);
    else this.leave(text);
    // It may have been clear only together with the one before it.
    if (this.dataOf(this.taken) === undefined) this.taken.splice(-2, 1);
  }

  /** Takes as much of the start of a sentence as is right whatever the rest says, and gives the rest. */
  private takeStart(text: string, isDamageOnly = false): string {
    const [lexicon] = this.lexicons;
    const cuts = [...fold(text).matchAll(lexicon.cue("joins", "g"))].slice(0, MOST_CUTS).toReversed();
    for (const { 0: joint, index } of cuts) {
      const rest = text.slice(index + joint.length);
      const [isRest, qualifies] = [lexicon.hasCue("alters", rest), lexicon.hasCue("qualifies", rest)];
      const isSafe = ({ parts }: Sentence): boolean => {
        const clauses = clausesIn(parts).slice(0, -1);
        const last = clauses.at(-1);
        if (!last) return !isDamageOnly && (joint.includes(",") || joint.includes(":"));
        const isDamage = clauses.length === 1 && last.kind === "damage" && !last.extra;
        const isAnother = /[a-z]/.test(joint) && joint.includes(",");
        if ((isRest && !isAnother) || (isDamageOnly && !isDamage)) return false;
        if (qualifies && (!isDamage || lexicon.hasCue("damage", rest))) return false;
        return (
          joint.includes(";") ||
          !!last.duration ||
          !(isLasting(last) || last.kind === "gained") ||
          last.conditions?.join() === "prone"
        );
      };
      const start = text.slice(0, index + joint.length);
      if (rest && this.parse(start, rest).some((sentence) => isSafe(sentence) && this.take(sentence)))
        return rest;
    }
    return this.leave(text);
  }
}
