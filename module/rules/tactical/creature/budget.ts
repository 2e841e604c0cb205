import { seatOf } from "../../kernel/state.ts";
import { phrase, type Phrase, type Text } from "../../kernel/text.ts";
import type { SeatData } from "../data/seat.ts";
import { TURN_ACTIONS, type Action, type Condition, type TurnAction } from "../data/vocabulary.ts";
import type { Creature, State, Table } from "../model.ts";
import { actionName, conditionName } from "../words.ts";
import { turnMark } from "./map.ts";
import { has, incapacity, qualityOf } from "./standing.ts";

/** Whose actions it acts with: its own, unless it is a summon that takes no turns (T113). */
export function payerOf(state: State, creature: Creature): Creature {
  const bond = creature.effects.find(({ system }) => system.summon?.ownTurns === false);
  return state.creatures.get(bond?.source ?? "") ?? creature;
}

/** The creature, and then the summons whose turn its own is. */
export function sharersOfTurn(state: State, id: string): string[] {
  const isCommanded = (other: Creature): boolean =>
    other.id !== id &&
    other.effects.length > 0 &&
    payerOf(state, other).id === id &&
    !seatOf(state, other.id);
  return [id, ...[...state.creatures.values()].filter(isCommanded).map((summon) => summon.id)];
}

export function isSurpriseRound({ fight }: State): boolean {
  return !!fight?.started && fight.round === 0;
}

export function isTurnAction(action: string): action is TurnAction {
  return TURN_ACTIONS.some((other) => other === action);
}

export function hindrance(condition: Condition | undefined): Phrase | null {
  return condition ? phrase("TURNO.Tactical.No.Condition", { condition: conditionName(condition) }) : null;
}

/** An objection that names the trait or effect behind it. */
export function forbidden(by: Text | false | undefined): Phrase | null {
  return by ? phrase("TURNO.Tactical.No.Forbidden", { name: by }) : null;
}

/** Those of the turn's own actions that are unspent. The dazed, and all in a surprise round, get just one. */
function unspent(state: State, creature: Creature, { spent, lost }: SeatData): TurnAction[] {
  const left = TURN_ACTIONS.filter((action) => !spent.includes(action));
  if (has(state, creature, "dazed") || isSurpriseRound(state))
    return spent.length > lost ? [] : left.slice(0, 1);
  return left;
}

export function actionsLeft(state: State, creature: Creature, seat: SeatData): TurnAction[] {
  return [
    ...Array<TurnAction>(seat.extra).fill("standard"),
    ...seat.given,
    ...unspent(state, creature, seat),
  ];
}

/** Those that can pay for an action, by trading down if need be (T13). */
function payers(left: TurnAction[], action: TurnAction): TurnAction[] {
  return left.filter((other) => TURN_ACTIONS.indexOf(other) <= TURN_ACTIONS.indexOf(action));
}

/** Why the creature can't take `count` actions of this kind now. Outside a fight only conditions can stop it. */
export function actionObjection(state: State, creature: Creature, action: Action, count = 1): Phrase | null {
  if (action === "none") return null;
  const isAnswer = action !== "free" && !isTurnAction(action);
  const hindered = hindrance(
    incapacity(state, creature) ?? (isAnswer ? has(state, creature, "dazed") : undefined),
  );
  const ban =
    isAnswer && qualityOf(state, creature, action === "opportunity" ? "noOpportunity" : "noImmediate");
  if (hindered || ban) return hindered ?? forbidden(ban);
  const payer = payerOf(state, creature);
  if (payer !== creature && payerOf(state, payer) === payer)
    return actionObjection(state, payer, action, count);
  const seat = seatOf(state, creature.id)?.system;
  if (!seat || action === "free") return null;

  const isOwnTurn = state.fight?.turn === creature.id;
  if (!isTurnAction(action)) {
    if (isOwnTurn) return phrase("TURNO.Tactical.No.OwnTurn");
    if (action !== "opportunity") return seat.immediateUsed ? phrase("TURNO.Tactical.No.Immediate") : null;
    return seat.opportunityIn === turnMark(state) ? phrase("TURNO.Tactical.No.Opportunity") : null;
  }
  if (!isOwnTurn) {
    const isReadied = seat.readied?.firedIn === turnMark(state) && count === 1;
    return isReadied || payers(seat.given, action).length >= count ? null : phrase("TURNO.Tactical.No.Turn");
  }
  const isEnough = payers(actionsLeft(state, creature, seat), action).length >= count;
  return isEnough ? null : phrase("TURNO.Tactical.No.Action", { action: actionName(action) });
}

export function checkAction(table: Table, id: string, action: Action): void {
  table.object(actionObjection(table.state, table.creature(id), action));
}

/** Spends the cheapest action that can pay. With none left, which a GM may allow, it spends nothing. */
export function pay(table: Table, by: string, action: Action): void {
  const { state } = table;
  const creature = payerOf(state, table.creature(by));
  const { id } = creature;
  if (!seatOf(state, id) || action === "none") return;
  const isOwnTurn = state.fight?.turn === id;
  table.editSeat(id, ({ system: seat }) => {
    seat.acted ||= isOwnTurn;
    if (action === "free") return;
    seat.stride = null;
    if (action === "opportunity") seat.opportunityIn = turnMark(state);
    else if (!isTurnAction(action)) seat.immediateUsed = true;
    else if (!isOwnTurn && payers(seat.given, action).length > 0)
      seat.given.splice(seat.given.indexOf(payers(seat.given, action)[0] ?? action), 1);
    else if (!isOwnTurn) seat.readied = seat.readied?.firedIn ? null : seat.readied;
    else {
      const cheapest = TURN_ACTIONS.findLast((each) =>
        payers([...unspent(state, creature, seat), ...seat.given], action).includes(each),
      );
      if (cheapest && seat.given.includes(cheapest)) seat.given.splice(seat.given.indexOf(cheapest), 1);
      else if (cheapest) {
        // The one action of the dazed is noted as what it was, since the daze may end in this turn (T57).
        const left = TURN_ACTIONS.filter((each) => !seat.spent.includes(each));
        seat.spent.push(payers(left, action).at(-1) ?? cheapest);
      } else seat.extra = Math.max(0, seat.extra - 1);
    }
  });
}
