// A trait under which a creature readies one of the powers listed below it, at the end of each of its turns.
import { parse } from "../../../rules/kernel/parse.ts";
import { triggerSchema } from "../../../rules/tactical/data/events.ts";
import { testsSchema } from "../../../rules/tactical/data/facts.ts";
import { rulesSchema } from "../../../rules/tactical/data/rules.ts";
import { lexiconsFor } from "../lexicon.ts";
import type { Card, CardItem } from "./model.ts";
import { textOf } from "./parts.ts";
import { alternativesOf } from "./text.ts";
import { readTiming } from "./timing.ts";
import { readDamageTypes } from "./energy.ts";
import { WORD } from "./words.ts";

const MOST_OPTIONS = 9;

/** The power as it is once readied, and the event that undoes that. */
function readied(card: Card): { card: Card; endsOn: object | null } {
  const when = parse(testsSchema, [{ kind: "state", who: "user", name: card.name }]);
  const [first, ...others] = card.lines;
  const [clause = "", result] = first?.text.split(/: (.*)/) ?? [];
  const { name = "" } = WORD.whole(clause.slice(WORD.find(clause, "spared")?.start), "spared")?.slots ?? {};
  const types = readDamageTypes(alternativesOf(name));
  if (!first || !result || !types) return { card: { ...card, known: { when } }, endsOn: null };
  // It answers the start of its user's own turn, when no immediate action can be taken.
  const able = parse(testsSchema, [
    { kind: "not", of: [{ kind: "condition", who: "user", condition: "dazed" }] },
  ]);
  const triggeredBy = parse(triggerSchema, { on: "turnStarts" });
  return {
    card: {
      ...card,
      lines: [{ ...first, text: result }, ...others],
      known: { action: "free", triggeredBy, when: [...when, ...able] },
    },
    endsOn: {
      on: "isDamaged",
      when: [{ kind: "any", of: types.map((type) => ({ kind: "damageType", type })) }],
    },
  };
}

/** The listed powers are those below it that state no usage of their own. */
export function withDeclarations(
  cards: readonly Card[],
  read: (cards: readonly Card[]) => CardItem[],
): CardItem[] {
  const at = cards.findIndex(
    ({ kind, lines: [only, more] }) => kind === "trait" && only && !more && WORD.whole(only.text, "declares"),
  );
  const below = at < 0 ? [] : cards.slice(at + 1);
  const end = below.findIndex(({ kind, timing = "" }) => kind !== "power" || readTiming(timing).fields.usage);
  const listed = below.slice(0, end < 0 ? undefined : end).map(readied);
  if (listed.length < 2 || listed.length > MOST_OPTIONS) return read(cards);

  const items = read(cards.toSpliced(at + 1, listed.length, ...listed.map(({ card }) => card)));
  const options = listed.map(({ card: { name }, endsOn }) => ({
    label: name,
    do: [{ kind: "effect", to: "user", until: "sourceTurnStart", state: name, endsOn }],
  }));
  const nothing = { label: WORD.write("nothing", lexiconsFor(cards[at]?.lines[0]?.text ?? "")[0].language) };
  const choice = { kind: "choose", to: "user", options: [...options, nothing] };
  const rules = parse(rulesSchema, [{ kind: "trigger", on: "turnEnds", do: [choice] }]);
  return items.map((item, index) =>
    index === at
      ? { ...item, system: { ...item.system, rules }, left: [] }
      : { ...item, text: textOf(cards[index] as Card) },
  );
}
