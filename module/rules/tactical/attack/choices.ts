// What a power's user may have to choose before it begins: a variant, a damage type, a weapon (T115, T116).
import { mention, phrase, type Phrase, type Text } from "../../kernel/text.ts";
import type { Power } from "../creature/carried.ts";
import { priceObjection } from "../creature/limits.ts";
import { outclasses, rangeOf, weaponsFor, type Weapon } from "../creature/powers.ts";
import type { PowerRules } from "../data/rules.ts";
import type { Creature, State, Table } from "../model.ts";
import { damageName, pair } from "../words.ts";
import { gapTo } from "./circumstances.ts";
import type { Wielding } from "./numbers.ts";
import { powerActionObjection, unmetRequirement, weaponObjection } from "./readiness.ts";
import { takeAim, type Aim, type Aimed } from "./targeting.ts";

export interface Variant {
  id: string;
  label: Text;
  power: Power;
}

/** The plain power first, and then each variant. */
export function variantsOf(power: Power): Variant[] {
  const plain = { ...power.system, variants: [] };
  const all = [{ id: "0", label: power.label, power: { ...power, system: plain } } as Variant];
  for (const [index, { label, cost, when, rules, ...changes }] of power.system.variants.entries()) {
    const given = Object.entries(changes).filter(([, value]) => value !== null);
    const system: PowerRules = {
      ...plain,
      ...Object.fromEntries(given),
      cost: [...plain.cost, ...cost],
      when: [...plain.when, ...when],
      rules: [...plain.rules, ...rules],
    };
    const place = index === 0 && given.length + cost.length + rules.length === 0 ? 0 : index + 1;
    all[place && all.length] = {
      id: String(place),
      label: label || String(index + 1),
      power: { ...power, system, variant: label },
    };
  }
  return all;
}

function variantObjection(state: State, user: Creature, power: Power): Phrase | null {
  const situation = { state, roles: { user: user.id, primary: power.primary }, item: power.item };
  return priceObjection(state, user, power) ?? unmetRequirement(power.system.when, situation);
}

/** With `paysAction`, those whose action is gone are left out, unless that is all of them. */
export function affordableVariants(
  state: State,
  user: Creature,
  power: Power,
  paysAction = false,
): Variant[] {
  const isGated = ({ system }: Power): boolean => system.when.length > power.system.when.length;
  const all = variantsOf(power).filter(
    (variant, index) =>
      (index === 0 && !isGated(variant.power)) || !variantObjection(state, user, variant.power),
  );
  if (!paysAction || !power.system.variants.some(({ action }) => action)) return all;
  const timely = all.filter((variant) => !powerActionObjection(state, user, variant.power));
  return timely.length > 0 ? timely : all;
}

/** False when tests keep it from the plain power, and from each variant too. */
export function hasVariantLeft(state: State, user: Creature, power: Power): boolean {
  return power.system.variants.length === 0 || affordableVariants(state, user, power).length > 0;
}

/** Asks only if there is a choice. Declining takes the first. */
export function pickOne<T extends { id: string; label: Text }>(
  table: Table,
  who: string,
  key: string,
  name: Text,
  options: T[],
): T | undefined {
  if (options.length < 2) return options[0];
  const choices = options.map(({ id, label }) => ({ id, label }));
  const { choice } = table.ask({
    kind: "choice",
    who,
    text: phrase(key, { name: mention(who), power: name }),
    choices,
  });
  return options.find(({ id }) => id === choice) ?? options[0];
}

/** The power as its user chooses to use it. `variant` is the id of one that was picked beforehand. */
export function chosenPower(
  table: Table,
  user: Creature,
  power: Power,
  variant?: string | null,
  paysAction = false,
): Power {
  let chosen = power;
  if (power.system.variants.length > 0) {
    const named = variantsOf(power).find(({ id }) => id === variant);
    const options = named ? [named] : affordableVariants(table.state, user, power, paysAction);
    chosen = pickOne(table, user.id, "TURNO.Tactical.Question.Variant", power.label, options)?.power ?? power;
    const isPlain = named?.id === "0" && chosen.system.when.length === power.system.when.length;
    if (named && !isPlain) table.object(variantObjection(table.state, user, chosen));
    table.object(options.length === 0 && phrase("TURNO.Tactical.No.Unmet"));
    if (paysAction && !named && power.system.variants.some(({ action }) => action))
      table.object(powerActionObjection(table.state, user, chosen));
  }
  if (!chosen.system.pickType) return chosen;
  return { ...chosen, system: withChosenType(table, user.id, power.label, chosen.system) };
}

export function withChosenType(table: Table, by: string, label: Text, power: PowerRules): PowerRules {
  if (!power.pickType) return power;
  const options = power.damageTypes.map((id) => ({ id, label: damageName(id) }));
  const type = pickOne(table, by, "TURNO.Tactical.Question.DamageType", label, options);
  return { ...power, pickType: false, damageTypes: type ? [type.id] : [] };
}

export function titleOf(power: Power): Text {
  return power.variant ? pair(power.label, power.variant) : power.label;
}

/** "Melee or ranged" follows the weapon. One that can be thrown is thrown only at what it can't reach. */
export function armedWith(wielded: Wielding, weapon: Weapon | null, targets: string[]): Wielding {
  const { state, user, power } = wielded;
  if (power.form !== "weapon") return weapon === wielded.weapon ? wielded : { ...wielded, weapon };
  const inMelee: PowerRules = { ...power, form: "melee", tool: "weapon", range: 0 };
  const reach = rangeOf(state, user, inMelee, weapon).long;
  const isFar = targets.some(
    (id) => state.creatures.has(id) && (gapTo(wielded, state.creatures.get(id) ?? user) ?? 0) > reach,
  );
  const kind = weapon?.system.kind;
  return {
    ...wielded,
    weapon,
    power:
      kind === "ranged" || (kind === "thrown" && isFar)
        ? { ...power, form: "ranged", tool: "weapon" }
        : inMelee,
  };
}

/** Aims with each suitable weapon, and gives those that work, but none that another outclasses. */
export function waysToAim(
  wielded: Wielding,
  aim: Aim,
  named?: string | null,
): (Aimed & { wielded: Wielding })[] {
  const suitable = weaponsFor(wielded.user, wielded.power);
  const chosen = suitable.filter(({ id }) => id === named);
  const ways = (chosen.length > 0 ? chosen : suitable.length > 0 ? suitable : [null]).map((weapon) => {
    const armed = armedWith(wielded, weapon, aim.targets);
    const { targets, placement, height, objections } = takeAim(armed, aim);
    const unready = suitable.length > 1 || wielded.power.form === "weapon" ? weaponObjection(armed) : null;
    return {
      targets,
      placement,
      height,
      objections: unready ? [unready, ...objections] : objections,
      wielded: armed,
    };
  });
  if (ways.length === 1) return ways;
  const legal = ways.filter(({ objections }) => objections.length === 0);
  if (legal.length === 0 || wielded.power.hand === "each")
    return (legal.length > 0 ? legal : ways).slice(0, 1);
  const beats = (a: Wielding, b: Wielding): boolean =>
    !!a.weapon && !!b.weapon && a.power.form === b.power.form && outclasses(a.weapon, b.weapon);
  return legal.filter(({ wielded: way }, index) =>
    legal.every(
      ({ wielded: other }, place) =>
        place === index || !beats(other, way) || (place > index && beats(way, other)),
    ),
  );
}

/** Asks for the weapon only if that matters. */
export function aimWithWeapon(
  table: Table,
  wielded: Wielding,
  aim: Aim,
  named?: string | null,
): Aimed & { wielded: Wielding } {
  const options = waysToAim(wielded, aim, named).map((way) => ({
    id: way.wielded.weapon?.id ?? "",
    label: way.wielded.weapon?.label ?? "",
    way,
  }));
  return (
    pickOne(table, wielded.user.id, "TURNO.Tactical.Question.Weapon", wielded.label, options)?.way ?? {
      ...takeAim(wielded, aim),
      wielded,
    }
  );
}
