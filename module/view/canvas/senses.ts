import { METRES_PER_SQUARE } from "../../rules/kernel/board.ts";

/** How far each sense carries, in metres: 0 without it, and Infinity when no distance is given. */
export interface Senses {
  /** Seeing with no light. Low-light vision isn't that, and Foundry shows dim light to everyone. */
  dark: number;
  tremors: number;
  invisible: number;
}

const NAMES = {
  darkvision: "dark ?vision|vis[aã]o no escuro|infravis(?:ion|ione|[aã]o)|scurovisione|visione al buio",
  blindsight: "blind ?sight|percep[cç][aã]o [aà]s cegas|vis[aã]o cega|(?:vista|percezione) cieca",
  tremorsense: "tremor ?sense|sentido s[ií]smico|percezione tellurica|senso tellurico",
  truesight: "true ?sight|vis[aã]o (?:verdadeira|da verdade)|vista pura|visione del vero",
};
/** A bare number counts squares. */
const DISTANCE = String.raw`(?:[\s:(]{0,3}(\d+(?:[.,]\d+)?) ?(?:(m\b|met)|(ft|feet|foot|p[eé]s|pied|'))?)?`;
const METRES_PER_FOOT = 0.3;

/** Reads a creature's line of senses, in English, Portuguese or Italian. Of one named twice, the farther counts. */
export function readSenses(text: string): Senses {
  const metresIn = ([, count, metres, feet]: RegExpExecArray): number =>
    count
      ? Number(count.replace(",", ".")) * (metres ? 1 : feet ? METRES_PER_FOOT : METRES_PER_SQUARE)
      : Infinity;
  const reach = (names: string): number =>
    Math.max(0, ...[...text.normalize().matchAll(new RegExp(`(?:${names})${DISTANCE}`, "gi"))].map(metresIn));
  const invisible = Math.max(reach(NAMES.blindsight), reach(NAMES.truesight));
  return { dark: Math.max(reach(NAMES.darkvision), invisible), tremors: reach(NAMES.tremorsense), invisible };
}
