import { readKeywords } from "./timing.ts";
import { parse } from "../../../rules/kernel/parse.ts";
import { object } from "../../../rules/kernel/schema.ts";
import { Refusal } from "../../../rules/kernel/text.ts";
import { powerFields, rulesSchema, type PowerRules, type Rule } from "../../../rules/tactical/data/rules.ts";
import { readAuraRules, readRules, type Context } from "../index.ts";
import { withOneAbility } from "./abilities.ts";
import { withEnergies } from "./energy.ts";
import { withFormAttack } from "./granted.ts";
import { readMagic } from "./magic.ts";
import { withLevels } from "./levels.ts";
import type { Card, CardContext, CardItem, Result } from "./model.ts";
import { asWritten, leftOf, LONGEST_PART, partsOf, textOf, type Part } from "./parts.ts";
import { withOptions } from "./options.ts";
import { readPlainPower, splitAttacks } from "./power.ts";
import { PowerLines } from "./power-lines.ts";
import { readResults, reminder } from "./results.ts";
import { isStub, readStubs } from "./secondary.ts";
import { readDistance } from "./reach.ts";
import { withRiders } from "./riders.ts";
import { withStillness } from "./stillness.ts";
import { withSummons } from "./summons.ts";
import { nodesOf } from "./text.ts";
import { withVariants } from "./variants.ts";

const powerSchema = object(powerFields);
/** More lines than any card has, and a bound on the work that one can ask for. */
const MOST_PARTS = 100;
/** A power is read once for each of its energies, levels, variants and options, and these multiply. */
const MOST_READINGS = 100;

class TooIntricate extends Error {}

function readPower(given: Omit<Card, "lines">, all: Part[], context: CardContext): Result<PowerRules> {
  const { parts, rules } = withOneAbility(all);
  const card = { ...given, known: { ...given.known, rules: [...(given.known?.rules ?? []), ...rules] } };
  let readings = 0;
  const readVaried = (own: Part[], of: Omit<Card, "lines"> = card): Result<PowerRules> => {
    const readPlain = (lines: Part[]): Result<PowerRules> =>
      withSummons(lines, context, (each) => {
        if (++readings > MOST_READINGS) throw new TooIntricate();
        return readPlainPower(of, each, context);
      });
    return withLevels(own, (ofLevel) =>
      withVariants(ofLevel, (ofVariant) =>
        withOptions(ofVariant, context, (each) => withRiders(each, card.name, readPlain)),
      ),
    );
  };
  const { data, left } = withEnergies(parts, (ofEnergy) => withFormAttack(ofEnergy, card.name, readVaried));
  return { data: parse(powerSchema, withStillness(data, parts)), left };
}

/** A trait's or a property's lines. One that has some other label is never part of its neighbour. */
function readPassives(parts: Part[], aura: string | undefined, context: Context): Result<Rule[]> {
  const result: Result<Rule[]> = { data: [], left: [] };
  const size = aura === undefined ? null : readDistance(aura);
  let opening = true;
  for (const [index, part] of parts.entries()) {
    if (
      /^(?:flavour|prerequisite|keywords|later|sustain)$/.test(part.kind) &&
      (index > 0 || part.kind !== "later") &&
      part.kind !== "sustain"
    )
      continue;
    const later = parts.slice(index + 1).findIndex(({ kind }) => kind !== "later");
    const text = [
      part.text,
      ...parts.slice(index + 1, later < 0 ? undefined : index + 1 + later).map(asWritten),
    ].join(" ");
    const isRule =
      /^(?:text|benefit|property|effect|special)$/.test(part.kind) &&
      !part.remark &&
      text.length <= LONGEST_PART;
    if (!text) continue;
    if (!isRule || (aura !== undefined && (!opening || size === null))) {
      const whole = asWritten({ ...part, text });
      result.data.push({ kind: "note", text: whole });
      result.left.push(leftOf(part, whole));
      continue;
    }
    const { data, left } = size === null ? readRules(text, context) : readAuraRules(text, size, context);
    result.data.push(...data);
    result.left.push(...left.map((clause) => leftOf(part, clause)));
    opening = false;
  }
  return result;
}

/** A trait may announce a secondary attack too. Unless each is understood, their lines stay notes. */
function withSecondaries(parts: Part[], card: Card, context: Context): Result<Rule[]> {
  const { own, secondaries } = splitAttacks(parts);
  const result = readPassives(own, card.aura, context);
  const stubs = [...nodesOf(result.data)].filter(isStub);
  if (stubs.length + secondaries.length === 0) return result;
  const lines = new PowerLines({ name: card.name, kind: "power", keywords: card.keywords }, [], context);
  const attacks = readStubs({ lines, readResults }, stubs, result.data, secondaries);
  if (attacks.every(Boolean) && secondaries.length === 0) {
    for (const [index, stub] of stubs.entries()) Object.assign(stub, attacks[index]);
    return { data: result.data, left: [...result.left, ...lines.left] };
  }
  return readPassives(
    stubs.length > 0 ? parts.map((part) => ({ ...part, kind: "other" })) : parts,
    card.aura,
    context,
  );
}

/** What a trait, a feat or an item says before its first power, and then each of its powers. */
function readCarried(card: Card, parts: Part[], context: Context): Result<Rule[]> {
  const groups: Part[][] = [[]];
  for (const part of parts) {
    if (part.kind === "power") groups.push([]);
    const isOwn = part.kind === "property" && card.kind === "item" && groups.at(-1)?.[0]?.text === "";
    groups[part.kind === "property" && !isOwn && card.kind === "item" ? 0 : groups.length - 1]?.push(part);
  }
  const [own = [], ...powers] = groups;
  const result = withLevels(own, (ofLevel) => withSecondaries(ofLevel, card, context));
  for (const [head, ...lines] of powers) {
    const isNamed = head?.text.startsWith("“") ?? false;
    const name = isNamed ? (head?.text.slice(1).replace(/”$/, "") ?? "") : "";
    const opening = partsOf(
      [{ text: head?.remark ?? "" }, { text: isNamed ? "" : (head?.text ?? "") }].map((line) => ({
        ...line,
        number: head?.line,
      })),
    );
    const { data: power, left } = readPower(
      { name: name || card.name, kind: "power" },
      [...opening, ...lines],
      context,
    );
    result.data.push({ kind: "power", name, power });
    result.left.push(...left);
  }
  return result;
}

function read(card: Card, parts: Part[], given: CardContext): Omit<CardItem, "name" | "text"> {
  const context = { ...given, title: card.name };
  if (card.kind === "power") {
    const { data, left } = readPower(card, parts, context);
    return { type: "power", system: data, left };
  }
  const magic = card.kind === "item" ? readMagic(card, parts) : null;
  // A trait such as "Threatening Reach" may be its name alone.
  const own: Part[] =
    parts.length > 0 || magic
      ? (magic?.parts ?? parts)
      : [{ kind: "text", label: "", text: card.name, line: card.number }];
  // What a feat requires is for whoever takes it.
  const { data, left } = readCarried(
    card,
    own.filter(
      ({ kind }, index) =>
        card.kind !== "feat" ||
        kind !== "requirement" ||
        own.slice(0, index).some((part) => part.kind === "power"),
    ),
    context,
  );
  const rules = parse(rulesSchema, [...(magic?.rules ?? []), ...data]);
  const keywords = readKeywords(card.keywords ?? "").join(", ");
  return magic
    ? { type: magic.type, system: { ...magic.system, rules }, left }
    : { type: "feature", system: { kind: card.kind, ...(keywords && { keywords }), rules }, left };
}

/** Reads one card whose fields are split already. It never refuses: what can't be stored is left as text. */
export function readCard(card: Card, context: CardContext = {}): CardItem {
  const { name, lines, number } = card;
  const text = textOf(card);
  try {
    const parts = partsOf(lines);
    if (parts.length <= MOST_PARTS) return { name, text, ...read(card, parts, context) };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof TooIntricate)) throw error;
  }
  const left = [{ text, label: "", line: number }];
  return card.kind === "power"
    ? {
        name,
        text,
        left,
        type: "power",
        system: parse(powerSchema, { form: "personal", onUse: [reminder(text)] }),
      }
    : {
        name,
        text,
        left,
        type: card.kind === "item" ? "gear" : "feature",
        system: { ...(card.kind !== "item" && { kind: card.kind }), rules: [{ kind: "note", text }] },
      };
}
