// Powers that a card gives for a time: the attack written under it, or another card that it names.
import { parse } from "../../../rules/kernel/parse.ts";
import { object } from "../../../rules/kernel/schema.ts";
import { powerFields, type PowerRules, type Rule } from "../../../rules/tactical/data/rules.ts";
import type { Card, CardItem, Result } from "./model.ts";
import { asWritten, type Part } from "./parts.ts";
import { isSame, nodesOf, sentencesOf } from "./text.ts";
import { WORD } from "./words.ts";

type Read = (parts: Part[], card?: Omit<Card, "lines">) => Result<PowerRules>;

const powerSchema = object(powerFields);
const BLANK = parse(powerSchema, {});

/** A form's one attack: the sentence that announces it, and its lines. */
export function withFormAttack(parts: Part[], name: string, read: Read): Result<PowerRules> {
  const at = parts.findIndex(({ kind }) => kind === "formAttack");
  const [effect, head] = [parts[at - 1], parts[at]];
  if (!head) return read(parts);
  const sentences = sentencesOf(effect?.text ?? "");
  const lines = parts.slice(at + 1);
  if (effect && WORD.whole(sentences.at(-1) ?? "", "onceInForm")) {
    const form = read([...parts.slice(0, at - 1), { ...effect, text: sentences.slice(0, -1).join(" ") }]);
    const forms = [...nodesOf(form.data.onUse)].filter(
      ({ kind, exclusive }) => kind === "effect" && exclusive,
    );
    const known = { usage: "daily" } as const;
    const attack = read(lines, { name, kind: "power", timing: head.remark, keywords: head.text, known });
    const rule: Rule = { kind: "power", name: `${name}: ${head.label}`, power: attack.data };
    for (const { rules } of forms) (rules as Rule[]).push(rule);
    if (forms.length > 0) return { data: form.data, left: [...form.left, ...attack.left] };
  }
  const text = [head.text, ...lines.map(asWritten)].join(" ");
  return read([...parts.slice(0, at), { ...head, kind: "other", text }]);
}

/** What "you gain the X power" gives, until that card fills it in. */
function stubsIn({ system }: CardItem): Record<string, unknown>[] {
  return [...nodesOf(system)].filter(
    ({ kind, name, power }) => kind === "power" && name && isSame(power, BLANK),
  );
}

/** Fills in the powers that cards give by name. `without` reads a card again, as if those names were unknown. */
export function withLentPowers(
  items: CardItem[],
  without: (index: number, names: string[]) => CardItem,
): CardItem[] {
  const lendable = new Map<string, object | null>();
  for (const item of items.filter(({ type }) => type === "power")) {
    const isWhole = item.left.length === 0 && stubsIn(item).length === 0;
    // Of two namesakes, either may be meant.
    lendable.set(item.name, isWhole && !lendable.has(item.name) ? item.system : null);
  }
  return items.map((given, index) => {
    const lacking = stubsIn(given).flatMap(({ name }) =>
      lendable.get(name as string) ? [] : (name as string),
    );
    const item = lacking.length > 0 ? without(index, lacking) : given;
    for (const stub of stubsIn(item))
      stub.power = parse(powerSchema, lendable.get(stub.name as string) ?? {});
    return item;
  });
}
