import { choice, flag, list, object, optional, rare, text, union, type Tagged } from "../../kernel/schema.ts";
import { roleSchema, sidesSchema } from "../../language/roles.ts";
import { testsSchema } from "./facts.ts";
import { BONUS_TYPES, periodSchema } from "./passives.ts";
import { afflictionSchema, amount, damageTypeSchema, TURN_ACTIONS } from "./vocabulary.ts";

const nobodyElse = object({});
const count = amount(0, { min: 0, hint: "TURNO.Tactical.Hint.Count" });
const sifted = {
  withUser: rare(flag()),
  /** A die picks them. */
  random: rare(flag(false, { shown: (selector: { count: unknown }) => selector.count !== 0 })),
  when: rare(testsSchema),
};

/** Whom an action is for (T108). In a selector's own tests, the target is each creature that might be picked. */
const SELECTORS = {
  target: nobodyElse,
  user: nobodyElse,
  bearer: nobodyElse,
  triggerer: nobodyElse,
  other: nobodyElse,
  primary: nobodyElse,
  /** With a `count` the user picks up to that many; with 0 it is each of them. With no `within`, however far. */
  near: object({
    count,
    side: sidesSchema,
    within: optional(amount(1, { min: 0, hint: "TURNO.Tactical.Hint.Within" })),
    of: { ...roleSchema, initial: "user" },
    withCentre: rare(flag()),
    ...sifted,
  }),
  /** The same, among those in the power's own burst, blast or wall. */
  inArea: object({ count, side: sidesSchema, ...sifted }),
  /** Each creature that this use of the power has hit at least so many times. */
  hit: object({ times: amount(1, { min: 1 }) }),
  /** Each creature in the zone that this power made. */
  inZone: object({ side: sidesSchema, when: sifted.when }),
};
export type Selector = Tagged<typeof SELECTORS>;

/** Every action has these. The tests of a list of actions are made together, before any of it happens. */
export const actionFields = {
  to: union<Selector>(() => SELECTORS, "TURNO.Tactical.Selector"),
  when: rare(testsSchema),
};
const { when } = actionFields;
const types = list(damageTypeSchema);

/** T103. Limits with the same `shared` name count together. */
export const limitSchema = object({
  times: amount(1, { min: 1 }),
  per: periodSchema,
  shared: rare(text("", { hint: "TURNO.Tactical.Hint.Shared" })),
});

/** T103. A `pool` with no name is power points; a `dose` is one of the item that carries the rule. An action is paid besides the power's own. */
export const costsSchema = list(
  object({
    of: choice(["pool", "surge", "hp", "dose", "actionPoint", ...TURN_ACTIONS], "TURNO.Tactical.Cost", {
      label: "TURNO.Tactical.Field.paidIn",
    }),
    amount: amount(1, { min: 0 }),
    pool: text("", { hint: "TURNO.Tactical.Hint.Pool", shown: ({ of }: { of: string }) => of === "pool" }),
  }),
  { max: 5 },
);

/** The actions that contain no other rule. */
export const PLAIN_ACTIONS = {
  /** In an attack's own lists, and to its target, it is part of the one blow (T120). */
  damage: object({
    amount: amount("1d6"),
    types,
    /** Hit points are lost outright, unless all the damage of the triggering hit was prevented. */
    loses: rare(flag()),
    ...actionFields,
  }),
  heal: object({ amount: amount(5), ...actionFields }),
  /** The recipient spends a healing surge, and regains `amount` more. With `can`, the unhurt don't, and the others are asked. */
  surge: object({
    amount: amount(0, { hint: "TURNO.Tactical.Hint.Surge" }),
    can: rare(flag()),
    ...actionFields,
  }),
  tempHp: object({ amount: amount(5), ...actionFields }),
  /** The user and the recipient change places. */
  swap: object(actionFields),
  /** A saving throw against one effect, or one with this condition. With `can`, another creature is asked first. */
  save: object({
    bonus: rare(amount(0)),
    condition: rare(optional(afflictionSchema)),
    can: rare(flag()),
    ...actionFields,
  }),
  /** Ends a condition, or a state or effect by its name; with neither, the effect that carries this rule. */
  end: object({
    condition: optional(afflictionSchema),
    name: text("", { hint: "TURNO.Tactical.Hint.End" }),
    /** Every condition, but for being dying or dead. */
    all: rare(flag()),
    ...actionFields,
  }),
  /**
   * With no name, a `use` is this power's and a `pool` is power points. A negative amount takes away. Of its other
   * `encounter` or `daily` powers, the recipient picks so many.
   */
  restore: object({
    what: choice(
      ["use", "pool", "surge", "actionPoint", ...TURN_ACTIONS, "encounter", "daily"],
      "TURNO.Tactical.Restored",
    ),
    name: text("", {
      hint: "TURNO.Tactical.Hint.Restore",
      shown: ({ what }: { what: string }) => what === "use" || what === "pool",
    }),
    amount: amount(1),
    ...actionFields,
    to: { ...actionFields.to, initial: "user" },
  }),
  /** Moves the zone that this power made. */
  moveZone: object({ squares: amount(1, { min: 0 }), when }),
  /** The recipient's initiative changes by so much, or with `next` it acts right after the user. */
  initiative: object({
    next: flag(),
    amount: amount(2, { shown: ({ next }: { next: boolean }) => !next }),
    ...actionFields,
  }),
  /** The recipient makes a Stealth check to hide, with no action (T117). */
  hide: object(actionFields),
  /** The recipient lets go of a weapon, which the user picks, or of all that it holds. */
  drop: object({ all: flag(), ...actionFields }),
  /** The user's player learns these of the recipient. */
  reveal: object({
    of: list(choice(["defenses", "attacks", "resistances", "powers"], "TURNO.Tactical.Revealed"), {
      label: "TURNO.Tactical.Field.what",
    }),
    ...actionFields,
  }),
  /** T119. */
  remind: object({ text: text(), when }),

  // T105: these alter what their trigger interrupts.
  addToRoll: object({
    amount: amount(2),
    type: rare(choice(BONUS_TYPES, "TURNO.Tactical.BonusType")),
    typeName: rare(text("", { shown: ({ type }: { type: string }) => type === "other" })),
    when,
  }),
  reroll: object({ keep: choice(["second", "higher", "lower"], "TURNO.Tactical.Keep"), when }),
  /** With no types, of the blow's own. With `anyway`, even a hit that has no damage deals it. */
  addDamage: object({ amount: amount("1d6"), types, anyway: rare(flag()), when }),
  reduceDamage: object({
    half: flag(),
    amount: amount(5, { shown: ({ half }: { half: boolean }) => !half }),
    /** It is a resistance to `types`, or to all, and so doesn't add to the recipient's own (T37). */
    resists: rare(flag(false, { shown: ({ half }: { half: boolean }) => !half })),
    types: {
      ...rare(types),
      shown: ({ half, resists }: { half: boolean; resists: boolean }) => resists && !half,
    },
    when,
  }),
  /** The attack misses, or the damage, healing, condition or forced move doesn't happen. */
  negate: object({
    /** The creature is no target of the attack at all. */
    wholly: rare(flag()),
    when,
  }),
  /** The attack hits, or the save or check succeeds. */
  succeed: object({ critical: flag(), when }),
  /** The recipient becomes the target of the attack, or takes the damage. */
  redirect: object(actionFields),
  stop: object({ when }),
};

export const ALTERATIONS = [
  "addToRoll",
  "reroll",
  "addDamage",
  "reduceDamage",
  "negate",
  "succeed",
  "redirect",
  "stop",
] as const;
