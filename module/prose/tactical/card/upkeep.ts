// A Sustain line that does more than keep one effect going: it repeats the attack, or has limits (T110).
import { parse } from "../../../rules/kernel/parse.ts";
import { actionsSchema, type Action, type PowerRules } from "../../../rules/tactical/data/rules.ts";
import { readActions, readHit, readTests, readTrigger, type Context } from "../index.ts";
import { lexiconsFor } from "../lexicon.ts";
import { detached } from "./attacks.ts";
import type { Part } from "./parts.ts";
import { readTiming } from "./timing.ts";
import { isSame, piecesOf, sentencesOf } from "./text.ts";
import { ACTION, LABEL, UPKEEP, WORD } from "./words.ts";

type Lists = Pick<PowerRules, "onHit" | "onMiss" | "onUse">;

const UNTIL: Partial<Record<string, string>> = {
  minor: "sustainMinor",
  move: "sustainMove",
  standard: "sustainStandard",
};
const OR = new RegExp(`,? (?:${WORD.patterns.or}) (?:(?:${WORD.patterns.until}) )?`, "g");
const LISTS = ["onHit", "onMiss", "onUse"] as const;
const PARTIES = ["target", "other", "triggerer"] as const;
const HELD = { kind: "condition", who: "target", condition: "grabbed", by: "user" };
const STOP = { kind: "end" };

/** What the line has said so far. */
interface Upkeep {
  list: keyof Lists;
  to: (typeof PARTIES)[number] | "user";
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

function isBrief(action: Action): boolean {
  return "until" in action && (action.until === "sourceTurnEnd" || action.until === "sourceTurnStart");
}

/** "The effect persists" gives again what would end by the user's next turn. Null if it can't give all of that. */
function renewal(actions: Action[]): Partial<Upkeep> | null {
  const brief = actions.filter(isBrief);
  const effects = brief.flatMap((action) => (action.kind === "effect" ? action : []));
  const endsOn = effects[0]?.endsOn ?? null;
  const [to = "user", another] = new Set(
    effects.flatMap(({ to: { kind } }) => PARTIES.find((id) => id === kind) ?? []),
  );
  const isPlain = effects.every(
    (effect) =>
      (effect.to.kind === to ||
        effect.to.kind === "user" ||
        (effect.to.kind === "near" && effect.to.count === 0)) &&
      effect.when.length === 0 &&
      !effect.once &&
      isSame(effect.endsOn, endsOn) &&
      effect.aftereffect.length === 0,
  );
  if (!isPlain || another || effects.length < brief.length) return null;
  // Whoever bears the upkeep is its target.
  const does = effects.map((effect) =>
    to !== "user" && effect.to.kind === to ? { ...effect, to: "target" } : effect,
  );
  return { to, does, endsOn };
}

/** One for each list that has something to renew. What the table is reminded of may be a part of that. */
function renewals(lists: Lists): Partial<Upkeep>[] | null {
  const all = LISTS.filter((list) => lists[list].some(isBrief)).map((list) => {
    const renewed = renewal(lists[list]);
    return renewed && { ...renewed, list };
  });
  return all.length === 0 || all.includes(null) || JSON.stringify(lists).includes('"remind"')
    ? null
    : (all as Partial<Upkeep>[]);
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

/** False for a sentence that says nothing of when it can be sustained, or isn't understood. */
function addLimit(upkeep: Upkeep, sentence: string, context: Context): boolean {
  const id = UPKEEP.whole(sentence)?.id;
  const bar =
    UPKEEP.opening(sentence, "unless") ??
    UPKEEP.opening(sentence, "onlyIf") ??
    UPKEEP.opening(sentence, "until");
  if (id === "whileHeld") return upkeep.to === "target" && upkeep.bars.push({ kind: "not", of: [HELD] }) > 0;
  if (id === "once")
    return (upkeep.isLast = upkeep.list === "onUse" || upkeep.does.every((each) => !("what" in each)));
  if (id !== "whileHitting") return !!bar && addBars(upkeep, bar.rest, bar.id === "onlyIf", context);
  // Each hit makes it anew.
  if (!upkeep.does.some((each) => "what" in each)) return false;
  Object.assign(upkeep, { list: "onHit", isLast: true });
  return true;
}

function deedOf(
  sentence: string,
  lists: Lists,
  power: Partial<PowerRules>,
  context: Context,
): Partial<Upkeep> | null {
  const id = UPKEEP.whole(sentence)?.id;
  const to = context.personal ? "user" : "target";
  if (id === "effectAgain")
    return power.vs || lists.onUse.length === 0 ? null : { to, does: [...lists.onUse] };
  if (id === "attackAgain") return power.vs ? { to: "user", does: [{ kind: "grant", what: "again" }] } : null;
  if (id === "thoseHit")
    return power.form === "burst"
      ? { list: "onHit", isLast: true, does: [{ kind: "grant", what: "again", against: "target" }] }
      : null;
  if (id === "sameTarget")
    return power.vs ? { does: [{ kind: "grant", what: "again", against: "target" }] } : null;
  const { data, left } = readActions(sentence, { ...context, trigger: undefined });
  const isAimed = JSON.stringify(data).includes('"target"');
  return left.length > 0
    ? null
    : { list: power.vs && isAimed ? "onHit" : "onUse", to: isAimed ? to : "user", does: data };
}

/** The attack is made again where it was, so a zone keeps that place. Null unless each sentence is about that. */
function barrage(
  sentences: string[],
  lists: Lists,
  power: Partial<PowerRules>,
  context: Context,
): object[] | null {
  const [first = "", ...others] = sentences;
  const found = others.map((sentence) => UPKEEP.whole(sentence) ?? UPKEEP.opening(sentence, "harmless"));
  const [moves, harmless, ends] = (["movesArea", "harmless", "whileAnyHit"] as const).map((id) =>
    found.find((each) => each?.id === id),
  );
  const isPlaced = UPKEEP.whole(first, "sameArea") ?? (moves && UPKEEP.whole(first, "attackAgain"));
  const hit = harmless && readHit(harmless.rest, context);
  const isWhole =
    [moves, harmless, ends].filter(Boolean).length === others.length &&
    !hit?.left.length &&
    !hit?.data.damage;
  if (!isPlaced || !isWhole || power.form !== "area" || !power.vs) return null;
  const to = { kind: "inZone", side: power.affects, when: power.when };
  const milder = hit && {
    damage: "",
    damageTypes: [],
    pickType: false,
    halfOnMiss: false,
    onHit: hit.data.actions,
  };
  return [
    ...(moves ? [{ kind: "moveZone", squares: Number(moves.slots.n) }] : []),
    ...detached({ ...power, ...lists }, to, { form: "area", ...milder })[1],
    ...(ends
      ? [
          {
            kind: "group",
            to: "user",
            if: [{ kind: "compare", value: "hits", is: "atMost", than: 0 }],
            do: [STOP],
          },
        ]
      : []),
  ];
}

/** What would end with its user's next turn goes on while the user saves. The save of its first turn changes nothing. */
function keptBySaves({ onUse }: Lists, { title = "" }: Context, text: string): boolean {
  const [effect, another] = onUse;
  if (another || effect?.kind !== "effect" || effect.to.kind !== "user" || effect.until !== "sourceTurnEnd")
    return false;
  const state = `${title} (${WORD.write("begun", lexiconsFor(text)[0].language)})`;
  const when = [{ kind: "not", of: [{ kind: "state", who: "user", name: state }] }];
  const save = { kind: "trigger", on: "turnEnds", when, do: [{ kind: "check", to: "user", failed: [STOP] }] };
  const kept = { ...effect, until: "encounter", rules: [...effect.rules, save] };
  onUse.splice(
    0,
    1,
    ...parse(actionsSchema, [kept, { kind: "effect", to: "user", until: "thisTurn", state }]),
  );
  return true;
}

function effectOf({ to, bars, rules, endsOn, isLast, ...upkeep }: Upkeep, left: string[]): object {
  const does = [...left.map((text) => ({ kind: "remind", text })), ...(isLast ? [STOP] : []), ...upkeep.does];
  const barred = {
    kind: "group",
    if: bars.length > 1 ? [{ kind: "any", of: bars }] : bars,
    do: [STOP],
    otherwise: does,
  };
  return { kind: "effect", to, rules, endsOn, sustain: bars.length > 0 ? [barred] : does };
}

/**
 * Adds an effect that does what the line says each time that it is sustained. Gives the sentences that are left, or
 * null if what it does isn't understood.
 */
export function addUpkeep(
  { label, text }: Part,
  lists: Lists,
  power: Partial<PowerRules>,
  context: Context,
): string[] | null {
  if (UPKEEP.whole(text, "bySave")) return keptBySaves(lists, context, text) ? [] : null;
  const timing = label.replace(/^\S+ /, "");
  const { action = ACTION.whole(timing)?.id ?? "", cost: upkeepCost } = readTiming(timing).fields;
  const paid = UNTIL[action] && { until: UNTIL[action], ...(upkeepCost && { upkeepCost }) };
  if (!paid) return null;
  const [first = "", ...others] = sentencesOf(text);
  const sustain = barrage([first, ...others], lists, power, context);
  if (sustain) {
    lists.onUse.push(...parse(actionsSchema, [{ kind: "zone", ...paid, sustain }]));
    return [];
  }
  const deed = UPKEEP.whole(first, "persists") ? renewals(lists) : deedOf(first, lists, power, context);
  if (!deed) return null;
  const upkeeps = [deed].flat().map((each): Upkeep => ({
    list: "onUse",
    to: "target",
    does: [],
    bars: [],
    rules: [],
    endsOn: null,
    isLast: false,
    ...each,
  }));
  const left = others.filter((sentence) => !upkeeps.every((upkeep) => addLimit(upkeep, sentence, context)));
  // Whoever sustains it judges any other limit, but nothing else may be unknown.
  if (left.some((sentence) => !UPKEEP.opening(sentence, "other"))) return null;
  for (const upkeep of upkeeps)
    lists[upkeep.list].push(...parse(actionsSchema, [{ ...effectOf(upkeep, left), ...paid }]));
  return left;
}
