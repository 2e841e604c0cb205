import type { PartyRules } from "../../common/party/contract.ts";
import { stack, sum, type Part } from "../../kernel/totals.ts";
import { tagsIn } from "../../language/names.ts";
import type { Occasion } from "../creature/facts.ts";
import { bonusParts } from "../creature/standing.ts";
import { skillModifier } from "../creature/stats.ts";
import { baseParts } from "../creature/totals.ts";
import { worthOf } from "../creature/worth.ts";
import type { Stat } from "../data/passives.ts";
import { abilitySchema, damageTypeSchema, SKILLS, skillSchema, type Ability } from "../data/vocabulary.ts";
import { beginCheck, beginTrial } from "../effects/checks.ts";
import type { Creature, Tactical } from "../model.ts";
import { deedName, part, statName } from "../words.ts";

export const party: PartyRules<Tactical> = {
  experience: "experience",
  worth: worthOf,
  things: ["gear", "weapon", "armor", "ritual"],
  stowed: (type) =>
    type === "gear" || type === "ritual" ? {} : { equipped: false, ...(type === "weapon" && { hand: null }) },
  campaignFields: ["coins"],
  tests: [skillSchema, abilitySchema],
  damageTypes: damageTypeSchema,

  check(table, { by, test, bonuses, difficulty, onSuccess }) {
    const stake = { kind: "check" as const, onSuccess };
    const skill = SKILLS.find((id) => id === test.id);
    if (skill) return beginCheck(table, by, skill, bonuses, difficulty, stake);
    const ability = (test.ability ?? test.id) as Ability;
    // One of the GM's own is a skill like any other, and rules know it by its name as a keyword.
    const [creature, stats]: [Creature, Stat[]] = [table.creature(by), test.ability ? ["skills"] : []];
    const modifiers = (occasion: Occasion): Part[] =>
      stack([
        ...baseParts(creature, ability),
        ...bonuses,
        ...bonusParts(table.state, creature, stats, occasion),
      ]).parts;
    const facts = test.ability ? { keywords: tagsIn(test.id) } : {};
    beginTrial(table, { by, label: test.label, needs: difficulty, stake, stats, facts, modifiers });
  },

  passives: (state, creature) =>
    (["perception", "insight"] as const).map((id) => ({
      label: statName(id),
      total: sum([part("TURNO.Tactical.Part.Base", 10), ...skillModifier(state, creature, id).parts]),
    })),

  /** It is a named state, so rules can ask for it. `applyEffect` gives it its bonus. */
  impose: (table, to, { name }, until) =>
    table.push({ type: "command", command: { type: "apply", to, name, state: name, until } }),

  rests: (["short", "extended"] as const).map((kind) => ({
    label: deedName(kind),
    command: (resting) => ({ type: "partyRest", kind, resting: resting.map((creature) => ({ creature })) }),
  })),
};
