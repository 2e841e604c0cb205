// A charge's move (T87): by the manoeuvre, by a power that is one, or granted.
import type { Cause } from "../../language/cascade.ts";
import { onGrid } from "../creature/map.ts";
import { mayHaveBonus, speed } from "../creature/standing.ts";
import type { Rule } from "../data/rules.ts";
import type { Relocation } from "../data/steps.ts";
import type { Creature } from "../model.ts";
import { hasRoute } from "../movement/granted.ts";
import { CHARGE_RUN_UP, modeObjection, wayFor, type Way } from "../movement/paths.ts";
import { occasionOf, rangeIn, type Wielding } from "./numbers.ts";
import { candidatesFor, requirementObjection } from "./targeting.ts";

/** The rules of the power count, and those that ask for a charge. */
export function chargeSpeed(wielded: Wielding): number {
  const { state, user, power, use } = wielded;
  const mayDiffer = power.rules.length > 0 || !!use?.within || mayHaveBonus(state, user, "speed");
  if (!mayDiffer) return speed(state, user).value;
  const occasion = occasionOf({ ...wielded, use: { ...use, as: "charge" } });
  return speed(state, user, undefined, occasion).value;
}

export function chargeWay(wielded: Wielding): Way {
  return wayFor(
    wielded.state,
    wielded.user,
    "walk",
    chargeSpeed(wielded),
    undefined,
    rulesOfCharge(wielded),
    true,
  );
}

export function rulesOfCharge({ power, use }: Wielding): Rule[] | undefined {
  const rules = [...power.rules, ...(use?.within?.rules ?? [])].filter(({ kind }) => kind === "quality");
  return rules.length > 0 ? rules : undefined;
}

export function chargeAt(wielded: Wielding, target: string, cause: Cause = null): Relocation {
  const { id } = wielded.user;
  const beside = { creature: target, reach: rangeIn(wielded).long, runUp: CHARGE_RUN_UP };
  const squares = chargeSpeed(wielded);
  return {
    by: id,
    mover: id,
    how: "walk",
    squares,
    beside,
    spare: target,
    rules: rulesOfCharge(wielded),
    cause,
  };
}

export function canCharge(wielded: Wielding, target: Creature): boolean {
  const { state, user, use } = wielded;
  return (
    !modeObjection(state, user, "walk") &&
    !requirementObjection({ ...wielded, use: { ...use, as: "charge" } }, target) &&
    (!onGrid(state, user) || hasRoute(state, chargeAt(wielded, target.id)))
  );
}

/** Those of `named` that it can charge, or with none named, the enemies that it can. */
export function chargeable(wielded: Wielding, named: string[] = []): Creature[] {
  return candidatesFor(wielded)
    .filter(({ id, side, hidden }) =>
      named.length > 0 ? named.includes(id) : side !== wielded.user.side && !hidden,
    )
    .filter((target) => canCharge(wielded, target));
}
