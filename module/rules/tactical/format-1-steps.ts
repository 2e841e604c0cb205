// Finishes an action that was waiting in format 1. Its steps named powers by id, and listed who had been asked.
// Each is handed straight to today's handler, which then finds the dice and the answers that were given for it.
import { parse } from "../kernel/parse.ts";
import type { Part, Total } from "../kernel/totals.ts";
import type { Cause } from "../language/cascade.ts";
import { perform } from "./actions/perform.ts";
import { damage, finish } from "./attack/blow.ts";
import { compare, open, roll } from "./attack/rolls.ts";
import { doingOf, newUse } from "./attack/use.ts";
import { findPower } from "./creature/powers.ts";
import { bloodiedValue, hitPoints } from "./creature/vitals.ts";
import type { EventName } from "./data/events.ts";
import { actionOfOutcome, TRIGGERS, type OldTrigger, type Outcome } from "./data/format-1.ts";
import { actionSchema } from "./data/rules.ts";
import type { EventPart, Harm, Occurrence, Relocation, Step, Strike, Stride, Use } from "./data/steps.ts";
import type { DamageType } from "./data/vocabulary.ts";
import { deathSave } from "./effects/checks.ts";
import { heardKeys, OPPORTUNITY } from "./hearings.ts";
import { blowOf, harm } from "./health/damage.ts";
import type { StepOf, Table } from "./model.ts";
import { relocate } from "./movement/relocate.ts";
import { event } from "./triggers/dispatch.ts";
import { regenerate } from "./turns/sequence.ts";

type Chained = { chain: string[] };
type Vitals = { value: number; temp: number };
type OldStrike = Pick<Strike, "target" | "result" | "advantage"> & { before: Vitals };
type OldUse = Pick<Use, "by" | "placement" | "declared" | "as" | "wasAble"> &
  Chained & { power: string; targets: string[]; onHit?: OldStep };
type Volley = { use: OldUse; pending: string[]; strikes: OldStrike[] };
type OldStride = Pick<Stride, "mover" | "from" | "path" | "moved" | "spare" | "dragged"> &
  Chained & { mode: Stride["how"]; offered: string[] };
type OldHarm = Chained & {
  to: string;
  total: Total;
  types: DamageType[];
  culprit: string | null;
  cause?: Harm["how"];
};

interface Cue extends Chained {
  triggers: OldTrigger[];
  subject: string;
  culprit: string | null;
  before: boolean;
  total?: number;
  spare?: string | null;
  offered?: string[];
}

type AttackStep =
  | ({ type: "resolve" | "aim" | "land" | "conclude" } & Volley)
  | ({ type: "judge"; die: Part | null; gap: number | null; shown: string; asked: string[] } & Volley)
  | { type: "outcome"; use: OldUse; outcome: Outcome; to: string };

type OldStep =
  | AttackStep
  | { type: "harm"; harm: OldHarm; asked: string[] }
  | { type: "aftermath"; cue: Cue; before: Vitals }
  | { type: "announce"; cue: Cue; asked: string[] }
  | { type: "react"; cue: Cue; who: string }
  | { type: "stride"; stride: OldStride }
  | ({ type: "relocate" } & Omit<Relocation, "cause"> & Chained)
  | { type: "ongoing"; to: string; damageType: DamageType }
  | { type: "refresh" | "closeTurn"; creature: string };

const causeOf = ({ chain }: Chained): Cause =>
  chain.length > 0 ? { cascade: "format1", answers: chain } : null;
const everyone = (table: Table): string[] => [...table.state.creatures.keys()];

/** Notes that these creatures have had their chance at an occurrence. */
function pass(
  table: Table,
  id: string,
  creatures: string[],
  timing: Occurrence["timing"] = "before",
  links: string[] = [],
): void {
  const theirs = creatures.flatMap((creature) =>
    [OPPORTUNITY, ...(table.state.creatures.get(creature)?.items ?? [])].map(
      (answer) => `${creature} ${answer.id}`,
    ),
  );
  table.setNote(heardKeys({ id, timing } as Occurrence)[0], [...links, ...theirs]);
}

function occurrenceOf(table: Table, cue: Cue, asked: string[], more: EventPart[] = []): Occurrence {
  const { subject, culprit, total, spare = null } = cue;
  const [id, timing, { at, elevation = 0 }] = [
    table.newId(),
    cue.before ? "before" : "after",
    table.creature(subject),
  ] as const;
  const parts = cue.triggers.map((name): EventPart => [
    TRIGGERS[name]?.on as EventName,
    subject,
    name.startsWith("enemy") ? null : culprit,
  ]);
  pass(table, id, asked, timing, cue.offered);
  const move = cue.offered && at ? { id, at, elevation, spare, areas: [] } : undefined;
  return { id, timing, parts: [...parts, ...more], facts: {}, cause: causeOf(cue), known: 0, total, move };
}

/** What the damage taken since `before` has done. */
function harmSince(table: Table, id: string, before: Vitals, by: string | null): EventPart[] {
  const creature = table.state.creatures.get(id);
  if (!creature) return [];
  const now = hitPoints(creature);
  const crosses = (line: number): boolean => before.value > line && now <= line;
  const happened: [EventName, boolean][] = [
    ["isDamaged", now + creature.system.hp.temp < before.value + before.temp],
    ["isBloodied", crosses(bloodiedValue(creature))],
    ["isDropped", crosses(0)],
  ];
  return happened.filter(([, did]) => did).map(([on]) => [on, id, by]);
}

function attack(table: Table, old: AttackStep): void {
  const { by, power: powerId, chain, onHit, ...rest } = old.use;
  const power = findPower(table.state, table.creature(by), powerId);
  if (!power) return;
  const id = [by, powerId, ...chain].join(" ");
  const use = newUse(table, by, power, {
    ...rest,
    id,
    cause: causeOf(old.use),
    ...(onHit && { onHit: { type: "format1", step: onHit } satisfies Step }),
  });
  if (old.type === "resolve") {
    pass(table, `${id} provokes`, everyone(table));
    return open(table, { type: "open", use });
  }
  if (old.type === "outcome") {
    const doing = doingOf(table, { ...use, targets: [old.to] });
    return perform(table, {
      type: "perform",
      action: parse(actionSchema, actionOfOutcome(old.outcome)),
      doing,
    });
  }

  // What a power does to its user came at the end, as today it does only with several targets.
  if (old.strikes.length > 0 && rest.targets.length === 1) use.targets = [...rest.targets, ...rest.targets];
  const strikes = old.strikes.map(({ before, ...strike }, place): Strike => {
    const strikeId = [id, strike.target, strike.result, before.value, before.temp].join(" ");
    const isFirst = old.strikes.findIndex(({ target }) => target === strike.target) === place;
    const parts = isFirst && old.type !== "land" ? harmSince(table, strike.target, before, by) : [];
    if (parts.length > 0 && !blowOf(table, strikeId)) table.setNote(`blow ${strikeId}`, { parts, facts: {} });
    return { ...strike, id: strikeId, weapon: null, known: 0 };
  });
  const { pending } = old;
  if (old.type === "judge") {
    const [rollId, { die, gap, shown }] = [table.newId(), old];
    pass(table, rollId, old.asked);
    return compare(table, {
      type: "compare",
      use,
      pending,
      strikes,
      id: rollId,
      dice: die ? [die] : [],
      gap,
      shown,
    });
  }
  if (old.type === "aim") return roll(table, { type: "roll", use, pending, strikes });
  if (old.type === "land") return damage(table, { type: "damage", use, strikes });
  finish(table, { type: "finish", use, strikes });
}

function stride(table: Table, old: OldStride): void {
  const { mode: how, offered, chain: _chain, ...move } = old;
  const [id, cause, at] = [table.newId(), causeOf(old), move.from];
  if (offered.length > 0) table.setNote(`heard ${id}`, offered);
  // The answers to the square that it has just entered were still to come.
  if (move.moved > 0) {
    const events: EventName[] = ["moves", how === "shift" ? "shifts" : "provokes"];
    const parts = events.map((on): EventPart => [on, move.mover, null]);
    const place = { id, at, elevation: 0, spare: move.spare ?? null, areas: [] };
    table.push({
      type: "event",
      occurrence: { id, timing: "after", parts, facts: { moving: how }, cause, known: 0, move: place },
    });
  }
  table.push({ type: "stride", stride: { ...move, id, by: move.mover, how, start: at, cause } });
}

export function format1(table: Table, { step }: StepOf<"format1">): void {
  const old = step as OldStep;
  switch (old.type) {
    case "harm": {
      const [id, { to, total, types, culprit: by, cause: how }] = [table.newId(), old.harm];
      pass(table, `${id} harm`, old.asked);
      // A later step of the old stack tells of it.
      const blow = { id, to, by, how, portions: [{ total, types }], facts: {}, ofAttack: true };
      return harm(table, { type: "harm", harm: { ...blow, cause: causeOf(old.harm) } });
    }
    case "aftermath": {
      const parts = harmSince(table, old.cue.subject, old.before, old.cue.culprit);
      return event(table, { type: "event", occurrence: occurrenceOf(table, old.cue, [], parts) });
    }
    case "announce":
      return event(table, { type: "event", occurrence: occurrenceOf(table, old.cue, old.asked) });
    case "react": {
      const occurrence = occurrenceOf(
        table,
        old.cue,
        everyone(table).filter((id) => id !== old.who),
      );
      return event(table, { type: "event", occurrence: { ...occurrence, pending: occurrence.id } });
    }
    case "stride":
      return stride(table, old.stride);
    case "relocate":
      return relocate(table, { ...old, cause: causeOf(old) });
    case "ongoing":
      return table.push({ type: "ongoing", to: old.to, types: [old.damageType] });
    case "refresh":
      regenerate(table, { type: "regenerate", creature: old.creature });
      return table.push({ type: "openTurn", creature: old.creature });
    case "closeTurn":
      deathSave(table, { type: "deathSave", creature: old.creature });
      return table.push(
        { type: "lastCall", creature: old.creature },
        { type: "closeTurn", creature: old.creature },
      );
    default:
      return attack(table, old);
  }
}
