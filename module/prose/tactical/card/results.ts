import { parse } from "../../../rules/kernel/parse.ts";
import { ALTERATIONS } from "../../../rules/tactical/data/actions.ts";
import { actionsSchema, type Action, type PowerRules } from "../../../rules/tactical/data/rules.ts";
import { fold } from "../../fold.ts";
import { readActions, readAmount, readHit, type Blow, type Context } from "../index.ts";
import { asWritten, leftOf, type Part } from "./parts.ts";
import { cueOf, toolOf, type Outcome, type PowerLines } from "./power-lines.ts";
import { isStub, readEither, readSecondary, readStubs } from "./secondary.ts";
import { markStance } from "./stance.ts";
import { foeOf } from "./targets.ts";
import { bulletsOf, nodesOf, sentencesOf } from "./text.ts";
import { addUpkeep } from "./upkeep.ts";
import { UPKEEP, WORD } from "./words.ts";

type Fields = Partial<PowerRules>;

const MOST_OPTIONS = 10;
const LAST_WORD = new RegExp(`(?:[;,]? (?:${WORD.patterns.or})|[.;])$`);
const AFTER_DAMAGE = new RegExp(`,? (?:${WORD.patterns.and}) |[.,] `);
const JOINT = new RegExp(`,? (?:${WORD.patterns.and}) $`);

export function reminder(text: string): Action {
  return { kind: "remind", text, when: [] };
}

/** Reads a power's Hit, Miss and Effect lines, with the lines of its secondary attacks. */
export function readResults(lines: PowerLines, secondaries: Part[][], isInner = false): Fields {
  const { vs, before = [] } = lines.aim.fields;
  const lists = { before: [...before], onHit: [] as Action[], onMiss: [] as Action[], onUse: [] as Action[] };
  const results: Fields = {};
  // A secondary attack takes those that it announces, and leaves the rest to its power.
  const waiting = isInner ? secondaries : [...secondaries];
  const upkeeps: Part[] = [];
  for (const outcome of lines.outcomes.flatMap(splitAtAfter)) {
    const { kind } = outcome;
    const said = kind === "effect" ? cueOf(outcome.text) : null;
    const line = { ...outcome, text: said?.text ?? outcome.text };
    const { upkeep } = outcome;
    const sustained = upkeep && withUpkeep(lines, line, upkeep, waiting);
    if (upkeep && !sustained) upkeeps.push(upkeep);
    const { damage, damageTypes, pickType, half, actions } = sustained ?? readOutcome(lines, line, waiting);
    const isBefore = said?.isBefore ?? outcome.isEarly;
    const list =
      lists[kind === "miss" ? "onMiss" : kind !== "effect" && vs ? "onHit" : isBefore ? "before" : "onUse"];
    if (half) results.halfOnMiss = true;
    if (damage && kind !== "miss" && !results.damage)
      Object.assign(results, { damage, damageTypes, pickType });
    else if (damage)
      list.push(...parse(actionsSchema, [{ kind: "damage", amount: damage, types: damageTypes }]));
    list.push(...actions);
  }
  // In the older layout, a secondary attack that nothing announces follows the hit.
  const isImplied =
    lines.left.length === 0 && secondaries.length === 1 && lines.outcomes.at(-1)?.kind === "damage";
  for (const parts of isInner ? [] : waiting) {
    const attack = isImplied ? readSecondary({ lines, readResults }, parts, []) : null;
    if (!attack) lines.left.push(...parts.map((part) => leftOf(part, part.text)));
    lists[isImplied && vs ? "onHit" : "onUse"].push(attack ?? reminder(parts.map(asWritten).join(" ")));
  }
  const power = { ...lines.aim.fields, ...results };
  for (const part of upkeeps) {
    const left = addUpkeep(part, lists, { ...power, tool: toolOf(lines, power) }, contextOf(lines));
    if (left) lines.left.push(...left.map((text) => leftOf(part, text)));
    else lines.aim.leave(part.text, part, asWritten(part));
  }
  if (lines.has("stance")) markStance(lists.onUse, lines.card.name);
  const { damage, damageTypes } = lines.card.known ?? {};
  const half = results.halfOnMiss && !results.damage && !damage && leaveHalf(lines);
  if (half) {
    lists.onMiss.unshift(half);
    results.halfOnMiss = lists.onHit.some(({ kind }) => kind === "damage");
  }
  return { ...results, ...lists, ...(damage && { damage }), ...(damageTypes?.length && { damageTypes }) };
}

/** "Before the attack, shift 1. After the attack, shift 2" is two lines. */
function splitAtAfter(outcome: Outcome): Outcome[] {
  const sentences = outcome.kind === "effect" ? sentencesOf(outcome.text) : [];
  const at = sentences.findIndex((sentence) => cueOf(sentence)?.isBefore === false);
  return at > 0
    ? [
        { ...outcome, text: sentences.slice(0, at).join(" "), upkeep: undefined },
        { ...outcome, text: sentences.slice(at).join(" ") },
      ]
    : [outcome];
}

/** Half of a damage that was left is left too. */
function leaveHalf(lines: PowerLines): Action | null {
  const miss = lines.outcomes.find(({ kind }) => kind === "miss");
  const hits = lines.outcomes.filter(({ kind }) => kind === "hit" || kind === "damage");
  const isLeft = lines.left.some(
    ({ text }) => WORD.find(text, "damage") && hits.some((hit) => hit.text.includes(text)),
  );
  if (!miss || !isLeft) return null;
  const opening = miss.text.slice(0, AFTER_DAMAGE.exec(fold(miss.text))?.index);
  const half = WORD.find(opening, "damage") ? opening : miss.text;
  lines.left.push(leftOf(miss, half));
  return reminder(half);
}

function contextOf(lines: PowerLines): Context {
  const personal = (lines.aim.fields.form ?? "personal") === "personal";
  return { ...lines.aim.context, personal, stance: lines.has("stance") };
}

/** The line and its Sustain line as one text, if all of that is understood. */
function withUpkeep(lines: PowerLines, outcome: Outcome, upkeep: Part, waiting: Part[][]): Blow | null {
  // The limits and the repeats that such a line may have are the card's to read.
  if (sentencesOf(upkeep.text).some((sentence) => /^(?!persists)./.test(UPKEEP.opening(sentence)?.id ?? "")))
    return null;
  const [known, others] = [lines.left.length, [...waiting]];
  const blow = readOutcome(
    lines,
    { ...outcome, text: `${outcome.text.replace(/[.;,]?$/, ".")} ${asWritten(upkeep)}` },
    others,
  );
  if (lines.left.splice(known).length > 0) return null;
  waiting.splice(0, waiting.length - others.length);
  return blow;
}

/** "…, and choose one: ● this ● that". The lead may end with how long each lasts. */
function readChoice(outcome: Outcome, context: Context): { lead: string; choice: Action[] } | null {
  const { lead, bullets } = bulletsOf(outcome.text);
  const cue = bullets.length > 1 && bullets.length <= MOST_OPTIONS && WORD.find(lead, "chooseOne");
  if (!cue) return null;
  const lasting = lead.slice(cue.end).replace(/[.:]$/, "");
  const options = bullets.map((bullet) => {
    const label = bullet.replace(LAST_WORD, "");
    const { data, left } = readActions(`${label}${lasting}.`, context);
    return left.length === 0 && { label, do: data };
  });
  const opening = lead.slice(0, cue.start).replace(JOINT, "");
  const isApart = !opening || opening.length < cue.start - 1 || lead.slice(0, cue.start).endsWith(". ");
  return isApart && options.every(Boolean)
    ? { lead: opening, choice: parse(actionsSchema, [{ kind: "choose", options }]) }
    : null;
}

/** The words after "make a secondary attack" that say where or against whom. */
function placeIn(text: string): { id: string; start: number; end: number } | null {
  const cue = WORD.find(text, "secondary");
  const places = (["centred", "otherFoe", "anyFoe"] as const).flatMap((id) => {
    const found = WORD.find(text, id);
    return found && (id === "centred" || found.start === (cue?.end ?? NaN) + 1) ? { ...found, id } : [];
  });
  return places[0] ?? null;
}

/** Takes from `waiting` the secondary attacks that the line announces. */
function readOutcome(lines: PowerLines, outcome: Outcome, waiting: Part[][]): Blow {
  const { fields } = lines.aim;
  const context = contextOf(lines);
  const blank = { damage: "", damageTypes: [], pickType: false, half: false, actions: [] };
  const { lead, choice } = readChoice(outcome, context) ?? {};
  if (choice) {
    const blow = lead ? readOutcome(lines, { ...outcome, text: lead }, waiting) : blank;
    return { ...blow, actions: [...blow.actions, ...choice] };
  }
  const either =
    WORD.whole(outcome.text, "eitherSecond") &&
    waiting[0] &&
    readEither({ lines, readResults }, outcome.text, waiting[0]);
  if (either) {
    waiting.shift();
    return { ...blank, actions: either };
  }
  const amount = outcome.kind === "effect" ? null : readAmount(outcome.text.replace(/\.$/, ""));
  if (amount !== null) return { ...blank, damage: String(amount) };

  // Where a secondary attack is centred is for its own line to take up.
  const place = waiting.length > 0 ? placeIn(outcome.text) : null;
  const { start = 0, end = 0 } = place ?? {};

  const text = outcome.text.slice(0, start).trimEnd() + outcome.text.slice(end);
  const { data, left } = (outcome.kind === "effect" ? readActions : readHit)(text, context);
  const blow: Blow = Array.isArray(data) ? { ...blank, actions: data } : data;
  const stubs = [...nodesOf(blow.actions)].filter(isStub);
  const [known, rest] = [lines.left.length, [...waiting]];
  const isCast = castRoles(blow.actions, fields);
  const attacks = readStubs({ lines, readResults }, stubs, blow.actions, rest, place?.id);
  // What wasn't understood may say when the creature comes.
  const kinds = blow.actions.map(({ kind }) => kind);
  const isTooSoon =
    left.length > 0 && kinds.slice(0, Math.max(0, kinds.indexOf("summon"))).includes("remind");
  const isAltered = kinds.includes("grant") && left.some((clause) => WORD.find(clause, "secondAttack"));
  // A list's tests are made first, so this one would never see the grab that comes before it (T101).
  const needsItsGrab =
    kinds.includes("grab") && JSON.stringify(attacks.map((each) => each?.when)).includes('"grabbed"');
  if (
    isTooSoon ||
    needsItsGrab ||
    isAltered ||
    !attacks.every(Boolean) ||
    (blow.half && outcome.kind !== "miss") ||
    !isCast
  ) {
    // The damage that opens a hit stands by itself.
    const unread = blow.damage ? afterDamage(outcome.text, context) : outcome.text;
    lines.left.splice(known, Infinity, leftOf(outcome, unread));
    return { ...blow, half: false, actions: [reminder(unread)] };
  }
  for (const [index, stub] of stubs.entries()) Object.assign(stub, attacks[index]);
  waiting.splice(0, waiting.length - rest.length);
  lines.left.push(...left.map((clause) => leftOf(outcome, clause)));
  return blow;
}

/** All of the line if its damage doesn't end plainly. */
function afterDamage(text: string, context: Context): string {
  const { index = 0, 0: joint = "" } = AFTER_DAMAGE.exec(fold(text)) ?? {};
  const { data, left } = readHit(text.slice(0, index), context);
  return data.damage && data.actions.length + left.length === 0 ? text.slice(index + joint.length) : text;
}

/** False if the power lacks the trigger or the target that these actions speak of. */
function castRoles(actions: Action[], { form, triggeredBy, vs }: Fields): boolean {
  const roles = actions.flatMap((action) => ("to" in action ? action.to : []));
  const answers =
    actions.some(({ kind }) => ALTERATIONS.some((id) => id === kind)) ||
    roles.some(({ kind }) => kind === "triggerer" || kind === "other");
  if (answers && !triggeredBy) return false;
  if ((form ?? "personal") !== "personal" || vs) return true;
  const aimed = [...actions, ...roles].flatMap((node) =>
    Object.entries(node).flatMap(([key, value]) => (value === "target" ? { node, key } : [])),
  );
  // What was left may say who the target is.
  const isUnknown = actions.some((action) => action.kind === "remind" && WORD.find(action.text, "theTarget"));
  const foe = isUnknown ? null : foeOf({ triggeredBy });
  if (foe) for (const { node, key } of aimed) Object.assign(node, { [key]: foe });
  return aimed.length === 0 || foe !== null;
}
