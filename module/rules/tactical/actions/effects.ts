import { has, qualityOf } from "../creature/standing.ts";
import { forbidden } from "../creature/budget.ts";
import { grabbersOf } from "../creature/vitals.ts";
import { mention, phrase } from "../../kernel/text.ts";
import { inRole } from "../../language/roles.ts";
import { pickOne } from "../attack/choices.ts";
import { afflictionsOf } from "../creature/facts.ts";
import { gapBetween, turnMark } from "../creature/map.ts";
import { BLANK_POWER, isNamed, rangeOf, weaponInHand } from "../creature/powers.ts";
import { hasHidingPlace } from "../creature/sight.ts";
import { saveModifier } from "../creature/stats.ts";
import { speaksOf } from "../data/mentions.ts";
import { actionSchema, type Action, type ActionOf, type Rule } from "../data/rules.ts";
import type { Application, Doing, Step } from "../data/steps.ts";
import { CONDITIONS, FORMULAS, RATTLED } from "../data/vocabulary.ts";
import { beginCheck, beginTrial, rollBareDie } from "../effects/checks.ts";
import { iconOf, savesDue, summaryOf } from "../effects/describe.ts";
import { endEffect, liftCondition, reviseEffect } from "../effects/ending.ts";
import type { Effect, Table } from "../model.ts";
import { deedName, pair } from "../words.ts";
import { aimedAt, bound, numberOf, rollerFor, type Handlers } from "./parts.ts";

/** A personal power has no target worth remembering, unless a trigger or a recipient gave it one. */
function primaryOf({ roles, use }: Doing): string | null {
  const primary = inRole(roles, "primary");
  if (primary !== roles.user || use?.reach.form !== "personal" || roles.triggerer) return primary;
  return roles.target === roles.user ? null : (roles.target ?? null);
}

/** What an effect that this doing makes is known by, and how it counts its time. */
export function madeBy(table: Table, doing: Doing, system: Application["system"]): Application {
  const { source, roles, facts, fresh } = doing;
  const primary = speaksOf(system, "primary") ? primaryOf(doing) : null;
  const lastTarget =
    (system?.sustain?.some((each) => each.kind === "grant" && each.distinct) && roles.target) || null;
  const isFresh = fresh && table.state.fight?.started;
  return {
    label: source.label,
    origin: source.origin,
    source: roles.user,
    system: {
      ...system,
      primary,
      lastTarget,
      keywords: facts.keywords ?? [],
      fresh: isFresh ? turnMark(table.state) : "",
    },
  };
}

/** Dice in a lasting number are rolled as it is made. Those of damage are rolled each time. */
function withDiceRolled(table: Table, rules: Rule[], doing: Doing): Rule[] {
  return rules.map((rule) => {
    const isRolledLater =
      rule.kind === "ongoing" || (rule.kind === "bonus" && (rule.on === "damage" || rule.on === "attack"));
    if (!("value" in rule) || isRolledLater || FORMULAS.preview(rule.value, { label: "" }).dice.length === 0)
      return rule;
    return { ...rule, value: numberOf(table, rule.value, doing) };
  });
}

/** The `[W]` that an effect deals to another later is that of the weapon that put it there (T100). */
function withWeaponDice(table: Table, rules: Rule[], { roles, facts }: Doing, bearer: string): Rule[] {
  if (bearer === roles.user || facts.attacker !== roles.user || !facts.weapon) return rules;
  const dice = weaponInHand(table.creature(roles.user), facts.weapon)?.system.damage ?? "";
  const fixed = (action: Action): Action =>
    action.kind === "damage" && typeof action.amount === "string" && /^\d+d\d+$/.test(dice)
      ? {
          ...action,
          amount: action.amount.replace(/(\d*)\[W\]/g, (_, times: string) => `${times || 1}*${dice}`),
        }
      : action;
  return rules.map((rule) => (rule.kind === "trigger" ? { ...rule, do: rule.do.map(fixed) } : rule));
}

function give(table: Table, to: string, application: Application, { cause }: Doing): void {
  table.push({ type: "gain", id: table.newId(), to, application, cause });
}

function end(
  table: Table,
  id: string,
  { condition, name }: Pick<ActionOf<"end">, "condition" | "name">,
  setBy?: string,
): void {
  const matches = (effect: Effect): boolean =>
    (!setBy || effect.source === setBy) &&
    (!condition || afflictionsOf(effect).includes(condition)) &&
    (!name || isNamed(effect.label, name) || isNamed(effect.system.state, name));
  const found = table.creature(id).effects.filter(matches);
  const plain = CONDITIONS.find((each) => each === condition);
  if (plain && !name)
    return liftCondition(table, id, plain, ({ system }) => plain === "immobilized" && system.grab > 0);
  if (condition === "saveEnds" && !name) {
    const options = found.map((effect) => ({ id: effect.id, label: summaryOf(effect), effect }));
    const picked = pickOne(table, id, "TURNO.Tactical.Question.WhichEffect", deedName("save"), options);
    return picked && endEffect(table, id, picked.effect);
  }
  for (const effect of found) {
    if (condition !== "ongoing") endEffect(table, id, effect);
    else {
      reviseEffect(table, id, {
        ...effect,
        system: { ...effect.system, rules: effect.system.rules.filter(({ kind }) => kind !== "ongoing") },
      });
      table.emit({
        kind: "effectEnded",
        about: id,
        text: phrase("TURNO.Event.EffectEnded", { effect: phrase("TURNO.Tactical.Field.ongoing") }),
      });
    }
  }
}

function rise(table: Table, id: string): void {
  const reason = forbidden(qualityOf(table.state, table.creature(id), "cannotStand"));
  if (reason) table.emit({ kind: "note", about: id, text: reason, rule: "T88" });
  else if (has(table.state, table.creature(id), "prone"))
    table.push({ type: "standUp", id: table.newId(), creature: id });
}

export const effectActions: Handlers<"effect" | "grab" | "save" | "check" | "end" | "hide"> = {
  effect(table, action, doing, to) {
    for (const id of to) {
      const {
        kind,
        to: selector,
        when,
        conditions,
        until,
        ...system
      } = bound(table, actionSchema, action, aimedAt(doing, doing.roles.target ?? id));
      const rules = withWeaponDice(table, withDiceRolled(table, system.rules, doing), doing, id);
      give(table, id, { ...madeBy(table, doing, { ...system, rules }), conditions, until }, doing);
    }
  },

  grab(table, action, doing, to) {
    const { until, rules } = bound(table, actionSchema, action, doing);
    const power = { ...BLANK_POWER, ...doing.use?.reach };
    const reach =
      power.form === "melee" ? rangeOf(table.state, table.creature(doing.roles.user), power).long : 1;
    for (const id of to) {
      const grab = Math.max(
        reach,
        gapBetween(table.state, table.creature(doing.roles.user), table.creature(id)) ?? 1,
      );
      // Every grab is sustained under the one name.
      give(
        table,
        id,
        {
          ...madeBy(table, doing, { grab, rules }),
          label: deedName("grab"),
          origin: "grab",
          conditions: ["immobilized"],
          until,
        },
        doing,
      );
    }
  },

  save(table, { bonus, condition, can }, doing, to) {
    const bonusFor = rollerFor(table, bonus, doing, to);
    const { label } = doing.source;
    for (const id of to) {
      const due = savesDue(table.state, table.creature(id)).filter(
        (effect) => !condition || afflictionsOf(effect).includes(condition),
      );
      let effect: string | null | undefined = due[0]?.id;
      if (effect && can && id !== doing.roles.user) {
        const choices = due.map((each) => ({
          id: each.id,
          label,
          hint: pair(deedName("save"), summaryOf(each)),
          icon: iconOf(each),
        }));
        const text = phrase("TURNO.Tactical.Question.Granted", {
          name: mention(id),
          power: label,
          deed: deedName("save"),
        });
        effect = table.ask({ kind: "reaction", who: id, text, choices }).choice;
      } else if (due.length > 1) {
        const options = due.map((each) => ({ id: each.id, label: summaryOf(each) }));
        effect = pickOne(table, id, "TURNO.Tactical.Question.WhichEffect", label, options)?.id;
      }
      if (effect)
        table.push({ type: "save", creature: id, effect, bonus: bonusFor(id).parts, cause: doing.cause });
    }
  },

  check(table, { skill, die, needs, passed, failed }, doing, to) {
    const then = (actions: Action[], each: Doing): Step[] => [
      {
        type: "perform",
        action: { kind: "group", to: { kind: "target" }, when: [], if: [], do: actions, otherwise: [] },
        doing: each,
      },
    ];
    for (const by of to) {
      const each = aimedAt(doing, by);
      const stake = {
        kind: "check" as const,
        onSuccess: then(passed, each),
        onFailure: then(failed, each),
        isSave: !skill,
      };
      const [needed, facts] = [numberOf(table, needs, each), { keywords: doing.facts.keywords }];
      const sides = skill ? 0 : numberOf(table, die, each);
      if (skill) beginCheck(table, by, skill, [], needed, stake, facts, doing.cause);
      else if (sides > 0)
        table.push(
          ...(rollBareDie(table, by, doing.source.label, sides, needed) ? stake.onSuccess : stake.onFailure),
        );
      else
        beginTrial(table, {
          by,
          label: deedName("save"),
          needs: needed,
          stake,
          facts,
          cause: doing.cause,
          stats: ["saves"],
          target: doing.roles.user,
          modifiers: (occasion) => saveModifier(table.state, table.creature(by), occasion).parts,
        });
    }
  },

  hide(table, _action, { cause }, to) {
    for (const id of to) {
      if (hasHidingPlace(table.state, table.creature(id)))
        beginCheck(table, id, "stealth", [], null, { kind: "hide" }, {}, cause);
      else
        table.emit({ kind: "note", about: id, text: phrase("TURNO.Tactical.No.HidingPlace"), rule: "T117" });
    }
  },

  end(table, action, { source, roles }, to) {
    if (action.all) {
      const curable = [
        ...CONDITIONS.filter((each) => each !== "dying" && each !== "dead"),
        "grabbed" as const,
      ];
      for (const id of to) {
        for (const condition of curable) end(table, id, { condition, name: "" });
        end(table, id, { condition: null, name: RATTLED });
      }
      return;
    }
    // An aura ends the state that it set, and not the one that another's of its name did.
    const isOwnState = source.origin.startsWith("aura:") && isNamed(source.label, action.name);
    // One who lets go doesn't free its captive from anyone else.
    const isOwn = (id: string): boolean =>
      isOwnState || (action.condition === "grabbed" && grabbersOf(table.creature(id)).includes(roles.user));
    // To free oneself from being prone is to stand up (T88).
    if (action.condition === "prone" && !action.name && to.join() === roles.user)
      return rise(table, roles.user);
    if (action.condition || action.name)
      return to.forEach((id) => end(table, id, action, isOwn(id) ? roles.user : undefined));
    for (const bearer of table.state.creatures.values())
      for (const effect of bearer.effects)
        if (effect.id === source.effect) endEffect(table, bearer.id, effect);
  },
};
