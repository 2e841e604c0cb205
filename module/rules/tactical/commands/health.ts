import { decimal, integer, list, optional } from "../../kernel/schema.ts";
import { seatOf } from "../../kernel/state.ts";
import { sum, type Total } from "../../kernel/totals.ts";
import { payerOf, pay } from "../creature/budget.ts";
import { damageTypeSchema } from "../data/vocabulary.ts";
import { applyEffect, bonusRules } from "../effects/apply.ts";
import { beginDeathSave } from "../effects/checks.ts";
import { hurt, tell } from "../events.ts";
import { grantTempHp, heal, spendSurge } from "../health/healing.ts";
import { command, type Commands, type Table } from "../model.ts";
import { preconditions } from "../preconditions/index.ts";
import { deedName, part, partIfAny } from "../words.ts";
import { argsOf, BOOKKEEPING, deedTitle, formNeed, someone } from "./parts.ts";

const amount = integer(0, { min: 0 });
const BY_HAND = { ...BOOKKEEPING, actor: "to" };

function stated(value: number): Total {
  return sum([part("TURNO.Tactical.Part.ByHand", value)]);
}

/** Only a fight has someone to wait for answers: outside one, damage by hand sets off only what just happens. */
function isUnasked(table: Table, id: string): boolean {
  return !seatOf(table.state, payerOf(table.state, table.creature(id)).id);
}

function byAmount(
  deed: "heal" | "tempHp",
  give: (table: Table, to: string, total: Total) => void,
): Commands[string] {
  return command({
    ...BY_HAND,
    args: argsOf({ to: someone, amount }),
    needs: (_state, args, picked) => (args.amount ? null : formNeed(deedName(deed), ["amount"], picked)),
    run(table, args) {
      deedTitle(table, args.to, deed);
      give(table, args.to, stated(args.amount));
    },
  });
}

export const healthCommands: Commands = {
  heal: byAmount("heal", heal),
  tempHp: byAmount("tempHp", grantTempHp),

  damage: command({
    ...BY_HAND,
    args: argsOf({
      to: someone,
      amount,
      damageType: optional({ ...damageTypeSchema, hint: "TURNO.Tactical.Hint.DamageType" }),
      damageTypes: list(damageTypeSchema, { hidden: true }),
    }),
    needs: (_state, args, picked) =>
      args.amount ? null : formNeed(deedName("damage"), ["amount", "damageType"], picked),
    run(table, { to, damageType, damageTypes, ...args }) {
      deedTitle(table, to, "damage");
      const types = [...new Set([damageType ?? [], damageTypes].flat())];
      hurt(table, { to, portions: [{ total: stated(args.amount), types }], unasked: isUnasked(table, to) });
    },
  }),

  fall: command({
    ...BY_HAND,
    args: argsOf({ to: someone, metres: decimal(0, { min: 0 }) }),
    needs: (_state, { metres }, picked) => (metres ? null : formNeed(deedName("fall"), ["metres"], picked)),
    run(table, { to, metres }) {
      deedTitle(table, to, "fall", "T78");
      table.push({ type: "fall", creature: to, metres, unasked: isUnasked(table, to) });
    },
  }),

  surge: command({
    ...BOOKKEEPING,
    args: argsOf({ by: someone, bonus: integer() }),
    options: ["bonus"],
    check: preconditions.surge,
    run(table, args) {
      deedTitle(table, args.by, "surge", "T43");
      spendSurge(table, args.by, partIfAny("TURNO.Tactical.Part.Situational", args.bonus));
    },
  }),

  secondWind: command({
    solo: true,
    args: argsOf({ by: someone }),
    check: preconditions.secondWind,
    run(table, { by }) {
      deedTitle(table, by, "secondWind", "T44");
      pay(table, by, "standard");
      table.edit(by, ({ system }) => void (system.secondWindUsed = true));
      spendSurge(table, by);
      const until = table.state.options.secondWindEndsAtTurnStart ? "targetTurnStart" : "targetTurnEnd";
      const system = { rules: bonusRules("defenses", 2) };
      applyEffect(table, by, {
        label: deedName("secondWind"),
        source: by,
        origin: "secondWind",
        until,
        system,
      });
      tell(table, [["secondWind", by, null]]);
    },
  }),

  deathSave: command({
    ...BOOKKEEPING,
    args: argsOf({ by: someone }),
    check: preconditions.deathSave,
    run(table, { by }) {
      deedTitle(table, by, "deathSave", "T45");
      beginDeathSave(table, by);
    },
  }),
};
