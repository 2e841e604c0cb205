import { fold } from "../fold.ts";
import { QUOTE } from "../grammar/grammar.ts";
import { Reader, type Match } from "../grammar/reader.ts";
import { negated, readAmount, readOperand, readSigned } from "./amounts.ts";
import type { Context } from "./context.ts";
import type { Lexicon } from "./lexicon.ts";

/** Stands at the end of a text for the rest of its sentence, which wasn't understood. */
const UNREAD = "¶";
const METRES_PER_SQUARE = 1.5;
const MOST_FLAVOR = 3;
const QUOTATIONS = /“((?:[^“”]|“[^“”]*”)*)”|"([^"]*)"/g;

interface Name {
  tokens: string[];
  stems: string[];
  value: string;
}

/** A name may be in the plural. */
function singular(word = ""): string {
  return word.length > 3 ? word.replace(/[aeios]{1,2}$/, "").replace(/[aeio]$/, "") : word;
}

const lists = new WeakMap<readonly string[], Map<Lexicon, Name[]>>();

function namesIn(names: readonly string[] | undefined, lexicon: Lexicon): Name[] {
  if (!names) return [];
  const known = lists.get(names) ?? new Map<Lexicon, Name[]>();
  const list =
    known.get(lexicon) ??
    names.flatMap((value) => {
      const tokens = lexicon.tokenize(value.replace(/ ?\([^()]*\)$/, ""));
      return tokens.length > 0 ? { value, tokens, stems: tokens.map(singular) } : [];
    });
  lists.set(names, known.set(lexicon, list));
  return list;
}

/** Reads one sentence, with the categories that depend on its context or are made of numbers. */
export class Parser extends Reader {
  private readonly lexicon: Lexicon;
  private readonly context: Context;
  private readonly text: string;
  private readonly quotations: string[];
  private readonly unread: string;
  private readonly titles: string[];

  constructor(lexicon: Lexicon, text: string, context: Context, unread = "") {
    const quotations: string[] = [];
    const bare = text
      .replace(/[§¶]/g, "?")
      .replace(
        QUOTATIONS,
        (_, curly?: string, straight?: string) => ` ${QUOTE}${quotations.push(curly ?? straight ?? "") - 1} `,
      );
    super(lexicon, [
      ...lexicon.tokenize(bare.trim().replace(/[.;]$/, (stop) => (unread ? stop : ""))),
      ...(unread ? [UNREAD] : []),
    ]);
    this.lexicon = lexicon;
    this.context = context;
    this.text = text;
    this.quotations = quotations;
    this.unread = unread;
    this.titles = context.title ? [context.title] : [];
  }

  protected override scan(category: string, at: number): Match[] {
    const { context, lexicon } = this;
    const token = this.tokens[at] ?? "";
    const one = (value: unknown): Match[] => (value === undefined ? [] : [{ end: at + 1, value }]);
    const amounts = (test: RegExp): Match[] =>
      this.read("amount", at).filter(({ value }) => test.test(String(value)));
    switch (category) {
      case "text":
        return one(token.startsWith(QUOTE) ? this.quotations[Number(token.slice(1))] : undefined);
      case "unread":
        return one(token === UNREAD ? this.unread : undefined);
      case "digits":
        return one(/^\d+$/.test(token) ? Number(token) : undefined);
      case "metres": {
        const squares = Number(token.replace(",", ".")) / METRES_PER_SQUARE;
        const isMetres = /^m(?:etr[eoi]s?|eters?)?$/.test(this.tokens[at + 1] ?? "");
        return isMetres && Number.isInteger(squares) ? [{ end: at + 2, value: squares }] : [];
      }
      case "operand":
        return readOperand(this, at);
      case "amount":
        return readAmount(this, at);
      case "figure":
        return amounts(/^[^(]/);
      case "roll":
        return amounts(/^\d*(?:d\d|\[W)/);
      case "plus":
      case "minus":
      case "loss":
        return readSigned(this, at, category === "plus" ? "+" : "-", category !== "loss");
      case "negated":
        return this.read("amount", at).flatMap(({ end, value }) => {
          const opposite = String(value).startsWith("-") ? value : negated(String(value));
          return { end, value: opposite ?? `-(${String(value)})` };
        });
      case "knownPower":
        return this.named(namesIn(context.powers, lexicon), at);
      case "knownCreature":
        return this.named(namesIn(Object.keys(context.creatures ?? {}), lexicon), at).map(
          ({ end, value }) => ({
            end,
            value: { name: value, creature: context.creatures?.[String(value)] },
          }),
        );
      case "knownName":
        return this.named(namesIn(Object.keys(context.creatures ?? {}), lexicon), at);
      case "ownTitle":
        return this.named(namesIn(this.titles, lexicon), at);
      case "knownState":
        return this.named([...namesIn(context.states, lexicon), ...namesIn(lexicon.states, lexicon)], at);
      case "ownName":
        return this.ownName(at);
      case "kin":
        return this.named(namesIn(context.names, lexicon), at);
      case "kinWord":
        return this.ownName(at).some(({ end }) => end === at + 1) ? one(token) : [];
      case "manoeuvre": {
        const isWords = !lexicon.knows(token) || /(?:ing|ndo)$/.test(token);
        const rest = this.tokens.slice(at);
        return isWords && rest.every((word) => /^\p{L}+$/u.test(word) && !/^(?:and|or|e|o|ou)$/.test(word))
          ? [{ end: this.tokens.length, value: {} }]
          : [];
      }
      case "remark": {
        const end = this.tokens.indexOf(")", at);
        return end > at ? [{ end, value: {} }] : [];
      }
      case "flavor":
        return this.flavor(at);
      default:
        return super.scan(category, at);
    }
  }

  protected override mayBeName(token: string): boolean {
    const { context, lexicon } = this;
    const stem = singular(token);
    const starts = (names?: readonly string[]): boolean =>
      namesIn(names, lexicon).some(({ stems }) => stems[0] === stem);
    return (
      !lexicon.knows(token) ||
      [
        Object.keys(context.creatures ?? {}),
        context.names,
        this.titles,
        context.powers,
        context.states,
        lexicon.states,
      ].some(starts) ||
      namesIn(context.names, lexicon).some(({ tokens }) => tokens.includes(token))
    );
  }

  private named(names: Name[], at: number): Match[] {
    const first = singular(this.tokens[at]);
    return names
      .filter(({ stems }) =>
        stems.every((stem, index) => stem === (index ? singular(this.tokens[at + index]) : first)),
      )
      .map(({ tokens, value }) => ({ end: at + tokens.length, value }));
  }

  /** Any run of the words of the creature's name. */
  private ownName(at: number): Match[] {
    const isWord = (token = ""): boolean => /^\p{L}{3}/u.test(token) || !this.lexicon.knows(token);
    return namesIn(this.context.names, this.lexicon).flatMap(({ tokens }) =>
      tokens.flatMap((first, start) => {
        const matches: Match[] = [];
        for (let length = 1; isWord(first) && tokens[start + length - 1]; length++) {
          if (tokens[start + length - 1] !== this.tokens[at + length - 1]) break;
          if (isWord(tokens[start + length - 1])) matches.push({ end: at + length, value: {} });
        }
        return matches;
      }),
    );
  }

  /** A few words that mean nothing to the rules, as they were written: "a zone of swirling ash". */
  private flavor(at: number): Match[] {
    const matches: Match[] = [];
    const words: string[] = [];
    const folded = fold(this.text);
    for (let end = at; end < at + MOST_FLAVOR; end++) {
      const token = this.tokens[end] ?? "";
      const isFree = !this.lexicon.knows(token) || this.read("type", end).length > 0;
      if (!/^\p{L}{2,}$/u.test(token) || !isFree) break;
      const start = folded.search(new RegExp(`\\b${token}\\b`));
      words.push(start < 0 ? token : this.text.slice(start, start + token.length));
      matches.push({ end: end + 1, value: words.join(" ") });
    }
    return matches;
  }
}
