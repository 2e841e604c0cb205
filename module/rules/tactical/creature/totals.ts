// Defenses and skills (T03, T04). Formulas name them and they hang on passives, so those come from a reader.
import { stack, type Part, type Total } from "../../kernel/totals.ts";
import type { Stat } from "../data/passives.ts";
import {
  SKILL_ABILITIES,
  type Ability,
  type Condition,
  type Defense,
  type Skill,
} from "../data/vocabulary.ts";
import type { Creature, State } from "../model.ts";
import { part, partIfAny, typeName } from "../words.ts";
import type { Occasion } from "./facts.ts";
import { outfitOf } from "./hands.ts";
import { modifier } from "./vitals.ts";

export interface Bonuses {
  bonusParts: (state: State, creature: Creature, stats: Stat[], occasion?: Occasion) => Part[];
  conditionParts(state: State, creature: Creature, value: number, ...conditions: Condition[]): Part[];
}

const DEFENSE_ABILITIES = {
  ac: ["dex", "int"],
  fortitude: ["str", "con"],
  reflex: ["dex", "int"],
  will: ["wis", "cha"],
} as const;

/** Half level and an ability modifier, which every d20 roll and defense starts from. */
export function baseParts(creature: Creature, ability: Ability | null): Part[] {
  const halfLevel = partIfAny("TURNO.Tactical.Part.HalfLevel", Math.floor(creature.system.level / 2));
  return ability
    ? [...halfLevel, part(`TURNO.Tactical.Ability.${ability}`, modifier(creature, ability))]
    : halfLevel;
}

export function enhancementParts(value: number): Part[] {
  const type = typeName("enhancement");
  return value === 0 ? [] : [{ label: type, type, value }];
}

/** The stated total or else the usual parts, and then the bonuses. */
export function statParts(
  { bonusParts }: Bonuses,
  state: State,
  creature: Creature,
  stated: number | null,
  usual: () => Part[],
  stats: Stat[],
  { target, facts, ask, using }: Occasion = {},
): Part[] {
  return [
    ...(stated === null ? usual() : [part("TURNO.Tactical.Part.Stated", stated)]),
    ...bonusParts(state, creature, stats, { target, facts, ask, using, stated: stated !== null }),
  ];
}

function defenseParts(creature: Creature, id: Defense): Part[] {
  const worn = outfitOf(creature).armor;
  const armor = worn.flatMap(({ name, system: { kind, bonus, enhancement } }) => {
    if (id !== "ac" && (id !== "reflex" || kind !== "shield")) return [];
    const type = typeName(kind === "shield" ? "shield" : "armor");
    return [{ label: name, value: bonus, type }, ...enhancementParts(enhancement)];
  });
  const [first, second] = DEFENSE_ABILITIES[id];
  const better = modifier(creature, second) > modifier(creature, first) ? second : first;
  const heavy = id === "ac" && worn.some(({ system }) => system.kind === "heavy");
  return [part("TURNO.Tactical.Part.Base", 10), ...baseParts(creature, heavy ? null : better), ...armor];
}

/** T03. */
export function defenseFrom(
  bonuses: Bonuses,
  state: State,
  creature: Creature,
  id: Defense,
  occasion?: Occasion,
): Total {
  return stack([
    ...statParts(
      bonuses,
      state,
      creature,
      creature.system.stated[id],
      () => defenseParts(creature, id),
      ["defenses", id],
      occasion,
    ),
    ...bonuses.conditionParts(state, creature, -5, "unconscious"),
    ...(occasion?.facts?.attack?.includes("ranged")
      ? bonuses.conditionParts(state, creature, 2, "prone")
      : []),
  ]);
}

/** T04. */
export function skillFrom(
  bonuses: Bonuses,
  state: State,
  creature: Creature,
  id: Skill,
  occasion?: Occasion,
): Total {
  const { trained, statedSkills } = creature.system;
  const stated = statedSkills.find(({ skill }) => skill === id)?.total ?? null;
  const usual = (): Part[] => [
    ...baseParts(creature, SKILL_ABILITIES[id]),
    ...partIfAny("TURNO.Tactical.Part.Trained", trained.includes(id) ? 5 : 0),
  ];
  return stack([
    ...statParts(bonuses, state, creature, stated, usual, ["skills", id], occasion),
    ...(id === "perception" ? bonuses.conditionParts(state, creature, -10, "blinded", "deafened") : []),
  ]);
}

export function perceptionFrom(bonuses: Bonuses, state: State, creature: Creature): number {
  // A bonus to one roll is none to a number that isn't rolled.
  const effects = creature.effects.filter(({ system }) => !system.once);
  const resting = effects.length < creature.effects.length ? { ...creature, effects } : creature;
  return 10 + skillFrom(bonuses, state, resting, "perception").value;
}
