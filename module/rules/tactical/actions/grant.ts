// How a granted attack or power is offered, picked and begun (T106).
import { isAboutTarget } from "../data/facts.ts";
import { editEffect } from "../../kernel/effects.ts";
import { mention, phrase } from "../../kernel/text.ts";
import { inRole } from "../../language/roles.ts";
import { chargeable, chargeAt } from "../attack/charge.ts";
import { affordableVariants, chosenPower, hasVariantLeft, pickOne, waysToAim } from "../attack/choices.ts";
import { wielding } from "../attack/numbers.ts";
import { powerObjection } from "../attack/readiness.ts";
import { aimsLater, candidatesFor, requirementObjection } from "../attack/targeting.ts";
import { beginUse, legalTargets, newUse, wieldedIn } from "../attack/use.ts";
import { actionObjection, isTurnAction, pay } from "../creature/budget.ts";
import type { Power } from "../creature/carried.ts";
import { onGrid } from "../creature/map.ts";
import {
  isAttackPower,
  basicAttacksOf,
  isCharge,
  isNamed,
  ownPowers,
  usualPowers,
} from "../creature/powers.ts";
import { countOfDoing } from "../creature/so-far.ts";
import { hitPoints, isLastAct } from "../creature/vitals.ts";
import type { Action, ActionOf } from "../data/rules.ts";
import type { Doing, Use } from "../data/steps.ts";
import { isArea } from "../data/vocabulary.ts";
import { attackedIn } from "../events.ts";
import type { Creature, Effect, State, StepOf, Table } from "../model.ts";
import { actionName, deedName } from "../words.ts";
import { drawn, isAlive } from "./parts.ts";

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
function priced(power: Power, { free, what, against }: ActionOf<"grant">): Power {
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

/** Its variants go by the price that is paid, but to tests it stays an encounter or a daily power. */
function variantGranted(
  table: Table,
  taker: Creature,
  power: Power,
  { action, doing }: StepOf<"grant">,
): Power {
  const paid = priced(power, action);
  const [variant] = action.random ? drawn(table, affordableVariants(table.state, taker, paid), 1, doing) : [];
  const chosen = chosenPower(table, taker, paid, variant?.id);
  const { usage, limit } = power.system;
  return paid.system.usage === usage ? chosen : { ...chosen, system: { ...chosen.system, usage, limit } };
}

/** A close burst that is repeated against one creature reaches that one alone. */
function isAtOne({ system }: Power, { what, against }: ActionOf<"grant">): boolean {
  return what === "again" && !!against && system.form === "burst";
}

/** A repeat that misses isn't repeated, so the moves that lead up to that aren't made either. */
function withoutRepeat(actions: Action[]): Action[] {
  const repeat = actions.findIndex((action) => action.kind === "grant" && action.what === "again");
  return actions.filter(
    (action, place) => place > repeat || action.kind !== "move" || action.to.kind !== "user",
  );
}

function isCharging({ system }: Power, { what }: ActionOf<"grant">): boolean {
  return what === "charge" || (what !== "again" && isCharge(system));
}

function withinOf({ action: { rules, onHit, onMiss, only }, doing }: StepOf<"grant">): Use["within"] {
  return { doing, rules, onHit, onMiss, ...(only.length > 0 && { only }) };
}

/** An aura's attack on one who is in it reaches as far as the aura does. */
function isOfAura({ action, doing: { source, roles } }: StepOf<"grant">): boolean {
  return (
    source.origin.startsWith("aura:") && !!action.against && inRole(roles, action.against) === roles.bearer
  );
}

/** The effect whose sustaining this is. */
function effectBehind({ state }: Table, { source, roles, use }: Doing): Effect | undefined {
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

/** One of the attacks that a power grants. Another creature is asked before the first, and may decline. */
export function grant(table: Table, step: StepOf<"grant">): void {
  const { state } = table;
  const { action, doing, made } = step;
  const { source, roles, cause, use: outer } = doing;
  const taker = table.creature(step.taker);
  const needsNoAction = action.noAction || isLastAct(taker, roles);
  if (made >= Number(action.times) || (!needsNoAction && actionObjection(state, taker, "free"))) return;
  // One action pays for all of its attacks.
  const due = made === 0 && action.paid;
  if (due && actionObjection(state, taker, due)) return;
  const led = [...(outer?.powers ?? []), source.origin];
  const sustained = effectBehind(table, doing);
  const spared = action.distinct ? [...attackedIn(table, doing), sustained?.system.lastTarget] : [];
  const options = powersGranted(state, taker, step)
    .filter((power) => {
      const paid = priced(power, action);
      return !powerObjection(state, taker, paid) && hasVariantLeft(state, taker, paid);
    })
    .map((power, index) => ({
      id: String(index),
      label: power.label,
      power,
      targets:
        targetsFor(state, taker, priced(power, action), step)?.filter(
          (id) => isAlive(table, id) && !spared.includes(id),
        ) ?? null,
    }))
    .filter(
      ({ power, targets }) =>
        targets === null ||
        targets.some(
          (id) =>
            action.against ||
            !isAttackPower(power.system) ||
            table.creature(id).side !== taker.side ||
            outer?.named?.includes(id),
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
  // "Up to three attacks" are made on those who were named, and each further one is asked for.
  const isNamedFor = action.can && action.distinct && taker.id === roles.user && !!outer?.named?.[made];
  const isOptional =
    taker.id !== roles.user ||
    (action.to.kind !== "user" && !outer?.isSimple && outer?.reach.form !== "personal") ||
    (action.can && !isNamedFor);
  if (made === 0 ? due || (isOptional && doing.chosenBy !== taker.id) : action.can && !isNamedFor) {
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

  const chosen = variantGranted(table, taker, option.power, step);
  const power =
    action.what === "again"
      ? {
          ...chosen,
          system: {
            ...chosen.system,
            before: [],
            onUse: [],
            onMiss: withoutRepeat(chosen.system.onMiss),
            special: "",
            charge: false,
            ...(isAtOne(chosen, action) && { picks: 1 }),
          },
        }
      : chosen;
  const quarryKey = `quarry ${countOfDoing(doing)}`;
  const quarry = table.note<string | undefined>(quarryKey);
  if (quarry) table.setNote(quarryKey, undefined);
  // An attack that follows from another's result, or from a fall, is aimed anew.
  const isAsNamed = taker.id === roles.user && (!action.can || isNamedFor) && !doing.strike;
  const wished = (quarry ? [quarry] : isAsNamed ? (outer?.named ?? []) : []).filter(
    (id) => option.targets?.includes(id) && (made === 0 || hitPoints(table.creature(id)) > 0),
  );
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
  if (sustained && action.distinct && named[0])
    editEffect(
      table,
      roles.bearer ?? "",
      sustained.id,
      ({ system }) => void (system.lastTarget = named[0] ?? null),
    );
  const within = withinOf(step);
  const more = {
    ...(action.paid === "opportunity" && !charges && { as: action.paid }),
    named,
    cause,
    within,
    powers: led,
    ...(action.free && { isFree: true }),
    ...(isOfAura(step) && { anyRange: true }),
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
