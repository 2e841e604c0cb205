// What the templates in lang/prose/ give and take: the rules' own data, but with words such as "it" for creatures.

/** Data of the rules language, before its schema has checked and completed it. */
export type Data = Record<string, unknown>;

export type Mention =
  | "you"
  | "named"
  | "it"
  | "self"
  | "target"
  | "opponent"
  | "bearer"
  | "enemy"
  | "ally"
  | "creature"
  | "attacker"
  | "triggerer"
  | "cause"
  | "other"
  | "primary";

/** "Each enemy adjacent to you". */
export interface Crowd extends Data {
  kind?: "hit";
  side?: string;
  count?: number | string;
  /** "One ally", which unlike "an ally" never means each of them. */
  single?: boolean;
  owner?: Mention;
  when?: Saying[];
}

export type Who = Mention | Crowd | { kind: "both"; first: Mention; second: Who };

/** A test, or words that stand for some: "slowed", "against prone targets". */
export interface Saying extends Data {
  kind?: string;
  who?: Who;
  not?: boolean;
  of?: unknown;
  rest?: Saying[];
}

export interface Happening extends Data {
  on?: string;
  object?: Who;
  using?: Saying;
  /** Where its subject is. */
  at?: Saying[];
}

export interface Occasion extends Happening {
  subject?: Who;
  does?: Happening[];
  when?: Saying[];
}

export interface Duration extends Data {
  until?: string;
  whose?: Mention;
  endsOn?: Occasion;
}

/** How a trigger or a granted power is paid for. */
export interface Manner {
  may?: boolean;
  action?: string;
  limit?: Data;
  cost?: Data[];
}

/** A clause, or with the kind `scope`, an opening such as "until…" or "whenever…" and the parts that follow it. */
export interface Part extends Data, Manner {
  kind: string;
  subject?: Who;
  object?: Who;
  /** Its subject does it to its object. */
  active?: boolean;
  /** It has no verb. */
  bare?: boolean;
  /** It goes on from the part before: with the same subject, or for the same recipient. */
  follows?: "subject" | "recipient";
  conditions?: string[];
  duration?: Duration;
  event?: Occasion;
  /** "While", "against" and "with" hold for as long as the part does. "If" may be tested just once. */
  when?: Saying[];
  provided?: Saying[];
  parts?: Part[];
  sentences?: Sentence[];
}

export interface Sentence {
  label?: { kind: string; index?: number; until?: string; repeats?: boolean };
  parts: Part[];
}

export function isCrowd(who: unknown): who is Crowd {
  return typeof who === "object" && who !== null && (who as Data).kind !== "both";
}

export function listIn<T = Data>(value: unknown): T[] {
  return Array.isArray(value) ? (value as T[]) : [];
}

/** The words have a meaning, but not one that the rules can follow for certain. */
export class Unclear extends Error {}
const UNCLEAR = new Unclear();

export function unclear(): never {
  throw UNCLEAR;
}
