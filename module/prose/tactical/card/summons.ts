// A power that calls one of the creatures written beside it, whose numbers are its user's (T113).
import { parse } from "../../../rules/kernel/parse.ts";
import { actionsSchema, type PowerRules } from "../../../rules/tactical/data/rules.ts";
import { bare, fold } from "../../fold.ts";
import { readActions } from "../index.ts";
import { lexiconsFor } from "../lexicon.ts";
import type { CardContext, Result, Summoned } from "./model.ts";
import type { Part } from "./parts.ts";
import { readReach } from "./reach.ts";
import { alternativesOf, capitalised, sentencesOf, withoutLeadingStops } from "./text.ts";
import { conditional } from "./timing.ts";
import { WORD } from "./words.ts";

const FILLER = new RegExp(`^(?:${WORD.patterns.article})(?: |(?<='))|(?<![a-z])(?:${WORD.patterns.size})$`);
const MOST_CREATURES = 10;

/** Its summoner loses a healing surge when it falls, or with none left, as many hit points as one is worth. */
const FALL = {
  kind: "trigger",
  on: "isDropped",
  do: [
    {
      kind: "group",
      to: "user",
      if: [{ kind: "compare", value: "surges", than: 1 }],
      do: [{ kind: "restore", what: "surge", amount: -1 }],
      otherwise: [{ kind: "damage", amount: "surgeValue", to: "user" }],
    },
  ],
};

/** As a cost, the action is the summoner's alone, so a summon that can't act can still be dismissed. */
const BY_SUMMONER = { action: "none", cost: [{ of: "minor" }] };

/** A rule by which an effect is ended with a minor action, named in the language of this text. */
export function dismissal(text: string, price: object = { action: "minor" }): object {
  const power = { ...price, form: "personal", onUse: [{ kind: "end" }] };
  return { kind: "power", name: WORD.write("dismiss", lexiconsFor(text)[0].language), power };
}

/** The creature of "a Small fen imp". */
function named(text: string, summons: readonly Summoned[]): Summoned | undefined {
  const name = fold(text).replace(FILLER, "");
  const spellings = [text, name, name.replace(FILLER, ""), WORD.opening(name, "size")?.rest ?? name].map(
    bare,
  );
  return summons.find((each) => spellings.includes(bare(each.name)));
}

/** What "You summon a fen imp or a bog hound" offers, each with what "If you summon the bog hound, …" adds. */
function optionsIn(text: string, within: unknown, context: CardContext): object[] | null {
  const { summons = [] } = context;
  const [first = "", ...others] = sentencesOf(text);
  const said = WORD.opening(first, "summons")?.rest.replace(/\.$/, "") ?? "";
  const lasting = WORD.find(said, "forTheFight");
  const creatures = alternativesOf(said.slice(0, lasting?.start)).map((piece) => named(piece, summons));
  if (lasting?.end !== said.length || creatures.length > MOST_CREATURES || creatures.includes(undefined))
    return null;
  const riders = others.map((sentence) => {
    const { condition = "", rest = "" } = conditional(sentence) ?? {};
    const creature = named(WORD.opening(condition, "ifSummoned")?.rest ?? "", summons);
    const { data, left } = readActions(capitalised(rest), { ...context, personal: true });
    return creature && creatures.includes(creature) && left.length === 0 ? { creature, data } : null;
  });
  if (riders.includes(null)) return null;
  return (creatures as Summoned[]).map((creature) => {
    const { name, id, hp, bonus } = creature;
    const rules = [
      FALL,
      dismissal(text, BY_SUMMONER),
      ...(bonus ? [{ kind: "bonus", on: "defenses", value: bonus }] : []),
    ];
    const summon = { kind: "summon", name, creature: id, within, hp, borrows: true, rules };
    return {
      label: name,
      do: [summon, ...riders.flatMap((each) => (each?.creature === creature ? each.data : []))],
    };
  });
}

/** "Ranged 1, unoccupied square" is where the creature comes. */
export function withSummons(
  parts: Part[],
  context: CardContext,
  read: (parts: Part[]) => Result<PowerRules>,
): Result<PowerRules> {
  const effect = parts.find(({ kind, text }) => kind === "effect" && WORD.opening(text, "summons"));
  const place = effect && parts.find(({ kind, text }) => /^(?:text|range)$/.test(kind) && readReach(text));
  const { fields, rest = "" } = readReach(place?.text ?? "") ?? {};
  const isSquare =
    fields?.form === "ranged" && fields.range && WORD.whole(withoutLeadingStops(rest), "emptySquare");
  const options = effect && isSquare ? optionsIn(effect.text, fields.range, context) : null;
  if (!options) return read(parts);
  const { data, left } = read(parts.filter((part) => part !== effect && part !== place));
  if (data.form !== "personal" || data.onUse.length > 0) return read(parts);
  const [only, another] = options as { do: object[] }[];
  const onUse = parse(actionsSchema, another ? [{ kind: "choose", to: "user", options }] : only?.do);
  return { data: { ...data, provokes: true, onUse }, left };
}
