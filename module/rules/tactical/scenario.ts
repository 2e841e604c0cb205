import type { GameEvent } from "../kernel/events.ts";
import { defineDialect } from "../kernel/scenario.ts";
import { creatureOf } from "../kernel/state.ts";
import { outfitOf } from "./creature/hands.ts";
import { poolsOf } from "./creature/limits.ts";
import { isNamed } from "./creature/powers.ts";
import { has, speed, valueOf } from "./creature/standing.ts";
import { controller, defense } from "./creature/stats.ts";
import { grabbersOf, hitPoints, isBloodied, isDead, maxHp, plainFigure } from "./creature/vitals.ts";
import { CONDITIONS, DEFENSES } from "./data/vocabulary.ts";
import { typesKey } from "./effects/apply.ts";
import { ongoingDamage } from "./health/resistance.ts";
import type { Tactical } from "./model.ts";
import { answerOf } from "./scenario-keys/answers.ts";
import { creatureOf as readCreature } from "./scenario-keys/creatures.ts";
import { commandsOf } from "./scenario-keys/steps.ts";

export const dialect = defineDialect<Tactical>({
  creature: readCreature,
  commands: commandsOf,

  reaction: (name, { choices }) =>
    choices.find(({ label }) => typeof label === "string" && isNamed(label, name))?.id,
  answer: answerOf,

  fact(name, id, state, events) {
    const creature = creatureOf(state, id);
    const { hp, surges, deathFailures, actionPoints } = creature.system;
    const last = (kind: string): GameEvent | undefined =>
      events.findLast((event) => event.kind === kind && event.about === id);
    const facts = {
      hp: hitPoints(creature),
      tempHp: hp.temp,
      surges: surges.value,
      deathFailures,
      actionPoints,
      bloodied: isBloodied(creature),
      dead: isDead(creature),
      speed: speed(state, creature).value,
      ...Object.fromEntries(DEFENSES.map((each) => [each, defense(state, creature, each).value])),
      conditions: CONDITIONS.filter((each) => each !== "dead" && has(state, creature, each)),
      ongoing: Object.fromEntries(
        ongoingDamage(state, creature).map((passive) => [typesKey(passive.rule.types), valueOf(passive)]),
      ),
      elevation: creature.elevation ?? 0,
      size: plainFigure(creature, "size"),
      maxHp: maxHp(creature),
      states: creature.effects.flatMap(({ system }) => system.state || []),
      hiding: creature.effects.some(({ system }) => system.hiding !== null),
      stage: 1 + (creature.effects.find(({ system }) => system.track)?.system.stage ?? -1),
      hands: [outfitOf(creature).main?.name ?? null, outfitOf(creature).off?.name ?? null],
      pools: Object.fromEntries(poolsOf(state, creature).map((pool) => [pool.name || "power", pool.left])),
      quantities: Object.fromEntries(
        creature.items.flatMap(({ name, type, system }) =>
          type === "gear" ? [[name, system.quantity]] : [],
        ),
      ),
      reminders: events.flatMap(({ kind, about, detail }) =>
        kind === "reminder" && about === id ? (detail?.params?.parts ?? []) : [],
      ),
      held: grabbersOf(creature).length > 0,
      controller: state.creatures.get(controller(state, id) ?? id)?.name,
      checkTotal: last("check")?.total?.value ?? null,
      attackTotal: last("attack")?.total?.value ?? null,
      outcome: last("attack")?.data?.outcome ?? null,
    };
    return new Map(Object.entries(facts)).get(name);
  },
});
