import type { Amount } from "../../rules/kernel/schema.ts";
import type { Listening } from "../../rules/tactical/data/events.ts";
import type { Action, PowerRules } from "../../rules/tactical/data/rules.ts";
import type { DamageType } from "../../rules/tactical/data/vocabulary.ts";

/** What a text takes for granted. */
export interface Context {
  /** The creature's names. Each, or any run of its words, stands for the user: "the jackal". */
  names?: readonly string[];
  /** The names of its powers, and of the states that they set. */
  powers?: readonly string[];
  states?: readonly string[];
  /** Other creatures that it may summon: the id of each, by its name. */
  creatures?: Readonly<Record<string, string>>;
  /** The name of the power or trait that the text belongs to. */
  title?: string;
  /** The power's trigger, which tells who "the attacker" or "the triggering enemy" is. */
  trigger?: Listening | null;
  /** The power has no target but its user, so "it" is the user. */
  personal?: boolean;
  /** The power has the stance keyword: what it gives without a duration lasts as the stance does. */
  stance?: boolean;
  /** How many squares from the user "in the burst" or "within range" is, for a close burst or a ranged power. */
  reach?: Amount;
  /** Whom its Target line names, so that "one ally" may be that target. */
  aims?: Pick<Targets, "affects" | "maxTargets"> & Partial<Targets>;
  /** The size of its user's one aura, which "within its aura" then means. */
  aura?: Amount;
  /** It is a burst, a blast or a wall, which "in the burst" may then mean. */
  area?: boolean;
}

export interface Reading<T> {
  data: T;
  /** The exact text of each clause that wasn't understood. `data` holds them as reminders or notes. */
  left: string[];
}

export type Targets = Pick<PowerRules, "affects" | "maxTargets" | "when">;
export type Usage = Partial<Pick<PowerRules, "usage" | "uses" | "limit" | "rules" | "cost">>;

/** A Hit or Miss line. */
export interface Blow {
  /** The damage that the line starts with, or "". */
  damage: string;
  damageTypes: DamageType[];
  pickType: boolean;
  /** It starts with "half damage". */
  half: boolean;
  actions: Action[];
}
