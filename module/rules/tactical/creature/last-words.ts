// What the dead still hear (T104).
import { areEnemies } from "../../kernel/state.ts";
import type { EventPart, Occurrence } from "../data/steps.ts";
import type { Creature } from "../model.ts";
import type { Listener } from "./carried.ts";
import { isDead } from "./vitals.ts";

/** It only says what a state does to whoever has it, so it outlives its owner as the state does. */
function isOfState({ hears, trigger }: Listener): boolean {
  return (
    trigger?.action === "none" &&
    hears.when.some((fact) => fact.kind === "state" && fact.who === "triggerer") &&
    trigger.do.every((action) => action.kind === "effect" && action.to.kind === "triggerer")
  );
}

export function isSilencedByDeath(
  { timing, parts }: Occurrence,
  [on, triggerer]: EventPart,
  bearer: Creature,
  user: Creature,
  listener: Listener,
): boolean {
  // What it would do at another's fall, it doesn't do at its own.
  const isOwnFall =
    triggerer === bearer.id &&
    (on === "isDropped" || on === "dies") &&
    (listener.hears.whose === "me" || user.id !== bearer.id);
  const hasDied = timing === "after" && parts.some(([name, who]) => name === "dies" && who === bearer.id);
  // A rule that a foe has laid on it hears the blow that kills it.
  const isLaidOn = hasDied && areEnemies(user, bearer) && listener.carrier.type === "effect";
  return !isOwnFall && !isLaidOn && (hasDied || isDead(bearer)) && !isOfState(listener);
}
