import { addAllowances } from "./allowances.ts";
import { fold } from "../../fold.ts";
import type { Line } from "../../lines.ts";

import type { Card } from "./model.ts";
import { isGradeLine, labelled } from "./parts.ts";
import { readReach } from "./reach.ts";
import { findRoll } from "./roll.ts";
import { headerOf } from "./timing.ts";
import { auraTitle, plainTitle, powerTitle, withoutIcon, type Title } from "./titles.ts";
import { ACTION, GROUP, LABEL, TIMING, WORD } from "./words.ts";

/** Where a stat block's numbers stood. After the `last` of them, only what is plainly a power is one. */
export interface Break {
  last: boolean;
}

export interface Split {
  cards: Card[];
  /** The lines that belong to no card. */
  stray: Line[];
}

/** How far below its name a card says what it is. */
const LOOK_AHEAD = 5;
const RANKED = new RegExp(
  ` (?:\\S+ (?:attack|utility) \\d{1,2}|(?:ataque|utilitario|attacco|utilita) (?:de|dell?o?) \\S+ \\d{1,2})$`,
);
const LEVELLED = new RegExp(` (?:${WORD.patterns.shortLevel}) \\d{1,2}\\+?(?: [a-z]+)?$`);
/** A trait's name with its rating. */
const NUMBERED = /^\p{Lu}\p{L}+(?: \p{L}+){0,3} \d{1,2}$/u;
const ITEM_LABELS = /^(?:enhancement|critical|slot|weapon|implement|armor|power|property)$/;

/** The heading that cards are under: "traits", "triggered", "powers", or the name of an action. */
export function groupNamed(text: string): string | undefined {
  const action = ACTION.whole(text);
  return GROUP.whole(text)?.id ?? (action?.said.includes(" ") ? action.said : undefined);
}

function isLine(line: Line | Break | undefined): line is Line {
  return line !== undefined && "text" in line;
}

/** An item's power may be titled as a creature's is. */
function asItemPower(line: Line): Line | null {
  const title = powerTitle({
    ...line,
    text: line.text.replace(/^\S+(?: power)?/i, (word) => (LABEL.whole(word, "power") ? "X" : word)),
    strong: undefined,
  });
  if (title?.name !== "X" || labelled(line)?.text.match(/^\p{L}/u)) return null;
  const timing = [title.timing, title.keywords].filter(Boolean).join(" • ");
  return { ...line, text: `${LABEL.write("power", "en")} (${timing}): ${title.body ?? ""}`.trim() };
}

/** A name that is followed by a usage, a feat's benefit or a magic item's lines. */
function cardTitle(line: Line, below: (Line | Break)[]): Title | null {
  const { text } = withoutIcon(line.text);
  const folded = fold(text);
  const tail = RANKED.exec(folded) ?? LEVELLED.exec(folded);
  const name = text.slice(0, tail?.index);
  const isTitle =
    line.heading ??
    (name.length < 70 && /^[\p{Lu}\d+]/u.test(name) && !/[;:,.]$|[;:]/.test(name) && !line.italic);
  if (
    !isTitle ||
    headerOf(text) ||
    isGradeLine(text) ||
    (!line.heading && (labelled({ text }) || readReach(text) || findRoll(text)))
  )
    return null;
  const level = TIMING.whole(tail?.[0] ?? "", "level")?.said ?? "";
  let isItem = LEVELLED.test(folded);
  for (const [index, next] of below.entries()) {
    if (!isLine(next) || next.heading) break;
    const header = headerOf(next.text);
    const kind = labelled(next)?.kind ?? "";
    if (header?.isUsage || kind === "timing") return { kind: "power", name, timing: level };
    if (kind === "benefit") return { kind: "feat", name };
    isItem ||= isGradeLine(next.text);
    if (ITEM_LABELS.test(kind) || asItemPower(next))
      return { kind: isItem || !kind.startsWith("p") || index === 0 ? "item" : "trait", name };
    const isAside = next.italic ?? false;
    const isPassed =
      header ??
      (/^(?:prerequisite|requirement|flavour|keywords|level)$/.test(kind) || isGradeLine(next.text));
    // A line or two of colour may come first, but no other name.
    const isColour =
      !kind &&
      (/[.!…”"]$/.test(next.text) || next.text.length > 70 || /\b(?:feat|talento|tier)\b/i.test(next.text));
    if (!isAside && !isPassed && !isColour && !(line.heading && index === 0 && kind)) break;
  }
  return isItem && line.heading ? { kind: "item", name } : null;
}

class Splitter {
  readonly split: Split = { cards: [], stray: [] };
  private group = "";
  private open: Card | null = null;
  /** The open card's title, if it is a power card's, a feat's or an item's. */
  private headed: Line | null = null;
  private isOver = false;

  add(line: Line | Break, below: (Line | Break)[]): void {
    if (!isLine(line)) {
      this.open = null;
      this.isOver ||= line.last && this.split.cards.length > 0;
      return;
    }
    if (this.open && this.headed?.quoted && !line.quoted) this.open = null;
    const isHeld = this.open && this.headed?.heading && !line.heading;
    const power = this.open && this.open.kind !== "power" && this.headed ? asItemPower(line) : null;
    const group = this.isAwaitingAction ? undefined : groupNamed(line.text);
    if (group && !isHeld) [this.group, this.open, this.isOver] = [group, null, false];
    else if (power) this.open?.lines.push(power);
    else if (isHeld || !this.start(line, below)) {
      if (line.heading) this.open = null;
      (this.open?.lines ?? this.split.stray).push(line);
    }
  }

  /** "Standard Action" under a card's usage is its own, and no heading. */
  private get isAwaitingAction(): boolean {
    const last = this.open?.lines.at(-1);
    return this.headed !== null && this.open !== null && (!last || (headerOf(last.text)?.isUsage ?? false));
  }

  private start(line: Line, below: (Line | Break)[]): boolean {
    if (this.open && this.headed && headerOf(line.text)) return false;
    const { group } = this;
    const isUnderAction = group !== "" && group !== "traits";
    // A name such as "Light of Day" only seems to end in a usage.
    const [next] = below;
    const isNamed =
      isLine(next) &&
      (next.italic || headerOf(next.text)?.isUsage) &&
      !line.text.includes("(") &&
      cardTitle(line, below);
    const firm = isNamed ? null : (powerTitle(line, isUnderAction) ?? auraTitle(line));
    const isFree = this.isFinished(line);
    const card = firm || !isFree ? null : cardTitle(line, below);
    const title = firm ?? card ?? (isFree && !this.isOver ? this.looseTitle(line, below[0]) : null);
    if (!title) return false;

    const { body, ...fields } = title;
    const isPower =
      fields.kind === "power" || (isUnderAction && !card && fields.aura === undefined && group !== "powers");
    const action = ACTION.whole(group) ? group : "";
    this.open = {
      ...fields,
      ...(isPower && { kind: "power", timing: [fields.timing, action].filter(Boolean).join("; ") }),
      title: line.text.slice(0, line.text.length - (body?.length ?? 0)).trim(),
      number: line.number,
      lines: body ? [{ text: body, number: line.number }] : [],
    };
    this.headed = card && line;
    this.split.cards.push(this.open);
    return true;
  }

  private looseTitle(line: Line, next: Line | Break | undefined): Title | null {
    const isNumbered = this.group === "traits" && NUMBERED.test(line.text) && !readReach(line.text);
    if (isNumbered) return { kind: "trait", name: line.text };
    const title = line.italic ? null : plainTitle(line);
    if (!title) return null;
    if (title.body) {
      const isCapitalised =
        /^\S+(?: (?:\p{Lu}\S*|\p{Ll}{1,3}))*$/u.test(title.name) && line.text.includes(`${title.name}:`);
      const isSetOff =
        line.strong?.replace(/[:.]$/, "") === title.name || this.group === "traits" || isCapitalised;
      // In a power card, such a line is one of its own.
      return isSetOff && !(this.open && this.headed) ? title : null;
    }
    const first = isLine(next) ? findRoll(next.text) : null;
    const isAttack =
      first?.fields && (!first.before || readReach(first.before) || labelled({ text: first.before }));
    return isAttack ? { ...title, kind: "power" } : title;
  }

  /** Whether the open card's text could end before this line. */
  private isFinished({ text, strong, heading }: Line): boolean {
    const last = this.open?.lines.at(-1)?.text;
    if (
      !this.open ||
      heading ||
      (strong && !this.headed && (last !== undefined || strong === withoutIcon(text).text))
    )
      return true;
    if (last === undefined) return false;
    const endsWell = /(?:\d|damage|dano|danni|prone)$/.test(last) && /^\p{Lu}\S*(?: \p{Lu}|$|:)/u.test(text);
    return /[.!)]$/.test(last) || (endsWell && !headerOf(last) && !readReach(last)?.rest.match(/^$/));
  }
}

/** Gathers lines into the powers, traits, feats and magic items that they describe. */
export function splitCards(lines: readonly (Line | Break)[]): Split {
  const splitter = new Splitter();
  for (let index = 0; index < lines.length; index++) {
    let line = lines[index] as Line | Break;
    const next = lines[index + 1];
    // A long title may be wrapped inside its brackets.
    if (isLine(line) && isLine(next) && line.text.lastIndexOf("(") > line.text.lastIndexOf(")")) {
      const joined = { ...line, text: `${line.text} ${next.text}` };
      if (powerTitle(joined)) [line, index] = [joined, index + 1];
    }
    splitter.add(line, lines.slice(index + 1, index + 1 + LOOK_AHEAD));
  }
  addAllowances(splitter.split.cards, splitter.split.stray);
  return splitter.split;
}
