import { QUOTE } from "../../grammar/grammar.ts";
import { Writer, type Piece } from "../../grammar/writer.ts";
import { negated, writeAmount } from "../amounts.ts";
import type { Lexicon } from "../lexicon.ts";
import { castOf } from "../roles.ts";
import type { Data, Sentence } from "../syntax.ts";
import { actionSentences } from "./sentences.ts";

/** Categories that are only read. */
const UNWRITTEN = [
  "unread",
  "metres",
  "roll",
  "knownCreature",
  "knownPower",
  "knownState",
  "knownName",
  "ownTitle",
  "ownName",
  "kin",
  "kinWord",
  "flavor",
];

/** Writes the categories that are made of numbers or of someone's own text. */
class Speaker extends Writer {
  readonly quotations: string[] = [];
  /** It words a name that has been left blank. */
  isDraft = false;

  protected override spell(category: string, value: unknown): Piece[] | false | undefined {
    const text = typeof value === "object" ? "" : String(value as string);
    switch (category) {
      case "text":
        return (!!text || this.isDraft) && [QUOTE + (this.quotations.push(text || "…") - 1)];
      case "digits":
        return [text];
      case "amount":
        return !!text && writeAmount(this, text);
      case "figure":
        return /^(?:\d|steps\()/.test(text) && writeAmount(this, text);
      case "plus":
        return /^\d+(?:d\d+)?$/.test(text) && [`+${text}`];
      case "loss":
      case "minus":
        return /^-\d+$/.test(text) && [text.replace("-", "−")];
      case "negated": {
        const opposite = text.startsWith("-") && negated(text);
        return !!opposite && writeAmount(this, opposite);
      }
      default:
        return UNWRITTEN.includes(category) ? false : undefined;
    }
  }
}

export function speak(
  lexicon: Lexicon,
  category: string,
  value: unknown,
  isSentence = false,
): string | undefined {
  for (const isDraft of [false, true]) {
    const speaker = Object.assign(new Speaker(lexicon), { isDraft });
    const text = speaker.text(category, value);
    if (text === undefined) continue;
    const starts = isSentence ? /(?<=^|(?<!\bvs)\. )\p{Ll}/gu : /(?<=(?<!\bvs)\. )\p{Ll}/gu;
    return text
      .replace(starts, (letter) => letter.toUpperCase())
      .replace(new RegExp(`${QUOTE}(\\d+)`, "g"), (_, index) => `“${speaker.quotations[Number(index)]}”`);
  }
  return undefined;
}

export function speakSentences(lexicon: Lexicon, sentences: Sentence[]): string | undefined {
  const texts = sentences.map((sentence) => speak(lexicon, "sentence", sentence, true));
  return texts.includes(undefined) ? undefined : texts.map((text) => `${text}.`).join(" ");
}

/** The label of an option that has none. */
export function describeActions(lexicon: Lexicon, actions: Data[]): string {
  if (actions.length === 0) return speak(lexicon, "nothing", {}, true) ?? "";
  const sentences = actionSentences(actions, { ...castOf({}), isFlowing: true, hasTarget: true });
  return speakSentences(lexicon, sentences)?.slice(0, -1) ?? "";
}
