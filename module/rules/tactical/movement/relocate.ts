import { addSoFar } from "../creature/so-far.ts";
import type { Square } from "../../kernel/board.ts";
import { parse } from "../../kernel/parse.ts";
import { areEnemies } from "../../kernel/state.ts";
import { mention, phrase, type Phrase } from "../../kernel/text.ts";
import { sum } from "../../kernel/totals.ts";
import { canReach, living, onGrid } from "../creature/map.ts";
import { rangeOf, threatOf, usualPowers } from "../creature/powers.ts";
import { specialSpeed } from "../creature/stats.ts";
import { isDead } from "../creature/vitals.ts";
import { DEED_ICONS } from "../data/icons.ts";
import { pathSchema } from "../data/vocabulary.ts";
import { hurt } from "../events.ts";
import type { StepOf, Table } from "../model.ts";
import { deedName, partIfAny } from "../words.ts";
import { anchorObjection, hasRoute, routeObjection, squaresEntered, wayOf, type Move } from "./granted.ts";
import { closeDrag, moveByWord, performAlong, reportUnmoved, strideStep } from "./moves.ts";
import { costOf, headingOf, isForced, type Mover } from "./paths.ts";

/** How far up or down a prompt offers to go. */
const MOST_HEIGHTS = 20;

/** Asked of one with a fly speed, once it or anyone else is off the ground. Undefined keeps its height (T121). */
function askForHeight(table: Table, { how, squares, leg, path }: Move, mover: Mover): number | undefined {
  const { state } = table;
  const isAloft = how === "fly" || (how === "shift" && !!mover.elevation);
  if (!isAloft || path || !specialSpeed(state, mover, "fly")) return undefined;
  const now = mover.elevation ?? 0;
  const hasFlown = !!leg && !!table.note(`aloft ${leg}`);
  if (!now && !hasFlown && !living(state).some(({ elevation, hidden }) => elevation && !hidden))
    return undefined;
  if (leg) table.setNote(`aloft ${leg}`, true);
  const most = Math.min(squares, MOST_HEIGHTS);
  const others = Array.from({ length: 2 * most + 1 }, (_, index) => now - most + index).filter(
    (height) => height >= 0 && height !== now,
  );
  const { choice } = table.ask({
    kind: "choice",
    who: mover.id,
    text: phrase("TURNO.Tactical.Question.Height", { name: mention(mover.id), height: now }),
    choices: [now, ...others].map((height) => ({ id: String(height), label: String(height) })),
  });
  return others.find((height) => String(height) === choice);
}

function askForPath(table: Table, move: Move, mover: Mover): Square[] {
  const { by, how, squares: count, beside, toward, away, straight, rules, grantedBy, height } = move;
  if (!hasRoute(table.state, move)) return [];
  const label = phrase("TURNO.Tactical.Pick.path");
  const need = {
    kind: "route" as const,
    field: "path",
    label,
    mover: mover.id,
    move: {
      by,
      mover: mover.id,
      how,
      squares: count,
      ...(beside && { beside }),
      ...((toward ?? away) && { toward, away }),
      ...(rules && { rules }),
      ...(straight && { straight }),
      ...(height !== undefined && { height }),
    },
  };
  const { choice, values } = table.ask({
    kind: grantedBy ? "reaction" : "choice",
    // The squares around a hidden creature are for the GM to see, who plays it.
    who: (isForced(how) || how === "teleport") && !mover.hidden && !grantedBy ? by : mover.id,
    text: phrase("TURNO.Tactical.Question.Route", { how: deedName(how), name: mention(mover.id), count }),
    choices: [{ id: "route", label: grantedBy ?? label, icon: DEED_ICONS[how], needs: [need] }],
    declineLabel: phrase("TURNO.Tactical.Question.Stay"),
  });
  const path = choice ? parse(pathSchema, values.path, "path") : [];
  table.object(routeObjection(table.state, { ...move, path }));
  return path;
}

/** Whom it will attack at the end of this path. That is settled now only if one of them would be provoked on the way. */
function quarryOn(table: Table, mover: Mover, path: Square[], height?: number): string | undefined {
  const { state } = table;
  const end = { ...mover, at: path.at(-1) ?? mover.at, elevation: height ?? mover.elevation };
  const reach = Math.max(
    1,
    ...usualPowers(state, mover).map(({ system }) =>
      system.form === "melee" ? rangeOf(state, mover, system).long : 0,
    ),
  );
  const foes = living(state).filter(
    (other) => areEnemies(mover, other) && !other.hidden && canReach(state, end, other, reach),
  );
  const left = [mover.at, ...path].slice(0, -1);
  if (!foes.some((foe) => left.some((at) => canReach(state, foe, { ...mover, at }, threatOf(state, foe)))))
    return undefined;
  if (foes.length === 1) return foes[0]?.id;
  const text = phrase("TURNO.Tactical.Question.Aim", {
    name: mention(mover.id),
    power: phrase("TURNO.Tactical.Stat.attack"),
  });
  const choices = foes.map(({ id }) => ({ id, label: mention(id) }));
  return table.ask({ kind: "choice", who: mover.id, text, choices }).choice ?? undefined;
}

/** The card warns of one that had to end near another, and hasn't. */
function reportStay(table: Table, { mover, beside }: Move, reason?: Phrase | null): void {
  const { state } = table;
  reportUnmoved(table, mover, reason ? phrase("TURNO.Tactical.Event.Held", { reason }) : undefined);
  const other = !beside?.runUp && beside?.reach === 1 && state.creatures.get(beside.creature);
  if (other && !other.hidden && !canReach(state, table.creature(mover), other, 1))
    table.emit({
      kind: "note",
      about: mover,
      text: phrase("TURNO.Tactical.No.Beside", { name: mention(other.id) }),
    });
}

function noteShort(table: Table, id: string, isShort: boolean): void {
  const others = (table.note<string[]>("fellShort") ?? []).filter((other) => other !== id);
  table.setNote("fellShort", isShort ? [...others, id] : others);
}

/** A move that a power or a manoeuvre makes or grants (T71, T77, T106). */
export function relocate(table: Table, move: StepOf<"relocate">): void {
  const { state } = table;
  const { by, how, safely, follow, cause, rules, along, leg, use } = move;
  const mover = table.creature(move.mover);
  // A charge whose run-up is never made is lost.
  if (move.beside?.runUp) table.setNote(`stood ${mover.id}`, true);
  const reason = anchorObjection(state, move) ?? routeObjection(state, move);
  if (reason || move.squares < 1) {
    if (along && !move.grantedBy && onGrid(state, mover)) performAlong(table, along, true);
    if (how === "push") noteShort(table, mover.id, false);
    return reportStay(table, move, reason);
  }
  if (!onGrid(state, mover)) {
    if (leg) table.setNote(`leg ${leg}`, { cost: move.squares });
    moveByWord(table, move);
    return along && performAlong(table, along);
  }

  const height = askForHeight(table, move, mover);
  const flown = height === undefined ? move : { ...move, height };
  const route = move.path ?? askForPath(table, flown, mover);
  const path = squaresEntered(mover, flown, route);
  if (how === "push") noteShort(table, mover.id, path.length < move.squares);
  const quarry = move.quarry ? quarryOn(table, mover, route, height) : undefined;
  if (move.quarry) table.setNote(move.quarry, quarry);
  const spare = quarry ?? move.spare;
  if (along && (route.length > 0 || !move.grantedBy)) performAlong(table, along, true);
  if (route.length === 0) return reportStay(table, move);
  if (by === mover.id) closeDrag(table, by);
  if (move.beside?.runUp) table.setNote(`stood ${mover.id}`, false);
  const id = table.newId();
  const { cost = 0 } = (leg && table.note<{ cost: number }>(`leg ${leg}`)) || {};
  const price = leg || use ? costOf(state, mover, path, wayOf(state, flown)) : 0;
  // Each square is counted as it is entered, and what difficult terrain adds is counted here.
  if (use && how !== "teleport" && price > path.length)
    addSoFar(table, [use], "travelled", price - path.length);
  if (leg)
    table.setNote(`leg ${leg}`, {
      cost: cost + price,
      stride: id,
      heading: headingOf(mover.at, path[0] ?? mover.at),
    });
  table.push(
    strideStep(table, mover, how, path, {
      id,
      by,
      spare,
      safely,
      follow,
      cause,
      rules,
      along,
      use,
      leg,
      isCharge: !!move.beside?.runUp,
      ...(height !== undefined && { height }),
    }),
  );
}

/** T78. */
export function fall(table: Table, { creature: to, metres, unasked }: StepOf<"fall">): void {
  if (isDead(table.creature(to))) return;
  const stretches = metres > 15 ? Math.floor(metres / 15) : 0;
  const count = Math.floor((metres - stretches * 15) / 3);
  const dice = count > 0 ? [table.roll({ by: to, count, sides: 10, label: deedName("fall") })] : [];
  const total = sum([...partIfAny("TURNO.Tactical.Part.LongFall", stretches * 25), ...dice]);
  hurt(table, { to, portions: [{ total, types: ["physical"] }], how: "fall", unasked });
}
