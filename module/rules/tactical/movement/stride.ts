// The one way in which a creature moves, by its own means or by force: square by square, telling of each.
import type { Square } from "../../kernel/board.ts";
import { straightDistance } from "../../grid/lines.ts";
import { distance, neighboursOf, overlap, placedAt, sameSquare, single } from "../../grid/space.ts";
import { travel } from "../../grid/travel.ts";
import { phrase } from "../../kernel/text.ts";
import type { Cause } from "../../language/cascade.ts";
import { areasOf } from "../creature/areas.ts";
import { rulesInUse } from "../creature/carried.ts";
import { isAnyoneHidden, placed, onGrid } from "../creature/map.ts";
import { areasAt, incapacity, qualityOf } from "../creature/standing.ts";
import { grabbersOf } from "../creature/vitals.ts";
import type { EventName } from "../data/events.ts";
import type { Circumstances } from "../data/facts.ts";
import type { EventPart, Stride } from "../data/steps.ts";
import { endBrokenGrabs, liftCondition } from "../effects/ending.ts";
import { alterationsOf, awaitsAnswers, raise } from "../events.ts";
import type { Creature, State, StepOf, Table } from "../model.ts";
import { addSoFar } from "../creature/so-far.ts";
import {
  closeDrag,
  afterMove,
  countSquares,
  performAlong,
  reportUnmoved,
  strideStep,
  tellOfEnd,
} from "./moves.ts";
import {
  isFree,
  clearStretch,
  costOf,
  elevationAfter,
  factsOfMove,
  isForced,
  modeObjection,
  pathObjection,
  wayFor,
  type Mover,
  type Way,
} from "./paths.ts";
import { noticeTraps, springTraps } from "./traps.ts";

function endMove(table: Table, move: Stride, isStopped: boolean): void {
  const { mover, how, moved, start, from } = move;
  table.setNote(`moving ${mover}`, null);
  if (alterationsOf(table, move.id).stopped) closeDrag(table, mover);
  if (move.dragged && move.spare && moved > 0)
    tellOfEnd(table, { by: mover, mover: move.spare, how: "slide" });
  if (isForced(how) || how === "teleport") {
    if (moved === 0) return reportUnmoved(table, mover);
    afterMove(table, move, how === "teleport" ? distance(single(start), single(from)) : moved);
    if (move.follow) follow(table, move);
  } else if (isStopped) {
    const text = phrase("TURNO.Tactical.Event.Stopped", { count: moved });
    table.emit({ kind: "stopped", about: mover, text, tone: "bad", rule: "T70", data: { squares: moved } });
    countSquares(table, mover, moved);
    if (move.use) addSoFar(table, [move.use], "travelled", moved);
    if (moved > 0 && !move.leg) tellOfEnd(table, move);
  } else afterMove(table, move, moved);
}

/** T84: one step into the space that was left. */
function follow(table: Table, { by, mover, start, cause }: Stride): void {
  const { state } = table;
  const [rusher, vacated] = [table.creature(by), placedAt(table.creature(mover), start)];
  if (!onGrid(state, rusher) || modeObjection(state, rusher, "walk")) return;
  const [to] = neighboursOf(rusher.at)
    .filter(
      (at) =>
        overlap(placedAt(rusher, at), vacated) &&
        !pathObjection(state, rusher, [at], { by: "force", squares: 1 }),
    )
    .sort((a, b) => straightDistance(a, rusher.at) - straightDistance(b, rusher.at));
  if (to) table.push(strideStep(table, rusher, "walk", [to], { safely: true, cause }));
}

/** Ends a move that the map has cut short. The squares that are left of it are still the creature's own to walk. */
function halt(table: Table, move: Stride): void {
  const { mover: id, how, path: unwalked } = move;
  endMove(table, move, true);
  const mover = table.creature(id);
  if (isForced(how) || !onGrid(table.state, mover)) return;
  const cost = costOf(table.state, mover, unwalked, wayFor(table.state, mover, how, 0));
  table.editSeat(id, ({ system }) => {
    if (system.stride) system.stride.moved = Math.max(0, system.stride.moved - cost);
  });
}

/** Whether something hidden, or what was done to the mover on the way, has ended its move (T70, T105). */
function isStopped(
  table: Table,
  mover: Mover,
  { id, by, how, from, path, height, spare, dragged, rules, isCharge }: Stride,
): boolean {
  const { state } = table;
  const held = dragged && state.creatures.get(spare ?? "");
  const wayOn = (): Way => ({
    partner: held?.id,
    ...wayFor(state, mover, how, Infinity, height, rules, isCharge),
    ...(by !== mover.id && { shuns: undefined }),
  });
  if (path.length > 0 && isAnyoneHidden(state) && clearStretch(state, mover, path, wayOn()).length === 0)
    return true;
  // Until someone answers, the move is as it was allowed, even if only by the GM.
  if (!table.note(`heard ${id}`)) return false;
  const { stopped, negated } = alterationsOf(table, id);
  if (stopped || negated || !sameSquare(mover.at, from)) return true;
  if (!isForced(how) && (incapacity(state, mover) || modeObjection(state, mover, how))) return true;
  if (dragged && !(held && grabbersOf(held).includes(mover.id))) return true;
  return pathObjection(state, mover, path, wayOn()) !== null;
}

function leavingEvents(
  state: State,
  mover: Creature,
  { how, safely, rules }: Stride,
  facts: Circumstances,
): EventName[] {
  if (isForced(how)) return ["leaves", "isForced"];
  if (how === "shift" || (how !== "teleport" && qualityOf(state, mover, "alwaysShifts")))
    return ["leaves", "moves", "shifts"];
  const isSafe =
    how === "teleport" ||
    safely ||
    qualityOf(state, mover, "neverProvokes", { facts, using: rulesInUse(rules, how, "moving") });
  return isSafe ? ["leaves", "moves"] : ["leaves", "moves", "provokes"];
}

/** The auras and zones with triggers that it is in here and not there. */
function areasLeft(state: State, here: Creature, there: Creature): string[] {
  if (!areasOf(state).some(({ index }) => index.listeners.size > 0)) return [];
  const kept = areasAt(state, there).map(({ id }) => id);
  return areasAt(state, here).flatMap(({ id }) => (kept.includes(id) ? [] : [id]));
}

/** For one who has changed places with no move of its own. It is too late to stop that, and it provokes nobody. */
export function tellOfSwap(table: Table, before: State, mover: Mover, by: string, cause: Cause): void {
  const [id, now] = [table.newId(), table.creature(mover.id)];
  if (!onGrid(table.state, now)) return;
  const [old, current] = [areasAt(before, mover), areasAt(table.state, now)];
  for (const [events, { at, elevation = 0 }, here, there] of [
    [["leaves", "leavesArea"], mover, old, current],
    [["enters", "entersArea"], now, current, old],
  ] as const) {
    const areas = here.map((area) => area.id).filter((key) => !there.some((area) => area.id === key));
    const parts = events.map((on): EventPart => [on, mover.id, by === mover.id ? null : by]);
    const move = { id, at, elevation, spare: null, areas };
    raise(table, { id: `${id} ${events[0]}`, parts, facts: {}, cause, move }, ["before", "after"]);
  }
}

/** What happens along a move may put someone where it was to end. */
function toFreeEnd(state: State, mover: Creature, path: Square[]): Square[] {
  const last = onGrid(state, mover) ? path.findLastIndex((at) => isFree(state, mover, at)) : -1;
  return path.slice(0, last + 1);
}

export function stride(table: Table, step: StepOf<"stride">): void {
  const { state } = table;
  const move = step.stride;
  const { id, how, moved, cause, dragged, spare = null } = move;
  const mover = table.creature(move.mover);
  const [next, ...path] = moved > 0 && move.along ? toFreeEnd(state, mover, move.path) : move.path;
  const [elevation, height] = [
    mover.elevation ?? 0,
    elevationAfter(mover, move, how === "teleport" ? Infinity : 1),
  ];
  const isWary = noticeTraps(table, mover, how);
  if (!next && height === elevation) return endMove(table, move, false);
  if (isWary && how !== "teleport") return halt(table, move);
  if (!onGrid(state, mover) || isStopped(table, mover, move)) return endMove(table, move, true);
  if (moved === 0) table.setNote(`moving ${mover.id}`, id);

  const to = next ?? mover.at;
  const there = placed(mover, to, height);
  const facts = factsOfMove(how, move.isCharge);
  facts.ahead = { mover: mover.id, at: to };
  const happening = (
    name: string,
    events: EventName[],
    { at, elevation: up = 0 }: Mover,
    areas: string[],
  ): Parameters<typeof raise>[1] => ({
    id: `${id} ${name} ${moved}`,
    parts: events.map((on): EventPart => [on, mover.id, move.by === mover.id ? null : move.by]),
    facts,
    cause,
    move: { id, at, elevation: up, spare, areas, rules: move.rules },
  });
  const leaving = happening(
    "leaves",
    [...leavingEvents(state, mover, move, facts), "leavesArea"],
    mover,
    areasLeft(state, mover, there),
  );
  if (awaitsAnswers(table, leaving, step, id)) return;

  const entering = happening("enters", ["enters", "entersArea"], there, areasLeft(state, there, mover));
  const { entered, stopped } = next
    ? travel(table, mover.id, [to], how === "teleport")
    : { entered: [to], stopped: false };
  if (entered.length > 0) {
    if (height !== elevation) table.edit(mover.id, (draft) => void (draft.elevation = height));
    const beside = dragged?.[moved];
    const held = state.creatures.get(spare ?? "");
    if (beside && held) {
      travel(table, held.id, [beside]);
      springTraps(table, held, "slide");
    }
    if (!isForced(how)) endBrokenGrabs(table);
    raise(table, entering, ["before", "after"]);
    raise(table, leaving);
    if (move.along) performAlong(table, move.along);
  }
  const onward = { ...move, from: table.creature(mover.id).at ?? to, path, moved: moved + entered.length };
  const traps = springTraps(table, mover, how);
  // As after any answer, what a trap does to the mover may end the move.
  if (traps.length > 0) table.setNote(`heard ${id}`, table.note(`heard ${id}`) ?? []);
  if (stopped || (path.length > 0 && traps.some(({ system }) => system.stops)))
    return halt(table, { ...onward, path: move.path.slice(entered.length) });
  table.push({ type: "stride", stride: onward });
}

/** T88. Interrupts find it still prone. `id` is also that of the step aside that may follow. */
export function standUp(table: Table, step: StepOf<"standUp">): void {
  const { id, creature } = step;
  const rising = {
    id: `${id} stands`,
    parts: [["standsUp", creature, null] satisfies EventPart],
    facts: {},
    cause: null,
  };
  if (awaitsAnswers(table, rising, step, id)) return table.setNote(`heard ${id}`, []);
  const isKeptDown =
    alterationsOf(table, id).negated ||
    (table.note(`heard ${id}`) && incapacity(table.state, table.creature(creature)));
  if (isKeptDown) return;
  liftCondition(table, creature, "prone");
  raise(table, rising);
}
