// What the names in a formula come to (T102).
import { areEnemies, seatOf } from "../../kernel/state.ts";
import { stack, type Total } from "../../kernel/totals.ts";
import { isAmong } from "../../language/roles.ts";
import type { Stat } from "../data/passives.ts";
import { DEFENSES } from "../data/vocabulary.ts";
import type { Creature, State } from "../model.ts";
import { part } from "../words.ts";
import { itemRules } from "./carried.ts";
import type { Situation } from "./facts.ts";
import { outfitOf } from "./hands.ts";
import { gapBetween, living, othersThan, turnMark } from "./map.ts";
import { defenseFrom, perceptionFrom, type Bonuses } from "./totals.ts";
import { surgesLeft, grabbersOf, hitPoints, isTrap, maxHp, plainFigure } from "./vitals.ts";

export interface Numbers extends Bonuses {
  speed(state: State, creature: Creature): Total;
  bonusTo(state: State, creature: Creature, stat: Stat): number;
}

/** T43. */
export function surgeValueFrom({ bonusParts }: Bonuses, state: State, creature: Creature): Total {
  const stated = creature.system.stated.surgeValue;
  return stack([
    stated === null
      ? part("TURNO.Tactical.Part.Quarter", Math.floor(maxHp(creature) / 4))
      : part("TURNO.Tactical.Part.Stated", stated),
    ...bonusParts(state, creature, ["surgeValue"], { stated: stated !== null }),
  ]);
}

/** That of its own melee basic attack, or else of its weapon. */
function reachOf(numbers: Numbers, state: State, creature: Creature): number {
  const basic = itemRules(creature.items).powers.find(
    ({ system }) => system.basic && system.form === "melee",
  );
  const weapon = outfitOf(creature).weapons.find(
    ({ system }) => system.kind === "melee" || system.kind === "thrown",
  );
  return (
    (Number(basic?.system.range) || weapon?.system.reach || 1) + numbers.bonusTo(state, creature, "reach")
  );
}

function noticeOf(numbers: Numbers, state: State, creature: Creature): number {
  const watchers = living(state).filter(
    (other) => areEnemies(creature, other) && !isTrap(other) && (!other.hidden || creature.hidden),
  );
  return Math.max(0, ...watchers.map((other) => perceptionFrom(numbers, state, other)));
}

function figureOf(
  numbers: Numbers,
  state: State,
  creature: Creature,
  name: string,
  isOwn: boolean,
): number | undefined {
  if (name === "reach") return reachOf(numbers, state, creature);
  if (name === "speed") return numbers.speed(state, creature).value;
  if (name === "surgeValue") return surgeValueFrom(numbers, state, creature).value;
  if (name === "hp") return hitPoints(creature);
  if (name === "maxHp") return maxHp(creature);
  if (name === "surges") return surgesLeft(state, creature);
  const defense = DEFENSES.find((id) => id === name);
  // An effect that sets its user's defense to a number must not count the one that it replaces.
  if (defense)
    return defenseFrom(numbers, state, isOwn ? { ...creature, effects: [] } : creature, defense).value;
  if (name === "notice") return noticeOf(numbers, state, creature);
  if (name === "grabs") return living(state).filter((held) => grabbersOf(held).includes(creature.id)).length;
  if (name !== "moved") return plainFigure(creature, name);
  const seat = seatOf(state, creature.id)?.system;
  return seat?.movedIn === turnMark(state) ? seat.moved : 0;
}

/** The value of a formula's name (T102). Undefined for the target's, when there is none. */
export function valueNamed(
  numbers: Numbers,
  name: string,
  { state, roles, facts, item, hits }: Situation,
): number | undefined {
  if (name === "amount") return facts?.amount;
  if (name === "hits") return hits ?? facts?.soFar?.hits;
  if (name === "attacks" || name === "inflicted" || name === "travelled") return facts?.soFar?.[name];
  if (name === "natural") return facts?.natural;
  if (name === "targets") return facts?.targets && new Set(facts.targets).size;
  if (name === "round") return state.fight?.round;
  const [figure = "", isTargets] = name.split(".").reverse();
  const creature = state.creatures.get((isTargets ? roles.target : roles.user) ?? "");
  if (creature && (figure === "allies" || figure === "enemies")) {
    const user = state.creatures.get(roles.user) ?? creature;
    return othersThan(state, creature.id).filter(
      (other) =>
        !other.hidden && isAmong(figure, user, other) && (gapBetween(state, creature, other) ?? 2) <= 1,
    ).length;
  }
  if (!creature || figure !== "enhancement")
    return creature && figureOf(numbers, state, creature, figure, !isTargets);
  const candidates = [item, facts?.weapon, outfitOf(creature).weapons[0]?.id].map(
    (id) => creature.items.find((other) => other.id === id)?.system,
  );
  return (
    candidates.flatMap((system) => (system && "enhancement" in system ? [system.enhancement] : []))[0] ?? 0
  );
}
