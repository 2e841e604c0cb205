import { bare } from "../../../prose/fold.ts";
import { linesOf, withoutMarkup, type Line } from "../../../prose/lines.ts";
import { namedIn, readLooseCards, type Card, type CardItem } from "../../../prose/tactical/card/index.ts";
import { groupNamed, splitCards, type Split } from "../../../prose/tactical/card/split.ts";
import { powerTitle } from "../../../prose/tactical/card/titles.ts";
import { phrase, Refusal } from "../../../rules/kernel/text.ts";
import { DEFENSES } from "../../../rules/tactical/data/vocabulary.ts";
import { keyMaker } from "../../admit.ts";
import { excerpt, faultAt } from "../../faults.ts";
import { htmlLines, looksLikeHtml } from "../../html-text.ts";
import { stableId } from "../../ids.ts";
import { checkRows } from "../../limits.ts";
import { paragraphs } from "../../markup.ts";
import type { Content, Draft, Entry, Note, Reading } from "../../model.ts";
import { draftOf } from "../cards.ts";
import { tokenOfSize } from "../token.ts";
import { RANK, ROLE } from "../words.ts";
import { Body } from "./body.ts";
import { statesDefenses } from "./fields.ts";
import { findHeadings, type Heading } from "./heading.ts";
import { sortSummoned } from "./summoned.ts";
import { trapFields } from "./trap-fields.ts";
import { sortTrap } from "./trap.ts";

/** Saved pages draw dice, the diamond and the basic attacks' icons as pictures. */
function picture(src: string, alt: string): string {
  const [, name = ""] = /(?:^|\/)(\w+)\.(?:gif|png|svg)$/i.exec(src.slice(-80)) ?? [];
  const known: Record<string, string> = { x: "✦", s2: "m", s3: "r" };
  return (
    /^([1-6])a$/.exec(name)?.[1] ??
    (Object.hasOwn(known, name.toLowerCase()) ? known[name.toLowerCase()] : /^[1-6⚀-⚅]$/.exec(alt)?.[0]) ??
    ""
  );
}

function linesIn(text: string): Line[] {
  // Markdown may hold a few tags, and is still a line to a line.
  if (!looksLikeHtml(text) || /^(?:> ?)?#{1,6} \S/m.test(text))
    return linesOf(text.replace(/<figcaption>[^<>\n]{0,300}|<\/?[a-z][^<>\n]{0,200}>/gi, " "));
  return htmlLines(text, picture)
    .map((line) => withoutMarkup(line.text, line.number))
    .filter((line) => line.text);
}

/** Stat blocks, and the power cards, feats and magic items that lie outside them. */
export function readStatBlocks({ text, json }: Content): Reading<Draft> | null {
  if (json) return null;
  const lines = linesIn(text);
  const headings = findHeadings(lines);
  checkRows(headings.length);
  const entries: Entry<Draft>[] = [];
  const notes: Note[] = [];
  const faults: Refusal[] = [];
  const creatures = new Map(
    headings.flatMap(({ name, isTrap }) => (isTrap || !name ? [] : [[bare(name), name] as const])),
  );
  const extents = headings.map((heading, index) =>
    extentOf(heading, lines.slice(heading.start, headings[index + 1]?.start)),
  );
  const stretches = [lines.slice(0, headings[0]?.start), ...extents.map(({ after }) => after)].map((each) => {
    const skipped: Note[] = [];
    return { ...splitCards(withoutBlocks(each, skipped)), skipped };
  });
  const cards = stretches.flatMap((stretch) => stretch.cards.filter((card) => card.lines.length > 0));
  checkRows(headings.length + cards.length);
  const summons = headings.flatMap(({ name, isSummoned }, index) => {
    const numbers = isSummoned && sortSummoned(extents[index]?.block ?? []).numbers;
    return numbers ? { name: name.replace(/ \(.*/, ""), id: idOf(name), ...numbers } : [];
  });
  const items = new Map(readLooseCards(cards, { summons }).map((item, index) => [cards[index], item]));
  const addStretch = (index: number): void => {
    const { skipped = [], ...split } = stretches[index] ?? { cards: [], stray: [] };
    notes.push(...skipped);
    addLoose(split, items, entries, notes);
  };
  const families = familiesOf(lines);
  addStretch(0);
  for (const [index, heading] of headings.entries()) {
    const { block = [], about = [] } = extents[index] ?? {};
    try {
      entries.push(readBlock(heading, block, about, creatures, families[heading.start]));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(error);
      notes.push({
        text: phrase("TURNO.Import.Note.BlockSkipped", { text: excerpt(heading.name), cause: error.reason }),
      });
    }
    addStretch(index + 1);
  }
  const hasCreatures = entries.some(({ documentName }) => documentName === "Actor");
  if (faults[0] && entries.length === 0) throw faults[0];
  const numbers = headings.length === 0 && lines.find((line) => statesDefenses(line.text));
  // With no card above them, the powers below are that creature's.
  if (numbers && !entries.some(({ line = 0 }) => line < numbers.number))
    throw faultAt(numbers.number, phrase("TURNO.Import.Fault.NoHeading"));
  if (entries.length === 0) return null;
  return {
    kind: phrase(hasCreatures ? "TURNO.Import.Kind.StatBlock" : "TURNO.Import.Kind.Cards"),
    entries,
    folders: [],
    notes,
  };
}

/** In Markdown a block ends with its quote, or at the next heading that isn't one of its own. */
function extentOf({ at, start }: Heading, lines: Line[]): { block: Line[]; about: Line[]; after: Line[] } {
  const [{ quoted, heading: rank } = {} as Line] = lines;
  const from = (isEnd: (line: Line) => unknown, first: number): number => {
    const index = lines.findIndex((line, place) => place >= first && isEnd(line));
    return index < 0 ? lines.length : index;
  };
  const isOwn = (line: Line): unknown => groupNamed(line.text) ?? powerTitle(line);
  const end = from(
    (line) => (quoted && !line.quoted) || (rank && line.heading && line.heading <= rank && !isOwn(line)),
    at - start + 1,
  );
  const next = from((line) => line.heading ?? line.quoted, end);
  return { block: lines.slice(0, end), about: lines.slice(end, next), after: lines.slice(next) };
}

/** Defenses under a heading with no level are a creature's that can't be read, and so are the powers below them. */
function withoutBlocks(lines: Line[], notes: Note[]): Line[] {
  const sections: Line[][] = [[]];
  for (const line of lines) {
    if (line.heading) sections.push([]);
    sections.at(-1)?.push(line);
  }
  return sections.flatMap((section) => {
    const [head] = section;
    const numbers = section.find(({ text }) => statesDefenses(text));
    if (!head || !numbers) return section;
    const cause = phrase("TURNO.Import.Fault.NoHeading");
    const text = phrase("TURNO.Import.Note.BlockSkipped", {
      text: excerpt((head.heading ? head : numbers).text),
      cause,
    });
    notes.push({ line: numbers.number, text });
    return section.slice(0, head.heading ? 1 : section.indexOf(numbers));
  });
}

/** A heading with text under it may be anything, so it counts as a trait only if all of it is understood. */
function addLoose(
  { cards, stray }: Split,
  items: Map<Card | undefined, CardItem>,
  entries: Entry<Draft>[],
  notes: Note[],
): void {
  const kept: number[] = [];
  for (const card of cards) {
    const item = items.get(card);
    if (
      item &&
      (card.kind !== "trait" ||
        card.aura ||
        (item.left.length === 0 && (item.system as { rules: [] }).rules.length > 0))
    ) {
      entries.push({ documentName: "Item", source: draftOf(item), notes: [], line: card.number });
      kept.push(card.number ?? 0);
    } else
      stray.push({ text: item?.text.replaceAll("\n", " ") ?? card.title ?? "", number: card.number ?? 0 });
  }
  // One note for each stretch of skipped lines.
  let [place, run]: [number, Line[]] = [0, []];
  const runs = [run];
  for (const line of stray.toSorted((a, b) => a.number - b.number)) {
    const before = place;
    while ((kept[place] ?? Infinity) < line.number) place++;
    if (place > before) runs.push((run = []));
    run.push(line);
  }
  for (const skipped of runs) {
    const text = excerpt(
      skipped
        .slice(0, 20)
        .map((line) => line.text)
        .join(" "),
      200,
    );
    if (text)
      notes.push({ line: skipped[0]?.number, text: phrase("TURNO.Import.Note.RowSkipped", { text }) });
  }
}

/** For each line that is a heading, the one word of the heading that it stands under, in the singular. */
function familiesOf(lines: Line[]): (string | undefined)[] {
  const open: Line[] = [];
  return lines.map((line) => {
    if (!line.heading) return undefined;
    while ((open.at(-1)?.heading ?? 0) >= line.heading) open.pop();
    const family = /^(\p{L}{3,30}?)s?$/u.exec(open.at(-1)?.text ?? "")?.[1];
    open.push(line);
    return family;
  });
}

/** The id that a creature will have. */
function idOf(name: string): string {
  return `Actor.${stableId(keyMaker()({ type: "monster", name }))}`;
}

function readBlock(
  { name, rank, level, start, at, rest, isTrap, isSummoned }: Heading,
  lines: Line[],
  about: Line[],
  creatures: ReadonlyMap<string, string>,
  family: string | undefined,
): Entry<Draft> {
  const line = lines[0]?.number ?? 1;
  if (!name) throw faultAt(line, phrase("TURNO.Import.Fault.NoName"));
  const roles = ROLE.all(rank).map((id) =>
    id === "striker" ? "skirmisher" : id === "defender" ? "soldier" : id,
  );
  const role = roles.find((id) => id !== "leader") ?? roles[0];
  const body = new Body();

  const number = lines[at - start]?.number ?? line;
  const [, unknown = "", others = rest] =
    /^([\p{L} -]{3,50}?)[\s,;|–-]*($|\(?(?:[\d.,]+ ?)?(?:XP|PE|PX|EXP)\b.*)/u.exec(rest) ?? [];
  const afterRank = { text: others.replace(/^[\s,;|)(]+/, ""), number };
  if (unknown && !isSummoned) body.keep(unknown, number);
  const below = [...lines.slice(1, at - start), afterRank, ...lines.slice(at - start + 1)].filter(
    ({ text }) => text,
  );
  const { block, advice } = isTrap ? sortTrap(name, below) : { block: below, advice: [] };
  const { numbers, others: own } = isSummoned ? sortSummoned(block) : { numbers: null, others: block };
  body.read(own);
  if (numbers) body.notes.push({ line, text: phrase("TURNO.Import.Note.Summoned") });

  const missing = (["hp", ...DEFENSES] as const).filter((field) => !body.seen.has(field));
  const labels = missing.map((id) =>
    phrase(id === "hp" ? "TURNO.Import.Column.hp" : `TURNO.Tactical.Stat.${id}`),
  );
  if (missing.length > 0 && !isTrap && !numbers)
    throw faultAt(line, phrase("TURNO.Import.Fault.Lacks", { name: excerpt(name), missing: labels }));
  const trap = isTrap && {
    ...trapFields(
      lines.map(({ text }) => text),
      body.seen.has("initiative"),
    ),
    breakable: body.seen.has("hp"),
  };
  const notes = trap
    ? [
        trap.breakable && missing.length > 0 && phrase("TURNO.Import.Note.TrapLacks", { missing: labels }),
        trap.notice === null && phrase("TURNO.Import.Note.TrapInSight"),
        !trap.underfoot && phrase("TURNO.Import.Note.TrapByHand"),
      ]
    : [];
  for (const text of notes) if (text) body.notes.push({ line, text });

  const tier = level > 20 ? 3 : level > 10 ? 2 : 1;
  const named = lines.flatMap(({ text }) => namedIn(text, creatures));
  const items = body.items(name, !isTrap, {
    creatures: Object.fromEntries(named.map((each) => [each, idOf(each)])),
    family,
  });
  const system = {
    ...trap,
    // One for each tier, unless the block says otherwise.
    ...(!isTrap && !numbers && { surges: { value: tier, max: tier } }),
    ...body.stats,
    level,
    role,
    rank: RANK.first(isTrap ? `${rank} ${unknown}` : rank),
    biography: paragraphs(...advice, ...body.prose, ...about.map(({ text }) => text)),
  };
  const source = {
    name,
    type: isTrap ? "trap" : "monster",
    system,
    items,
    ...tokenOfSize(body.stats.race ?? ""),
  };
  return { documentName: "Actor", source, notes: body.notes, line };
}
