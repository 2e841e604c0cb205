// The actions that alter what their trigger interrupts (T105).
import { bonusTypeName } from "../words.ts";
import { mention, phrase, type Phrase } from "../../kernel/text.ts";
import { countOfDoing } from "../creature/so-far.ts";
import { lookUp } from "../creature/standing.ts";
import type { ALTERATIONS } from "../data/actions.ts";
import type { Action } from "../data/rules.ts";
import type { Alterations, Doing } from "../data/steps.ts";
import { FORMULAS } from "../data/vocabulary.ts";
import { alter, alterationsOf, situationOf } from "../events.ts";
import type { Table } from "../model.ts";
import { moveUnderWay } from "../movement/moves.ts";
import { numberOf, type Handlers } from "./parts.ts";

/** The move of whichever party to the event is moving. */
function moveOf(table: Table, { roles }: Pick<Doing, "roles">): string | undefined {
  return [roles.target, roles.triggerer, roles.other]
    .map((id) => moveUnderWay(table, id ?? "") ?? undefined)
    .find(Boolean);
}

/** False for an alteration with nothing to alter, so that no use or limit is spent on it. */
export function canTakeHold(table: Table, action: Action, doing: Pick<Doing, "roles" | "facts">): boolean {
  const { kind } = action;
  if (kind === "stop") return !!moveOf(table, doing);
  if (kind === "addToRoll" || kind === "reroll" || kind === "succeed")
    return !doing.facts.attacker || !!doing.facts.vs;
  return kind !== "addDamage" || action.anyway || !!doing.facts.types?.length;
}

function change(
  table: Table,
  { pending, roles }: Doing,
  text: Phrase | null,
  how: (now: Alterations) => Alterations,
): void {
  if (!pending) return;
  alter(table, pending, how(alterationsOf(table, pending)));
  if (text) table.emit({ kind: "altered", about: roles.user, text, rule: "T105" });
}

export const alterationActions: Handlers<(typeof ALTERATIONS)[number]> = {
  addToRoll(table, action, doing) {
    const type = bonusTypeName(action);
    const part = {
      label: doing.source.label,
      value: numberOf(table, action.amount, doing),
      ...(type && { type }),
    };
    const text = phrase("TURNO.Tactical.Event.AddsToRoll", { amount: `+${part.value}`.replace("+-", "−") });
    change(table, doing, text, ({ roll = [] }) => ({ roll: [...roll, part] }));
  },

  reroll: (table, { keep }, doing) =>
    change(table, doing, phrase("TURNO.Tactical.Event.Rerolls"), () => ({ reroll: keep })),

  /** It is rolled with the blow, whose parts name it. */
  addDamage(table, { amount, types }, doing) {
    const situation = situationOf(table, doing);
    const more = {
      amount: FORMULAS.bind(amount, (name) => lookUp(name, situation)),
      types,
      label: doing.source.label,
      critical: !!doing.isCritical,
    };
    change(table, doing, null, ({ extra = [] }) => ({ extra: [...extra, more] }));
  },

  reduceDamage(table, { half, amount, resists, types }, doing) {
    const { label } = doing.source;
    const part = { label, value: half ? 0 : Math.max(0, numberOf(table, amount, doing)) };
    change(table, doing, phrase("TURNO.Tactical.Event.Softens"), ({ reduce = [], resist = [] }) => {
      if (half) return { halved: label };
      return resists ? { resist: [...resist, { ...part, types }] } : { reduce: [...reduce, part] };
    });
  },

  negate: (table, { wholly }, doing) =>
    change(table, doing, phrase("TURNO.Tactical.Event.Negates"), () => ({
      negated: doing.source.label,
      ...(wholly && { voided: true }),
    })),

  succeed: (table, { critical }, doing) =>
    change(table, doing, phrase("TURNO.Tactical.Event.Succeeds"), () => ({
      succeeds: critical ? "crit" : "hit",
    })),

  /** Not after a change of places that failed. */
  redirect(table, _action, doing, [target = ""]) {
    if (table.note(`unswapped ${countOfDoing(doing)}`)) return;
    change(table, doing, phrase("TURNO.Tactical.Event.Redirects", { name: mention(target) }), () => ({
      target,
    }));
  },

  stop: (table, _action, doing) =>
    change(table, { ...doing, pending: moveOf(table, doing) }, phrase("TURNO.Tactical.Event.Stops"), () => ({
      stopped: true,
    })),
};
