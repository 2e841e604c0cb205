// Effects: how long they last, and the lines that say what becomes of them.
import { convertFields, ACTION_KINDS } from "../fields.ts";
import { aiming, bearing, type Referent } from "../roles.ts";
import {
  listIn,
  unclear,
  type Data,
  type Duration,
  type Occasion,
  type Part,
  type Sentence,
} from "../syntax.ts";
import { eventsOf } from "./events.ts";
import { conditionOf, converters, isOnce, passivesOf } from "./passives.ts";
import { referentOf, within, type Scope } from "./scope.ts";

export const STANCE: Duration = { until: "stance" };
export const FOR_GOOD: Duration = { until: "removed" };

/** The scope of the rules that an effect gives this creature. */
export function effectScope(scope: Scope, bearer: Referent): Scope {
  const inner = bearing(within(scope), bearer, !scope.context.personal || !!scope.event);
  const { party } = scope.topic;
  if (party && party !== bearer) {
    // "It", in a bonus against it, is never the allies that were just spoken of.
    if (typeof party === "object" && party.side === "allies") inner.roles.it = undefined;
    else inner.topic.party = { kind: "pinned", role: party };
  }
  return { ...inner, isEffect: true };
}

/** The power with which its bearer ends an effect. */
export function releasedBy({ release: action }: Duration): Data {
  return { kind: "power", power: { action, form: "personal", onUse: [{ kind: "end", to: "user" }] } };
}

/** `subject` is whose "its next turn" is. */
export function lifeOf(duration: Duration, bearer: Referent, subject: Referent, scope: Scope): Data {
  const { until = "removed", whose, endsOn, once, stance } = duration;
  const life: Data = { until, once, stance };
  if (until === "stance") Object.assign(life, { until: "encounter", stance: true });
  if (until === "escape" || until === "state") unclear();
  if (whose) {
    const owner = whose === "it" ? subject : whose === "bearer" ? undefined : referentOf(whose, scope);
    const isStarting =
      scope.event?.on === "turnStarts" && owner === (scope.event.whose === "me" ? "bearer" : "triggerer");
    if (owner !== "user" && (until === "thisTurn" ? !isStarting : owner && owner !== bearer)) unclear();
    if (owner !== "user") life.until = until.replace("source", "target");
  }
  if (duration.release) life.rules = [releasedBy(duration)];
  if (duration.saveBonus)
    life.rules = [{ kind: "bonus", on: "saves", value: duration.saveBonus, when: [{ kind: "ownSave" }] }];
  if (endsOn) {
    const inner = effectScope(scope, bearer);
    // "Until it attacks" speaks of the subject.
    inner.topic = subject === "user" && bearer !== "user" ? { isNamed: true } : {};
    addEndings(life, endsOn, undefined, inner);
  }
  return life;
}

/** For rules that last as long as a grab that was made before them. */
export function whileHeld(rules: Data[], byAnyone: boolean): Data {
  const held = { kind: "condition", who: "bearer", condition: "grabbed", by: byAnyone ? null : "user" };
  return {
    until: "encounter",
    rules: rules.map((rule) => ({ ...rule, when: [held, ...listIn(rule.when)] })),
    endsOn: { whose: "me", on: "turnEnds", when: [{ kind: "not", of: [held] }] },
  };
}

/** An effect ends on one event by itself. Further ones, and those that lift only a condition, are its triggers. */
export function addEndings(effect: Data, occasion: Occasion, condition: unknown, scope: Scope): void {
  // An effect belongs to no aura or zone, so it never hears of leaving one.
  if (occasion.does?.some(({ place }) => place)) unclear();
  for (const { event } of eventsOf(occasion, scope)) {
    if (event.before) unclear();
    const trigger = { kind: "trigger", ...event, do: [{ kind: "end", condition, to: "bearer" }] };
    if (effect.endsOn || condition) effect.rules = [...listIn(effect.rules), trigger];
    else effect.endsOn = event;
  }
}

/** Adds what a clause says of the bearer. */
export function fillEffect(effect: Data, part: Part, scope: Scope, owner: Referent): void {
  const name = (state: unknown): void => {
    effect.state = effect.state && effect.state !== state ? unclear() : state;
  };
  if (isOnce(part)) effect.once = true;
  if (part.exclusive) effect.exclusive = true;
  let rest = part;
  if (part.kind === "stance") return;
  if (part.kind === "lapses") return name(scope.lapse?.(part.what) ?? unclear());
  if (part.kind === "state") return part.when?.length ? unclear() : name(part.name);
  if (part.kind === "conditions" && !part.when?.length) {
    const { conditions = [] } = part;
    if (conditions.includes("rattled")) name("rattled");
    if (conditions.includes("cursed"))
      name(scope.context.states?.find((state) => /^(?:curse|maldi|maledi)/i.test(state)) ?? "curse");
    effect.conditions = [
      ...listIn(effect.conditions),
      ...conditions.flatMap((word) => conditionOf(word) ?? []),
    ];
    rest = { ...part, conditions: conditions.filter((word) => !conditionOf(word) && word !== "cursed") };
  }
  effect.rules = [...listIn(effect.rules), ...passivesOf(rest, scope, owner)];
}

/** "First Failed Save:", "Aftereffect:" or "Stage 2:", with the sentences under it. */
export function addLine(
  effect: Data,
  label: NonNullable<Sentence["label"]>,
  body: Sentence[],
  outer: Scope,
): void {
  const context = { ...outer.context, stance: false, personal: false, trigger: undefined };
  const scope = { ...aiming(within(outer)), context, topic: {}, isBlow: false };
  if (label.kind === "aftereffect") {
    effect.aftereffect = effect.aftereffect ? unclear() : scope.actionsOf(body, scope);
    return;
  }
  const [first, ...rest] = scope.actionsOf(body, { ...scope, isStep: true });
  const isChange = first?.kind === "effect" && first.to === "target" && listIn(first.when).length === 0;
  const { conditions = [], rules = [], until = "save", ...others } = isChange ? first : {};
  const hasMore = ["state", "once", "stance", "endsOn", "steps", "aftereffect"].some(
    (field) => others[field],
  );
  if (hasMore && others.state !== "rattled") unclear();

  const holder = label.kind === "stage" ? ((effect.track as Data | undefined) ?? unclear()) : effect;
  const field = label.kind === "stage" ? "stages" : "steps";
  const earlier = listIn(holder[field]);
  if (label.index !== undefined && label.index !== earlier.length + 1) unclear();
  if (label.kind === "stage") {
    holder[field] = isChange && rest.length === 0 ? [...earlier, { conditions, rules }] : unclear();
    return;
  }
  const clauses = body.flatMap(({ parts }) => parts);
  const [said] = clauses.filter((part) => part.also ?? part.instead ?? part.replaces);
  const hadBefore = listIn<string>((earlier.at(-1) ?? effect).conditions);
  const replaced = listIn<string>(said?.replaced);
  const kept = replaced.length > 0 ? hadBefore.filter((id) => !replaced.includes(id)) : [];
  const step = {
    conditions: [...kept, ...listIn(conditions)],
    also: !said?.replaces && (!!said?.also || listIn(conditions).length === 0),
    until,
    rules,
    do: isChange || !first ? rest : [first, ...rest],
    repeats: label.repeats,
  };
  holder[field] = [...earlier, step];
}

export function trackOf(part: Part, scope: Scope): unknown {
  return convertFields({ track: part }, ACTION_KINDS.effect, converters(scope)).track;
}

/** "A bonus to saving throws against the triggering condition until you save": one for each that it may be. */
export function shakingOff({ value, type }: Part, { event }: Scope): Data[] {
  const tests = listIn(event?.on === "gains" && event.when).flatMap((test) => listIn(test.of ?? [test]));
  const about = tests.filter(({ kind, condition }) => kind === "about" && condition !== "saveEnds");
  if (about.length === 0) unclear();
  return about.map((test) => ({
    kind: "effect",
    to: "user",
    until: "encounter",
    when: about.length > 1 ? [test] : [],
    rules: [{ kind: "bonus", on: "saves", value, type, when: [test] }],
    endsOn: { whose: "me", on: "saves", when: [{ kind: "succeeds" }, test] },
  }));
}
