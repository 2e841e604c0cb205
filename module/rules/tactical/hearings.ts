// Whose rules an occurrence concerns (T104).
import { areEnemies } from "../kernel/state.ts";
import { isAmong, type Roles } from "../language/roles.ts";
import { areasOf } from "./creature/areas.ts";
import { effectRules, itemRules, rulesInUse, type Listener, type RuleIndex } from "./creature/carried.ts";
import type { Situation } from "./creature/facts.ts";
import { isSilencedByDeath } from "./creature/last-words.ts";
import { canReach, gapBetween, placed } from "./creature/map.ts";
import { threatOf } from "./creature/powers.ts";
import { rosterOf } from "./creature/roster.ts";
import { isUnseenBy } from "./creature/sight.ts";
import { amountOf, areasAt, incapacity, qualityOf, verdict } from "./creature/standing.ts";
import { isDead, isTrap } from "./creature/vitals.ts";
import type { EventName } from "./data/events.ts";
import { DEED_ICONS } from "./data/icons.ts";
import type { EventPart, Occurrence, Timing } from "./data/steps.ts";
import type { Creature, State, Table } from "./model.ts";
import { deedName } from "./words.ts";

/** A listener that an occurrence concerns, as far as can be told without asking anyone. */
export interface Hearing {
  listener: Listener;
  bearer: string;
  /** Names this creature's copy of the rule. */
  link: string;
  part: EventPart;
  situation: Situation;
}

/** T15. Every creature has it. */
export const OPPORTUNITY: Listener = {
  id: "opportunity",
  hears: { on: "provokes", whose: "enemy", within: null, when: [] },
  timing: "before",
  carrier: {
    key: "opportunity",
    type: "use",
    label: deedName("opportunity"),
    icon: DEED_ICONS.opportunity,
    origin: "melee",
  },
};

/** The ids of the effects that this action has made, in order. */
export function effectsMade(table: Table): string[] {
  return table.note<string[]>("made") ?? [];
}

/** The foe in an event: the other party of one's own or an ally's, and else whoever it is about. */
function targetIn(state: State, [, subject, other]: EventPart, user: Creature, bearer: string): string {
  const [first, second] = [state.creatures.get(subject), state.creatures.get(other ?? "")];
  if (!first || !second) return subject;
  return subject === bearer || (first.side === user.side && second.side !== user.side) ? second.id : subject;
}

function isProvokedBy(
  state: State,
  creature: Creature,
  subject: Creature,
  { move, facts }: Occurrence,
): boolean {
  if (
    move?.spare === creature.id ||
    (gapBetween(state, creature, subject) ?? Infinity) > threatOf(state, creature)
  )
    return false;
  // Whoever an earlier answer has stopped no longer does what provoked (T15).
  return (
    !incapacity(state, subject) &&
    canReach(state, creature, subject, Infinity) &&
    !isUnseenBy(state, subject, creature) &&
    !qualityOf(state, subject, "neverProvokes", {
      target: creature.id,
      facts,
      using: rulesInUse(move?.rules, "", "moving"),
    })
  );
}

/** The situation in which the listener's test is made, if this part of the occurrence is one that it is for. */
function situationFor(
  state: State,
  occurrence: Occurrence,
  part: EventPart,
  bearer: Creature,
  listener: Listener,
): Situation | null {
  const [[on, triggerer, other], { hears, carrier }, { facts, move }] = [part, listener, occurrence];
  const [subject, user] = [state.creatures.get(triggerer), state.creatures.get(carrier.user ?? "") ?? bearer];
  if (!subject) return null;
  const isMine = subject.id === bearer.id;
  const isMeant = {
    me: isMine,
    ally: !isMine && isAmong("allies", user, subject),
    party: subject.side === user.side,
    enemy: isAmong("enemies", user, subject),
    anyone: true,
  }[hears.whose];
  if (!isMeant || ((on === "entersArea" || on === "leavesArea") && !move?.areas.includes(carrier.key)))
    return null;
  if (on === "provokes" && !isMine && !isProvokedBy(state, bearer, subject, occurrence)) return null;
  if (carrier.type === "weapon" && facts.attacker === bearer.id && facts.weapon !== carrier.item) return null;
  // What a hidden token does is heard only by its own rules, those round it, and others who are hidden.
  if (subject.hidden && !isMine && !bearer.hidden) return null;
  if (isSilencedByDeath(occurrence, part, bearer, user, listener)) return null;
  // An earlier answer may have brought it back.
  const fallen = on === "dies" ? subject : on === "kills" && state.creatures.get(other ?? "");
  if (fallen && occurrence.timing === "after" && !isDead(fallen)) return null;
  const wounded = on === "isBloodied" ? subject : on === "bloodies" && state.creatures.get(other ?? "");
  if (wounded && areEnemies(user, wounded) && qualityOf(state, wounded, "hidesWounds", { target: user.id }))
    return null;
  const roles: Roles = {
    user: user.id,
    bearer: bearer.id,
    triggerer,
    other,
    target: targetIn(state, part, user, bearer.id),
    primary: carrier.primary,
  };
  const situation = { state, roles, facts, item: carrier.item, effect: carrier.effect, heard: occurrence.id };
  const isFar =
    hears.within !== null && (gapBetween(state, bearer, subject) ?? 0) > amountOf(hears.within, situation);
  return isFar || verdict(hears.when, situation) === false ? null : situation;
}

/** A mover is tested on the square that it leaves, or on the one that it enters, and an attack where it was made. */
function stateFor({ state }: Table, { move, parts, stood }: Occurrence): State {
  if (stood) {
    const creatures = new Map(state.creatures);
    for (const [id, at] of stood) {
      const creature = creatures.get(id);
      if (creature) creatures.set(id, { ...creature, at });
    }
    return { ...state, creatures };
  }
  const mover = move && state.creatures.get(parts[0]?.[1] ?? "");
  if (
    !mover ||
    (mover.at?.x === move.at.x && mover.at.y === move.at.y && (mover.elevation ?? 0) === move.elevation)
  )
    return state;
  return {
    ...state,
    creatures: new Map(state.creatures).set(mover.id, placed(mover, move.at, move.elevation)),
  };
}

/** The notes that list who has had their chance: at this occurrence, and in its move. */
export function heardKeys({ id, timing, move }: Occurrence): [string, string | null] {
  return [`heard ${id} ${timing}`, move ? `heard ${move.id}` : null];
}

function listensAt({ listeners }: RuleIndex, on: EventName, timing: Timing): boolean {
  return listeners.size > 0 && !!listeners.get(on)?.some((listener) => listener.timing === timing);
}

/** False for the many events that concern no rule at all, which is quick to tell. */
export function mayBeHeard(state: State, parts: EventPart[], timing: Timing): boolean {
  const { watched } = rosterOf(state);
  const areas = areasOf(state);
  for (const [on, id] of parts) {
    const subject = state.creatures.get(id);
    if (!subject) continue;
    if (watched.get(on)?.includes(timing) || (on === "provokes" && timing === "before")) return true;
    if (
      listensAt(itemRules(subject.items), on, timing) ||
      listensAt(effectRules(subject.effects), on, timing)
    )
      return true;
    for (const { index } of areas) if (listensAt(index, on, timing)) return true;
  }
  return false;
}

/** Those that have not had their chance yet, in the order of the creatures. */
export function hearingsOf(table: Table, occurrence: Occurrence): Hearing[] {
  const { parts, timing, cause, known } = occurrence;
  const found: Hearing[] = [];
  if (!mayBeHeard(table.state, parts, timing)) return found;
  let state: State | undefined;
  const consider = (id: string, listener: Listener, part: EventPart): void => {
    if (listener.timing !== timing || (listener.hears.whose === "me" && part[1] !== id)) return;
    state ??= stateFor(table, occurrence);
    const bearer = state.creatures.get(id);
    const situation = bearer && situationFor(state, occurrence, part, bearer, listener);
    if (!situation) return;
    const link = `${id} ${listener.id}`;
    const { effect } = listener.carrier;
    if (occurrence.only && !occurrence.only.includes(effect ?? listener.id)) return;
    if (cause?.answers.includes(link) || (effect && effectsMade(table).includes(effect, known))) return;
    if (heardKeys(occurrence).some((key) => key && table.note<string[]>(key)?.includes(link))) return;
    if (!found.some((other) => other.link === link))
      found.push({ listener, bearer: id, link, part, situation });
  };
  const search = (id: string, index: RuleIndex, isSubject: boolean): void => {
    if (isSubject ? index.listeners.size === 0 : index.watches.size === 0) return;
    for (const part of parts) {
      if (!isSubject && !index.watches.has(part[0])) continue;
      for (const listener of index.listeners.get(part[0]) ?? []) consider(id, listener, part);
    }
  };

  const areas = areasOf(table.state).filter(({ index }) => parts.some(([on]) => index.listeners.has(on)));
  const areasWatch = areas.some(({ index }) => parts.some(([on]) => index.watches.has(on)));
  const provocation = timing === "before" && parts.find(([on]) => on === "provokes");
  const provoker = provocation && table.state.creatures.get(provocation[1]);
  for (const creature of table.state.creatures.values()) {
    const { id, isModel } = creature;
    if (isModel) continue;
    const isSubject = parts.some((part) => part[1] === id);
    if (provoker && provoker.side !== creature.side && !isTrap(provoker) && !isTrap(creature))
      consider(id, OPPORTUNITY, provocation);
    search(id, itemRules(creature.items), isSubject);
    search(id, effectRules(creature.effects), isSubject);
    if (areas.length === 0 || !(isSubject || areasWatch)) continue;
    state ??= stateFor(table, occurrence);
    for (const area of areasAt(state, state.creatures.get(id) ?? creature)) search(id, area.index, isSubject);
  }
  return found;
}
