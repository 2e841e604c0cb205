// A Sustain line that does more than keep one effect going: it repeats the attack, or has limits (T110).
import { parse } from "../../../rules/kernel/parse.ts";
import { actionsSchema, type Action, type PowerRules } from "../../../rules/tactical/data/rules.ts";
import { readActions, readHit, type Context } from "../index.ts";
import { lexiconsFor } from "../lexicon.ts";
import { detached, isAtTarget } from "./attacks.ts";
import { addLimit, STOP, type Upkeep } from "./limits.ts";
import type { Part } from "./parts.ts";
import { NOT_USER } from "./targets.ts";
import { readTiming } from "./timing.ts";
import { isSame, sentencesOf } from "./text.ts";
import { ACTION, UPKEEP, WORD } from "./words.ts";

type Lists = Pick<PowerRules, "onHit" | "onMiss" | "onUse">;

const UNTIL: Partial<Record<string, string>> = {
  minor: "sustainMinor",
  move: "sustainMove",
  standard: "sustainStandard",
};
const LISTS = ["onHit", "onMiss", "onUse"] as const;
const PARTIES = ["target", "other", "triggerer"] as const;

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
function renewals(lists: Lists, until?: "sourceTurnEnd"): Partial<Upkeep>[] | null {
  const all = LISTS.filter((list) => lists[list].some(isBrief)).map((list) => {
    const renewed = renewal(
      lists[list].map((action) =>
        until && action.kind === "effect" && isBrief(action) ? { ...action, until } : action,
      ),
    );
    return renewed && { ...renewed, list };
  });
  return all.length === 0 || all.includes(null) || JSON.stringify(lists).includes('"remind"')
    ? null
    : (all as Partial<Upkeep>[]);
}

function deedOf(
  sentence: string,
  lists: Lists,
  power: Partial<PowerRules>,
  context: Context,
): Partial<Upkeep> | null {
  const id = UPKEEP.whole(sentence)?.id;
  const to = context.personal ? "user" : "target";
  // One upkeep serves the user and its one ally, so that it ends for both.
  if (id === "effectAgain" && power.withUser && !power.vs && (power.picks || power.maxTargets) === 1) {
    const own = lists.onUse.flatMap((each) =>
      "to" in each && each.to.kind === "target" ? { ...each, to: "user" } : [],
    );
    return { when: [NOT_USER], does: [...own, ...lists.onUse] };
  }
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
  // What the power does to each target, hit or miss, is a part of its attack.
  const always = lists.onUse.filter(isAtTarget);
  const milder = hit && {
    damage: "",
    damageTypes: [],
    pickType: false,
    halfOnMiss: false,
    onHit: hit.data.actions,
  };
  return [
    ...(moves ? [{ kind: "moveZone", squares: Number(moves.slots.n) }] : []),
    ...detached({ ...power, onHit: [...lists.onHit, ...always], onMiss: [...lists.onMiss, ...always] }, to, {
      form: "area",
      ...milder,
    })[1],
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

/** When one target leaves its square, what this power gave ends for all of them. */
function endTogether({ onUse }: Lists, [upkeep, another]: Upkeep[], { title: name }: Context): boolean {
  if (!name || another || upkeep?.list !== "onUse" || upkeep.to !== "target" || upkeep.endsOn) return false;
  const to = {
    kind: "near",
    count: 0,
    withUser: true,
    when: [{ kind: "state", who: "target", name, by: "user" }],
  };
  upkeep.state = name;
  upkeep.rules.push({ kind: "trigger", on: "leaves", do: [{ kind: "end", name, to }] });
  return onUse.every((action) => action.kind === "effect" && action.to.kind === "target");
}

function effectOf(
  { to, when, state, bars, rules, endsOn, isLast, ...upkeep }: Upkeep,
  left: string[],
): object {
  const does = [...left.map((text) => ({ kind: "remind", text })), ...(isLast ? [STOP] : []), ...upkeep.does];
  const barred = {
    kind: "group",
    if: bars.length > 1 ? [{ kind: "any", of: bars }] : bars,
    do: [STOP],
    otherwise: does,
  };
  return { kind: "effect", to, when, state, rules, endsOn, sustain: bars.length > 0 ? [barred] : does };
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
    const needsHit = others.some((sentence) => UPKEEP.whole(sentence, "whileAnyHit"));
    const when = needsHit ? [{ kind: "compare", value: "hits", than: 1 }] : [];
    lists.onUse.push(...parse(actionsSchema, [{ kind: "zone", ...paid, sustain, when }]));
    return [];
  }
  const deed = UPKEEP.whole(first, "persists")
    ? renewals(lists, UPKEEP.find(first, "toTurnEnd") ? "sourceTurnEnd" : undefined)
    : deedOf(first, lists, power, context);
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
  const isShared = others.some((sentence) => UPKEEP.whole(sentence, "eitherLeaves"));
  if (isShared && !endTogether(lists, upkeeps, context)) return null;
  const left = others
    .filter((sentence) => !UPKEEP.whole(sentence, "eitherLeaves"))
    .filter((sentence) => !upkeeps.every((upkeep) => addLimit(upkeep, sentence, context)));
  // Whoever sustains it judges any other limit, but nothing else may be unknown.
  if (left.some((sentence) => !UPKEEP.opening(sentence, "other"))) return null;
  for (const upkeep of upkeeps)
    lists[upkeep.list].push(...parse(actionsSchema, [{ ...effectOf(upkeep, left), ...paid }]));
  return left;
}
