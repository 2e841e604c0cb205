// How a granted attack or power is offered, picked and begun (T106).
import { editEffect } from "../../kernel/effects.ts";
import { mention, phrase } from "../../kernel/text.ts";
import { chargeAt } from "../attack/charge.ts";
import { affordableVariants, chosenPower, pickOne } from "../attack/choices.ts";
import { beginUse, newUse, wieldedIn } from "../attack/use.ts";
import { actionObjection, pay } from "../creature/budget.ts";
import type { Power } from "../creature/carried.ts";
import { onGrid } from "../creature/map.ts";
import { countOfDoing } from "../creature/so-far.ts";
import { hitPoints, isLastAct } from "../creature/vitals.ts";
import type { Action } from "../data/rules.ts";
import type { Creature, StepOf, Table } from "../model.ts";
import { actionName, deedName } from "../words.ts";
import { drawn } from "./parts.ts";
import { priced, isAtOne, isCharging, withinOf, isOfAura, effectBehind, optionsFor } from "./grantable.ts";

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

/** A repeat that misses isn't repeated, so the moves that lead up to that aren't made either. */
function withoutRepeat(actions: Action[]): Action[] {
  const repeat = actions.findIndex((action) => action.kind === "grant" && action.what === "again");
  return actions.filter(
    (action, place) => place > repeat || action.kind !== "move" || action.to.kind !== "user",
  );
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
  const options = optionsFor(table, step);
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
  const isOptional = taker.id !== roles.user || (action.can && !isNamedFor);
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
  // With several named, an attack that follows from another's result, or from a fall, is aimed anew.
  const isOnOne = outer?.named?.length === 1;
  const isAsNamed = taker.id === roles.user && (!action.can || isNamedFor) && (isOnOne || !doing.strike);
  const wished = (quarry ? [quarry] : isAsNamed ? (outer?.named ?? []) : []).filter(
    (id) => option.targets?.includes(id) && (isOnOne || made === 0 || hitPoints(table.creature(id)) > 0),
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
