// What one sentence says of those before it: how long they last, how often, and what ends them.
import { isSame } from "../../grammar/reader.ts";
import {
  listIn,
  unclear,
  type Data,
  type Duration,
  type Occasion,
  type Part,
  type Sentence,
} from "../syntax.ts";
import { withinForm } from "./forms.ts";
import { arranged, isLasting } from "./clauses.ts";

/** A label reaches to the next one, unless brackets close it. */
export function linesOf(sentences: Sentence[]): Sentence[][] {
  const lines: Sentence[][] = [];
  for (const sentence of withLaterDurations(withinForm(joined(sentences)))) {
    const [head] = lines.at(-1) ?? [];
    if (!sentence.label && head?.label && head.parts[0]?.kind !== "block") lines.at(-1)?.push(sentence);
    else lines.push([sentence]);
  }
  return lines;
}

/** Adds the parts to those of "…, choose an ally", or gives undefined if nobody is chosen there. */
function afterPick(parts: Part[], more: Part[]): Part[] | undefined {
  const last = parts.at(-1);
  if (last?.kind === "pick") return [...parts, ...more];
  const inner = last?.kind === "scope" && afterPick(last.parts ?? [], more);
  return inner ? [...parts.slice(0, -1), { ...last, parts: inner }] : undefined;
}

/** "This bonus increases to +2 at 11th level", if the sentence has but one amount. */
function grown(sentence: Sentence, steps: Data[]): Sentence {
  const later = steps.map(({ level, amount }) => `${level as number}:${amount as string}`).join(",");
  const AMOUNT = /("(?:value|amount)":)"([^"]*)"/g;
  const said = JSON.stringify(sentence);
  if (said.match(AMOUNT)?.length !== 1) unclear();
  const stepped = said.replace(AMOUNT, (_, key: string, amount: string) => {
    // "1d6 + 2 increases to 2d6" may or may not keep its 2.
    if (/^[^(]*[+-]/.test(amount)) unclear();
    return `${key}"${amount.startsWith("steps(") ? amount.slice(0, -1) : `steps(${amount}`},${later})"`;
  });
  return JSON.parse(stepped) as Sentence;
}

/** The one clause of a sentence, past an opening such as "then". */
function lastClause({ parts: [part, more] }: Sentence): Part | undefined {
  if (more) return undefined;
  return part?.aside ? lastClause({ parts: part.parts ?? [] }) : part;
}

/** Joins to the sentence before it "that ally can…" and "you can deal this damage only once per round". */
export function joined(sentences: Sentence[]): Sentence[] {
  const all: Sentence[] = [];
  for (const sentence of sentences) {
    const [part, more] = sentence.parts;
    const previous = all.at(-1);
    const opening = previous?.parts.length === 1 ? previous.parts[0] : undefined;
    const picked =
      previous?.parts[0]?.kind === "scope" && !sentence.label && afterPick(previous.parts, sentence.parts);
    if (picked) all[all.length - 1] = { ...previous, parts: picked };
    else if (part?.kind === "grows" && previous && !more)
      all[all.length - 1] = grown(previous, listIn(part.steps));
    else if (
      part?.kind === "persists" &&
      part.duration &&
      !more &&
      opening?.event &&
      opening.parts?.at(-1)?.kind === "zone"
    )
      all[all.length - 1] = { parts: [{ ...opening, parts: timed(opening.parts, part.duration) }] };
    else if (part?.there && !more && previous && lastClause(previous)?.kind === "square")
      all[all.length - 1] = { parts: [{ ...part, squares: 0, beside: lastClause(previous)?.beside }] };
    else if (part?.event && part.parts?.[0]?.kind === "wanes" && previous && !more)
      // A bonus that wanes needs no other end.
      all.splice(
        -1,
        1,
        { parts: timed(previous.parts, { until: "encounter" }) },
        { parts: [{ ...part.parts[0], heard: part.event }] },
      );
    else if (part?.kind !== "limited") all.push(sentence);
    else if (more || all.length !== 1 || part.when || part.provided || part.duration) unclear();
    else all[0] = { ...all[0], parts: [{ kind: "scope", limit: part.limit, parts: all[0]?.parts }] };
  }
  return all;
}

/** The event and the clause of "if it takes damage, it wakes" or "the effect ends when you attack". */
export function endingIn(parts: Part[]): { event: Occasion; end: Part } | undefined {
  const [scope, more] = parts;
  const [end, other] = scope?.parts ?? [];
  const isPlain = !more && !other && !scope?.duration && !end?.provided && !end?.when && !end?.may;
  return scope?.event && end?.kind === "end" && !end.name && isPlain
    ? { event: scope.event, end }
    : undefined;
}

function isTimeless(part: Part): boolean {
  if (part.duration) return false;
  if (part.kind === "scope") return !!part.event || !!part.parts?.some(isTimeless);
  const isMade = ["zone", "summon", "form"].includes(part.kind);
  return isMade || (isLasting({ ...part, ...(part.gained as Part) }) && part.conditions?.join() !== "prone");
}

/** Gives a duration to each clause that lacks one. */
function timed(parts: Part[], duration: Duration): Part[] {
  const last = parts.findLastIndex((part) => part.duration && part.kind !== "scope");
  return parts.map((part, index) => {
    if (index < last || !isTimeless(part)) return part;
    if (part.kind !== "scope") return { ...part, duration };
    return part.event
      ? { kind: "scope", duration, parts: [part] }
      : { ...part, parts: timed(part.parts ?? [], duration) };
  });
}

/** "This effect lasts until…" is the duration of the sentences before it that have none. */
function withLaterDurations(sentences: Sentence[]): Sentence[] {
  const all: Sentence[] = [];
  for (const sentence of sentences) {
    const [part, more] = sentence.parts;
    const previous = all.at(-1)?.parts ?? [];
    const isOpen = !sentence.label && previous.some(isTimeless) && !previous.at(-1)?.duration;
    const isRepeat =
      (part?.kind === "conditions" || part?.kind === "state") &&
      previous.some(({ conditions, name }) => isSame([conditions, name], [part.conditions, part.name]));
    const isTerm = !!part?.duration && !sentence.label && (part.kind === "persists" || (isOpen && isRepeat));
    if (isTerm && all.length > 0 && (more || !isOpen || part.provided || part.when)) unclear();
    const ending = isOpen && endingIn(arranged(sentence.parts));
    const duration = isTerm ? part.duration : ending && !ending.end.stance && { until: "removed" };
    for (let at = all.length - 1; duration && all[at]?.parts.some(isTimeless); at--) {
      const earlier = all[at] as Sentence;
      all[at] = { ...earlier, parts: timed(earlier.parts, duration) };
      if (earlier.label || ending) break;
    }
    if (!isTerm || all.length === 0) all.push(sentence);
  }
  return all;
}
