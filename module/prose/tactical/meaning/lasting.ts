// Gathers clauses that last into effects.
import { isSame } from "../../grammar/reader.ts";
import type { Referent } from "../roles.ts";
import {
  isCrowd,
  listIn,
  unclear,
  type Data,
  type Duration,
  type Manner,
  type Occasion,
  type Part,
  type Saying,
  type Sentence,
} from "../syntax.ts";
import { isLasting } from "./clauses.ts";
import { addEndings, effectScope, fillEffect, FOR_GOOD, lifeOf, STANCE, whileHeld } from "./effects.ts";
import { happeningsOf } from "./events.ts";
import type { Parties } from "./parties.ts";
import { isOnce, passivesOf } from "./passives.ts";
import { mannerOf } from "./rules.ts";
import { referentOf, type Scope } from "./scope.ts";

/** What the openings of a sentence say of the parts after them. */
export interface Frame {
  scope: Scope;
  tests: Data[];
  standing: Saying[];
  duration?: Duration;
  manner: Manner;
}

/** These can only be about the trigger before them. */
const SEQUELS = ["redirect", "ofAttacks"];
const UNTIL_USED: Duration = { until: "encounter" };
/** Whoever is given one of these may turn it down, so "can" adds nothing. */
const DECLINABLE = ["move", "surge", "grant", "save", "heal", "tempHp", "moveZone", "attack", "choose"];
/** These are put to a choice if they say "can". */
const OFFERABLE = ["damage", "swap", "fall", "end", "restore", "grab", "hide"];

function afflictionsIn({ conditions, rules }: Data): unknown[] {
  return [...listIn(conditions), ...listIn(rules).map(({ kind, is }) => is ?? kind)];
}

/** "Instead of dazed" is about the effect that dazes. */
export function isReplaceable({ conditions }: Data, { replaced }: Part): boolean {
  return listIn<string>(replaced).every((id) => listIn<string>(conditions).includes(id));
}

/** A list of actions as it grows. */
export class Draft {
  protected readonly scope: Scope;
  protected readonly actions: Data[] = [];
  protected readonly durations = new Map<Data, Duration>();
  /** What all that is still to come depends on. */
  protected readonly needs: Data[] = [];
  /** The roll that uses each effect up, if one does. */
  private readonly uses = new Map<Data, unknown>();
  /** The latest effect, and the latest zone, conjuration or aura. */
  protected effect: Data | undefined;
  protected area: Data | undefined;
  /** Takes a further sentence of what the latest trigger does. */
  private sequel: ((sentence: Sentence) => void) | undefined;

  /** The latest effect is used up by its bearer's next attack. */
  protected get awaitsAttack(): boolean {
    const { effect } = this;
    const usedBy = effect?.to === "user" && this.uses.get(effect);
    return (
      usedBy === "attack" || (usedBy === "whole" && (effect?.endsOn as Data | undefined)?.on === "attacks")
    );
  }

  constructor(scope: Scope) {
    this.scope = scope;
  }

  protected get hasLeftSomething(): boolean {
    return this.actions.some(({ kind }) => kind === "remind");
  }

  protected add(action: Data, tests: Data[]): Data {
    this.actions.push(Object.assign(action, { when: [...this.needs, ...tests, ...listIn(action.when)] }));
    return action;
  }

  /** What the user pays is the cost of the trigger. True if a "can" is left for the caller to offer. */
  protected pay(manner: Manner, part?: Part, subject: Referent = "user", canOffer = false): boolean {
    const { may, action, limit, cost } = manner;
    const { manner: trigger, context } = this.scope;
    const isFirst = this.actions.length === 0;
    if (trigger && (isFirst || !may)) {
      const isUsers = subject === "user" || (subject === "bearer" && this.scope.isOwn) || !part;
      Object.assign(trigger, mannerOf(isUsers ? manner : { limit, cost }));
      if (isUsers) return false;
    } else if (limit ?? cost) unclear();
    // Nobody turns down a second try at a miss.
    const isGiven =
      DECLINABLE.includes(part?.kind ?? "") ||
      /^(?:standard|move|minor)$/.test(String(part?.what)) ||
      (part?.kind === "reroll" && this.scope.event?.on === "misses");
    if (action && !(isGiven && (action === "free" || action === "none"))) unclear();
    const isUse = isFirst && subject === "user" && !this.scope.isBlow && (context.trigger || part?.object);
    if (!may || isGiven || isUse) return false;
    return (canOffer && OFFERABLE.includes(part?.kind ?? "")) || unclear();
  }

  /** "If it takes damage, it wakes". False if there is no one effect that it could end. */
  protected addEnding(occasion: Occasion, { condition, subject, stance }: Part): boolean {
    const has = (effect: Data): boolean => afflictionsIn(effect).includes(String(condition));
    const [effect, another] = [...this.durations.keys()].filter((each) => !condition || has(each));
    if (!effect || another || (stance && !effect.stance)) return false;
    const bearer = effect.to as Referent;
    if (
      typeof subject === "object" ||
      (subject && subject !== "it" && referentOf(subject, this.scope) !== bearer)
    )
      unclear();
    const isWhole = !condition || (afflictionsIn(effect).length === 1 && listIn(effect.rules).length <= 1);
    addEndings(
      effect,
      occasion,
      isWhole ? undefined : condition,
      this.pinning(effect, { scope: this.scope, tests: [] }),
    );
    return true;
  }

  /** A sentence that goes on with what the trigger before it does: "It then leaves this stance". */
  protected addSequel(sentence: Sentence): boolean {
    const { sequel } = this;
    const [first] = sentence.parts;
    const said = JSON.stringify(first?.provided ?? first?.event?.subject ?? first?.subject ?? "");
    const goesOn =
      first?.next ??
      first?.outcome ??
      (SEQUELS.includes(first?.kind ?? "") || undefined) ??
      /"(?:it|enemy|ally|creature|attacker)"/.test(said);
    const isAura = listIn(this.effect?.rules).at(-1)?.kind === "aura";
    this.sequel = goesOn && isAura === !!first?.event ? sequel : undefined;
    this.sequel?.(sentence);
    return !!this.sequel;
  }

  protected addLasting(part: Part, { subject, to }: Parties, frame: Frame): void {
    const { scope } = frame;
    if (part.active && part.kind !== "damage" && subject !== "user") unclear();
    if (part.ofAttack && !part.subject && part.kind !== "damage") unclear();
    this.pay(
      { ...frame.manner, may: frame.manner.may && part.active && part.kind !== "damage" },
      part,
      subject,
    );
    const said = { ...part, when: frame.standing };
    if (frame.duration?.until === "escape") {
      const rules = passivesOf(said, effectScope(scope, to), to);
      const grab = this.actions.findLast((action) => action.kind === "grab" && action.to === to);
      if (grab && (frame.tests.length === 0 || isSame(frame.tests, grab.when)))
        return void (grab.rules = [...listIn(grab.rules), ...rules]);
      // The grab itself may be what was left to the table.
      if (!grab && this.hasLeftSomething) unclear();
      const isHeld =
        frame.duration.grab ?? JSON.stringify([frame.tests, scope.context.aims]).includes('"grabbed"');
      return void this.add(
        {
          kind: "effect",
          to,
          ...(isHeld
            ? whileHeld(
                rules,
                frame.tests.some(({ condition, by }) => condition === "grabbed" && !by),
              )
            : unclear()),
        },
        frame.tests,
      );
    }
    const replaced = [...this.durations.keys()].findLast(
      (effect) => part.instead && isReplaceable(effect, part),
    );
    // It doesn't depend on a hit, so its place is among what the power always does.
    if (frame.duration?.ofUse && scope.isBlow) unclear();
    const isFinal = scope.isStep || (part.conditions?.length === 1 && part.conditions[0] === "dead");
    const duration =
      frame.duration ??
      (replaced && !scope.isStep ? this.durations.get(replaced) : undefined) ??
      (part.kind === "lapses" && part.what === "all" ? UNTIL_USED : undefined) ??
      (isFinal ? FOR_GOOD : isOnce(part) || part.conditions?.join() === "marked" ? UNTIL_USED : undefined) ??
      (to === "user" && (scope.context.stance || part.kind === "stance") ? STANCE : unclear());
    // A bonus to "the next attack" is for all its rolls, and is gone even if it misses.
    const stats = listIn(part.stats);
    const isNext = part.ofAttack
      ? !!part.once
      : stats[0]?.once && stats[0].on === "attack" && stats[1]?.on === "damage";
    const spentBy = part.spentBy ?? (isNext && part.ofAttack !== "roll" && "attacks");
    if (spentBy) {
      if (duration.endsOn) unclear();
      const effect = this.effectFor(duration, { subject, to }, frame, "whole");
      const plain = { ...said, once: false, stats: stats.map((stat) => ({ ...stat, once: false })) };
      fillEffect(effect, plain, this.pinning(effect, frame), to);
      effect.endsOn ??= { whose: "me", on: spentBy, when: listIn(effect.rules)[0]?.when };
      return;
    }
    const effect = this.effectFor(duration, { subject, to }, frame, isOnce(part) && (stats[0]?.on ?? true));
    fillEffect(effect, said, this.pinning(effect, frame), to);
    // "Until you use this power again".
    if (duration.again)
      Object.assign(effect, { state: effect.state ?? scope.context.title ?? unclear(), exclusive: true });
    if (part.kind === "aura") this.area = listIn(effect.rules).at(-1);
  }

  /** A trigger, a granted power or an aura that lasts for a while. */
  protected addRules(run: Part[], frame: Frame): void {
    const { scope, standing, manner } = frame;
    const [first, last] = [run[0], run.at(-1)];
    const event = first?.event;
    const [only, another] = this.durations.values();
    // "If it is moved, the effect ends and…" is a rule of that effect.
    const ended = !another && JSON.stringify(run).includes('"kind":"end"') ? only : undefined;
    const usual = event?.next ? { until: "encounter" } : scope.context.stance ? STANCE : undefined;
    const duration = last?.duration ?? frame.duration ?? usual ?? ended ?? unclear();
    const named = event ? [event.subject, ...happeningsOf(event).map(({ object }) => object)] : [];
    const others = named.flatMap<Referent>((who) =>
      typeof who === "string" ? referentOf(who, scope, "harm") : [],
    );
    const to: Referent = others.find((referent) => referent !== "user") ?? "user";
    const effect = this.effectFor(duration, { subject: to, to }, frame, false);
    // What is for the start of the user's next turn needs its target no longer than that turn.
    const isSoon = duration === usual && event?.next && event.on === "turnStarts" && to === "user";
    const inner = this.pinning(effect, frame, isSoon ? "sourceTurnEnd" : undefined);
    for (const who of named)
      if (typeof who === "string" && to !== "user" && referentOf(who, scope, "harm") === to)
        inner.roles[who] = "bearer";
    const parts = run.map((part) => (part.duration === duration ? { ...part, duration: undefined } : part));
    const [said, earlier]: [Sentence[], Data[]] = [[], listIn(effect.rules)];
    const add = (sentence: Sentence): void => {
      said.push(sentence);
      effect.rules = [...earlier, ...scope.rulesOf(said, { ...inner, topic: { ...inner.topic } })];
    };
    add({ parts: [{ kind: "scope", when: standing, ...manner, parts }] });
    if (/^(?:trigger|aura)$/.test(String(listIn(effect.rules).at(-1)?.kind))) this.sequel = add;
    const isAlone =
      to === "user" && !JSON.stringify(parts).includes('"count":') && String(event?.on).startsWith("turn");
    if (!isAlone) Object.assign(scope.topic, { party: undefined, isNamed: false, isLost: true });
  }

  /** Clauses that share a duration and a bearer make one effect. */
  private effectFor(
    said: Duration,
    { subject, to }: Parties,
    { scope, tests }: Frame,
    usedBy: unknown,
  ): Data {
    const isNamed = (effect: Data): boolean =>
      said.during
        ? effect.to === to &&
          afflictionsIn(effect).includes(said.during === "insubstantial" ? "halfDamage" : said.during)
        : !!effect.state && effect.state === (said.state ?? effect.state);
    const named = said.until === "state" && this.actions.findLast(isNamed);
    const duration =
      said.until === "state"
        ? (named && this.durations.get(named)) || unclear()
        : said.until === "stance" && !said.endsOn && !said.once
          ? STANCE
          : said;
    const isShared = (effect: Data): boolean =>
      this.durations.get(effect) === duration &&
      effect.to === to &&
      isSame(effect.when, tests) &&
      this.uses.get(effect) === usedBy;
    this.effect =
      this.actions.find(isShared) ??
      this.add({ kind: "effect", to, ...lifeOf(duration, to, subject, scope) }, tests);
    if (duration === STANCE && this.actions.filter(({ stance }) => stance).length > 1) unclear();
    this.durations.set(this.effect, duration);
    this.uses.set(this.effect, usedBy);
    return this.effect;
  }

  /** "A bonus against the target" needs the target to be known for as long as the bonus lasts. */
  private pinning(effect: Data, { scope, tests }: Pick<Frame, "scope" | "tests">, end?: string): Scope {
    const inner = effectScope(scope, effect.to as Referent);
    inner.conditions = listIn(effect.conditions);
    inner.pin = (to) => {
      const [state, until] = [scope.context.title ?? unclear(), end ?? String(effect.until)];
      if (!/^(?:source|thisTurn|encounter)/.test(until)) unclear();
      if (!this.actions.some((action) => action.state === state && action.to === to))
        this.add({ kind: "effect", to, state, until }, tests);
      return state;
    };
    return inner;
  }
}

/** It starts a trigger, a granted power or an aura. */
export function isStandingRule([first, ...rest]: Part[], { scope, duration, manner }: Frame): boolean {
  if (!first) return false;
  if (first.kind === "scope") return !!first.event;
  const last = rest.at(-1) ?? first;
  const { action, limit } = { ...manner, ...mannerOf(last) };
  const lasts = duration ?? last.duration;
  if (first.kind !== "moveZone" && (action ?? limit) && !scope.manner && (lasts ?? scope.context.stance))
    return true;
  const isOthers =
    typeof first.subject === "object" && (isCrowd(first.subject) || isCrowd(first.subject.second));
  // Those whom one has marked come and go while it lasts.
  const isMarked =
    isCrowd(first.subject) &&
    !first.subject.count &&
    !!first.subject.when?.every(({ by, condition }) => by && condition === "marked");
  if (
    isMarked &&
    isLasting(first) &&
    first.kind !== "conditions" &&
    lasts?.until?.startsWith("source") &&
    lasts.whose !== "it"
  )
    return true;
  return isOthers && isLasting(first) && (lasts ? lasts.until === "stance" : !!scope.context.stance);
}
