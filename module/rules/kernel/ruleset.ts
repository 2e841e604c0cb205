import type { Square } from "./board.ts";
import type { ConditionInfo, MovementMode, Offer, Status, Zone } from "./presentation.ts";
import type { Need } from "./questions.ts";
import type { Scaling } from "./scaling.ts";
import type { ScenarioDialect } from "./scenario.ts";
import type { ChoiceSchema, Infer, ObjectSchema } from "./schema.ts";
import type { Creature, Model, State } from "./state.ts";
import type { Command, Table } from "./table.ts";
import type { Phrase, Text } from "./text.ts";
import type { Total } from "./totals.ts";

export interface CommandRule<M extends Model = Model, Args = never> {
  args: ObjectSchema;
  /** The argument that names the creature its sender must control (`by` unless stated), or null for GMs only. */
  actor?: string | null;
  /** It touches that creature alone and asks nothing, so outside a fight it works with no GM online. */
  solo?: boolean;
  /** It keeps the books, like a GM's edit: it needs no turn, and doesn't wait for open questions. */
  bookkeeping?: boolean;
  /** It is nobody's deed: a creature's owner may send it even while another has the creature in its power. */
  endsTurn?: boolean;
  /** It reports what has already happened. Unless it has something to say, it stays out of the undo history. */
  quiet?: boolean;
  /** Creatures that it concerns, and that may no longer exist. */
  concerns?(args: Args): string[];
  /** The arguments that the options dialog offers. */
  options?: string[];
  /** Objections that hold before anything is picked, which is why an action bar can show them. */
  check?(table: Table<M>, args: Args): void;
  /** Why a player needs the GM's leave for it, if they do. A GM is never stopped by this. */
  leave?(state: State<M>, args: Args): Phrase | null;
  /** The next thing to pick, or null. `picked` lists the fields that have been asked for. */
  needs?(state: State<M>, args: Args, picked: string[]): Need | null;
  /** Runs after `check`. Pays, emits a title and pushes steps. */
  run(table: Table<M>, args: Args): void;
}

/** Gives a function that types a command's arguments from their schema. */
export function commandsFor<M extends Model>(): <S extends ObjectSchema>(
  rule: CommandRule<M, Infer<S>> & { args: S },
) => CommandRule<M> {
  return (rule) => rule;
}

export type StepHandlers<M extends Model, S extends { type: string } = M["step"]> = {
  [T in S["type"]]: (table: Table<M>, step: Extract<S, { type: T }>) => void;
};

/** The engine calls each of these once, however the tracker is moved. Each may push steps. */
export interface TurnRules<M extends Model> {
  rollInitiative(table: Table<M>, id: string): Total;
  /** Among equal initiatives, the higher rank acts first. A whole number. */
  initiativeRank(state: State<M>, id: string): number;
  /** False for those whose turn is passed over, such as the dead. */
  takesTurn(state: State<M>, id: string): boolean;
  /** 1, or 0 for a round before the first. */
  firstRound?(state: State<M>): number;
  startFight?(table: Table<M>): void;
  startRound?(table: Table<M>): void;
  startTurn(table: Table<M>, id: string): void;
  endTurn(table: Table<M>, id: string): void;
  /** After a creature's turn: the initiative at which it has another in this round, or null. */
  turnAgain?(table: Table<M>, id: string): number | null;
  /** The turn of someone who takes none has come. The creature may no longer exist. */
  passTurn(table: Table<M>, id: string): void;
  endRound?(table: Table<M>): void;
  /** The fight is still there; the engine removes it once the pushed steps have run. */
  endFight(table: Table<M>): void;
}

export interface MovementRules<M extends Model> {
  /** The first is the default. */
  modes: MovementMode[];
  /** The command for a drag: each square entered on a square grid, else each waypoint. */
  command(state: State<M>, id: string, path: Square[], mode: string): Command;
  /** The command for a drag outside a fight, or null if the rules have no stake in it. */
  roam?(state: State<M>, id: string, path: Square[]): Command | null;
  /** What the ruler says of that drag. */
  measure(state: State<M>, id: string, path: Square[], mode: string): { text: Text; allowed: boolean };
  /** The routes for the `move` of a question that this ruleset asked. */
  routes?(state: State<M>, move: object): Square[][];
}

export interface ActorType {
  schema: ObjectSchema;
  icon: string;
  playable: boolean;
  /** The picture of a new one, if not the usual. */
  portrait?: string;
  /** Only for what is part of the map, as a trap is: whether a new token of it starts hidden. */
  lurks?(system: never): boolean;
}

/** What every world knows of a ruleset, so that its documents are valid there. Keep its imports to schemas. */
export interface Outline<M extends Model = Model> {
  id: string;
  /** Language keys. */
  label: string;
  summary: string;
  /** World options. */
  options: ObjectSchema;
  /** Sets of options that one click applies. The label is a language key. */
  presets?: { label: string; options: Partial<M["options"]> }[];

  /** Document subtypes, unique across rulesets. Every actor has `hp: {value, max}`. */
  actorTypes: Record<string, ActorType>;
  /** Only the sheets of playable actors offer to add one that is `forHeroes`. */
  itemTypes: Record<string, { schema: ObjectSchema; icon: string; forHeroes?: boolean }>;
  effect: ObjectSchema;
  durations: ChoiceSchema;
  /** A seat's defaults must suit a creature that joins in mid-round. */
  seat: ObjectSchema;
  fight: ObjectSchema;
  conditions: ConditionInfo[];
}

/** What only a world that plays the ruleset loads. */
export interface Rules<M extends Model = Model> {
  /**
   * Besides its own, every ruleset has the bookkeeping that tokens and macros rely on:
   * `damage {to, amount}`, `heal {to, amount}`, `apply {to, source, condition, until}` and `remove {to, effect}`.
   */
  commands: Record<string, CommandRule<M>>;
  /** What an action bar needs to know of the commands, in a ruleset that loads those later. */
  previews?: { checks: Record<string, (table: Table<M>, args: never) => void>; gmOnly: string[] };
  /** `addParty` adds the handlers of its own steps. */
  steps: StepHandlers<M, Exclude<M["step"], { type: `party.${string}` }>>;
  turns: TurnRules<M>;
  movement: MovementRules<M>;
  /** Draws the consequences of edits made by hand. Runs before and after every action, so it must be cheap. */
  settle?(table: Table<M>): void;
  /** The creature whose owner plays this one, if that is another. */
  controller?(state: State<M>, id: string): string | null;

  /** Values worked out from a creature's data, which actors show as `system.derived`. */
  derive(creature: Creature<M>, options: M["options"]): object;
  /** The maximums of the pools that rules can change, by field. The stored ones are before any bonus. */
  maximums?(creature: Creature<M>): Record<string, number>;
  /** The senses that its items and effects add to those on its sheet, written as those are. */
  senses?(creature: Creature<M>): string[];
  /** The numbers that chat formulas reach with `@`. */
  rollData(creature: Creature<M>, options: M["options"]): Record<string, unknown>;
  offers(state: State<M>, id: string): Offer[];
  status(state: State<M>, id: string): Status;
  zones?(state: State<M>): Zone[];

  /** Loaded only to run scenario files. */
  scenarios(): Promise<ScenarioDialect>;
  /** Loaded only to build an encounter. */
  scaling(): Promise<Scaling<M>>;
}

export interface Ruleset<M extends Model = Model> extends Outline<M>, Rules<M> {}
