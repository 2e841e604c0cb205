// The sentences for lists of rules and of actions.
import { isSame } from "../../grammar/reader.ts";
import { SUBJECTS_FIGURES } from "../amounts.ts";
import { ACTION_KINDS, DROPPED_BY_THIS, RATTLED, RULE_KINDS, type Converters } from "../fields.ts";
import { aiming, answering, bearing, inside, mentionOf, withRoles, type Referent } from "../roles.ts";
import { listIn, type Data, type Part, type Sentence, type Who } from "../syntax.ts";
import { clause, conditionWords, durationWords, isPassive, joinedBonuses, line } from "./clauses.ts";
import { circumstancesOf, eventWords, insideWords, selectorWords, testsWords } from "./tests.ts";
import { bearerIn, blockOf, bodyOf, opening, saying, wordsOf, type Voice } from "./voice.ts";

/** What one rule or action says: its own clauses, and then further sentences about it. */
interface Said {
  parts: Part[];
  sequel: Sentence[];
}

const MOST_CLAUSES = 3;
const OFFENSIVE = [
  "attack",
  "damage",
  "critRange",
  "healing",
  "forcing",
  "reach",
  "hasAdvantage",
  "ignoresCover",
  "ignoresConcealment",
  "ignoresAllCover",
  "ignoresAllConcealment",
  "alwaysHits",
  "alwaysCrits",
  "cannotAttack",
  "cannotUse",
  "quickened",
  "piercing",
  "speed",
  "noAdvantage",
  "doubleRange",
];
const OWN_FIGURE = new RegExp(`(?<![.\\w])(?=(?:${SUBJECTS_FIGURES.join("|")})\\b)`, "g");

function converters(voice: Voice, isUsers: boolean, bearer?: Referent): Converters {
  const inner = aiming(voice);
  return {
    role: (role) => mentionOf(role, voice),
    amount: (amount) =>
      isUsers && typeof amount === "string" ? (amount as string).replace(OWN_FIGURE, "own.") : amount,
    tests: (tests: Data[]) => testsWords(tests, inner),
    event: (event: Data) => eventWords(event, voice),
    actions: (actions: Data[]) => blockOf(actionSentences(actions, inner)),
    rules: (rules: Data[]) => blockOf(ruleSentences(rules, bearer ? bearing(voice, bearer, false) : inner)),
  };
}

export function ruleSentences(rules: Data[], voice: Voice): Sentence[] {
  return joinedBonuses(rules, voice).flatMap((rule): Sentence[] => {
    if (rule.kind === "trigger") return [{ parts: triggerParts(rule, voice) }];
    if (rule.kind === "note") return [{ parts: [{ kind: "note", text: rule.text }] }];
    const parts = [passivePart(rule, bearerIn(voice), voice)];
    return [{ parts }, ...(rule.kind === "aura" ? areaSentences(rule, "aura", voice) : [])];
  });
}

function passivePart(rule: Data, subject: Who | undefined, voice: Voice): Part {
  const { kind, on, is, types, conditions, keywords, forced } = rule;
  const fields = { ...rule, when: null, ...(kind === "aura" && { rules: null, affects: null }) };
  let words = wordsOf(fields, RULE_KINDS[String(kind)], converters(voice, voice.isOwn));
  if (kind === "bonus") saying(words, { on: undefined, stats: rule.stats ?? [{ on }] });
  if (kind === "power")
    saying(words, { power: Object.keys(words.power as Data).length > 0 ? words.power : { plain: true } });
  if (kind === "condition") words = { conditions: conditionWords([rule.condition]) };
  if (kind === "immune") {
    const named = String(keywords).split(", ").filter(Boolean);
    const items = [{ types }, { keywords: named }, { conditions }, { forced }].map((item) =>
      saying({}, item),
    );
    words = saying({}, { items: items.filter((item) => Object.keys(item).length > 0) });
  }
  const when = circumstancesOf(listIn(rule.when), OFFENSIVE.includes(String(on ?? is)), voice);
  return saying(clause(kind === "condition" ? "conditions" : String(kind), words, subject), { when });
}

function triggerParts(rule: Data, voice: Voice, me?: Who): Part[] {
  const { action, can: wish } = rule;
  const { limit, cost } = wordsOf(
    { limit: rule.limit, cost: rule.cost },
    RULE_KINDS.trigger,
    converters(voice, false),
  );
  const body = bodyOf(actionSentences(listIn(rule.do), answering(voice, rule)), voice.isFlowing);
  const paid = opening({ action: action !== "none" && action }, opening({ cost }, opening({ wish }, body)));
  return opening({ limit }, opening({ event: eventWords(rule, voice, me) }, paid));
}

/** What an aura, a zone or a conjuration does to those inside. */
function areaSentences({ affects, withUser, rules: given }: Data, place: string, outer: Voice): Sentence[] {
  const [rules, voice] = [listIn(given), inside(outer, affects)];
  const crowd = (count: number): Who => saying(insideWords(affects, place, count), { withUser });
  const isSimple = (rule: Data): boolean =>
    isPassive(rule) || (rule.kind === "trigger" && rule.whose === "me");
  if (rules.length === 0 && affects === "creatures") return [];
  if (!voice.isFlowing || rules.length === 0 || !rules.every(isSimple))
    return [{ parts: [{ kind: "carries", subject: crowd(0), rules: blockOf(ruleSentences(rules, voice)) }] }];
  return rules.map((rule) => {
    if (isPassive(rule)) return { parts: [passivePart(rule, crowd(0), voice)] };
    const subject = crowd(1) as Data;
    const parts = triggerParts(rule, voice, subject);
    const scope = parts[0]?.event ? parts[0] : parts[0]?.parts?.[0];
    const [happening] = scope?.event?.does ?? [];
    // "Starts its turn in the aura" and "enters the aura" say where.
    if (happening && /^turn|Area$/.test(String(rule.on))) {
      saying(happening, String(rule.on).endsWith("Area") ? { place } : { at: subject.when });
      delete subject.when;
    }
    return { parts };
  });
}

export function actionSentences(actions: Data[], voice: Voice, opener: Part[] = []): Sentence[] {
  const sentences: Sentence[] = opener.length > 0 ? [{ parts: opener }] : [];
  let open = sentences[0];
  for (const [index, action] of actions.entries()) {
    const { parts: own, sequel } = actionWords(action, voice, index === actions.length - 1);
    const parts = opening({ provided: testsWords(listIn(action.when), voice) }, own);
    const [first] = parts;
    const isSimple =
      voice.isFlowing &&
      parts.every(({ kind, duration }) => kind !== "scope" && kind !== "remind" && !duration?.endsOn);
    if (open && first && isSimple && open.parts.length + parts.length <= MOST_CLAUSES) {
      const subject = open.parts.findLast((part) => part.subject ?? part.bare)?.subject;
      if (typeof subject === "string" && subject === first.subject && !open.parts.at(-1)?.object)
        delete first.subject;
      open.parts.push(...parts);
    } else sentences.push((open = { parts }));
    sentences.push(...sequel);
    if (!isSimple || sequel.length > 0 || typeof first?.subject === "object") open = undefined;
  }
  return sentences;
}

function actionWords(action: Data, voice: Voice, isLast: boolean): Said {
  const { kind, how, byRecipient, until } = action;
  const to = action.to as Data | undefined;
  const who = to && selectorWords(to, voice);
  if (kind === "effect") return effectWords(action, who, voice, isLast);
  const isForced =
    kind === "move" &&
    (["push", "pull", "slide"].includes(String(how)) || (how === "teleport" && to?.kind !== "user"));
  const isActive =
    isForced ||
    ["swap", "grab", "attack", "reveal"].includes(String(kind)) ||
    (kind === "choose" && !byRecipient);
  const isArea = kind === "zone" || kind === "summon";
  const schema = ACTION_KINDS[String(kind)];
  const words = wordsOf(
    { ...action, to: null, when: null, until: null },
    schema,
    converters(
      voice,
      isActive || !to || to.kind === "user",
      kind === "grant" || kind === "grab"
        ? typeof who === "string"
          ? (to?.kind as Referent)
          : to
        : undefined,
    ),
  );
  if (until) words.duration = durationWords(action, "user", voice);
  if (isArea) return areaWords(action, words, voice, isLast);

  // An option that is named by what it does needn't say so twice.
  for (const [index, option] of listIn(words.options).entries()) {
    const { label, do: deeds } = listIn(action.options)[index] ?? {};
    if (voice.isFlowing && label === voice.describe?.(listIn(deeds))) delete option.label;
  }
  let subject = isActive || kind === "moveZone" ? "you" : who;
  if (isActive) saying(words, { active: true, object: who });
  const gifts = listIn(action.rules);
  if (
    kind === "grant" &&
    voice.isFlowing &&
    gifts.length > 0 &&
    gifts.every((rule) => rule.kind === "bonus") &&
    !Object.hasOwn(words, "onHit")
  ) {
    const extras = gifts.map((rule) =>
      passivePart({ ...rule, when: [] }, undefined, { ...voice, isOwn: true }),
    );
    saying(words, { rules: undefined, extras: extras.map((extra) => extra.gained ?? extra) });
  }
  const isDropping = isSame(action.if, DROPPED_BY_THIS) && isSame(action.otherwise, []);
  if (isDropping && voice.isFlowing && who === "target") {
    const body = bodyOf(actionSentences(listIn(action.do), voice), true);
    return { parts: opening({ provided: [{ kind: "dropped", who }] }, body), sequel: [] };
  }
  if (kind === "group") [subject, words.to] = [undefined, who];
  if (kind === "end" && to?.kind === "target" && !action.condition && !action.name) subject = undefined;
  if (
    kind === "addDamage" &&
    voice.isFlowing &&
    voice.isOwn &&
    voice.event?.whose === "me" &&
    voice.event.on === "hits"
  )
    return { parts: [clause("damage", saying(words, { active: true, extra: true }), "you")], sequel: [] };
  return {
    parts: [clause(String(kind), saying(words, kind === "addDamage" ? { extra: true } : {}), subject)],
    sequel: [],
  };
}

function upkeepSentences({ upkeepCost }: Data, voice: Voice): Sentence[] {
  if (listIn(upkeepCost).length === 0) return [];
  const words = wordsOf({ upkeepCost }, ACTION_KINDS.effect, converters(voice, false));
  return [{ parts: [saying(words as Part, { kind: "upkeep" })] }];
}

function areaWords(action: Data, words: Data, voice: Voice, isLast: boolean): Said {
  const place = action.kind === "zone" ? "zone" : "area";
  const feature = { kind: "feature", place };
  for (const field of ["difficult", "blocksMovement", "blocksEffect", "conceals", "movable"]) {
    if (Object.hasOwn(words, field)) saying(feature, { [field]: words[field] });
  }
  for (const field of [...Object.keys(feature), "affects", "withUser", "rules", "sustain", "upkeepCost"])
    delete words[field];
  const sequel = [
    ...(Object.keys(feature).length > 2 ? [{ parts: [feature] }] : []),
    ...upkeepSentences(action, voice),
    ...areaSentences(action, place, voice),
    ...line(
      { kind: "sustain" },
      actionSentences(listIn(action.sustain), withRoles(voice, { target: "target" })),
      voice,
      isLast,
    ),
  ];
  return { parts: [clause(String(action.kind), words, "you")], sequel };
}

function effectWords(effect: Data, subject: Who | undefined, voice: Voice, isLast: boolean): Said {
  const { state, exclusive, track } = effect;
  const inner = aiming({ ...voice, hasTarget: true });
  const change = (life: Data, manner: Data): Sentence => {
    const parts = lastingParts(
      { to: { kind: "target" }, ...life },
      "target",
      { ...inner, isFlowing: inner.isFlowing && listIn(life.rules).every(isPassive) },
      true,
    );
    if (parts[0]) saying(parts[0], manner);
    return { parts };
  };
  const steps = listIn(effect.steps).flatMap((step, index) => {
    const { also, repeats } = step;
    const manner = { [also ? "also" : listIn(step.conditions).length > 0 ? "instead" : "replaces"]: true };
    const label = repeats ? { kind: "failed", repeats: true } : { kind: "failed", index: index + 1 };
    return line(label, [change(step, manner), ...actionSentences(listIn(step.do), inner)], voice, isLast);
  });
  const stages = listIn((track as Data | null)?.stages).flatMap((stage, index) =>
    line({ kind: "stage", index: index + 1 }, [change(stage, {})], voice, isLast),
  );
  const check =
    track &&
    wordsOf({ track: { ...track, stages: null } }, ACTION_KINDS.effect, converters(voice, false)).track;
  const sequel = [
    ...(exclusive ? [{ parts: [{ kind: "exclusive", subject: "you" as const, name: state }] }] : []),
    ...upkeepSentences(effect, voice),
    ...(check ? [{ parts: [saying(check as Part, { kind: "track" })] }] : []),
    ...stages,
    ...steps,
    ...line({ kind: "aftereffect" }, actionSentences(listIn(effect.aftereffect), inner), voice, isLast),
    ...line(
      { kind: "sustain" },
      actionSentences(listIn(effect.sustain), withRoles(voice, { target: "target" })),
      voice,
      isLast,
    ),
  ];
  return { parts: lastingParts(effect, subject, voice, sequel.length > 0), sequel };
}

/** What the bearer is and has, and for how long. */
function lastingParts(effect: Data, subject: Who | undefined, voice: Voice, hasSequel: boolean): Part[] {
  const to = effect.to as Data;
  const bearer = typeof subject === "string" ? (to.kind as Referent) : to;
  const inner = bearing(voice, bearer, voice.hasTarget || !!voice.event);
  const [first, ...later] = listIn(effect.rules);
  const isRattled =
    voice.isFlowing && effect.state === "rattled" && isSame(first, { ...RATTLED, types: [], when: [] });
  const conditions = [...listIn<string>(effect.conditions), ...(isRattled ? ["rattled"] : [])];
  const rules = isRattled ? later : listIn(effect.rules);
  const duration = effect.until ? durationWords(effect, bearer, voice) : undefined;
  const isBare =
    !hasSequel &&
    !effect.state &&
    rules.length === 0 &&
    duration?.until === "removed" &&
    Object.keys(duration).length === 1;
  if (isBare && conditions.join() === "prone") return [{ kind: "fall", subject }];

  const last = rules.at(-1);
  const canName =
    !/^(?:save|sustain)/.test(String(effect.until)) &&
    typeof subject === "string" &&
    inner.roles[subject] === (bearer === "user" ? "user" : "bearer");
  const trigger =
    voice.isFlowing &&
    canName &&
    last?.kind === "trigger" &&
    (last.whose === "me" || bearer === "user") &&
    !last.limit
      ? last
      : undefined;
  const others = trigger ? rules.slice(0, -1) : rules;
  const isInline = voice.isFlowing && others.every(isPassive);
  const parts: Part[] = [
    ...(conditions.length > 0
      ? [{ kind: "conditions", conditions: conditionWords(conditions) as string[] }]
      : []),
    ...(effect.state && !isRattled ? [{ kind: "state", name: effect.state }] : []),
    ...(isInline ? joinedBonuses(others, voice).map((rule) => passivePart(rule, undefined, inner)) : []),
    ...(isInline || others.length === 0
      ? []
      : [{ kind: "carries", rules: blockOf(ruleSentences(others, inner)) }]),
  ];
  if (parts.length === 0 && !trigger) parts.push({ kind: "carries" });
  saying(parts[0] ?? {}, { subject });
  if (trigger) return opening({ duration }, [...parts, ...triggerParts(trigger, inner)]);
  saying(parts.at(-1) ?? {}, { duration });
  return parts;
}
