// Whether a power can be used at all, before it is aimed.
import { parse } from "../../kernel/parse.ts";
import { phrase, type Phrase } from "../../kernel/text.ts";
import { actionObjection, forbidden } from "../creature/budget.ts";
import type { Power } from "../creature/carried.ts";
import type { Situation } from "../creature/facts.ts";
import { priceObjection } from "../creature/limits.ts";
import { zonesOf } from "../creature/map.ts";
import { isAttackPower, isNamed, rangeOf, usesWeapon, weaponsFor } from "../creature/powers.ts";
import { has, qualityOf, rulesAround, verdict } from "../creature/standing.ts";
import { isDead } from "../creature/vitals.ts";
import { testsSchema, type Test } from "../data/facts.ts";
import { REQUIREMENTS, requirementTests } from "../data/format-1.ts";
import type { PowerRules } from "../data/rules.ts";
import type { Creature, State } from "../model.ts";
import { factsOf, wielding, type Wielding } from "./numbers.ts";

/** The user, as if it stood where the power starts from. Null if that summon or conjuration isn't there (T113). */
export function standpoint(
  state: State,
  user: Creature,
  { from }: Pick<PowerRules, "from">,
): Creature | null {
  if (!from) return user;
  const conjured = zonesOf(state).findLast(
    ({ owner, effect, zone }) => owner.id === user.id && zone.conjured && isNamed(effect.label, from),
  );
  if (conjured)
    return { ...user, at: user.at && conjured.zone.conjured, size: 1, rows: undefined, elevation: 0 };
  const isBound = ({ effects }: Creature): boolean =>
    effects.some(({ source, label, system }) => system.summon && source === user.id && isNamed(label, from));
  const summon = [...state.creatures.values()].findLast((other) => isBound(other) && !isDead(other));
  return summon
    ? { ...user, at: summon.at, size: summon.size, rows: summon.rows, elevation: summon.elevation }
    : null;
}

/** The commonest requirements have words of their own. */
export function unmetRequirement(tests: Test[], situation: Situation): Phrase | null {
  const unmet = tests.find((test) => verdict([test], situation) === false);
  if (!unmet) return null;
  const known = REQUIREMENTS.find(
    (name) =>
      JSON.stringify(parse(testsSchema, [requirementTests("user")[name]])) === JSON.stringify([unmet]),
  );
  return known
    ? phrase("TURNO.Tactical.No.Requirement", { requirement: phrase(`TURNO.Tactical.Requirement.${known}`) })
    : phrase("TURNO.Tactical.No.Unmet");
}

export const PROVOKING = ["ranged", "area", "wall"];

export function weaponObjection({ state, user, power, weapon }: Wielding): Phrase | null {
  if (!PROVOKING.includes(power.form)) return null;
  if (rangeOf(state, user, power, weapon).long === 0) return phrase("TURNO.Tactical.No.RangedWeapon");
  if (!weapon || !usesWeapon(power)) return null;
  if (weapon.system.ammunition === 0) return phrase("TURNO.Tactical.No.Ammunition", { weapon: weapon.label });
  return weapon.system.loaded ? null : phrase("TURNO.Tactical.No.Loaded", { weapon: weapon.label });
}

/** Why a power can't be used, whatever the action and the targets. */
export function powerObjection(state: State, user: Creature, power: Power): Phrase | null {
  const { system } = power;
  if (system.usage !== "atWill" && has(state, user, "dominated"))
    return phrase("TURNO.Tactical.No.AtWillOnly");
  if (!standpoint(state, user, system)) return phrase("TURNO.Tactical.No.Start", { name: system.from });
  const wielded = wielding(state, user, power);
  const armed = PROVOKING.includes(system.form)
    ? weaponsFor(user, system).map((weapon) => weaponObjection({ ...wielded, weapon }))
    : [];
  return (
    priceObjection(state, user, power) ??
    (armed.includes(null) ? null : weaponObjection(wielded)) ??
    forbidden(isAttackPower(system) && qualityOf(state, user, "cannotAttack")) ??
    forbidden(qualityOf(state, user, "cannotUse", { facts: factsOf(wielded) })) ??
    unmetRequirement(system.when, {
      state,
      roles: { user: user.id, primary: power.primary },
      item: power.item,
    })
  );
}

/** The action that a power takes of this user. */
export function actionFor(state: State, user: Creature, power: Power): PowerRules["action"] {
  const { action } = power.system;
  const cheaper = action === "standard" ? "move" : action === "move" && "minor";
  if (!cheaper || !rulesAround(state, user).some(({ qualities }) => qualities.has("quickened")))
    return action;
  return qualityOf(state, user, "quickened", { facts: factsOf(wielding(state, user, power)) })
    ? cheaper
    : action;
}

/** Why the power's action can't be paid. Until a variant is named, any of theirs will do. */
export function powerActionObjection(
  state: State,
  user: Creature,
  power: Power,
  variant?: string | null,
): Phrase | null {
  const { action: plain, variants } = power.system;
  if (variants.length === 0) return actionObjection(state, user, actionFor(state, user, power));
  const actions = [plain, ...variants.map(({ action }) => action ?? plain)];
  const named = variant && actions[Number(variant)];
  const objections = [...new Set(named ? [named] : actions)].map((action) =>
    actionObjection(
      state,
      user,
      actionFor(state, user, action === plain ? power : { ...power, system: { ...power.system, action } }),
    ),
  );
  return objections.includes(null) ? null : (objections[0] ?? null);
}
