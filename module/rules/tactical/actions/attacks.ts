// Attacks within a power: its secondary ones (T107), and those that it grants (T106).
import { mention, phrase } from "../../kernel/text.ts";
import { inRole } from "../../language/roles.ts";
import { chargeable, chargeAt } from "../attack/charge.ts";
import {
  affordableVariants,
  chosenPower,
  hasVariantLeft,
  pickOne,
  waysToAim,
  withChosenType,
} from "../attack/choices.ts";
import { wielding } from "../attack/numbers.ts";
import { powerObjection } from "../attack/readiness.ts";
import { candidatesFor, requirementObjection } from "../attack/targeting.ts";
import { beginUse, legalTargets, newUse, wieldedIn } from "../attack/use.ts";
import { actionObjection, isTurnAction, pay } from "../creature/budget.ts";
import type { Power } from "../creature/carried.ts";
import { canReach, onGrid } from "../creature/map.ts";
import { BLANK_POWER, isCharge, isNamed, ownPowers, powerOf, rangeOf } from "../creature/powers.ts";
import { rulesSchema, type ActionOf, type PowerRules } from "../data/rules.ts";
import type { Use } from "../data/steps.ts";
import { isArea } from "../data/vocabulary.ts";
import { attackedIn } from "../events.ts";
import type { Creature, State, StepOf, Table } from "../model.ts";
import { actionName, deedName } from "../words.ts";
import { bound, drawn, isAlive, numberOf, type Handlers } from "./parts.ts";

const USAGES = ["encounter", "daily", "recharge"] as const;
/** The names that a granted attack's passives work out anew for each. */
const OF_EACH_ATTACK = ["attacks", "hits", "inflicted", "targets", "natural"];

export const attackActions: Handlers<"attack" | "grant"> = {
  attack(table, { kind, to: selector, when, form, range, ...fields }, doing, to) {
    const { state } = table;
    const { source, roles, facts, cause, use: outer } = doing;
    const user = table.creature(roles.user);
    const reach = form
      ? { form, range, from: outer?.reach.from ?? "" }
      : { ...outer?.reach, ...(range !== 0 && { range }) };
    const rules: PowerRules = {
      ...BLANK_POWER,
      ...reach,
      ...fields,
      keywords: facts.keywords?.join(", ") ?? "",
      usage: USAGES.find((usage) => facts.attack?.includes(usage)) ?? "atWill",
    };
    // Against one who was placed from another, or with no range to go by, nothing binds it.
    const power = withChosenType(table, user.id, source.label, rules);
    const isPlacedFromAnother = selector.kind === "near" && selector.of !== "user";
    const anyRange =
      isPlacedFromAnother ||
      selector.kind === "inArea" ||
      (selector.kind === "near" && range === 0) ||
      power.form === "personal" ||
      isArea(power);
    const limit = rangeOf(state, user, power).long;
    const targets = to.filter(
      (id) => anyRange || power.from || canReach(state, user, table.creature(id), limit),
    );
    if (targets.length === 0)
      return table.emit({ kind: "note", about: null, text: phrase("TURNO.Tactical.Event.NobodyInReach") });
    const weapon = facts.attacker === user.id && power.hand === "any" && facts.weapon;
    const within = { doing, rules: [], onHit: [] };
    const use: Use = {
      id: table.newId(),
      by: user.id,
      source,
      power,
      targets,
      cause,
      isSecondary: true,
      anyRange,
      within,
      declared: outer?.declared,
      powers: outer?.powers,
    };
    const answers = roles.triggerer ? { answers: { roles, facts, pending: doing.pending } } : {};
    table.push({ type: "open", use: { ...use, ...answers, ...(weapon && { weapon }) } });
  },

  grant(table, given, doing, to) {
    const action = {
      ...given,
      times: Math.min(10, numberOf(table, given.times, doing)),
      rules: bound(table, rulesSchema, given.rules, doing, OF_EACH_ATTACK),
    };
    for (const taker of to) table.push({ type: "grant", action, doing, taker, made: 0 });
  },
};

/** None of them leads back to itself, and an attack is repeated only by the power's first use. */
function powersGranted(state: State, taker: Creature, { action, doing }: StepOf<"grant">): Power[] {
  const { origin } = doing.source;
  const led = doing.use?.powers ?? [];
  const isAgain = action.what === "again";
  return powersOfKind(state, taker, action).filter(
    (power) => (power.origin === origin) === isAgain && !led.includes(power.origin),
  );
}

function powersOfKind(state: State, taker: Creature, { what, name }: ActionOf<"grant">): Power[] {
  if (what === "again") return ownPowers(state, taker).filter(({ system }) => system.vs);
  if (what === "any" || what === "atWill" || what === "encounter" || what === "daily")
    return ownPowers(state, taker).filter(
      ({ system }) => isTurnAction(system.action) && (what === "any" || system.usage === what),
    );
  if (what === "power")
    return ownPowers(state, taker)
      .filter(({ label }) => isNamed(label, name))
      .slice(0, 1);
  const basics = what === "basic" ? ["melee", "ranged"] : [what === "charge" ? "melee" : what];
  return basics.map((id) => powerOf(state, taker, id));
}

/** The power as its taker pays for it. Actions are never among that (T106). */
function priced(power: Power, { free, what }: ActionOf<"grant">): Power {
  const { system } = power;
  const price =
    free || what === "again"
      ? { usage: "atWill" as const, limit: null, cost: [] }
      : { cost: system.cost.filter(({ of }) => !isTurnAction(of)) };
  return { ...power, system: { ...system, ...price } };
}

/** A close burst that is repeated against one creature reaches that one alone. */
function isAtOne({ system }: Power, { what, against }: ActionOf<"grant">): boolean {
  return what === "again" && !!against && system.form === "burst";
}

function isCharging({ system }: Power, { what }: ActionOf<"grant">): boolean {
  return what === "charge" || (what !== "again" && isCharge(system));
}

function withinOf({ action: { rules, onHit, onMiss, only }, doing }: StepOf<"grant">): Use["within"] {
  return { doing, rules, onHit, onMiss, ...(only.length > 0 && { only }) };
}

/** Whom the taker could use it on. Null for a power that names no targets. */
function targetsFor(state: State, taker: Creature, power: Power, step: StepOf<"grant">): string[] | null {
  const { action, doing } = step;
  const { system } = power;
  const wielded = { ...wielding(state, taker, power), use: { within: withinOf(step) } };
  if ((isArea(system) && system.picks === 0 && !isAtOne(power, action)) || system.form === "personal") {
    if (action.only.length === 0) return null;
    const reached = system.form === "personal" ? [taker] : candidatesFor(wielded);
    return reached.some((target) => !requirementObjection(wielded, target)) ? null : [];
  }
  const fixed = action.against && inRole(doing.roles, action.against);
  if (action.against && !(fixed && state.creatures.has(fixed))) return [];
  if (isCharging(power, action)) return chargeable(wielded, fixed ? [fixed] : []).map(({ id }) => id);
  if (!fixed) return legalTargets(wielded).map(({ id }) => id);
  return waysToAim(wielded, { targets: [fixed] })[0]?.objections.length === 0 ? [fixed] : [];
}

/** One of the attacks that a power grants. Another creature is asked before the first, and may decline. */
export function grant(table: Table, step: StepOf<"grant">): void {
  const { state } = table;
  const { action, doing, made } = step;
  const { source, roles, cause, use: outer } = doing;
  const taker = table.creature(step.taker);
  if (made >= Number(action.times) || (!action.noAction && actionObjection(state, taker, "free"))) return;
  // One action pays for all of its attacks.
  const due = made === 0 && action.paid;
  if (due && actionObjection(state, taker, due)) return;
  const led = [...(outer?.powers ?? []), source.origin];
  const spared = action.distinct ? attackedIn(table, doing) : [];
  const options = powersGranted(state, taker, step)
    .filter(
      (power) => !powerObjection(state, taker, priced(power, action)) && hasVariantLeft(state, taker, power),
    )
    .map((power, index) => ({
      id: String(index),
      label: power.label,
      power,
      targets:
        targetsFor(state, taker, power, step)?.filter((id) => isAlive(table, id) && !spared.includes(id)) ??
        null,
    }))
    .filter(
      ({ targets }) =>
        targets === null ||
        targets.some(
          (id) => action.against || table.creature(id).side !== taker.side || outer?.named?.includes(id),
        ),
    );
  if (options.length === 0)
    return made > 0 || (action.what === "again" && outer?.powers?.includes(source.origin))
      ? undefined
      : table.emit({
          kind: "note",
          about: taker.id,
          text: phrase("TURNO.Tactical.Event.CannotTake", { power: source.label }),
          rule: "T106",
        });

  let option = options.at(0);
  if ((taker.id !== roles.user || due) && made === 0) {
    const choices = options.map(({ id, power }) => ({
      id,
      label: source.label,
      hint: power.label,
      icon: power.icon,
      ...(due && { cost: actionName(due) }),
    }));
    const deed = action.what === "charge" ? deedName("charge") : (option?.label ?? "");
    const text = phrase("TURNO.Tactical.Question.Granted", {
      name: mention(taker.id),
      power: source.label,
      deed,
    });
    const { choice } = table.ask({ kind: "reaction", who: taker.id, text, choices });
    option = options.find(({ id }) => id === choice);
  } else if (action.random) option = drawn(table, options, 1, doing)[0];
  else option = pickOne(table, taker.id, "TURNO.Tactical.Question.Variant", source.label, options);
  if (!option) return;
  if (due) pay(table, taker.id, due);

  const [variant] = action.random
    ? drawn(table, affordableVariants(state, taker, option.power), 1, doing)
    : [];
  const chosen = chosenPower(table, taker, option.power, variant?.id);
  const power =
    action.what === "again"
      ? {
          ...chosen,
          system: {
            ...chosen.system,
            before: [],
            onUse: [],
            special: "",
            charge: false,
            ...(isAtOne(chosen, action) && { picks: 1 }),
          },
        }
      : chosen;
  const wished =
    taker.id === roles.user ? (outer?.named ?? []).filter((id) => option.targets?.includes(id)) : [];
  let named = action.against ? (option.targets ?? []) : [wished[made % wished.length] ?? []].flat();
  const charges = isCharging(power, action);
  if ((charges || action.distinct) && named.length === 0) {
    const foes = (option.targets ?? [])
      .filter((id) => table.creature(id).side !== taker.side)
      .map((id) => ({ id, label: mention(id) }));
    named = [
      pickOne(
        table,
        taker.id,
        "TURNO.Tactical.Question.Aim",
        action.what === "charge" ? deedName("charge") : power.label,
        foes,
      )?.id ?? [],
    ].flat();
  }
  const within = withinOf(step);
  const more = {
    ...(action.paid === "opportunity" && !charges && { as: action.paid }),
    named,
    cause,
    within,
    powers: led,
    ...(taker.id === roles.user && { declared: outer?.declared }),
    ...(action.noAction && { wasAble: false }),
  };
  const use = newUse(table, taker.id, power, charges ? { ...more, targets: named, as: "charge" } : more);
  const [foe] = named;
  const approach =
    charges && foe && onGrid(state, taker)
      ? [{ type: "relocate" as const, ...chargeAt(wieldedIn(table, use), foe, cause) }]
      : [];
  beginUse(table, use, priced(power, action), approach);
  table.push({ ...step, made: made + 1 });
}
