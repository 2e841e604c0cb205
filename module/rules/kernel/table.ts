import type { Square } from "./board.ts";
import { dicePart, type DiceRequest } from "./dice.ts";
import type { GameEvent } from "./events.ts";
import { copyOf } from "./paths.ts";
import type { Answer, Question } from "./questions.ts";
import {
  creatureOf,
  CreatureGone,
  type Creature,
  type Effect,
  type Fight,
  type Item,
  type Model,
  type Seat,
  type State,
} from "./state.ts";
import type { Phrase } from "./text.ts";
import type { Part } from "./totals.ts";

/** What a person or a macro asks for. The other fields are the command's arguments. */
export interface Command {
  type: string;
  [argument: string]: unknown;
}

/** Steps that the engine runs for any ruleset. */
export type KernelStep =
  /** Runs a command as part of this action, objections included. */
  | { type: "command"; command: Command }
  /** Puts off the turn under way until another creature has acted, and keeps that place. */
  | { type: "postponeTurn"; creature: string; after: string }
  /** Takes a creature out of the order. If it was acting, the next turn begins. */
  | { type: "leaveFight"; creature: string };

/** What the steps of one action share. */
export type Notes = Readonly<Record<string, unknown>>;

/** What a step gets from outside the rules. */
export interface Outside {
  roll(request: DiceRequest): number[];
  ask(question: Question): Answer;
  newId(): string;
  /** The id that a copy of this template will have. */
  summonId(template: string, newId: string, onMap: boolean): string;
}

/**
 * One step's view of the game. The step may be stopped at a roll or a question and run again from its
 * start, even on another day, so it keeps nothing outside the table. What it did so far is then discarded.
 */
export class Table<M extends Model = Model> {
  state: State<M>;
  notes: Notes;
  readonly events: GameEvent[] = [];
  readonly steps: (M["step"] | KernelStep)[] = [];
  readonly objections: Phrase[] = [];
  private readonly outside: Outside;

  constructor(state: State<M>, outside: Outside, notes: Notes = {}) {
    this.notes = notes;
    this.state = state;
    this.outside = outside;
  }

  /** The creature as it is now. Read it again after an edit. */
  creature(id: string): Creature<M> {
    return creatureOf(this.state, id);
  }

  /** Items and effects have their own ways to change, so that an edit doesn't copy them all. */
  edit(id: string, change: (draft: Omit<Creature<M>, "items" | "effects">) => void): void {
    const creature = this.creature(id);
    const draft = { ...creature, system: copyOf(creature.system) };
    change(draft);
    this.put(draft);
  }

  /** For the commonest edits, which need no copy of the whole sheet. */
  update(id: string, changes: Partial<Omit<Creature<M>, "id">>): void {
    this.put({ ...this.creature(id), ...changes });
  }

  /** Does nothing for an item that is gone. */
  editItem(id: string, itemId: string, change: (draft: Item<M>) => void): void {
    const creature = this.creature(id);
    const item = creature.items.find((other) => other.id === itemId);
    if (!item) return;
    const draft = copyOf(item);
    change(draft);
    this.setItems(
      id,
      creature.items.map((other) => (other === item ? draft : other)),
    );
  }

  setItems(id: string, items: Item<M>[]): void {
    this.put({ ...this.creature(id), items });
  }

  setEffects(id: string, effects: Effect<M>[]): void {
    this.put({ ...this.creature(id), effects });
  }

  /** What an earlier step of this action noted under that key. */
  note<T>(key: string): T | undefined {
    return this.notes[key] as T | undefined;
  }

  /** Like a step, a note is plain JSON, and is stored while the action waits. */
  setNote(key: string, value: unknown): void {
    // With no prototype, keys that are new in every action make no new hidden class.
    this.notes = { __proto__: null, ...this.notes, [key]: value };
  }

  /** Does nothing for a creature outside the fight. */
  editSeat(id: string, change: (draft: Seat<M>) => void): void {
    const { fight } = this.state;
    const seat = fight?.seats.find(({ creature }) => creature === id);
    if (!fight || !seat) return;
    const draft = copyOf(seat);
    change(draft);
    this.setFight({ ...fight, seats: fight.seats.map((other) => (other === seat ? draft : other)) });
  }

  /** Does nothing when there is no fight. */
  editFight(change: (draft: Omit<Fight<M>, "seats">) => void): void {
    if (!this.state.fight) return;
    const { fight } = this.state;
    const draft = { ...fight, departed: copyOf(fight.departed), system: copyOf(fight.system) };
    change(draft);
    this.setFight(draft);
  }

  setFight(fight: Fight<M> | null): void {
    this.state = { ...this.state, fight };
  }

  /** Brings in a copy of a creature, on the summoner's side, and gives its id. */
  summon(template: string, summoner: string, at: Square | null): string {
    const original = this.state.creatures.get(template);
    if (!original) throw new CreatureGone(template);
    const id = this.outside.summonId(template, this.newId(), at !== null);
    const { side } = this.creature(summoner);
    const { isModel: _isModel, ...copy } = structuredClone(original);
    this.put({ ...copy, id, side, at, summoned: { template, summoner } });
    return id;
  }

  /** Takes a summoned creature off the map and out of the fight. */
  dismiss(id: string): void {
    const creatures = new Map(this.state.creatures);
    creatures.delete(id);
    this.state = { ...this.state, creatures };
    this.push({ type: "leaveFight", creature: id });
  }

  roll(request: DiceRequest): Part {
    const { by, label, sides, count } = request;
    return { by, ...dicePart(label, sides, count > 0 ? this.outside.roll(request) : []) };
  }

  /** The answer's choice is always one of those offered, or null. */
  ask(question: Question): Answer {
    return this.outside.ask(question);
  }

  emit(event: GameEvent): void {
    this.events.push(event);
  }

  /** They run in the order pushed, after this step and before anything that was already waiting. */
  push(...steps: (M["step"] | KernelStep)[]): void {
    this.steps.push(...steps);
  }

  /**
   * The rules say no, but the GM may allow it. So carry on as if it were allowed, without letting any
   * count go below zero: the engine discards the result unless the objection is overruled. Empty
   * reasons are passed over, so that checks can be listed as they are.
   */
  object(...reasons: (Phrase | null | undefined | false)[]): void {
    for (const reason of reasons) if (reason) this.objections.push(reason);
  }

  newId(): string {
    return this.outside.newId();
  }

  private put(creature: Creature<M>): void {
    // The constructor's own copy goes through an iterator, and takes several times as long.
    const creatures = new Map<string, Creature<M>>();
    this.state.creatures.forEach((each, id) => creatures.set(id, each));
    this.state = { ...this.state, creatures: creatures.set(creature.id, creature) };
  }
}
