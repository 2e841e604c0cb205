// The action that moves a creature, with what happens on the way.
import { forcingBonus } from "../movement/granted.ts";
import type { Square } from "../../kernel/board.ts";
import { inRole } from "../../language/roles.ts";
import { gapBetween } from "../creature/map.ts";
import { speed, bonusTo, lookUp } from "../creature/standing.ts";
import { isFlying, specialSpeed } from "../creature/stats.ts";
import type { Move } from "../data/facts.ts";
import type { Action, ActionOf } from "../data/rules.ts";
import type { Doing, Relocation } from "../data/steps.ts";
import { FORMULAS, SPEEDS } from "../data/vocabulary.ts";
import { alterationsOf, attackedIn, perform, situationOf } from "../events.ts";
import type { Creature, State, StepOf, Table } from "../model.ts";
import { tellOfEnd } from "../movement/moves.ts";
import { modeObjection, isForced } from "../movement/paths.ts";
import { countOfDoing, isCounting } from "../creature/so-far.ts";
import { aimedAt, isAlive, numberOf, type Handlers } from "./parts.ts";

function squaresOf(
  table: Table,
  { how, squares, beside, within }: ActionOf<"move">,
  doing: Doing,
  mover: string,
): number {
  const { state } = table;
  const by = doing.roles.user;
  const [moved, goal] = [
    table.creature(mover),
    beside && state.creatures.get(inRole(doing.roles, beside) ?? ""),
  ];
  // Enough to get there, and round to its far side.
  if (goal && squares === 0)
    return (gapBetween(state, moved, goal) ?? 1) + goal.size + moved.size + numberOf(table, within, doing);
  const occasion = { facts: { ...doing.facts, moving: how } };
  const more = isForced(how)
    ? forcingBonus(state, table.creature(by), moved, occasion.facts)
    : how === "shift"
      ? bonusTo(state, moved, "shifting", occasion)
      : 0;
  // "Flies its speed" is its fly speed, if it has one.
  const mode = SPEEDS.find((each) => each === how && each !== "teleport");
  const special = mode && specialSpeed(state, moved, mode);
  const own = mover === by ? "speed" : "target.speed";
  const amount = special
    ? FORMULAS.bind(squares, (name) => (name === own ? special : lookUp(name, situationOf(table, doing))))
    : squares;
  return numberOf(table, amount, doing) + more;
}

/** "Moves its speed" is a flight for one that is in the air, or that flies faster than it walks. */
function modeOf(state: State, { how, squares }: ActionOf<"move">, mover: Creature): Move {
  if (how !== "walk" || !String(squares).includes("speed")) return how;
  const flight = modeObjection(state, mover, "fly") ? 0 : specialSpeed(state, mover, "fly");
  return flight && (isFlying(state, mover) || flight > speed(state, mover).value) ? "fly" : how;
}

/** Each of several attacks has a point of its own. */
function stopsOf(table: Table, during: Action[], doing: Doing): Action[] {
  return during.flatMap((action) =>
    action.kind === "grant"
      ? Array<Action>(Math.max(0, Math.min(10, numberOf(table, action.times, doing)))).fill({
          ...action,
          times: 1,
        })
      : action,
  );
}

export const moveActions: Handlers<"move"> = {
  move(table, action, given, to) {
    const { safely, follow, rules, during, along, spares, straight } = action;
    const { roles, cause, source } = given;
    const [beside, toward, away] = [action.beside, action.toward, action.away].map(
      (role) => role && inRole(roles, role),
    );
    for (const mover of to) {
      const how = modeOf(table.state, action, table.creature(mover));
      const isGranted = mover !== roles.user && !isForced(how) && how !== "teleport";
      const doing = mover === roles.user && !isForced(how) ? given : aimedAt(given, mover);
      const move: Relocation = {
        by: isGranted ? mover : roles.user,
        mover,
        how,
        squares: squaresOf(
          table,
          { ...action, how },
          to.length > 1 || !roles.target ? aimedAt(given, mover) : given,
          mover,
        ),
        safely,
        follow,
        cause,
        ...(beside && {
          beside: { creature: beside, reach: Math.max(1, numberOf(table, action.within, given)) },
        }),
        ...(straight && { straight }),
        ...(mover === roles.user && isCounting(table) && { use: countOfDoing(given) }),
        ...(toward && { toward }),
        ...(away && { away }),
        ...(rules.length > 0 && { rules }),
        ...(along.length > 0 && { along: { actions: along, doing: { ...doing, once: table.newId() } } }),
        ...(isGranted && { grantedBy: source.label }),
      };
      if (during.length === 0) table.push({ type: "relocate", ...move });
      else
        table.push({
          type: "leg",
          move: { ...move, leg: table.newId() },
          stops: stopsOf(table, during, doing),
          doing,
          spares,
        });
    }
  },
};

/** A move with stops: as far as the mover likes, then what happens there, and on with what is left. */
export function leg(table: Table, step: StepOf<"leg">): void {
  const { move, doing, spares } = step;
  const [stop, ...stops] = step.stops;
  if (!isAlive(table, move.mover)) return;
  const {
    cost = 0,
    stride = "",
    heading,
  } = table.note<{ cost: number; stride: string; heading?: Square }>(`leg ${move.leg}`) ?? {};
  if (step.isOver) return cost > 0 ? tellOfEnd(table, move) : undefined;
  const spare = spares ? (attackedIn(table, doing)[0] ?? null) : null;
  const quarry = spares && stop && !spare ? { quarry: `quarry ${countOfDoing(doing)}` } : {};
  if (cost < move.squares && !alterationsOf(table, stride).stopped)
    table.push({
      type: "relocate",
      ...move,
      squares: move.squares - cost,
      spare,
      ...quarry,
      ...(move.straight && heading && { straight: heading }),
      ...(stop && { beside: undefined }),
    });
  if (!stop) return table.push({ ...step, isOver: true });
  perform(table, [stop], doing);
  table.push({ ...step, stops });
}
