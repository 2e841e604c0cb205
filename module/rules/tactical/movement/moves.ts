// How any move is begun and reported.
import { seatOf } from "../../kernel/state.ts";
import type { Square } from "../../kernel/board.ts";
import { phrase } from "../../kernel/text.ts";
import type { Cause } from "../../language/cascade.ts";
import { turnMark } from "../creature/map.ts";
import { isMentioned } from "../creature/roster.ts";
import type { Move } from "../data/facts.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { Relocation, Step, Stride } from "../data/steps.ts";
import { breakGrabs, endBrokenGrabs } from "../effects/ending.ts";
import { perform, tell } from "../events.ts";
import type { Table } from "../model.ts";
import { addSoFar } from "../creature/so-far.ts";
import { isForced, type Mover } from "./paths.ts";

export function strideStep(
  table: Table,
  mover: Mover,
  how: Move,
  path: Square[],
  more: Partial<Stride> = {},
): Step {
  const { id, at } = mover;
  const squares = how === "teleport" ? path.slice(-1) : path;
  const stride = {
    id: table.newId(),
    by: id,
    mover: id,
    how,
    start: at,
    from: at,
    path: squares,
    moved: 0,
    cause: null,
    ...more,
  };
  return { type: "stride", stride };
}

/** The id of the move that the creature is in the middle of. */
export function moveUnderWay(table: Table, id: string): string | null {
  return table.note<string | null>(`moving ${id}`) ?? null;
}

/** Whether a move of the creature's has ended in this action. */
export function hasMoved(table: Table, id: string): boolean {
  return table.note<string | null>(`moving ${id}`) === null;
}

/** On the square that it starts from, only for those near it. */
export function performAlong(
  table: Table,
  { actions, doing }: NonNullable<Stride["along"]>,
  isStart = false,
): void {
  for (const [index, action] of actions.entries())
    if (!isStart || ("to" in action && action.to.kind === "near" && action.to.within !== 0))
      perform(table, [action], { ...doing, once: `${doing.once} ${index}` });
}

/** The next drag of its token is a new move, and no more of the last one. */
export function closeDrag(table: Table, id: string): void {
  if (seatOf(table.state, id)?.system.stride) table.editSeat(id, ({ system }) => void (system.stride = null));
}

export function reportUnmoved(
  table: Table,
  about: string,
  text = phrase("TURNO.Tactical.Event.Unmoved"),
): void {
  table.emit({ kind: "unmoved", about, text });
}

export function tellOfEnd(
  table: Table,
  { by, mover, how, cause }: Pick<Stride, "by" | "mover" | "how"> & { cause?: Cause },
): void {
  if (isMentioned(table.state, "moveEnds"))
    tell(table, [["moveEnds", mover, by === mover ? null : by]], { moving: how }, cause);
}

/** What follows any move, on the grid or off it. */
export function afterMove(
  table: Table,
  move: Pick<Stride, "by" | "mover" | "how" | "use" | "leg"> & { cause?: Cause },
  count: number,
  isMeasured = true,
): void {
  const { by, mover, how, use } = move;
  const isOwn = !isForced(how) && how !== "teleport";
  if (isOwn)
    table.emit({
      kind: "move",
      about: mover,
      text: phrase("TURNO.Tactical.Event.Moved", { count }),
      data: { squares: count },
    });
  else
    table.emit({
      kind: how,
      about: mover,
      text: phrase(`TURNO.Tactical.Moved.${how}`, { count }),
      icon: DEED_ICONS[how],
      rule: "T77",
    });
  // T81. A teleport breaks a grab by the distance alone, which only a grid can tell.
  if (isForced(how) || (how === "teleport" && !isMeasured))
    breakGrabs(table, mover, (grabber) => how === "teleport" || grabber !== by);
  endBrokenGrabs(table);
  if (!isForced(how)) countSquares(table, mover, count);
  if (use) addSoFar(table, [use], "travelled", count);
  if (count > 0 && !move.leg) tellOfEnd(table, move);
}

export function countSquares(table: Table, id: string, count: number): void {
  const turn = turnMark(table.state);
  table.editSeat(id, ({ system }) =>
    Object.assign(system, { moved: (system.movedIn === turn ? system.moved : 0) + count, movedIn: turn }),
  );
}

/** With no grid, the table moves it. */
export function moveByWord(table: Table, move: Relocation): void {
  const { by, mover, how, squares, cause } = move;
  afterMove(table, move, squares, false);
  if (isForced(how)) tell(table, [["isForced", mover, by]], { moving: how }, cause);
}
