// What the clauses of one sentence share: a subject, a duration, a condition.
import { RULE_KINDS } from "../fields.ts";
import { separated, withAttacksAsEvent, withOutcomeFirst } from "./shapes.ts";
import { isCrowd, listIn, unclear, type Duration, type Part } from "../syntax.ts";

const ALSO_LASTING =
  "conditions state stance carries increase critRange lessForced lapses sight qualities twice".split(" ");

/** It says what a creature is or has, rather than what happens. */
export function isLasting({ kind, extra, active, pending }: Part): boolean {
  if (kind === "damage") return !!extra && !!active && !pending;
  return (kind in RULE_KINDS && kind !== "note") || ALSO_LASTING.includes(kind);
}

export function isHarm(part: Part): boolean {
  const { kind, how, is, value, conditions } = part;
  if (kind === "conditions") return !conditions?.some((id) => id === "invisible" || id === "insubstantial");
  if (kind === "move") return ["push", "pull", "slide"].includes(String(how));
  if (kind === "quality") return /^(?:grants|cannot|no[A-Z])/.test(String(is));
  if (kind === "bonus" || kind === "addToRoll") return String(value ?? part.amount).startsWith("-");
  return ["damage", "ongoing", "vulnerable", "fall", "grab", "stop", "state", "reroll"].includes(kind);
}

/** The parts with all that each one leaves unsaid. */
export function arranged(said: Part[]): Part[] {
  // An opening reaches to the end of its sentence, or to the next opening.
  if (said.some((part, index) => isOpen(part) && said[index + 1] && said[index + 1]?.kind !== "scope"))
    unclear();
  const parts = withSubjects(said.flatMap(separated));
  if (said.some(({ anyOrder }) => anyOrder)) {
    const [a, b, more] = parts.map((part) => ({ ...part, anyOrder: false }));
    if (!a || !b || more) unclear();
    // Said first, "it" has to be called what the other clause calls it.
    const called = [a.object, a.subject].find((who) => who && who !== "you" && who !== "named") ?? "it";
    const named = Object.entries(b).flatMap(([field, who]) =>
      who === "it" && field !== "subject" ? [[field, typeof called === "string" ? called : unclear()]] : [],
    );
    const turned = {
      ...b,
      subject: b.subject ?? a.subject,
      follows: undefined,
      ...Object.fromEntries(named),
    };
    return [
      {
        kind: "alternatives",
        options: [
          [a, b],
          [turned, a],
        ],
      },
    ];
  }
  shareDurations(parts);
  shareCircumstances(parts);
  return withEventsFirst(withBonusesLast(parts.filter(({ kind, so }) => kind !== "persists" || !so)))
    .flatMap(withAttacksAsEvent)
    .map(withOutcomeFirst);
}

/** "Gains a +2 bonus to attack and makes a claw attack". */
function withBonusesLast(parts: Part[]): Part[] {
  const [bonus, attack, more] = parts;
  if (more || bonus?.kind !== "bonus" || bonus.duration || attack?.kind !== "grant" || !attack.follows)
    return parts;
  return [
    { ...attack, subject: bonus.subject, follows: bonus.follows },
    { ...bonus, subject: undefined, follows: "subject" },
  ];
}

function isOpen({ kind, parts }: Part): boolean {
  return kind === "scope" && parts?.at(-1)?.kind !== "block";
}

function withSubjects(parts: Part[]): Part[] {
  return parts.map((part, index): Part => {
    const previous = parts[index - 1];
    // "Resist 10 fire, 5 cold".
    if (part.kind === "affinity")
      part.kind = previous?.kind === "resist" || previous?.kind === "vulnerable" ? previous.kind : unclear();
    if (part.kind === "orAmount") {
      // "5 temporary hit points, or 10 if you are bloodied".
      if (!previous || !/^(?:tempHp|heal|damage)$/.test(previous.kind) || previous.provided || previous.when)
        unclear();
      const { amount, provided, when } = part;
      return { ...previous, amount, provided, when, instead: true };
    }
    if (listIn(part.stats).some(({ same }) => same)) {
      const skills = listIn(previous?.stats).map(({ on }) => ({ on }));
      part.stats = skills.length > 0 ? skills : unclear();
    }
    if (part.kind === "lapses") part.subject ??= "you";
    if (part.subject || part.kind === "scope" || part.kind === "ofMove") return part;
    if (part.elided && previous?.kind !== "grant") unclear();
    if (part.bare)
      return previous ? { ...part, follows: "recipient", may: previous.may && !!part.elided } : part;
    if (previous?.ofAttack && !part.ofAttack) {
      const { subject, ofAttack, using, once } = previous;
      return Object.assign(part, { subject, ofAttack, using, once });
    }
    // In "you grant an ally a bonus and shift 1", the ally was no subject.
    if (previous?.given) return { ...part, subject: part.person === "third" ? "named" : "you" };
    // "The target is pushed, and shift 1" is an order; "allies gain a bonus and shift 1" is not.
    const sharesForm =
      previous && !previous.bare && (part.may || previous.may || previous.person !== "third");
    if (part.person === "you" || (part.person === "base" && !sharesForm)) return { ...part, subject: "you" };
    return previous && !part.ofAttack ? { ...part, follows: "subject" } : part;
  });
}

/** "Slowed and takes a penalty (save ends)". */
function shareDurations(parts: Part[]): void {
  for (const [index, part] of parts.entries()) {
    const { duration, kind } = part;
    const isLent = kind === "fall" || !!part.so;
    if (!duration || kind === "scope" || !(isLasting(part) || isLent)) continue;
    const isPersonal = duration.until === "save" || duration.whose === "it";
    let isUsed = !isLent;
    for (
      let at = index - 1;
      at >= 0 && (parts[at + 1]?.follows || !isPersonal || isSameSubject(parts, at));
      at--
    ) {
      const earlier = parts[at];
      if (!earlier || earlier.duration || earlier.kind === "scope" || earlier.kind === "block") break;
      if (!isLasting(earlier) || (earlier.kind === "damage" && earlier.follows === "recipient")) continue;
      if (earlier.when?.some((saying) => saying.kind === "thatAttack")) continue;
      earlier.duration = duration.each ? { ...duration } : duration;
      isUsed = true;
    }
    if (!isLent) continue;
    part.duration = undefined;
    // "Knocked prone (save ends)": it stays down until then.
    if (!isUsed && kind === "fall" && duration.until === "save")
      parts.splice(index + 1, 0, {
        kind: "quality",
        is: "cannotStand",
        bare: true,
        follows: "recipient",
        duration,
      });
    else if (!isUsed) unclear();
  }
}

function isSameSubject(parts: Part[], at: number): boolean {
  const subject = parts[at + 1]?.subject;
  const earlier = parts.slice(0, at + 1).findLast((part) => !part.follows);
  return subject === "it" || subject === (earlier?.subject ?? "target");
}

/** Whether what is said of the second is said of the first. Speed is against nobody, and no defense is with an attack. */
function isAlike(a: Part, b: Part, kind?: string): boolean {
  const [first, second] = [a, b].map(({ stats }) => String(listIn(stats).at(-1)?.on));
  const isBlows = (on = ""): boolean => /^(?:attack|damage|crit)/.test(on);
  if (a.kind !== b.kind) return false;
  if (kind === "with") return isBlows(first) === isBlows(second);
  return kind === "when" || (first !== "speed" && first !== "initiative");
}

/** "A bonus to AC and a bonus to Reflex while bloodied". */
function shareCircumstances(parts: Part[]): void {
  for (let at = parts.length - 1; at > 0; at--) {
    const [earlier, part] = [parts[at - 1], parts[at]];
    if (!earlier || !part?.follows || !isLasting(part) || !isLasting(earlier)) continue;
    const shared = part.when?.filter(({ kind }) => kind === "while" || isAlike(earlier, part, kind));
    if (!earlier.when && shared?.length) earlier.when = shared;
    if (part.inside) earlier.inside = true;
  }
}

/** "Enemies take 5 damage if they start their turn there" is "if enemies start their turn there, they take…". */
function withEventsFirst(parts: Part[]): Part[] {
  const last = parts.findIndex(({ kind, event }) => kind !== "scope" && event && !event.own);
  const event = parts[last]?.event;
  if (!event) return parts;
  if (last < parts.length - 1) unclear();
  const start = Math.max(
    0,
    parts.findLastIndex(({ follows }) => !follows),
  );
  const [first, ...others] = parts.slice(start).map((part): Part => ({ ...part, event: undefined }));
  if (!first) return parts;
  if (event.ofObject) {
    // "Deals 5 damage to any enemy that enters" and "attacks an enemy that shifts".
    const field = first.against ? "against" : first.object ? "object" : "subject";
    const crowd = first[field];
    if (!isCrowd(crowd) || others.length > 0) unclear();
    const own = { ...event, subject: crowd, relative: true };
    return [...parts.slice(0, start), { kind: "scope", event: own, parts: [{ ...first, [field]: "it" }] }];
  }
  const isOwnEvent =
    !!first.subject && (event.subject === "it" || (!event.subject && event.person !== "you"));
  const relative = isOwnEvent && typeof first.subject === "object";
  const scope: Part = {
    kind: "scope",
    duration: parts[last]?.window as Duration | undefined,
    once: parts[last]?.window && parts[last].isOnly,
    event: isOwnEvent ? { ...event, subject: first.subject, relative } : event,
    parts: [relative ? { ...first, subject: "it" } : first, ...others],
  };
  return [...parts.slice(0, start), scope];
}
