// What a creature could do about something that it has heard.
import { inRole } from "../../language/roles.ts";
import { optionsFor } from "../actions/grantable.ts";
import type { Need } from "../../kernel/questions.ts";
import { areAllies, seatOf } from "../../kernel/state.ts";
import { canTakeHold } from "../actions/alterations.ts";
import { chargeable } from "../attack/charge.ts";
import { hasVariantLeft, waysToAim } from "../attack/choices.ts";
import { gapTo } from "../attack/circumstances.ts";
import { wielding, type Wielding } from "../attack/numbers.ts";
import { powerObjection } from "../attack/readiness.ts";
import { extentOf, shapeOf, startOf } from "../attack/area.ts";
import { aimsLater, areaNeed, mostTargets } from "../attack/targeting.ts";
import { legalTargets } from "../attack/use.ts";
import { isAboutMaker } from "../creature/areas.ts";
import { actionObjection } from "../creature/budget.ts";
import type { Power } from "../creature/carried.ts";
import { addUse, usedOf } from "../creature/limits.ts";
import { canReach, onGrid } from "../creature/map.ts";
import { basicAttacksOf, BLANK_POWER, isCharge, rangeOf, threatOf } from "../creature/powers.ts";
import { has } from "../creature/standing.ts";
import { isDead } from "../creature/vitals.ts";
import type { EventName } from "../data/events.ts";
import type { Occurrence, Use } from "../data/steps.ts";
import type { Action } from "../data/vocabulary.ts";
import { laterStrike } from "../events.ts";
import { OPPORTUNITY, type Hearing } from "../hearings.ts";
import type { Creature, State, Table } from "../model.ts";

/** A legal, affordable answer. */
export interface Response {
  /** That of its choice in a prompt. */
  id: string;
  hearing: Hearing;
  user: Creature;
  power: Power;
  action: Action;
  prompt: Power["system"]["prompt"];
  /** Null for a power that is aimed later. */
  way: ReturnType<typeof waysToAim>[number] | null;
  /** An area that is still to be placed. */
  need: Need | null;
}

const AREA_EVENTS: EventName[] = ["entersArea", "leavesArea", "turnStarts", "turnEnds"];

/** It costs nothing and says no "can", so it just happens (T104). */
export function isAutomatic({ listener: { power, trigger } }: Hearing): boolean {
  const rule = trigger ?? power?.system;
  return !!rule && rule.action === "none" && !rule.can && rule.cost.length === 0;
}

/** A trigger is a power with no reach, that does its actions. */
function powersIn(state: State, user: Creature, { listener }: Hearing): Power[] {
  const { id, power, trigger, carrier } = listener;
  if (listener === OPPORTUNITY) {
    const threat = threatOf(state, user);
    return basicAttacksOf(state, user, "melee").map((basic, place) =>
      place === 0 && threat > rangeOf(state, user, basic.system).long
        ? { ...basic, system: { ...basic.system, range: threat } }
        : basic,
    );
  }
  if (!trigger) return power ? [power] : [];
  const { label, icon, origin, item, effect, primary } = carrier;
  const { action, limit, cost } = trigger;
  const { keywords = "" } = carrier;
  const system = { ...BLANK_POWER, action, limit, cost, keywords, onUse: trigger.do };
  return [{ id, label, icon, origin, item, effect, primary, system }];
}

/** T112: the triggers of a zone or an aura that do the same thing fire once in a turn for a creature. */
function areaKey({ listener: { carrier, trigger } }: Hearing): string | null {
  const isLimited =
    carrier.type === "zone" || (carrier.type === "aura" && !!trigger && AREA_EVENTS.includes(trigger.on));
  if (!trigger || !isLimited) return null;
  let hash = 0;
  for (const letter of JSON.stringify(trigger.do)) hash = (hash * 31 + letter.charCodeAt(0)) | 0;
  return `${carrier.type === "aura" && !isAboutMaker(trigger) ? carrier.origin : carrier.key}#${hash}`;
}

function hasFired(table: Table, hearing: Hearing): boolean {
  const [key, bearer] = [areaKey(hearing), table.creature(hearing.bearer)];
  return !!key && (usedOf(table.state, bearer, key, "turn") > 0 || !!table.note(`fired ${bearer.id} ${key}`));
}

/** Outside a fight, the action under way stands for the turn. */
export function noteFired(table: Table, hearing: Hearing): void {
  const key = areaKey(hearing);
  if (!key) return;
  if (seatOf(table.state, hearing.bearer)) addUse(table, hearing.bearer, key, "turn");
  else table.setNote(`fired ${hearing.bearer} ${key}`, true);
}

/** A helpful power is for the friend in the event, or its owner; any other is for the foe (T108). */
function aimAt(
  wielded: Wielding,
  { situation: { roles }, listener }: Hearing,
): Pick<Response, "way" | "need"> | null {
  const { state, user, power } = wielded;
  const [subject, other] = [
    state.creatures.get(roles.triggerer ?? "") ?? user,
    state.creatures.get(roles.other ?? ""),
  ];
  const friend = [subject, other].find((party) => party && areAllies(user, party)) ?? user;
  const foe = [state.creatures.get(roles.target ?? ""), other].find((party) => party && party.id !== user.id);
  const target =
    power.affects === "allies" ? friend : (foe ?? (subject.id === user.id ? undefined : subject));
  const shape = shapeOf(wielded);
  if (power.freeAim) {
    const need = areaNeed(wielded);
    const isPicked =
      !need && !aimsLater(power) && power.variants.length === 0 && (!shape || power.picks !== 0);
    return isPicked && legalTargets(wielded).length === 0 ? null : { way: null, need };
  }
  if (
    shape &&
    listener.hears.within === null &&
    subject.id !== user.id &&
    (gapTo(wielded, target ?? subject) ?? 0) > extentOf(shape)
  )
    return null;
  if (isCharge(power) && chargeable(wielded, target && [target.id]).length === 0) return null;
  if (aimsLater(power)) return { way: null, need: null };
  const need = areaNeed(wielded);
  if (need) return { way: null, need };
  const isNamed =
    !!target && power.form !== "personal" && !(shape && power.picks === 0 && onGrid(state, startOf(wielded)));
  // An event with no other party leaves the choice of a target to the user.
  if (!target && !shape && power.form !== "personal" && listener.hears.on !== "isDamaged")
    return { way: null, need: null };
  const [way] = waysToAim(wielded, { targets: isNamed ? [target.id] : [] });
  // A helpful power that isn't for its owner, or not for it alone, is for whichever allies the owner picks.
  if (
    isNamed &&
    target === user &&
    (way?.objections.length || mostTargets(wielded) !== 1) &&
    legalTargets(wielded).length > 0
  )
    return { way: null, need: null };
  return !way || way.objections.length > 0 || (isNamed && !shape && isDead(target))
    ? null
    : { way, need: null };
}

export function answersOf(
  { situation, listener, part: [on, , other] }: Hearing,
  { facts, pending, parts }: Occurrence,
): NonNullable<Use["answers"]> {
  // An attack on several is told of once, and an answer to it alters the roll against the one that it asked about.
  const isForLater = pending && on === "attacks" && other && other !== parts[0]?.[1];
  return {
    roles: situation.roles,
    facts,
    pending: isForLater ? laterStrike(pending, other) : pending,
    ...(listener.waits && { waits: true }),
  };
}

/** False for a trigger that opens with its user's attack on one whom that can't reach, so that no action is spent on it. */
function hasReach(
  table: Table,
  user: Creature,
  source: Power,
  { roles, facts }: NonNullable<Use["answers"]>,
): boolean {
  const [action] = source.system.onUse;
  if (action?.kind === "grant" && action.to.kind === "user" && action.against) {
    const doing = { source, roles, facts, cause: null };
    return optionsFor(table, { type: "grant", action, doing, taker: user.id, made: 0 }).length > 0;
  }
  if (action?.kind !== "attack" || action.form !== "melee") return true;
  const role = (["target", "bearer", "triggerer", "other"] as const).find((each) => each === action.to.kind);
  const target = role && table.state.creatures.get(inRole(roles, role) ?? "");
  const { long } = rangeOf(table.state, user, { ...BLANK_POWER, ...action, form: "melee", when: [] });
  return !target || canReach(table.state, user, target, long);
}

/** There is one for each of a creature's basic attacks, and else at most one. */
export function responsesTo(table: Table, hearing: Hearing, occurrence: Occurrence): Response[] {
  const { listener, situation } = hearing;
  const user = table.creature(listener.trigger ? situation.roles.user : hearing.bearer);
  return powersIn(table.state, user, hearing)
    .flatMap((power) => responseWith(table, hearing, occurrence, user, power) ?? [])
    .map((response, place) => ({ ...response, id: place === 0 ? listener.id : `${listener.id} ${place}` }));
}

function responseWith(
  table: Table,
  hearing: Hearing,
  occurrence: Occurrence,
  user: Creature,
  power: Power,
): Omit<Response, "id"> | null {
  const { state } = table;
  const { listener } = hearing;
  const isOpportunity = listener === OPPORTUNITY;
  const [action, prompt] = isOpportunity
    ? ["opportunity" as const, user.system.opportunityPrompt]
    : [power.system.action, power.system.prompt];
  const { vs, damage, before, onUse } = power.system;
  // Being dead doesn't stop what a creature does as it dies.
  const isLastAct =
    ["dies", "isDropped"].includes(hearing.part[0]) && hearing.part[1] === user.id && isDead(user);
  if (prompt === "never" || (!isLastAct && actionObjection(state, user, action)) || hasFired(table, hearing))
    return null;
  if (powerObjection(state, user, power) || (action === "opportunity" && vs && has(state, user, "blinded")))
    return null;
  if (!hasVariantLeft(state, user, power)) return null;
  const answers = answersOf(hearing, occurrence);
  const actions = [...before, ...onUse];
  if (!vs && !damage && actions.length > 0 && !actions.some((each) => canTakeHold(table, each, answers)))
    return null;
  const response = { hearing, user, power, action, prompt };
  if (listener.trigger)
    return action === "none" || hasReach(table, user, power, answers)
      ? { ...response, way: null, need: null }
      : null;
  const aim = aimAt(
    { ...wielding(state, user, power), use: { answers, ...(action === "opportunity" && { as: action }) } },
    hearing,
  );
  return aim && { ...response, ...aim };
}
