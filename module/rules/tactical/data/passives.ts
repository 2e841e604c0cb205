import { choice, flag, list, object, optional, rare, text, type Tagged } from "../../kernel/schema.ts";
import { PERIODS } from "../../language/limits.ts";
import { testsSchema } from "./facts.ts";
import { amount, conditionSchema, damageTypeSchema, DEFENSES, SKILLS, SPEEDS } from "./vocabulary.ts";

export const STATS = [
  "attack",
  "damage",
  "defenses",
  ...DEFENSES,
  "saves",
  "initiative",
  "speed",
  "surgeValue",
  "skills",
  ...SKILLS,
  "deathSaves",
  "maxHp",
  "maxSurges",
  /** To the hit points that the bearer's powers restore, and to those that it regains. */
  "healing",
  "healed",
  /** To the damage rolls of attacks against the bearer. */
  "damageAgainst",
  /** +1 makes a 19 a critical hit. */
  "critRange",
  "reach",
  /** So much of each resistance is ignored by the bearer's damage. */
  "piercing",
  /** To the squares of a shift, of the pushes, pulls and slides that the bearer makes, and of those that it suffers. */
  "shifting",
  "forcing",
  "forced",
] as const;
export type Stat = (typeof STATS)[number];

export const BONUS_TYPES = [
  "untyped",
  "power",
  "feat",
  "racial",
  "class",
  "item",
  "enhancement",
  "armor",
  "shield",
  "proficiency",
  "other",
] as const;
export type BonusType = (typeof BONUS_TYPES)[number];

/** What a creature simply is or does. In their tests, the target is the other party. */
export const QUALITIES = [
  "grantsAdvantage",
  "hasAdvantage",
  "deniesAdvantage",
  "lightConcealment",
  "totalConcealment",
  "lightCover",
  "superiorCover",
  "ignoresConcealment",
  "ignoresCover",
  /** Total concealment and superior cover too. */
  "ignoresAllConcealment",
  "ignoresAllCover",
  "invisible",
  "seesInvisible",
  "alwaysHits",
  /** Each of its hits is critical. */
  "alwaysCrits",
  /** T114: after resistance, and before temporary hit points. */
  "halfDamage",
  "neverProvokes",
  "sharesSpace",
  /** It moves through the spaces of enemies. One that is `phasing` passes walls and ignores the ground too. */
  "passesThrough",
  "phasing",
  "alwaysShifts",
  /** Its powers take a move action in place of a standard one, and a minor in place of a move. */
  "quickened",
  "ignoresTerrain",
  "hovers",
  "cannotShift",
  "cannotTeleport",
  "cannotFly",
  "cannotStand",
  "cannotSave",
  "cannotHeal",
  "cannotAttack",
  "cannotUse",
  "noOpportunity",
  "noImmediate",
  "dealsHalf",
  "noResistance",
  "noImmunity",
  /** It gets nothing from combat advantage. */
  "noAdvantage",
  /** It can't move itself nearer to the other party. */
  "cannotApproach",
  /** It regains half as many hit points. */
  "healsHalf",
  /** At 0 hit points or fewer it stays conscious, and makes no death saves. */
  "staysUp",
  /** Its normal and long ranges are doubled. */
  "doubleRange",
  "doubleSpeed",
  /** In a power's rules: its area needs no line of effect, as a voice doesn't. */
  "ignoresWalls",
  /** In a move's rules: it must end where the mover can see. */
  "needsSight",
  /** Its enemies' rules find it not bloodied, and don't hear of its becoming so. */
  "hidesWounds",
] as const;
/** Those that are to a creature's harm. */
export const HANDICAPS: Quality[] = [
  "grantsAdvantage",
  "cannotShift",
  "cannotTeleport",
  "cannotFly",
  "cannotStand",
  "cannotSave",
  "cannotHeal",
  "cannotAttack",
  "cannotUse",
  "noOpportunity",
  "noImmediate",
  "dealsHalf",
  "noResistance",
  "noImmunity",
  "noAdvantage",
  "cannotApproach",
  "healsHalf",
];
export type Quality = (typeof QUALITIES)[number];

export const periodSchema = choice(PERIODS, "TURNO.Tactical.Period");

const when = testsSchema;
const types = list(damageTypeSchema);
const isDamage = ({ on }: { on: string }): boolean => on === "damage";

/** The rules that hold for as long as their `when` does, and contain no other rule. */
export const PASSIVES = {
  /** With a negative value, a penalty (T02). A bonus to damage may have dice, and types of its own. */
  bonus: object({
    on: choice(STATS, "TURNO.Tactical.Stat"),
    value: amount(1, { hint: "TURNO.Tactical.Hint.Formula" }),
    type: choice(BONUS_TYPES, "TURNO.Tactical.BonusType"),
    typeName: text("", { shown: ({ type }: { type: string }) => type === "other" }),
    types: { ...rare(types), shown: isDamage },
    when,
  }),
  quality: object({ is: choice(QUALITIES, "TURNO.Tactical.Quality"), when }),
  /** A condition that comes and goes with its test, or with an aura or a zone. An effect lists its own. */
  condition: object({ condition: conditionSchema, when }),
  /** With no types, of no type. With several, one amount that has them all (T37). One that `adds` takes in what the bearer already suffers; with a `most`, only from the same power (T38). */
  ongoing: object({
    value: amount(5, { min: 0 }),
    types,
    adds: rare(flag()),
    most: rare(optional(amount(15, { min: 0, shown: ({ adds }: { adds: boolean }) => adds }))),
    when,
  }),

  regeneration: object({ value: amount(5, { min: 0 }), when }),
  /** With no types, to all damage. */
  resist: object({ value: amount(5, { min: 0 }), types, when }),
  vulnerable: object({ value: amount(5, { min: 0 }), types, when }),
  /** `keywords` stop all that such a power does but its damage. */
  immune: object({ types, conditions: list(conditionSchema), keywords: text(), forced: flag(), when }),
  /** It counts as not having them, while their effects run on. */
  suppress: object({ conditions: list(conditionSchema), when }),
  /** With `walk`, in place of the speed on its sheet. */
  speed: object({
    mode: choice([...SPEEDS, "walk"], "TURNO.Tactical.Deed"),
    value: amount("speed", { min: 0 }),
    when,
  }),
  /** It makes opportunity attacks this far away; with 0, as far as its melee basic attack reaches. */
  threat: object({ value: amount(0, { min: 0, hint: "TURNO.Tactical.Hint.Threat" }), when }),
  /** The side of its space, in squares. Only an effect's counts, and the latest of those. */
  size: object({ value: amount(2, { min: 1, max: 6 }) }),
  /** Besides the senses on its sheet, and written as those are: "darkvision, tremorsense 10". */
  senses: object({ text: text() }),
  /** Turns in a round. */
  turns: object({ value: amount(2, { min: 1, max: 5 }), when }),
  /** Points that costs draw on. Pools of one name add up. With no name, power points. */
  pool: object({
    name: text("", { hint: "TURNO.Tactical.Hint.Pool" }),
    value: amount(2, { min: 0 }),
    per: periodSchema,
  }),
  /** A clause that Turno shows, and leaves to the table. */
  note: object({ text: text() }),
};
export type Passive = Tagged<typeof PASSIVES>;
