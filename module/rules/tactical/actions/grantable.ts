// Which powers a grant lets its taker use, and on whom (T106).
import { isAboutTarget } from "../data/facts.ts";
import { inRole } from "../../language/roles.ts";
import { chargeable } from "../attack/charge.ts";
import { hasVariantLeft, waysToAim } from "../attack/choices.ts";
import { wielding } from "../attack/numbers.ts";
import { powerObjection } from "../attack/readiness.ts";
import { aimsLater, candidatesFor, requirementObjection } from "../attack/targeting.ts";
import { legalTargets } from "../attack/use.ts";
import { isTurnAction } from "../creature/budget.ts";
import type { Power } from "../creature/carried.ts";
import {
  isAttackPower,
  basicAttacksOf,
  isCharge,
  isNamed,
  ownPowers,
  usualPowers,
} from "../creature/powers.ts";
import type { ActionOf } from "../data/rules.ts";
import type { Doing, Use } from "../data/steps.ts";
import { isArea } from "../data/vocabulary.ts";
import { attackedIn } from "../events.ts";
import type { Creature, Effect, State, StepOf, Table } from "../model.ts";
import { isAlive } from "./parts.ts";

/** None of them leads back to itself, and an attack is repeated only by the power's first use. */
function powersGranted(state: State, taker: Creature, { action, doing }: StepOf<"grant">): Power[] {
  const { origin } = doing.source;
  const led = doing.use?.powers ?? [];
  const isAgain = action.what === "again";
  return powersOfKind(state, taker, action).filter(
    (power) => (power.origin === origin) === isAgain && !led.includes(power.origin),
  );
}

function isFreelyUsed({ action, triggeredBy, triggerText }: Power["system"]): boolean {
  return action === "free" && !triggeredBy && !triggerText;
}

function powersOfKind(state: State, taker: Creature, { what, name }: ActionOf<"grant">): Power[] {
  if (what === "again") return ownPowers(state, taker).filter(({ system }) => system.vs);
  if (what === "any" || what === "atWill" || what === "encounter" || what === "daily")
    return usualPowers(state, taker).filter(({ system }) =>
      what === "any"
        ? isTurnAction(system.action)
        : system.usage === what && (isTurnAction(system.action) || isFreelyUsed(system)),
    );
  if (what === "power")
    return ownPowers(state, taker)
      .filter(({ label }) => isNamed(label, name))
      .slice(0, 1);
  const forms = what === "basic" ? (["melee", "ranged"] as const) : [what === "charge" ? "melee" : what];
  return forms.flatMap((form) => basicAttacksOf(state, taker, form));
}

/** The power as its taker pays for it. Actions are never among that (T106). */
export function priced(power: Power, { free, what, against }: ActionOf<"grant">): Power {
  // What a power asks of its target was met when it was first used on that one.
  const system =
    what === "again" && against === "target"
      ? { ...power.system, when: power.system.when.filter((test) => !isAboutTarget([test])) }
      : power.system;
  const price =
    free || what === "again"
      ? { usage: "atWill" as const, limit: null, cost: [] }
      : { cost: system.cost.filter(({ of }) => !isTurnAction(of)) };
  return { ...power, system: { ...system, ...price } };
}

/** A close burst that is repeated against one creature reaches that one alone. */
export function isAtOne({ system }: Power, { what, against }: ActionOf<"grant">): boolean {
  return what === "again" && !!against && system.form === "burst";
}

export function isCharging({ system }: Power, { what }: ActionOf<"grant">): boolean {
  return what === "charge" || (what !== "again" && isCharge(system));
}

export function withinOf({ action: { rules, onHit, onMiss, only }, doing }: StepOf<"grant">): Use["within"] {
  return { doing, rules, onHit, onMiss, ...(only.length > 0 && { only }) };
}

/** An aura's attack on one who is in it reaches as far as the aura does. */
export function isOfAura({ action, doing: { source, roles } }: StepOf<"grant">): boolean {
  return (
    source.origin.startsWith("aura:") && !!action.against && inRole(roles, action.against) === roles.bearer
  );
}

/** The effect whose sustaining this is. */
export function effectBehind({ state }: Table, { source, roles, use }: Doing): Effect | undefined {
  return use
    ? undefined
    : state.creatures.get(roles.bearer ?? "")?.effects.find(({ id }) => id === source.effect);
}

/** Whom the taker could use it on. Null for a power that names no targets. */
function targetsFor(state: State, taker: Creature, power: Power, step: StepOf<"grant">): string[] | null {
  const { action, doing } = step;
  const { system } = power;
  const wielded = {
    ...wielding(state, taker, power),
    use: { within: withinOf(step), anyRange: isOfAura(step) },
  };
  if ((isArea(system) && system.picks === 0 && !isAtOne(power, action)) || system.form === "personal") {
    if (action.only.length === 0) return null;
    const reached = system.form === "personal" ? [taker] : candidatesFor(wielded);
    return reached.some((target) => !requirementObjection(wielded, target)) ? null : [];
  }
  const fixed = action.against && inRole(doing.roles, action.against);
  if (action.against && !(fixed && state.creatures.has(fixed))) return [];
  if (isCharging(power, action)) return chargeable(wielded, fixed ? [fixed] : []).map(({ id }) => id);
  if (!fixed && action.what !== "again" && action.only.length === 0 && !action.distinct && aimsLater(system))
    return null;
  if (!fixed) return legalTargets(wielded).map(({ id }) => id);
  return waysToAim(wielded, { targets: [fixed] })[0]?.objections.length === 0 ? [fixed] : [];
}

interface Option {
  id: string;
  label: Power["label"];
  power: Power;
  targets: string[] | null;
}

/** The powers that the taker could use, each with whom it could be used on. */
export function optionsFor(table: Table, step: StepOf<"grant">): Option[] {
  const [{ state }, { action, doing }, taker] = [table, step, table.creature(step.taker)];
  const spared = action.distinct
    ? [...attackedIn(table, doing), effectBehind(table, doing)?.system.lastTarget]
    : [];
  return powersGranted(state, taker, step)
    .map((power) => ({ power, paid: priced(power, action) }))
    .filter(({ paid }) => !powerObjection(state, taker, paid) && hasVariantLeft(state, taker, paid))
    .map(({ power, paid }, index) => ({
      id: String(index),
      label: power.label,
      power,
      targets:
        targetsFor(state, taker, paid, step)?.filter((id) => isAlive(table, id) && !spared.includes(id)) ??
        null,
    }))
    .filter(
      ({ power, targets }) =>
        targets === null ||
        targets.some(
          (id) =>
            action.against ||
            !isAttackPower(power.system) ||
            table.creature(id).side !== taker.side ||
            doing.use?.named?.includes(id),
        ),
    );
}
