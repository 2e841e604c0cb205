import type { Square } from "../../kernel/board.ts";
import { choice, flag, list, object, optional, rare, text, type Tagged } from "../../kernel/schema.ts";
import { factsIn, testsOver, type Test as AnyTest } from "../../language/predicates.ts";
import { roleSchema, sidesSchema } from "../../language/roles.ts";
import type { Declared } from "./declared.ts";
import {
  afflictionSchema,
  amount,
  damageTypeSchema,
  DEFENSES,
  skillSchema,
  SPEEDS,
  FORCED_MOVES,
  type Affliction,
  type DamageType,
  type Defense,
  type Skill,
} from "./vocabulary.ts";

/** `close` is a blast or a burst; `area` is a burst or a wall at a distance. */
export const ATTACK_KINDS = [
  "melee",
  "ranged",
  "close",
  "area",
  "basic",
  "weapon",
  "implement",
  "charge",
  "opportunity",
  "critical",
  "miss",
  "atWill",
  "encounter",
  "daily",
  "recharge",
] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

export const MOVES = [...FORCED_MOVES, "shift", "walk", "run", "crawl", "jump", ...SPEEDS] as const;
export type Move = (typeof MOVES)[number];

/** The events that a test can look back on. */
export const RECALLED = [
  "hits",
  "isHit",
  "attacks",
  "damages",
  "isDamaged",
  "bloodies",
  "drops",
  "turnEnds",
] as const;
export type Recalled = (typeof RECALLED)[number];

const who = roleSchema;
const user = { ...roleSchema, initial: "user" };
/** Whoever set it, if that matters. */
const by = optional(roleSchema);

/** What a test can ask (T101). */
export const FACTS = {
  /** With `byAlly`, one of the user's allies set it. */
  condition: object({
    who,
    condition: afflictionSchema,
    by,
    byAlly: rare(flag(false, { shown: (fact: { by: unknown }) => !fact.by })),
    /** A word or phrase in the name of the power that set it. */
    name: rare(text("")),
    /** Of ongoing damage: any of these. */
    types: rare(
      list(damageTypeSchema, { shown: (fact: { condition: string }) => fact.condition === "ongoing" }),
    ),
  }),
  /** A named state, such as a quarry (T109). */
  state: object({ who, name: text(), by }),
  /** A kind of creature, among its tags or the words of its name and race. */
  tag: object({ who, tag: text() }),
  side: object({ who, side: { ...sidesSchema, initial: "enemies" } }),
  is: object({ who, role: { ...user, label: "TURNO.Tactical.Field.sameAs" } }),
  /** It is this creature's turn. */
  turn: object({ who: user }),
  distance: object({ who, of: user, within: amount(1, { min: 0 }) }),
  /** At least `count` of the user's allies, enemies or any creatures are that near to someone. */
  near: object({
    who,
    count: amount(1, { min: 1 }),
    side: sidesSchema,
    within: amount(1, { min: 0 }),
    condition: rare(optional(afflictionSchema)),
    /** Of a mover: measured from the square that it is about to enter. With no move, it fails. */
    ahead: rare(flag()),
  }),
  /** Two of its enemies flank it (T32). */
  flanked: object({ who }),
  /** That creature can see it (T117). */
  seen: object({ who, viewer: user }),
  /** The push that it has just had ended early, at a wall or a creature. With `walls`, creatures don't count. */
  collides: object({ who, walls: rare(flag()) }),
  /** It is under the user's own space. */
  below: object({ who }),
  /** It has cover, or concealment, from the attacker; outside an attack, from the user. */
  screened: object({
    who,
    by: choice(["cover", "concealment"], "TURNO.Tactical.Screen", { label: "TURNO.Tactical.Field.screen" }),
  }),
  /** That event has been its own in this fight: in this turn, since the user's last turn began, or at all. */
  did: object({
    who,
    on: choice(RECALLED, "TURNO.Tactical.On", { label: "TURNO.Tactical.Field.event" }),
    /** The other party, and the power, if they matter. */
    with: optional(roleSchema),
    name: rare(text("")),
    since: choice(["encounter", "round", "turn"], "TURNO.Tactical.Since"),
  }),
  /** Walls or creatures keep it from being pushed this far from the user. With `walls`, creatures don't count. */
  blocked: object({
    who,
    squares: amount(1, { min: 1, max: 30 }),
    walls: rare(flag()) /** Whatever forbids or shortens the push counts too. */,
    anyCause: rare(flag()),
  }),
  /** Sizes, levels, hit points, squares moved this turn: anything that a formula reaches. */
  compare: object({
    value: amount("moved", { hint: "TURNO.Tactical.Hint.Formula" }),
    is: choice(["atLeast", "atMost", "exactly"], "TURNO.Tactical.Comparison", {
      label: "TURNO.Tactical.Field.comparison",
    }),
    than: amount(1),
  }),

  attack: object({ is: choice(ATTACK_KINDS, "TURNO.Tactical.AttackKind") }),
  defense: object({ vs: choice(DEFENSES, "TURNO.Tactical.Stat") }),
  /** The attacker has combat advantage against the creature attacked. */
  advantage: object({}),
  /** In a rule that gives combat advantage: its user, who is another creature, has it against that target. */
  userHasAdvantage: object({}),
  /** It is an attack's first hit, or its first miss, however many targets that has. */
  first: object({}),
  /** This creature is among the attack's targets. */
  includes: object({ who: user }),
  /** Of the power, or of the effect saved against. Its damage types count. */
  keyword: object({ tag: text() }),
  damageType: object({ type: damageTypeSchema }),
  power: object({ name: text() }),
  /** A name, group or property of the weapon in use, or in a requirement and outside the bearer's own attack, of any in its hands. */
  weapon: object({ tag: text() }),
  gear: object({
    is: choice(["shield", "lightArmor", "heavyArmor", "twoWeapons", "freeHand"], "TURNO.Tactical.Gear"),
  }),

  /** What is gained or saved against, or with `ongoing`, the damage being taken. */
  about: object({ condition: afflictionSchema }),
  /** The save is against the effect that carries this rule. */
  ownSave: object({}),
  /** The save or the check succeeds. */
  succeeds: object({}),
  skill: object({ skill: skillSchema }),
  moving: object({ how: choice(MOVES, "TURNO.Tactical.Deed") }),
  /** A yes-or-no question to the user's player. */
  ask: object({ question: text() }),
};
export type Fact = Tagged<typeof FACTS>;
export type Test = AnyTest<Fact>;
export const testsSchema = testsOver(FACTS, "TURNO.Tactical.Fact");

/** What one use of a power has come to: its attack rolls and hits, its damage, and the squares that its user has moved. */
export interface SoFar {
  attacks: number;
  hits: number;
  inflicted: number;
  travelled: number;
}

/** What is known of the attack, damage, roll or move under way. */
export interface Circumstances {
  attack?: AttackKind[];
  attacker?: string;
  targets?: string[];
  vs?: Defense | null;
  advantage?: boolean;
  /** Of those whose auras and effects the attacker is under, the ones with combat advantage against its target. */
  advantaged?: string[];
  /** The name of the power, and the id of its weapon. */
  power?: string;
  weapon?: string | null;
  /** The name of the power that granted the attack. */
  granter?: string;
  keywords?: string[];
  types?: DamageType[];
  /** Of damage or healing. */
  amount?: number;
  about?: Affliction[];
  succeeds?: boolean;
  skill?: Skill | null;
  moving?: Move;
  /** The square that a mover is about to enter. */
  ahead?: { mover: string; at: Square };
  /** The id of the effect saved against. */
  effect?: string;
  /** What the d20 shows. */
  natural?: number;
  /** As in a strike. */
  isRepeat?: boolean;
  /** Left out when no rule asks. */
  soFar?: SoFar;
  /** Where an area burst is centred, and what a person has said of cover and concealment. */
  sight?: Partial<Pick<Declared, "cover" | "concealment">> & { from?: Square };
}

export function isAboutTarget(tests: Test[]): boolean {
  return factsIn(tests).some((fact) =>
    Object.values(fact).some((value) => value === "target" || String(value).includes("target.")),
  );
}
