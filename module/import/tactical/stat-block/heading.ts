import { fold } from "../../../prose/fold.ts";
import type { Line } from "../../../prose/lines.ts";
import { HIT_POINTS, NAME_LIKE, RANK, ROLE, SIZE, TRAP } from "../words.ts";

/** Where a stat block starts, and what its first lines say. */
export interface Heading {
  name: string;
  /** Such as "Level 3 Elite Brute (Leader)". */
  rank: string;
  level: number;
  /** The index of the line with the name, and of the one with the level. */
  start: number;
  at: number;
  /** What follows the level on its line. */
  rest: string;
  isTrap: boolean;
  /** Its numbers may be its summoner's. */
  isSummoned: boolean;
}

const WORD = `\\(?(?:${ROLE.any}|${RANK.any})\\)?`;
const LINK = "[ ,:-]{1,3}(?:d[ei] |d')?";
const LEVEL =
  "(?:(?:level|lvl|nivel|livello|liv\\.?):? ?(\\d{1,2})|(\\d{1,2})°? (?:nivel|livello))(?![\\d°])";
const RANK_LINE = new RegExp(
  `(?<![a-z])(?:(?!${NAME_LIKE})${WORD}${LINK}){0,3}${LEVEL}(?:${LINK}${WORD}(?![a-z])){0,4}`,
);
const HP_LINE = new RegExp(`(?<![a-z])${HIT_POINTS}:? ?\\d`);
const AFTER_RANK = /^[\s,;|()–-]*(?:$|(?:xp|pe|px|exp)\b|[\d.,]+ ?(?:xp|pe|px)\b)/;

/** One or two words that may be a role that we don't know, and perhaps the experience points. */
const OTHER_ROLE = /^(?: [a-z-]{3,20}){1,3}[\s,;|(–-]*(?:$|(?:xp|pe|px|exp)\b|[\d.,]+ ?(?:xp|pe|px)\b)/;
const TRAP_WORD = new RegExp(`(?<![a-z])(?:${TRAP})(?![a-z])`);
const TRAP_LINE = new RegExp(`^(?:${TRAP})(?:$|[ ,;(]{1,3}(?:\\d|(?:xp|pe|px)\\b))`);
const SUMMONED = /^[,;(]? ?(?:summoned creature|criatura invocada|creatura evocata)\)?$/;
/** How far below the level the hit points may be. */
const NEAR = 14;
/** A longer line under a heading describes it. */
const LONGEST_NAME = 70;

/** Such as "Medium natural humanoid (goblin)". */
export function isKindLine(text: string): boolean {
  return text.length < 100 && SIZE.all(text).length > 0 && KIND.test(fold(text));
}
const KIND =
  /\b(?:humanoide?|umanoide|beast|besta|fera|bestia|animate|animad[oa]|animat[oa]|natural[e]?|fey|feeric[oa]|fatat[oa]|shadow|sombri[oa]|ombra|elemental[e]?|automaton|outsider|monstrosity|aberrant[e]?|im+ortal[e]?)\b/;

export function findHeadings(lines: Line[]): Heading[] {
  return lines.flatMap(({ text }, at) => {
    const match = text.length < 250 ? RANK_LINE.exec(fold(text)) : null;
    if (!match) return [];
    let rank = text.slice(match.index, match.index + match[0].length);
    const rest = text.slice(match.index + rank.length);
    const hasRole = ROLE.all(rank).length + RANK.all(rank).length > 0;
    const below = lines.slice(at + 1, at + 1 + NEAR).map((line) => fold(line.text.slice(0, 200)));
    const next = below.findIndex((line) => RANK_LINE.test(line));
    const hasStats = below.slice(0, next < 0 ? NEAR : next).some((line) => HP_LINE.test(line));
    const isRole = AFTER_RANK.test(fold(rest)) || OTHER_ROLE.test(fold(rest));
    const isTrap =
      isRole && !text.endsWith(".") && (TRAP_WORD.test(fold(rest)) || TRAP_LINE.test(below[0] ?? ""));
    // A sentence may mention a level and a role, but it ends in a full stop or isn't followed by hit points.
    const isTitle = (hasRole || isRole) && hasStats && !text.endsWith(".");
    const isSummoned = SUMMONED.test(fold(rest).trim());
    if (!isTrap && !isSummoned && !(AFTER_RANK.test(fold(rest)) ? hasRole || hasStats : isTitle)) return [];

    let name = text.slice(0, match.index);
    // In "Goblin Soldier Level 2 Soldier" and "Orc Soldado Soldado de Nível 2", the first role belongs to the name.
    const spill =
      new RegExp(`^(?:${WORD} )+(?=level|lvl)|^${ROLE.any} (?=${ROLE.any}(?! ?\\()(?: |$))`).exec(
        fold(rank),
      )?.[0] ?? "";
    if (ROLE.first(rank.slice(spill.length)) ?? RANK.first(rank.slice(spill.length)))
      [name, rank] = [name + rank.slice(0, spill.length), rank.slice(spill.length)];
    name = name.replace(/[\s,;:|(–—-]+$/, "");
    const heading = {
      name,
      rank,
      level: Number(match[1] ?? match[2]),
      start: at,
      at,
      rest: rest.trim(),
      isTrap,
      isSummoned,
    };
    if (name && !(isKindLine(name) && at > 0 && !isKindLine(lines[at + 1]?.text ?? ""))) return heading;
    // The name is above, perhaps beyond the creature's kind or a line of colour.
    const above = lines[at - 1];
    const start = Math.max(
      0,
      at -
        (!name &&
        at > 1 &&
        above &&
        !above.heading &&
        (above.italic ||
          (lines[at - 2]?.heading && above.text.length > LONGEST_NAME) ||
          (isKindLine(above.text) && !isKindLine(lines[at + 1]?.text ?? "")))
          ? 2
          : 1),
    );
    return {
      ...heading,
      name: start < at ? (lines[start]?.text ?? "") : "",
      start,
      rest: `${name} ${rest}`.trim(),
    };
  });
}
