// What one attack's damage comes to, before its target's defenses against it.
import type { Amount } from "../../kernel/schema.ts";
import { phrase, type Text } from "../../kernel/text.ts";
import { stack, type Part } from "../../kernel/totals.ts";
import { factsIn } from "../../language/predicates.ts";
import { bonusParts } from "../creature/standing.ts";
import { type Test } from "../data/facts.ts";
import type { ActionOf } from "../data/rules.ts";
import type { Portion, Strike, Use } from "../data/steps.ts";
import { FORMULAS, type DamageType } from "../data/vocabulary.ts";
import { alterationsOf, askerFor } from "../events.ts";
import { asWeakened, halved } from "../health/damage.ts";
import { byType } from "../health/resistance.ts";
import type { Table } from "../model.ts";
import { situationalParts } from "../words.ts";
import { sharedDice } from "./damage-dice.ts";
import { armed, additionsTo, enhancementOf, fixedParts, scopeFor, typesOf } from "./numbers.ts";
import { strikeFacts } from "./rolls.ts";
import { wieldedIn } from "./use.ts";

/** Dice that only a critical hit adds are rolled (T28). */
function isCritsOwn(tests: Test[], { result }: Strike): boolean {
  return result === "crit" && factsIn(tests).some((fact) => fact.kind === "attack" && fact.is === "critical");
}

/** All that a strike deals, by type (T35, T120). `more` are the damage actions that belong to it. */
export function portionsOf(
  table: Table,
  use: Use,
  strike: Strike,
  more: ActionOf<"damage">[],
  roll: ReturnType<typeof sharedDice>,
): Portion[] {
  const wielded = wieldedIn(table, use, strike.weapon);
  const { state, user, power, weapon } = wielded;
  const occasion = {
    target: strike.target,
    facts: { ...strikeFacts(wielded, strike), amount: use.answers?.facts.amount },
    ask: askerFor(table, strike.id),
  };
  const partsOf = (key: unknown, amount: Amount, label?: Text, isExtra?: boolean): Part[] => {
    const { dice, parts } = FORMULAS.split(amount, {
      ...scopeFor(label ? armed(wielded) : wielded, occasion),
      ...(label && { label }),
    });
    return [...roll(key, dice, wielded, strike, isExtra), ...parts].map((part) =>
      label ? { ...part, label } : part,
    );
  };
  const portion = (parts: Part[], types: DamageType[]): Portion => ({ total: stack(parts), types });
  const withBonuses = (key: unknown, amount: Amount, types: DamageType[]): Portion[] => {
    const own = partsOf(key, amount);
    const additions = additionsTo(wielded, "damage", { ...occasion, facts: { ...occasion.facts, types } });
    const [plain, typed] = [
      additions.filter(({ bonus }) => bonus.rule.types.length === 0),
      additions.filter(({ bonus }) => bonus.rule.types.length > 0),
    ];
    const diceOf = ({ bonus, dice }: (typeof additions)[number]): Part[] =>
      roll(bonus.rule, dice, wielded, strike, isCritsOwn(bonus.rule.when, strike));
    const parts = [
      ...own,
      ...enhancementOf(wielded, amount),
      ...fixedParts(plain),
      ...plain.flatMap(diceOf),
      ...(strike.result === "crit" && weapon
        ? partsOf(weapon, weapon.system.critDice, phrase("TURNO.Tactical.Field.critDice"), true)
        : []),
      ...bonusParts(state, table.creature(strike.target), ["damageAgainst"], {
        ...occasion,
        target: user.id,
      }),
      ...situationalParts(use.declared?.damageBonus ?? 0),
    ];
    return [
      portion(parts, types),
      ...typed.map((addition) =>
        portion([...diceOf(addition), ...fixedParts([addition])], addition.bonus.rule.types),
      ),
    ];
  };

  const hasMain = !!power.damage && (strike.result !== "miss" || power.halfOnMiss);
  const main = byType(hasMain ? withBonuses(power.damage, power.damage, typesOf(power)) : []);
  const portions =
    strike.result === "miss"
      ? main.map(({ total, types }) => ({
          types,
          total: halved(total, phrase("TURNO.Tactical.Field.halfOnMiss")),
        }))
      : main;
  for (const action of more) {
    const types = typesOf({ damageTypes: action.types });
    const isTheRoll =
      portions.length === 0 &&
      strike.result === "miss" &&
      FORMULAS.split(action.amount, scopeFor(wielded, occasion)).dice.length > 0;
    portions.push(
      ...(isTheRoll
        ? withBonuses(action, action.amount, types)
        : [portion(partsOf(action, action.amount, undefined, isCritsOwn(action.when, strike)), types)]),
    );
  }
  for (const extra of alterationsOf(table, strike.id).extra ?? []) {
    const types = extra.types.length > 0 ? extra.types : (portions[0]?.types ?? ["physical"]);
    portions.push(portion(partsOf(extra, extra.amount, extra.label, extra.critical), types));
  }
  return byType(portions).map((each) => asWeakened(state, user, each, occasion));
}
