import type { Test } from "../../../rules/tactical/data/facts.ts";
import type { PowerRules } from "../../../rules/tactical/data/rules.ts";
import { isArea } from "../../../rules/tactical/data/vocabulary.ts";
import { fold } from "../../fold.ts";
import type { Language } from "../../languages.ts";
import { readTargets, writeTargets, type Context, type Targets } from "../index.ts";
import { isSame, uncapitalised } from "./text.ts";
import { WORD } from "./words.ts";

export type Named = Targets & Partial<Pick<PowerRules, "withUser" | "orUser" | "freeAim" | "range">>;

export const NOT_USER: Test = { kind: "not", of: [{ kind: "is", who: "target", role: "user" }] };

/** What a power's text takes for granted, once these fields are known. */
export function contextFrom(fields: Partial<PowerRules>, hasTargets: boolean): Context {
  const {
    triggeredBy,
    form = null,
    size,
    range,
    affects = "creatures",
    maxTargets = 1,
    picks = 0,
    when,
  } = fields;
  const reach = form === "burst" ? size : form === "melee" ? range || "reach" : form === "ranged" && range;
  const area = isArea({ form });
  return {
    ...(triggeredBy && { trigger: triggeredBy }),
    ...(reach && { reach }),
    ...(area && { area }),
    ...(hasTargets && { aims: { affects, maxTargets: area ? picks : maxTargets, when } }),
  };
}

/** With no range, "the target" of a triggered power is the foe in the event. */
export function foeOf({ triggeredBy }: Partial<PowerRules>): "triggerer" | "other" | null {
  return triggeredBy?.whose === "enemy" ? "triggerer" : triggeredBy?.whose === "me" ? "other" : null;
}

const { you, or, and } = WORD.patterns;
const WITH_YOU = new RegExp(
  `^(?:${you}),? |(?<![a-z])(?:${or}|${and}) (?:${you})(?![a-z])(?! (?!(?:${and}) ))`,
);

/** "You or one ally", or "one ally or yourself"; but not "one ally that you can see". */
function namesUser(text: string): boolean {
  return WITH_YOU.test(fold(text));
}

/** A Target line. "You and two allies" are three, and that they are "in the wall" goes without saying. */
export function targetsIn(given: string, context: Context, form?: string | null): Named | null {
  const { start = 0, end = 0 } = WORD.find(given, "inTheArea") ?? {};
  const text = given.slice(0, start) + given.slice(end).trimStart();
  const beyond = WORD.find(text, "justBeyond");
  const nearer = beyond && context.reach === "reach" && readTargets(text.slice(0, beyond.start), context);
  const tooNear = { kind: "distance", who: "target", of: "user", within: "reach" } as const;
  if (nearer) return { ...nearer, range: "reach+1", when: [...nearer.when, { kind: "not", of: [tooNear] }] };
  const own = WORD.find(text, "yourChoice");
  const picked =
    own &&
    text.slice(own.start - 2, own.start) + text.slice(own.end) === " ()" &&
    targetsIn(text.slice(0, own.start - 2), context, form);
  if (picked) return { ...picked, freeAim: !!context.trigger };
  const orUser = form === "burst" && { orUser: true };
  if (WORD.whole(text, "twoOrYou")) return { affects: "allies", maxTargets: 2, when: [], ...orUser };
  const ally = WORD.opening(text, "youOr")?.rest;
  const either = ally ? readTargets(ally, context) : null;
  if (either?.affects === "allies") return { ...either, ...orUser };
  const allies = WORD.opening(text, "youAnd")?.rest;
  const others = allies ? readTargets(allies, context) : null;
  if (others?.affects === "allies") return { ...others, withUser: true };
  const targets = readTargets(given, context) ?? readTargets(text, context);
  // At range, "two adjacent creatures" may stand next to each other.
  const isUnsure =
    form === "ranged" &&
    targets?.maxTargets !== 1 &&
    targets?.affects !== "allies" &&
    targets?.when.some((test) => test.kind === "distance" && test.within === 1);
  if (isUnsure || !targets) return null;
  return targets.affects === "allies" && !("withUser" in targets) && namesUser(text)
    ? { ...targets, ...orUser }
    : targets;
}

export function writeNamed({ withUser, orUser, freeAim, ...targets }: Named, language: Language): string {
  const text = writeTargets(targets, language) + (freeAim ? ` (${WORD.write("yourChoice", language)})` : "");
  return withUser || orUser
    ? `${WORD.write(withUser ? "youAnd" : "youOr", language)} ${uncapitalised(text)}`
    : text;
}

/** What a Target line takes for granted: nobody is their own ally. */
export function impliedBy(
  text: string,
  { affects, withUser }: Named,
  when: Test[] = [],
): Partial<PowerRules> {
  const isOthers = affects === "allies" && !withUser && !namesUser(text);
  return isOthers && !when.some((test) => isSame(test, NOT_USER)) ? { when: [NOT_USER] } : {};
}

/** "Minimum 3". */
export function readLeastRange(text: string): Pick<PowerRules, "when"> | null {
  const { n, amount } = WORD.whole(text, "nearest")?.slots ?? {};
  const within = n ? Number(n) - 1 : Number(amount);
  return Number.isInteger(within) && within > 0
    ? { when: [{ kind: "not", of: [{ kind: "distance", who: "target", of: "user", within }] }] }
    : null;
}

/** The "one creature" of "one creature that owes you money": whoever picks it judges the rest. */
export function openingTargets(text: string, context: Context): Targets | null {
  const words = text.split(" ").slice(0, 6);
  for (let count = 2; count <= words.length; count++) {
    const isCut = !/^(?:or|ou|o|and|e|to)$/i.test(words[count] ?? "");
    const targets = isCut && readTargets(words.slice(0, count).join(" ").replace(/,$/, ""), context);
    if (targets) return count < words.length ? targets : { ...targets, when: [] };
  }
  return null;
}

/** An attack is made on creatures, whichever the text means. */
export function anyTargets({ vs, form }: Partial<PowerRules>): Targets | null {
  return vs ? { affects: "creatures", maxTargets: isArea({ form: form ?? null }) ? 0 : 1, when: [] } : null;
}

/** Whether the words are a name for the creature whose card it is. */
export function isUser(text: string, { names }: Context): boolean {
  const name = fold(WORD.opening(text, "article")?.rest ?? text).trim();
  return !!name && !!names?.some((each) => fold(each).includes(name));
}

/** A triggered power is aimed at the foe in its event, or at the friend. One fired by hand is aimed by hand. */
export function triggeringOne(text: string, isOutOfTurn: boolean): Targets | null {
  const id =
    isOutOfTurn &&
    (WORD.whole(text, "foe") ?? WORD.whole(text, "sameTarget") ?? WORD.whole(text, "friend"))?.id;
  return id ? { affects: id === "friend" ? "allies" : "creatures", maxTargets: 1, when: [] } : null;
}
