// What all creatures' rules come to. Most steps change a place or a number and no rule, so it is seldom worked out.
import type { EventName } from "../data/events.ts";
import { BITS, mentionsIn, type Mention } from "../data/mentions.ts";
import type { Creature, State } from "../model.ts";
import { effectRules, itemRules, type Listener } from "./carried.ts";

export interface Roster {
  /** The events that someone listens for in others, and when. */
  watched: Map<EventName, Listener["timing"][]>;
  /** The ids of those with an aura, and of those with a zone. */
  withAuras: string[];
  withZones: string[];
  /** What their rules speak of. */
  mentions: number;
}

/** A step works with its own state and a few that it supposes, such as a mover's next square. */
const REMEMBERED = 4;

/** Works a value out once for as long as no creature changes. States come and go too quickly for a WeakMap. */
export function perState<T>(compute: (state: State) => T): (state: State) => T {
  const recent: { creatures: State["creatures"]; board: State["board"]; value: T }[] = [];
  let oldest = 0;
  return (state) => {
    const { creatures, board } = state;
    for (const entry of recent)
      if (entry.creatures === creatures && entry.board === board) return entry.value;
    const value = compute(state);
    recent[oldest] = { creatures, board, value };
    oldest = (oldest + 1) % REMEMBERED;
    return value;
  };
}

let last: { members: Creature[]; roster: Roster } | null = null;

function haveSameRules(members: Creature[], { creatures }: State): boolean {
  let place = 0;
  for (const creature of creatures.values()) {
    const known = members[place++];
    if (known === creature) continue;
    if (known?.id !== creature.id || known.items !== creature.items || known.effects !== creature.effects)
      return false;
  }
  return place === members.length;
}

export const rosterOf = perState((state): Roster => {
  if (last && haveSameRules(last.members, state)) return last.roster;
  const roster: Roster = { watched: new Map(), withAuras: [], withZones: [], mentions: 0 };
  const members = [...state.creatures.values()];
  for (const { id, items, effects } of members) {
    const indexes = [itemRules(items), effectRules(effects)];
    for (const { watches, listeners } of indexes) {
      for (const on of watches) {
        const timings = roster.watched.get(on) ?? [];
        for (const { timing } of listeners.get(on) ?? []) if (!timings.includes(timing)) timings.push(timing);
        roster.watched.set(on, timings);
      }
    }
    if (indexes.some(({ others }) => others.has("aura"))) roster.withAuras.push(id);
    if (effects.some(({ system }) => system.zone)) roster.withZones.push(id);
    roster.mentions |= mentionsIn(items) | mentionsIn(effects);
  }
  last = { members, roster };
  return roster;
});

export function isMentioned(state: State, mention: Mention): boolean {
  return (rosterOf(state).mentions & BITS[mention]) !== 0;
}
