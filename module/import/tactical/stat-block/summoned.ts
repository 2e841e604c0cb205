import { fold } from "../../../prose/fold.ts";
import type { Line } from "../../../prose/lines.ts";
import type { Summoned } from "../../../prose/tactical/card/index.ts";
import { Lexicon } from "../../lexicon.ts";
import { HIT_POINTS } from "../words.ts";

const DEFENSES =
  /^(?:defen[sc]es|defesas|difese):? (?:your defen[sc]es|(?:as )?suas defesas|le tue difese)(?: ?\+ ?(\d))?$/;
const SHARE = new Lexicon({
  surgeValue:
    "your (?:recovery|(?:healing )?surge) value|(?:o )?seu valor de pulso(?: de cura)?|il tuo valore d(?:i |ell')impulso(?: curativo)?",
  "maxHp/2": "your (?:staggered|bloodied) value|(?:o )?seu valor de sangrando|il tuo valore di sanguinante",
});
const HP = new RegExp(`^${HIT_POINTS}:? (${SHARE.any})(?:$|[;,] ?(.*))`, "d");

/** Takes "Defenses: your defenses +2" and "HP: your bloodied value" out of a summoned creature's lines. */
export function sortSummoned(lines: Line[]): {
  numbers: Pick<Summoned, "hp" | "bonus"> | null;
  others: Line[];
} {
  let [hp, bonus]: [string?, number?] = [];
  const others = lines.flatMap((line) => {
    const folded = fold(line.text.slice(0, 200));
    const [defenses, points] = [DEFENSES.exec(folded), HP.exec(folded)];
    if (defenses) bonus = Number(defenses[1] ?? 0);
    if (points) hp = SHARE.first(points[1] ?? "");
    const rest = points?.indices?.[2]?.[0];
    return rest ? { text: line.text.slice(rest), number: line.number } : (defenses ?? points) ? [] : line;
  });
  return hp && bonus !== undefined ? { numbers: { hp, bonus }, others } : { numbers: null, others: lines };
}
