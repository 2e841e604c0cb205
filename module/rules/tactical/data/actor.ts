import {
  choice,
  flag,
  integer,
  list,
  object,
  optional,
  rare,
  record,
  text,
  type Infer,
  type ObjectSchema,
  type Schema,
} from "../../kernel/schema.ts";
import { coins, ownSkills } from "../../common/party/fields.ts";
import { tallySchema } from "../../language/limits.ts";
import { affinitiesSchema, damageKindSchema } from "./format-1.ts";
import { gainsSchema, roleSchema } from "./origins.ts";
import { ABILITIES, DEFENSES, FIELDS, promptSchema, skillSchema } from "./vocabulary.ts";

const creatureFields = {
  level: integer(1, { min: 0, max: 40 }),
  experience: integer(0, { min: 0 }),
  coins,
  abilities: record(ABILITIES, integer(10, { min: 0 }), { labels: "TURNO.Tactical.Ability" }),
  hp: object(
    { value: integer(25), max: integer(25, { min: 1 }), temp: integer(0, { min: 0 }) },
    { labels: "TURNO.Tactical.Pool" },
  ),
  speed: integer(6, { min: 0 }),
  teleport: rare(optional(integer(0, { min: 0, hint: "TURNO.Tactical.Hint.Teleport" }))),
  fly: rare(optional(integer(0, { min: 0 }))),
  hover: flag(false, { shown: ({ fly }: { fly: number | null }) => !!fly }),
  climb: rare(optional(integer(0, { min: 0 }))),
  swim: rare(optional(integer(0, { min: 0 }))),
  burrow: rare(optional(integer(0, { min: 0 }))),
  /** Kinds of creature, such as "undead, swarm". */
  tags: text("", { hint: "TURNO.Tactical.Hint.Tags" }),
  senses: text(),
  languages: text(),
  trained: list(skillSchema),
  stated: record([...DEFENSES, "initiative", "surgeValue"], optional(integer()), {
    labels: "TURNO.Tactical.Stat",
    hint: "TURNO.Tactical.Hint.Stated",
  }),
  statedSkills: list(object({ skill: skillSchema, total: integer() })),
  ownSkills,
  saveBonus: integer(),
  resist: affinitiesSchema,
  vulnerable: affinitiesSchema,
  immune: list(damageKindSchema),
  regeneration: integer(0, { min: 0 }),
  deathFailures: integer(0, { min: 0, max: 3 }),
  secondWindUsed: flag(),
  opportunityPrompt: promptSchema,
  /** Encounters since the last extended rest, for milestones. */
  encounters: integer(0, { min: 0, hidden: true }),
  tally: tallySchema,
  /** Its own space, while an effect gives it the size `given`. */
  resized: optional(object({ size: integer(1), rows: integer(1), given: integer(1) }, { hidden: true })),
  biography: text("", { html: true }),
};

const surges = (count: number): Schema<{ value: number; max: number }, ObjectSchema> =>
  object(
    { value: integer(count, { min: 0 }), max: integer(count, { min: 0 }) },
    { labels: "TURNO.Tactical.Pool" },
  );

export const heroSchema = object(
  {
    race: text(),
    className: text(),
    role: roleSchema,
    gains: gainsSchema,
    surges: surges(6),
    actionPoints: integer(1, { min: 0 }),
    ...creatureFields,
  },
  FIELDS,
);
export type HeroData = Infer<typeof heroSchema>;

export const monsterSchema = object(
  {
    race: text(),
    role: choice(
      ["soldier", "brute", "skirmisher", "lurker", "artillery", "controller", "leader"],
      "TURNO.Tactical.Role",
    ),
    rank: choice(["standard", "minion", "elite", "solo"], "TURNO.Tactical.Rank"),
    surges: surges(0),
    actionPoints: integer(0, { min: 0 }),
    ...creatureFields,
    hp: { ...creatureFields.hp, fixedMax: ({ rank }: { rank: string }) => (rank === "minion" ? 1 : null) },
  },
  FIELDS,
);
export type MonsterData = Infer<typeof monsterSchema>;
