import en from "../../../../lang/prose/card.en.json";
import it from "../../../../lang/prose/card.it.json";
import ptBR from "../../../../lang/prose/card.pt-BR.json";
import { fold } from "../../fold.ts";
import { LANGUAGES, type Language } from "../../languages.ts";

const FILES = { en, "pt-BR": ptBR, it };
type Words = typeof ptBR;

export type Slots = Partial<Record<string, string>>;

export interface Found<Id> {
  id: Id;
  /** As written, like `said`. */
  slots: Slots;
  said: string;
  rest: string;
}

const LONGEST = 300;
const SLOT = /\{(\w+)\}/g;

/** Splits at the bars that are outside all brackets. */
function wordingsOf(entry: string): string[] {
  let depth = 0;
  return entry
    .replace(/[()|]/g, (mark) =>
      (depth += Number(mark === "(") - Number(mark === ")")) === 0 && mark === "|" ? "\n" : mark,
    )
    .split("\n");
}

/**
 * A group of `lang/prose/card.*.json`. Each entry has wordings between bars, of which the first is the one to write.
 * The others may use `(a|b)`, `[ab]`, `?` and `\w`. All are read in any case, with or without accents.
 */
export class Phrases<Group extends keyof Words, Id extends string = keyof Words[Group] & string> {
  /** For each id, a pattern for folded text that captures nothing. */
  readonly patterns = {} as Record<Id, string>;
  readonly any: string;
  private readonly group: Group;
  private readonly opens: RegExp;
  private readonly finders: Partial<Record<Id, RegExp>> = {};
  private readonly wordings: { id: Id; pattern: RegExp }[] = [];
  private readonly byId: Partial<Record<Id, typeof this.wordings>> = {};

  constructor(group: Group, slots: Record<string, string> = {}) {
    this.group = group;
    for (const language of LANGUAGES) {
      for (const [id, entry] of Object.entries(FILES[language][group]) as [Id, string][]) {
        for (const wording of wordingsOf(entry)) {
          const source = fold(wording).replaceAll("(", "(?:").replaceAll(".", "\\.");
          const plain = source.replace(SLOT, (_, name: string) => `(?:${slots[name]})`);
          const named = source.replace(SLOT, (_, name: string) => `(?<${name}>${slots[name]})`);
          this.patterns[id] = this.patterns[id] ? `${this.patterns[id]}|${plain}` : plain;
          const each = { id, pattern: new RegExp(`^${named}(?:(?<=[.'])|(?![a-z\\d]))`, "d") };
          this.wordings.push(each);
          (this.byId[id] ??= []).push(each);
        }
      }
    }
    this.any = `(?:${Object.values(this.patterns).join("|")})`;
    this.opens = new RegExp(`^${this.any}`);
  }

  /** The longest wording that the text opens with. */
  opening(text: string, only?: Id): Found<Id> | null {
    const folded = fold(text.slice(0, LONGEST));
    if (!only && !this.opens.test(folded)) return null;
    let best: { id: Id; match: RegExpExecArray } | undefined;
    for (const { id, pattern } of only ? (this.byId[only] ?? []) : this.wordings) {
      const match = pattern.exec(folded);
      if (match && match[0].length > (best?.match[0].length ?? 0)) best = { id, match };
    }
    if (!best) return null;
    const { length } = best.match[0];
    const spans = Object.entries(best.match.indices?.groups ?? {});
    const slots = Object.fromEntries(spans.map(([name, span]) => [name, span && text.slice(...span)]));
    return { id: best.id, slots, said: text.slice(0, length), rest: text.slice(length).trim() };
  }

  /** Where a wording first stands in the text, as whole words. */
  find(text: string, id: Id): { start: number; end: number } | null {
    const found = (this.finders[id] ??= new RegExp(`(?<![a-z])(?:${this.patterns[id]})(?![a-z])`)).exec(
      fold(text),
    );
    return found && { start: found.index, end: found.index + found[0].length };
  }

  /** The wording that is all of the text, but for a closing stop. */
  whole(text: string, only?: Id): Found<Id> | null {
    const found = this.opening(text.trim(), only);
    return found && /^[.:]?$/.test(found.rest) ? found : null;
  }

  /** Where a wording counts things, its singular comes second. */
  write(id: Id, language: Language, slots: Record<string, string | number> = {}, isOne = false): string {
    const [wording = "", singular = wording] = ((FILES[language][this.group] as Slots)[id] ?? "").split("|");
    return (isOne ? singular : wording).replace(SLOT, (_, name: string) => String(slots[name]));
  }
}

const n = "\\d{1,2}";
const amount = "[^;]{1,120}?";
const name = "[^;]{1,80}";

export const UNIT = new Phrases("unit");
export const PERIOD = new Phrases("period");
/** Squares, metres, or a formula in brackets. */
const distance = `\\d{1,3}(?:[.,]5)?(?: ?${UNIT.any}(?![a-z]))?|\\[[^\\]]{1,120}\\]`;

export const LABEL = new Phrases("label", { n });
export const GROUP = new Phrases("group");
export const ACTION = new Phrases("action");
export const USAGE = new Phrases("usage");
export const TIMING = new Phrases("timing", { n, amount, name, period: PERIOD.any });
export const REACH = new Phrases("reach", {
  size: distance,
  range: distance,
  long: distance,
  least: distance,
});
export const ROLL = new Phrases("roll", { amount: "\\w{1,8}|\\[[^\\]]{1,120}\\]" });
export const COUNT = new Phrases("count");
export const COST = new Phrases("cost", { amount, name });
export const WORD = new Phrases("word", { n, amount, name });
export const UPKEEP = new Phrases("upkeep", { n, name: "[a-z]{3,20}" });
export const ORDINAL = new Phrases("ordinal");
export const CHANGE = new Phrases("change", {
  n,
  m: n,
  name,
  action: ACTION.any,
  count: `${COUNT.any}|\\d`,
  ordinal: ORDINAL.any,
  type: `(?: ?(?:${WORD.patterns.powerBonus}) ?)?`,
});
export const ABILITY = new Phrases("ability");
export const DEFENSE = new Phrases("defense");
export const KEYWORD = new Phrases("keyword");

export type Label = keyof Words["label"];

/** What sets a title apart from its keywords. The private-use ones are the books' fonts. */
export const BULLET = "[✦◆♦❖•●·*✧⬥◊|\\uf000-\\uf0ff]";
