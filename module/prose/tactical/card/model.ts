import type { PowerRules } from "../../../rules/tactical/data/rules.ts";
import type { Context } from "../index.ts";

/** A creature whose stat block takes its numbers from whoever summons it. */
export interface Summoned {
  name: string;
  id: string;
  /** A formula of its summoner's. */
  hp: string;
  /** To its summoner's defenses. */
  bonus: number;
}

export interface CardContext extends Context {
  /** What its kind of creature is called, which its text may use for its name. */
  family?: string;
  /** The text may be Turno's own, which says all that is so. In anyone else's, some things go without saying. */
  isLiteral?: boolean;
  summons?: readonly Summoned[];
}

/** A line of a card. Without a `label`, it may open with one, or carry on from the line before. */
export interface CardLine {
  /** In any of the languages: "Hit", "Sustain Minor", "Level 11". */
  label?: string;
  text: string;
  /** Where it lies in its file. */
  number?: number;
  /** The emphasised words that it opens with. */
  strong?: string;
  italic?: boolean;
}

/** A power, trait, feat or magic item as people write it. */
export interface Card {
  name: string;
  kind: "power" | "trait" | "feat" | "item";
  /** A power's action and usage, in any order, and perhaps its trigger. */
  timing?: string;
  keywords?: string;
  /** The size of an aura, as written. */
  aura?: string;
  /** What its icon says of a power. */
  icon?: { basic?: boolean; form?: "melee" | "other" };
  lines: CardLine[];
  /** A power's fields that are known already. They win over the text. */
  known?: Partial<PowerRules>;
  /** Its title's line, as written, and where that lies. */
  title?: string;
  number?: number;
}

/** A clause that isn't automated. */
export interface Left {
  text: string;
  /** The label of its line as written, or "". */
  label: string;
  line?: number;
}

export interface Result<T> {
  data: T;
  left: Left[];
}

export interface CardItem {
  name: string;
  type: "power" | "feature" | "gear" | "weapon" | "armor";
  /** Without a description. A power's is complete; the others' may leave out what is by default. */
  system: object;
  /** All that was read, a line to a line. */
  text: string;
  left: Left[];
}
