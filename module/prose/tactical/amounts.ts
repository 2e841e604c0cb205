// Formulas in words: "1[W] + half your Strength modifier". A formula keeps its own order, word for word.
import type { Match, Reader } from "../grammar/reader.ts";
import type { Piece, Writer } from "../grammar/writer.ts";

/** "Its speed", and "seu deslocamento", are the subject's. */
export const SUBJECTS_FIGURES = ["speed", "surgeValue"];
const UNOWNED = [
  "enhancement",
  "amount",
  "hits",
  "round",
  "dealt",
  "attacks",
  "inflicted",
  "travelled",
  "notice",
  "targets",
  "natural",
];
const OPERATORS: Record<string, string> = { "+": "+", "-": "-", "*": "*", "×": "*", x: "*", "/": "/" };
const MOST_OPERANDS = 40;

interface Formula {
  end: number;
  value: string;
}

function variableOf({ of, name, or }: { of?: string; name: string; or?: string }): string {
  if (or) return `max(${name},${or})`;
  const isSubjects = of === "its" || (of === "own" && SUBJECTS_FIGURES.includes(name));
  return of === "target" || isSubjects ? `${of}.${name}` : name;
}

function after(reader: Reader, word: string, at: number): number | undefined {
  return reader.read("operator", at).find(({ value }) => value === word)?.end;
}

/** One term: a number, dice, a name, or brackets. */
export function readOperand(reader: Reader, at: number): Formula[] {
  const token = reader.tokens[at] ?? "";
  if (/^\d*d\d+$|^\d+$/.test(token)) return [{ end: at + 1, value: token }];
  if (/^\d*(?:dw|\[[wa]\])$/.test(token)) return [{ end: at + 1, value: `${parseInt(token) || 1}[W]` }];
  if (token === "(") return readBrackets(reader, at, "");
  const names = reader
    .read("variable", at)
    .map(({ end, value }) => ({ end, value: variableOf(value as never) }));
  const others = reader.read("operator", at).flatMap(({ end, value: word }): Formula[] => {
    if (word === "max" || word === "min") return readBrackets(reader, end, word);
    if (word !== "half" && word !== "twice") return [];
    const operands = reader.read("operand", end) as Formula[];
    return operands.map(({ end, value }) => ({ end, value: word === "half" ? `${value}/2` : `2*${value}` }));
  });
  const numerals = reader.read("numeral", at).map(({ end, value }) => ({ end, value: String(value) }));
  return [...names, ...others, ...numerals];
}

function readBrackets(reader: Reader, open: number, name: string): Formula[] {
  const { tokens } = reader;
  const operands: string[] = [];
  for (let at = open; tokens[at] === (at === open ? "(" : ",");) {
    const from = after(reader, "from", at + 1);
    const level = from === undefined ? "" : `${tokens[from]}:`;
    const operand = (reader.read("amount", from === undefined ? at + 1 : from + 2) as Formula[]).find(
      ({ end }) => tokens[end] === "," || tokens[end] === ")",
    );
    if (!operand) break;
    operands.push(level + operand.value);
    at = operand.end;
    const kind = name || (operands.length > 1 ? "steps" : "");
    if (tokens[at] === ")") return [{ end: at + 1, value: `${kind}(${operands.join(",")})` }];
  }
  return [];
}

export function readAmount(reader: Reader, at: number): Formula[] {
  const { tokens } = reader;
  const all: Formula[] = [];
  let open: Formula[] = [tokens[at] === "-" ? { end: at + 1, value: "-" } : { end: at, value: "" }];
  for (let count = 0; count < MOST_OPERANDS && open.length > 0; count++) {
    const read = open.flatMap((start) =>
      (reader.read("operand", start.end) as Formula[]).map(({ end, value }) => ({
        end,
        value: start.value + value,
      })),
    );
    all.push(...read);
    open = read.slice(0, 4).flatMap(({ end, value }) => {
      const sign = OPERATORS[tokens[end] ?? ""];
      if (sign) return { end: end + 1, value: value + sign };
      const plus = after(reader, "plus", end);
      return plus ? { end: plus, value: `${value}+` } : [];
    });
  }
  const bounded = all.flatMap(({ end, value }) =>
    reader
      .read("proviso", end)
      .map((proviso) => ({ end: proviso.end, value: provided(value, proviso.value as Proviso) })),
  );
  return [...bounded, ...all];
}

/** What may follow an amount: "(minimum 1)", "(10 at level 11)", "or 5, whichever is less". */
interface Proviso {
  max?: string;
  min?: string;
  steps?: { level: number; amount: string }[];
}

function provided(amount: string, { max, min, steps = [] }: Proviso): string {
  if (max ?? min) return `${max ? "max" : "min"}(${max ?? min},${amount})`;
  return stepped(amount, steps);
}

export function stepped(amount: string, steps: NonNullable<Proviso["steps"]>): string {
  return `steps(${amount},${steps.map((step) => `${step.level}:${step.amount}`).join(",")})`;
}

/** The same amount with the opposite sign, if all its terms have one sign. */
export function negated(amount: string): string | undefined {
  let depth = 0;
  const signs = new Set([amount.startsWith("-") ? "-" : "+"]);
  const turned = amount.replace(/[()+-]/g, (mark) => {
    depth += Number(mark === "(") - Number(mark === ")");
    if (depth > 0 || mark === ")") return mark;
    signs.add(mark);
    return mark === "+" ? "-" : "+";
  });
  if (signs.size > 1) return undefined;
  return signs.has("-") ? turned.slice(1) : `-${turned}`;
}

export function readSigned(reader: Reader, at: number, sign: "+" | "-", needsSign = true): Match[] {
  const start = at + Number(reader.tokens[at] === sign);
  const token = reader.tokens[start] ?? "";
  if (!/^\d+$|^\d*d\d+$/.test(token) || (start === at && needsSign)) return [];
  return [{ end: start + 1, value: sign === "-" ? `-${token}` : token }];
}

export function writeAmount(writer: Writer, amount: string): Piece[] {
  const word = (id: string, category = "operator"): Piece[] => writer.write(category, id) ?? [];
  const variable = (written: string): Piece[] => {
    const [name = "", whose] = written.split(".").toReversed();
    const of = whose ?? (SUBJECTS_FIGURES.includes(name) ? "user" : "own");
    return writer.write("variable", UNOWNED.includes(name) ? { name } : { of, name }) ?? [written];
  };
  const PIECES = /(?<![*/])(?!level\b)[a-z][\w.]*\/2(?![\d*/])|\d+:|\d+(?:d\d+|\[W\])?|[a-z][\w.]*|./gi;
  const pieces = amount.match(PIECES) ?? [];
  return pieces.flatMap((piece): Piece | Piece[] => {
    if (piece === "-") return "−";
    if (piece === "*") return "×";
    if (piece === "steps") return [];
    if (piece === "max" || piece === "min") return word(piece);
    if (piece.endsWith(":")) return [...word("from"), piece];
    if (piece.endsWith("[W]"))
      return piece.replace(
        "W",
        word("W", "weaponDie")
          .filter((each) => typeof each === "string")
          .join(""),
      );
    if (!/^[a-z]/i.test(piece)) return piece;
    if (!piece.endsWith("/2")) return variable(piece);
    const halved = piece.slice(0, -2);
    return halved.endsWith("level")
      ? [...variable(halved), "/", "2"]
      : [...word("half"), ...variable(halved)];
  });
}
