// The action that changes a creature's place in the order (T125).
import { moveSeat, placeBeside } from "../../kernel/order.ts";
import type { Seat } from "../../kernel/state.ts";
import { mention, phrase } from "../../kernel/text.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { State, Tactical } from "../model.ts";
import { aimedAt, numberOf, type Handler } from "./parts.ts";

/** Those whose place this round has reached. */
function behind({ fight }: State): string {
  const order = fight?.seats.map(({ creature }) => creature) ?? [];
  return order
    .slice(0, order.indexOf(fight?.turn ?? "") + 1)
    .sort()
    .join();
}

/** A change that would cost someone a turn of this round, or give it another, waits for the next round. */
export const initiative: Handler<"initiative"> = (table, { next, amount }, doing, to) => {
  const { user } = doing.roles;
  const seatFor = (id: string): Seat<Tactical> | undefined =>
    table.state.fight?.seats.find(({ creature }) => creature === id);
  // The first named is the first to act.
  for (const id of next ? to.toReversed() : to) {
    const [seat, before] = [seatFor(id), table.state];
    if (!seat || seat.initiative === null || (next && (id === user || !seatFor(user)))) continue;
    const change = next ? 0 : numberOf(table, amount, aimedAt(doing, id));
    if (next) placeBeside(table, id, "after", user);
    else moveSeat(table, id, seat.initiative + change, seat.tiebreak);
    const { initiative: now, tiebreak } = seatFor(id) ?? seat;
    const first = seat.system.firstPlace;
    const place =
      first && !next
        ? { ...first, initiative: first.initiative + change }
        : { initiative: now ?? 0, tiebreak };
    const isCalledUp = next && before.fight?.turn === user;
    const waits = !isCalledUp && (!!first || behind(table.state) !== behind(before));
    if (waits) moveSeat(table, id, seat.initiative, seat.tiebreak);
    table.editSeat(id, (draft) => {
      draft.system.firstPlace = waits ? place : null;
      if (isCalledUp && draft.round !== null)
        draft.round = Math.min(draft.round, (before.fight?.round ?? 0) - 1);
    });
    const text = next
      ? phrase("TURNO.Tactical.Event.ActsAfter", { name: mention(user) })
      : phrase("TURNO.Tactical.Event.InitiativeChanges", { amount: `+${change}`.replace("+-", "−") });
    table.emit({
      kind: "reordered",
      about: id,
      text: waits ? phrase("TURNO.Tactical.Event.NextRound", { text }) : text,
      icon: DEED_ICONS.delay,
      rule: "T125",
    });
  }
};
