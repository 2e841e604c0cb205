// Flanking, cover and concealment (T30–T32). Tests ask about them and they hang on passives, so those come from a reader.
import { perceptionFrom, type Bonuses } from "./totals.ts";
import { inRole } from "../../language/roles.ts";
import { coverBetween } from "../../grid/sight.ts";
import { flanks, single, type Space } from "../../grid/space.ts";
import { areAllies, areEnemies } from "../../kernel/state.ts";
import type { Verdict } from "../../language/predicates.ts";
import type { Quality } from "../data/passives.ts";
import type { Condition } from "../data/vocabulary.ts";
import type { Creature, State } from "../model.ts";
import { areasOf, isInAura, isInZone, type Reader } from "./areas.ts";
import type { Situation, Surrounding } from "./facts.ts";
import { canReach, boardOf, gapBetween, living, onGrid } from "./map.ts";
import { isTrap } from "./vitals.ts";

export type Concealment = "none" | "light" | "total";
export type Cover = "none" | "light" | "superior";

type Viewing = Pick<Situation, "facts" | "ask">;

export interface Passives extends Reader, Bonuses {
  has(state: State, creature: Creature, ...conditions: Condition[]): unknown;
  incapacity(state: State, creature: Creature): unknown;
  qualityOf(
    state: State,
    creature: Creature,
    quality: Quality,
    occasion: Viewing & { target: string },
  ): unknown;
}

function canFlank(state: State, creature: Creature, passives: Passives): boolean {
  return (
    !isTrap(creature) &&
    !passives.incapacity(state, creature) &&
    !passives.has(state, creature, "blinded", "dazed")
  );
}

/** T32. */
export function isFlanking(state: State, user: Creature, target: Creature, passives: Passives): boolean {
  if (!onGrid(state, user) || !onGrid(state, target) || gapBetween(state, user, target) !== 1) return false;
  if (!areEnemies(user, target) || !canFlank(state, user, passives)) return false;
  for (const ally of state.creatures.values()) {
    if (
      ally.id === user.id ||
      (ally.hidden && !user.hidden) ||
      !areAllies(user, ally) ||
      !onGrid(state, ally)
    )
      continue;
    if (
      gapBetween(state, ally, target) === 1 &&
      flanks(user, ally, target) &&
      canFlank(state, ally, passives)
    )
      return true;
  }
  return false;
}

/** What its own rules, and the zones and auras round it, give a creature against a viewer. */
export function concealmentFrom(
  state: State,
  creature: Creature,
  viewer: Creature,
  { facts, ask }: Viewing,
  passives: Passives,
): Concealment {
  const given = areasOf(state).flatMap((area) => {
    const { conceals = "none" } = area.zone ?? area.aura ?? {};
    if (conceals === "none" || (area.aura && area.owner.id === viewer.id && viewer.id !== creature.id))
      return [];
    const isInside = area.zone
      ? isInZone(state, area.zone, creature)
      : isInAura(state, area, creature, passives);
    if (!isInside) return [];
    return conceals !== "heavy"
      ? conceals
      : (gapBetween(state, creature, viewer) ?? 1) > 1
        ? "total"
        : "light";
  });
  const level = (["total", "light"] as const).find(
    (each) =>
      given.includes(each) ||
      passives.qualityOf(state, creature, `${each}Concealment`, { facts, ask, target: viewer.id }),
  );
  return level ?? "none";
}

/** `from` is where the lines are traced from, and `screens` are the creatures that may be in the way. */
export interface Sighting extends Viewing {
  from?: Creature | Space | null;
  screens?: Space[];
}

export function coverFrom(
  state: State,
  creature: Creature,
  viewer: Creature,
  { from = viewer, screens, facts, ask }: Sighting,
  passives: Passives,
): Cover {
  const gives = (quality: "lightCover" | "superiorCover"): unknown =>
    passives.qualityOf(state, creature, quality, { target: viewer.id, facts, ask });
  if (gives("superiorCover")) return "superior";
  const traced =
    from?.at && onGrid(state, creature)
      ? coverBetween(boardOf(state), from as Space, creature, screens)
      : "none";
  return traced === "none" && gives("lightCover") ? "light" : traced;
}

/** The shooter's other enemies, who give cover against a ranged attack. */
export function screensAgainst(state: State, shooter: Creature, target: Creature): Space[] {
  return (areEnemies(shooter, target) ? living(state) : [])
    .filter(
      (other) =>
        other.id !== target.id &&
        !other.hidden &&
        !isTrap(other) &&
        areEnemies(shooter, other) &&
        (other.elevation ?? 0) === (target.elevation ?? 0),
    )
    .filter((other) => onGrid(state, other));
}

export function isInvisibleTo(
  state: State,
  creature: Creature,
  viewer: Creature,
  passives: Passives,
): boolean {
  return (
    !!passives.qualityOf(state, creature, "invisible", { target: viewer.id, facts: {} }) &&
    !passives.qualityOf(state, viewer, "seesInvisible", { target: creature.id, facts: {} })
  );
}

/** With no grid, the table says that there is somewhere to hide. */
export function hasScreenFrom(
  state: State,
  creature: Creature,
  viewer: Creature,
  passives: Passives,
): boolean {
  if (!onGrid(state, creature) || !onGrid(state, viewer) || passives.has(state, viewer, "blinded"))
    return true;
  const isCovered =
    coverFrom(state, creature, viewer, {}, passives) !== "none" ||
    concealmentFrom(state, creature, viewer, {}, passives) !== "none";
  return isCovered || isInvisibleTo(state, creature, viewer, passives);
}

/** It is invisible to the viewer, or hiding from it (T117). */
export function isUnseen(state: State, creature: Creature, viewer: Creature, passives: Passives): boolean {
  if (isInvisibleTo(state, creature, viewer, passives)) return true;
  const stealth = creature.effects.findLast(({ system }) => system.hiding !== null)?.system.hiding ?? null;
  if (stealth === null || !areEnemies(creature, viewer)) return false;
  return (
    stealth >= perceptionFrom(passives, state, viewer) && hasScreenFrom(state, creature, viewer, passives)
  );
}

function isSeen(state: State, who: Creature, viewer: Creature, passives: Passives): boolean {
  return (
    who.id === viewer.id ||
    (!passives.has(state, viewer, "blinded") &&
      !isUnseen(state, who, viewer, passives) &&
      canReach(state, viewer, who, Infinity))
  );
}

/** Nobody looks at itself, so one's own is from the other party, or with none, only what one has against all. */
function isScreened(
  by: "cover" | "concealment",
  who: Creature,
  situation: Situation,
  passives: Passives,
): boolean {
  const { state, roles, facts, ask } = situation;
  const viewer =
    state.creatures.get(
      [facts?.attacker, roles.user, roles.target].find((id) => id && id !== who.id) ?? "",
    ) ?? who;
  const isAttacked = viewer !== who && viewer.id === facts?.attacker;
  // T31.
  if (by === "concealment" && isAttacked && facts.attack?.some((kind) => kind === "close" || kind === "area"))
    return false;
  const { [by]: declared = "auto", from: centre } = (isAttacked && facts.sight) || {};
  if (declared !== "auto") return declared !== "none";
  if (by === "concealment")
    return (
      concealmentFrom(state, who, viewer, situation, passives) !== "none" ||
      isInvisibleTo(state, who, viewer, passives)
    );
  const from = viewer === who || !onGrid(state, viewer) ? null : centre ? single(centre) : viewer;
  const screens = isAttacked && facts.attack?.includes("ranged") ? screensAgainst(state, viewer, who) : [];
  return coverFrom(state, who, viewer, { from, screens, facts, ask }, passives) !== "none";
}

export function verdictOnSurroundings(
  fact: Surrounding,
  who: Creature,
  situation: Situation,
  passives: Passives,
): Verdict {
  const { state } = situation;
  if (fact.kind === "seen") {
    const viewer = state.creatures.get(inRole(situation.roles, fact.viewer) ?? "");
    return viewer ? isSeen(state, who, viewer, passives) : situation.facts && false;
  }
  if (fact.kind === "screened") return isScreened(fact.by, who, situation, passives);
  if (!onGrid(state, who)) return undefined;
  return living(state).some((enemy) => !enemy.hidden && isFlanking(state, enemy, who, passives));
}
