import type { Amount } from "../../../rules/kernel/schema.ts";
import type { PowerRules } from "../../../rules/tactical/data/rules.ts";
import { fold } from "../../fold.ts";
import type { Language } from "../../languages.ts";
import { openingRemark, piecesOf, readCount, writeCount } from "./text.ts";
import { LABEL, REACH, UNIT, WORD } from "./words.ts";

export type Reach = Partial<
  Pick<PowerRules, "form" | "size" | "range" | "longRange" | "minRange" | "tool" | "from" | "when" | "rules">
>;

/** How far sight or a voice reaches on a map. */
const SIGHT = 30;
const METRES_IN_A_SQUARE = 1.5;
/** "Alcance" is a melee attack's reach up to here, and a range beyond. */
const LONGEST_REACH = 3;

const IN_SIGHT = { kind: "seen", who: "target", viewer: "user" } as const;

const FORMS: Record<keyof typeof REACH.patterns, Reach> = {
  melee: { form: "melee" },
  meleeWeapon: { form: "melee", tool: "weapon" },
  touch: { form: "melee" },
  weapon: { form: "weapon", tool: "weapon" },
  ranged: { form: "ranged" },
  long: { form: "ranged" },
  rangedWeapon: { form: "ranged", tool: "weapon" },
  shot: { form: "ranged" },
  sight: { form: "ranged", range: SIGHT, when: [IN_SIGHT] },
  either: { form: "ranged" },
  blast: { form: "blast" },
  burst: { form: "burst" },
  seen: { form: "burst", size: SIGHT, when: [IN_SIGHT] },
  heard: {
    form: "burst",
    size: SIGHT,
    rules: [{ kind: "quality", is: "ignoresWalls", when: [] }],
    when: [
      {
        kind: "not",
        of: [
          {
            kind: "condition",
            who: "target",
            condition: "deafened",
            by: null,
            byAlly: false,
            name: "",
            types: [],
          },
        ],
      },
    ],
  },
  area: { form: "area" },
  between: { form: "area" },
  weaponArea: { form: "area" },
  wall: { form: "wall" },
  weaponWall: { form: "wall" },
  personal: { form: "personal" },
};
const SOME_REACH = new RegExp(`(?<![a-z])(?:${WORD.patterns.someReach})(?![a-z])`);

export function readDistance(text: string): Amount | null {
  const [, digits, unit = ""] = /^(\d+(?:[.,]5)?) ?(.*)$/.exec(text) ?? [];
  if (!digits) return readCount(text);
  const squares = Number(digits.replace(",", ".")) / (UNIT.whole(unit, "metres") ? METRES_IN_A_SQUARE : 1);
  return Math.round(squares);
}

/** "10 at 11th level, 15 at 21st level", or "Level 11: 10; Level 21: 15". */
function grown(first: Amount, remark: string): string | null {
  const steps = piecesOf(remark, /[,;]/g).map((piece) => {
    const label = LABEL.opening(piece, "level");
    const { n, amount } = label
      ? { ...label.slots, amount: label.rest.replace(/^: ?/, "") }
      : ((WORD.whole(piece, "atLevel")?.slots ?? {}) as { n?: string; amount?: string });
    return /^\d+$/.test(amount ?? "") ? `${n}:${amount}` : null;
  });
  return steps.length > 0 && steps.every(Boolean) ? `steps(${first},${steps.join(",")})` : null;
}

/** Reads the "Close burst 2" or "Ranged 10/20" that a text opens with. */
export function readReach(text: string): { fields: Reach; rest: string } | null {
  // "Burst 1 (within 10)" is an area, and not a burst with a remark.
  const opened = REACH.opening(text.replace(/^([^()]{1,30}\d) \(([^()]{1,30})\)/, "$1 $2"));
  const plain = REACH.opening(text);
  const found = opened?.id === "area" && plain?.id !== "area" ? opened : plain;
  if (!found) return null;
  const fields = { ...FORMS[found.id] };
  for (const [slot, field] of [
    ["size", "size"],
    ["range", "range"],
    ["long", "longRange"],
    ["least", "minRange"],
  ] as const) {
    const distance = found.slots[slot] === undefined ? undefined : readDistance(found.slots[slot]);
    if (
      distance === null ||
      (slot === "size" && typeof distance === "number" && (distance < 1 || distance > SIGHT))
    )
      return null;
    if (distance !== undefined) fields[field] = distance;
  }
  if (found.id === "either" && Number(fields.range) <= LONGEST_REACH) fields.form = "melee";

  let { rest } = found;
  const longer = fields.form === "melee" && !fields.range && WORD.opening(rest, "plusReach");
  if (longer) [fields.range, rest] = [`reach+${longer.slots.n}`, longer.rest];
  const least = openingRemark(rest);
  const minRange = readCount(WORD.whole(least.remark, "least")?.slots.amount);
  if (minRange) [fields.minRange, rest] = [minRange, least.rest];
  const { remark, rest: after } = openingRemark(rest);
  const growing = found.slots.range ? "range" : "size";
  const steps = grown(fields[growing] ?? 0, remark);
  const from = WORD.whole(remark, "from")?.slots.name;
  if (steps) fields[growing] = steps;
  if (from) fields.from = from;
  if (steps ?? from) rest = after;
  // "Near burst 1 mile" and "Melee attacks deal…" only look like one.
  return /^(?:$|[,;:.(]|[+-]\d+ )/.test(rest) ? { fields, rest } : null;
}

/** Whether words that weren't understood may be saying how far a power goes. */
export function mayBeReach(text: string): boolean {
  return SOME_REACH.test(fold(text));
}

export function writeReach(
  { form, size = 1, range = 0, longRange = 0, minRange = 0, tool, from }: Reach,
  language: Language,
): string {
  const isArmed = tool === "weapon";
  const ids = {
    melee: range ? "melee" : isArmed ? "meleeWeapon" : "touch",
    ranged: longRange ? "long" : range ? "ranged" : isArmed ? "rangedWeapon" : "shot",
    area: range ? "area" : "weaponArea",
    wall: range ? "wall" : "weaponWall",
    weapon: "weapon",
    blast: "blast",
    burst: "burst",
    personal: "personal",
  } as const;
  if (!form) return "";
  const [sized, near, long] = [size, range, longRange].map((each) => writeCount(each, language));
  let text = REACH.write(ids[form], language, { size: sized ?? "", range: near ?? "", long: long ?? "" });
  if (minRange) text += ` (${WORD.write("least", language, { amount: writeCount(minRange, language) })})`;
  return from && form !== "personal" ? `${text} (${WORD.write("from", language, { name: from })})` : text;
}
