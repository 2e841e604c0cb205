// Powers that are written once for several energies: "2d6 [flux] damage", with a line for each, as in "● Cold: …".
import { DAMAGE_TYPES, type DamageType } from "../../../rules/tactical/data/vocabulary.ts";
import type { PowerRules } from "../../../rules/tactical/data/rules.ts";
import { fold } from "../../fold.ts";
import { lexiconsFor } from "../lexicon.ts";
import type { Result } from "./model.ts";
import type { Part } from "./parts.ts";
import {
  alternativesOf,
  bulletsOf,
  capitalised,
  isSame,
  openingRemark,
  sentencesOf,
  uncapitalised,
} from "./text.ts";
import { addLeft, asVaried, MOST_VARIANTS, variantOf } from "./variants.ts";
import { KEYWORD, WORD } from "./words.ts";

type Energy = Exclude<DamageType, "physical">;

const ENERGIES: Energy[] = ["acid", "cold", "fire", "lightning", "thunder"];
const PLACEHOLDER = new RegExp(`\\[(?:${WORD.patterns.energy})\\]`, "gi");
/** Each line is read once for each energy, level and variant. */
const MOST_AMENDMENTS = 3;

/** The energy that each of a list's entries opens with, and its text. */
function entriesOf(text: string): Map<string, string> {
  const entries = bulletsOf(text).bullets.map((bullet): [string, string] => {
    const found = KEYWORD.opening(bullet);
    const isEnergy = DAMAGE_TYPES.some((type) => type === found?.id) && found?.rest.startsWith(":");
    return found && isEnergy ? [found.id, found.rest.slice(1).trim()] : ["", ""];
  });
  return new Map(entries.some(([id]) => !id) ? [] : entries);
}

/** What a line says before a list of further effects, which is all that an energy with no entry gets. */
function baseOf(text: string): string | null {
  const sentences = sentencesOf(bulletsOf(text).lead);
  const last = sentences.at(-1) ?? "";
  // The damage may open the sentence that announces the list.
  const opening =
    last.search(PLACEHOLDER) >= 0 && last.includes(",") ? `${last.slice(0, last.lastIndexOf(","))}.` : [];
  const base = sentences.slice(0, -1).concat(opening).join(" ");
  const isListed = entriesOf(text).size > 0 && WORD.find(last, "byEnergy");
  return isListed && base.search(PLACEHOLDER) >= 0 ? base : null;
}

/** The line for one energy. Its entry stands in place of "one of the following", or carries on from "the target:". */
function lineFor(text: string, energy: Energy): string {
  const entry = entriesOf(text).get(energy);
  if (!entry && text.search(PLACEHOLDER) < 0) return text;
  const name = KEYWORD.write(energy, lexiconsFor(text)[0].language).toLowerCase();
  if (!entry) return (baseOf(text) ?? text).replace(PLACEHOLDER, name);
  const { lead: whole } = bulletsOf(text);
  const basis = WORD.find(whole, "byEnergy") ?? { start: whole.length, end: whole.length };
  const lead = whole.slice(0, basis.start).trimEnd() + whole.slice(basis.end);
  const { start = lead.length, end = lead.length } = WORD.find(lead, "listed") ?? {};
  const [before, after] = [
    lead.slice(0, start).replace(/[.:]$/, (stop) => (stop === "." ? ". " : " ")),
    lead.slice(end).replace(/[.:]$/, "").trim(),
  ];
  const isOwn = /(?:^|\. )$/.test(before);
  // How long it lasts goes for each of the entry's sentences.
  const said =
    isOwn && WORD.opening(after, "until")
      ? sentencesOf(entry)
          .map((sentence) => `${capitalised(after)}, ${uncapitalised(sentence)}`)
          .join(" ")
      : (isOwn ? capitalised : uncapitalised)(after ? entry.replace(/\.?$/, () => ` ${after}.`) : entry);
  return (before + said).replace(PLACEHOLDER, name);
}

export function readDamageTypes(words: string[]): Energy[] | null {
  const types = words.map((word) => DAMAGE_TYPES.find((type) => type === KEYWORD.whole(word)?.id));
  return types.length === 0 || types.includes(undefined) ? null : (types as Energy[]);
}

/** "Choose a damage type (cold or fire)": the types, and the lines with a placeholder wherever they speak of it. */
function chosenTypes(parts: Part[]): { types: Energy[]; parts: Part[] } | null {
  const [choice, another] = parts.flatMap(({ text }) =>
    sentencesOf(text).filter((sentence) => WORD.opening(sentence, "chooseType")),
  );
  if (!choice || another) return null;
  const { remark, rest } = openingRemark(WORD.opening(choice, "chooseType")?.rest ?? "");
  const types = readDamageTypes(alternativesOf(remark));
  if (rest !== "." || !types) return null;
  const [{ language }] = lexiconsFor(choice);
  const name = `[${WORD.write("energy", language)}]`;
  const marked = (text: string): string => {
    const damage = WORD.find(text, "damageOfType");
    const found = damage ?? WORD.find(text, "thatType");
    const mark = damage ? WORD.write("typedDamage", language, { name }) : name;
    return found ? text.slice(0, found.start) + mark + marked(text.slice(found.end)) : text;
  };
  const lines = parts.map((part) => ({
    ...part,
    text: marked(
      part.text
        .replace(choice, "")
        .replace(/ {2}|^ | $/, " ")
        .trim(),
    ),
  }));
  return { types, parts: lines };
}

/** The user says which energy it is: as a choice of damage type if nothing else differs, and else as a variant. */
export function withEnergies(given: Part[], read: (parts: Part[]) => Result<PowerRules>): Result<PowerRules> {
  const { types = ENERGIES, parts = given } = chosenTypes(given) ?? {};
  const lists = parts
    .filter(({ text }) => !baseOf(text))
    .map(({ text }) => entriesOf(text))
    .filter(({ size }) => size > 0);
  const energies = types.filter((energy) => lists.every((list) => list.has(energy)));
  const isOpen = lists.length > 0 || parts.some(({ text }) => fold(text).search(PLACEHOLDER) >= 0);
  const amendments = parts.filter(({ kind }) => /^(?:level|boost|augment|variant|special)$/.test(kind));
  const isWhole = lists.every(({ size }) => size === energies.length);
  if (!isOpen || !isWhole || amendments.length > MOST_AMENDMENTS) return read(given);

  const readings = energies.map((energy) => ({
    energy,
    ...read(parts.map((part) => ({ ...part, text: lineFor(part.text, energy) }))),
  }));
  const [first] = readings;
  if (!first) return read(given);
  const { data, left } = first;
  const isTypeAlone = readings.every((each) => isSame(each.data, { ...data, damageTypes: [each.energy] }));
  if (isTypeAlone) return { data: { ...data, damageTypes: energies, pickType: energies.length > 1 }, left };

  const variants = readings.flatMap(({ energy, data: own }) => {
    const label = KEYWORD.write(energy, "en");
    const others = own.variants.map((each) =>
      variantOf(data, asVaried(own, each), `${label}, ${each.label}`),
    );
    return [variantOf(data, { ...own, keywords: data.keywords }, label), ...others];
  });
  if (variants.includes(null) || variants.length > MOST_VARIANTS) return read(given);
  for (const each of readings) addLeft(left, each.left);
  return { data: { ...data, variants: variants.filter((variant) => variant !== null) }, left };
}
