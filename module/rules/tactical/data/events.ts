import { choice, flag, object, optional, rare, type Infer } from "../../kernel/schema.ts";
import { testsSchema } from "./facts.ts";
import { amount } from "./vocabulary.ts";

/**
 * What a trigger can hear (T104). An event between two creatures has a name for each role: the one
 * that `hits` is the other party of the one that `isHit`.
 */
export const EVENTS = [
  "isHit",
  "hits",
  "isMissed",
  "misses",
  "isCrit",
  "crits",
  /** Before it, the die hasn't been rolled. */
  "isAttacked",
  "attacks",
  /** The die has been seen, whatever it shows. */
  "rollsAttack",
  "isDamaged",
  "damages",
  "isBloodied",
  "bloodies",
  "isDropped",
  "drops",
  /** By any means. A monster dies as it drops, and a hero only later. */
  "dies",
  "kills",
  "isHealed",
  "heals",
  /** Once for a move: by its own means, by a shift, or pushed, pulled or slid. Tested on the square that it leaves. */
  "moves",
  "shifts",
  "isForced",
  /** Once, after any move of a square or more. */
  "moveEnds",
  /** For each square of any move. */
  "leaves",
  "enters",
  /** The aura or zone that carries the rule. */
  "entersArea",
  "leavesArea",
  "provokes",
  "turnStarts",
  "turnEnds",
  "fightStarts",
  "fightEnds",
  "saves",
  "checks",
  "gains",
  "spendsActionPoint",
  "spendsSurge",
  "secondWind",
  "standsUp",
  "milestone",
  /** At the end of an extended rest. */
  "rests",
] as const;
export type EventName = (typeof EVENTS)[number];

/** `me` is the bearer. Allies and enemies are the user's. `party` is me or an ally. */
export const WHOSE = ["me", "ally", "party", "enemy", "anyone"] as const;

/** Which events a rule listens for. */
export const eventFields = {
  whose: choice(WHOSE, "TURNO.Tactical.Whose", { hint: "TURNO.Tactical.Hint.Whose" }),
  on: choice(EVENTS, "TURNO.Tactical.On", { label: "TURNO.Tactical.Field.event" }),
  /** Squares from the bearer. */
  within: optional(
    amount(1, {
      min: 0,
      hint: "TURNO.Tactical.Hint.Within",
      shown: ({ whose }: { whose: string }) => whose !== "me",
    }),
  ),
  when: testsSchema,
};
export const listeningSchema = object(eventFields);
export type Listening = Infer<typeof listeningSchema>;

/** Interrupts, opportunity actions and rules that alter what is pending come before their event without being told. */
export const triggerFields = {
  ...eventFields,
  before: rare(flag(false, { label: "TURNO.Tactical.Field.early", hint: "TURNO.Tactical.Hint.Early" })),
};
export const triggerSchema = object(triggerFields);
export type Trigger = Infer<typeof triggerSchema>;
