import {
  choice,
  decimal,
  flag,
  integer,
  list,
  object,
  optional,
  text,
  type Infer,
} from "../../kernel/schema.ts";
import { tallySchema } from "../../language/limits.ts";
import { TURN_ACTIONS } from "./vocabulary.ts";

/** What a fight remembers of one creature. */
export const seatSchema = object(
  {
    /** Which of its turn's three actions are gone. */
    spent: list(choice(TURN_ACTIONS, "TURNO.Tactical.Action")),
    /** Actions that a rule has given it, and that are still unused. They are for the turn under way, whoever's it is. */
    given: list(choice(TURN_ACTIONS, "TURNO.Tactical.Action")),
    /** How many of the spent ones a rule took away. */
    lost: integer(0, { min: 0 }),
    /** Who last dropped it, if some rule listens for kills. */
    felledBy: text(),
    /** Standard actions bought with an action point and still unused. */
    extra: integer(0, { min: 0 }),
    /** It has taken an action of any kind this turn, so it can no longer delay. */
    acted: flag(),
    immediateUsed: flag(),
    /** The turn in which it last took an opportunity action. */
    opportunityIn: text(),
    actionPointUsed: flag(),
    /** It has rolled this turn's death save. */
    deathSaved: flag(),
    /** Effect ids. */
    saveOrder: list(text()),
    /** `firedIn` is the turn in which a readied deed other than a power may now be done. */
    readied: optional(object({ power: text(), trigger: text(), firedIn: text() })),
    tally: tallySchema,
    /** The squares that it has moved itself in the turn `movedIn`. */
    moved: integer(),
    movedIn: text(),
    /** The turns that it has had in this round after its first, and the place of that first one (T114). */
    furtherTurns: integer(),
    firstPlace: optional(object({ initiative: decimal(), tiebreak: decimal() })),
    /** The move under way, which further drags carry on. */
    stride: optional(object({ mode: text(), moved: integer(), actions: integer() })),
    /** Null unless some rule looks back. Time is the count of turns begun in the fight. */
    past: optional(
      object({
        /** When its last two turns began, the later first. */
        began: list(integer()),
        /** Oldest first. `id` is the occurrence's, and `powers` has the power's name and its granter's. */
        events: list(
          object({
            id: text(),
            on: text(),
            other: text(),
            powers: list(text()),
            time: integer(),
            turn: text(),
          }),
        ),
      }),
    ),
  },
  { hidden: true },
);
export type SeatData = Infer<typeof seatSchema>;
