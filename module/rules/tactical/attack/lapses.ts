// The effects that end on an attack, and so are gone before a power's next one (T110).
import type { EventName } from "../data/events.ts";
import type { Action } from "../data/rules.ts";
import type { Step, Strike, Use } from "../data/steps.ts";
import { isArea } from "../data/vocabulary.ts";
import type { Creature, Effect } from "../model.ts";
import { attacksOf, type Wielding } from "./numbers.ts";

const DONE: EventName[] = ["attacks", "rollsAttack", "hits", "crits", "misses", "damages"];
const SUFFERED: EventName[] = ["isAttacked", "isHit", "isCrit", "isMissed", "isDamaged"];

function endsOnAny({ system: { endsOn, rules } }: Effect, events: EventName[]): boolean {
  const enders = rules.flatMap((rule) => (rule.kind === "trigger" && rule.do[0]?.kind === "end" ? rule : []));
  return [endsOn, ...enders].some((heard) => heard?.whose === "me" && events.includes(heard.on));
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

/** If another attack follows this strike, the step that tells those effects of it, and its place among `due`. */
export function lapseAfter(
  { state, user, power }: Wielding,
  use: Use,
  strike: Strike,
  due: Action[],
): { step: Step; place: number } | null {
  const theirs = state.creatures.get(strike.target)?.effects ?? [];
  if (!strike.result || user.effects.length + theirs.length === 0) return null;
  const only = [
    ...user.effects.filter((effect) => endsOnAny(effect, DONE)),
    ...theirs.filter((effect) => endsOnAny(effect, SUFFERED)),
  ].map(({ id }) => id);
  if (only.length === 0) return null;
  const isOfSeveral = !use.as && attacksOf(state, user, power) > 1;
  const next = due.findIndex(mayAttack);
  if (isOfSeveral ? isArea(power) : next < 0 || use.targets?.length !== 1) return null;
  return { step: { type: "finish", use, strikes: [strike], only }, place: next < 0 ? due.length : next };
}
