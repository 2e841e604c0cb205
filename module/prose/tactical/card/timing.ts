import type { Period } from "../../../rules/language/limits.ts";
import type { PowerRules } from "../../../rules/tactical/data/rules.ts";
import { TURN_ACTIONS } from "../../../rules/tactical/data/vocabulary.ts";
import type { Language } from "../../languages.ts";
import {
  openingRemark,
  outsideBrackets,
  piecesOf,
  readCount,
  sentencesOf,
  withoutLeadingStops,
  writeCount,
} from "./text.ts";
import { ACTION, BULLET, COST, KEYWORD, PERIOD, REACH, TIMING, USAGE, WORD } from "./words.ts";

type Fields = Partial<PowerRules>;

export interface Timing {
  fields: Fields;
  /** What is left, such as a trigger or "recharges when first bloodied". */
  rest: string[];
}

const DIE_FACES = "⚀⚁⚂⚃⚄⚅";
const FACES = /^(?:[:\s,+/–-]*[1-6⚀-⚅](?!\d))+[:+]?/;
const TIMES = /^(\d|\[[^\]]{1,120}\]) ?(?:\/|x ?\/?) ?/;
const AT_BULLET = new RegExp(`${BULLET}| [+–—-] (?=\\p{Lu})`, "gu");

/** Takes the action, usage or level that the text opens with. */
function takeTiming(text: string): { fields: Fields; rest: string } | null {
  const action = ACTION.opening(text);
  if (action) {
    // Of "move and standard", the dearer is its action and the other a cost.
    const second = ACTION.opening(WORD.opening(action.rest, "and")?.rest ?? "");
    const [dearer, of] = TURN_ACTIONS.filter((id) => id === action.id || id === second?.id);
    if (second && of)
      return { fields: { action: dearer, cost: [{ of, amount: 1, pool: "" }] }, rest: second.rest };
    return { fields: { action: action.id }, rest: action.rest };
  }
  const [counted = "", times] = TIMES.exec(text) ?? [];
  const usage = USAGE.opening(text.slice(counted.length));
  if (usage) {
    const uses = times ? { uses: readCount(times) ?? 1 } : {};
    if (usage.id === "consumable")
      return { fields: { usage: "atWill", cost: [{ of: "dose", amount: 1, pool: "" }] }, rest: usage.rest };
    if (usage.id !== "recharge") return { fields: { usage: usage.id, ...uses }, rest: usage.rest };
    const [faces] = FACES.exec(usage.rest) ?? [];
    // One that no die brings back waits for another power to.
    const special = WORD.opening(usage.rest, "noRoll");
    if (!faces) return special && { fields: { usage: "encounter" }, rest: special.rest };
    const numbers = (faces.match(/[1-6⚀-⚅]/g) ?? []).map((face) => +face || DIE_FACES.indexOf(face) + 1);
    const fields = { usage: usage.id, recharge: Math.min(...numbers), ...uses };
    return { fields, rest: usage.rest.slice(faces.length) };
  }
  const { id, slots = {}, rest = "" } = TIMING.opening(text) ?? {};
  if (!id) return null;
  if (id === "optional") return { fields: { can: true }, rest };
  if (id === "charge" || id === "provokes") return { fields: { [id]: true }, rest };
  if (id === "special" || id === "level") return { fields: slots.n ? { level: Number(slots.n) } : {}, rest };
  const count = id === "once" ? 1 : readCount(slots.amount);
  const per = PERIOD.whole(slots.period ?? "")?.id as Period;
  return count ? { fields: { limit: { times: count, per, shared: slots.name ?? "" } }, rest } : null;
}

/** Reads "standard; recharge 5 6", "Immediate Reaction" or "2/Encounter (Minor Action)". */
export function readTiming(text: string): Timing {
  const timing: Timing = { fields: {}, rest: [] };
  for (const piece of piecesOf(text.slice(0, 600), /;/g)) {
    let rest = piece;
    while ((rest = withoutLeadingStops(rest))) {
      const { remark, rest: after } = openingRemark(rest);
      const inner = remark ? readTiming(remark) : null;
      const taken = inner ? { fields: inner.fields, rest: after } : takeTiming(rest);
      if (taken) {
        timing.fields = { ...taken.fields, ...timing.fields };
        timing.rest.push(...(inner?.rest ?? []));
        rest = taken.rest;
        continue;
      }
      // A trigger may hold any word, so only what closes the piece is looked for in it.
      const text = rest;
      const end = [...text.matchAll(/, /g)].find(
        ({ index }) => takeTiming(text.slice(index + 2))?.rest === "",
      )?.index;
      const clause = text.slice(0, end);
      timing.rest.push(clause);
      rest = text.slice(clause.length);
    }
  }
  return timing;
}

/** A line near a card's top: "Encounter • Fire", or "Standard Action Ranged 10". */
export interface Header {
  timing: string;
  keywords: string;
  /** The range, or whatever else follows the action. */
  rest: string;
  isUsage: boolean;
}

export function headerOf(text: string): Header | null {
  const action = ACTION.opening(text);
  if (action) {
    const { remark, rest: after } = openingRemark(action.rest);
    const rest = withoutLeadingStops(after.replace(new RegExp(`^(?:${BULLET}|[–—-] )`), ""));
    const isSetApart = REACH.opening(rest) || (action.said.includes(" ") && !/^\p{L}/u.test(after));
    const timing = remark ? `${action.said} (${remark})` : action.said;
    return isSetApart ? { timing, keywords: "", rest, isUsage: false } : null;
  }
  if (text.length > 300 || !takeTiming(text)) return null;
  const [timing = "", ...others] = piecesOf(text, AT_BULLET);
  const { fields, rest } = readTiming(timing);
  // What follows the usage in brackets may be anything.
  if (rest.some((clause) => !timing.includes("(") || timing.indexOf(clause) < timing.indexOf("(")))
    return null;
  if (!fields.usage)
    return timing.endsWith(".") || !fields.level ? null : { timing, keywords: "", rest: "", isUsage: false };
  const acts = others.filter((piece) => ACTION.whole(piece));
  const reaches = others.filter((piece) => REACH.opening(piece));
  const keywords = others.filter((piece) => !acts.includes(piece) && !reaches.includes(piece));
  return {
    timing: [timing, ...acts].join("; "),
    keywords: keywords.join(", "),
    rest: reaches.join("; "),
    isUsage: true,
  };
}

export function writeUsage(power: PowerRules, language: Language): string {
  const { usage, recharge, uses, limit, level, charge, provokes } = power;
  const times = usage !== "atWill" && uses !== 1 ? `${writeCount(uses, language)} x ` : "";
  const faces = usage === "recharge" ? ` ${recharge < 6 ? `${recharge}–6` : 6}` : "";
  const period = limit && PERIOD.write(limit.per, language);
  const remarks = [
    limit &&
      TIMING.write(limit.shared ? "shared" : limit.times === 1 ? "once" : "limit", language, {
        amount: writeCount(limit.times, language),
        period: period ?? "",
        name: limit.shared,
      }),
    level > 0 && TIMING.write("level", language, { n: level }),
    charge && TIMING.write("charge", language),
    provokes && TIMING.write("provokes", language),
  ].filter(Boolean);
  return `${times}${USAGE.write(usage, language)}${faces}${remarks.length > 0 ? ` (${remarks.join("; ")})` : ""}`;
}

export function readCosts(text: string): PowerRules["cost"] | null {
  const costs = piecesOf(text.replace(/\.$/, ""), /;/g).map((piece) => {
    const { id, slots } = COST.whole(piece) ?? {};
    const amount = id ? readCount(slots?.amount) : null;
    return id && amount !== null && { of: id === "points" ? "pool" : id, amount, pool: slots?.name ?? "" };
  });
  return costs.every(Boolean) ? (costs as PowerRules["cost"]) : null;
}

export function writeCosts(costs: PowerRules["cost"], language: Language): string {
  const pieces = costs.map(({ of, amount, pool }) =>
    COST.write(
      of === "pool" && !pool ? "points" : of,
      language,
      { amount: writeCount(amount, language), name: pool },
      amount === 1,
    ),
  );
  return pieces.join("; ");
}

/** The well-known ones by their English names, so that "Medo" meets "fear". */
export function readKeywords(text: string): string[] {
  const words = piecesOf(text.slice(0, 600), /[,;]/g).map((word) => {
    const known = KEYWORD.whole(word);
    return known ? KEYWORD.write(known.id, "en") : word;
  });
  return [...new Set(words)];
}

export function writeKeywords(keywords: readonly string[], language: Language): string {
  return keywords
    .map((word) => {
      const known = KEYWORD.whole(word);
      return known ? KEYWORD.write(known.id, language) : word;
    })
    .join(", ");
}

/** The two halves of a single sentence that opens with "If …,". */
export function conditional(text: string): { condition: string; rest: string } | null {
  const at = outsideBrackets(text).indexOf(", ");
  const isOne = at > 0 && opensWithWhen(text) && sentencesOf(text).length === 1;
  return isOne ? { condition: text.slice(0, at), rest: text.slice(at + 2) } : null;
}

export function opensWithWhen(text: string): boolean {
  return WORD.opening(text, "when") !== null;
}
