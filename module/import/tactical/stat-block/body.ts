import { fold } from "../../../prose/fold.ts";
import type { Line } from "../../../prose/lines.ts";
import { readCards, type Card, type CardContext } from "../../../prose/tactical/card/index.ts";
import { splitCards, type Break } from "../../../prose/tactical/card/split.ts";
import { auraTitle, powerTitle } from "../../../prose/tactical/card/titles.ts";
import { phrase } from "../../../rules/kernel/text.ts";
import { excerpt, keptAsText, within } from "../../faults.ts";
import { paragraphs } from "../../markup.ts";
import { SOURCE_TEXT, type Draft, type Note } from "../../model.ts";
import { readAffinities, readImmunities } from "../affinities.ts";
import { draftOf, markBasicAttacks } from "../cards.ts";
import { lacksItsNumber, statesDefenses, statFields, type FieldName, type StatField } from "./fields.ts";
import { isKindLine } from "./heading.ts";
import { applyField, type Stats } from "./stats.ts";

/** After one of these, the powers are over. */
const CLOSING = new Set<FieldName>(["str", "con"]);
const SENSES =
  /^(?:low-light|darkvision|blindsight|tremorsense|truesight|visao n|visione c|scurovisione)[^.]{0,60}$/;

/** Reads the lines of a stat block below its name and level. */
export class Body {
  readonly stats: Stats = { statedSkills: [] };
  readonly seen = new Set<FieldName>();
  readonly notes: Note[] = [];
  /** What goes to the biography. */
  readonly prose: string[] = [];
  /** The part of that which may be rules. */
  readonly unread: string[] = [];
  private readonly traits: Draft[] = [];
  private readonly cards: Card[] = [];
  private readonly others: (Line | Break)[] = [];

  read(lines: readonly Line[]): this {
    for (let index = 0; index < lines.length; index++) {
      let line = lines[index] as Line;
      for (
        let joined = 0;
        joined < 12 && /^[+−-]?\d/.test(lines[index + 1]?.text ?? "") && lacksItsNumber(line.text);
        joined++
      )
        line = { ...line, text: `${line.text} ${lines[++index]?.text}` };
      const fields = this.fieldsOf(line);
      const isAgain = /^(?:hp|ac)$/.test(fields[0]?.name ?? "") && this.seen.has("ac") && this.seen.has("hp");
      if (isAgain && lines.slice(index, index + 3).some(({ text }) => statesDefenses(text)))
        return this.cutAt(lines.slice(index), line.number);
      within(line.number, () => this.readLine(line, fields));
    }
    return this;
  }

  /** Its powers and traits. With `isMonster`, it is given basic attacks if no icon marks them. */
  items(name: string, isMonster: boolean, around: CardContext = {}): Draft[] {
    const { cards, stray } = splitCards(this.others);
    for (const { text, number } of stray) this.keep(text, number);
    const names = [name, this.stats.race ?? ""].filter(Boolean);
    const items = readCards([...this.cards, ...cards], { ...around, names }).map((item) => draftOf(item));
    if (isMonster && !cards.some(({ icon }) => icon?.basic)) markBasicAttacks(items);
    return [...items, ...this.traits];
  }

  keep(text: string, line?: number): void {
    this.prose.push(text);
    this.unread.push(text);
    this.notes.push({ line, text: keptAsText(text) });
  }

  /** A second set of defenses is another creature's, whose name or level wasn't found. */
  private cutAt(rest: readonly Line[], line: number): this {
    const isOurs = (each: Line | Break): boolean => !("text" in each) || each.text.endsWith(".");
    const theirs = this.others.splice(this.others.findLastIndex(isOurs) + 1) as Line[];
    const text = excerpt([...theirs, ...rest.slice(0, 5)].map((each) => each.text).join(" "), 100);
    const cause = phrase("TURNO.Import.Fault.NoHeading");
    this.notes.push({ line, text: phrase("TURNO.Import.Note.BlockSkipped", { text, cause }) });
    return this;
  }

  private fieldsOf(line: Line): StatField[] {
    const fields = statFields(line.text);
    if (fields.length === 0 || powerTitle(line) || auraTitle(line)) return [];
    const last = this.others.at(-1);
    const before = last && "text" in last ? last : undefined;
    const isCarriedOn = /[\p{Ll},]$/u.test(before?.text ?? "") && /^\p{Ll}/u.test(line.text);
    // "Resist 5 fire while bloodied" may be the text under a title.
    const isText =
      before &&
      fields.length === 1 &&
      (before.strong === before.text || (powerTitle(before) && !before.text.endsWith(".")));
    return isCarriedOn || (isText && !line.strong && line.text.endsWith(".")) ? [] : fields;
  }

  private readLine(line: Line, fields: StatField[]): void {
    const { stats, seen } = this;
    const { text, number } = line;
    const [opening] = fields;
    if (opening && !seen.has(opening.name)) {
      for (const field of fields) this.readField(field, number);
      this.others.push({ last: CLOSING.has(opening.name) });
    } else if (!stats.race && !seen.has("hp") && isKindLine(text)) {
      const award = /\b(?:xp|pe|px)\b|[\d.,]+ ?(?:xp|pe|px)\b/.exec(fold(text))?.index;
      stats.race = text.slice(0, award).replace(/[\s,;|(]+$/, "");
      if (award) this.read([{ text: text.slice(award), number }]);
    } else if (/^\(?[\d.,]+ ?(?:xp|pe|px)\)?$/i.test(text))
      this.read([{ text: `XP ${text.replace(/[^\d.,]/g, "")}`, number }]);
    else if (this.others.every((other) => "last" in other) && SENSES.test(fold(text)))
      applyField({ name: "senses", value: text, text }, stats);
    else this.others.push(line);
  }

  private readField(field: StatField, line: number): void {
    const { name, text, value } = field;
    const label = text.slice(0, text.length - value.length).replace(/[:. ]+$/, "");
    if (this.seen.has(name)) this.keep(text, line);
    else if (name === "immune" || name === "resist" || name === "vulnerable") {
      const { found, rules, left } = name === "immune" ? readImmunities(value) : readAffinities(value, name);
      Object.assign(this.stats, { [name]: found });
      const all = [...rules, ...left.map((clause) => ({ kind: "note", text: `${label} ${clause}` }))].slice(
        0,
        20,
      );
      const system = { kind: "trait", rules: all, description: paragraphs(text) };
      const source = { text, left: left.map((clause) => ({ text: clause, line })) };
      if (all.length > 0) this.traits.push({ name: label, type: "feature", system, [SOURCE_TEXT]: source });
    } else if (name === "regeneration" && /\p{L}/u.test(value))
      // It has an exception, so its number alone would be wrong.
      this.cards.push({ name: label, kind: "trait", lines: [{ text, number: line }] });
    else if (!applyField(field, this.stats)) this.keep(text, line);
    else if (name === "alignment" || name === "equipment") this.prose.push(text);
    this.seen.add(name);
  }
}
