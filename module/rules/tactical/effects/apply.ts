import { RATTLED } from "../data/vocabulary.ts";
import { campaignOf } from "../../common/party/contract.ts";
import { addEffect } from "../../kernel/effects.ts";
import { defaults, parse } from "../../kernel/parse.ts";
import { phrase } from "../../kernel/text.ts";
import type { Cause } from "../../language/cascade.ts";
import { fold } from "../../language/names.ts";
import { afflictionsOf } from "../creature/facts.ts";
import { amountOf, atRest, isImmuneTo } from "../creature/standing.ts";
import { ownConditions } from "../creature/vitals.ts";
import { effectSchema, type EffectData } from "../data/effect.ts";
import type { Stat } from "../data/passives.ts";
import { rulesSchema, type Rule, type RuleOf } from "../data/rules.ts";
import type { Application, EventPart } from "../data/steps.ts";
import { alterationsOf, awaitsAnswers, raise, tellIfDied } from "../events.ts";
import { effectsMade } from "../hearings.ts";
import type { Effect, StepOf, Table } from "../model.ts";
import { conditionName } from "../words.ts";
import { endOf, iconOf, partsOf, summaryOf } from "./describe.ts";
import { endEffect, endEffects, isOutOfShape, liftCondition, reviseEffect } from "./ending.ts";

/** A copy, since V8 keeps so many fields that were added one by one in a form that is slow to spread. */
export const BLANK_EFFECT: EffectData = { ...defaults(effectSchema) };

/** The rules of an effect that gives one plain bonus. */
export function bonusRules(on: Stat, value: number): Rule[] {
  return parse(rulesSchema, [{ kind: "bonus", on, value }]);
}

function effectFrom(application: Application): Effect {
  const usual = { id: "", since: 0, conditions: [], source: null, origin: "", until: "removed", due: false };
  return Object.assign(usual, application, { system: { ...BLANK_EFFECT, ...application.system } });
}

/** A state that is named after one of the GM's own conditions is that condition, with its bonus. */
function withOwnCondition({ state }: Table, effect: Effect): Effect {
  const { system } = effect;
  const own =
    system.state &&
    campaignOf(state.options).conditions.find(({ name }) => fold(name) === fold(system.state));
  return own && own.bonus !== 0
    ? { ...effect, system: { ...system, rules: [...system.rules, ...bonusRules(own.on, own.bonus)] } }
    : effect;
}

function gaining(id: string, to: string, effect: Effect, cause: Cause): Parameters<typeof raise>[1] {
  const parts: EventPart[] = [["gains", to, effect.source]];
  return { id, parts, facts: { about: afflictionsOf(effect), keywords: effect.system.keywords }, cause };
}

/** An effect that triggers may stop first. */
export function gain(table: Table, step: StepOf<"gain">): void {
  const { id, to, application, cause } = step;
  const { negated } = alterationsOf(table, id);
  if (negated) return;
  if (!awaitsAnswers(table, gaining(id, to, effectFrom(application), cause), step))
    applyEffect(table, to, application, cause, id);
}

/** Those of these conditions that the creature isn't immune to. The card tells of the others (T114). */
export function conditionsFelt(table: Table, to: string, conditions: string[], keywords: string[]): string[] {
  return conditions.filter((condition) => {
    if (!isImmuneTo(table.state, table.creature(to), condition, { facts: { keywords } })) return true;
    const text = phrase("TURNO.Tactical.Event.Immune", { what: conditionName(condition) });
    table.emit({ kind: "immune", about: to, text, rule: "T114" });
    return false;
  });
}

/** Puts an effect on a creature, under the rules for repeats: T18, T38, T50 and T109. */
export function applyEffect(
  table: Table,
  to: string,
  application: Application,
  cause: Cause = null,
  id?: string,
): void {
  const effect = withOwnCondition(table, effectFrom(application));
  const hadParts = partsOf(effect).length > 0;
  effect.conditions = conditionsFelt(table, to, effect.conditions, effect.system.keywords);
  if (hadParts && partsOf(effect).length === 0) return;
  const isRedundant = (): boolean =>
    table
      .creature(to)
      .effects.some(
        (other) =>
          (effect.until === "save" && isAlike(effect, other)) ||
          (!!effect.system.track && !!other.system.track && other.origin === effect.origin),
      );

  takeInOngoing(table, to, effect);
  if (!isRedundant()) settleOngoing(table, to, effect);
  if (isRedundant() || (hadParts && partsOf(effect).length === 0)) {
    const text = phrase("TURNO.Tactical.Event.Already", { effect: effect.label });
    return table.emit({ kind: "effectKept", about: to, text, rule: "T18" });
  }
  const before = table.creature(to);
  makeWayFor(table, to, effect);
  table.setNote("made", [...effectsMade(table), addEffect(table, to, effect).id]);
  const text = phrase("TURNO.Tactical.Event.Effect", { effect: summaryOf(effect), ends: endOf(effect, to) });
  table.emit({ kind: "effect", about: to, text, icon: iconOf(effect) });
  tellIfDied(table, before, effect.source, cause);
  if (isOutOfShape(table.creature(to)) || before.system.hp.value <= 0)
    table.push({
      type: "conform",
      creature: to,
      isTold: effect.system.rules.some(({ kind }) => kind === "size"),
    });
  if (afflictionsOf(effect).length > 0)
    raise(table, gaining(id ?? table.newId(), to, effect, cause), id ? ["after"] : ["before", "after"]);
}

/** It is one attack that is still to be made, so two of it are two attacks. */
function isOwed({ system: { rules } }: Effect): boolean {
  const kinds = rules.flatMap((rule) =>
    rule.kind === "trigger" ? rule.do.map(({ kind }) => kind) : rule.kind,
  );
  return kinds.join() === "attack,end";
}

/** Ends what the new effect replaces. */
function makeWayFor(table: Table, to: string, effect: Effect): void {
  const { origin, source, conditions, system } = effect;
  for (const other of table.creature(to).effects) {
    const isRenewed =
      !isOwed(effect) && other.origin === origin && other.source === source && isAlike(effect, other);
    // Two bonuses given by hand are two bonuses, however alike.
    if (isRenewed && (origin || !system.rules.some(({ kind }) => kind === "bonus")))
      endEffect(table, to, other, { quietly: true, isRenewed });
  }
  if (conditions.includes("marked")) liftCondition(table, to, "marked");
  if (!system.stance && !system.exclusive && system.hiding === null) return;
  endEffects(table, (other, bearer) => {
    if (system.exclusive && other.source === source && fold(other.system.state) === fold(system.state))
      return true;
    return (
      bearer.id === to &&
      ((system.stance && other.system.stance) || (system.hiding !== null && other.system.hiding !== null))
    );
  });
}

function isAlike(a: Effect, b: Effect): boolean {
  if (a.until !== b.until || a.conditions.length !== b.conditions.length) return false;
  const essence = ({ conditions, source, system: { fresh, keywords, ...system } }: Effect): string => {
    const isPersonal =
      conditions.includes("marked") ||
      conditions.includes("dominated") ||
      (!!system.state && system.state !== RATTLED) ||
      !!system.grab;
    return JSON.stringify([conditions.toSorted(), isPersonal && source, system], sortedKeys);
  };
  return essence(a) === essence(b);
}

/** Stored data may come back with its keys in another order. */
function sortedKeys(_key: string, value: unknown): unknown {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
}

/** Tells one type of damage, or set of types, from another. */
export function typesKey(types: string[]): string {
  return types.toSorted().join() || "physical";
}

function plainOngoing({ system }: Effect): (RuleOf<"ongoing"> & { value: number })[] {
  return system.rules.flatMap((rule) =>
    rule.kind === "ongoing" && typeof rule.value === "number" && rule.when.length === 0
      ? [rule as RuleOf<"ongoing"> & { value: number }]
      : [],
  );
}

/** Ongoing damage that adds up grows by what it finds of its type. With a cap, that is only its own power's (T38). */
function takeInOngoing(table: Table, to: string, effect: Effect): void {
  for (const rule of plainOngoing(effect).filter(({ adds }) => adds)) {
    const rivals = table
      .creature(to)
      .effects.filter(({ origin }) => rule.most === null || origin === effect.origin)
      .flatMap(plainOngoing)
      .filter(({ types }) => typesKey(types) === typesKey(rule.types));
    const most = rule.most === null ? Infinity : amountOf(rule.most, atRest(table.state, table.creature(to)));
    const value = Math.min(most, rule.value + Math.max(0, ...rivals.map((rival) => rival.value)));
    effect.system.rules = effect.system.rules.map((each) => (each === rule ? { ...rule, value } : each));
  }
}

/** Of one type of ongoing damage with one kind of duration, only the larger stays. */
function settleOngoing(table: Table, to: string, effect: Effect): void {
  const without = ({ system }: Effect, lost: Rule): EffectData => ({
    ...system,
    rules: system.rules.filter((rule) => rule !== lost),
  });
  for (const rule of plainOngoing(effect)) {
    for (const other of table.creature(to).effects) {
      const rival = plainOngoing(other).find(({ types }) => typesKey(types) === typesKey(rule.types));
      if (!rival || other.until !== effect.until) continue;
      const prevails = rule.value > rival.value || (rule.value === rival.value && effect.until !== "save");
      if (prevails) reviseEffect(table, to, { ...other, system: without(other, rival) });
      else effect.system = without(effect, rule);
    }
  }
}

/** The unconscious fall, and are still prone when they wake (T42, T63). */
export function fallIfUnconscious(table: Table, id: string): void {
  const creature = table.creature(id);
  if (!ownConditions(creature).has("unconscious")) return;
  if (creature.effects.some(({ conditions, until }) => until === "removed" && conditions.includes("prone")))
    return;
  addEffect(table, id, { label: conditionName("prone"), conditions: ["prone"], system: BLANK_EFFECT });
}
