import type { Board, Square } from "./board.ts";

/** The types that a ruleset fills in. The kernel and the engine treat them as plain data. */
export interface Model {
  actor: object;
  item: { type: string; system: object };
  effect: object;
  seat: object;
  fight: object;
  options: object;
  step: { type: string };
}

export type Side = "party" | "foe" | "neutral";

export type Item<M extends Model = Model> = {
  id: string;
  name: string;
  img: string;
  /** Set on an item that the rules brought in: the document or the creature's item that it copies, and how it differs. */
  copied?: { uuid?: string; creature?: string; item?: string; changes?: object };
} & M["item"];

/** One application of something that lasts. */
export interface Effect<M extends Model = Model> {
  id: string;
  /** A user's words, such as a power's name, or the language key of a rule's name. */
  label: string | { key: string };
  conditions: string[];
  source: string | null;
  /** The rule or power behind it, for telling repeats apart. */
  origin: string;
  until: string;
  /** Its anchor's turn has begun since it was made, so that turn is the "next" one. */
  due: boolean;
  /** Its place among the creature's effects, oldest first. */
  since: number;
  system: M["effect"];
}

export interface Creature<M extends Model = Model> {
  id: string;
  type: string;
  name: string;
  img: string;
  side: Side;
  system: M["actor"];
  items: Item<M>[];
  effects: Effect<M>[];
  /** Its top-left square, or null when it isn't on the map. */
  at: Square | null;
  size: number;
  /** How many squares it covers down the map, when that isn't `size`. */
  rows?: number;
  /** In squares above its floor. Absent or 0 on the ground. */
  elevation?: number;
  /** Names the level that it is on, when that isn't the board's. */
  otherLevel?: string;
  /** The GM keeps it from the players, so nothing that they are offered, asked or shown may give it away. */
  hidden?: boolean;
  /** It is here only to be copied by a summoning, so it hears nothing and is nobody's target. */
  isModel?: boolean;
  /** Set on a creature that the rules brought in: what it copies, and whose owner gets it. */
  summoned?: { template: string; summoner: string };
}

/** A place in the turn order: highest initiative first, then highest tiebreak. */
export interface Place {
  creature: string;
  initiative: number | null;
  tiebreak: number;
}

export interface Seat<M extends Model = Model> extends Place {
  /** The last round in which its turn came, so that going back repeats nothing. */
  round: number | null;
  /** Its turn has started and not ended: it is acting, or has put the turn off. */
  open: boolean;
  system: M["seat"];
}

export interface Fight<M extends Model = Model> {
  id: string;
  started: boolean;
  round: number;
  /** 0 when the fight opened with a round before the first. */
  firstRound: number;
  /** The furthest round begun. It differs from `round` after the GM goes back. */
  reached: number;
  turn: string | null;
  /** In turn order. */
  seats: Seat<M>[];
  /** Where creatures that left would have acted: effects tied to them end there. */
  departed: Place[];
  system: M["fight"];
}

/** A square that a creature has entered. */
export interface Footstep {
  creature: string;
  to: Square;
  teleport: boolean;
}

/** Everything the rules may read. It is never changed in place: a Table makes changed copies. */
export interface State<M extends Model = Model> {
  options: M["options"];
  creatures: ReadonlyMap<string, Creature<M>>;
  fight: Fight<M> | null;
  board: Board | null;
  /** How creatures got where they are since the snapshot, so that their tokens can go the same way. */
  trail?: readonly Footstep[];
}

/** Thrown for a creature that has been deleted. The step that needed it is dropped. */
export class CreatureGone extends Error {}

export function creatureOf<M extends Model>(state: State<M>, id: string): Creature<M> {
  const creature = state.creatures.get(id);
  if (!creature) throw new CreatureGone(id);
  return creature;
}

/** The creature's seat in a fight that has started. Without one, no budget is kept. */
export function seatOf<M extends Model>(state: State<M>, id: string): Seat<M> | undefined {
  return state.fight?.started ? state.fight.seats.find((seat) => seat.creature === id) : undefined;
}

export function areAllies(a: { side: Side }, b: { side: Side }): boolean {
  return a.side === b.side;
}

/** Neutral creatures are nobody's enemies. */
export function areEnemies(a: { side: Side }, b: { side: Side }): boolean {
  return a.side !== b.side && a.side !== "neutral" && b.side !== "neutral";
}
