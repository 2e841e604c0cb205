// The actions that swap places, or leave something on the map.
import { reportUnmoved } from "../movement/moves.ts";
import { swapObjection, swappedSquares } from "../movement/swap.ts";
import { affectedSquares, areaOrigin } from "../../grid/areas.ts";
import { straightDistance } from "../../grid/lines.ts";
import { hasLineOfEffect } from "../../grid/sight.ts";
import { centreOf, distance, grown, single, squaresOf, type Space } from "../../grid/space.ts";
import { fits } from "../../grid/steps.ts";
import { onMap } from "../../grid/ground.ts";
import { travel } from "../../grid/travel.ts";
import { squareSchema, type Square } from "../../kernel/board.ts";
import { editEffect } from "../../kernel/effects.ts";
import { newSeat, placeBeside, takeSeat } from "../../kernel/order.ts";
import { defaults, parse } from "../../kernel/parse.ts";
import { seatOf } from "../../kernel/state.ts";
import { mention, phrase, type Text } from "../../kernel/text.ts";
import { inRole } from "../../language/roles.ts";
import { wielding } from "../attack/numbers.ts";
import { heightsCovered, shapeOf, squaresCovered, startOf } from "../attack/area.ts";
import { alone } from "../creature/derive.ts";
import { boardOf, heightsOf, occupantsOf, onGrid } from "../creature/map.ts";
import { BLANK_POWER } from "../creature/powers.ts";

import { countOfDoing } from "../creature/so-far.ts";
import { defense } from "../creature/stats.ts";
import type { ZoneData } from "../data/effect.ts";
import { DEED_ICONS } from "../data/icons.ts";
import { actionSchema, type ActionOf } from "../data/rules.ts";
import { seatSchema } from "../data/seat.ts";
import type { Doing } from "../data/steps.ts";
import { DEFENSES } from "../data/vocabulary.ts";
import { applyEffect } from "../effects/apply.ts";
import { endBrokenGrabs } from "../effects/ending.ts";
import type { Creature, State, Table, Tactical } from "../model.ts";

import { tellOfSwap } from "../movement/stride.ts";
import { springTraps } from "../movement/traps.ts";
import { madeBy } from "./effects.ts";
import { bound, numberOf, zoneOf, type Handlers } from "./parts.ts";

type Extent = Pick<ZoneData, "squares" | "low" | "high">;
/** How far from a point its squares are offered. A longer range is refused no square, but shows only these. */
const MOST_OFFERED = 30;
/** How far a summon may be from the space that it should come in. */
const NEAR_ENOUGH = 5;

function zoneFrom(
  action: ActionOf<"zone" | "summon">,
  extent: Extent,
  conjured: Square | null = null,
): ZoneData {
  const { affects, withUser, rules, blocksMovement, blocksEffect, difficult, conceals, movable } = action;
  return {
    ...extent,
    conjured,
    affects,
    withUser,
    rules,
    blocksMovement,
    blocksEffect,
    difficult,
    conceals,
    movable,
  };
}

function burstRound({ state }: Table, centre: Space & { elevation?: number }, size: number): Extent {
  const { low, high } = heightsOf(centre);
  return {
    squares: affectedSquares(boardOf(state), { form: "burst", size }, centre, null),
    low: low - size,
    high: high + size,
  };
}

/** T112: the power's own area, or a burst of the zone's own size. With no grid it has no squares. */
function extentOf(table: Table, { size, around }: ActionOf<"zone">, doing: Doing): Extent {
  const { state } = table;
  const { reach, placement, height } = doing.use ?? {};
  const wielded = wielding(state, table.creature(doing.roles.user), {
    label: "",
    system: { ...BLANK_POWER, ...reach },
  });
  const [shape, start] = [shapeOf(wielded), startOf(wielded)];
  const centre = state.creatures.get(inRole(doing.roles, around ?? "target") ?? "") ?? start;
  if (!onGrid(state, start) || !onGrid(state, centre)) return { squares: [], low: 0, high: null };
  const radius = Math.min(30, numberOf(table, size ?? 0, doing));
  if (around || !shape) return burstRound(table, centre, radius);
  if (size !== null)
    return burstRound(
      table,
      {
        ...areaOrigin(shape, start, placement ?? null),
        elevation: "within" in shape ? (height ?? 0) : start.elevation,
      },
      radius,
    );
  const { low, high } = heightsCovered(shape, start, height ?? 0);
  return { squares: squaresCovered(wielded, placement), low, high: Number.isFinite(high) ? high : null };
}

function isRoom(state: State, from: Space, space: Space, isEmpty: boolean): boolean {
  const isTaken = isEmpty && occupantsOf(state)(space).some(({ hidden }) => !hidden);
  return !isTaken && fits(boardOf(state), space) && hasLineOfEffect(boardOf(state), from, space);
}

/** In that space, or as near to it as there is room. */
function squareAt(state: State, place: Space, size: number, isEmpty: boolean): Square | undefined {
  const centre = centreOf(place);
  const gap = (at: Square): number =>
    distance(place, { at, size }) * 100 + straightDistance(centre, centreOf({ at, size }));
  return squaresOf(onMap(boardOf(state), grown(place, size + NEAR_ENOUGH)))
    .sort((a, b) => gap(a) - gap(b))
    .find((at) => isRoom(state, place, { at, size }, isEmpty));
}

/** Has the user pick a square within reach of `from`. Undefined when there is none, or none is picked. */
function askForSquare(
  table: Table,
  by: string,
  name: Text,
  from: Space,
  within: number,
  size: number,
  isEmpty: boolean,
): Square | undefined {
  const { state } = table;
  const board = boardOf(state);
  const isLegal = (at: Square): boolean =>
    distance(from, { at, size }) <= within && isRoom(state, from, { at, size }, isEmpty);
  const label = phrase("TURNO.Tactical.Pick.path");
  const near = squaresOf(onMap(board, grown(from, Math.min(within, MOST_OFFERED) + size - 1)));
  if (!near.some(isLegal)) return undefined;
  const { choice, values } = table.ask({
    kind: "choice",
    who: by,
    text: phrase("TURNO.Tactical.Question.Place", { name: mention(by), power: name, range: within }),
    choices: [
      {
        id: "place",
        label,
        icon: DEED_ICONS.summon,
        needs: [
          {
            kind: "square",
            field: "square",
            label,
            size,
            near: { from: { at: from.at, size: from.size }, within },
          },
        ],
      },
    ],
  });
  if (!choice) return undefined;
  const { x, y } = parse(squareSchema, values.square, "square");
  const at = { x: Math.round(x), y: Math.round(y) };
  table.object(!isLegal(at) && phrase("TURNO.Tactical.No.Place", { range: within }));
  return at;
}

/** The defenses are the summoner's with no passing bonus or penalty. */
function lend(table: Table, summoner: Creature, to: string): void {
  const bare = { ...summoner, effects: [] };
  table.edit(to, ({ system }) => {
    system.level = summoner.system.level;
    system.abilities = { ...summoner.system.abilities };
    for (const id of DEFENSES) system.stated[id] = defense(alone(bare), bare, id).value;
  });
}

/** T113. */
function summon(table: Table, action: ActionOf<"summon">, doing: Doing): void {
  const { state } = table;
  const { name, until, sustain, upkeepCost, ownTurns, borrows, rules } = action;
  const [user, model] = [table.creature(doing.roles.user), state.creatures.get(action.creature ?? "")];
  const label = name || doing.source.label;
  if (action.creature && !model)
    return table.emit({ kind: "note", about: null, text: phrase("TURNO.Common.No.Template") });
  const [size, place] = [
    model?.size ?? 1,
    action.at && state.creatures.get(inRole(doing.roles, action.at) ?? ""),
  ];
  const at =
    place && onGrid(state, place)
      ? squareAt(state, place, size, !action.shares)
      : onGrid(state, user)
        ? askForSquare(
            table,
            user.id,
            label,
            user,
            numberOf(table, action.within, doing),
            size,
            !action.shares,
          )
        : null;
  if (at === undefined)
    return table.emit({ kind: "note", about: null, text: phrase("TURNO.Common.No.Room") });
  if (!model) {
    const extent = at
      ? burstRound(table, single(at), Math.min(30, numberOf(table, action.size, doing)))
      : { squares: [], low: 0, high: null };
    return applyEffect(
      table,
      user.id,
      { ...madeBy(table, doing, { zone: zoneFrom(action, extent, at), sustain, upkeepCost }), label, until },
      doing.cause,
    );
  }
  const id = table.summon(model.id, user.id, at);
  if (borrows) lend(table, user, id);
  if (action.hp !== null) {
    const max = Math.max(1, numberOf(table, action.hp, doing));
    table.edit(id, ({ system }) => void (system.hp = { value: max, max, temp: 0 }));
  }
  table.emit({
    kind: "summoned",
    about: id,
    text: phrase("TURNO.Common.Event.Summoned"),
    tone: "good",
    rule: "T113",
  });
  applyEffect(
    table,
    id,
    {
      ...madeBy(table, doing, { summon: { ownTurns, vanishes: borrows }, rules, sustain, upkeepCost }),
      label,
      until,
    },
    doing.cause,
  );
  if (!ownTurns || !seatOf(state, user.id)) return;
  takeSeat(table, newSeat<Tactical>(id, defaults(seatSchema)));
  placeBeside(table, id, "after", user.id);
}

export const placeActions: Handlers<"swap" | "zone" | "moveZone" | "summon"> = {
  swap(table, _action, doing, [id = ""]) {
    const { roles } = doing;
    const { state } = table;
    const [user, other] = [table.creature(roles.user), table.creature(id)];
    if (user.id === id) return;
    const reason = swapObjection(state, user, other, doing.facts.keywords);
    if (reason) {
      table.setNote(`unswapped ${countOfDoing(doing)}`, true);
      return reportUnmoved(table, user.id, phrase("TURNO.Tactical.Event.Held", { reason }));
    }
    if (onGrid(state, user) && onGrid(state, other)) {
      const squares = swappedSquares(state, user, other);
      if (!squares) {
        table.setNote(`unswapped ${countOfDoing(doing)}`, true);
        return table.emit({ kind: "unmoved", about: id, text: phrase("TURNO.Common.No.Room") });
      }
      for (const [mover, at, { elevation = 0 }] of [
        [user, squares[0], other],
        [other, squares[1], user],
      ] as const) {
        travel(table, mover.id, [at], true);
        if (elevation !== (mover.elevation ?? 0))
          table.edit(mover.id, (draft) => void (draft.elevation = elevation));
        springTraps(table, mover, mover === user ? "teleport" : "slide");
      }
    }
    table.emit({
      kind: "swap",
      about: id,
      text: phrase("TURNO.Tactical.Event.Swaps", { name: mention(user.id) }),
      icon: DEED_ICONS.slide,
    });
    endBrokenGrabs(table);
    if (onGrid(state, user) && onGrid(state, other))
      for (const mover of [user, other]) tellOfSwap(table, state, mover, user.id, doing.cause);
  },

  zone(table, given, doing) {
    const action = bound(table, actionSchema, given, doing);
    const zone = zoneFrom(action, extentOf(table, action, doing));
    applyEffect(
      table,
      doing.roles.user,
      {
        ...madeBy(table, doing, { zone, sustain: action.sustain, upkeepCost: action.upkeepCost }),
        until: action.until,
      },
      doing.cause,
    );
  },

  /** Its middle square is put where the user points. Having it come over a creature is not entering (T112). */
  moveZone(table, { squares }, doing) {
    const placed = zoneOf(table, doing);
    if (!placed || placed.zone.squares.length === 0) return;
    const { owner, effect, zone } = placed;
    const middle = (axis: "x" | "y"): number =>
      Math.floor(
        (Math.min(...zone.squares.map((at) => at[axis])) + Math.max(...zone.squares.map((at) => at[axis]))) /
          2,
      );
    const from = zone.conjured ?? { x: middle("x"), y: middle("y") };
    const to = askForSquare(
      table,
      owner.id,
      effect.label,
      single(from),
      numberOf(table, squares, doing),
      1,
      !!zone.conjured,
    );
    if (!to) return;
    const shifted = zone.squares.map(({ x, y }) => ({ x: x + to.x - from.x, y: y + to.y - from.y }));
    editEffect(
      table,
      owner.id,
      effect.id,
      ({ system }) => void (system.zone = { ...zone, squares: shifted, conjured: zone.conjured && to }),
    );
    table.emit({
      kind: "zoneMoved",
      about: owner.id,
      text: phrase("TURNO.Tactical.Event.ZoneMoves", { effect: effect.label }),
      rule: "T112",
    });
  },

  summon: (table, action, doing) => summon(table, bound(table, actionSchema, action, doing), doing),
};
