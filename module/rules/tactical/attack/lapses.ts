// The rules that only begin or end an effect on an attack, and so do that before a power's next one (T110).
import { ownRules, type Listener } from "../creature/carried.ts";
import type { EventName } from "../data/events.ts";
import type { Action } from "../data/rules.ts";
import type { Step, Strike, Use } from "../data/steps.ts";
import { isArea } from "../data/vocabulary.ts";
import type { Creature, Effect, State } from "../model.ts";
import { attacksOf, type Wielding } from "./numbers.ts";

const RESULTS: EventName[] = [
  "attacks",
  "rollsAttack",
  "hits",
  "crits",
  "misses",
  "damages",
  "isAttacked",
  "isHit",
  "isCrit",
  "isMissed",
  "isDamaged",
];

function endsOnAny({ system: { endsOn } }: Effect, events: EventName[]): boolean {
  return endsOn?.whose === "me" && events.includes(endsOn.on);
}

/** An effect's end, or a trigger that asks nothing and rolls nothing. */
function isQuiet({ power, trigger, timing }: Listener): boolean {
  if (power || timing !== "after") return false;
  const isAutomatic = trigger?.action === "none" && !trigger.can && trigger.cost.length === 0;
  return !trigger || (isAutomatic && trigger.do.every(({ kind }) => kind === "effect" || kind === "end"));
}

/** An effect hears with all its rules, since it may be about to end. */
function quietListeners({ creatures }: State): string[] {
  return [...creatures.values()]
    .flatMap(ownRules)
    .flatMap(({ listeners }) => (listeners.size > 0 ? RESULTS.flatMap((on) => listeners.get(on) ?? []) : []))
    .filter(isQuiet)
    .map(({ id, carrier }) => carrier.effect ?? id);
}

/** The attacker without the effects that a hit on an earlier target of this attack will end. */
export function afterHits(user: Creature, earlier?: Strike[]): Creature {
  if (user.effects.length === 0 || !earlier?.some(({ result }) => result === "hit" || result === "crit"))
    return user;
  const effects = user.effects.filter((effect) => !endsOnAny(effect, ["hits", "crits"]));
  return effects.length < user.effects.length ? { ...user, effects } : user;
}

function mayAttack(action: Action): boolean {
  if (action.kind === "group") return [...action.do, ...action.otherwise].some(mayAttack);
  if (action.kind === "choose") return action.options.some((option) => option.do.some(mayAttack));
  return action.kind === "attack" || action.kind === "grant";
}

/** If another attack follows this strike, the step that tells those rules of it, and its place among `due`. */
export function lapseAfter(
  { state, user, power }: Wielding,
  use: Use,
  strike: Strike,
  due: Action[],
): { step: Step; place: number } | null {
  if (!strike.result) return null;
  const isOfSeveral = !use.as && attacksOf(state, user, power) > 1;
  const next = due.findIndex(mayAttack);
  if (isOfSeveral ? isArea(power) : next < 0 || use.targets?.length !== 1) return null;
  const only = quietListeners(state);
  if (only.length === 0) return null;
  return { step: { type: "finish", use, strikes: [strike], only }, place: next < 0 ? due.length : next };
}
