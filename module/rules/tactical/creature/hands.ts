import type { Creature, Item } from "../model.ts";

export type WeaponItem = Item & { type: "weapon" };
export type ArmorItem = Item & { type: "armor" };

/** What a creature has in use (T115). A two-handed weapon is in both hands. */
export interface Outfit {
  main: WeaponItem | null;
  off: WeaponItem | ArmorItem | null;
  /** The weapons and implements in hand, the main one first, and then those that take no hand. */
  weapons: WeaponItem[];
  /** The suit and the shield. */
  armor: ArmorItem[];
}

const outfits = new WeakMap<Item[], Outfit>();

export function takesHand({ system }: WeaponItem): boolean {
  return !system.properties.includes("worn");
}

export function isTwoHanded({ system }: WeaponItem): boolean {
  return system.properties.includes("twoHanded");
}

/**
 * Edits by hand can equip more than a creature can hold. Then a weapon that was drawn to a hand has it, a shield
 * comes next, and the rest go in the sheet's order. What finds no room counts as stowed.
 */
export function outfitOf({ items }: Pick<Creature, "items">): Outfit {
  const known = outfits.get(items);
  if (known) return known;
  const weapons = items.filter((item): item is WeaponItem => item.type === "weapon" && item.system.equipped);
  const armor = items.filter((item): item is ArmorItem => item.type === "armor" && item.system.equipped);
  const hands: Pick<Outfit, "main" | "off"> = { main: null, off: null };
  const take = (weapon: WeaponItem): void => {
    if (isTwoHanded(weapon)) {
      if (!hands.main && !hands.off) hands.main = hands.off = weapon;
    } else if (!hands.main && (weapon.system.hand !== "off" || hands.off)) hands.main = weapon;
    else hands.off ??= weapon;
  };
  const held = weapons.filter(takesHand);
  held.filter(({ system }) => system.hand).forEach(take);
  hands.off ??= armor.find(({ system }) => system.kind === "shield") ?? null;
  held.filter(({ system }) => !system.hand).forEach(take);

  const { main, off } = hands;
  const suit = armor.find(({ system }) => system.kind !== "shield");
  const outfit: Outfit = {
    main,
    off,
    weapons: [...new Set([main, off, ...weapons.filter((weapon) => !takesHand(weapon))])].filter(
      (item) => item?.type === "weapon",
    ),
    armor: armor.filter((item) => item === suit || item === off),
  };
  outfits.set(items, outfit);
  return outfit;
}

/** A stat block's weapons are only implied by its attacks. */
export function hasImpliedWeapons({ type, items }: Creature): boolean {
  return type === "monster" && !items.some((item) => item.type === "weapon");
}

/** Whether its rules count. */
export function isInUse(creature: Pick<Creature, "items">, item: Item): boolean {
  if (item.type === "weapon") return outfitOf(creature).weapons.includes(item);
  if (item.type === "armor") return outfitOf(creature).armor.includes(item);
  return item.type !== "gear" || item.system.equipped;
}

export const isSuit = (item: Item): boolean => item.type === "armor" && item.system.kind !== "shield";

/** The hand that it goes to when none is named. An off-hand weapon leaves the main one where it is. */
function usualHand({ main }: Outfit, item: WeaponItem | ArmorItem): "main" | "off" {
  if (item.type === "armor") return "off";
  return main && main !== item && !isTwoHanded(main) && item.system.properties.includes("offHand")
    ? "off"
    : "main";
}

/** What stays in use when this is taken up. */
function keptBeside(
  { main, off, weapons, armor }: Outfit,
  item: WeaponItem | ArmorItem,
  hand: "main" | "off",
): Item[] {
  const inUse = [...weapons, ...armor];
  if (isSuit(item)) return inUse.filter((other) => !isSuit(other));
  if (item.type === "weapon" && !takesHand(item)) return inUse;
  const displaced =
    item.type === "weapon" && isTwoHanded(item) ? [main, off] : [hand === "main" ? main : off];
  return inUse.filter((other) => !displaced.includes(other));
}

/** An item, and the fields of it that change. */
export type Handling = [
  item: WeaponItem | ArmorItem,
  changes: { equipped: boolean; hand?: "main" | "off" | null },
];

function handling(item: Item, hand: "main" | "off" | null): Handling[] {
  if (item.type === "weapon") return [[item, { equipped: hand !== null, hand }]];
  return item.type === "armor" ? [[item, { equipped: hand !== null }]] : [];
}

const isEquipped = ({ system }: Item): boolean => "equipped" in system && system.equipped;

/** Taking an item up puts away what it replaces. */
export function takingUp(
  creature: Creature,
  item: WeaponItem | ArmorItem,
  named?: "main" | "off" | null,
): Handling[] {
  const outfit = outfitOf(creature);
  const hand = (item.type === "weapon" && named) || usualHand(outfit, item);
  const kept = keptBeside(outfit, item, hand);
  return creature.items.flatMap((other) => {
    if (other === item) return handling(item, hand);
    const held = other === outfit.main ? "main" : "off";
    return isEquipped(other) ? handling(other, kept.includes(other) ? held : null) : [];
  });
}

/** What found no hand was as good as stowed, and mustn't slip into this one for nothing. */
export function stowing(creature: Creature, item: WeaponItem | ArmorItem): Handling[] {
  return creature.items
    .filter((other) => isEquipped(other) && (other === item || !isInUse(creature, other)))
    .flatMap((other) => handling(other, null));
}
