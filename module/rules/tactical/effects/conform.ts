// What a creature's rules make of its body: whether it stays on its feet (T124), and its size (T123).
import { placedAt, spanOf, squaresOf, type Space } from "../../grid/space.ts";
import { fits } from "../../grid/steps.ts";
import type { Square } from "../../kernel/board.ts";
import { addEffect, removeEffect } from "../../kernel/effects.ts";
import { phrase } from "../../kernel/text.ts";
import { boardOf, gapBetween, heightsOf, occupantsOf, onGrid, verticalGap } from "../creature/map.ts";
import { qualityOf } from "../creature/standing.ts";
import { isDead, isTrap, sizeGiven, UPRIGHT } from "../creature/vitals.ts";
import { CONDITION_ICONS, DEED_ICONS } from "../data/icons.ts";
import { tellIfDied } from "../events.ts";
import type { Creature, State, StepOf, Table } from "../model.ts";
import { conditionName } from "../words.ts";
import { BLANK_EFFECT, fallIfUnconscious } from "./apply.ts";

const STATES = { dead: "T46", dying: "T45", bloodied: "T39" } as const;

export function announceState(table: Table, about: string, state: keyof typeof STATES): void {
  table.emit({
    kind: state,
    about,
    text: isTrap(table.creature(about)) ? phrase("TURNO.Tactical.Trap.Destroyed") : conditionName(state),
    tone: "bad",
    icon: CONDITION_ICONS[state],
    rule: STATES[state],
  });
}

/** Marks it as on its feet, or not. Being dead asks no rule, so an effect holds the answer. */
export function setUpright(table: Table, id: string, isUp: boolean, source: string | null = null): void {
  const mark = table.creature(id).effects.find(({ origin }) => origin === UPRIGHT);
  if (mark && !isUp) removeEffect(table, id, mark.id);
  if (mark || !isUp) return;
  const label = { key: "TURNO.Tactical.Effect.Upright" };
  addEffect(table, id, { label, origin: UPRIGHT, source, system: BLANK_EFFECT });
  table.emit({ kind: "effect", about: id, text: label, icon: DEED_ICONS.stand, rule: "T124" });
}

function keepUp(table: Table, before: Creature): void {
  const { id, effects, system } = before;
  const mark = effects.find(({ origin }) => origin === UPRIGHT);
  if (!mark && (system.hp.value > 0 || isDead(before))) return;
  const isUp = system.hp.value <= 0 && !!qualityOf(table.state, before, "staysUp", { facts: {} });
  setUpright(table, id, isUp);
  if (!mark || isUp || system.hp.value > 0 || isDead(before)) return;
  announceState(table, id, isDead(table.creature(id)) ? "dead" : "dying");
  fallIfUnconscious(table, id);
  tellIfDied(table, before, mark.source);
}

/** The nearest corner from which it still covers the squares that it stood on. Null when there is no room. */
function cornerFor(state: State, creature: Creature & Space, size: number, rows: number): Square | null {
  const { x, y } = spanOf(creature);
  if (size <= x && rows <= y) return creature.at;
  const back = squaresOf({
    at: { x: 0, y: 0 },
    size: Math.max(0, size - x) + 1,
    rows: Math.max(0, rows - y) + 1,
  });
  const [board, grown] = [boardOf(state), { ...creature, size, rows }];
  // Those that it shares its space with already are no more in the way than they were.
  const isInTheWay = (other: Creature): boolean =>
    !other.hidden &&
    verticalGap(heightsOf(grown), heightsOf(other)) === 0 &&
    gapBetween(state, creature, other) !== 0;
  return (
    back
      .sort((a, b) => a.x + a.y - b.x - b.y)
      .map((offset) => ({ x: creature.at.x - offset.x, y: creature.at.y - offset.y }))
      .find(
        (at) => fits(board, placedAt(grown, at)) && !occupantsOf(state)(placedAt(grown, at)).some(isInTheWay),
      ) ?? null
  );
}

/** With no room it stays as it is until there is some. */
function resize(table: Table, creature: Creature, isTold: boolean): void {
  const { id, at, system } = creature;
  const given = sizeGiven(creature);
  if (!at || given === (system.resized?.given ?? null)) return;
  const own = system.resized ?? { size: creature.size, rows: creature.rows ?? creature.size };
  const [size, rows] = [given ?? own.size, given ?? own.rows];
  const corner = onGrid(table.state, creature) ? cornerFor(table.state, creature, size, rows) : at;
  if (!corner) {
    if (isTold)
      table.emit({ kind: "note", about: id, text: phrase("TURNO.Tactical.No.RoomToGrow"), rule: "T123" });
    return;
  }
  const resized = given === null ? null : { size: own.size, rows: own.rows, given };
  table.update(id, {
    at: corner,
    size,
    rows: rows === size ? undefined : rows,
    system: { ...system, resized },
  });
  // A new effect has just told of its size.
  if (size !== creature.size && !isTold)
    table.emit({
      kind: "resized",
      about: id,
      text: phrase("TURNO.Tactical.Effect.Size", { size }),
      icon: DEED_ICONS.size,
      rule: "T123",
    });
}

export function conform(
  table: Table,
  { creature: id, isTold = false }: Omit<StepOf<"conform">, "type">,
): void {
  keepUp(table, table.creature(id));
  resize(table, table.creature(id), isTold);
}
