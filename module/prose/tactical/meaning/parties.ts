// Who does what a clause says, and to whom.
import type { Referent } from "../roles.ts";
import { isCrowd, unclear, type Crowd, type Part, type Who } from "../syntax.ts";
import { isHarm, isLasting } from "./clauses.ts";
import { noticeSubject, referentOf, type Scope } from "./scope.ts";
import { PLACES, referentsOf } from "./tests.ts";

export interface Parties {
  subject: Referent;
  to: Referent;
}

/** These can be said with no creature as their subject. */
const IMPERSONAL = [
  "remind",
  "zone",
  "addDamage",
  "addToRoll",
  "reroll",
  "reduceDamage",
  "negate",
  "succeed",
  "stop",
  "restore",
  "end",
];

/** "A prone target takes…" in a hit, and "one ally" in a power that targets one, speak of the target. */
export function aimedPart(
  part: Part,
  { isBlow, context: { aims, personal, trigger }, roles, event }: Scope,
): Part {
  const isTarget = (who: unknown): who is Crowd => {
    if (!isCrowd(who) || who.kind || who.another || who.withUser || roles.target !== "target") return false;
    // A power that answers an ally's event is aimed at that one.
    if (trigger?.whose === "ally" || trigger?.whose === "party") return false;
    const modifiers = who.when?.filter(({ kind }) => kind !== "reached") ?? [];
    if (isBlow && who.side === "creatures" && who.count === 1 && !who.single)
      return modifiers.length > 0 && modifiers.every(({ kind }) => !PLACES.includes(kind ?? "") && !event);
    return (
      modifiers.length === 0 &&
      who.side === "allies" &&
      aims?.affects === "allies" &&
      (aims.maxTargets === who.count || !!who.every)
    );
  };
  if (!isBlow && isTarget(part.object)) return { ...part, object: "target" };
  // With no range of its own, "choose two enemies" reaches as far as what is then done to them.
  const isOfFoes = aims?.affects === "enemies" && isCrowd(part.object) && part.object.side === "allies";
  if (part.kind === "pick" && isCrowd(part.object) && (personal || isOfFoes))
    return { ...part, object: { ...part.object, picked: true } };
  if (part.kind === "pick" && isCrowd(part.object) && !part.object.when)
    return { ...part, object: { ...part.object, when: [{ kind: "reached", ranged: true }] } };
  if (!isTarget(part.subject)) return part;
  const tests = part.subject.when?.filter(({ kind }) => kind !== "reached") ?? [];
  const provided = [
    ...tests.map((saying) => ({ ...saying, who: "target" as const })),
    ...(part.provided ?? []),
  ];
  return { ...part, subject: "target", provided };
}

function subjectsOf(part: Part, scope: Scope): Referent[] {
  const { topic, context } = scope;
  const { kind, active, bare, follows, subject, person } = part;
  const inherited = follows === "recipient" ? topic.recipients : topic.subject;
  if (follows && inherited) {
    // "The target falls prone, and mark it" is said to the user.
    return active && kind !== "damage" && kind !== "move" ? ["user"] : inherited;
  }
  // Portuguese and Italian leave out a subject that is the same as before.
  const isSame =
    !subject &&
    !bare &&
    !active &&
    inherited &&
    (person !== "third" || inherited[0] !== "user" || topic.isNamed);
  if (isSame) return inherited;
  const said: Who =
    subject ?? (bare && isHarm(part) && !context.personal ? "target" : bare || active ? "you" : "it");
  // "Choose two allies. Each ally…"
  const { party } = topic;
  if (isCrowd(said) && said.every && !said.when && typeof party === "object" && party.side === said.side)
    return [party];
  // After "the target takes…", whom is "an adjacent creature" adjacent to?
  const isNear = isCrowd(said) && said.when?.some((place) => place.kind === "distance" && !place.of);
  if (isNear && topic.subject?.[0] === "target" && isHarm(part)) unclear();
  const subjects = referentsOf(said, scope, !active && isHarm(part) ? "harm" : "deed");
  noticeSubject(said, subjects.at(-1) ?? "user", scope);
  return subjects;
}

export function partiesOf(part: Part, scope: Scope): Parties[] {
  const { topic } = scope;
  const { kind, active, object, follows, bare } = part;
  if (kind === "unread")
    Object.assign(topic, { party: undefined, subject: undefined, isNamed: false, isLost: true });
  if (part.ofAttack && !part.subject && kind !== "damage") return [{ subject: "user", to: "user" }];
  const isImpersonal = !part.subject && !part.person && !follows && !bare && IMPERSONAL.includes(kind);
  if (isImpersonal || kind === "unread" || kind === "group")
    return [{ subject: "user", to: kind === "restore" ? "user" : "target" }];

  const subjects = subjectsOf(part, scope);
  const [subject = "user"] = subjects;
  // Extra damage that lasts is a bonus of its dealer's.
  const isAimed = bare ? !!object : !!active && !(kind === "damage" && isLasting(part) && !scope.isBlow);
  // "The target slides 2 squares" has no object.
  const isOwnMove = kind === "move" && subject !== "user" && !follows;
  let recipients = subjects;
  if (isAimed && object) recipients = referentsOf(object, scope, "harm");
  else if (isAimed && !isOwnMove) recipients = [referentOf("target", scope)];
  if (isAimed && recipients.at(-1) !== "user") topic.party = recipients.at(-1);
  Object.assign(topic, { subject: bare && follows ? topic.subject : subjects, recipients });
  const doer = bare || (follows && !object) ? "user" : subject;
  // Those who are found from the user's square go before the user leaves it.
  if (
    kind === "move" &&
    recipients[0] === "user" &&
    recipients.slice(1).every((to) => typeof to === "object" && to.count === 0)
  )
    recipients = [...recipients.slice(1), "user"];
  return recipients.map((to) => ({ subject: isAimed ? doer : to, to }));
}
