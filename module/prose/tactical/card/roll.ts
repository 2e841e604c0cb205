import { parse } from "../../../rules/kernel/parse.ts";
import { rulesSchema, type PowerRules } from "../../../rules/tactical/data/rules.ts";
import { fold } from "../../fold.ts";
import { LANGUAGES, type Language } from "../../languages.ts";
import { readAmount, readRules, writeAmount, type Context } from "../index.ts";
import { outsideBrackets, readCount, writeCount } from "./text.ts";
import { ABILITY, DEFENSE, ROLL, WORD } from "./words.ts";

export type Roll = Pick<
  PowerRules,
  "vs" | "ability" | "attackBonus" | "attacks" | "hand" | "critOn" | "rules"
>;

const VERSUS = new RegExp(` ?(?<![a-z])(?:${WORD.patterns.versus}) ?(${DEFENSE.any})(?![a-z])`);
const SIGNED = "[+-] ?\\d{1,3}";
const ROLLED = new RegExp(
  `(?:^|(?<=[;:,.)] ?| ))(?:(?:(?:${WORD.patterns.your}) )?(${ABILITY.any})(?: ?(${SIGNED}))?|(${SIGNED}|^\\d{1,3}))$`,
);

export interface FoundRoll {
  /** Null when what is rolled isn't understood. */
  fields: Partial<Roll> | null;
  before: string;
  after: string;
}

/** Finds the "+8 vs. AC" or "Wisdom + 2 vs. Will" of a line. */
export function findRoll(text: string): FoundRoll | null {
  const folded = fold(text);
  const versus = VERSUS.exec(outsideBrackets(folded));
  if (!versus) return null;
  const vs = DEFENSE.whole(versus[1] ?? "")?.id;
  const after = text.slice(versus.index + versus[0].length).trim();
  const head = text.slice(0, versus.index);
  const number = (signed: string): number => Number(signed.replace(" ", ""));

  const start = outsideBrackets(head).search(/[^;:]*$/);
  const rolled = ROLLED.exec(folded.slice(0, versus.index));
  const before = head.slice(0, rolled?.index).trim();
  // Words that run into the roll may change it, as in "Strength or Dexterity vs. AC".
  if (rolled && /(?:^|[;:,.)]|(?<![+-] ?)\d)$/.test(before)) {
    const [, ability, adjustment, stated] = rolled;
    if (stated) return { fields: { vs, attackBonus: number(stated) }, before, after };
    const rules = adjustment ? parse(rulesSchema, [{ kind: "bonus", value: number(adjustment) }]) : [];
    return { fields: { vs, ability: ABILITY.whole(ability ?? "")?.id, rules }, before, after };
  }
  const attackBonus = readAmount(
    head
      .slice(start)
      .trim()
      .replace(/^\[(.{2,})\]$/, "$1"),
  );
  return { fields: attackBonus === null ? null : { vs, attackBonus }, before: head.slice(0, start), after };
}

/** "two attacks", "off-hand weapon". */
export function readRollRemark(text: string): Partial<Roll> | null {
  const { id, slots } = ROLL.whole(text) ?? {};
  if (id !== "attacks" && id !== "critOn") return id ? { hand: id } : null;
  const count = readCount(slots?.amount);
  return count ? { [id]: count } : null;
}

/** The "+10 while bloodied" beside a stated bonus. */
export function readOtherBonus(text: string, stated: unknown, context: Context): Roll["rules"] | null {
  const [, total, name = ""] = /^\+(\d{1,2}) (.+)$/.exec(text) ?? [];
  const n = typeof stated === "number" ? Number(total) - stated : 0;
  for (const language of n > 0 ? LANGUAGES : []) {
    const { data, left } = readRules(WORD.write("attackBonus", language, { n, name }), context);
    const isOne = data.length === 1 && data[0]?.kind === "bonus" && data[0].when.length > 0;
    if (left.length === 0 && isOne) return data;
  }
  return null;
}

/** Gives back the rules that the line doesn't state. */
export function writeRoll(roll: Roll, language: Language): { text: string; rules: Roll["rules"] } {
  const { vs, ability, attackBonus, attacks, hand, critOn } = roll;
  const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);
  const [first, ...others] = roll.rules;
  const isPlain =
    first?.kind === "bonus" && first.on === "attack" && first.type === "untyped" && first.when.length === 0;
  const adjustment =
    isPlain && attackBonus === null && typeof first.value === "number" ? signed(first.value) : "";
  const rolled =
    attackBonus === null
      ? `${ABILITY.write(ability, language)} ${adjustment}`.trim()
      : typeof attackBonus === "number"
        ? signed(attackBonus)
        : `[${writeAmount(attackBonus, language)}]`;
  const remarks = [
    attacks !== 1 && ROLL.write("attacks", language, { amount: writeCount(attacks, language) }),
    hand !== "any" && ROLL.write(hand, language),
    critOn !== 20 && ROLL.write("critOn", language, { amount: writeCount(critOn, language) }),
  ].filter(Boolean);
  const text = `${rolled} ${WORD.write("versus", language)} ${DEFENSE.write(vs ?? "ac", language)}`;
  return {
    text: remarks.length > 0 ? `${text} (${remarks.join("; ")})` : text,
    rules: adjustment ? others : roll.rules,
  };
}
