// A creature's powers, moves and manoeuvres, as the bot is told of them.
import { chargeSpeed } from "../../rules/tactical/attack/charge.ts";
import { shapeOf, extentOf } from "../../rules/tactical/attack/area.ts";
import { mostTargets } from "../../rules/tactical/attack/targeting.ts";
import { attacksOf, wielding } from "../../rules/tactical/attack/numbers.ts";
import { CHARGE_RUN_UP } from "../../rules/tactical/movement/paths.ts";
import { PROVOKING } from "../../rules/tactical/attack/readiness.ts";
import { upkeepsOf } from "../../rules/tactical/preconditions/subjects.ts";
import { actionsLeft, isTurnAction, payerOf } from "../../rules/tactical/creature/budget.ts";
import { effectRules, itemRules, type Power } from "../../rules/tactical/creature/carried.ts";
import { isInUse, outfitOf } from "../../rules/tactical/creature/hands.ts";
import { priceObjection } from "../../rules/tactical/creature/limits.ts";
import { onGrid, zonesOf } from "../../rules/tactical/creature/map.ts";
import {
  isCharge,
  ownPowers,
  rangeOf,
  usualPowers,
  weaponsFor,
} from "../../rules/tactical/creature/powers.ts";
import { amountOf, atRest, has, incapacity, speed } from "../../rules/tactical/creature/standing.ts";
import { specialSpeed } from "../../rules/tactical/creature/stats.ts";
import { grabbersOf, isBloodied } from "../../rules/tactical/creature/vitals.ts";
import type { TurnAction } from "../../rules/tactical/data/vocabulary.ts";
import type { Creature, Item, State, Tactical } from "../../rules/tactical/model.ts";
import { modeObjection, wayFor } from "../../rules/tactical/movement/paths.ts";
import { seatOf } from "../../rules/kernel/state.ts";
import type { Command } from "../../rules/kernel/table.ts";
import type { Aim, Option, Stride, Tactics } from "../tactics.ts";

interface PowerOption extends Option {
  power: Power;
}

const PRICES = { atWill: 0, recharge: 0.05, encounter: 0.15, daily: 0.7 };
const COSTS: Record<string, number> = { pool: 0.1, surge: 0.4, hp: 0.3, dose: 0.7 };
const ACTION_POINT = 0.4;
/** Drawing one weapon puts another away. */
const CHANGE_OF_WEAPON = 0.2;

function optionsFor(state: State, self: Creature, power: Power): PowerOption[] {
  const { id, system } = power;
  const { action, form, affects, vs, damage, usage, cost, triggeredBy, triggerText, variants } = system;
  if (!isTurnAction(action) && (triggeredBy || triggerText || (action !== "free" && action !== "none")))
    return [];
  const wielded = wielding(state, self, power);
  const shape = shapeOf(wielded);
  const ranges = [wielded.weapon, ...weaponsFor(self, system)].map((weapon) =>
    rangeOf(state, self, system, weapon),
  );
  const { long, normal } = ranges.reduce((a, b) => (b.long > a.long ? b : a));
  const area = system.picks === 0 ? shape : null;
  // It is aimed from where its user's own move leaves it (T107).
  const lunge = system.before.reduce(
    (total, each) =>
      total +
      (each.kind === "move" && each.to.kind === "user" ? amountOf(each.squares, atRest(state, self)) : 0),
    0,
  );
  const isHostile = !!vs || !!damage;
  const option: PowerOption = {
    id,
    power,
    command: { type: "use", by: self.id, power: id, ...(variants.length > 0 && { variant: "0" }) },
    for: form === "personal" ? "self" : affects === "creatures" && isHostile && !area ? "enemies" : affects,
    range: shape ? extentOf(shape) : long + lunge,
    normalRange: shape ? extentOf(shape) : normal + (lunge && long === normal ? lunge : 0),
    // Attacks that can go to one target are all made on it.
    most: area ? Infinity : attacksOf(state, self, system) > 1 ? 1 : (mostTargets(wielded) ?? Infinity),
    area,
    provokes:
      system.provokes ||
      PROVOKING.includes(form) ||
      (form === "weapon" && wielded.weapon?.system.kind === "ranged"),
    isQuick: false,
    price: cost.reduce((total, { of }) => total + (COSTS[of] ?? 0), PRICES[usage]),
  };
  const varied = variants.flatMap((variant, index) => {
    const changes = Object.entries(variant).filter(([key, value]) => value !== null && key !== "label");
    const system = {
      ...power.system,
      ...Object.fromEntries(changes),
      cost: [...cost, ...variant.cost],
      variants: [],
    };
    return optionsFor(state, self, { ...power, system }).map((each) => ({
      ...each,
      id: `${id} ${index + 1}`,
      command: { ...each.command, variant: String(index + 1) },
    }));
  });
  return [option, ...varied];
}

/** Those of its items are listed once, as they are with no effect on it. Whoever has the same items has the same. */
const listed = new WeakMap<Item[], Map<string, PowerOption[]>>();

function powerOptions(state: State, self: Creature): PowerOption[] {
  let byOwner = listed.get(self.items);
  if (!byOwner) listed.set(self.items, (byOwner = new Map()));
  let options = byOwner.get(self.id);
  if (!options) {
    const bare = { ...self, effects: [], at: null };
    const alone = { ...state, creatures: new Map([[self.id, bare]]), fight: null };
    options = usualPowers(alone, bare).flatMap((power) => optionsFor(alone, bare, power));
    byOwner.set(self.id, options);
  }
  if (effectRules(self.effects).powers.length === 0 && zonesOf(state).length === 0) return options;
  const { powers } = itemRules(self.items);
  // An effect's id is new in every fight, and what its power does is not.
  const given = ownPowers(state, self)
    .filter((power) => !powers.includes(power))
    .flatMap((power) =>
      optionsFor(state, self, power).map((option, index) => ({
        ...option,
        id: `${power.origin} ${JSON.stringify(power.label)} ${index}`,
      })),
    );
  return [...options, ...given];
}

function actionsOf(state: State, self: Creature): TurnAction[] {
  const payer = payerOf(state, self);
  const seat = seatOf(state, payer.id);
  return seat && !incapacity(state, self) ? actionsLeft(state, payer, seat.system) : [];
}

export function isSpent(state: State, self: Creature): boolean {
  return !!incapacity(state, self);
}

export function options(state: State, self: Creature, rested = false): Option[] {
  const all = powerOptions(state, self);
  if (rested) return all.filter(({ price, power }) => price === 0 && power.system.action === "standard");
  const left = actionsOf(state, self);
  const hasStandard = left.includes("standard");
  const found: Option[] = [];
  for (const option of all) {
    const { action, usage, limit, cost } = option.power.system;
    const isOwnKind = action === "minor" ? left.includes(action) : action === "free" || action === "none";
    if (!isOwnKind && !hasStandard && (action === "standard" || !left.includes("move"))) continue;
    if ((usage !== "atWill" || limit || cost.length > 0) && priceObjection(state, self, option.power))
      continue;
    if (isCharge(option.power.system) && onGrid(state, self)) {
      if (!modeObjection(state, self, "walk")) found.push(charging(state, self, option));
    } else found.push(isOwnKind || !hasStandard ? { ...option, isQuick: true } : option);
  }
  if (!hasStandard) return found;

  const { surges, secondWindUsed } = self.system;
  if (surges.value > 0 && !secondWindUsed && isBloodied(self))
    found.push({ ...SECOND_WIND, command: { type: "secondWind", by: self.id } });
  const basic =
    onGrid(state, self) &&
    !modeObjection(state, self, "walk") &&
    all.find(({ power }) => power.system.basic && power.system.form === "melee");
  if (basic) found.push(charging(state, self, basic));
  return found;
}

function charging(state: State, self: Creature, option: PowerOption): Option {
  const squares = chargeSpeed(wielding(state, self, option.power));
  return {
    ...option,
    most: 1,
    runUp: { ...strideOf(state, self, "walk", squares, true), atLeast: CHARGE_RUN_UP },
  };
}

const SECOND_WIND: Omit<Option, "command"> = {
  id: "secondWind",
  for: "self",
  range: 0,
  normalRange: 0,
  most: 1,
  area: null,
  provokes: false,
  isQuick: false,
  price: 0.2,
};

export function aimed(option: Option, { targets, squares, path, advantage }: Aim): Command {
  const { command, area, power } = option as Option & Partial<PowerOption>;
  if (path)
    return {
      ...(power?.system.charge ? command : { by: command.by }),
      type: "charge",
      target: targets[0],
      path,
    };
  if (command.type !== "use") return command;
  const placement = !squares?.length ? null : area?.form === "wall" ? { squares } : { square: squares[0] };
  return { targets, ...command, ...placement, ...(advantage && { advantage: "yes" }) };
}

function strideOf(
  state: State,
  self: Creature,
  mode: "walk" | "shift" | "fly",
  squares: number,
  keepsAction: boolean,
): Stride {
  const fightsFromAfar = (): boolean =>
    powerOptions(state, self).some(({ price, range }) => price === 0 && range > 3);
  const height =
    mode === "fly" && self.elevation && !fightsFromAfar() ? Math.max(0, self.elevation - squares) : null;
  return {
    squares,
    terrain: !!wayFor(state, self, mode, squares).terrain,
    provokes: mode !== "shift",
    keepsAction,
    ...(height !== null && { elevation: height }),
    command: (path) => ({ type: "move", by: self.id, mode, path, height }),
  };
}

export function strides(state: State, self: Creature): Stride[] {
  const left = actionsOf(state, self).filter((action) => action !== "minor");
  if (left.length === 0 || modeObjection(state, self, "walk")) return [];
  const keepsAction = left.length > 1 && left.includes("standard");
  const [walk, fly] = [speed(state, self).value, specialSpeed(state, self, "fly")];
  const isFlown = fly > 0 && (fly >= walk || !!self.elevation);
  const farthest = strideOf(state, self, isFlown ? "fly" : "walk", isFlown ? fly : walk, keepsAction);
  return walk > 0 ? [farthest, strideOf(state, self, "shift", 1, keepsAction)] : [farthest];
}

export function chores(state: State, self: Creature): Command[] {
  const [by, found] = [self.id, [] as Command[]];
  const left = actionsOf(state, self);
  const canMove = left.includes("move");
  if ((canMove || left.length === 1) && has(state, self, "prone")) found.push({ type: "stand", by });
  for (const { origin, action, due } of left.includes("minor") ? upkeepsOf(state, by) : [])
    if (due && action === "minor") found.push({ type: "sustain", by, origin });
  const [grabber] = canMove && self.effects.length > 0 ? grabbersOf(self) : [];
  if (grabber) {
    const skill = self.system.abilities.dex > self.system.abilities.str ? "acrobatics" : "athletics";
    found.push({ type: "escape", by, target: grabber, skill });
  }
  return found;
}

export const openers: Tactics<Tactical>["openers"] = (state, self) => {
  const [by, found] = [self.id, [] as ReturnType<typeof openers>];
  const left = actionsOf(state, self);
  if (!left.includes("standard")) {
    const isReady = self.system.actionPoints > 0 && !seatOf(state, by)?.system.actionPointUsed;
    return isReady ? [{ command: { type: "actionPoint", by }, price: ACTION_POINT }] : found;
  }
  for (const item of left.length > 1 ? self.items : []) {
    if (item.type !== "weapon") continue;
    // A shield that is put away stays away, so only those without one change weapons.
    const isFree = outfitOf(self).off?.type !== "armor" || !item.system.properties.includes("twoHanded");
    if (!isInUse(self, item)) {
      if (isFree) found.push({ command: { type: "equip", by, item: item.id }, price: CHANGE_OF_WEAPON });
    } else if (!item.system.loaded) found.push({ command: { type: "reload", by, item: item.id }, price: 0 });
  }
  return found;
};
