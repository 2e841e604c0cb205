import english from "../../../lang/prose/en.json" with { type: "json" };
import italian from "../../../lang/prose/it.json" with { type: "json" };
import portuguese from "../../../lang/prose/pt-BR.json" with { type: "json" };
import shared from "../../../lang/prose/shared.json" with { type: "json" };
import { fold } from "../fold.ts";
import { Grammar, NAME, NUMBER, QUOTE, type Words } from "../grammar/grammar.ts";
import { LANGUAGES, type Language } from "../languages.ts";

/**
 * What can be told of a clause that wasn't understood, by a regular expression for each:
 * - `qualifies`: it may change what the clause before it does; `damage`: and that may be its damage.
 * - `alters`: it is the rest of the clause before it.
 * - `opens`, `governs`: the sentences after it may depend on it, in any text or in a power's.
 * - `follows`: it depends on the sentence before it.
 * - `joins`: a new clause may start after this.
 */
export type Cue = keyof typeof english.cues;

const FILES: Record<Language, Words & { cues: Record<Cue, string>; states: string[] }> = {
  en: english,
  "pt-BR": portuguese,
  it: italian,
};

const AMOUNT = [NUMBER, "(", "-", "variable", "operator", "numeral"];
/** What the parser's own categories can start with. */
const SCANNED = {
  text: [QUOTE],
  unread: ["¶"],
  digits: [NUMBER],
  metres: [NUMBER],
  roll: [NUMBER],
  plus: ["+"],
  minus: ["-"],
  loss: ["-", NUMBER],
  amount: AMOUNT,
  figure: AMOUNT,
  negated: AMOUNT,
  ownName: [NAME],
  kin: [NAME],
  kinWord: [NAME],
  knownPower: [NAME],
  knownCreature: [NAME],
  knownState: [NAME],
  knownName: [NAME],
  ownTitle: [NAME],
  flavor: [NAME, "type"],
};

/** One language of the rules. */
export class Lexicon extends Grammar {
  readonly language: Language;
  /** The usual names of states, which a test may use without the state being known. */
  readonly states: readonly string[];

  constructor(language: Language) {
    super(FILES[language], shared, SCANNED);
    this.language = language;
    this.states = FILES[language].states;
  }

  cue(name: Cue, flags = ""): RegExp {
    return new RegExp(FILES[this.language].cues[name], flags);
  }

  hasCue(name: Cue, text: string): boolean {
    return this.cue(name).test(fold(text));
  }
}

const compiled: Partial<Record<Language, Lexicon>> = {};

export function lexiconOf(language: Language): Lexicon {
  return (compiled[language] ??= new Lexicon(language));
}

/** The languages that a text may be in, likeliest first. */
export function lexiconsFor(text: string): [Lexicon, ...Lexicon[]] {
  const words = fold(text.replace(/“[^”]*”/g, "")).match(/[a-z]+/g) ?? [];
  const ranked = LANGUAGES.map(lexiconOf)
    .map((lexicon) => ({ lexicon, known: words.filter((word) => lexicon.knows(word)).length }))
    .sort((a, b) => b.known - a.known);
  const most = ranked[0]?.known ?? 0;
  return ranked.filter(({ known }) => known >= most * 0.8).map(({ lexicon }) => lexicon) as [Lexicon];
}
