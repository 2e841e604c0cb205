import { anchorOf, editEffect, removeEffect } from "../../kernel/effects.ts";
import { seatOf } from "../../kernel/state.ts";
import { phrase } from "../../kernel/text.ts";
import type { Cause } from "../../language/cascade.ts";
import type { Held } from "../creature/carried.ts";
import { gapBetween } from "../creature/map.ts";
import { holds, incapacity } from "../creature/standing.ts";
import { isUpright, sizeGiven } from "../creature/vitals.ts";
import type { Test } from "../data/facts.ts";
import type { Doing } from "../data/steps.ts";
import type { Condition } from "../data/vocabulary.ts";
import { perform } from "../events.ts";
import type { Creature, Effect, StepOf, Table } from "../model.ts";
import { conditionName } from "../words.ts";
import { iconOf, partsOf } from "./describe.ts";

interface Ending {
  /** A save ended it or it ran out, so its aftereffect follows (T110). */
  ranOut?: boolean;
  /** The card already says so. */
  quietly?: boolean;
  /** Its like takes its place at once. */
  isRenewed?: boolean;
  cause?: Cause;
}

/** For the actions that an effect keeps for later. */
export function doingOfEffect({ state }: Table, effect: Effect, bearer: string, cause: Cause = null): Doing {
  const { id, label, origin, source, system } = effect;
  const user = source && state.creatures.has(source) ? source : bearer;
  return {
    source: { label, origin, icon: iconOf(effect), effect: id },
    roles: { user, bearer, target: bearer, primary: system.primary },
    facts: { keywords: system.keywords },
    cause,
  };
}

/** Whether its being on its feet, or its size, may hang on its effects. */
export function isOutOfShape(creature: Creature): boolean {
  return isUpright(creature) || !!creature.system.resized || sizeGiven(creature) !== null;
}

/** Only the table knows whether one whose flight ends at a height has something to stand on (T121). */
function noteIfGrounded(table: Table, id: string, { system }: Effect): void {
  const { elevation: height } = table.creature(id);
  if (!height || !system.rules.some((rule) => rule.kind === "speed" && rule.mode === "fly")) return;
  table.setNote(`grounded ${id}`, true);
  table.emit({
    kind: "note",
    about: id,
    text: phrase("TURNO.Tactical.Event.FlightEnds", { height }),
    rule: "T121",
  });
}

/** The one way in which an effect ends. */
export function endEffect(
  table: Table,
  bearer: string,
  effect: Effect,
  { ranOut, quietly, isRenewed, cause }: Ending = {},
): void {
  if (!table.state.creatures.get(bearer)?.effects.some(({ id }) => id === effect.id)) return;
  const text = phrase("TURNO.Event.EffectEnded", { effect: effect.label });
  if (!quietly) table.emit({ kind: "effectEnded", about: bearer, text });
  if (effect.system.summon) return table.dismiss(bearer);
  removeEffect(table, bearer, effect.id);
  if (!isRenewed) noteIfGrounded(table, bearer, effect);
  if (isOutOfShape(table.creature(bearer))) table.push({ type: "conform", creature: bearer });
  if (effect.system.grab && !isRenewed) endWithGrab(table, bearer, cause);
  if (ranOut)
    perform(table, effect.system.aftereffect, {
      ...doingOfEffect(table, effect, bearer, cause),
      fresh: true,
    });
}

function isHeld(test: Test): boolean {
  return test.kind === "condition" && test.condition === "grabbed" && test.who === "bearer";
}

/** Its rules all need a grab, and it would end with the bearer's turn if there were none. */
function isBoundToGrab({ conditions, system: { endsOn, rules } }: Effect): boolean {
  return (
    endsOn?.on === "turnEnds" &&
    endsOn.when.some((test) => test.kind === "not" && test.of.some(isHeld)) &&
    conditions.length === 0 &&
    rules.every((rule) => "when" in rule && rule.when.some(isHeld))
  );
}

/** What is bound to a grab goes with it, or else a later grab would wake it (T81). */
function endWithGrab(table: Table, bearer: string, cause?: Cause): void {
  for (const effect of table.creature(bearer).effects.filter(isBoundToGrab)) {
    const { roles } = doingOfEffect(table, effect, bearer);
    if (holds(effect.system.endsOn?.when ?? [], { state: table.state, roles }))
      endEffect(table, bearer, effect, { ranOut: true, cause });
  }
}

export function lose(table: Table, { bearer, effect: id }: StepOf<"lose">): void {
  for (const effect of table.creature(bearer).effects) if (effect.id === id) endEffect(table, bearer, effect);
}

/** Ends every matching effect on every creature. */
export function endEffects(
  table: Table,
  matches: (effect: Effect, bearer: Creature) => boolean,
  ending?: Ending,
): void {
  for (const bearer of table.state.creatures.values())
    for (const effect of bearer.effects)
      if (matches(effect, bearer)) endEffect(table, bearer.id, effect, ending);
}

/** Ends the effects of these durations that were waiting for this turn of the anchor. */
export function expire(table: Table, anchor: string, durations: readonly string[]): void {
  const isDue = (effect: Effect, bearer: Creature): boolean =>
    effect.due && durations.includes(effect.until) && anchorOf(effect, bearer.id) === anchor;
  endEffects(table, isDue, { ranOut: true });
}

/** Stores an effect as it now is, or ends it if nothing is left of it. */
export function reviseEffect(table: Table, bearer: string, effect: Effect): void {
  if (effect.conditions.length + partsOf(effect).length === 0)
    endEffect(table, bearer, effect, { quietly: true });
  else editEffect(table, bearer, effect.id, (draft) => void Object.assign(draft, effect));
}

/** Takes one condition away, and leaves the rest of the effects that carried it. */
export function liftCondition(
  table: Table,
  id: string,
  condition: Condition,
  spares?: (effect: Effect) => boolean,
): void {
  const carriers = table
    .creature(id)
    .effects.filter((effect) => effect.conditions.includes(condition) && !spares?.(effect));
  for (const effect of carriers)
    reviseEffect(table, id, {
      ...effect,
      conditions: effect.conditions.filter((other) => other !== condition),
    });
  if (carriers.length === 0) return;
  const text = phrase("TURNO.Event.EffectEnded", { effect: conditionName(condition) });
  table.emit({ kind: "effectEnded", about: id, text });
}

/** Ends the effects that were good for one roll, now that these bonuses have been used (T90, T110). */
export function useUp(table: Table, id: string, used: Held[], spared?: (effect: Effect) => boolean): void {
  for (const effect of table.state.creatures.get(id)?.effects ?? []) {
    if (effect.system.once && used.some(({ carrier }) => carrier.effect === effect.id) && !spared?.(effect))
      endEffect(table, id, effect, { ranOut: true, quietly: true });
  }
}

/** Ends the grabs on a creature whose grabber matches. */
export function breakGrabs(table: Table, id: string, matches: (grabber: string | null) => boolean): void {
  for (const effect of table.creature(id).effects)
    if (effect.system.grab && matches(effect.source)) endEffect(table, id, effect);
}

/** A grab ends when the grabber cannot act or is no longer adjacent (T81), or for a long arm, within its reach. */
export function endBrokenGrabs(table: Table): void {
  const { state } = table;
  endEffects(table, ({ source, system }, held) => {
    if (!system.grab) return false;
    const grabber = state.creatures.get(source ?? "");
    // Outside a fight the grabber may simply be on another scene.
    if (!grabber) return seatOf(state, held.id) !== undefined;
    return !!incapacity(state, grabber) || (gapBetween(state, grabber, held) ?? 1) > system.grab;
  });
}
