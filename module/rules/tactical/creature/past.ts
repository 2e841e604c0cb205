// What a fight remembers for the tests that look back (T122). It remembers only what some rule asks about.
import { seatOf } from "../../kernel/state.ts";
import { fold } from "../../language/names.ts";
import { RECALLED, type Circumstances, type Fact } from "../data/facts.ts";
import { LOOKS_BACK } from "../data/mentions.ts";
import type { SeatData } from "../data/seat.ts";
import type { EventPart } from "../data/steps.ts";
import type { State, Table } from "../model.ts";
import { turnMark } from "./map.ts";
import { isMentioned, rosterOf } from "./roster.ts";

type Past = NonNullable<SeatData["past"]>;
type Entry = Past["events"][number];

/** For each creature. The oldest go first. */
const MOST_EVENTS = 100;

function pastOf(state: State, id: string): Past {
  return seatOf(state, id)?.system.past ?? { began: [], events: [] };
}

function timeIn({ fight }: State): number {
  return Math.max(0, ...(fight?.seats ?? []).map(({ system }) => system.past?.began[0] ?? 0));
}

export function looksBack(state: State): boolean {
  return (rosterOf(state).mentions & LOOKS_BACK) !== 0;
}

export function rememberTurn(table: Table, id: string): void {
  const { state } = table;
  if (!looksBack(state)) return;
  const { began, events } = pastOf(state, id);
  const past = { began: [timeIn(state) + 1, ...began.slice(0, 1)], events };
  table.editSeat(id, ({ system }) => void (system.past = past));
}

const likeness = ({ on, other, powers }: Entry): string => JSON.stringify([on, other, powers]);

/** Of like events in earlier turns, only the last can matter. */
export function remember(
  table: Table,
  { id, parts, facts }: { id: string; parts: EventPart[]; facts: Circumstances },
): void {
  if (!looksBack(table.state)) return;
  for (const [on, subject, other] of parts) {
    const { state } = table;
    if (!RECALLED.some((each) => each === on && isMentioned(state, each)) || !seatOf(state, subject))
      continue;
    const { began, events } = pastOf(state, subject);
    const powers = [facts.power ?? "", facts.granter ?? ""].filter(Boolean).map(fold);
    const entry = { id, on, other: other ?? "", powers, time: timeIn(state), turn: turnMark(state) };
    const isEarlier = (each: Entry): boolean =>
      each.turn !== entry.turn && likeness(each) === likeness(entry);
    const last = events.findLast(isEarlier);
    const kept = events.filter((each) => each === last || !isEarlier(each));
    const past = { began, events: [...kept, entry].slice(-MOST_EVENTS) };
    table.editSeat(subject, ({ system }) => void (system.past = past));
  }
}

/** A trigger looks back from the event that it hears, whose id is `heard`. */
export function hasDone(
  state: State,
  { on, name, since }: Extract<Fact, { kind: "did" }>,
  who: string,
  { user, other, heard }: { user: string; other: string | null; heard?: string },
): boolean {
  const { events } = pastOf(state, who);
  const end = events.findIndex(({ id }) => id === heard);
  const start = since === "round" ? (pastOf(state, user).began[Number(state.fight?.turn === user)] ?? 0) : 0;
  return (end < 0 ? events : events.slice(0, end)).some(
    (each) =>
      each.on === on &&
      each.time >= start &&
      (since !== "turn" || each.turn === turnMark(state)) &&
      (other === null || each.other === other) &&
      (!name || each.powers.includes(fold(name))),
  );
}
