// One power that is written as several: a numbered list of attacks, or a choice of range, roll, hit or moment.
import { parse } from "../../../rules/kernel/parse.ts";
import { testsSchema } from "../../../rules/tactical/data/facts.ts";
import { actionsSchema, rulesSchema, type PowerRules } from "../../../rules/tactical/data/rules.ts";
import { readHit, type Context } from "../index.ts";
import { lexiconsFor } from "../lexicon.ts";
import type { Result } from "./model.ts";
import { splitInline, type Part } from "./parts.ts";
import { readReach } from "./reach.ts";
import { findRoll } from "./roll.ts";
import { isUser } from "./targets.ts";
import {
  alternativesOf,
  capitalised,
  isSame,
  piecesOf,
  sentencesOf,
  uncapitalised,
  withoutLeadingStops,
} from "./text.ts";
import { addLeft, MOST_VARIANTS, variantOf, type Variant } from "./variants.ts";
import { LABEL, WORD } from "./words.ts";

/** The line as each option has it. With `isRationed`, none is used in two turns running. */
interface Options {
  texts: { label: string; text: string }[];
  isRationed?: boolean;
}

const OR = new RegExp(` (?:${WORD.patterns.or}) `, "g");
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

/** "2d8 damage or 1d8 damage, and the target is grabbed": what follows the second is why one would take it. */
function hits(line: string): Options | null {
  const { after = "" } = findRoll(line) ?? {};
  const labels = piecesOf(withoutLeadingStops(after), OR);
  const [first, second, more] = labels.map((label) => (/^\d+d\d/.test(label) ? readHit(label).data : null));
  if (
    !first?.damage ||
    !second?.damage ||
    more !== undefined ||
    first.actions.length > 0 ||
    second.actions.length === 0
  )
    return null;
  const head = line.slice(0, line.length - after.length);
  return { texts: labels.map((label) => ({ label: label.replace(/\.$/, ""), text: `${head}; ${label}` })) };
}

/** "…1d8 damage. It can choose to push the target 2 squares instead of dealing damage." */
function harmless(line: string, context: Context): Options | null {
  const [attack = "", sentence = "", more] = sentencesOf(line);
  const [can, instead] = [WORD.find(sentence, "canChoose"), WORD.find(sentence, "insteadOfDamage")];
  const after = can && instead?.end === sentence.length - 1 && !more && findRoll(attack)?.after;
  if (!after || !isUser(sentence.slice(0, can.start), context)) return null;
  const [label, deed] = [
    withoutLeadingStops(after),
    capitalised(sentence.slice(can.end, instead.start).trim()),
  ];
  const { data, left } = readHit(label, context);
  if (left.length > 0 || data.actions.some(({ kind }) => kind !== "damage")) return null;
  const text = `${attack.slice(0, attack.length - after.length)}; ${deed}.`;
  return {
    texts: [
      { label: label.replace(/\.$/, ""), text: attack },
      { label: deed, text },
    ],
  };
}

/** "…It can shift 2 squares before or after this attack", hit or miss. */
function timings(line: string): Options | null {
  const sentences = sentencesOf(line);
  const last = sentences.pop() ?? "";
  const when = WORD.find(last, "beforeOrAfter");
  if (when?.end !== last.length - 1 || !findRoll(sentences.join(" "))) return null;
  const [{ language }] = lexiconsFor(last);
  const texts = (["before", "after"] as const).map((id) => {
    const label = WORD.write(id, language);
    const effect = `${LABEL.write("effect", language)}: ${label}, ${uncapitalised(last.slice(0, when.start).trim())}.`;
    return { label, text: `${sentences.join(" ")} ${effect}` };
  });
  return { texts };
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
export function withOptions(
  parts: Part[],
  context: Context,
  read: (parts: Part[]) => Result<PowerRules>,
): Result<PowerRules> {
  const [found] = parts.flatMap((part) => {
    const readers = /^(?:text|range|attack)$/.test(part.kind)
      ? [numbered, ranges, rolls, hits, harmless, timings]
      : [];
    const options = readers
      .map((reader) => reader(part.text, context))
      .find((each) => each && each.texts.length > 1 && each.texts.length <= MOST_VARIANTS);
    return options ? { part, ...options } : [];
  });
  if (!found) return read(parts);
  const readings = found.texts.map(({ label, text }) => {
    const { data, left } = read(
      parts.flatMap((part) => (part === found.part ? splitInline({ ...part, text }) : part)),
    );
    const used = parse(actionsSchema, [{ kind: "effect", to: "user", until: "sourceTurnEnd", state: label }]);
    return { label, left, data: found.isRationed ? { ...data, onUse: [...data.onUse, ...used] } : data };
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
