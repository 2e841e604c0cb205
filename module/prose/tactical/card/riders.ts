// Sentences that hold for the whole power, whichever line they stand in, and Special lines that add to its results.
import type { PowerRules } from "../../../rules/tactical/data/rules.ts";
import { fold } from "../../fold.ts";
import { readActions } from "../index.ts";
import { lexiconsFor } from "../lexicon.ts";
import { changed, changesIn, type Change } from "./changes.ts";
import type { Result } from "./model.ts";
import { LONGEST_PART, type Part } from "./parts.ts";
import { sentencesOf } from "./text.ts";
import { conditional } from "./timing.ts";
import { WORD } from "./words.ts";

type Read = (parts: Part[]) => Result<PowerRules>;

/** Each costs a reading of the whole card. */
const MOST_MOVED = 4;

/** The lines with that sentence at the end of the Hit line, or as an effect, if its words tell which. */
function moved(parts: Part[], special: Part): Part[] | null {
  const said = special.kind === "special" ? conditional(special.text) : null;
  const hit = parts.find(({ kind }) => kind === "hit");
  if (!said || !hit) return null;
  const [always, onHit] = [WORD.find(said.rest, "hitOrMiss"), WORD.find(said.rest, "onHit")];
  const { start = 0, end = 0 } = always ?? onHit ?? {};
  const rest = (said.rest.slice(0, start).trimEnd() + said.rest.slice(end)).replace(/^, /, "");
  const text = `${said.condition}, ${rest}`;
  if (always) return parts.map((part) => (part === special ? { ...part, kind: "effect", text } : part));
  if (!onHit && !WORD.find(rest, "also")) return null;
  return parts
    .filter((part) => part !== special)
    .map((part) => (part === hit ? { ...hit, text: `${hit.text.replace(/\.?$/, ".")} ${text}` } : part));
}

/** A stat block has no Special line, so what belongs in one follows the hit. One that names the power may be a deed. */
function strayed(parts: Part[], clause: string, title: string, left: { text: string }[]): Part[][] {
  const holding = ({ text }: Part): string | undefined =>
    sentencesOf(text).find((each, index) => index > 0 && each.endsWith(clause));
  const from = parts.find((part) => /^(?:text|attack|hit|effect)$/.test(part.kind) && holding(part));
  const sentence = from && holding(from);
  if (!from || !sentence) return [];
  // It may hang on an earlier sentence that wasn't understood.
  const earlier = from.text.slice(0, from.text.indexOf(sentence));
  if (left.some(({ text }) => earlier.includes(text))) return [];
  const text = sentencesOf(from.text)
    .filter((each) => each !== sentence)
    .join(" ");
  const others = parts.map((part) => (part === from ? { ...from, text } : part));
  const isNamed = !!title && fold(sentence).includes(fold(title)) && from.kind !== "effect";
  const kinds = isNamed ? (["special", "effect"] as const) : (["special"] as const);
  return kinds.map((kind) => [
    ...others,
    { kind, label: "", text: sentence, line: from.line, isStray: true },
  ]);
}

/** What a Special line says of "the creature you attacked" follows the attack that the power grants, hit or miss. */
function withAttacked(reading: Result<PowerRules>, title: string): Result<PowerRules> {
  const { data, left } = reading;
  const [grant, another] = data.onUse.filter((action) => action.kind === "grant");
  const said = WORD.find(data.special, "attacked");
  if (!said || !grant || another || data.vs) return reading;
  const target = WORD.write("theTarget", lexiconsFor(data.special)[0].language);
  const text = data.special.slice(0, said.start) + target + data.special.slice(said.end);
  const { data: actions, left: unread } = readActions(text, { title });
  if (unread.length > 0) return reading;
  const followed = { ...grant, onHit: [...grant.onHit, ...actions], onMiss: [...grant.onMiss, ...actions] };
  return {
    data: { ...data, special: "", onUse: data.onUse.map((action) => (action === grant ? followed : action)) },
    left: left.filter(({ text: clause }) => clause !== data.special),
  };
}

/** A sentence stays where it is unless all of it is understood in its new place. */
function withMoves(given: Part[], title: string, read: Read): Result<PowerRules> {
  let [parts, best] = [given, read(given)];
  const consider = (other: Part[]): boolean => {
    const reading = read(other);
    // Out of its line, a sentence that isn't understood would no longer hold back those that it qualifies.
    const stray = other.findLast(({ isStray }) => isStray)?.text ?? "";
    const isBetter =
      !reading.left.some(({ text }) => stray.includes(text)) &&
      reading.left.length < best.left.length &&
      reading.left.every(({ text }) => best.left.some((old) => old.text === text));
    if (isBetter) [parts, best] = [other, reading];
    return isBetter;
  };
  const rider = given.map((part) => moved(given, part)).find(Boolean);
  if (rider) consider(rider);
  for (const { text } of best.left.length > MOST_MOVED ? [] : best.left)
    strayed(parts, text, title, best.left).some(consider);
  return withAttacked(best, title);
}

/** Where the attack is made on those passed, the move comes first, and tells who the "multiple targets" are. */
function beforePassing(part: Part): Part {
  const [move, several] = [WORD.opening(part.text, "onUse"), WORD.find(part.text, "several")];
  if (move) return { ...part, text: WORD.write("before", lexiconsFor(part.text)[0].language) + move.rest };
  return several?.end === part.text.length
    ? { ...part, text: part.text.slice(0, several.start).replace(/, $/, "") }
    : part;
}

/** Reads the power without the sentences that change it, and then changes it. */
export function withRiders(parts: Part[], title: string, read: Read): Result<PowerRules> {
  const changes: Change[] = [];
  const plain = parts.map((part) => {
    const sentences = part.text.length > LONGEST_PART ? [] : sentencesOf(part.text);
    const kept = sentences.filter((sentence) => {
      const found = changesIn(sentence, part.kind, part.isAmendment);
      changes.push(...(found ?? []));
      return !found;
    });
    return kept.length < sentences.length ? { ...part, text: kept.join(" ") } : part;
  });
  const lines = changes.some(({ id }) => id === "eachPassed") ? plain.map(beforePassing) : plain;
  const reading =
    changes.length > 0 && changes.length <= 2 * MOST_MOVED ? withMoves(lines, title, read) : null;
  const data = reading && changed(reading.data, changes, title);
  return data ? { data, left: reading.left } : withMoves(parts, title, read);
}
