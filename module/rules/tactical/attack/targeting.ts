import { extentOf, heightsCovered, shapeOf, squaresCovered, startOf, usualHeight } from "./area.ts";
import { isTrap } from "../creature/vitals.ts";
import { caughtIn, placementFault } from "../../grid/areas.ts";
import { distance, single } from "../../grid/space.ts";
import type { AreaShape, Square } from "../../kernel/board.ts";
import type { Need } from "../../kernel/questions.ts";
import { areAllies, areEnemies, creatureOf } from "../../kernel/state.ts";
import { mention, phrase, type Phrase } from "../../kernel/text.ts";
import { factsIn } from "../../language/predicates.ts";
import { turnedTo } from "../../language/roles.ts";
import { forbidden } from "../creature/budget.ts";
import { boardOf, heightsOf, living, onGrid, reachObjection, verticalGap } from "../creature/map.ts";
import { isAttackPower, isCharge } from "../creature/powers.ts";
import { amountOf, atRest, has, qualityOf, verdict } from "../creature/standing.ts";
import { isFlying } from "../creature/stats.ts";
import type { Circumstances } from "../data/facts.ts";
import type { PowerRules } from "../data/rules.ts";
import type { Use } from "../data/steps.ts";
import { isArea } from "../data/vocabulary.ts";
import type { Creature } from "../model.ts";
import { advantageReasons, gapTo } from "./circumstances.ts";
import { factsOf, rangeIn, type Wielding } from "./numbers.ts";
import { unmetRequirement } from "./readiness.ts";

/** Where a person has pointed a power. */
export interface Aim {
  targets: string[];
  square?: Square | null;
  squares?: Square[];
  /** Of an area's centre, or of a blast's or a wall's floor. */
  height?: number | null;
}

export interface Aimed extends Pick<Use, "placement" | "height"> {
  targets: string[];
  objections: Phrase[];
}

/** An attack includes at least whoever it is tried on. */
function factsWith(wielded: Wielding, { id }: Creature): Circumstances {
  return { ...factsOf(wielded), targets: [...(wielded.use?.targets ?? []), id] };
}

export function requirementObjection(wielded: Wielding, target: Creature): Phrase | null {
  const { state, power, user, use, primary } = wielded;
  const ban =
    isAttackPower(power) &&
    qualityOf(state, user, "cannotAttack", { target: target.id, facts: factsWith(wielded, target) });
  const { only = [], doing } = use?.within ?? {};
  if (ban || power.when.length + only.length === 0) return forbidden(ban);
  const facts = {
    ...factsWith(wielded, target),
    advantage: advantageReasons({ ...wielded, target }).length > 0,
  };
  const granted = doing && { state, facts, roles: { ...turnedTo(doing.roles, target.id), bearer: user.id } };
  if (granted && verdict(only, granted) === false) return phrase("TURNO.Tactical.No.Unmet");
  return unmetRequirement(power.when, {
    state,
    roles: { ...use?.answers?.roles, user: user.id, bearer: null, target: target.id, primary },
    facts,
  });
}

/** Whether it is the kind of creature that the power is for (T24, T25). */
function suits({ state, user, power }: Wielding, target: Creature): boolean {
  const helpful = power.affects === "allies";
  if (target.id === user.id && power.form === "burst" && !power.from)
    return helpful && (power.orUser || !state.options.helpfulBurstSkipsUser);
  if (power.affects !== "enemies") return !helpful || areAllies(user, target);
  if (has(state, user, "dominated")) return target.id !== user.id;
  // A bystander is spared by an area, but can be picked on.
  return isArea(power) ? areEnemies(user, target) : !areAllies(user, target);
}

function tooClose({ state, user, power }: Wielding, gap: number | null): Phrase | null {
  const range = amountOf(power.minRange, atRest(state, user));
  return gap !== null && gap < range ? phrase("TURNO.Tactical.No.TooClose", { range }) : null;
}

/** A melee power that is for those whom its user grabs reaches as far as the grab does. */
function rangeAgainst(wielded: Wielding, target: Creature): number {
  const { user, power, use } = wielded;
  if (use?.anyRange) return Infinity;
  const { long } = rangeIn(wielded);
  if (
    power.form !== "melee" ||
    !factsIn(power.when).some((fact) => fact.kind === "condition" && fact.condition === "grabbed")
  )
    return long;
  return Math.max(
    long,
    ...target.effects.map(({ source, system }) => (source === user.id ? system.grab : 0)),
  );
}

/** Why a melee or ranged power can't be used on this target. */
export function targetObjection(wielded: Wielding, target: Creature): Phrase | null {
  const { state } = wielded;
  if (!suits(wielded, target)) return phrase("TURNO.Tactical.No.Side", { name: mention(target.id) });
  return (
    reachObjection(state, startOf(wielded), target, rangeAgainst(wielded, target)) ??
    (wielded.power.minRange ? tooClose(wielded, gapTo(wielded, target)) : null) ??
    requirementObjection(wielded, target)
  );
}

/** The dead are nobody's target, but for a power that asks for them. */
function targetable({ state, power }: Wielding): Creature[] {
  const wantsDead = power.when.some((test) =>
    (test.kind === "any" ? test.of : [test]).some(
      (fact) => fact.kind === "condition" && fact.condition === "dead",
    ),
  );
  return wantsDead
    ? [...state.creatures.values()].filter((each) => !each.isModel && !isTrap(each))
    : living(state);
}

export function candidatesFor(wielded: Wielding): Creature[] {
  const { user, power } = wielded;
  const canBeSelf = isArea(power) || power.affects === "allies";
  return targetable(wielded).filter(
    (target) => (canBeSelf || target.id !== user.id) && suits(wielded, target),
  );
}

export function areaNeed(wielded: Wielding, height?: number | null): Need | null {
  const [shape, start] = [shapeOf(wielded), startOf(wielded)];
  if (!shape || shape.form === "burst" || !onGrid(wielded.state, start)) return null;
  const field = shape.form === "wall" ? "squares" : "square";
  const heights = heightsCovered(shape, start, height ?? usualHeight(wielded, shape, []));
  const isAbove = (other: Creature): boolean =>
    isFlying(wielded.state, other) && verticalGap(heights, heightsOf(other)) > 0;
  const candidates = candidatesFor(wielded).flatMap((other) => (isAbove(other) ? [] : [other.id]));
  const from = wielded.power.from ? { from: { at: start.at, size: start.size } } : {};
  return {
    kind: "area",
    field,
    label: phrase("TURNO.Tactical.Pick.area"),
    user: start.id,
    shape,
    candidates,
    ...from,
  };
}

/** Null for any number. */
export function mostTargets({ state, user, power }: Wielding): number | null {
  return Math.max(0, amountOf(isArea(power) ? power.picks : power.maxTargets, atRest(state, user))) || null;
}

/** A user whom the power includes anyway isn't counted. */
export function tooManyTargets(wielded: Wielding, targets: string[]): Phrase | null {
  const count = mostTargets(wielded) ?? Infinity;
  const counted = new Set(targets);
  if (wielded.power.withUser) counted.delete(wielded.user.id);
  return counted.size > count ? phrase("TURNO.Tactical.No.TooMany", { count }) : null;
}

/** Of a power that can be used on anyone and neither attacks nor heals, only its user can tell. */
function isMeantFor(user: Creature, { affects, vs, damage, onUse }: PowerRules, target: Creature): boolean {
  if (affects === "allies") return true;
  if (affects === "enemies" || vs || damage) return !areAllies(user, target);
  return areAllies(user, target) && onUse.some(({ kind }) => ["heal", "surge", "tempHp"].includes(kind));
}

export function targetsNeed(wielded: Wielding, among = candidatesFor(wielded)): Need {
  const max = mostTargets(wielded);
  const label = phrase(max === 1 ? "TURNO.Tactical.Pick.target" : "TURNO.Tactical.Pick.targets");
  const suitable = among
    .filter((target) => isMeantFor(wielded.user, wielded.power, target))
    .map(({ id }) => id);
  return { kind: "targets", field: "targets", label, candidates: among.map(({ id }) => id), suitable, max };
}

/** A power whose user moves first is aimed from where that leaves it (T107). */
export function aimsLater(power: PowerRules): boolean {
  return (
    isCharge(power) ||
    power.before.some(({ kind }) => kind === "move" || kind === "swap" || kind === "summon")
  );
}

/** What a person still has to point at. */
export function aimNeed(
  wielded: Wielding,
  { targets, square, squares = [], height }: Aim,
  picked: string[],
): Need | null {
  const { state, power } = wielded;
  const isAimed =
    targets.length + squares.length > 0 ||
    !!square ||
    picked.some((field) => ["targets", "square", "squares"].includes(field));
  if (isAimed || power.form === "personal" || aimsLater(power)) return null;
  return isArea(power) && power.picks === 0 && onGrid(state, startOf(wielded))
    ? areaNeed(wielded, height)
    : targetsNeed(wielded);
}

/** The targets of a power pointed this way, and what the rules have against it. */
export function takeAim(wielded: Wielding, aim: Aim): Aimed {
  const { user, power } = wielded;
  if (!power.withUser) return aimAtOthers(wielded, aim);
  const aimed = aimAtOthers(
    wielded,
    aim.targets.length > 0 || power.picks === 0 ? aim : { targets: [user.id] },
  );
  return { ...aimed, targets: [...new Set([user.id, ...aimed.targets])] };
}

function aimAtOthers(given: Wielding, aim: Aim): Aimed {
  const wielded = { ...given, use: Object.assign({}, given.use, { targets: aim.targets }) };
  const { state, user, power } = wielded;
  if (power.form === "personal")
    return { targets: [user.id], objections: [requirementObjection(wielded, user) ?? []].flat() };
  const named = aim.targets.map((id) => creatureOf(state, id));
  const shape = shapeOf(wielded);
  if (!shape) {
    if (named.length === 0 && power.affects === "allies") return { targets: [user.id], objections: [] };
    const objections =
      named.length > 0
        ? named.map((target) => targetObjection(wielded, target))
        : [phrase("TURNO.Tactical.No.Target")];
    return { targets: aim.targets, objections: objections.filter((objection) => objection !== null) };
  }
  if (power.picks !== 0 && named.length === 0)
    return { targets: [], objections: [phrase("TURNO.Tactical.No.Target")] };
  const placement = shape.form === "wall" && aim.squares?.length ? aim.squares : (aim.square ?? null);
  const { caught, objections, height } = catchInArea(wielded, shape, placement, aim.height, named);
  const inside = new Set(
    shape.form === "burst" && !power.from && power.picks === 0 ? [...caught, user] : caught,
  );
  const suited = [...inside].filter((target) => suits(wielded, target));
  const atAll = { ...wielded, use: { ...wielded.use, targets: suited.map(({ id }) => id) } };
  const affected = suited.filter((target) => !requirementObjection(atAll, target));
  // What would be allowed on fewer is objected to, and doesn't just catch nobody.
  const [spared] =
    affected.length === 0 ? suited.filter((target) => !requirementObjection(wielded, target)) : [];
  if (spared) objections.push(requirementObjection(atAll, spared) as Phrase);
  // So is an attack that is forbidden on all.
  const isOnNobody = affected.length === 0 && !spared && isAttackPower(power) && power.picks === 0;
  const seen = isOnNobody ? suited.find(({ hidden }) => !hidden) : undefined;
  const ban =
    seen &&
    forbidden(qualityOf(state, user, "cannotAttack", { target: seen.id, facts: factsWith(atAll, seen) }));
  if (ban) objections.push(ban);
  // Nor is one who was picked just left out.
  for (const target of power.picks === 0 ? [] : named) {
    if (affected.includes(target) || (power.withUser && target.id === user.id)) continue;
    objections.push(
      requirementObjection(atAll, target) ?? phrase("TURNO.Tactical.No.Side", { name: mention(target.id) }),
    );
  }
  return { targets: affected.map(({ id }) => id), placement, height, objections };
}

/** Named targets replace those that the map gives, but the map may object to them. */
function catchInArea(
  wielded: Wielding,
  shape: AreaShape,
  placement: Square | Square[] | null,
  asked: Aim["height"],
  named: Creature[],
): { caught: Creature[]; objections: Phrase[]; height?: number } {
  const [{ state }, start] = [wielded, startOf(wielded)];
  if (!onGrid(state, start)) return { caught: named, objections: [] };
  if (!placement && shape.form !== "burst" && named.length > 0)
    return {
      caught: named,
      objections: named.flatMap((target) => reachObjection(state, start, target, extentOf(shape)) ?? []),
    };

  const under = caughtIn(squaresCovered(wielded, placement), targetable(wielded));
  const height = asked ?? usualHeight(wielded, shape, under);
  const heights = heightsCovered(shape, start, height);
  const inside = under.filter((other) => verticalGap(heights, heightsOf(other)) === 0);
  const rise = verticalGap("within" in shape ? { low: height, high: height } : heights, heightsOf(start));
  const fault =
    placementFault(boardOf(state), shape, start, placement) ??
    (rise > ("within" in shape ? shape.within : 1) && "range");
  const outside = named.filter((target) => onGrid(state, target) && !inside.includes(target));
  const objections = outside.map(({ id }) => phrase("TURNO.Tactical.No.Outside", { name: mention(id) }));
  const centre = shape.form === "area" && [placement ?? []].flat()[0];
  const closeness = centre && tooClose(wielded, Math.max(rise, distance(start, single(centre))));
  if (closeness) objections.unshift(closeness);
  if (fault) objections.unshift(phrase(`TURNO.Tactical.Placement.${fault}`));
  return { caught: named.length > 0 ? named : inside, objections, height };
}
