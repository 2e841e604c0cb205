// What a Sustain line says of when it can no longer be sustained (T110).
import type { PowerRules } from "../../../rules/tactical/data/rules.ts";
import { readActions, readTargets, readTests, readTrigger, type Context } from "../index.ts";
import { lexiconsFor } from "../lexicon.ts";
import { piecesOf } from "./text.ts";
import { LABEL, UPKEEP, WORD } from "./words.ts";

export const STOP = { kind: "end" };
const OR = new RegExp(`,? (?:${WORD.patterns.or}) (?:(?:${WORD.patterns.until}) )?`, "g");
const AND = new RegExp(`,? (?:${WORD.patterns.and}) `, "g");
/** What must still be so of the target. */
const TIES = {
  whileHeld: { kind: "condition", who: "target", condition: "grabbed", by: "user" },
  whileBeside: { kind: "distance", who: "target", of: "user", within: 1 },
};

/** What the line has said so far. */
export interface Upkeep {
  list: keyof Pick<PowerRules, "onHit" | "onMiss" | "onUse">;
  to: "target" | "other" | "triggerer" | "user";
  /** Only such a target bears it. */
  when?: object[];
  state?: string;
  does: object[];
  /** It is paid for in vain while one of these holds. */
  bars: object[];
  /** These triggers end it. */
  rules: object[];
  endsOn: object | null;
  isLast: boolean;
}

function allOf(tests: object[]): object {
  return (tests.length === 1 && tests[0]) || { kind: "all", of: tests };
}

/** The events after which it can't be sustained, as its bearer hears them. */
function endingsOf(text: string, { to }: Upkeep, context: Context): object[] | null {
  const said = WORD.write(to === "user" ? "userUntil" : "targetUntil", lexiconsFor(text)[0].language, {
    name: text,
  });
  const { data, left } = readActions(said, { ...context, trigger: undefined, personal: to === "user" });
  const [effect, more] = data;
  if (left.length === 0 && !more && effect?.kind === "effect" && effect.endsOn)
    return [{ kind: "trigger", ...effect.endsOn, do: [STOP] }, ...effect.rules];
  // The user's own event, with no word of the target.
  const event = LABEL.find(text, "target") ? null : readTrigger(text, context);
  const when = event?.whose === "me" && [{ kind: "is", who: "triggerer", role: "user" }, ...event.when];
  return when ? [{ kind: "trigger", on: event.on, whose: "anyone", when, do: [STOP] }] : null;
}

/** "You cannot sustain if you are bloodied or an enemy hits you". */
function addBars(upkeep: Upkeep, text: string, isNeeded: boolean, context: Context): boolean {
  const pieces = isNeeded || readTests(text, context) ? [text] : piecesOf(text, OR);
  const bars = pieces.map((piece) => {
    const tests = readTests(piece, context);
    if (tests) return { tests: [isNeeded ? { kind: "not", of: [allOf(tests)] } : allOf(tests)], rules: [] };
    const rules = isNeeded ? null : endingsOf(piece, upkeep, context);
    return rules && { tests: [], rules };
  });
  if (bars.includes(null)) return false;
  upkeep.bars.push(...bars.flatMap((bar) => bar?.tests ?? []));
  upkeep.rules.push(...bars.flatMap((bar) => bar?.rules ?? []));
  return true;
}

/** "You cannot attack prone targets", "you cannot sustain if you have no targets", or both. */
function limitsRepeat(upkeep: Upkeep, sentence: string, context: Context): boolean {
  const again = upkeep.does.find((each) => "what" in each && each.what === "again");
  const found = piecesOf(sentence, AND).map(
    (piece) => UPKEEP.whole(piece, "spares") ?? UPKEEP.whole(piece, "whileTargets"),
  );
  if (!again || found.includes(null)) return false;
  const name = found.find((each) => each?.id === "spares")?.slots.name;
  const spared =
    name && readTargets(WORD.write("oneWho", lexiconsFor(sentence)[0].language, { name }), context)?.when;
  if (name && !spared?.length) return false;
  if (spared) Object.assign(again, { only: [{ kind: "not", of: [allOf(spared)] }] });
  const idle = [{ kind: "compare", value: "attacks", is: "atMost", than: 0 }];
  if (found.some((each) => each?.id === "whileTargets"))
    upkeep.does.push({ kind: "group", to: "user", if: idle, do: [STOP] });
  return true;
}

/** False for a sentence that says nothing of when it can be sustained, or isn't understood. */
export function addLimit(upkeep: Upkeep, sentence: string, context: Context): boolean {
  const id = UPKEEP.whole(sentence)?.id;
  const bar =
    UPKEEP.opening(sentence, "unless") ??
    UPKEEP.opening(sentence, "onlyIf") ??
    UPKEEP.opening(sentence, "until");
  if (id === "whileHeld" || id === "whileBeside") {
    upkeep.bars.push({ kind: "not", of: [TIES[id]] });
    return upkeep.to === "target";
  }
  if (limitsRepeat(upkeep, sentence, context)) return true;
  if (id === "once")
    return (upkeep.isLast = upkeep.list === "onUse" || upkeep.does.every((each) => !("what" in each)));
  if (id !== "whileHitting") return !!bar && addBars(upkeep, bar.rest, bar.id === "onlyIf", context);
  // Each hit makes it anew.
  if (!upkeep.does.some((each) => "what" in each)) return false;
  Object.assign(upkeep, { list: "onHit", isLast: true });
  return true;
}
