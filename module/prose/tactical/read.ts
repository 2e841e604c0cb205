// Readers take text in any of the languages, without Markdown or its line's label, and give complete data.
import { isRecord, parse } from "../../rules/kernel/parse.ts";
import { object, type Amount } from "../../rules/kernel/schema.ts";
import { triggerSchema, type Trigger } from "../../rules/tactical/data/events.ts";
import { testsSchema, type Test } from "../../rules/tactical/data/facts.ts";
import {
  actionsSchema,
  powerFields,
  rulesSchema,
  type Action,
  type Rule,
} from "../../rules/tactical/data/rules.ts";
import { amount } from "../../rules/tactical/data/vocabulary.ts";
import type { Blow, Context, Reading, Targets, Usage } from "./context.ts";
import { lexiconsFor, type Lexicon } from "./lexicon.ts";
import { actionsOf } from "./meaning/actions.ts";
import { eventsOf } from "./meaning/events.ts";
import { rulesOf } from "./meaning/rules.ts";
import { amountOf, type Scope } from "./meaning/scope.ts";
import { modifierTests, testsOf } from "./meaning/tests.ts";
import { Parser } from "./parser.ts";
import { attempt, MOST_LETTERS, readPassage } from "./passage.ts";
import { castOf, withRoles } from "./roles.ts";
import {
  listIn,
  unclear,
  type Crowd,
  type Data,
  type Occasion,
  type Part,
  type Saying,
  type Sentence,
} from "./syntax.ts";
import { describeActions } from "./wording/speaker.ts";

function scopeOf(context: Context, lexicon: Lexicon): Scope {
  const cast = castOf(context);
  const describe = (actions: Data[]): string => describeActions(lexicon, parse(actionsSchema, actions));
  const party = context.trigger && cast.roles.it !== "user" ? cast.roles.it : undefined;
  return { ...cast, context, topic: { party }, measured: new Set(), actionsOf, rulesOf, describe };
}

/** The reminders and notes anywhere in some data. */
function leftIn(data: unknown): string[] {
  if (isRecord(data) && (data.kind === "remind" || data.kind === "note")) return [String(data.text)];
  return typeof data === "object" && data ? Object.values(data).flatMap(leftIn) : [];
}

function reading<T>(data: T): Reading<T> {
  return { data, left: [...new Set(leftIn(data))] };
}

export function readActions(text: string, context: Context = {}): Reading<Action[]> {
  return reading(
    readPassage(text, context, false, (sentences, lexicon) =>
      parse(actionsSchema, actionsOf(sentences, scopeOf(context, lexicon))),
    ),
  );
}

function isHalf({ kind, is, half, gained, ofAttack, duration, when, subject = "target" }: Part): boolean {
  if (is === "dealsHalf" && ofAttack && !duration && !when) return true;
  const isSaid =
    kind === "half" ||
    (kind === "reduceDamage" && !!half) ||
    is === "halfDamage" ||
    (gained as Part | undefined)?.kind === "half";
  return isSaid && !duration && !when && subject === "target";
}

export function readHit(text: string, context: Context = {}): Reading<Blow> {
  return reading(
    readPassage(text, context, false, (said, lexicon): Blow => {
      const [first, ...others] = said[0]?.parts ?? [];
      const half = !!first && isHalf(first) && !first.provided;
      const sentences: Sentence[] = half ? [{ parts: others }, ...said.slice(1)] : said;
      const scope = {
        ...scopeOf({ ...context, personal: false }, lexicon),
        topic: {},
        isBlow: true,
        types: first?.kind === "damage" && !first.pick ? first.types : undefined,
      };
      const actions = parse(actionsSchema, actionsOf(sentences, scope));
      const [main] = actions;
      const isMain =
        first?.kind === "damage" &&
        !first.also &&
        !first.extra &&
        main?.kind === "damage" &&
        main.to.kind === "target" &&
        main.when.length === 0;
      if (JSON.stringify(said).split('"pick":').length - 1 > Number(isMain && !!first.pick)) unclear();
      if (!isMain) return { damage: "", damageTypes: [], pickType: false, half, actions };
      return {
        damage: String(main.amount),
        damageTypes: main.types,
        pickType: !!first.pick,
        half,
        actions: actions.slice(1),
      };
    }),
  );
}

export function readRules(text: string, context: Context = {}): Reading<Rule[]> {
  const own = { ...context, trigger: undefined, personal: true, stance: false };
  return reading(
    readPassage(text, context, true, (sentences, lexicon) =>
      parse(rulesSchema, rulesOf(sentences, scopeOf(own, lexicon))),
    ),
  );
}

/** What follows "Aura 2": that aura, with what is left as its notes, and what the text says of its owner. */
export function readAuraRules(text: string, size: Amount, context: Context = {}): Reading<Rule[]> {
  const own = { ...context, trigger: undefined, personal: true, stance: false, aura: size };
  return reading(
    readPassage(text, context, true, (sentences, lexicon) => {
      const aura: Data = { kind: "aura", size };
      const rules = rulesOf(sentences, scopeOf(own, lexicon), aura);
      const notes = rules.filter(({ kind }) => kind === "note");
      aura.rules = [...listIn(aura.rules), ...notes];
      return parse(rulesSchema, [aura, ...rules.filter((rule) => !notes.includes(rule))]);
    }),
  );
}

/** All of a short text as one part, or null. */
function readWhole<Said, T>(
  category: string,
  text: string,
  context: Context,
  meaning: (said: Said, scope: Scope) => T,
): T | null {
  for (const lexicon of text.length > MOST_LETTERS ? [] : lexiconsFor(text)) {
    for (const said of new Parser(lexicon, text, context).meanings(category)) {
      const data = attempt(() => meaning(said as Said, scopeOf(context, lexicon)));
      if (data !== undefined) return data;
    }
  }
  return null;
}

/** In a power's Trigger line, "the target" is whoever it could be aimed at. */
function withAnyTarget(occasion: Occasion): Occasion {
  const anyone = { count: 1, side: "creatures" };
  const does = occasion.does?.map((each) => (each.object === "target" ? { ...each, object: anyone } : each));
  if (occasion.subject !== "target" && occasion.subject !== "creature") return { ...occasion, does };
  const isBetween = occasion.does?.every(({ object }) => object === "you" || object === "named");
  const when = isBetween ? [] : [{ kind: "is", role: "you", not: true }];
  return { ...occasion, subject: { ...anyone, when } };
}

/** "When an enemy enters a square adjacent to you", with or without its "when". */
export function readTrigger(text: string, context: Context = {}): Trigger | null {
  const [only = null, another] = readTriggers(text, context);
  return another ? null : only;
}

/** The same, or several events of one creature: "an enemy shifts or attacks". Empty if it isn't understood. */
export function readTriggers(text: string, context: Context = {}): Trigger[] {
  const triggersOf = (occasion: Occasion, scope: Scope): Trigger[] => {
    const heard = eventsOf(withAnyTarget(occasion), withRoles(scope, { target: undefined }));
    const all = heard.map(({ event }) => parse(triggerSchema, event));
    return all.every(({ whose }) => whose === all[0]?.whose) ? all : unclear();
  };
  return readWhole("trigger", text, { ...context, trigger: undefined, personal: true }, triggersOf) ?? [];
}

/** A requirement: "You must be wielding a shield", "while bloodied". */
export function readTests(text: string, context: Context = {}): Test[] | null {
  return readWhole("requirement", text, context, (sayings: Saying[], scope) =>
    parse(testsSchema, testsOf(sayings, withRoles(scope, { self: "user", it: "user" }))),
  );
}

/** "One bloodied enemy", "each creature in the burst". For "each", `maxTargets` is 0. */
export function readTargets(text: string, context: Context = {}): Targets | null {
  const { affects, maxTargets, when } = powerFields;
  return readWhole(
    "targets",
    text,
    context,
    ({ who, most, withUser }: { who: Crowd; most?: number; withUser?: boolean }, scope) => {
      if (who.kind || who.another || who.random || ((withUser ?? who.withUser) && who.side !== "allies"))
        unclear();
      // "You and two allies" would let a third ally take the user's place.
      if (withUser && who.count !== 0) unclear();
      const modifiers = who.when?.filter(({ kind }) => kind !== "reached");
      const tests = modifierTests(modifiers, "target", { ...scope, topic: { isNamed: true } });
      const targets = parse(object({ affects, maxTargets, when }), {
        affects: who.side,
        maxTargets: most ?? who.count,
        when: tests,
      });
      return (withUser ?? who.withUser) && who.count === 0 ? { ...targets, withUser: true } : targets;
    },
  );
}

/** "You can use this power twice per encounter, but only once per round", "recharges when first bloodied". */
export function readUsage(text: string, context: Context = {}): Usage | null {
  const own = { ...context, trigger: undefined, personal: true };
  return readWhole(
    "usage",
    text,
    own,
    (said: { limits?: Data[]; event?: Occasion; cost?: Data[] }, scope) => {
      const usage: Data = said.cost ? { cost: said.cost } : {};
      for (const { times, per, shared } of said.limits ?? []) {
        const isUses = (per === "encounter" || per === "day") && !shared;
        if (usage[isUses ? "uses" : "limit"]) unclear();
        Object.assign(
          usage,
          isUses ? { usage: per === "day" ? "daily" : per, uses: times } : { limit: { times, per, shared } },
        );
      }
      if (said.event) {
        usage.rules = eventsOf(said.event, scope).map(({ event, isFirst }) => ({
          kind: "trigger",
          ...event,
          limit: isFirst ? { per: "encounter" } : null,
          do: [{ kind: "restore" }],
        }));
      }
      const fields = Object.fromEntries(Object.entries(powerFields).filter(([key]) => key in usage));
      return parse(object(fields), usage) as Usage;
    },
  );
}

/** "1[W] + your Strength modifier". */
export function readAmount(text: string, context: Context = {}): Amount | null {
  return readWhole("amount", text, context, (said, scope) => parse(amount(), amountOf(said, scope)));
}
