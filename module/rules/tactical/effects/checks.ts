// The start of each save and check. `turns/trials.ts` has what comes of them.
import { phrase, type Text } from "../../kernel/text.ts";
import { sum, type Part } from "../../kernel/totals.ts";
import { afflictionsOf, type Occasion } from "../creature/facts.ts";
import { bonusesTo, qualityOf } from "../creature/standing.ts";
import { saveModifier, skillModifier } from "../creature/stats.ts";
import type { Circumstances } from "../data/facts.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { Stat } from "../data/passives.ts";
import type { Trial } from "../data/steps.ts";
import type { Skill } from "../data/vocabulary.ts";
import { askerFor } from "../events.ts";
import type { StepOf, Table } from "../model.ts";
import { deedName, statName } from "../words.ts";
import { deathSaveObjection } from "./describe.ts";
import { useUp } from "./ending.ts";

/** Dice that concern only hidden creatures are secret. */
export function rollingAgainst(table: Table, targets: string[]): Pick<Table, "roll"> {
  const isSecret = targets.length > 0 && targets.every((id) => table.state.creatures.get(id)?.hidden);
  return isSecret ? { roll: (request) => table.roll({ ...request, secret: true }) } : table;
}

export function rollD20(table: Pick<Table, "roll">, by: string, label: Text): Part {
  return table.roll({ by, count: 1, sides: 20, label });
}

interface Attempt
  extends Pick<Trial, "by" | "label" | "needs" | "stake">, Partial<Pick<Trial, "facts" | "cause">> {
  /** Those whose one-time bonuses it uses up. */
  stats?: Stat[];
  target?: string | null;
  modifiers: (occasion: Occasion) => Part[];
}

export function beginTrial(
  table: Table,
  { stats = [], target, modifiers, facts = {}, cause = null, ...rest }: Attempt,
): void {
  const id = table.newId();
  const occasion = { facts, target, ask: askerFor(table, id) };
  const added = modifiers(occasion);
  const parts = [rollD20(table, rest.by, rest.label), ...added];
  table.push({ type: "trial", trial: { ...rest, id, parts, facts, cause } });
  useUp(table, rest.by, bonusesTo(table.state, table.creature(rest.by), stats, occasion));
}

/** T04. */
export function beginCheck(
  table: Table,
  by: string,
  skill: Skill,
  extra: Part[],
  needs: number | null,
  stake: Trial["stake"],
  more?: Circumstances,
  cause: Trial["cause"] = null,
): void {
  const modifiers = (occasion: Occasion): Part[] => [
    ...skillModifier(table.state, table.creature(by), skill, occasion).parts,
    ...extra,
  ];
  beginTrial(table, {
    by,
    label: statName(skill),
    needs,
    stake,
    facts: { skill, ...more },
    cause,
    stats: ["skills", skill],
    modifiers,
  });
}

/** Whether it shows that much. No modifier counts, and no trigger hears of it. */
export function rollBareDie(table: Table, by: string, label: Text, sides: number, needs: number): boolean {
  const total = sum([table.roll({ by, count: 1, sides, label })]);
  const passed = total.value >= needs;
  const text = phrase(passed ? "TURNO.Tactical.Event.Passed" : "TURNO.Tactical.Event.Failed", {
    check: label,
  });
  table.emit({
    kind: "check",
    about: by,
    text,
    total,
    tone: passed ? "good" : "bad",
    icon: DEED_ICONS.check,
    data: { passed },
  });
  return passed;
}

export function save(table: Table, { creature: by, effect: id, bonus = [], cause }: StepOf<"save">): void {
  const creature = table.creature(by);
  const effect = creature.effects.find((other) => other.id === id);
  if (!effect || qualityOf(table.state, creature, "cannotSave", { facts: { about: afflictionsOf(effect) } }))
    return;
  const power = typeof effect.label === "string" ? effect.label : "";
  const types = effect.system.rules.flatMap((rule) => (rule.kind === "ongoing" ? rule.types : []));
  beginTrial(table, {
    by,
    label: deedName("save"),
    needs: 10,
    stake: { kind: "save", effect: id },
    facts: { about: afflictionsOf(effect), keywords: effect.system.keywords, types, power, effect: id },
    cause,
    stats: ["saves"],
    target: effect.source,
    modifiers: (occasion) => [...saveModifier(table.state, creature, occasion).parts, ...bonus],
  });
}

export function beginDeathSave(table: Table, by: string): void {
  table.editSeat(by, ({ system }) => void (system.deathSaved = true));
  beginTrial(table, {
    by,
    label: deedName("deathSave"),
    needs: 10,
    stake: { kind: "deathSave" },
    facts: { about: ["dying"] },
    stats: ["saves", "deathSaves"],
    modifiers: (occasion) => saveModifier(table.state, table.creature(by), occasion, true).parts,
  });
}

export function deathSave(table: Table, { creature }: StepOf<"deathSave">): void {
  if (!deathSaveObjection(table.state, table.creature(creature))) beginDeathSave(table, creature);
}
