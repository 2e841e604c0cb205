// The meaning of a trait: what its bearer has, and what it does when something happens.
import { isSame } from "../../grammar/reader.ts";
import { answering, withRoles } from "../roles.ts";
import {
  isCrowd,
  listIn,
  unclear,
  Unclear,
  type Crowd,
  type Data,
  type Manner,
  type Mention,
  type Part,
  type Saying,
  type Sentence,
  type Who,
} from "../syntax.ts";
import { addFeatures, addToArea, claimOf, runsOf } from "./areas.ts";
import { arranged, isLasting } from "./clauses.ts";
import { onceInAttack, impliedBy, notYet, onceInBlow, eventsOf } from "./events.ts";
import { joined } from "./lines.ts";
import { isOnce, passivesOf } from "./passives.ts";
import { isBearer, noticeSubject, referentOf, within, type Scope } from "./scope.ts";
import { testsOf } from "./tests.ts";

const OWN_ACTIONS = ["standard", "move", "minor", "free"];

export function mannerOf({ may, action, limit, cost }: Manner): Manner {
  return Object.fromEntries(Object.entries({ may, action, limit, cost }).filter(([, value]) => value));
}

/** With `aura`, the sentences are that aura's, and their rules go into it. */
export function rulesOf(sentences: Sentence[], scope: Scope, aura?: Data): Data[] {
  const trait = new Trait(withRoles(scope, { it: scope.isOwn ? "user" : "bearer" }), aura);
  for (const sentence of joined(sentences)) trait.read(sentence);
  return trait.rules;
}

class Trait {
  readonly rules: Data[] = [];
  private readonly scope: Scope;
  private readonly isAura: boolean;
  private aura: Data | undefined;
  /** Each takes a further sentence of what the latest triggers do. */
  private sequels: ((sentence: Sentence) => void)[] = [];

  constructor(scope: Scope, aura?: Data) {
    this.scope = { ...scope, lapse: (what) => this.lapse(what) };
    this.aura = aura;
    this.isAura = !!aura;
  }

  read(sentence: Sentence): void {
    const { sequels, rules } = this;
    const count = rules.length;
    try {
      this.sequels = [];
      if (sentence.label) unclear();
      for (const run of runsOf(arranged(sentence.parts))) this.addRun(run);
    } catch (error) {
      if (!(error instanceof Unclear) || sequels.length === 0) throw error;
      rules.length = count;
      this.sequels = sequels;
      for (const sequel of sequels) sequel(sentence);
    }
    if (this.sequels.length > 0)
      Object.assign(this.scope.topic, { party: undefined, isNamed: false, isLost: true });
  }

  private lapse(what: unknown): string {
    const name = this.scope.context.title ?? unclear();
    const test = { kind: "not", of: [{ kind: "state", who: "bearer", name }] };
    const isMeant = ({ kind, is, on, do: deeds }: Data): boolean =>
      (is ?? kind) === what ||
      (what === "regeneration" && on === "turnStarts" && listIn(deeds)[0]?.kind === "heal");
    const meant = [...this.rules, this.aura ?? {}].filter((rule) =>
      what === "all" ? rule.kind : isMeant(rule),
    );
    if (meant.length === 0) unclear();
    for (const rule of what === "all" ? meant : meant.slice(0, 1))
      rule.when = [...listIn(rule.when).filter((other) => !isSame(other, test)), test];
    return name;
  }

  private addRun(run: Part[]): void {
    const { aura, scope } = this;
    const heard = run[0]?.event?.subject;
    if (heard === "it" && !this.scope.topic.isNamed && this.rules.at(-1)?.kind === "aura") unclear();
    // Its owner is no part of an aura, so an event that includes it is the trait's own.
    if (this.isAura && isCrowd(heard) && heard.withUser && heard.side === "creatures")
      return this.addParts(run, [], {});
    const claim = aura && claimOf(run, this.isAura);
    if (!claim) {
      // An aura's text may speak of its owner, but only by name.
      const [first] = run;
      const subject = first?.event?.subject ?? first?.subject;
      if (this.isAura && !/^(?:note|unread|feature)$/.test(first?.kind ?? "") && subject !== "named")
        unclear();
      return this.addParts(run, [], {});
    }
    const earlier = { ...aura };
    const said: Sentence[] = [];
    addToArea(aura, claim, scope);
    if (run[0]?.kind !== "scope") return;
    this.sequels.push((sentence) => {
      said.push(sentence);
      Object.assign(aura, { affects: undefined, rules: [] }, earlier);
      addToArea(aura, claim, scope, said);
    });
  }

  private addParts(parts: Part[], standing: Saying[], given: Manner): void {
    const [first] = parts;
    const manner = { ...given, ...mannerOf(parts.at(-1) ?? {}) };
    if (first && first.kind !== "scope" && OWN_ACTIONS.includes(manner.action ?? ""))
      return this.addPower(parts, standing, manner);
    if (
      first &&
      parts.length === 1 &&
      first.kind === "damage" &&
      first.extra &&
      isCrowd(first.subject) &&
      typeof first.object === "string"
    ) {
      // "Enemies with combat advantage deal extra damage to you".
      const event = { on: "hits", subject: first.subject, object: first.object };
      if (!isBearer(referentOf(first.object, this.scope), this.scope)) unclear();
      return this.addTriggers(
        { kind: "scope", event, parts: [{ ...first, subject: "attacker", object: undefined }] },
        standing,
        given,
      );
    }
    if (first?.kind === "reduceDamage" && first.half && !first.needs && !manner.action && !first.may)
      return this.addParts(
        [{ ...first, kind: "quality", is: "halfDamage" }, ...parts.slice(1)],
        standing,
        given,
      );
    if (first?.kind === "reduceDamage" && manner.action === "interrupt") {
      // "Can halve the damage of an attack as an interrupt" needs no "when".
      const event = {
        on: "isDamaged",
        subject: "bearer" as Mention,
        using: first.fromAttack ? {} : undefined,
      };
      return this.addTriggers({ kind: "scope", event, parts }, standing, given);
    }
    if (first?.is === "hasAdvantage" && first.also && standing.length > 0 && isNearby(first.subject))
      return this.addSharedAdvantage(parts, standing);
    if (first && first.kind !== "scope" && isNearby(first.subject)) return this.addAura(parts, standing);
    for (const part of parts) {
      const when = [...standing, ...(part.when ?? []), ...(part.provided ?? [])];
      if (part.duration?.endsOn && !part.duration.until) when.push(notYet(part.duration.endsOn));
      else if (part.duration) unclear();
      if (part.outcome || part.wish || part.instead) unclear();
      if (part.kind !== "scope") this.addClause({ ...part, ...given, when, provided: undefined });
      else if (part.event) this.addTriggers(part, when, given);
      else {
        // The tests may name the subject: "while the ogre is bloodied, it…".
        for (const { who } of when.flatMap(({ of }) => listIn<Saying>(of)))
          this.scope.topic.isNamed ||= who === "named";
        const runs = runsOf(arranged(part.parts ?? []));
        for (const run of runs) this.addParts(run, when, { ...given, ...mannerOf(part) });
      }
    }
  }

  private addClause(part: Part): void {
    const { scope, rules } = this;
    const { kind, subject, limit } = part;
    if (kind === "note" || kind === "unread") {
      if (part.when?.length || Object.keys(mannerOf(part)).length > 0) unclear();
      Object.assign(scope.topic, { party: undefined, isNamed: false, isLost: !scope.context.names?.length });
      return void rules.push({ kind: "note", text: part.text });
    }
    if (kind === "feature") return addFeatures(this.aura, part);
    if (kind === "refills")
      return void ((rules.findLast((rule) => rule.kind === "pool") ?? unclear()).per = part.per);
    if (typeof subject === "object") unclear();
    const referent = subject ? referentOf(subject, scope) : "bearer";
    if (!isBearer(referent, scope)) unclear();
    if (subject) noticeSubject(subject, referent, scope);
    if (kind === "damage" && isLasting(part) && (limit ?? part.cost)) {
      const event = { on: "hits", subject: "bearer" as Mention };
      return this.addTriggers({ kind: "scope", event, parts: [{ ...part, follows: undefined }] }, [], {});
    }
    // "Takes 5 extra damage from area attacks".
    if (
      kind === "damage" &&
      part.extra &&
      !part.active &&
      (!part.bare || part.follows) &&
      part.when?.length &&
      /^\d+$/.test(String(part.amount))
    )
      return this.addClause({ ...part, kind: "vulnerable", value: part.amount });
    if (!isLasting(part) || isOnce(part) || limit || part.action || part.cost) unclear();
    if (part.may && !["quality", "qualities", "damage", "critRange", "lessForced", "threat"].includes(kind))
      unclear();
    const added = passivesOf(part, { ...scope, topic: { isNamed: scope.topic.isNamed } }, "bearer");
    rules.push(...added);
    if (kind === "aura") this.aura = added[0];
  }

  /** "Allies within 2 squares of you gain a bonus" is an aura. */
  private addAura([first, ...rest]: Part[], standing: Saying[]): void {
    const { scope } = this;
    const subject = first?.subject as Exclude<Who, Mention>;
    const crowd = (isCrowd(subject) ? subject : subject.second) as Crowd;
    const said = crowd.when?.find(
      ({ kind }) => kind === "distance" || kind === "reached" || kind === "anywhere",
    );
    // "Creatures that you have marked" may be anywhere.
    const place: Saying | undefined =
      said ?? (crowd.when?.some(({ by }) => by) ? { kind: "anywhere" } : undefined);
    const centre = place?.of as Mention | undefined;
    if (!first || !place || place.not || (centre && !isBearer(referentOf(centre, scope), scope))) unclear();
    const own = isCrowd(subject) ? (crowd.withUser ? "you" : undefined) : subject.first;
    if (own) this.addParts([{ ...first, subject: own }, ...rest], standing, {});
    const size = place.kind === "reached" ? (scope.context.reach ?? unclear()) : (place.within ?? 1);
    if (place.passed ?? place.orOf) unclear();
    const aura = {
      kind: "aura",
      size,
      everywhere: place.kind === "anywhere",
      when: testsOf(standing, scope),
    };
    const others = {
      ...crowd,
      withUser: undefined,
      when: crowd.when?.filter((modifier) => modifier !== place),
    };
    addToArea(aura, { crowd: others, parts: [{ ...first, subject: "bearer" }, ...rest] }, scope);
    this.rules.push(aura);
    // "Allies within 5 squares gain a bonus. If they score a critical hit…"
    this.sequels.push(({ parts: [next, more] }) => {
      const event =
        next?.event?.subject === "it" && !more ? { ...next.event, subject: "bearer" as const } : unclear();
      addToArea(aura, { crowd: others, parts: [{ ...(next as Part), event }] }, scope);
    });
  }

  /** "While it has combat advantage against a target, allies within 5 squares have it against that target". */
  private addSharedAdvantage([part, more]: Part[], [{ of } = {}, other]: Saying[]): void {
    const [test, second] = listIn<Saying>(of);
    const isOwn =
      test?.kind === "advantage" && !test.not && referentOf(test.holder as Mention, this.scope) === "user";
    const isAlike = part?.when?.length === 1 && part.when[0]?.who === "target";
    if (!part || more || other || second || !isOwn || !isAlike) unclear();
    this.addAura([{ ...part, when: [{ kind: "when", of: [{ kind: "userHasAdvantage" }] }] }], []);
  }

  /** "As a minor action, you can shift 1 square". */
  private addPower(parts: Part[], standing: Saying[], { action, limit, cost }: Manner): void {
    if (!this.scope.isOwn || parts[0]?.subject === "target") unclear();
    const context = { ...this.scope.context, personal: true, stance: false };
    const scope = { ...withRoles(within(this.scope), { target: undefined }), context, manner: {} };
    const onUse = scope.actionsOf([{ parts }], scope);
    const when = testsOf(standing, scope);
    this.rules.push({ kind: "power", power: { action, form: "personal", limit, cost, when, onUse } });
  }

  private addTriggers(
    { event: occasion = {}, parts = [], once: isOnly, ...lead }: Part,
    standing: Saying[],
    given: Manner,
  ): void {
    const { scope } = this;
    const all = eventsOf(occasion, scope);
    for (const { event, topic, isFirst } of all) {
      const tests = testsOf(standing, withRoles(within(scope), { self: scope.isOwn ? "user" : "bearer" }));
      const rule: Data = { kind: "trigger" };
      const said: Sentence[] = [{ parts }];
      const build = (): void => {
        const manner: Manner = {
          ...given,
          ...mannerOf(lead),
          ...(isFirst || (isOnly && !scope.isEffect) ? { limit: { per: "encounter" } } : {}),
        };
        const context = { ...scope.context, trigger: undefined, personal: false, stance: false };
        const inner = { ...answering(scope, event), context, topic: { ...topic }, manner, isBlow: false };
        const actions = [
          ...scope.actionsOf(said, inner),
          ...(isOnly && scope.isEffect && !lead.limit ? [{ kind: "end" }] : []),
        ];
        const { may, action, cost } = manner;
        // Several events are one use.
        const limit =
          manner.limit && all.length > 1
            ? { shared: context.title ?? unclear(), ...manner.limit }
            : manner.limit;
        // Nothing is spent or offered when nothing would happen.
        const [{ when: needed = [] } = {}] = actions;
        const isGated =
          (limit ?? cost ?? action ?? may) &&
          !isBracketed(parts) &&
          actions.every(({ when }) => isSame(when, needed));
        const when = [
          ...listIn(event.when),
          ...onceInBlow(event, all),
          ...(manner.limit ? [] : onceInAttack(occasion, event, actions)),
          ...tests,
          ...(isGated ? listIn(needed) : []),
        ];
        const can = !!may && (action ?? "none") === "none";
        const deeds = isGated ? actions.map((deed) => ({ ...deed, when: [] })) : actions;
        Object.assign(rule, event, impliedBy(deeds, event), { when, action, can, limit, cost, do: deeds });
      };
      build();
      this.rules.push(rule);
      if (isBracketed(parts)) continue;
      this.sequels.push((sentence) => {
        said.push(sentence);
        build();
      });
    }
  }
}

function isBracketed([first]: Part[]): boolean {
  return (
    first?.kind === "block" || (first?.kind === "scope" && !first.provided && isBracketed(first.parts ?? []))
  );
}

function isNearby(who: Who | undefined): boolean {
  return typeof who === "object" && (isCrowd(who) || isCrowd(who.second));
}
