// What a creature has used of its powers, limits and pools (T103).
import { quantityOf } from "../../common/party/load.ts";
import { seatOf } from "../../kernel/state.ts";
import { phrase, type Phrase } from "../../kernel/text.ts";
import { countIn, withCount, type Period, type Tally } from "../../language/limits.ts";
import { fold } from "../../language/names.ts";
import type { PowerRules } from "../data/rules.ts";
import { TURN_ACTIONS } from "../data/vocabulary.ts";
import type { Creature, Item, State, Table } from "../model.ts";
import { poolName } from "../words.ts";
import { payerOf, actionObjection, isTurnAction, pay } from "./budget.ts";
import type { Power } from "./carried.ts";
import { turnMark } from "./map.ts";
import { amountOf, atRest, passivesOf, valueOf } from "./standing.ts";
import { surgeHolder, surgesLeft, hitPoints } from "./vitals.ts";

export interface Pool {
  name: string;
  key: string;
  per: Period;
  max: number;
  left: number;
}

const isBrief = (per: Period): boolean => per === "turn" || per === "round";

/** A fight keeps the count for turns and rounds. Outside one there are neither, so nothing is kept. */
function tallyOf(state: State, creature: Creature, per: Period): Tally {
  return isBrief(per) ? (seatOf(state, creature.id)?.system.tally ?? []) : creature.system.tally;
}

export function usedOf(state: State, creature: Creature, key: string, per: Period): number {
  const tally = tallyOf(state, creature, per);
  return tally.length > 0 ? countIn(tally, key, turnMark(state)) : 0;
}

export function addUse(table: Table, id: string, key: string, per: Period, more = 1): void {
  const { state } = table;
  const creature = table.creature(id);
  const count = usedOf(state, creature, key, per) + more;
  const tally = withCount(tallyOf(state, creature, per), { key, count, per, turn: turnMark(state) });
  if (!isBrief(per)) table.edit(id, ({ system }) => void (system.tally = tally));
  else if (seatOf(state, id)) table.editSeat(id, ({ system }) => void (system.tally = tally));
}

export function poolsOf(state: State, creature: Creature): Pool[] {
  const pools = new Map<string, Pool>();
  for (const passive of passivesOf(state, creature, "pool")) {
    const { name, per } = passive.rule;
    const key = `pool:${fold(name)}`;
    const max = (pools.get(key)?.max ?? 0) + valueOf(passive);
    pools.set(key, { name, key, per, max, left: Math.max(0, max - usedOf(state, creature, key, per)) });
  }
  return [...pools.values()];
}

export function poolOf(state: State, creature: Creature, name: string): Pool | undefined {
  return poolsOf(state, creature).find((pool) => fold(pool.name) === fold(name));
}

const periodOf = ({ usage }: PowerRules): Period => (usage === "daily" ? "day" : "encounter");

export function usesOf(
  state: State,
  creature: Creature,
  { id, system, isItem }: Power,
): { spent: number; max: number } {
  const spent = isItem ? system.spent : usedOf(state, creature, `uses:${id}`, periodOf(system));
  return { spent, max: Math.max(1, amountOf(system.uses, atRest(state, creature))) };
}

/** Spends that many of a power's uses, or with a negative number gives them back. */
export function spendUses(table: Table, by: string, power: Power, count: number): void {
  if (power.system.usage === "atWill") return;
  const { spent, max } = usesOf(table.state, table.creature(by), power);
  const now = Math.max(0, Math.min(max, spent + count));
  if (!power.isItem) return addUse(table, by, `uses:${power.id}`, periodOf(power.system), now - spent);
  const spend = (item: Item): Item =>
    item.id === power.id && item.type === "power"
      ? { ...item, system: { ...item.system, spent: now } }
      : item;
  table.setItems(by, table.creature(by).items.map(spend));
}

function limitKey({ id, system }: Power): string {
  return system.limit?.shared ? `shared:${fold(system.limit.shared)}` : id;
}

/** A power that comes back isn't held back by the limit for the encounter that its use counted against. */
export function easeLimit(table: Table, id: string, power: Power): void {
  const key = limitKey(power);
  if (
    power.system.limit?.per === "encounter" &&
    usedOf(table.state, table.creature(id), key, "encounter") > 0
  )
    addUse(table, id, key, "encounter", -1);
}

function costObjection(
  state: State,
  user: Creature,
  { item, system }: Power,
  cost: PowerRules["cost"][number],
): Phrase | null {
  const needed = amountOf(cost.amount, atRest(state, user));
  if (isTurnAction(cost.of)) {
    // With the power's own action, two must be there for the cheaper of them.
    const both = TURN_ACTIONS.findLast((action) => action === cost.of || action === system.action) ?? cost.of;
    const payer = payerOf(state, user);
    return (
      actionObjection(state, payer, cost.of, needed) ??
      actionObjection(state, payer, both, needed + Number(isTurnAction(system.action)))
    );
  }
  const carrier = user.items.find(({ id }) => id === item)?.system;
  const left = {
    pool: () => poolOf(state, user, cost.pool)?.left ?? 0,
    surge: () => surgesLeft(state, user),
    hp: () => hitPoints(user),
    dose: () => (carrier && "quantity" in carrier ? carrier.quantity : 0),
    actionPoint: () => user.system.actionPoints,
  }[cost.of]();
  const what = cost.of === "pool" ? poolName(cost.pool) : phrase(`TURNO.Tactical.Cost.${cost.of}`);
  return left < needed ? phrase("TURNO.Tactical.No.Cost", { what, needed, left }) : null;
}

/** Why its uses, its limit or its cost don't allow it. */
export function priceObjection(state: State, user: Creature, power: Power): Phrase | null {
  const { usage, limit, cost } = power.system;
  if (usage !== "atWill") {
    const { spent, max } = usesOf(state, user, power);
    if (spent >= max) return phrase(`TURNO.Tactical.Spent.${usage}`);
  }
  if (limit && usedOf(state, user, limitKey(power), limit.per) >= amountOf(limit.times, atRest(state, user)))
    return phrase(`TURNO.Tactical.Limit.${limit.per}`);
  return cost.map((each) => costObjection(state, user, power, each)).find(Boolean) ?? null;
}

/** With too little left, which a GM may allow, it takes what there is. */
export function payPrice(table: Table, by: string, power: Power): void {
  const { limit, cost } = power.system;
  spendUses(table, by, power, 1);
  if (limit) addUse(table, by, limitKey(power), limit.per);
  for (const { of, amount, pool: name } of cost) {
    const user = table.creature(by);
    const count = Math.max(0, amountOf(amount, atRest(table.state, user)));
    const less = (left: number): number => Math.max(Math.min(0, left), left - count);
    const pool = of === "pool" && poolOf(table.state, user, name);
    if (pool) addUse(table, by, pool.key, pool.per, pool.left - less(pool.left));
    if (of === "surge")
      table.edit(
        surgeHolder(table.state, user).id,
        ({ system }) => void (system.surges.value = less(system.surges.value)),
      );
    if (of === "actionPoint")
      table.edit(by, ({ system }) => void (system.actionPoints = less(system.actionPoints)));
    if (isTurnAction(of)) for (let paid = 0; paid < Math.min(count, 3); paid++) pay(table, by, of);
    if (of === "hp") table.edit(by, ({ system }) => void (system.hp.value = less(system.hp.value)));
    if (of === "dose" && power.item)
      table.editItem(by, power.item, ({ system }) => {
        if ("quantity" in system) system.quantity = less(system.quantity);
      });
    const what = of === "pool" ? poolName(name) : phrase(`TURNO.Tactical.Cost.${of}`);
    const doses =
      of === "dose" && count === 1 && table.creature(by).items.find(({ id }) => id === power.item);
    const text = doses
      ? phrase("TURNO.Party.Event.UsedUp", { left: quantityOf(doses) })
      : phrase("TURNO.Tactical.Event.Pays", { what, amount: count });
    table.emit({ kind: "cost", about: by, text, rule: "T103" });
  }
}
