import type { Role } from "../../../rules/language/roles.ts";
import type { Context } from "../context.ts";
import type { Cast, Referent } from "../roles.ts";
import { unclear, type Data, type Manner, type Mention, type Sentence } from "../syntax.ts";

/** Whom the text has just spoken of. It changes as the text is read. */
export interface Topic {
  /** The latest creature other than the user. */
  party?: Referent;
  /** The user has just been called by name, so "it" may be the user. */
  isNamed?: boolean;
  /** What came before wasn't understood, so "it" could be anyone. */
  isLost?: boolean;
  /** The text has dealt damage, which "the damage dealt" may then mean. */
  hasHurt?: boolean;
  subject?: Referent[];
  recipients?: Referent[];
}

export interface Scope extends Cast {
  context: Context;
  topic: Topic;
  /** In what a hit or a miss does. */
  isBlow?: boolean;
  /** The attack that is spoken of is the bearer's own. */
  isWielding?: boolean;
  /** The types of that hit's damage, which what is added to it shares. */
  types?: unknown;
  /** In what happens during a move. */
  isOnTheWay?: boolean;
  /** In the rules of an effect, which can end. */
  isEffect?: boolean;
  /** That effect's conditions. */
  conditions?: string[];
  /** In a step of an effect, where what has no duration lasts until it is removed. */
  isStep?: boolean;
  /** In what follows from another creature's granted attack: the role of that creature. */
  taker?: Role;
  /** In the tests of an event: the role of the foe, whose numbers are the target's. */
  foe?: Role;
  /** Takes what the text says of the cost of the trigger that it answers. */
  manner?: Manner;
  /** Gives the name of a state that the creature in this role will have for as long as the effect lasts. */
  pin?: (role: Role) => string;
  /** Gives the name of a state under which the trait's regeneration or half damage stops. */
  lapse?: (what: unknown) => string;
  /** Selectors whose creatures' own numbers are used. */
  measured: Set<Data>;
  /** Rules and actions hold one another. */
  actionsOf(sentences: Sentence[], scope: Scope): Data[];
  rulesOf(sentences: Sentence[], scope: Scope): Data[];
  /** Says what some actions do, in the language of the text. */
  describe: (actions: Data[]) => string;
}

/** When "it" could be the user or the other creature: harm is the other's, and a deed the user's. */
export type Leaning = "harm" | "deed" | "none";

export function referentOf(mention: Mention, { roles, topic }: Scope, leaning: Leaning = "deed"): Referent {
  const { party, isNamed, isLost } = topic;
  const isNoun = mention === "enemy" || mention === "ally" || mention === "creature";
  const unlike = mention === "enemy" ? "allies" : mention === "ally" && "enemies";
  if (isNoun && typeof party === "object" && party.side !== unlike) return party;
  if (mention !== "it") return (isNoun && isLost ? undefined : roles[mention]) ?? unclear();
  if (isNamed && party && leaning === "none") unclear();
  if (isNamed && !(party && leaning === "harm")) return "user";
  return party ?? (isLost ? undefined : roles.it) ?? unclear();
}

export function roleOf(mention: Mention, scope: Scope, leaning?: Leaning): Role {
  const referent = referentOf(mention, scope, leaning);
  return typeof referent === "string" ? referent : unclear();
}

export function isBearer(referent: Referent, { isOwn }: Scope): boolean {
  return referent === "bearer" || (isOwn && referent === "user");
}

/** The power is for allies, and doesn't leave its user out. */
export function mayBeOnUser({ context: { aims } }: Scope): boolean {
  const isLeftOut = aims?.when?.some(
    (test) => test.kind === "not" && test.of.some(({ kind }) => kind === "is"),
  );
  return aims?.affects === "allies" && !isLeftOut;
}

/** A new subject is what "it" means from here on. */
export function noticeSubject(said: unknown, referent: Referent, { topic }: Scope): void {
  if (said === "it") return;
  if (referent !== "user") Object.assign(topic, { party: referent, isNamed: false });
  else if (said === "named") topic.isNamed = true;
}

/** The scope of a passage inside this one. */
export function within(scope: Scope): Scope {
  return { ...scope, topic: { isNamed: scope.topic.isNamed }, manner: undefined, isStep: false };
}

/** "Its speed" is the subject's. */
export function amountOf(amount: unknown, scope: Scope, subject: Referent = "user"): unknown {
  if (typeof amount !== "string") return amount;
  return amount
    .replace(/\bdealt\b/g, () => {
      if (scope.isBlow || scope.topic.hasHurt) return "inflicted";
      return /damage/i.test(String(scope.event?.on)) ? "amount" : unclear();
    })
    .replace(/\b(?:its|own)\./g, () => {
      if (typeof subject === "object") scope.measured.add(subject);
      if (typeof subject === "object" || subject === "target") return "target.";
      return subject === "user" || (subject === "bearer" && scope.isOwn) ? "" : unclear();
    });
}
