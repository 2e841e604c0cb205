import { beginCountdown, UNTIL_TURN_END, UNTIL_TURN_START } from "../../kernel/effects.ts";
import { moveSeat } from "../../kernel/order.ts";
import { defaults } from "../../kernel/parse.ts";
import type { TurnRules } from "../../kernel/ruleset.ts";
import { creatureOf, seatOf } from "../../kernel/state.ts";
import { phrase } from "../../kernel/text.ts";
import { sum } from "../../kernel/totals.ts";
import { isSurpriseRound, payerOf, sharersOfTurn } from "../creature/budget.ts";
import { spendUses, usesOf } from "../creature/limits.ts";
import { remember, rememberTurn } from "../creature/past.ts";
import { ownPowers } from "../creature/powers.ts";
import { has, passivesOf, scopeOf, valueOf } from "../creature/standing.ts";
import { highest, initiativeModifier } from "../creature/stats.ts";
import { isDead, isTrap, maxHp } from "../creature/vitals.ts";
import type { EventName } from "../data/events.ts";
import { seatSchema } from "../data/seat.ts";
import type { EventPart } from "../data/steps.ts";
import { FORMULAS, SUSTAINED } from "../data/vocabulary.ts";
import { typesKey } from "../effects/apply.ts";
import { rollD20 } from "../effects/checks.ts";
import { savesDue } from "../effects/describe.ts";
import { endEffects, expire, liftCondition } from "../effects/ending.ts";
import { hurt, raise, tell } from "../events.ts";
import { heal } from "../health/healing.ts";
import { ongoingDamage } from "../health/resistance.ts";
import type { StepOf, Table, Tactical } from "../model.ts";
import { part, statName } from "../words.ts";
import { grantMilestone } from "./milestone.ts";

const TURN_BOUND: readonly string[] = [...UNTIL_TURN_START, ...SUSTAINED, ...UNTIL_TURN_END];
const BLANK_SEAT = defaults(seatSchema);
/** Each further turn of a round comes this much lower in the order (T114). */
const TURNS_APART = 10;

function endSurprise(table: Table): void {
  for (const { id, effects } of table.state.creatures.values())
    if (effects.length > 0) liftCondition(table, id, "surprised");
}

/** It is each fighter's own event. */
function tellAll(table: Table, on: EventName): void {
  const fighters =
    table.state.fight?.seats.filter(({ creature }) => table.state.creatures.has(creature)) ?? [];
  tell(
    table,
    fighters.map(({ creature }): EventPart => [on, creature, null]),
  );
}

function openFor(table: Table, ids: string[]): void {
  for (const id of ids) beginCountdown(table, id, TURN_BOUND);
  for (const creature of ids) {
    for (const { rule } of ongoingDamage(table.state, table.creature(creature)))
      table.push({ type: "ongoing", to: creature, types: rule.types });
    table.push({ type: "regenerate", creature }, { type: "openTurn", creature });
  }
}

function closeFor(table: Table, ids: string[]): void {
  for (const creature of ids.filter((id) => !isDead(table.creature(id))))
    for (const { id: effect } of savesDue(table.state, table.creature(creature)))
      table.push({ type: "save", creature, effect });
  for (const type of ["deathSave", "lastCall", "closeTurn"] as const)
    for (const creature of ids) table.push({ type, creature });
}

export const turns: TurnRules<Tactical> = {
  rollInitiative: (table, id) =>
    sum([
      rollD20(table, id, statName("initiative")),
      ...initiativeModifier(table.state, table.creature(id)).parts,
    ]),
  initiativeRank: (state, id) => initiativeModifier(state, creatureOf(state, id)).value,

  takesTurn(state, id) {
    const creature = creatureOf(state, id);
    if (isTrap(creature) && creature.system.state === "armed") return false;
    return !isDead(creature) && !(isSurpriseRound(state) && has(state, creature, "surprised"));
  },

  firstRound(state) {
    const seated = state.fight?.seats.flatMap(({ creature }) => state.creatures.get(creature) ?? []) ?? [];
    return seated.some((creature) => has(state, creature, "surprised")) ? 0 : 1;
  },

  startFight: (table) => tellAll(table, "fightStarts"),

  /** Those with several turns go back to the place of their first, and a change of place that waited is made. */
  startRound(table) {
    for (const { creature, system } of table.state.fight?.seats ?? []) {
      if (!system.firstPlace) continue;
      moveSeat(table, creature, system.firstPlace.initiative, system.firstPlace.tiebreak);
      table.editSeat(creature, (seat) => Object.assign(seat.system, { firstPlace: null, furtherTurns: 0 }));
    }
  },

  turnAgain(table, id) {
    const { state } = table;
    const [creature, seat] = [state.creatures.get(id), seatOf(state, id)];
    if (!creature || !seat || seat.initiative === null || isDead(creature) || isSurpriseRound(state))
      return null;
    const { initiative, tiebreak, system } = seat;
    if (system.furtherTurns + 1 >= Math.min(5, highest(state, creature, "turns"))) return null;
    const firstPlace = system.firstPlace ?? { initiative, tiebreak };
    table.editSeat(id, (draft) =>
      Object.assign(draft.system, { firstPlace, furtherTurns: system.furtherTurns + 1 }),
    );
    return initiative - TURNS_APART;
  },

  /** T12. */
  startTurn(table, id) {
    table.editSeat(id, (seat) => {
      const { actionPointUsed, saveOrder, readied, firstPlace, furtherTurns, past, given, felledBy } =
        seat.system;
      if (readied && !readied.firedIn)
        table.emit({ kind: "lost", about: id, text: phrase("TURNO.Tactical.Event.ReadyLost"), rule: "T89" });
      seat.system = {
        ...BLANK_SEAT,
        actionPointUsed,
        saveOrder,
        firstPlace,
        furtherTurns,
        past,
        given,
        felledBy,
      };
    });
    rememberTurn(table, id);
    openFor(table, sharersOfTurn(table.state, id));
  },

  /** T14. */
  endTurn(table, id) {
    closeFor(table, sharersOfTurn(table.state, id));
    table.editSeat(
      id,
      ({ system }) => void Object.assign(system, { saveOrder: [], extra: 0, given: [], stride: null }),
    );
    for (const { creature: other, system } of table.state.fight?.seats ?? [])
      if (system.given.length > 0) table.editSeat(other, (seat) => void (seat.system.given = []));
  },

  /** T17: what was tied to the turn of one who has died or left ends when that turn would have come. */
  passTurn(table, id) {
    const creature = table.state.creatures.get(id);
    if (creature && !isDead(creature) && has(table.state, creature, "surprised")) return;
    const payer = creature && payerOf(table.state, creature);
    if (payer && payer !== creature && seatOf(table.state, payer.id)) return;
    beginCountdown(table, id, TURN_BOUND);
    expire(table, id, TURN_BOUND);
    const summons = creature ? sharersOfTurn(table.state, id).slice(1) : [];
    openFor(table, summons);
    closeFor(table, summons);
  },

  endRound(table) {
    if (isSurpriseRound(table.state)) endSurprise(table);
  },

  endFight(table) {
    tellAll(table, "fightEnds");
    table.push({ type: "closeFight" });
  },
};

/** What a save ends stays until a save or a rest; nothing else outlasts the fight but what lasts until removed. */
export function closeFight(table: Table): void {
  endSurprise(table);
  endEffects(table, ({ until }) => until === "encounter", { ranOut: true });
  endEffects(table, ({ until }) => until !== "removed" && until !== "save");
  for (const seat of table.state.fight?.seats ?? []) {
    const creature = table.state.creatures.get(seat.creature);
    if (creature?.type !== "hero" || isDead(creature)) continue;
    table.edit(creature.id, ({ system }) => void (system.encounters += 1));
    if (creature.system.encounters % 2 === 1) grantMilestone(table, creature.id);
  }
}

export function ongoing(table: Table, { to, types }: StepOf<"ongoing">): void {
  const creature = table.creature(to);
  const passive = ongoingDamage(table.state, creature).find(
    ({ rule }) => typesKey(rule.types) === typesKey(types),
  );
  if (!passive || isDead(creature)) return;
  const label = phrase("TURNO.Tactical.Event.As", {
    deed: phrase("TURNO.Tactical.Field.ongoing"),
    power: passive.carrier.label,
  });
  const total = sum(
    FORMULAS.roll(table, to, passive.rule.value, scopeOf(passive.situation, label)).map((each) => ({
      ...each,
      label,
    })),
  );
  hurt(table, {
    to,
    portions: [{ total, types: types.length > 0 ? types : ["physical"] }],
    how: "ongoing",
    facts: { about: ["ongoing"] },
  });
}

/** The start of a turn after ongoing damage: regeneration (T41), recharge rolls (T20), and then its triggers. */
export function regenerate(table: Table, { creature: id }: StepOf<"regenerate">): void {
  const creature = table.creature(id);
  if (isDead(creature)) return;
  const { hp, regeneration } = creature.system;
  const given = passivesOf(table.state, creature, "regeneration", { facts: {} }).map((passive) => ({
    label: passive.carrier.label,
    value: valueOf(passive),
  }));
  const best = given.reduce(
    (a, b) => (b.value > a.value ? b : a),
    part("TURNO.Tactical.Field.regeneration", regeneration),
  );
  if (hp.value > 0 && hp.value < maxHp(creature) && best.value > 0)
    heal(table, id, sum([best]), phrase("TURNO.Tactical.Event.Regenerates"));
  recharge(table, id);
  tell(table, [["turnStarts", id, null]]);
}

function recharge(table: Table, by: string): void {
  for (const power of ownPowers(table.state, table.creature(by))) {
    const { label, icon, system } = power;
    if (system.usage !== "recharge" || usesOf(table.state, table.creature(by), power).spent === 0) continue;
    const total = sum([table.roll({ by, count: 1, sides: 6, label })]);
    const isBack = total.value >= system.recharge;
    const text = phrase(isBack ? "TURNO.Tactical.Event.Recharged" : "TURNO.Tactical.Event.NotRecharged", {
      power: label,
    });
    table.emit({ kind: "recharge", about: by, text, total, icon, rule: "T20", data: { recharged: isBack } });
    if (isBack) spendUses(table, by, power, -Infinity);
  }
}

/** Durations that end as a turn starts end last. */
export function openTurn(table: Table, { creature }: StepOf<"openTurn">): void {
  expire(table, creature, UNTIL_TURN_START);
}

/** End-of-turn triggers come after the saves, and before anything ends (T104). */
export function lastCall(table: Table, { creature }: StepOf<"lastCall">): void {
  if (isDead(table.creature(creature))) return;
  const ending = {
    id: table.newId(),
    parts: [["turnEnds", creature, null] satisfies EventPart],
    facts: {},
    cause: null,
  };
  remember(table, ending);
  raise(table, ending, ["before", "after"]);
}

export function closeTurn(table: Table, { creature: id }: StepOf<"closeTurn">): void {
  expire(table, id, SUSTAINED);
  expire(table, id, UNTIL_TURN_END);
  endEffects(table, ({ until }) => until === "thisTurn", { ranOut: true });
}
