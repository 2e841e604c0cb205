// Sentences about whoever is in an aura or a zone.
import { inside } from "../roles.ts";
import {
  isCrowd,
  listIn,
  unclear,
  type Crowd,
  type Data,
  type Part,
  type Saying,
  type Sentence,
} from "../syntax.ts";
import { isLasting } from "./clauses.ts";
import { happeningsOf } from "./events.ts";
import { within, type Scope } from "./scope.ts";
import { checkGeneric, modifierTests } from "./tests.ts";

/** Some parts, with "the bearer" in place of the creatures inside. */
interface Claim {
  crowd: Crowd;
  parts: Part[];
}

const isInside = ({ kind }: Saying): boolean => kind === "inside";
const outside = (modifiers: Saying[] | undefined): Saying[] | undefined =>
  modifiers?.filter((modifier) => !isInside(modifier));

function isWithin(who: unknown): who is Crowd {
  return isCrowd(who) && !!who.when?.some(isInside);
}

/** With `isImplied`, the text is an aura's, and any kind of creature that it starts with is inside. */
export function claimOf([part, ...rest]: Part[], isImplied: boolean, isAnswer = false): Claim | undefined {
  if (!part) return undefined;
  if (part.kind !== "scope") {
    const said = part.subject;
    // "You and your allies".
    const isParty =
      typeof said === "object" &&
      !isCrowd(said) &&
      isCrowd(said.second) &&
      (said.first === "you" || said.first === "named");
    const subject = isParty ? { ...(said.second as Crowd), withUser: true } : said;
    const isStanding = isAnswer || (isLasting(part) && !part.duration);
    const isSaid = isWithin(subject) || part.inside || rest.some((other) => other.follows && other.inside);
    if (!isCrowd(subject) || !isStanding || !(isSaid || isImplied)) return undefined;
    return { crowd: subject, parts: [{ ...part, subject: "bearer" }, ...rest] };
  }
  const { event } = part;
  if (event) {
    // "Seu turno" may be the turn of whoever is inside.
    if (event.vague && part.parts?.some(({ subject }) => isCrowd(subject)) && isImplied) unclear();
    const does = happeningsOf(event);
    const [first] = does;
    const rewritten = (change: Data): Part[] => [{ ...part, event: { ...event, ...change } }, ...rest];
    if (does.length === 1 && isWithin(first?.object) && !isWithin(event.subject))
      return { crowd: first.object, parts: rewritten({ does: [{ ...first, object: "bearer" }] }) };
    const isSaid = does.some(({ on, at }) => on?.endsWith("Area") || at?.some(isInside));
    if (isCrowd(event.subject) && (isSaid || isImplied || isWithin(event.subject))) {
      const own = does.map((happening) => ({ ...happening, open: false, at: outside(happening.at) }));
      return { crowd: event.subject, parts: rewritten({ subject: "bearer", does: own }) };
    }
  }
  if (part.duration && !event) return undefined;
  const claim = claimOf(part.parts ?? [], isImplied && !event, isAnswer || !!event);
  return claim && { ...claim, parts: [{ ...part, parts: claim.parts }, ...rest] };
}

/** "Whoever starts its turn here is slowed until it leaves": a state, under which the area's own rules hold. */
function untilLeaving([opening, more]: Part[], scope: Scope): Data[] | undefined {
  const [part, other] = opening?.parts ?? [];
  const [ending, second] = part?.duration?.endsOn?.does ?? [];
  if (!opening?.event || !part || ending?.on !== "leavesArea") return undefined;
  if (more || other || second || part.duration?.until || part.subject !== "it") unclear();
  const name = scope.context.title ?? unclear();
  // Given anew at each turn's start, it needn't outlast an aura that has moved off.
  const isRenewed = happeningsOf(opening.event).some(({ on }) => on === "turnStarts");
  const duration = isRenewed
    ? { until: "sourceTurnStart", whose: "bearer" as const }
    : { until: "encounter" };
  const gain = { kind: "state", name, subject: "bearer" as const, duration };
  const held = { kind: "state", who: "bearer", name, by: "user" };
  const passives = scope.rulesOf([{ parts: [{ ...part, subject: "bearer", duration: undefined }] }], scope);
  return [
    ...scope.rulesOf([{ parts: [{ ...opening, parts: [gain] }] }], scope),
    { kind: "trigger", whose: "me", on: "leavesArea", do: [{ kind: "end", name, to: "bearer" }] },
    ...passives.map((rule) => ({ ...rule, when: [held, ...listIn(rule.when)] })),
  ];
}

/** An area has one side that it affects, so rules for different sides each get a test. */
export function addToArea(area: Data, { crowd, parts }: Claim, outer: Scope, sequels: Sentence[] = []): void {
  const { side, withUser } = crowd;
  const scope = inside(within(outer), side);
  checkGeneric(crowd, scope);
  if (crowd.single || (withUser && (area.kind === "aura" || side !== "allies"))) unclear();
  const tests = modifierTests(outside(crowd.when), "bearer", scope);
  const tested = (rules: Data[], more: Data[]): Data[] =>
    more.length === 0 ? rules : rules.map((rule) => ({ ...rule, when: [...more, ...listIn(rule.when)] }));
  const sideTests = (of: unknown, orUser: unknown): Data[] => {
    const test = { kind: "side", who: "bearer", side: of };
    return of === "creatures"
      ? []
      : [orUser ? { kind: "any", of: [{ kind: "is", who: "bearer" }, test] } : test];
  };

  const earlier = listIn(area.rules);
  const rules = tested(untilLeaving(parts, scope) ?? scope.rulesOf([{ parts }, ...sequels], scope), tests);
  if (area.affects === undefined || (area.affects === side && area.withUser === withUser)) {
    Object.assign(area, { affects: side, rules: [...earlier, ...rules] }, withUser && { withUser });
  } else {
    area.rules = [
      ...tested(earlier, sideTests(area.affects, area.withUser)),
      ...tested(rules, sideTests(side, withUser)),
    ];
    Object.assign(area, { affects: "creatures" }, area.withUser && { withUser: undefined });
  }
}

/** Runs of parts that each begin with a subject of their own kind. */
export function runsOf(parts: Part[]): Part[][] {
  const runs: Part[][] = [];
  for (const part of parts) {
    const goesOn = part.follows ?? part.subject === "it";
    if (goesOn && runs.length > 0) runs.at(-1)?.push(part);
    else runs.push([part]);
  }
  return runs;
}

const FEATURES = ["difficult", "blocksMovement", "blocksEffect", "conceals", "movable"];

/** "The zone is difficult terrain". An aura can only conceal. */
export function addFeatures(area: Data | undefined, part: Part): void {
  const fields = FEATURES.filter((field) => part[field]);
  if (!area || (area.kind === "aura" && fields.join() !== "conceals")) unclear();
  for (const field of fields) area[field] = part[field];
}
