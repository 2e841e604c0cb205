// The powers that a creature has, and the weapons and ranges that they have in its hands.
import { PLAIN_DICE } from "../../common/formula.ts";
import { parse } from "../../kernel/parse.ts";
import { phrase, Refusal, type Text } from "../../kernel/text.ts";
import { fold, tagsIn } from "../../language/names.ts";
import { DEED_ICONS, type Deed } from "../data/icons.ts";
import { powerSchema, weaponSchema, type WeaponData } from "../data/items.ts";
import type { Action, PowerRules, Rule } from "../data/rules.ts";
import type { Label } from "../data/steps.ts";
import { FORMULAS, isArea } from "../data/vocabulary.ts";
import type { Creature, State } from "../model.ts";
import { deedName, pair } from "../words.ts";
import { areasOf } from "./areas.ts";
import { effectRules, itemRules, rulesInUse, type Power } from "./carried.ts";
import type { Occasion } from "./facts.ts";
import { outfitOf, type Outfit, type WeaponItem } from "./hands.ts";
import { zonesOf } from "./map.ts";
import { amountOf, areasAt, atRest, bonusTo, mayHave, passivesOf, qualityOf, valueOf } from "./standing.ts";

export interface Weapon {
  id: string | null;
  label: Text;
  system: WeaponData;
}

export interface Range {
  normal: number;
  long: number;
}

export const BLANK_POWER: PowerRules = parse(powerSchema, { form: "personal" });

function builtIn(id: Deed, rule: string, system: object): Power {
  return {
    id,
    label: deedName(id),
    icon: DEED_ICONS[id],
    origin: id,
    rule,
    system: parse(powerSchema, system),
  };
}

function basicAttacks(dice: string): Record<"melee" | "ranged", Power> {
  return {
    melee: builtIn("melee", "T20", { vs: "ac", damage: `${dice}+str`, basic: true }),
    ranged: builtIn("ranged", "T20", {
      form: "ranged",
      vs: "ac",
      ability: "dex",
      damage: `${dice}+dex`,
      basic: true,
    }),
  };
}

export const BUILT_IN = {
  ...basicAttacks("1[W]"),
  grab: builtIn("grab", "T81", { vs: "reflex", onHit: ["grab"] }),
  moveGrabbed: builtIn("moveGrabbed", "T82", { vs: "fortitude" }),
  bullRush: builtIn("bullRush", "T84", { vs: "fortitude" }),
};
const SCALING = { ...BUILT_IN, ...basicAttacks("steps(1[W],21:2[W])") };

const UNARMED: Weapon = {
  id: null,
  label: phrase("TURNO.Tactical.Part.Unarmed"),
  system: parse(weaponSchema, { damage: "1d4" }),
};

export function isNamed(label: Label, name: string): boolean {
  return typeof label === "string" && fold(label) === fold(name);
}

/** A zone that its maker can move gives it a power for that. */
function zonePowers(state: State, { id }: Creature): Power[] {
  return zonesOf(state).flatMap(({ owner, effect, zone: { movable } }): Power[] => {
    if (owner.id !== id || !movable) return [];
    const system = {
      ...BLANK_POWER,
      action: movable.action,
      onUse: [{ kind: "moveZone" as const, squares: movable.squares, when: [] }],
    };
    return [
      {
        id: `${effect.id}.move`,
        label: pair(deedName("moveZone"), effect.label),
        icon: DEED_ICONS.slide,
        origin: effect.origin,
        effect: effect.id,
        system,
      },
    ];
  });
}

/** Its power items, and the powers that its items, effects and surroundings give it. */
export function ownPowers(state: State, creature: Creature): Power[] {
  const own = itemRules(creature.items).powers.concat(effectRules(creature.effects).powers);
  if (!areasOf(state).some(({ index, zone }) => index.powers.length > 0 || zone?.movable)) return own;
  return [
    ...own,
    ...areasAt(state, creature).flatMap(({ index }) => index.powers),
    ...zonePowers(state, creature),
  ];
}

function builtIns({ options }: State): typeof BUILT_IN {
  return options.basicAttackScales ? SCALING : BUILT_IN;
}

/** The ids of the built-in basic attacks, for when `melee` and `ranged` name a stand-in. */
const PLAIN = { melee: "plainMelee", ranged: "plainRanged" };

/**
 * Its basic attacks of one form, the usual one first (T20). A basic area is a ranged one. A hero's power with a level
 * is one more to choose from, and any other replaces the built-in one.
 */
export function basicAttacksOf(
  state: State,
  creature: Creature,
  form: "melee" | "ranged",
): [Power, ...Power[]] {
  const basics = ownPowers(state, creature).filter(({ system }) => system.basic);
  const plain = builtIns(state)[form];
  const [first, ...others] = [
    ...basics
      .filter(({ system }) => system.form === form || system.form === "weapon")
      .map((power) => (power.system.form === form ? power : { ...power, system: { ...power.system, form } })),
    ...basics.filter(({ system }) => form === "ranged" && isArea(system)),
  ];
  if (!first) return [plain];
  const keepsPlain = creature.type === "hero" && [first, ...others].every(({ system }) => system.level > 0);
  return [first, ...others, ...(keepsPlain ? [{ ...plain, id: PLAIN[form] }] : [])];
}

/** `melee` and `ranged` name the usual basic attacks. */
export function findPower(state: State, creature: Creature, id: string): Power | undefined {
  if (id === "melee" || id === "ranged") return basicAttacksOf(state, creature, id)[0];
  const form = id === PLAIN.melee ? "melee" : id === PLAIN.ranged && "ranged";
  const powers = form
    ? basicAttacksOf(state, creature, form)
    : [...ownPowers(state, creature), ...Object.values(builtIns(state))];
  return powers.find((power) => power.id === id);
}

export function powerOf(state: State, creature: Creature, id: string): Power {
  const power = findPower(state, creature, id);
  if (!power) throw new Refusal("TURNO.Tactical.No.Power", { power: id });
  return power;
}

export function usesWeapon({ tool, damage, form }: PowerRules): boolean {
  return tool === "weapon" || form === "weapon" || FORMULAS.usesWeapon(damage);
}

/** The weapons or implements in its hands that suit a power, the likeliest first (T115). */
export function weaponsFor(creature: Creature, power: PowerRules): Weapon[] {
  const outfit = outfitOf(creature);
  const needsWeapon = usesWeapon(power);
  if (!needsWeapon && power.tool !== "implement") return [];
  let known = suitable.get(outfit);
  if (!known) suitable.set(outfit, (known = {}));
  const byHand = (known[needsWeapon ? power.form : "implement"] ??= {});
  return (byHand[power.hand] ??= suitableWeapons(outfit, power));
}

/** By the power's form, and then its hand. */
const suitable = new WeakMap<Outfit, Record<string, Record<string, Weapon[]>>>();

function suitableWeapons({ weapons, main, off }: Outfit, power: PowerRules): Weapon[] {
  const inHand =
    power.hand === "main" || power.hand === "off"
      ? weapons.filter((weapon) => weapon === (power.hand === "main" ? main : off))
      : power.hand === "none"
        ? []
        : weapons;
  const asWeapon = ({ id, name, system }: WeaponItem): Weapon => ({ id, label: name, system });
  const ofKind = (...kinds: WeaponData["kind"][]): WeaponItem[] =>
    inHand.filter(({ system }) => kinds.includes(system.kind));
  if (!usesWeapon(power)) {
    const implements_ = inHand.filter(
      ({ system }) => system.kind === "implement" || system.properties.includes("implement"),
    );
    return implements_.map(asWeapon);
  }
  const [inMelee, atRange] = [ofKind("melee", "thrown"), [...ofKind("ranged"), ...ofKind("thrown")]];
  const [first, second] =
    power.form === "blast" || power.form === "burst" ? [inMelee, atRange] : [atRange, inMelee];
  const suited =
    power.form === "melee"
      ? inMelee
      : power.form === "weapon"
        ? ofKind("melee", "thrown", "ranged")
        : first.length > 0
          ? first
          : second;
  return suited.length > 0 ? suited.map(asWeapon) : [UNARMED];
}

/** The one with this id if it is still in hand, or else the likeliest. */
export function weaponFor(creature: Creature, power: PowerRules, id?: string | null): Weapon | null {
  const weapons = weaponsFor(creature, power);
  return weapons.find((weapon) => weapon.id === id) ?? weapons[0] ?? null;
}

/** What `[W]` means where no power chooses a weapon: that one, or else the one in the main hand. */
export function weaponInHand(creature: Creature, id?: string | null): Weapon | null {
  return weaponFor(creature, { ...BLANK_POWER, form: "weapon" }, id);
}

/** Whether nothing speaks for `other`, so that nobody need be asked which to use. */
export function outclasses({ system: a }: Weapon, { system: b }: Weapon): boolean {
  const average = (dice: string): number => PLAIN_DICE.value(`2*(${dice || 0})`, { label: "" });
  return (
    a.proficiency + a.enhancement >= b.proficiency + b.enhancement &&
    average(a.damage) + 2 * a.enhancement >= average(b.damage) + 2 * b.enhancement &&
    average(a.critDice) >= average(b.critDice) &&
    a.brutal >= b.brutal &&
    (b.rules.length === 0 || JSON.stringify(a.rules) === JSON.stringify(b.rules)) &&
    (!b.groups || a.groups === b.groups)
  );
}

/** In squares. Both are 0 for a ranged power that lacks the ranged weapon it needs. */
export function rangeOf(
  state: State,
  creature: Creature,
  power: PowerRules,
  weapon = weaponFor(creature, power),
  occasion?: () => Occasion,
): Range {
  const range = plainRange(state, creature, power, weapon);
  if (isMelee(power, weapon) || (!mayHave(state, creature, "doubleRange") && !doublesRange(power.rules)))
    return range;
  const known = occasion?.() ?? {
    facts: {
      attack: [
        power.form === "area" || power.form === "wall" ? "area" : "ranged",
        power.usage,
        ...(usesWeapon(power) ? ["weapon" as const] : []),
      ],
      attacker: creature.id,
      weapon: weapon?.id,
      keywords: tagsIn(power.keywords),
    },
    using: rulesInUse([...power.rules], "", "inUse"),
  };
  return qualityOf(state, creature, "doubleRange", known)
    ? { normal: 2 * range.normal, long: 2 * range.long }
    : range;
}

function doublesRange(rules: Rule[]): boolean {
  return rules.some((rule) => rule.kind === "quality" && rule.is === "doubleRange");
}

function isMelee({ form }: PowerRules, weapon: Weapon | null): boolean {
  return form === "melee" || (form === "weapon" && weapon?.system.kind === "melee");
}

/** It is used only as a charge (T87). */
export function isCharge({ charge, form }: PowerRules): boolean {
  return charge && form === "melee";
}

function plainRange(state: State, creature: Creature, power: PowerRules, weapon: Weapon | null): Range {
  const stated = amountOf(power.range, atRest(state, creature));
  if (isMelee(power, weapon)) {
    const facts = { attack: ["melee" as const], attacker: creature.id, weapon: weapon?.id };
    const reach =
      (stated || (usesWeapon(power) && weapon?.system.reach) || 1) +
      bonusTo(state, creature, "reach", { facts });
    return { normal: Math.max(1, reach), long: Math.max(1, reach) };
  }
  if (stated > 0)
    return {
      normal: stated,
      long: Math.max(
        stated,
        power.form === "ranged" ? amountOf(power.longRange, atRest(state, creature)) : 0,
      ),
    };
  const shot = (usesWeapon(power) ? weapon : weaponFor(creature, { ...power, tool: "weapon" }))?.system;
  if (!shot || shot.kind === "melee") return { normal: 0, long: 0 };
  return { normal: shot.normalRange, long: Math.max(shot.normalRange, shot.longRange) };
}

/** How far away it makes opportunity attacks (T15, T114). */
export function threatOf(state: State, creature: Creature): number {
  const threats = passivesOf(state, creature, "threat");
  if (threats.length === 0) return 1;
  return Math.max(
    1,
    ...threats.flatMap(
      (threat) =>
        valueOf(threat) ||
        basicAttacksOf(state, creature, "melee").map(({ system }) => rangeOf(state, creature, system).long),
    ),
  );
}

/** Its own powers, and then the basic attacks that none of them replaces. */
export function usualPowers(state: State, creature: Creature): Power[] {
  const basics = (["melee", "ranged"] as const).flatMap((form) => basicAttacksOf(state, creature, form));
  const plain = basics.filter(({ rule, system }) => rule && rangeOf(state, creature, system).long > 0);
  return [...ownPowers(state, creature), ...plain];
}

/** It rolls against a defense, or is used in its user's turn to hurt a target with no roll. */
export function isAttackPower({ vs, form, affects, triggeredBy, damage, onUse }: PowerRules): boolean {
  if (vs || form === "personal" || affects === "allies" || triggeredBy) return !!vs;
  return !!damage || onUse.some(hurtsTarget);
}

function hurtsTarget(action: Action): boolean {
  const hurts =
    action.kind === "damage" ||
    (action.kind === "effect" && action.rules.some(({ kind }) => kind === "ongoing"));
  return hurts && action.to.kind === "target";
}
