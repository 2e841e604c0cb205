import { PLAIN_DICE } from "../../common/formula.ts";
import {
  choice,
  decimal,
  flag,
  integer,
  list,
  object,
  optional,
  rare,
  text,
  type Infer,
} from "../../kernel/schema.ts";
import { acceptItem, acceptPower } from "./format-1.ts";
import { prerequisitesSchema } from "./origins.ts";
import { powerFields, rulesSchema } from "./rules.ts";
import { descriptionSchema, FIELDS, TURN_ACTIONS } from "./vocabulary.ts";

const ITEM = { ...FIELDS, accept: acceptItem };

export const powerSchema = object(
  { ...powerFields, description: descriptionSchema },
  { ...FIELDS, accept: acceptPower },
);
export type PowerData = Infer<typeof powerSchema>;

const carried = {
  /** They count while it is worn or in hand. */
  rules: rulesSchema,
  equipped: flag(true),
  quantity: integer(1, { min: 0 }),
  weight: decimal(0, { min: 0 }),
  price: decimal(0, { min: 0 }),
  description: descriptionSchema,
};

const kindIs =
  (...kinds: string[]) =>
  ({ kind }: { kind: string }): boolean =>
    kinds.includes(kind);
const strikes = kindIs("melee", "ranged", "thrown");

export const weaponSchema = object(
  {
    kind: choice(["melee", "ranged", "thrown", "implement"], "TURNO.Tactical.WeaponKind"),
    damage: text("1d8", { syntax: PLAIN_DICE.syntax, shown: strikes }),
    proficiency: integer(0, { shown: strikes }),
    enhancement: integer(),
    critDice: text("", { syntax: PLAIN_DICE.syntaxOrBlank }),
    reach: integer(1, { min: 1, shown: kindIs("melee", "thrown") }),
    normalRange: integer(5, { min: 1, shown: kindIs("ranged", "thrown") }),
    longRange: integer(10, { min: 0, shown: kindIs("ranged", "thrown") }),
    groups: text(),
    /** An `offHand` one is drawn beside the main one. One that is `worn` takes no hand. */
    properties: list(choice(["twoHanded", "offHand", "implement", "worn"], "TURNO.Tactical.Property")),
    /** Its dice are rolled again while they show this or less. */
    brutal: rare(integer(0, { min: 0, max: 5, shown: strikes })),
    /** The action that loads it after each shot, if that isn't free. */
    load: rare(optional(choice(TURN_ACTIONS, "TURNO.Tactical.Action", { shown: kindIs("ranged") }))),
    loaded: flag(true, {
      shown: ({ kind, load }: { kind: string; load: unknown }) => kind === "ranged" && !!load,
    }),
    /** Shots left, if they are counted. */
    ammunition: rare(optional(integer(20, { min: 0, shown: kindIs("ranged", "thrown") }))),
    /** The hand that it was drawn to. With none, it takes whichever is free. */
    hand: optional(choice(["main", "off"], "TURNO.Tactical.Hand", { hidden: true })),
    ...carried,
  },
  ITEM,
);
export type WeaponData = Infer<typeof weaponSchema>;

export const armorSchema = object(
  {
    kind: choice(["light", "heavy", "shield"], "TURNO.Tactical.ArmorKind"),
    bonus: integer(),
    enhancement: integer(),
    ...carried,
  },
  ITEM,
);
export type ArmorData = Infer<typeof armorSchema>;

export const gearSchema = object({ enhancement: integer(), ...carried }, ITEM);
export type GearData = Infer<typeof gearSchema>;

export const featureSchema = object(
  {
    kind: choice(["feat", "racial", "class", "trait"], "TURNO.Tactical.FeatureKind"),
    prerequisites: { ...prerequisitesSchema, shown: kindIs("feat") },
    /** Those of its auras and triggers. */
    keywords: rare(text()),
    rules: rulesSchema,
    description: descriptionSchema,
  },
  ITEM,
);
export type FeatureData = Infer<typeof featureSchema>;
