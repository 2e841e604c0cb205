// The action that tells a player another creature's numbers (T127).
import { mention, phrase, type Text } from "../../kernel/text.ts";
import { tagsIn } from "../../language/names.ts";
import { powerNumbers } from "../attack/numbers.ts";
import type { Power } from "../creature/carried.ts";
import { ownPowers, usualPowers } from "../creature/powers.ts";
import { immunitiesOf, passivesOf, valueOf } from "../creature/standing.ts";
import { defense } from "../creature/stats.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { ActionOf } from "../data/rules.ts";
import { DEFENSES } from "../data/vocabulary.ts";
import type { Creature, State } from "../model.ts";
import { conditionName, damageName, pair, statName } from "../words.ts";
import type { Handler } from "./parts.ts";

type Subject = ActionOf<"reveal">["of"][number];

const valued = (name: Text, value: number): Text => phrase("TURNO.Tactical.Event.Valued", { name, value });

function affinitiesOf(state: State, creature: Creature, kind: "resist" | "vulnerable"): Text[] {
  const given = passivesOf(state, creature, kind).flatMap((passive) =>
    (passive.rule.types.length > 0 ? passive.rule.types : (["all"] as const)).map((type) => ({
      type,
      value: valueOf(passive),
    })),
  );
  const key = kind === "resist" ? "TURNO.Tactical.Effect.Resist" : "TURNO.Tactical.Effect.Vulnerable";
  return [...creature.system[kind], ...given].map(({ type, value }) =>
    phrase(key, { value, type: damageName(type) }),
  );
}

function immunitiesSaid(state: State, creature: Creature): Text[] {
  const given = immunitiesOf(state, creature).flatMap(({ rule }): Text[] => [
    ...rule.types.map(damageName),
    ...rule.conditions.map(conditionName),
    ...tagsIn(rule.keywords),
    ...(rule.forced ? [phrase("TURNO.Tactical.Field.forced")] : []),
  ]);
  return [...creature.system.immune.map(damageName), ...given].map((what) =>
    phrase("TURNO.Tactical.Event.Immune", { what }),
  );
}

function attackSaid(state: State, creature: Creature, power: Power): Text[] {
  const { attack, damage } = powerNumbers(state, creature, power);
  if (!attack || !power.system.vs) return [];
  const bonus = `+${attack.value}`.replace("+-", "−");
  const first = phrase("TURNO.Tactical.Summary.Attack", { bonus, defense: statName(power.system.vs) });
  const second = damage && phrase("TURNO.Tactical.Summary.Damage", { damage: damage.text });
  return [pair(power.label, second ? phrase("TURNO.Tactical.Summary.Joined", { first, second }) : first)];
}

const LINES: Record<Subject, (state: State, creature: Creature) => Text[]> = {
  defenses: (state, creature) =>
    DEFENSES.map((id) => valued(statName(id), defense(state, creature, id).value)),
  attacks: (state, creature) =>
    usualPowers(state, creature).flatMap((power) => attackSaid(state, creature, power)),
  resistances: (state, creature) => [
    ...affinitiesOf(state, creature, "resist"),
    ...affinitiesOf(state, creature, "vulnerable"),
    ...immunitiesSaid(state, creature),
  ],
  powers: (state, creature) => ownPowers(state, creature).map(({ label }) => label),
};

/** The numbers are a detail of the user's own line, which only those who may see its sheet read. */
export const reveal: Handler<"reveal"> = (table, { of }, { roles }, to) => {
  for (const id of to.filter((each) => !table.creature(each).hidden)) {
    for (const subject of new Set(of)) {
      const parts = LINES[subject](table.state, table.creature(id));
      table.emit({
        kind: "learnt",
        about: roles.user,
        text: phrase("TURNO.Tactical.Event.Learns", {
          what: phrase(`TURNO.Tactical.Revealed.${subject}`),
          name: mention(id),
        }),
        detail:
          parts.length > 0
            ? phrase("TURNO.Tactical.Effect.Several", { parts })
            : phrase("TURNO.Tactical.Event.NoneToLearn"),
        icon: DEED_ICONS.senses,
        rule: "T127",
      });
    }
  }
};
