// Clauses that are said one way and mean another: one that is two, or one that hides an opening.
import { stepped } from "../amounts.ts";
import { isCrowd, listIn, unclear, type Data, type Part, type Saying, type Who } from "../syntax.ts";
import { plainlyPut } from "./idioms.ts";
import { beyondHighest } from "./sums.ts";

export const OF_MOVES = ["passesThrough", "phasing", "ignoresTerrain"];

/** "It stands up if prone" and "it must save or fall prone" say two things of one creature. */
function withOwnSubject(part: Part): Part {
  const { subject, provided, object } = part;
  const aside = part.when?.length === 1 && part.when[0]?.kind === "aside" && listIn<Saying>(part.when[0].of);
  if (part.kind === "end" && aside && aside.length === 1 && aside[0]?.condition === part.condition)
    part.when = undefined;
  const isBare = ({ kind, who, person }: Saying): boolean => kind === "condition" && !who && !person;
  if (typeof subject === "string" && subject !== "it" && !object && provided?.some(isBare))
    part.provided = provided.map((saying) => (isBare(saying) ? { ...saying, who: subject } : saying));
  if (!part.must) return part;
  const failure = (part.failed as Part).sentences?.[0]?.parts[0];
  const own = failure && !failure.subject && !failure.object ? { ...failure, subject: "target" } : unclear();
  return { ...part, failed: { kind: "block", sentences: [{ parts: [own] }] } };
}

/** Falling and being grabbed are said like conditions, but happen at once. */
export function separated(said: Part): Part[] {
  const part = withOwnSubject({ ...said, ...(said.gained as Part | undefined) });
  // "You grant combat advantage to the target" gives it none against anyone else.
  if (part.given && part.is === "hasAdvantage" && !part.when?.length) unclear();
  // "All that you can see grant you combat advantage" is tested at each attack.
  if (
    part.is === "grantsAdvantage" &&
    part.object === "you" &&
    !part.when &&
    isCrowd(part.subject) &&
    part.subject.when?.every(({ kind }) => kind === "seen")
  )
    return [
      {
        ...part,
        subject: "you",
        object: undefined,
        is: "hasAdvantage",
        when: [{ kind: "against", who: { ...part.subject, count: 1 } }],
      },
    ];
  // "You grant cover to adjacent allies" follows them as they come and go.
  if (part.given && String(part.is).endsWith("Cover") && isCrowd(part.subject) && !part.subject.count)
    unclear();
  if (part.when?.some(({ kind }) => kind === "onHit")) {
    const when = part.when.filter(({ kind }) => kind !== "onHit");
    // Extra damage is part of the blow.
    const isDamage =
      part.kind === "damage" ? part.extra && part.active : listIn(part.stats).at(-1)?.on === "damage";
    return separated({
      ...said,
      when: when.length > 0 ? when : undefined,
      needsHit: isDamage,
      outcome: isDamage ? undefined : "hit",
    });
  }
  // Extra damage that needs no hit would be part of the blow on a hit, and a blow of its own on a miss.
  if (part.kind === "scope" && part.hitless && part.parts?.some(({ extra, active }) => extra && active))
    unclear();
  if (isOfMoving(part))
    return (part.parts ?? []).map((each, index) =>
      index > 0 ? each : { ...each, subject: part.event?.subject },
    );
  // "If it moves on its next turn" isn't met before that turn.
  if (part.onOwnTurn && part.event) {
    const when = [...(part.event.when ?? []), { kind: "turn", who: part.duration?.whose }];
    Object.assign(part, { onOwnTurn: false, event: { ...part.event, when } });
  }
  if (part.kind === "scope") return [withOpening(part)];
  const plain = plainlyPut(part);
  if (plain.length > 0) return plain;
  // The creature that rises is the dead one no more.
  if (part.rises) part.subject = "you";
  if (part.steps && part.kind !== "grows") part.value = stepped(String(part.value), listIn(part.steps));
  if (part.perLevel) part.amount = `${String(part.amount)}*its.level`;
  if (part.per) {
    const field = part.kind === "bonus" ? "value" : part.kind === "damage" ? "amount" : "";
    // "Per encounter" is another thing.
    if (field)
      part[field] = /^\d+$/.test(String(part[field]))
        ? `${String(part[field])}*target.${part.per as string}`
        : unclear();
    else if (/allies|enemies/.test(part.per as string)) unclear();
    if (field) part.per = undefined;
  }
  const centres = [part.subject, part.object]
    .flatMap((who) => (isCrowd(who) && who.when) || [])
    .find(({ orOf }) => orOf);
  if (centres) {
    const near = (of: unknown): Part => {
      const placed = (who?: Who): Who | undefined =>
        isCrowd(who)
          ? {
              ...who,
              when: who.when?.map((each) => (each === centres ? { ...each, of, orOf: undefined } : each)),
            }
          : who;
      return {
        ...part,
        may: false,
        subject: placed(part.subject) ?? (part.active ? "you" : undefined),
        object: placed(part.object),
      };
    };
    const options = [near(centres.of), near(centres.orOf), ...(part.may ? [[]] : [])];
    return [{ kind: "alternatives", subject: "you", options }];
  }
  if (part.kind === "restore" && part.second)
    return [
      { ...part, second: undefined },
      { kind: "restore", ...(part.second as Data) },
    ];
  if (part.kind === "end" && part.conditions)
    return part.conditions.map((condition, index) => ({
      ...part,
      condition,
      conditions: undefined,
      ...(index > 0 && { subject: undefined, person: undefined }),
    }));
  // "Spends a surge to gain temporary hit points".
  if (part.buys) {
    const bought = {
      ...(part.buys as Part),
      subject: undefined,
      follows: "subject" as const,
      person: undefined,
    };
    return [{ ...part, buys: undefined }, part.may ? { ...bought, outcome: "done" } : bought];
  }
  if (part.kind === "swap" && (part.object === "you" || part.object === "named") && part.subject)
    return [{ ...part, active: false, object: undefined }];
  // "Enemies take 4 extra damage from your attacks" is said of the one who deals it.
  if (part.dealer) {
    const { dealer, subject, ...rest } = part;
    return [{ ...rest, subject: dealer as Who, object: subject, active: true }];
  }
  if (part.kind === "either") {
    // "Slowed, or immobilized if it is already slowed" is no choice.
    const [first, second, third] = listIn<Part>(part.options);
    const { subject, may } = part;
    if (second?.provided && first && !first.provided && first.kind !== "damage" && !third)
      return [
        { ...first, subject, may, duration: first.duration ?? second.duration },
        { ...second, instead: true, duration: second.duration ?? first.duration },
      ].flatMap(separated);
    if (listIn<Part>(part.options).some(({ provided }) => provided)) unclear();
  }
  // "Enemies are slowed while adjacent to you".
  const placed = withPlace(part, part);
  if (placed) return separated({ ...placed, when: undefined });
  if (part.roll) part.stats = [{ on: "attack", that: true }];
  if (part.kind === "grant" && part.second)
    return [
      { ...part, second: undefined },
      { kind: "grant", against: part.against, ...(part.second as Data) },
    ];
  if (part.variant) {
    const variant = part.variant as Part;
    const other = {
      ...variant,
      kind: "damage",
      bare: true,
      types: variant.types ?? part.types,
      instead: !variant.extra,
    };
    // What a stat block gives for a critical hit is its total, with the dice already at their highest.
    if (!variant.extra && JSON.stringify(variant).includes('"critical"'))
      Object.assign(other, {
        amount: beyondHighest(part.amount, variant.amount),
        instead: false,
        extra: true,
      });
    return part.kind === "damage" ? [{ ...part, variant: undefined }, other] : unclear();
  }
  if (part.kind === "orDamage") return [{ ...part, kind: "damage", instead: true }];
  if (part.kind !== "conditions" || part.choice) return [part];
  const { conditions = [], duration } = part;
  const others = conditions.filter((id) => id !== "prone" && id !== "grabbed");
  const pieces: Part[] = [
    ...(conditions.includes("prone") ? [{ ...part, kind: "fall" }] : []),
    ...(conditions.includes("grabbed") ? [{ ...part, kind: "grab" }] : []),
    ...(duration?.each
      ? others.map((id) => ({ ...part, conditions: [id], duration: { ...duration } }))
      : others.length > 0
        ? [{ ...part, conditions: others }]
        : []),
  ];
  return pieces.map((piece, index) => ({
    ...piece,
    ...(index > 0 && { subject: undefined, object: undefined, active: false, bare: true, instead: false }),
    ...(index < pieces.length - 1 &&
      piece.kind !== "conditions" &&
      duration?.until !== "escape" && { duration: undefined }),
    ...(index < pieces.length - 1 && { event: undefined }),
  }));
}

/** "When it moves, it ignores difficult terrain" is no trigger. */
function isOfMoving({ event, parts }: Part): boolean {
  const [happening, other] = event?.does ?? [];
  return happening?.on === "moves" && !other && !!parts?.every(({ is }) => OF_MOVES.includes(String(is)));
}

/** "While within 3 squares of you, allies…" says which allies. */
function withPlace(part: Part, { when = [] }: Part): Part | undefined {
  const [place, other] = listIn<Saying>(when.length === 1 ? when[0]?.of : []);
  if (place?.kind !== "distance" || (place.who ?? "it") !== "it" || other || !isCrowd(part.subject))
    return undefined;
  return {
    ...part,
    subject: { ...part.subject, when: [{ ...place, who: undefined }, ...(part.subject.when ?? [])] },
  };
}

/** "Enemies that enter the zone are slowed" and "while in the zone, enemies…" speak of the first clause. */
function withOpening(scope: Part): Part {
  const [first, ...rest] = scope.parts ?? [];
  if (!first || first.kind === "scope") return scope;
  if (first.those) {
    // "If it is dazed or slowed, it loses those conditions".
    const [test, other] = scope.provided ?? [];
    const named = listIn<Saying>(test?.of ?? [test]).map((each) => each?.condition as string | undefined);
    const conditions = other || test?.not || named.includes(undefined) ? unclear() : (named as string[]);
    return { ...scope, parts: [{ ...first, those: false, conditions }, ...rest] };
  }
  const placed = withPlace(first, scope);
  if (placed) return { ...scope, when: undefined, parts: [placed, ...rest] };
  const subject = first.subject ?? (scope.event?.relative ? "it" : undefined);
  return { ...scope, parts: [{ ...first, subject, inside: first.inside ?? scope.inside }, ...rest] };
}

/** "Knocks it prone if both hit" is "if both hit, knocks it prone". */
export function withOutcomeFirst(part: Part): Part {
  const { kind, outcome, spares } = part;
  if (kind !== "scope" && part.event?.own)
    return {
      kind: "scope",
      once: !!part.event.next,
      follows: part.follows,
      event: part.event,
      parts: [{ ...part, event: undefined }],
    };
  if (kind === "scope") return part.event?.next ? { ...part, once: true } : part;
  if (part.provided?.some(isLate))
    return { kind: "scope", provided: part.provided, parts: [{ ...part, provided: undefined }] };
  if (!outcome) return spares && kind === "grant" ? unclear() : part;
  return { kind: "scope", outcome, spares, parts: [{ ...part, outcome: undefined, spares: undefined }] };
}

const OF_ATTACKS =
  /^(?:attack|damage|critRange|piercing|doubleRange|hasAdvantage|always(?:Hits|Crits)|ignores(?:All)?Co\w+)$/;

/** What an attack has, rather than what it does when it hits. */
export function isOfAttack(part: Part): boolean {
  if (part.kind === "bonus") return listIn(part.stats).every(({ on }) => OF_ATTACKS.test(String(on)));
  return part.kind === "damage"
    ? !!part.extra
    : OF_ATTACKS.test((part.is as string | undefined) ?? part.kind);
}

/** "Your attacks push the target" is "whenever you hit, you push the target". */
export function withAttacksAsEvent(part: Part, index: number, parts: Part[]): Part | Part[] {
  const { ofAttack, subject, using, once, duration } = part;
  if (ofAttack === "against") {
    // "Attacks against the target gain a bonus" alters each as it comes.
    if (part.kind !== "bonus" || !isOfAttack(part) || once || parts.length > 1) unclear();
    return listIn(part.stats).map(({ on }): Part => {
      const of = using ? { of: using } : undefined;
      if (on === "damage") {
        const when = [...(part.when ?? []), ...(of ? [{ kind: "versus", ...of }] : [])];
        return { ...part, ofAttack: undefined, using: undefined, when, stats: [{ on: "damageAgainst" }] };
      }
      return {
        kind: "scope",
        duration,
        when: part.when,
        provided: part.provided,
        event: { subject, does: [{ on: "isAttacked", using: of }] },
        parts: [{ kind: "bonus", value: part.value, ofAttack: true, stats: [{ on, that: true }] }],
      };
    });
  }
  if (!ofAttack || isOfAttack(part) || (part.kind === "damage" && !subject)) return part;
  if (!part.active || !subject || index < parts.length - 1 || part.kind === "damage") unclear();
  const does = [{ on: ofAttack === "crits" ? "crits" : "hits", using: using ? { of: using } : undefined }];
  const deed = { ...part, ofAttack: false, using: undefined, once: false };
  return { kind: "scope", once, event: { subject, does }, parts: [deed] };
}

/** It can't be known until the damage is done. */
export function isLate({ kind, after }: Saying): boolean {
  return kind === "dropped" || kind === "slaying" || !!after;
}
