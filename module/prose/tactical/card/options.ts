// One power that is written as several: a numbered list of attacks, or two ranges or rolls with "or" between them.
import { parse } from "../../../rules/kernel/parse.ts";
import { testsSchema } from "../../../rules/tactical/data/facts.ts";
import { actionsSchema, rulesSchema, type PowerRules } from "../../../rules/tactical/data/rules.ts";
import type { Result } from "./model.ts";
import type { Part } from "./parts.ts";
import { readReach } from "./reach.ts";
import { findRoll } from "./roll.ts";
import { alternativesOf, isSame, sentencesOf } from "./text.ts";
import { addLeft, MOST_VARIANTS, variantOf, type Variant } from "./variants.ts";
import { WORD } from "./words.ts";

/** The line as each option has it. With `isRationed`, none is used in two turns running. */
interface Options {
  texts: { label: string; text: string }[];
  isRationed?: boolean;
}

const ENTRY = / \d{1,2}\. (\p{Lu}[\p{L} '’-]{1,30}): /u;

/** "Close blast 5; it chooses one effect. 1. Frost: +8 vs. Will; … 2. Dread: …". */
function numbered(line: string): Options | null {
  const [lead = "", ...entries] = line.split(ENTRY);
  const [first = "", limit, more] = sentencesOf(lead);
  const [range = "", cue = ""] = first.split(/; (.*)/);
  const isChoice = WORD.find(cue, "choosesOne")?.end === cue.length - 1 && readReach(range);
  if (!isChoice || more || (limit && !WORD.whole(limit, "notTwice"))) return null;
  const texts = entries.flatMap((label, index) =>
    index % 2 ? [] : { label, text: `${range}; ${entries[index + 1]}` },
  );
  return { texts, isRationed: !!limit };
}

/** "Close blast 5 or Ranged 10; …". */
function ranges(line: string): Options | null {
  const [head = "", rest = ""] = line.split(/([;,].*)/);
  const labels = alternativesOf(head);
  const isEach = labels.every((label) => /\d/.test(label) && readReach(label)?.rest === "");
  return isEach ? { texts: labels.map((label) => ({ label, text: label + rest })) } : null;
}

/** "Strength vs. AC (two attacks) or Strength + 3 vs. AC (one attack)". */
function rolls(line: string): Options | null {
  const labels = alternativesOf(line);
  const isEach = labels.every(
    (label) => findRoll(label)?.fields && /^\(.*\)$/.test(findRoll(label)?.after ?? ""),
  );
  return isEach ? { texts: labels.map((label) => ({ label, text: label })) } : null;
}

/** A variant only adds rules, so one bonus to the roll is turned into another by their difference. */
function onTopOf(plain: PowerRules, other: PowerRules): PowerRules {
  const [[own, ...ours], [theirs, ...others]] = [plain.rules, other.rules];
  const maxTargets = other.attacks === 1 && plain.attacks !== 1 ? 1 : other.maxTargets;
  if (own?.kind !== "bonus" || theirs?.kind !== "bonus" || isSame(own, theirs))
    return { ...other, maxTargets };
  if (!isSame([own, ours], [{ ...theirs, value: own.value }, others])) return other;
  const difference = parse(rulesSchema, [{ ...own, value: `${theirs.value}-(${own.value})` }]);
  return { ...other, maxTargets, rules: [...plain.rules, ...difference] };
}

/** The first option is the power, and the others are its variants. */
export function withOptions(parts: Part[], read: (parts: Part[]) => Result<PowerRules>): Result<PowerRules> {
  const [found] = parts.flatMap((part) => {
    const isHead = /^(?:text|range|attack)$/.test(part.kind);
    const options = isHead && (numbered(part.text) ?? ranges(part.text) ?? rolls(part.text));
    return options && options.texts.length > 1 && options.texts.length <= MOST_VARIANTS
      ? { part, ...options }
      : [];
  });
  if (!found) return read(parts);
  const readings = found.texts.map(({ label, text }) => {
    const { data, left } = read(parts.map((part) => (part === found.part ? { ...part, text } : part)));
    const used = parse(actionsSchema, [{ kind: "effect", to: "user", until: "sourceTurnEnd", state: label }]);
    return { label, left, data: found.isRationed ? { ...data, before: [...used, ...data.before] } : data };
  });
  const [{ data, left }] = readings as [Result<PowerRules> & { label: string }];
  const variants = readings.map(({ label, data: own }) => {
    const variant = own.variants.length === 0 && own.vs ? variantOf(data, onTopOf(data, own), label) : null;
    const unused = parse(testsSchema, [{ kind: "not", of: [{ kind: "state", who: "user", name: label }] }]);
    return variant && found.isRationed ? { ...variant, when: [...variant.when, ...unused] } : variant;
  });
  if (variants.includes(null)) return read(parts);
  for (const each of readings) addLeft(left, each.left);
  return { data: { ...data, variants: variants as Variant[] }, left };
}
