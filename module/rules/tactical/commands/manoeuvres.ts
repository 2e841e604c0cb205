import type { Need } from "../../kernel/questions.ts";
import { optional, text } from "../../kernel/schema.ts";
import { creatureOf } from "../../kernel/state.ts";
import { mention, phrase } from "../../kernel/text.ts";
import { chargeWay, rulesOfCharge } from "../attack/charge.ts";
import { chosenPower } from "../attack/choices.ts";
import { rangeIn, wielding } from "../attack/numbers.ts";
import { actionFor, powerObjection } from "../attack/readiness.ts";
import { targetObjection } from "../attack/targeting.ts";
import { beginUse, newUse, wieldedIn } from "../attack/use.ts";
import { pay } from "../creature/budget.ts";
import type { Power } from "../creature/carried.ts";
import { onGrid, othersThan, reachObjection } from "../creature/map.ts";
import { basicAttacksOf, BUILT_IN, isCharge, ownPowers, powerOf } from "../creature/powers.ts";
import { has } from "../creature/standing.ts";
import { DECLARED, declaredFields, declaredIn, type Declared } from "../data/declared.ts";
import type { Use } from "../data/steps.ts";
import { isArea, pathSchema } from "../data/vocabulary.ts";
import { command, type Commands, type Creature, type State, type Table } from "../model.ts";
import { forcingBonus, anchorObjection, routeObjection } from "../movement/granted.ts";
import { strideStep } from "../movement/moves.ts";
import { CHARGE_RUN_UP, pathObjection, routeNeed, routesFor } from "../movement/paths.ts";
import { preconditions } from "../preconditions/index.ts";
import { argsOf, foeNeed, pickNeed, someone } from "./parts.ts";
import { aimedUse } from "./powers.ts";

export const attackFields = { by: someone, target: someone, ...declaredFields };
const chosenId = optional(text("", { hidden: true }));

export function useOnTarget(
  table: Table,
  power: Power,
  args: Declared & { by: string; target: string },
  as?: Use["as"],
): Use {
  return aimedUse(table, power, { ...args, targets: [args.target] }, as).use;
}

/** A deed against one creature. */
export const AGAINST_ONE = {
  options: DECLARED,
  needs: (
    state: Table["state"],
    { by, target }: { by: string; target: string },
  ): ReturnType<typeof foeNeed> | null => (target ? null : foeNeed(state, by, othersThan(state, by))),
};

/** The attacks that can deal a coup de grâce, the melee basic attack first. */
function finishers(state: State, user: Creature): Power[] {
  const basic = powerOf(state, user, "melee");
  const others = ownPowers(state, user).filter((power) => {
    const { action, damage, vs } = power.system;
    return (
      power.id !== basic.id &&
      action === "standard" &&
      damage &&
      vs &&
      !isArea(power.system) &&
      !isCharge(power.system) &&
      !powerObjection(state, user, power)
    );
  });
  return [basic, ...others];
}

/** Which melee basic attack, if it has several. A macro that names its target gets the usual one. */
function basicNeed(
  state: State,
  { by, power }: { by: string; power: string | null },
  picked: string[],
): Need | null {
  const basics = basicAttacksOf(state, creatureOf(state, by), "melee");
  return power || basics.length === 1 || !picked.includes("target")
    ? null
    : pickNeed(
        "power",
        basics.map(({ id }) => id),
        (id) => powerOf(state, creatureOf(state, by), id).label,
      );
}

export const attackManoeuvres: Commands = {
  /** T15, by hand: for a table with no grid, or a provocation that the map can't see. */
  opportunity: command({
    ...AGAINST_ONE,
    args: argsOf({ ...attackFields, power: chosenId }),
    check: preconditions.opportunity,
    needs: (state, args, picked) => AGAINST_ONE.needs(state, args) ?? basicNeed(state, args, picked),
    leave: (state, { by }) =>
      onGrid(state, creatureOf(state, by)) ? phrase("TURNO.Tactical.No.Unprovoked") : null,
    run(table, args) {
      const power = powerOf(table.state, table.creature(args.by), args.power ?? "melee");
      table.object(
        (!power.system.basic || isArea(power.system) || power.system.form === "ranged") &&
          phrase("TURNO.Tactical.No.NotBasic"),
      );
      const use = useOnTarget(table, power, args, "opportunity");
      pay(table, args.by, "opportunity");
      beginUse(table, use, power);
    },
  }),

  /** T84. */
  bullRush: command({
    ...AGAINST_ONE,
    args: argsOf({ ...attackFields, path: pathSchema }),
    check: preconditions.bullRush,
    run(table, args) {
      const { by, target: mover, path } = args;
      const push = {
        by,
        mover,
        how: "push" as const,
        squares: 1 + forcingBonus(table.state, table.creature(by), table.creature(mover), { moving: "push" }),
        follow: true,
        cause: null,
        ...(path.length > 0 && { path }),
      };
      const use = useOnTarget(table, BUILT_IN.bullRush, args);
      table.object(anchorObjection(table.state, push), routeObjection(table.state, push));
      pay(table, by, "standard");
      beginUse(table, { ...use, onHit: { type: "relocate", ...push } }, BUILT_IN.bullRush);
    },
  }),

  /** T86. */
  coup: command({
    ...AGAINST_ONE,
    args: argsOf({ ...attackFields, power: chosenId }),
    check: preconditions.coup,
    needs(state, { by, target, power }) {
      if (!target)
        return foeNeed(
          state,
          by,
          othersThan(state, by).filter((other) => has(state, other, "helpless")),
        );
      const user = creatureOf(state, by);
      const ids = finishers(state, user).map(({ id }) => id);
      return power || ids.length === 1
        ? null
        : pickNeed("power", ids, (id) => powerOf(state, user, id).label);
    },
    run(table, args) {
      const { state } = table;
      const [user, target] = [table.creature(args.by), table.creature(args.target)];
      const power = chosenPower(table, user, powerOf(state, user, args.power ?? "melee"));
      const awake =
        !has(state, target, "helpless") &&
        phrase("TURNO.Tactical.No.NotHelpless", { name: mention(target.id) });
      table.object(awake, reachObjection(table.state, user, target, 1), powerObjection(state, user, power));
      pay(table, user.id, "standard");
      beginUse(
        table,
        newUse(table, user.id, power, { targets: [target.id], declared: declaredIn(args), as: "coup" }),
        power,
      );
    },
  }),

  /** T87. */
  charge: command({
    ...AGAINST_ONE,
    args: argsOf({ ...attackFields, path: pathSchema, power: chosenId, variant: chosenId }),
    check: preconditions.charge,
    needs(state, args, picked) {
      const charger = creatureOf(state, args.by);
      if (!args.target) return AGAINST_ONE.needs(state, args);
      if (args.path.length > 0 || picked.includes("path")) return null;
      const basic = basicNeed(state, args, picked);
      if (basic || !onGrid(state, charger)) return basic;
      const target = creatureOf(state, args.target);
      const wielded = wielding(state, charger, powerOf(state, charger, args.power ?? "melee"));
      const reach = rangeIn(wielded).long;
      const routes = routesFor(state, charger, chargeWay(wielded)).filter(
        (route) =>
          route.length >= CHARGE_RUN_UP &&
          !reachObjection(state, { ...charger, at: route.at(-1) ?? null }, target, reach),
      );
      // With no route to offer, the command goes ahead and is told why not.
      return routes.length > 0 ? routeNeed(args.by, routes) : null;
    },
    run(table, args) {
      const { state } = table;
      const { by, path } = args;
      const [charger, target] = [table.creature(by), table.creature(args.target)];
      const given = powerOf(state, charger, args.power ?? "melee");
      const isOwn = isCharge(given.system);
      const power = chosenPower(table, charger, given, args.variant, isOwn);
      const use = newUse(table, by, power, {
        targets: [target.id],
        declared: declaredIn(args),
        as: "charge",
      });
      const wielded = wieldedIn(table, use);
      const moves = onGrid(state, charger);
      const user = moves ? { ...charger, at: path.at(-1) ?? charger.at } : charger;
      table.object(
        (!power.system.basic || isArea(power.system)) && !isOwn && phrase("TURNO.Tactical.No.NotBasic"),
        powerObjection(state, charger, power),
        moves && path.length < CHARGE_RUN_UP && phrase("TURNO.Tactical.No.RunUp"),
        moves && pathObjection(state, charger, path, chargeWay(wielded)),
        targetObjection({ ...wielding(state, user, power), use }, target),
      );
      pay(table, by, isOwn ? actionFor(state, charger, power) : "standard");
      const more = { spare: target.id, rules: rulesOfCharge(wielded), isCharge: true };
      beginUse(table, use, power, moves ? [strideStep(table, charger, "walk", path, more)] : []);
    },
  }),
};
