// What a piece of rules data speaks of, however deep. The engine keeps count only of what some rule will ask.
import { isRecord } from "../../kernel/parse.ts";
import type { Recalled } from "./facts.ts";

/** The role `primary`, a formula about the use so far, the end of a move, or an event that a test looks back on. */
export type Mention = "primary" | "soFar" | "moveEnds" | Recalled;

const SO_FAR = /\b(?:attacks|hits|inflicted|travelled)\b/;
/** The fields whose words are no formula. */
const PLAIN = ["on", "description", "text", "special", "name", "label", "img"];
const NONE: readonly Mention[] = [];
const known = new WeakMap<object, readonly Mention[]>();

export function mentionsIn(data: unknown): readonly Mention[] {
  if (typeof data === "string") return data === "primary" ? [data] : SO_FAR.test(data) ? ["soFar"] : NONE;
  if (typeof data !== "object" || data === null || (Array.isArray(data) && data.length === 0)) return NONE;
  let found = known.get(data);
  if (found) return found;
  found = isRecord(data) && (data.kind === "did" || data.on === "moveEnds") ? [data.on as Mention] : NONE;
  for (const key in data) {
    const inner = PLAIN.includes(key) ? NONE : mentionsIn(data[key as keyof object]);
    if (inner.length > 0) found = [...new Set<Mention>([...found, ...inner])];
  }
  known.set(data, found);
  return found;
}
