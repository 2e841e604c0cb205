// What effects, auras and zones are worth, read from their rules. A turn is worth what its creature would deal in it.
import { distance, type Space } from "../../rules/grid/space.ts";
import type { Amount } from "../../rules/kernel/schema.ts";
import { isAmong } from "../../rules/language/roles.ts";
import { areasOf, situationOfArea } from "../../rules/tactical/creature/areas.ts";
import { rulesOfEffect } from "../../rules/tactical/creature/carried.ts";
import { onGrid } from "../../rules/tactical/creature/map.ts";
import { amountOf, atRest } from "../../rules/tactical/creature/standing.ts";
import { HANDICAPS } from "../../rules/tactical/data/passives.ts";
import type { Action, Rule } from "../../rules/tactical/data/rules.ts";
import type { Creature, Effect, State } from "../../rules/tactical/model.ts";
import type { Ground, Menace } from "../tactics.ts";

/** The share of a round that each costs. */
const CONDITIONS: Record<string, number> = {
  dead: 4,
  dominated: 1.8,
  unconscious: 1.6,
  petrified: 1.3,
  stunned: 1.3,
  blinded: 0.65,
  restrained: 0.45,
  dazed: 0.45,
  weakened: 0.45,
  helpless: 0.4,
  immobilized: 0.2,
  marked: 0.2,
  prone: 0.2,
  slowed: 0.06,
};
/** The share of a round that a point adds. */
const BONUSES: Record<string, number> = {
  attack: 0.08,
  defenses: 0.06,
  ac: 0.04,
  critRange: 0.03,
  speed: 0.02,
};
const OTHER_BONUS = 0.01;
const QUALITY = 0.15;
/** A rule that does things, such as a trigger, or a state that other rules ask about. */
const DEVICE = 0.3;
/** For how many rounds each duration lasts. Any other is one. */
const ROUNDS: Record<string, number> = { save: 1.8, encounter: 3, sustainMinor: 2.5, thisTurn: 0.4 };
const HIT_POINT = 0.7;

interface Reading {
  /** What a round of the bearer's is worth. */
  round: number;
  /** The same for whoever made the rule, and negative if that is an enemy. */
  makers: number;
  amount(of: Amount): number;
}

function ofConditions(conditions: string[], { round }: Reading): number {
  return -conditions.reduce((total, id) => total + (CONDITIONS[id] ?? 0), 0) * round;
}

/** Of what a trigger does to its bearer. Null if it does something else. */
function ofAction(action: Action, reading: Reading): number | null {
  if (!("to" in action) || !["target", "bearer", "triggerer"].includes(action.to.kind)) return null;
  if (action.kind === "damage") return -reading.amount(action.amount) * HIT_POINT;
  if (action.kind === "heal" || action.kind === "tempHp")
    return (reading.amount(action.amount) * HIT_POINT) / 2;
  return action.kind === "effect"
    ? ofConditions(action.conditions, reading) + ofRules(action.rules, reading)
    : null;
}

function ofRule(rule: Rule, reading: Reading): number {
  const { round, makers, amount } = reading;
  switch (rule.kind) {
    case "bonus":
      return (
        amount(rule.value) *
        (rule.on === "damage" ? HIT_POINT / 2 : (BONUSES[rule.on] ?? OTHER_BONUS) * round)
      );
    case "quality":
      return (HANDICAPS.includes(rule.is) ? -QUALITY : QUALITY) * round;
    case "condition":
      return ofConditions([rule.condition], reading);
    case "ongoing":
      return -amount(rule.value) * HIT_POINT;
    case "regeneration":
      return (amount(rule.value) * HIT_POINT) / 2;
    case "resist":
    case "vulnerable":
      return amount(rule.value) * (rule.kind === "resist" ? 1 : -1) * (rule.types.length > 0 ? 0.1 : 0.4);
    case "trigger": {
      const isTheirs = ["turnStarts", "turnEnds", "entersArea"].includes(rule.on);
      const worths = isTheirs ? rule.do.map((action) => ofAction(action, reading)) : [null];
      return worths.reduce((total: number, worth) => total + (worth ?? DEVICE * makers), 0);
    }
    case "senses":
    case "note":
      return 0;
    default:
      return DEVICE * makers;
  }
}

/** For one round. Triggers that do the same at different moments fire once (T112), and a test may fail. */
function ofRules(rules: Rule[], reading: Reading): number {
  let total = 0;
  rules.forEach((rule, index) => {
    const previous = rules[index - 1];
    const isEcho =
      rule.kind === "trigger" && previous?.kind === "trigger" && rule.do[0]?.kind === previous.do[0]?.kind;
    if (!isEcho) total += ofRule(rule, reading) * ("when" in rule && rule.when.length > 0 ? 0.6 : 1);
  });
  return total;
}

function readingOf(state: State, bearer: Creature, maker: Creature, menace: Menace): Reading {
  return {
    round: menace(bearer.id),
    makers: menace(maker.id) * (maker.side === bearer.side ? 1 : -1),
    amount: (of) => amountOf(of, atRest(state, maker)),
  };
}

export function worth(state: State, effect: Effect, bearer: Creature, menace: Menace): number {
  const { conditions, until, source, system } = effect;
  const reading = readingOf(state, bearer, state.creatures.get(source ?? "") ?? bearer, menace);
  const rules = rulesOfEffect(effect);
  // Whoever a zone is meant for leaves it soon.
  const zone = system.zone
    ? Math.max(Math.abs(ofRules(system.zone.rules, reading)), DEVICE * reading.round) / 2
    : 0;
  const named = system.state && rules.length + conditions.length === 0 ? DEVICE * reading.makers : 0;
  const held = system.grab
    ? ofConditions(conditions.includes("immobilized") ? [] : ["immobilized"], reading)
    : 0;
  const rounds = system.once ? 1 : (ROUNDS[until] ?? 1);
  return (ofConditions(conditions, reading) + ofRules(rules, reading) + zone + named + held) * rounds;
}

export function grounds(state: State, mover: Creature, menace: Menace): Ground[] {
  const found: Ground[] = [];
  for (const area of areasOf(state)) {
    const { owner, aura, zone, rules } = area;
    const isFor =
      isAmong((aura ?? zone)?.affects ?? "creatures", owner, mover) || (owner === mover && !!zone?.withUser);
    if (!isFor || (aura && owner === mover) || owner.hidden || !onGrid(state, owner)) continue;
    const worth = ofRules(rules, readingOf(state, mover, owner, menace));
    if (worth === 0) continue;
    const size = aura ? amountOf(aura.size, situationOfArea(state, area)) : 0;
    const covers = (space: Space): boolean => {
      if (!zone) return distance(owner, space) <= size;
      const { at, size: across, rows = across } = space;
      return zone.squares.some(({ x, y }) => x >= at.x && x < at.x + across && y >= at.y && y < at.y + rows);
    };
    found.push({ covers, worth });
  }
  return found;
}
