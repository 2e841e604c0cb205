// Gives each listener its chance at an occurrence: first the rules that just happen, then those that are offered (T104).
import type { Choice } from "../../kernel/questions.ts";
import { mention, phrase, type Phrase } from "../../kernel/text.ts";
import { answering } from "../../language/cascade.ts";
import { chosenPower, waysToAim } from "../attack/choices.ts";
import { aimed, aimIn, beginUse, doingOf, newUse, wieldedIn } from "../attack/use.ts";
import { checkAction, pay } from "../creature/budget.ts";
import { payPrice } from "../creature/limits.ts";
import { holds } from "../creature/standing.ts";
import type { EventName } from "../data/events.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { Occurrence, Use } from "../data/steps.ts";
import { endEffect } from "../effects/ending.ts";
import { askerFor, perform } from "../events.ts";
import { heardKeys, hearingsOf, OPPORTUNITY, type Hearing } from "../hearings.ts";
import type { StepOf, Table } from "../model.ts";
import { actionName, deedName } from "../words.ts";
import { answersOf, isAutomatic, noteFired, responsesTo, type Response } from "./responses.ts";

const ONCE_IN_A_MOVE: EventName[] = ["moves", "shifts", "isForced"];

/** The sentences that tell of an event. In each, `culprit` does it to `name`. */
const CUES = {
  hit: ["isHit", "hits"],
  missed: ["isMissed", "misses"],
  crit: ["isCrit", "crits"],
  attacked: ["isAttacked", "attacks"],
  damaged: ["isDamaged", "damages"],
  bloodied: ["isBloodied", "bloodies"],
  dropped: ["isDropped", "drops"],
  enemyMoves: ["moves"],
  enemyShifts: ["shifts"],
  enemyProvokes: ["provokes"],
} satisfies Record<string, EventName[]>;

function cueText([on, subject, other]: Hearing["part"]): Phrase {
  const [cue, events] = Object.entries<EventName[]>(CUES).find(([, names]) => names.includes(on)) ?? [];
  if (!cue)
    return phrase("TURNO.Tactical.Event.As", {
      deed: mention(subject),
      power: phrase(`TURNO.Tactical.On.${on}`),
    });
  const [name, culprit] = events?.[1] === on ? [other ?? subject, subject] : [subject, other ?? subject];
  return phrase(`TURNO.Tactical.Cue.${cue}`, { name: mention(name), culprit: mention(culprit) });
}

function questionText({ timing, total }: Occurrence, { hearing }: Response): Phrase {
  const text = cueText(hearing.part);
  if (total !== undefined && timing === "before")
    return phrase("TURNO.Tactical.Question.WithTotal", { text, total });
  return phrase(timing === "after" ? "TURNO.Tactical.Question.After" : "TURNO.Tactical.Question.Before", {
    text,
  });
}

/** An opportunity attack goes by that name, unless there are several to tell apart. */
function choiceOf({ id, hearing: { listener }, power, action, need }: Response, all: Response[]): Choice {
  const cost = action === "none" ? {} : { cost: actionName(action) };
  if (listener === OPPORTUNITY && all.filter(({ hearing }) => hearing.listener === listener).length === 1)
    return { id, label: deedName("opportunity"), ...cost, hint: power.label, icon: DEED_ICONS.opportunity };
  return { id, label: power.label, ...cost, icon: power.icon, needs: need ? [need] : [] };
}

function addTo(table: Table, key: string, links: string[]): void {
  table.setNote(key, [...(table.note<string[]>(key) ?? []), ...links]);
}

function noteHeard(table: Table, occurrence: Occurrence, hearings: Hearing[]): void {
  if (hearings.length > 0)
    addTo(
      table,
      heardKeys(occurrence)[0],
      hearings.map(({ link }) => link),
    );
}

/** An answer is offered once in a move. One that just happens may at each square, if it is about squares. */
function noteOffered(table: Table, occurrence: Occurrence, responses: Response[]): void {
  const hearings = responses.map(({ hearing }) => hearing);
  const key = heardKeys(occurrence)[1];
  noteHeard(table, occurrence, hearings);
  if (key)
    addTo(
      table,
      key,
      hearings
        .filter((each) => !isAutomatic(each) || ONCE_IN_A_MOVE.includes(each.part[0]))
        .map(({ link }) => link),
    );
}

/** An answer is a use like any other, so answers nest. */
function answer(
  table: Table,
  occurrence: Occurrence,
  response: Response,
  picks: Record<string, unknown> = {},
): void {
  const { hearing, user, action, way, need } = response;
  const { listener, situation, part } = hearing;
  const power = chosenPower(table, user, response.power);
  const as = action === "opportunity" && power.system.vs ? { as: action } : {};
  const target = situation.roles.target ?? user.id;
  let use: Use = newUse(table, user.id, power, {
    cause: answering(occurrence, hearing.link),
    answers: answersOf(hearing, occurrence),
    ...as,
  });
  noteFired(table, hearing);
  const paid = power.system.action === response.power.system.action ? action : power.system.action;
  if (paid !== action) checkAction(table, user.id, paid);
  pay(table, user.id, paid);
  if (listener.trigger) {
    const isSilent = isAutomatic(hearing) && occurrence.timing === "blow";
    // A card must not tell that an aura or a zone has caught someone hidden.
    const about = table.state.creatures.get(part[1])?.hidden ? part[1] : user.id;
    if (!isSilent)
      table.emit({
        kind: "title",
        about,
        text: power.label,
        icon: power.icon,
        rule: "T104",
        data: { onlyIfFollowed: true },
      });
    payPrice(table, user.id, power);
    const isCritical = part[0] === "crits" || part[0] === "isCrit";
    return perform(table, power.system.onUse, {
      ...doingOf(table, { ...use, targets: [target] }),
      isCritical,
    });
  }
  const [placed] = need ? waysToAim(wieldedIn(table, use), aimIn(picks)) : [way];
  table.object(...(placed?.objections ?? []));
  use = placed
    ? aimed(use, placed)
    : { ...use, named: target === user.id || power.system.freeAim ? [] : [target] };
  beginUse(table, use, power);
}

/** Whether an answer was given or turned down. */
function answerNext(table: Table, occurrence: Occurrence, hearings: Hearing[]): boolean {
  const cascade = `cascade ${occurrence.cause?.cascade ?? occurrence.id}`;
  const passes = (hearing: Hearing): boolean =>
    holds(hearing.listener.hears.when, { ...hearing.situation, ask: askerFor(table, occurrence.id) });

  for (const hearing of hearings.filter(isAutomatic)) {
    const [response] = table.note<string[]>(cascade)?.includes(hearing.link)
      ? []
      : responsesTo(table, hearing, occurrence);
    if (!response || !passes(hearing)) continue;
    addTo(table, cascade, [hearing.link]);
    noteOffered(table, occurrence, [response]);
    answer(table, occurrence, response);
    return true;
  }
  for (const hearing of hearings) {
    const { listener, bearer } = hearing;
    const effect = table.state.creatures
      .get(bearer)
      ?.effects.find(({ id }) => id === listener.carrier.effect);
    if (!effect || listener.power || listener.trigger || !passes(hearing)) continue;
    endEffect(table, bearer, effect, { ranOut: true, cause: answering(occurrence, hearing.link) });
    return true;
  }

  const offered: Response[] = [];
  for (const hearing of occurrence.unasked ? [] : hearings) {
    const responses = isAutomatic(hearing) ? [] : responsesTo(table, hearing, occurrence);
    const [response] = responses;
    if (!response || (offered[0] && offered[0].user.id !== response.user.id)) continue;
    const isSecret = table.state.creatures.get(hearing.part[1])?.hidden && !response.user.hidden;
    if (!isSecret && passes(hearing)) offered.push(...responses);
  }
  const [first] = offered;
  if (!first) return false;
  const standing = offered.find(({ prompt, need }) => prompt === "always" && !need);
  const { choice, values } = standing
    ? { choice: standing.id, values: {} }
    : table.ask({
        kind: "reaction",
        who: first.user.id,
        text: questionText(occurrence, first),
        choices: offered.map((response) => choiceOf(response, offered)),
      });
  const taken = offered.find(({ id }) => id === choice);
  // Having taken one, it is asked again only about those that need no immediate or opportunity action.
  noteOffered(
    table,
    occurrence,
    offered.filter((each) => !taken || each === taken || (each.action !== "free" && each.action !== "none")),
  );
  if (taken) answer(table, occurrence, taken, values);
  return true;
}

export function event(table: Table, step: StepOf<"event">): void {
  const { occurrence } = step;
  const hearings = hearingsOf(table, occurrence);
  if (!answerNext(table, occurrence, hearings)) noteHeard(table, occurrence, hearings);
  else if (!occurrence.pending) table.push(step);
}
