// What a piece of rules data speaks of, however deep. The engine keeps count only of what some rule will ask.
import { RECALLED } from "./facts.ts";

/** The role `primary`, a formula about the use so far, a few rare rules, and the events that a test looks back on. */
const MENTIONS = ["primary", "soFar", "moveEnds", "suppress", "landSpeed", "kills", ...RECALLED] as const;
export type Mention = (typeof MENTIONS)[number];

/** A set of mentions is a number with a bit for each, since a forecast joins millions of them. */
export const BITS = Object.fromEntries(MENTIONS.map((name, place) => [name, 1 << place])) as Record<
  Mention,
  number
>;
export const LOOKS_BACK = RECALLED.reduce((bits, on) => bits | BITS[on], 0);

const SO_FAR = /\b(?:attacks|hits|inflicted|travelled)\b/;
/** The fields whose words are no role and no formula. */
const PLAIN = new Set(["on", "description", "text", "special", "name", "label", "until", "type", "fresh"]);

function scan(data: unknown, inner: (data: unknown) => number = scan): number {
  if (typeof data === "string") {
    if (data === "primary" || data === "suppress") return BITS[data];
    return data.length > 3 && SO_FAR.test(data) ? BITS.soFar : 0;
  }
  if (typeof data !== "object" || data === null) return 0;
  if (Array.isArray(data)) return data.reduce((bits: number, entry) => bits | scan(entry), 0);
  const fields = data as Record<string, unknown>;
  let bits =
    fields.kind === "did" || fields.on === "moveEnds" || fields.on === "kills"
      ? BITS[fields.on as Mention]
      : 0;
  if (fields.mode === "walk") bits |= BITS.landSpeed;
  for (const key in fields) if (fields[key] && !PLAIN.has(key)) bits |= inner(fields[key]);
  return bits;
}

const known = new WeakMap<object, number>();

function remembered<T extends object>(data: T, find: (data: T) => number): number {
  let bits = known.get(data);
  if (bits === undefined) known.set(data, (bits = find(data)));
  return bits;
}

/** Spending a power's use copies it, but for its lists. */
const scanField = (data: unknown): number =>
  Array.isArray(data) && data.length > 0 ? remembered(data, scan) : scan(data);
const scanSystem = (system: object): number => scan(system, scanField);
const scanAll = (carriers: { system: object }[]): number =>
  carriers.reduce((bits, { system }) => bits | remembered(system, scanSystem), 0);

/** Of a creature's items, or of its effects. */
export function mentionsIn(carriers: { system: object }[]): number {
  return carriers.length > 0 ? remembered(carriers, scanAll) : 0;
}

export function speaksOf(data: unknown, mention: Mention): boolean {
  return (scan(data) & BITS[mention]) !== 0;
}
