import { phrase, type Phrase } from "../../kernel/text.ts";
import { adjust, stack, sum, type Part, type Total } from "../../kernel/totals.ts";
import { forbidden } from "../creature/budget.ts";
import { bonusParts, qualityOf, surgeValue } from "../creature/standing.ts";
import { surgeHolder, hitPoints, isDead, isLastAct, maxHp, ownConditions } from "../creature/vitals.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { Doing, EventPart } from "../data/steps.ts";
import { tell } from "../events.ts";
import type { Creature, State, Table } from "../model.ts";

export function hitPointsLeft(creature: Creature): Phrase {
  // A monster is dead at 0, so anything below that says nothing.
  const value = Math.max(hitPoints(creature), creature.type === "hero" ? -Infinity : 0);
  return phrase("TURNO.Tactical.Event.HitPoints", { value, max: maxHp(creature) });
}

/** The hit points that so much healing would leave it with (T42). */
export function healedBy({ options }: State, creature: Creature, amount: number): number {
  const { value } = creature.system.hp;
  const from = options.healFromZero || isDead(creature) ? Math.max(0, value) : value;
  return Math.max(value, Math.min(maxHp(creature), from + amount));
}

/** The bonuses of the healer and of the healed to what a power restores (T114). */
function healingBonuses({ state }: Table, healed: Creature, { roles, facts }: Doing): Part[] {
  const healer = state.creatures.get(roles.user) ?? healed;
  return stack([
    ...bonusParts(state, healer, ["healing"], { target: healed.id, facts }),
    ...bonusParts(state, healed, ["healed"], { target: healer.id, facts }),
  ]).parts;
}

/** A monster's answer to its own fall can bring it back, from 0. */
function isBeyondHealing(creature: Creature, doing?: Doing): boolean {
  if (!isDead(creature)) return false;
  const { system } = creature;
  const isOnlyDropped =
    creature.type === "monster" &&
    !isDead({ ...creature, system: { ...system, hp: { ...system.hp, value: 1 } } });
  return !(isOnlyDropped && doing && isLastAct(creature, doing.roles));
}

/** T42. `doing` is the power that heals, if one does. */
export function heal(
  table: Table,
  id: string,
  given: Total,
  text = phrase("TURNO.Tactical.Event.Healed"),
  doing?: Doing,
): void {
  const before = table.creature(id);
  const reason = isBeyondHealing(before, doing)
    ? phrase("TURNO.Tactical.Event.BeyondHealing")
    : forbidden(qualityOf(table.state, before, "cannotHeal"));
  if (reason) return table.emit({ kind: "notHealed", about: id, text: reason, rule: "T42" });
  const whole = doing ? sum([...given.parts, ...healingBonuses(table, before, doing)]) : given;
  const halver = qualityOf(table.state, before, "healsHalf", {
    target: doing?.roles.user,
    facts: doing?.facts ?? {},
  });
  const total = halver ? adjust(whole, Math.floor(whole.value / 2), halver) : whole;
  if (total.value <= 0) return;
  table.edit(id, ({ system }) => void (system.hp.value = healedBy(table.state, before, total.value)));
  const after = table.creature(id);
  table.emit({
    kind: "heal",
    about: id,
    text,
    total,
    detail: hitPointsLeft(after),
    tone: "good",
    icon: DEED_ICONS.heal,
    rule: "T42",
  });
  if (ownConditions(before).has("unconscious") && !ownConditions(after).has("unconscious"))
    table.emit({
      kind: "wake",
      about: id,
      text: phrase("TURNO.Tactical.Event.Wakes"),
      tone: "good",
      rule: "T42",
    });
  const by = doing?.roles.user ?? null;
  const parts: EventPart[] = [["isHealed", id, by], ...(by ? [["heals", by, id] satisfies EventPart] : [])];
  tell(
    table,
    parts,
    { keywords: doing?.facts.keywords, power: doing?.facts.power, amount: total.value },
    doing?.cause,
  );
}

/** T43: with no surge left nothing is healed, not even what the power adds. */
export function spendSurge(table: Table, id: string, extra: Part[] = [], doing?: Doing): void {
  const creature = table.creature(id);
  const holder = surgeHolder(table.state, creature);
  if (holder.system.surges.value < 1)
    return table.emit({
      kind: "notHealed",
      about: id,
      text: phrase("TURNO.Tactical.No.Surge"),
      tone: "bad",
      rule: "T43",
    });
  const isOfUse = !isBeyondHealing(creature, doing) && !qualityOf(table.state, creature, "cannotHeal");
  if (isOfUse) table.edit(holder.id, ({ system }) => void (system.surges.value -= 1));
  heal(
    table,
    id,
    sum([...surgeValue(table.state, creature).parts, ...extra]),
    phrase("TURNO.Tactical.Event.Surge"),
    doing,
  );
  if (isOfUse) tell(table, [["spendsSurge", id, doing?.roles.user ?? null]], {}, doing?.cause);
}

/** T40. */
export function grantTempHp(table: Table, id: string, total: Total): void {
  const isLarger = total.value > table.creature(id).system.hp.temp;
  if (isLarger) table.edit(id, ({ system }) => void (system.hp.temp = total.value));
  const text = phrase(isLarger ? "TURNO.Tactical.Event.TempHp" : "TURNO.Tactical.Event.TempHpKept");
  table.emit({ kind: "tempHp", about: id, text, total, tone: "good", icon: DEED_ICONS.tempHp, rule: "T40" });
}
