// Finds what a command is about, or refuses it.
import { isPlaced } from "../../grid/space.ts";
import { creatureOf, seatOf } from "../../kernel/state.ts";
import { Refusal } from "../../kernel/text.ts";
import type { Power } from "../creature/carried.ts";
import type { ArmorItem, WeaponItem } from "../creature/hands.ts";
import { BLANK_POWER, powerOf } from "../creature/powers.ts";
import { isByToken, isNearTrap } from "../creature/traps.ts";
import { grabbersOf, isTrap } from "../creature/vitals.ts";
import type { Action } from "../data/vocabulary.ts";
import { sustainAction } from "../effects/describe.ts";
import type { Creature, Effect, Item, State, Trap } from "../model.ts";

export function equipmentOf(creature: Creature, id: string): WeaponItem | ArmorItem {
  const item = creature.items.find((other) => other.id === id);
  if (item?.type !== "weapon" && item?.type !== "armor") throw new Refusal("TURNO.Tactical.No.Weapon");
  return item;
}

export function heldBy(state: State, grabber: string): string[] {
  const held = [...state.creatures.values()].filter(
    (other) => other.effects.length > 0 && grabbersOf(other).includes(grabber),
  );
  return held.map(({ id }) => id);
}

/** The one named, or else the first. Without a grab there is nothing for a GM to allow. */
function oneOf(ids: string[], named: string | null, key: string): string {
  const id = ids.find((other) => other === (named ?? other));
  if (id === undefined) throw new Refusal(key);
  return id;
}

export const victimOf = (state: State, by: string, named: string | null): Creature =>
  creatureOf(state, oneOf(heldBy(state, by), named, "TURNO.Tactical.No.NotGrabbing"));

export const captorOf = (state: State, by: string, named: string | null): Creature =>
  creatureOf(state, oneOf(grabbersOf(creatureOf(state, by)), named, "TURNO.Tactical.No.NotGrabbed"));

/** The effects of one power that one action keeps going. */
export interface Upkeep {
  origin: string;
  label: Effect["label"];
  action: Action;
  /** It ends with this turn unless the action is spent. */
  due: boolean;
  effects: { bearer: string; effect: Effect }[];
}

export function upkeepsOf(state: State, source: string): Upkeep[] {
  const found = new Map<string, Upkeep>();
  for (const { id: bearer, effects } of state.creatures.values()) {
    for (const effect of effects) {
      const { origin, label } = effect;
      const action = sustainAction(effect);
      if (!action || (effect.source ?? bearer) !== source) continue;
      const upkeep = found.get(origin) ?? { origin, label, action, due: false, effects: [] };
      upkeep.due ||= effect.due;
      upkeep.effects.push({ bearer, effect });
      found.set(origin, upkeep);
    }
  }
  return [...found.values()];
}

export function upkeepOf(state: State, source: string, origin: string): Upkeep {
  const upkeep = upkeepsOf(state, source).find((other) => other.origin === origin);
  if (!upkeep) throw new Refusal("TURNO.Tactical.No.Sustain");
  return upkeep;
}

/** What is readied in place of a power for a move, a manoeuvre or any other single action. */
export const OTHER_DEED = "other";

/** Null for another deed. */
export function readiedPower(state: State, by: string): Power | null {
  const readied = seatOf(state, by)?.system.readied;
  if (!readied || readied.firedIn) throw new Refusal("TURNO.Tactical.No.Readied");
  return readied.power === OTHER_DEED ? null : powerOf(state, creatureOf(state, by), readied.power);
}

export function trapOf(state: State, id: string): Trap {
  const trap = creatureOf(state, id);
  if (!isTrap(trap)) throw new Refusal("TURNO.Tactical.Trap.No.Trap");
  return trap;
}

/** One that waits is reached from the edge of its area, and one at work only at its token. */
export function canTinker(state: State, creature: Creature, trap: Trap): boolean {
  if (!isPlaced(creature) || !isPlaced(trap)) return !isPlaced(creature) && !isPlaced(trap);
  return (trap.system.state === "armed" ? isNearTrap : isByToken)(state, trap, creature, 1);
}

export type Ritual = Extract<Item, { type: "ritual" }>;

export function ritualOf({ items }: Creature, id: string): Ritual {
  const item = items.find((other) => other.id === id);
  if (item?.type !== "ritual") throw new Refusal("TURNO.Common.No.Item");
  return item;
}

/** Its surges are paid as a power's are. */
export function asPower({ id, name, img, system: { surges } }: Ritual): Power {
  const cost = surges > 0 ? [{ of: "surge" as const, amount: surges, pool: "" }] : [];
  return { id, label: name, icon: img, origin: `ritual:${name}`, item: id, system: { ...BLANK_POWER, cost } };
}

/** What sustaining costs besides its action, as a power to pay for. */
export function priceOfUpkeep({ origin, label, action, effects }: ReturnType<typeof upkeepOf>): Power {
  const cost =
    effects.find(({ effect }) => effect.system.upkeepCost.length > 0)?.effect.system.upkeepCost ?? [];
  return { id: origin, label, origin, icon: "", system: { ...BLANK_POWER, action, cost } };
}
