// The meaning of what a power or a trigger does, sentence by sentence.
import { isSame } from "../../grammar/reader.ts";
import { withRoles, type Referent } from "../roles.ts";
import { listIn, unclear, type Data, type Part, type Saying, type Sentence } from "../syntax.ts";
import { AMENDMENTS } from "./amendments.ts";
import { addToArea, claimOf, runsOf } from "./areas.ts";
import { inEitherOrder, alternativesOf, choiceOf, offerOf } from "./choices.ts";
import { arranged, isLasting } from "./clauses.ts";
import { addsToBlow, alterationsOf, deedsOf, grouped } from "./deeds.ts";
import { shakingOff, addLine, FOR_GOOD, lifeOf } from "./effects.ts";
import { choiceOfShapes, withChosenSize } from "./forms.ts";
import { isReplaceable, Draft, isStandingRule, type Frame } from "./lasting.ts";
import { endingIn, linesOf } from "./lines.ts";
import {
  addIfBlocked,
  addToNextHit,
  addIfPassed,
  addOnTheWay,
  addResult,
  awaitingRoll,
  isAlong,
} from "./outcomes.ts";
import { aimedPart, partiesOf, type Parties } from "./parties.ts";
import { sentencesIn } from "./passives.ts";
import { mannerOf } from "./rules.ts";
import { mayBeOnUser, within, type Scope } from "./scope.ts";
import { followedBy, onceBeside, addSqueeze, addsUp, grantsIn, isAbsorbed } from "./sequels.ts";
import { isLate } from "./shapes.ts";
import { excessOf } from "./sums.ts";
import { negation, orDead, testsOf } from "./tests.ts";

/** After these, "against a prone enemy" is no test of the power's own target. */
const NOT_AGAINST = ["attack", "grant", "save", "tempHp", "heal", "surge"];

export function actionsOf(sentences: Sentence[], scope: Scope): Data[] {
  const passage = new Passage(scope);
  for (const [first, ...rest] of linesOf(sentences)) {
    const [block, more] = first?.parts ?? [];
    const isBracketed = block?.kind === "block" && !more;
    if (first?.label)
      passage.addLine(first.label, isBracketed ? sentencesIn(block) : [{ parts: first.parts }, ...rest]);
    else if (first) passage.addSentence(first);
  }
  return passage.finish();
}

class Passage extends Draft {
  /** Each action that has taken another's place, with all those that it replaces. */
  private readonly replaced = new Map<Data, Data[]>();
  private readonly picks: Referent[] = [];
  private latestTests: Data[] = [];
  /** The latest action that was said with "can", and who could turn it down. */
  private offered: { action: Data; shown: Data; taker: Referent } | undefined;

  finish(): Data[] {
    if (this.picks.some((pick) => !this.actions.some(({ to }) => to === pick))) unclear();
    return grouped(onceBeside(this.actions), this.scope).map(withChosenSize);
  }

  addSentence(sentence: Sentence): void {
    const { parts } = sentence;
    for (const [, thing = ""] of JSON.stringify(parts).matchAll(/"thing":"([^"]*)"/g)) {
      if (this.area?.kind !== "summon" || !String(this.area.name).toLowerCase().includes(thing.toLowerCase()))
        unclear();
      if (JSON.stringify(parts).includes('"inside"')) this.area.size = 1;
    }
    const ending = endingIn(arranged(parts));
    if ((ending && this.addEnding(ending.event, ending.end)) || this.addSequel(sentence)) return;
    this.addParts(parts, { scope: this.scope, tests: [], standing: [], manner: {} });
  }

  addLine(label: NonNullable<Sentence["label"]>, body: Sentence[]): void {
    const { scope, actions } = this;
    if (label.kind !== "sustain") return addLine(this.effect ?? unclear(), label, body, scope);
    const lasting = actions.filter((action) => action === this.area || this.durations.has(action));
    let holder = lasting.at(-1);
    if (label.until) {
      const isZone = this.area && lasting.includes(this.area);
      if (!isZone && lasting.length > 1) unclear();
      holder = isZone ? this.area : holder;
      // A state that pins the target wouldn't be sustained with its bonus.
      if (actions.some((action) => action.state && !lasting.includes(action))) unclear();
      if (!holder) actions.push((holder = { kind: "effect", until: label.until }));
      if (holder.until !== "sourceTurnEnd" && holder.until !== label.until) unclear();
      holder.until = label.until;
    }
    const isRenewal = ({ kind, duration }: Part): boolean =>
      kind === "persists" && (!duration || (duration.until === "sourceTurnEnd" && !duration.endsOn));
    const rest = body.map((said) => ({ ...said, parts: said.parts.filter((part) => !isRenewal(part)) }));
    const context = { ...scope.context, stance: false, trigger: undefined };
    const inner = { ...withRoles(within(scope), { target: "target" }), context, isBlow: false };
    (holder ?? unclear()).sustain = scope.actionsOf(rest, inner);
  }

  private addParts(parts: Part[], frame: Frame): void {
    for (const run of runsOf(arranged(parts))) {
      const isPlain = !frame.duration && frame.tests.length + frame.standing.length === 0;
      const claim = this.area && isPlain && claimOf(run, false);
      if (claim && this.area) addToArea(this.area, claim, frame.scope);
      else if (isStandingRule(run, frame)) this.addRules(run, frame);
      else for (const part of run) this.addPart(aimedPart(part, frame.scope), frame);
    }
  }

  private addPart(part: Part, outer: Frame): void {
    if (part.provided?.[0]?.kind === "slaying" && this.effect && !outer.scope.isBlow)
      return addToNextHit(this.effect, part, outer.scope);
    if (isAlong(part) && !outer.scope.isOnTheWay)
      return this.addScope({ kind: "scope", outcome: "along", parts: [part] }, outer);
    // Under a duration, "if" is asked each time that it matters.
    const isKept = !!outer.duration && part.kind !== "remind";
    const isForRolls = !!part.duration && part.kind !== "conditions" && isLasting(part);
    const isAsked = ({ kind }: Saying): boolean => kind === "unless" && !isKept && !isForRolls;
    const asked =
      isKept || part.parts?.[0]?.kind === "mounts"
        ? []
        : testsOf([...(part.provided ?? []), ...(part.when ?? []).filter(isAsked)], outer.scope);
    const frame: Frame = {
      scope: outer.scope,
      tests: [...outer.tests, ...asked],
      standing: [
        ...outer.standing,
        ...(part.when ?? []).filter((saying) => !isAsked(saying)),
        ...((isKept && part.provided) || []),
      ],
      duration: part.duration ?? outer.duration,
      manner: { ...outer.manner, ...mannerOf(part) },
    };
    if (asked.length > 0) this.latestTests = asked;
    if (part.ofShape && this.actions.at(-1)?.kind !== "choose") unclear();
    if (part.hitless && outer.scope.isBlow) unclear();
    // What was left may be more damage.
    if (part.provided?.some(({ kind }) => kind === "dropped") && this.hasLeftSomething) unclear();
    if (addsUp(part, this.effect)) return;
    if (part.kind === "scope") return this.addScope(part, frame);
    if (part.kind === "shakesOff")
      return shakingOff(part, frame.scope).forEach((effect) => this.add(effect, frame.tests));
    if (part.kind === "shapes") return void this.add(choiceOfShapes(part, frame.scope), frame.tests);
    if (part.squeezes) return addSqueeze(part, this.actions, frame.scope);
    if (part.kind === "block") {
      if (outer.duration || frame.standing.length > 0) unclear();
      this.pay(frame.manner);
      const actions = frame.scope.actionsOf(sentencesIn(part), within(frame.scope));
      return actions.forEach((action) => this.add(action, frame.tests));
    }
    if (this.amend(part, frame)) return;
    if (part.kind === "alternatives") return void this.add(alternativesOf(part, frame), frame.tests);
    if (part.instead && outer.standing.length > 0) unclear();
    const count = this.actions.length;
    if (part.kind === "unread") this.effect = undefined;
    for (const parties of partiesOf(part, frame.scope)) {
      if (isAbsorbed(part, parties.to, this.actions.at(-1), frame)) continue;
      const alterations = frame.duration
        ? undefined
        : alterationsOf(part, parties, frame.standing, frame.scope);
      const isBlows =
        part.kind === "damage" && !frame.duration && (frame.scope.isBlow || addsToBlow(part, frame.scope));
      if (alterations) this.pay(frame.manner, part, parties.subject);
      if (alterations) alterations.forEach((action) => this.add(action, frame.tests));
      else if (part.kind === "pick") this.picks.push(parties.to);
      else if (part.choice || part.kind === "either") {
        this.pay({ ...frame.manner, may: false }, { kind: "choose" }, parties.to);
        this.add(choiceOf(part, parties.to, frame), frame.tests);
      } else if (isLasting(part) && !isBlows) this.addLasting(part, parties, frame);
      else this.addDeed(part, parties, frame);
    }
    if (part.instead && part.kind !== "redirect" && part.kind !== "negate" && !frame.scope.isStep)
      this.replace(part, count);
  }

  private addScope(part: Part, frame: Frame): void {
    const { scope } = frame;
    const { parts = [], outcome } = part;
    if (part.wish) (this.actions.length === 0 ? (scope.manner ?? unclear()) : unclear()).may = true;
    const last = this.actions.at(-1);
    const hasHit = scope.isBlow || /^(?:hits|crits)$/.test(String(scope.event?.on));
    const isNext = (outcome === "miss" || outcome === "hit") && last === this.effect && this.awaitsAttack;
    if (outcome === "after" || isNext) {
      if (frame.duration || frame.standing.length > 0) unclear();
      return void this.add(awaitingRoll(part, isNext ? last : undefined, scope), frame.tests);
    }
    const isResult =
      outcome === "miss" ||
      outcome === "each" ||
      (outcome === "hit" && (grantsIn(last).length > 0 || !hasHit));
    if (isResult || outcome === "during" || outcome === "along") {
      if (frame.duration || frame.tests.length + frame.standing.length > 0) unclear();
      return isResult ? addResult(last, outcome, parts, scope) : addOnTheWay(last, part, scope);
    }
    if (part.traded && this.needs.length === 0) unclear();
    if (outcome === "passed") return addIfPassed(last, parts, scope);
    if (outcome === "done") return this.addIfDone(parts, frame);
    if (outcome === "otherwise")
      frame.tests.push(negation(this.latestTests.length > 0 ? this.latestTests : unclear()));
    if (outcome === "both") {
      const hit = { kind: "hit", times: part.times ?? 2 };
      frame.scope = {
        ...withRoles(scope, { target: hit }),
        topic: { party: hit, isNamed: scope.topic.isNamed },
      };
      const count = this.actions.length;
      this.addParts(parts, frame);
      // What is for someone else happens only if there is such a creature.
      const added = this.actions.splice(count);
      return void this.actions.push(
        ...added.map((action) => (action.to === hit ? action : { kind: "group", to: hit, do: [action] })),
      );
    }
    if (part.provided?.[0]?.forced)
      return addIfBlocked(this.actions, frame.tests, scope.actionsOf([{ parts }], scope));
    const late = part.provided?.find(isLate);
    if (late?.kind === "slaying" && !scope.isBlow) unclear();
    if (!late) return this.addParts(parts, frame);
    // "By this attack" asks that it wasn't so before.
    const actions = scope.actionsOf([{ parts }], scope);
    if (late.newly && frame.tests.length > 1) unclear();
    const tests = late.newly ? frame.tests.map(orDead) : frame.tests;
    if (late.newly && late.not) this.add({ kind: "group", do: actions }, [negation(tests)]);
    this.add(
      { kind: "group", if: tests, do: actions },
      !late.newly ? [] : late.not ? tests : [negation(tests)],
    );
  }

  /** "If it does so", after something that it could turn down. */
  private addIfDone(parts: Part[], frame: Frame): void {
    const { actions, offered } = this;
    const [last, count] = [actions.at(-1), actions.length];
    if (!last || offered?.shown !== last || listIn(last.when).length > 0) unclear();
    actions[count - 1] = offered.action;
    this.addParts(parts, frame);
    const all = actions.splice(count - 1);
    // It is asked about the attack, and may have none to make.
    if (offered.action.kind === "grant" && offered.taker === "target" && all.length > 1)
      return void actions.push(followedBy(offered.action, all.slice(1)));
    actions.push(all.length > 1 ? offerOf(all, offered.taker, frame.scope) : last);
  }

  private amend(part: Part, { scope, tests, standing, manner }: Frame): boolean {
    const { actions, effect, area } = this;
    const isMovable = part.kind === "moveZone" && !!manner.action && !scope.manner;
    const said = isMovable
      ? { kind: "feature", movable: { action: manner.action, squares: part.squares } }
      : part;
    const amendment = AMENDMENTS[said.kind];
    if (!amendment) return false;
    if (tests.length + standing.length > 0 || part.duration) unclear();
    amendment(said, { actions, effect, area, scope });
    return true;
  }

  private addDeed(part: Part, parties: Parties, frame: Frame): void {
    const { scope, duration, manner } = frame;
    const { kind } = part;
    const isTimed = kind === "zone" || kind === "summon" || kind === "grab";
    // Temporary hit points last for the fight anyway.
    const isLasted = kind === "tempHp" && isSame(duration, { until: "encounter" });
    if (duration ? !isTimed && !isLasted : kind === "zone") unclear();
    // Another creature's attack "as a reaction" costs that creature its own.
    const isPaid =
      kind === "grant" &&
      parties.to !== "user" &&
      /^(?:interrupt|reaction|opportunity)$/.test(manner.action ?? "");
    const isOffered = this.pay(
      isPaid ? { ...manner, action: undefined } : manner,
      part,
      parties.subject,
      true,
    );
    if (frame.standing.some((saying) => saying.kind === "versus") && kind !== "damage") unclear();
    if (NOT_AGAINST.includes(kind) && part.when?.some((saying) => saying.kind === "against")) unclear();
    // In "2d8 damage while bloodied", it is the attacker that is.
    const own = kind === "damage" && part.bare ? withRoles(scope, { self: "user" }) : scope;
    const tests = [...frame.tests, ...testsOf(frame.standing, own)];
    // "Its breath recharges, and it uses it".
    const said = part.refreshed
      ? { ...part, name: this.actions.findLast(({ what }) => what === "use")?.name || unclear() }
      : part;
    for (const deed of deedsOf(said, parties, scope)) {
      if (manner.action === "none" && kind === "grant" && !scope.manner?.action) deed.noAction = true;
      if (kind === "zone" || kind === "summon") this.area = deed;
      scope.topic.hasHurt ||= kind === "damage";
      // The first thing that a power does is as good as asked for.
      if (kind === "grant" && deed.to === "user" && manner.may && (scope.isBlow || this.actions.length > 0))
        deed.can = true;
      if (kind === "grant" && deed.to === "target" && manner.may && mayBeOnUser(scope)) deed.can = true;
      // The damage would be settled before the push that it hangs on.
      if (deed.kind === "addDamage" && tests.some((test) => test.kind === "blocked")) unclear();
      if (isPaid) deed.paid = manner.action;
      if (part.ranged) deed.within = scope.context.reach ?? unclear();
      if (duration && isTimed) {
        const { until, ...more } =
          duration.until === "escape" && kind === "grab"
            ? FOR_GOOD
            : lifeOf(duration, parties.to, parties.subject, scope);
        deed.until = Object.values(more).some(Boolean) ? unclear() : until;
      }
      this.add(isOffered ? offerOf([deed], parties.subject, scope) : deed, tests);
      if (part.eitherSide) this.actions.push(inEitherOrder(this.actions.splice(-2), scope));
      // With no surge to give up, what it pays for doesn't happen.
      const surges = deed.to === "user" ? "surges" : deed.to === "target" && "target.surges";
      if (part.gives) this.needs.push({ kind: "compare", value: surges || unclear(), than: 1 });
      if (manner.may)
        this.offered = { action: deed, shown: this.actions.at(-1) ?? deed, taker: parties.subject };
    }
  }

  /** "If it is already slowed, it is immobilized instead": what came before happens only otherwise. */
  private replace(part: Part, count: number): void {
    const action = this.actions[count] ?? unclear();
    // In an effect's own trigger, it is that effect that gives way.
    if (count === 0 && this.scope.isEffect && part.replaced)
      return void this.actions.push(
        isSame(part.replaced, this.scope.conditions) ? { kind: "end" } : unclear(),
      );
    const family = ({ kind }: Data): unknown => (kind === "grab" ? "effect" : kind);
    const previous =
      this.actions
        .slice(0, count)
        .findLast((other) => family(other) === family(action) && isReplaceable(other, part)) ?? unclear();
    const tests = listIn(action.when);
    const had = listIn<string>(previous.conditions);
    const named = listIn<string>(part.replaced);
    const isWhole =
      named.length > 0
        ? isSame(named, had) && listIn(previous.rules).length === 0
        : had.length + listIn(previous.rules).length <= 1;
    if (tests.length === 0 || !isWhole || (previous.to !== action.to && (action.to as Data).kind !== "hit"))
      unclear();
    const isAlone =
      action.kind === "damage" && listIn(previous.when).length === 0 && isSame(previous.types, action.types);
    const excess = isAlone && excessOf(previous.amount, action.amount);
    if (excess) return void (action.amount = excess);
    const chain = [...(this.replaced.get(previous) ?? []), previous];
    for (const earlier of chain) earlier.when = [...listIn(earlier.when), negation(tests)];
    this.replaced.set(action, chain);
  }
}
