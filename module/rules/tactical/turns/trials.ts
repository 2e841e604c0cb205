// What comes of a save or a check, once nobody has more to say about the roll.
import { seatOf } from "../../kernel/state.ts";
import { phrase, type Text } from "../../kernel/text.ts";
import { adjust, sum, type Total } from "../../kernel/totals.ts";
import { turnMark } from "../creature/map.ts";
import { amountOf, atRest } from "../creature/standing.ts";
import { isDead } from "../creature/vitals.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { EventPart, Trial } from "../data/steps.ts";
import { parse } from "../../kernel/parse.ts";
import { listeningSchema } from "../data/events.ts";
import { applyEffect, conditionsFelt, fallIfUnconscious } from "../effects/apply.ts";
import { announceState } from "../effects/conform.ts";
import { endOf, iconOf, summaryOf } from "../effects/describe.ts";
import { doingOfEffect, endEffect, isOutOfShape, reviseEffect } from "../effects/ending.ts";
import { alterationsOf, awaitsAnswers, perform, raise, rerolled, tellIfDied } from "../events.ts";

import { spendSurge } from "../health/healing.ts";
import type { Effect, StepOf, Table } from "../model.ts";
import { deedName } from "../words.ts";

const UNTIL_IT_ATTACKS = parse(listeningSchema, { on: "attacks" });

function reportChange(table: Table, about: string, effect: Effect, rule: string): void {
  const text = phrase("TURNO.Tactical.Event.Effect", {
    effect: summaryOf(effect),
    ends: endOf(effect, about),
  });
  table.emit({ kind: "effect", about, text, icon: iconOf(effect), rule });
}

/** T110: the same effect takes its next step. */
function worsen(table: Table, { by, cause }: Trial, effect: Effect): void {
  const [step, ...later] = effect.system.steps;
  if (!step) return;
  const gained = conditionsFelt(table, by, step.conditions, effect.system.keywords);
  const isChanged = step.conditions.length + step.rules.length > 0;
  const conditions =
    step.also || step.conditions.length === 0 ? [...new Set([...effect.conditions, ...gained])] : gained;
  const system = {
    ...effect.system,
    rules: [...effect.system.rules, ...step.rules],
    steps: step.repeats ? [{ ...step, rules: [] }, ...later] : later,
  };
  const next: Effect = isChanged
    ? {
        ...effect,
        conditions,
        until: step.until,
        due: false,
        system: { ...system, fresh: table.state.fight?.started ? turnMark(table.state) : "" },
      }
    : { ...effect, system };
  const before = table.creature(by);
  reviseEffect(table, by, next);
  if (isChanged && next.conditions.length + system.rules.length > 0) reportChange(table, by, next, "T110");
  fallIfUnconscious(table, by);
  tellIfDied(table, before, effect.source, cause);
  if (isOutOfShape(table.creature(by))) table.push({ type: "conform", creature: by });
  perform(table, step.do, { ...doingOfEffect(table, effect, by, cause), fresh: true });
}

function settleSave(table: Table, trial: Trial, effect: Effect, total: Total, saved: boolean): void {
  const text = phrase(saved ? "TURNO.Tactical.Event.Saved" : "TURNO.Tactical.Event.NotSaved", {
    effect: summaryOf(effect),
  });
  table.emit({
    kind: "save",
    about: trial.by,
    text,
    total,
    tone: saved ? "good" : "bad",
    icon: iconOf(effect),
    rule: "T18",
    data: { saved },
  });
  if (saved) endEffect(table, trial.by, effect, { ranOut: true, quietly: true, cause: trial.cause });
  else worsen(table, trial, effect);
}

/** T45, T46. */
function settleDeathSave(table: Table, id: string, total: Total, succeeds: boolean): void {
  const event = { kind: "deathSave", about: id, total, icon: DEED_ICONS.deathSave, rule: "T45" };
  if (succeeds && total.value >= 20) {
    table.emit({ ...event, text: phrase("TURNO.Tactical.Event.Rallies"), tone: "critical" });
    return spendSurge(table, id);
  }
  if (succeeds) return table.emit({ ...event, text: phrase("TURNO.Tactical.Event.HoldsOn") });
  const before = table.creature(id);
  const count = Math.min(3, before.system.deathFailures + 1);
  table.edit(id, ({ system }) => void (system.deathFailures = count));
  table.emit({ ...event, text: phrase("TURNO.Tactical.Event.Slips", { failures: count }), tone: "bad" });
  if (isDead(table.creature(id))) announceState(table, id, "dead");
  tellIfDied(table, before, seatOf(table.state, id)?.system.felledBy || null);
}

/** T118: from the first stage, improving is a cure. */
function settleTrack(table: Table, by: string, effect: Effect, { value }: Total): void {
  const { track, stage } = effect.system;
  if (!track) return;
  const [hold = 0, improve = 0] = [track.hold, track.improve].map((needed) =>
    amountOf(needed, atRest(table.state, table.creature(by))),
  );
  const now = Math.min(track.stages.length - 1, stage + (value >= improve ? -1 : value >= hold ? 0 : 1));
  if (now < 0) return endEffect(table, by, effect, { ranOut: true });
  const next = { ...effect, system: { ...effect.system, stage: now } };
  reviseEffect(table, by, next);
  reportChange(table, by, next, "T118");
}

function reportCheck(table: Table, about: string, check: Text, total: Total, passed: boolean | null): void {
  const event = { kind: "check", about, text: check, total, icon: DEED_ICONS.check, rule: "T04" };
  const text = phrase(passed ? "TURNO.Tactical.Event.Passed" : "TURNO.Tactical.Event.Failed", { check });
  table.emit(passed === null ? event : { ...event, text, tone: passed ? "good" : "bad", data: { passed } });
}

export function trial(table: Table, step: StepOf<"trial">): void {
  const { id, by, label, needs, stake, cause } = step.trial;
  const parts = rerolled(table, id, by, step.trial.parts);
  if (parts !== step.trial.parts) return table.push({ type: "trial", trial: { ...step.trial, parts } });
  const { roll = [], negated, succeeds: isSure } = alterationsOf(table, id);
  const rolled = sum([...parts, ...roll]);
  const total =
    isSure && rolled.value < (needs ?? -Infinity)
      ? adjust(rolled, needs ?? 0, phrase("TURNO.Tactical.Do.succeed"))
      : rolled;
  const succeeds = !negated && total.value >= (needs ?? -Infinity);
  const effect =
    "effect" in stake ? table.creature(by).effects.find((other) => other.id === stake.effect) : undefined;
  const event: EventPart = [
    stake.kind === "save" || stake.kind === "deathSave" || ("isSave" in stake && stake.isSave)
      ? "saves"
      : "checks",
    by,
    effect?.source ?? null,
  ];
  const happening = {
    id,
    parts: [event],
    facts: { ...step.trial.facts, succeeds, natural: parts[0]?.value },
    cause,
    total: total.value,
  };
  if (awaitsAnswers(table, happening, step)) return;

  if (stake.kind === "deathSave") settleDeathSave(table, by, total, succeeds);
  else if (stake.kind === "save") {
    if (effect) settleSave(table, step.trial, effect, total, succeeds);
  } else reportCheck(table, by, label, total, needs === null ? null : succeeds);
  if (stake.kind === "check") table.push(...(succeeds ? stake.onSuccess : (stake.onFailure ?? [])));
  if (stake.kind === "total" && !negated) table.push({ ...stake.next, total: total.value });
  if (stake.kind === "track" && effect) settleTrack(table, by, effect, total);
  if (stake.kind === "hide")
    applyEffect(table, by, {
      label: deedName("hide"),
      source: by,
      until: "encounter",
      system: { hiding: total.value, endsOn: UNTIL_IT_ATTACKS },
    });
  raise(table, happening);
}
