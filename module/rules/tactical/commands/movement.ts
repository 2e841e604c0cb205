import { sameSquare } from "../../grid/space.ts";
import { choice, flag, integer, optional } from "../../kernel/schema.ts";
import { creatureOf } from "../../kernel/state.ts";
import { phrase } from "../../kernel/text.ts";
import { hindrance, pay } from "../creature/budget.ts";
import { onGrid, othersThan } from "../creature/map.ts";
import { has } from "../creature/standing.ts";
import { pathSchema, type ForcedMove } from "../data/vocabulary.ts";
import { applyEffect, bonusRules } from "../effects/apply.ts";
import { command, type Commands, type Table } from "../model.ts";
import { anchorObjection, routeObjection, routesOf } from "../movement/granted.ts";
import { afterMove, moveByWord, strideStep } from "../movement/moves.ts";
import { isFree, pathObjection, routeNeed, routesFor, wayFor } from "../movement/paths.ts";
import { travelOffGrid } from "../movement/traps.ts";
import { preconditions } from "../preconditions/index.ts";
import { deedName } from "../words.ts";
import { allowance, isSpecial, MODES, planMove } from "../movement/drag.ts";
import { argsOf, deedTitle, foeNeed, formNeed, someone } from "./parts.ts";

const RULES = {
  walk: "T70",
  shift: "T71",
  run: "T72",
  crawl: "T73",
  teleport: "T77",
  fly: "T121",
  climb: "T121",
  swim: "T121",
  burrow: "T121",
};
/** How far the map offers to move a creature by hand, when no distance is given. */
const USUAL_FORCE = 10;

/** T72. */
function startRunning(table: Table, by: string): void {
  const common = { label: deedName("run"), source: by, origin: "run", until: "targetTurnStart" };
  const system = { rules: bonusRules("attack", -5) };
  // A run outside its own turn, or before the fight, must not cost the runner its whole next turn.
  const { fight, options } = table.state;
  const brief = fight?.turn === by && !options.runPenaltyLingers ? { until: "targetTurnEnd", due: true } : {};
  applyEffect(table, by, { ...common, ...brief, system });
  applyEffect(table, by, {
    ...common,
    system: { rules: [{ kind: "quality", is: "grantsAdvantage", when: [] }] },
  });
}

/** Forced movement by hand, for what no power spells out. It costs no action (T77). */
function forced(how: ForcedMove): Commands[string] {
  return command({
    args: argsOf({
      by: someone,
      target: someone,
      path: pathSchema,
      squares: integer(0, { min: 0, max: 30 }),
    }),
    leave: () => phrase("TURNO.Tactical.No.ByHand"),
    needs(state, { by, target, path, squares }, picked) {
      if (!target) return foeNeed(state, by, othersThan(state, by));
      const mover = creatureOf(state, target);
      if (!onGrid(state, mover)) return squares ? null : formNeed(deedName(how), ["squares"], picked);
      if (path.length > 0 || picked.includes("path")) return null;
      return routeNeed(target, routesOf(state, { by, mover: target, how, squares: squares || USUAL_FORCE }));
    },
    run(table, { by, target, path, squares }) {
      const move = { by, mover: target, how, path, squares: squares || Math.max(1, path.length) };
      table.object(anchorObjection(table.state, move), routeObjection(table.state, move));
      deedTitle(table, by, how, "T77");
      const mover = table.creature(target);
      if (!onGrid(table.state, mover)) {
        travelOffGrid(table, target, path, how);
        moveByWord(table, { ...move, cause: null });
      } else table.push(strideStep(table, mover, how, path, { by }));
    },
  });
}

export const movementCommands: Commands = {
  push: forced("push"),
  pull: forced("pull"),
  slide: forced("slide"),

  move: command({
    args: argsOf({
      by: someone,
      mode: choice(MODES, "TURNO.Tactical.Deed"),
      path: pathSchema,
      height: optional(integer(0, { hint: "TURNO.Tactical.Hint.Elevation" })),
      double: flag(),
      dragged: flag(false, { hidden: true }),
    }),
    options: ["double", "height"],
    check: preconditions.move,
    needs(state, { by, mode, path, double, height }, picked) {
      const mover = creatureOf(state, by);
      if (!onGrid(state, mover) || path.length > 0 || picked.includes("path")) return null;
      const form =
        isSpecial(mode) &&
        mode !== "teleport" &&
        height === null &&
        formNeed(deedName(mode), ["height"], picked);
      if (form) return form;
      const routes = routesFor(
        state,
        mover,
        wayFor(state, mover, mode, allowance(state, mover, mode) * (double ? 2 : 1), height),
      );
      // Its own square is for going straight up or down.
      return routeNeed(
        by,
        height === null || height === (mover.elevation ?? 0) ? routes : [[mover.at], ...routes],
      );
    },
    run(table, args) {
      const { by, mode, height } = args;
      const start = table.creature(by).at;
      const staysPut = height !== null && !!start && args.path.every((square) => sameSquare(square, start));
      const path = staysPut ? [] : args.path;
      const { moved, actions, due, objections } = planMove(table.state, { ...args, path });
      if (args.path.length > 0) table.object(...objections);
      deedTitle(table, by, mode, RULES[mode]);
      for (let paid = 0; paid < due; paid++) pay(table, by, "move");
      if (args.dragged) table.editSeat(by, ({ system }) => void (system.stride = { mode, moved, actions }));
      if (mode === "run" && due > 0) startRunning(table, by);

      const mover = table.creature(by);
      if (onGrid(table.state, mover) && (path.length > 0 || height !== null))
        return table.push(strideStep(table, mover, mode, path, { height }));
      const { entered } = travelOffGrid(table, by, mode === "teleport" ? path.slice(-1) : path, mode);
      if (height !== null) table.edit(by, (draft) => void (draft.elevation = height));
      if (entered.length > 0 || mode === "teleport")
        afterMove(
          table,
          { by, mover: by, how: mode },
          moved || allowance(table.state, mover, mode),
          entered.length > 0,
        );
    },
  }),

  /** T88. */
  stand: command({
    args: argsOf({ by: someone, path: pathSchema }),
    check: preconditions.stand,
    needs(state, { by, path }, picked) {
      const mover = creatureOf(state, by);
      const mustShift = onGrid(state, mover) && !isFree(state, mover, mover.at);
      return mustShift && path.length === 0 && !picked.includes("path")
        ? routeNeed(by, routesFor(state, mover, wayFor(state, mover, "shift", 1)))
        : null;
    },
    run(table, { by, path }) {
      deedTitle(table, by, "stand", "T88");
      pay(table, by, "move");
      const id = table.newId();
      table.push({ type: "standUp", id, creature: by });
      const { state } = table;
      const mover = table.creature(by);
      if (!onGrid(state, mover)) return;
      const shifts = path.length > 0;
      if (shifts === isFree(state, mover, mover.at)) {
        table.object(phrase(shifts ? "TURNO.Tactical.No.StandInPlace" : "TURNO.Tactical.No.StandAside"));
      }
      if (!shifts) return;
      table.object(
        hindrance(has(state, mover, "immobilized")),
        pathObjection(state, mover, path, wayFor(state, mover, "shift", 1)),
      );
      table.push(strideStep(table, mover, "shift", path, { id }));
    },
  }),
};
