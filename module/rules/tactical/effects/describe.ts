import { describeEnd } from "../../kernel/effects.ts";
import { seatOf } from "../../kernel/state.ts";
import { mention, phrase, type Phrase, type Text } from "../../kernel/text.ts";
import { rulesOfEffect } from "../creature/carried.ts";
import { turnMark } from "../creature/map.ts";
import { has } from "../creature/standing.ts";
import { knownConditions, UPRIGHT } from "../creature/vitals.ts";
import { CONDITION_ICONS, DAMAGE_ICONS, DEED_ICONS } from "../data/icons.ts";
import type { Rule } from "../data/rules.ts";
import { type Action, type DamageType } from "../data/vocabulary.ts";
import type { Creature, Effect, State } from "../model.ts";
import { actionName, conditionName, damageName, deedName, statName } from "../words.ts";

const SUSTAINED_BY: Record<string, Action> = {
  sustainMinor: "minor",
  sustainMove: "move",
  sustainStandard: "standard",
};

export function sustainAction({ until }: Effect): Action | undefined {
  return SUSTAINED_BY[until];
}

function typeNames(types: DamageType[], none: "physical" | "all"): Text {
  const [first = none, second] = types;
  return second
    ? phrase("TURNO.Tactical.Effect.Several", { parts: types.map(damageName) })
    : damageName(first);
}

/** Null for the kinds that take more than a few words. The effect's name stands for those. */
function lineOf(rule: Rule, against: string | null): Text | null {
  switch (rule.kind) {
    case "bonus": {
      const amount = `+${rule.value}`.replace("+-", "−");
      const text = phrase("TURNO.Tactical.Effect.Bonus", { amount, stat: statName(rule.on) });
      return against ? phrase("TURNO.Tactical.Effect.Against", { text, name: mention(against) }) : text;
    }
    case "ongoing":
      return phrase("TURNO.Tactical.Effect.Ongoing", {
        value: rule.value,
        type: typeNames(rule.types, "physical"),
      });
    case "regeneration":
      return phrase("TURNO.Tactical.Effect.Regeneration", { value: rule.value });
    case "resist":
      return phrase("TURNO.Tactical.Effect.Resist", {
        value: rule.value,
        type: typeNames(rule.types, "all"),
      });
    case "vulnerable":
      return phrase("TURNO.Tactical.Effect.Vulnerable", {
        value: rule.value,
        type: typeNames(rule.types, "all"),
      });
    case "quality":
      return phrase(`TURNO.Tactical.Quality.${rule.is}`);
    case "condition":
      return conditionName(rule.condition);
    case "suppress":
      return phrase("TURNO.Tactical.Effect.Suppress", { parts: rule.conditions.map(conditionName) });
    case "size":
      return phrase("TURNO.Tactical.Effect.Size", { size: rule.value });
    case "senses":
    case "note":
      return rule.text;
    default:
      return null;
  }
}

/** A few words for each passive, and the name for all the rest. */
export function linesOf(rules: Rule[], label: Text, against: string | null = null): Text[] {
  const lines = rules.map((rule) => {
    const text = lineOf(rule, against);
    return text && "when" in rule && rule.when.length > 0
      ? phrase("TURNO.Tactical.Effect.Sometimes", { text })
      : text;
  });
  return [...(lines.includes(null) ? [label] : []), ...lines.filter((line) => line !== null)];
}

/** One line for each thing that an effect does. */
export function partsOf(effect: Effect): Text[] {
  const { label, system } = effect;
  const { state, zone, summon, stance, sustain, hiding, track, stage, against } = system;
  const lines: (Text | false | null)[] = [
    !state && !track && (!!zone || !!summon || stance || sustain.length > 0) && label,
    state,
    track && phrase("TURNO.Tactical.Effect.Stage", { name: label, stage: stage + 1 }),
    hiding !== null && deedName("hide"),
    ...knownConditions(effect).map(conditionName),
    ...linesOf(rulesOfEffect(effect), state || label, against),
  ];
  return [...new Set(lines)].filter((line): line is Text => !!line);
}

export function summaryOf(effect: Effect): Text {
  const parts = partsOf(effect);
  return parts.length > 1 ? phrase("TURNO.Tactical.Effect.Several", { parts }) : (parts[0] ?? effect.label);
}

export function endOf(effect: Effect, bearer: string): Text {
  const { until, conditions, system } = effect;
  if (until === "encounter" && conditions.includes("surprised"))
    return phrase("TURNO.Tactical.Effect.SurpriseEnds");
  if (until === "thisTurn") return phrase("TURNO.Tactical.Effect.ThisTurn");
  if (until === "removed" && system.endsOn)
    return phrase("TURNO.Tactical.Effect.UntilEvent", {
      event: phrase(`TURNO.Tactical.On.${system.endsOn.on}`),
    });
  const action = sustainAction(effect);
  if (action) return phrase("TURNO.Tactical.Effect.Sustained", { action: actionName(action) });
  return until === "save" ? phrase("TURNO.Tactical.Effect.SaveEnds") : describeEnd(effect, bearer);
}

export function iconOf(effect: Effect): string {
  const [condition] = knownConditions(effect);
  if (condition) return CONDITION_ICONS[condition];
  const { rules, hiding, summon, state } = effect.system;
  if (effect.origin === UPRIGHT) return DEED_ICONS.stand;
  const ongoing = rules.find((rule) => rule.kind === "ongoing");
  if (ongoing) return DAMAGE_ICONS[ongoing.types[0] ?? "physical"];
  if (hiding !== null || rules.some((rule) => rule.kind === "quality" && rule.is === "invisible"))
    return DEED_ICONS.hide;
  const body = (["size", "senses"] as const).find((kind) => rules.some((rule) => rule.kind === kind));
  if (body) return DEED_ICONS[body];
  return summon ? DEED_ICONS.summon : state ? DEED_ICONS.state : DEED_ICONS.apply;
}

/** In the order that the owner chose, and otherwise oldest first (T18). */
export function savesDue(state: State, { id, effects }: Creature): Effect[] {
  const chosen = seatOf(state, id)?.system.saveOrder ?? [];
  const rank = (effect: Effect): number =>
    chosen.includes(effect.id) ? chosen.indexOf(effect.id) : chosen.length;
  return effects
    .filter(({ until, system }) => until === "save" && !(system.fresh && system.fresh === turnMark(state)))
    .sort((a, b) => rank(a) - rank(b) || a.since - b.since);
}

/** One each turn (T45). Outside a fight there are no turns to count by. */
export function deathSaveObjection(state: State, creature: Creature): Phrase | null {
  if (!has(state, creature, "dying")) return phrase("TURNO.Tactical.No.NotDying");
  return seatOf(state, creature.id)?.system.deathSaved ? phrase("TURNO.Tactical.No.DeathSaved") : null;
}
