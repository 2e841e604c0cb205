import { squareSchema } from "../../kernel/board.ts";
import { creatureId, flag, integer, list, object, optional, text, type Infer } from "../../kernel/schema.ts";
import { acceptEffect } from "./format-1.ts";
import { lifeFields, rulesSchema, zoneFields } from "./rules.ts";
import { FIELDS } from "./vocabulary.ts";

const hidden = { hidden: true };

/** A lasting area, kept on the creature that made it. It fills the heights from `low` to `high`. */
const zoneSchema = object(
  {
    squares: list(squareSchema, hidden),
    low: integer(0, hidden),
    high: optional(integer(0, hidden)),
    /** The square that a conjuration stands on (T113). */
    conjured: optional({ ...squareSchema, ...hidden }),
    ...zoneFields,
  },
  { label: "TURNO.Tactical.ZoneOnMap", shown: ({ zone }: { zone: unknown }) => !!zone },
);
export type ZoneData = Infer<typeof zoneSchema>;

export const effectSchema = object(
  {
    rules: rulesSchema,
    ...lifeFields,
    /** Those of the power that made it. */
    keywords: list(text(), hidden),
    /** Its bonuses count only against this creature. */
    against: optional(creatureId(hidden)),
    /** The target that it was made with, if its rules speak of that. */
    primary: optional(creatureId(hidden)),
    /** Whom it last attacked, if sustaining it must attack another. */
    lastTarget: optional(creatureId(hidden)),
    /** Its source holds its bearer, from at most this many squares away (T81). 0 is no grab. */
    grab: integer(0, hidden),
    /** The Stealth check that its bearer hides by (T117). */
    hiding: optional(integer(0, hidden)),
    /** How far along its track it is, from 0. */
    stage: integer(0, { min: 0, shown: ({ track }: { track: unknown }) => !!track }),
    /** The turn in which no save is rolled against it (T110). */
    fresh: text("", hidden),
    zone: optional(zoneSchema),
    /** Its bearer was summoned, and goes when it ends (T113). */
    summon: optional(object({ ownTurns: flag(), vanishes: flag() }, hidden)),
  },
  { ...FIELDS, accept: acceptEffect },
);
export type EffectData = Infer<typeof effectSchema>;
