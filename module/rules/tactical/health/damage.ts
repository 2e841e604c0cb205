import { addEffect } from "../../kernel/effects.ts";
import { phrase, type Text } from "../../kernel/text.ts";
import { adjust, sum, type Total } from "../../kernel/totals.ts";
import type { Occasion } from "../creature/facts.ts";
import { remember } from "../creature/past.ts";
import { isMentioned } from "../creature/roster.ts";
import { has, qualityOf } from "../creature/standing.ts";
import { bloodiedValue, hitPoints, isDead, ownConditions, UPRIGHT } from "../creature/vitals.ts";
import { DAMAGE_ICONS } from "../data/icons.ts";
import type { EventPart, Harm, Occurrence, Portion } from "../data/steps.ts";
import { FORMULAS, type DamageType } from "../data/vocabulary.ts";
import { applyEffect, BLANK_EFFECT, fallIfUnconscious } from "../effects/apply.ts";
import { announceState, setUpright } from "../effects/conform.ts";
import { alter, alterationsOf, askerFor, awaitsAnswers, raise } from "../events.ts";
import type { Creature, State, StepOf, Table } from "../model.ts";
import { addSoFar } from "../creature/so-far.ts";
import { conditionName, damageName, deedName } from "../words.ts";
import { hitPointsLeft } from "./healing.ts";
import { byType, damageTaken } from "./resistance.ts";

export function halved(total: Total, label: Text): Total {
  return adjust(total, Math.floor(total.value / 2), label);
}

/** What an attacker that is weakened, or otherwise deals half, makes of it (T53). */
export function asWeakened(state: State, attacker: Creature, portion: Portion, occasion: Occasion): Portion {
  const halver = has(state, attacker, "weakened")
    ? conditionName("weakened")
    : qualityOf(state, attacker, "dealsHalf", occasion);
  return halver ? { ...portion, total: halved(portion.total, halver) } : portion;
}

/** Temporary hit points are lost first (T40). */
function vitalsAfter(creature: Creature, amount: number, how: Harm["how"]): { value: number; temp: number } {
  const { temp } = creature.system.hp;
  const absorbed = how === "loss" ? 0 : Math.min(temp, amount);
  return { value: hitPoints(creature) - amount + absorbed, temp: temp - absorbed };
}

/** What a blow will do besides taking hit points. */
interface Fate {
  staysUp: boolean;
  isSlain: boolean;
  dies: boolean;
}

function fateOf(state: State, creature: Creature, { how, by, facts }: Harm, amount: number): Fate {
  const { system, effects } = creature;
  // T86.
  const isSlain =
    how === "coup" && amount >= Math.max(1, bloodiedValue(creature) + (state.options.coupNeedsRoll ? 0 : 1));
  const { value } = vitalsAfter(creature, amount, how);
  if (amount <= 0 || isDead(creature)) return { staysUp: false, isSlain: false, dies: false };
  if (value > 0) return { staysUp: false, isSlain, dies: isSlain };
  const down = {
    ...creature,
    system: { ...system, hp: { ...system.hp, value } },
    effects: effects.filter(({ origin }) => origin !== UPRIGHT),
  };
  const isBeyondHelp = creature.type !== "monster" && isDead(down);
  const staysUp = !isSlain && !isBeyondHelp && !!qualityOf(state, creature, "staysUp", { target: by, facts });
  const falls = !staysUp && isDead(down);
  return { staysUp, isSlain: isSlain && !falls, dies: isSlain || falls };
}

function eventsOf(
  creature: Creature,
  amount: number,
  { by, how, after, facts }: Harm,
  { dies }: Fate,
): EventPart[] {
  const crosses = (line: number): boolean =>
    hitPoints(creature) > line && vitalsAfter(creature, amount, how).value <= line;
  const events = [
    [amount > 0 && how !== "loss" && !(after && facts.amount), "isDamaged", "damages"],
    [crosses(bloodiedValue(creature)), "isBloodied", "bloodies"],
    [crosses(0), "isDropped", "drops"],
    [dies, "dies", "kills"],
  ] as const;
  return events.flatMap(([happens, suffered, done]): EventPart[] =>
    happens
      ? [[suffered, creature.id, by], ...(by ? [[done, by, creature.id] satisfies EventPart] : [])]
      : [],
  );
}

/** What an attack's blow did, which the attack tells of when it is over. */
export function blowOf(
  table: Table,
  strike: string,
): (Pick<Occurrence, "parts" | "facts"> & Pick<Harm, "to" | "portions">) | undefined {
  return table.note(`blow ${strike}`);
}

export function harm(table: Table, step: StepOf<"harm">): void {
  const { id, by, cause, unasked, portions } = step.harm;
  const altered = alterationsOf(table, id);
  if (altered.target || altered.extra?.length) {
    const more = (altered.extra ?? []).map(({ amount, types, label }) => ({
      total: sum(
        FORMULAS.roll(table, by ?? step.harm.to, amount, { label }).map((part) => ({ ...part, label })),
      ),
      types: types.length > 0 ? types : (portions[0]?.types ?? []),
    }));
    alter(table, id, { target: undefined, extra: [] });
    return table.push({
      type: "harm",
      harm: { ...step.harm, to: altered.target ?? step.harm.to, portions: byType([...portions, ...more]) },
    });
  }
  const creature = table.creature(step.harm.to);
  const total = damageTaken(table.state, step.harm, altered, askerFor(table, id));
  const types = [...new Set(portions.flatMap((portion) => portion.types))];
  const facts = Object.assign({}, step.harm.facts, { types, amount: total.value });
  const fate = fateOf(table.state, creature, { ...step.harm, facts }, total.value);
  const parts = eventsOf(creature, total.value, step.harm, fate);
  const happening = { id: `${id} harm`, parts, facts, cause, unasked };
  if (parts.length > 0 && awaitsAnswers(table, happening, step, id)) return;
  deal(table, step.harm, total, types, fate);
  if (isMentioned(table.state, "kills") && parts.some(([on]) => on === "isDropped"))
    table.editSeat(creature.id, ({ system }) => void (system.felledBy = by ?? ""));
  if (step.harm.uses && by !== creature.id) addSoFar(table, step.harm.uses, "inflicted", total.value);
  remember(table, step.harm.ofAttack ? { id, parts, facts } : happening);
  if (step.harm.ofAttack) table.setNote(`blow ${id}`, { parts, facts, to: creature.id, portions });
  else if (parts.length > 0) raise(table, happening);
}

function deal(
  table: Table,
  { to, by, how, cause }: Harm,
  total: Total,
  types: DamageType[],
  fate: Fate,
): void {
  const before = table.creature(to);
  table.update(to, {
    system: { ...before.system, hp: { ...before.system.hp, ...vitalsAfter(before, total.value, how) } },
  });
  const key = how === "ongoing" ? "TURNO.Tactical.Event.Ongoing" : "TURNO.Tactical.Event.Damage";
  table.emit({
    kind: "damage",
    about: to,
    text:
      types.length > 0
        ? phrase(key, { types: types.map(damageName) })
        : phrase("TURNO.Tactical.Event.PlainDamage"),
    total,
    detail: hitPointsLeft(table.creature(to)),
    tone: "bad",
    icon: DAMAGE_ICONS[types[0] ?? "physical"],
    rule: how === "ongoing" ? "T38" : "T37",
    data: { amount: total.value },
  });
  if (total.value > 0) setUpright(table, to, fate.staysUp, by);
  if (fate.isSlain)
    addEffect(table, to, { label: deedName("coup"), conditions: ["dead"], system: BLANK_EFFECT });
  if (how === "fall" && total.value > 0)
    applyEffect(table, to, { label: conditionName("prone"), conditions: ["prone"] }, cause);

  const now = ownConditions(table.creature(to));
  const state = (["dead", "dying", "bloodied"] as const).find((each) => now.has(each));
  if (state && !ownConditions(before).has(state)) announceState(table, to, state);
  fallIfUnconscious(table, to);
}
