// How the rules tell of what happens. Whoever raises an event knows no listener: `triggers/` does the answering.
import { mention, phrase } from "../kernel/text.ts";
import type { Part } from "../kernel/totals.ts";
import type { Cause } from "../language/cascade.ts";
import type { Situation } from "./creature/facts.ts";
import { countOfDoing, soFarIn } from "./creature/so-far.ts";
import { holds } from "./creature/standing.ts";
import { isDead } from "./creature/vitals.ts";
import type { Circumstances } from "./data/facts.ts";
import type { Action } from "./data/rules.ts";
import type { Alterations, Doing, EventPart, Harm, Occurrence, Step, Timing } from "./data/steps.ts";
import { effectsMade, hearingsOf, mayBeHeard } from "./hearings.ts";
import type { Creature, Table } from "./model.ts";

const UNALTERED: Alterations = {};

/** Under this id, answers alter an attack's roll against a later target before that roll has its own. */
export function laterStrike(first: string, target: string): string {
  return `${first} ${target}`;
}

export function alterationsOf(table: Table, id: string): Alterations {
  return table.note<Record<string, Alterations>>("altered")?.[id] ?? UNALTERED;
}

export function alter(table: Table, id: string, change: Alterations): void {
  table.setNote("altered", {
    ...table.note<object>("altered"),
    [id]: { ...alterationsOf(table, id), ...change },
  });
}

export function moveAlterations(table: Table, from: string, to: string): void {
  const { [from]: moved, ...others } = table.note<Record<string, Alterations>>("altered") ?? {};
  if (moved) table.setNote("altered", { ...others, [to]: moved });
}

/** A roll's parts with its d20 rolled again, if an answer has asked for that. The die that lost stays, struck out. */
export function rerolled(table: Table, id: string, by: string, parts: Part[]): Part[] {
  const [{ reroll }, [first, ...rest]] = [alterationsOf(table, id), parts];
  if (!reroll || !first) return parts;
  const second = table.roll({ by, count: 1, sides: 20, label: first.label });
  alter(table, id, { reroll: undefined });
  const stands = reroll === "second" || second.value > first.value === (reroll === "higher");
  return stands
    ? [second, { ...first, ignored: true }, ...rest]
    : [first, { ...second, ignored: true }, ...rest];
}

/** Asks each question of an `ask` test once, however often it is tested under this id. */
export function askerFor(table: Table, id: string): NonNullable<Situation["ask"]> {
  return (question, who) => {
    const key = `answered ${id} ${who} ${JSON.stringify(question)}`;
    const known = table.note<boolean>(key);
    if (known !== undefined) return known;
    const { choice } = table.ask({
      kind: "choice",
      who,
      text: phrase("TURNO.Tactical.Question.Ask", { name: mention(who), question }),
      choices: [{ id: "yes", label: phrase("TURNO.Form.Yes") }],
      declineLabel: phrase("TURNO.Form.No"),
    });
    table.setNote(key, choice !== null);
    return choice !== null;
  };
}

type Happening = Omit<Occurrence, "timing" | "known" | "pending"> & { known?: number };

/**
 * Holds something back while anyone may still answer it. Then the caller returns, and `again` runs after the next
 * answer, so that it sees what that changed before anyone else is asked. Answers alter it under `pending`.
 */
export function awaitsAnswers(
  table: Table,
  happening: Happening,
  again: Step,
  pending = happening.id,
  timing: "before" | "blow" = "before",
): boolean {
  if (!mayBeHeard(table.state, happening.parts, timing)) return false;
  const occurrence: Occurrence = { known: effectsMade(table).length, ...happening, timing, pending };
  if (hearingsOf(table, occurrence).length === 0) return false;
  table.push({ type: "event", occurrence }, again);
  return true;
}

/** Tells of something that has happened. If nothing held it back, those that come before it have their turn first. */
export function raise(table: Table, happening: Happening, timings: Timing[] = ["after"]): void {
  // Steps that were pushed earlier may yet change who hears it.
  const isCertain = table.steps.length === 0;
  for (const timing of timings) {
    if (isCertain && table.steps.length === 0 && !mayBeHeard(table.state, happening.parts, timing)) continue;
    const occurrence: Occurrence = { known: effectsMade(table).length, ...happening, timing };
    if (!isCertain || table.steps.length > 0 || hearingsOf(table, occurrence).length > 0)
      table.push({ type: "event", occurrence });
  }
}

/** For an event that can't be held back or altered. */
export function tell(table: Table, parts: EventPart[], facts: Circumstances = {}, cause: Cause = null): void {
  if (parts.length > 0) raise(table, { id: table.newId(), parts, facts, cause }, ["before", "after"]);
}

/** For a death that no damage dealt. */
export function tellIfDied(table: Table, before: Creature, by: string | null, cause: Cause = null): void {
  const now = table.state.creatures.get(before.id);
  if (!now || isDead(before) || !isDead(now)) return;
  const killing: EventPart[] = by && by !== now.id ? [["kills", by, now.id]] : [];
  raise(table, { id: table.newId(), parts: [["dies", now.id, by], ...killing], facts: {}, cause });
}

export function hitsOf(table: Table, doing: Doing): string[] {
  return table.note<string[]>(`hits ${countOfDoing(doing)}`) ?? [];
}

/** Whom a use has attacked so far, itself or through the attacks within it. */
export function attackedIn(table: Table, { use, facts, roles }: Doing): string[] {
  const own = facts.vs && facts.attacker === roles.user ? (facts.targets ?? []) : [];
  return [...own, ...(table.note<string[]>(`attacked ${use?.id}`) ?? [])];
}

export function situationOf(table: Table, doing: Doing): Situation {
  const { roles, source, use } = doing;
  const now = soFarIn(table, countOfDoing(doing));
  // The attacks before a strike are those that were when it was rolled.
  const facts = now
    ? { ...doing.facts, soFar: { ...now, attacks: doing.facts.soFar?.attacks ?? now.attacks } }
    : doing.facts;
  const ask = askerFor(table, `${use?.id ?? doing.cause?.cascade} ${roles.target}`);
  return {
    state: table.state,
    roles,
    facts,
    item: source.item,
    hits: hitsOf(table, doing).length,
    ask,
    fellShort: table.note("fellShort"),
  };
}

/** Sets these actions going, in order. Their tests are made now, before any of them happens. */
export function perform(table: Table, actions: Action[], doing: Doing): void {
  for (const action of actions)
    if (holds(action.when, situationOf(table, doing))) table.push({ type: "perform", action, doing });
}

/** Damage that no attack deals. */
export function hurt(table: Table, harm: Pick<Harm, "to" | "portions"> & Partial<Harm>): void {
  table.push({ type: "harm", harm: { id: table.newId(), by: null, facts: {}, cause: null, ...harm } });
}
