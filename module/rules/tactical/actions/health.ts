import { payerOf } from "../creature/budget.ts";
import { damage } from "./damage.ts";
import { mention, phrase } from "../../kernel/text.ts";
import { pickOne } from "../attack/choices.ts";
import type { Power } from "../creature/carried.ts";
import { easeLimit, addUse, poolOf, spendUses, usesOf } from "../creature/limits.ts";
import { isNamed, ownPowers } from "../creature/powers.ts";
import { surgeHolder, surgesLeft, maxHp, maxSurges } from "../creature/vitals.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { ActionOf } from "../data/rules.ts";
import type { Doing } from "../data/steps.ts";
import { grantTempHp, heal, spendSurge } from "../health/healing.ts";
import type { Table } from "../model.ts";
import { actionName, deedName, poolName } from "../words.ts";
import { numberOf, rollerFor, type Handlers } from "./parts.ts";

/** So many stand for all, of which second wind is one. */
const ALL_POWERS = 30;

/** The recipient's other powers of that usage that are spent, or those of them that it picks. */
function spentPowers(table: Table, id: string, usage: string, count: number, { source }: Doing): Power[] {
  const creature = table.creature(id);
  let left = ownPowers(table.state, creature).filter(
    (power) =>
      power.system.usage === usage &&
      power.origin !== source.origin &&
      usesOf(table.state, creature, power).spent > 0,
  );
  if (left.length <= count) return left;
  return Array.from({ length: Math.max(0, count) }).flatMap(() => {
    const picked = pickOne(table, id, "TURNO.Tactical.Question.Variant", source.label, left);
    left = left.filter((power) => power !== picked);
    return picked ?? [];
  });
}

function restoreUses(table: Table, id: string, powers: Power[], count: number): void {
  for (const power of powers) {
    if (
      power.system.usage === "atWill" ||
      (count > 0 && usesOf(table.state, table.creature(id), power).spent === 0)
    )
      continue;
    spendUses(table, id, power, -count);
    if (count > 0) easeLimit(table, id, power);
    const text = phrase(count > 0 ? "TURNO.Tactical.Event.Recharged" : "TURNO.Tactical.Event.Drained", {
      power: power.label,
    });
    table.emit({
      kind: "recharge",
      about: id,
      text,
      icon: power.icon,
      rule: "T103",
      data: { recharged: count > 0 },
    });
  }
}

function restore(
  table: Table,
  { what, name }: ActionOf<"restore">,
  id: string,
  count: number,
  doing: Doing,
): void {
  if (what === "encounter" && count >= ALL_POWERS)
    table.edit(id, ({ system }) => void (system.secondWindUsed = false));
  if (what === "encounter" || what === "daily")
    return restoreUses(
      table,
      id,
      spentPowers(table, id, what, count, doing),
      count >= ALL_POWERS ? Infinity : 1,
    );
  const creature = table.creature(id);
  const isMeant = ({ label, origin }: Power): boolean =>
    name ? isNamed(label, name) : origin === doing.source.origin;
  // A use that spent nothing has nothing to give back.
  if (what === "use" && !name && count > 0 && doing.use?.isFree) return;
  if (what === "use") return restoreUses(table, id, ownPowers(table.state, creature).filter(isMeant), count);
  const holder = surgeHolder(table.state, creature);
  const pool = what === "pool" && poolOf(table.state, creature, name);
  const within = (value: number, max = Infinity): number =>
    Math.max(0, Math.min(Math.max(max, value), value + count));
  if (pool) addUse(table, id, pool.key, pool.per, pool.left - within(pool.left, pool.max));
  else if (what === "pool") return;
  else if (what === "surge")
    table.edit(
      holder.id,
      ({ system }) => void (system.surges.value = within(system.surges.value, maxSurges(holder))),
    );
  else if (what === "actionPoint")
    table.edit(id, ({ system }) => void (system.actionPoints = within(system.actionPoints)));
  else
    table.editSeat(count > 0 ? payerOf(table.state, creature).id : id, ({ system: seat }) => {
      if (count > 0) seat.given.push(...Array<typeof what>(Math.min(count, 5)).fill(what));
      else if (!seat.spent.includes(what))
        Object.assign(seat, { spent: [...seat.spent, what], lost: seat.lost + 1 });
    });
  const label =
    what === "pool"
      ? poolName(name)
      : what === "surge" || what === "actionPoint"
        ? phrase(`TURNO.Tactical.Restored.${what}`)
        : actionName(what);
  const text = phrase(count < 0 ? "TURNO.Tactical.Event.Loses" : "TURNO.Tactical.Event.Regains", {
    what: label,
    amount: Math.abs(count),
  });
  table.emit({ kind: "restore", about: id, text, rule: "T103" });
}

/** One who has just chosen it needs no asking, nor one who was picked for a power that does nothing else. */
function wantsSurge(table: Table, who: string, { source, roles, use, chosenBy }: Doing): boolean {
  const isAsked = chosenBy !== who && !(use?.isSimple && who === roles.target);
  const creature = table.creature(who);
  if (creature.system.hp.value >= maxHp(creature)) return false;
  if (!isAsked || surgesLeft(table.state, creature) < 1) return true;
  const text = phrase("TURNO.Tactical.Question.Granted", {
    name: mention(who),
    power: source.label,
    deed: deedName("surge"),
  });
  const choices = [{ id: "yes", label: deedName("surge"), icon: DEED_ICONS.surge }];
  return (
    table.ask({ kind: "choice", who, text, choices, declineLabel: phrase("TURNO.Form.No") }).choice !== null
  );
}

export const healthActions: Handlers<"damage" | "heal" | "surge" | "tempHp" | "restore"> = {
  damage,

  heal(table, { amount }, doing, to) {
    const amountFor = rollerFor(table, amount, doing, to);
    for (const id of to) heal(table, id, amountFor(id), undefined, doing);
  },

  surge(table, { amount, can }, doing, to) {
    const amountFor = rollerFor(table, amount, doing, to);
    for (const id of to.filter((each) => !can || wantsSurge(table, each, doing)))
      spendSurge(
        table,
        id,
        surgesLeft(table.state, table.creature(id)) > 0 ? amountFor(id).parts : [],
        doing,
      );
  },

  tempHp(table, { amount }, doing, to) {
    const amountFor = rollerFor(table, amount, doing, to);
    for (const id of to) grantTempHp(table, id, amountFor(id));
  },

  restore(table, action, doing, to) {
    const count = numberOf(table, action.amount, doing);
    for (const id of count === 0 ? [] : to) restore(table, action, id, count, doing);
  },
};
