import { METRES_PER_SQUARE } from "../../kernel/board.ts";
import { hasHidingPlace } from "../creature/sight.ts";
import { has, incapacity, qualityOf } from "../creature/standing.ts";
import { isFlying } from "../creature/stats.ts";
import { isDead, isMinion, isUpright, maxHp, maxSurges, sourceOf } from "../creature/vitals.ts";
import { DEED_ICONS } from "../data/icons.ts";
import { fallIfUnconscious } from "../effects/apply.ts";
import { conform } from "../effects/conform.ts";
import { endBrokenGrabs, endEffect, isOutOfShape, liftCondition } from "../effects/ending.ts";
import type { Creature, Table } from "../model.ts";
import { deedName } from "../words.ts";

/** T121. */
function mustFall(table: Table, creature: Creature): boolean {
  const { state } = table;
  // One that can't fly stands on something, unless what downed it has ended its flight.
  if (!isFlying(state, creature) && !table.note(`grounded ${creature.id}`)) return false;
  const hovers = creature.system.hover || !!qualityOf(state, creature, "hovers");
  return (
    !!has(state, creature, "prone", "dead") ||
    (!!incapacity(state, creature) && !has(state, creature, "surprised") && !hovers)
  );
}

function fallIfDowned(table: Table, id: string): void {
  const creature = table.creature(id);
  if (!creature.elevation || !mustFall(table, creature)) return;
  table.edit(id, (draft) => void (draft.elevation = 0));
  table.emit({ kind: "fall", about: id, text: deedName("fall"), icon: DEED_ICONS.fall, rule: "T121" });
  table.push({ type: "fall", creature: id, metres: creature.elevation * METRES_PER_SQUARE });
}

/** A maximum falls when a bonus to it is lost, and takes with it whatever lay above. */
function keepWithinMaximums(table: Table, creature: Creature): void {
  const { id, effects, system } = creature;
  const mayBeOver =
    effects.length > 0 || system.hp.value > system.hp.max || system.surges.value > system.surges.max;
  if (!mayBeOver || isMinion(creature)) return;
  const [hp, surges] = [maxHp(creature), maxSurges(creature)];
  if (system.hp.value > hp) table.edit(id, (draft) => void (draft.system.hp.value = hp));
  if (system.surges.value > surges) table.edit(id, (draft) => void (draft.system.surges.value = surges));
}

/** Draws the consequences of whatever has happened, by the rules or by hand. */
export function settle(table: Table): void {
  const { creatures } = table.state;
  for (const creature of creatures.values()) {
    const { id, effects, elevation } = creature;
    keepWithinMaximums(table, creature);
    if (effects.length === 0 && creature.system.hp.value > 0 && !elevation && !creature.system.resized)
      continue;
    const bond =
      creature.system.hp.value <= 0 &&
      !isUpright(creature) &&
      effects.find(({ system }) => system.summon?.vanishes);
    if (bond) {
      endEffect(table, id, bond);
      continue;
    }
    if (isOutOfShape(creature) || (creature.type === "hero" && creature.system.hp.value <= 0))
      conform(table, { creature: id });
    fallIfUnconscious(table, id);
    fallIfDowned(table, id);
    const marker = creatures.get(sourceOf(creature, "marked") ?? "");
    if (marker && isDead(marker)) liftCondition(table, id, "marked");
    const hiding = effects.find(({ system }) => system.hiding !== null);
    if (hiding && !hasHidingPlace(table.state, creature)) endEffect(table, id, hiding);
  }
  endBrokenGrabs(table);
}
