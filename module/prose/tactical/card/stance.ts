// A power with the Stance or the Form keyword ends its user's last such, and ends with the next.
import { parse } from "../../../rules/kernel/parse.ts";
import { actionsSchema, type Action, type PowerRules } from "../../../rules/tactical/data/rules.ts";
import { nodesOf } from "./text.ts";

/** What a stance's user has "until the end of the encounter" ends with the stance too. */
export function markStance(actions: Action[], name: string): void {
  const effects = actions.filter((action) => action.kind === "effect");
  const own = effects.find(({ to, until }) => to.kind === "user" && until === "encounter");
  if (own && !effects.some(({ stance }) => stance)) own.stance = true;
  // What it would do at a later turn needs the stance to be there still.
  const stance = effects.find((effect) => effect.stance);
  const later = effects.filter(
    (effect) => effect !== stance && effect.to.kind === "user" && effect.until === "encounter",
  );
  const triggers = later.flatMap(({ rules }) => rules.filter((rule) => rule.kind === "trigger"));
  if (!stance || !name || triggers.length === 0) return;
  stance.state ||= name;
  for (const { when } of triggers) when.push({ kind: "state", who: "user", name: stance.state, by: null });
}

/** Where no effect is the stance, a shorter one of its user's is, or else an empty one. */
export function withStance({ before, onHit, onUse = [] }: Partial<PowerRules>): Action[] {
  if ([...nodesOf([before, onHit, onUse])].some(({ stance }) => stance)) return onUse;
  const own = onUse.find(
    (action) =>
      action.kind === "effect" && action.to.kind === "user" && action.rules.length > 0 && !action.when.length,
  );
  if (own) return onUse.map((action) => (action === own ? { ...action, stance: true } : action));
  const empty = { kind: "effect", to: "user", until: "encounter", stance: true };
  return [...parse(actionsSchema, [empty]), ...onUse];
}

/** A form that is left to the table still ends the one before it. */
export function endingForm({ before, onUse = [] }: Partial<PowerRules>): Action[] {
  const isKnown = [...nodesOf([before, onUse])].some(({ state }) => state === "form");
  const isLeft = onUse.some(({ kind }) => kind === "remind");
  return isKnown || !isLeft
    ? onUse
    : [...parse(actionsSchema, [{ kind: "end", name: "form", to: "user" }]), ...onUse];
}
