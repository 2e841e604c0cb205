import { factsIn } from "../../../rules/language/predicates.ts";
import { parse } from "../../../rules/kernel/parse.ts";
import { object } from "../../../rules/kernel/schema.ts";
import {
  actionsSchema,
  powerFields,
  type Action,
  type PowerRules,
} from "../../../rules/tactical/data/rules.ts";
import { isArea } from "../../../rules/tactical/data/vocabulary.ts";
import { readAuraRules, type Context } from "../index.ts";
import { lexiconsFor } from "../lexicon.ts";
import { isAtTarget, placedAttack } from "./attacks.ts";
import { aimAtCaptive, answerBeforeFalling, aimBasicAttack, spareTheFallen, withBinding } from "./binding.ts";
import type { Card, Result } from "./model.ts";
import { asWritten, leftOf, type Part } from "./parts.ts";
import { PowerLines, toolOf } from "./power-lines.ts";
import { readResults, reminder } from "./results.ts";
import { findRoll } from "./roll.ts";
import { endingForm, withStance } from "./stance.ts";
import { dismissal } from "./summons.ts";
import { NOT_USER } from "./targets.ts";
import { capitalised, isSame } from "./text.ts";
import { opensWithWhen } from "./timing.ts";
import { WORD } from "./words.ts";

const powerSchema = object(powerFields);

/** What the Reliable keyword does. */
export const RELIABLE = parse(actionsSchema, [
  { kind: "restore", when: [{ kind: "compare", value: "hits", is: "atMost", than: 0 }] },
]);

/** A group's tests wait for the attacks before it. With none made, none has missed. */
const AFTER_GRANTS = parse(actionsSchema, [
  {
    kind: "group",
    to: "user",
    if: [...(RELIABLE[0]?.when ?? []), { kind: "compare", value: "attacks", than: 1 }],
    do: [{ kind: "restore" }],
  },
]);

/** "If an enemy hits it, make an attack: +4 vs. Will; …" has a secondary attack, and no primary one. */
function withAnnouncedAttack(part: Part): Part[] {
  const roll = part.kind === "text" || part.kind === "effect" ? findRoll(part.text) : null;
  const said = roll?.fields && WORD.find(roll.before, "anAttack");
  if (!said || !/^[.:;]$/.test(roll.before.slice(said.end)) || !opensWithWhen(roll.before)) return [part];
  const [{ language }] = lexiconsFor(roll.before);
  return [
    { ...part, text: `${roll.before.slice(0, said.start)}${WORD.write("secondary", language)}.` },
    { ...part, kind: "secondaryAttack", text: part.text.slice(roll.before.length).trim() },
  ];
}

/** A "Secondary Hit" line with no attack line of its own belongs to a second roll like the first. */
function withSecondHit(parts: Part[]): Part[] {
  const roll = parts.find(({ kind }) => kind === "attack");
  const isBare = !parts.some(({ kind }) => kind === "secondaryAttack");
  return parts.flatMap((part): Part[] => {
    if (part.kind !== "secondaryHit" || !roll) return [part];
    const hit = { ...part, kind: "hit" } as const;
    return isBare ? [{ ...roll, kind: "secondaryAttack", line: part.line }, hit] : [hit];
  });
}

/** "You hit automatically and deal…" is an attack all the same, with a weapon's bonuses and what follows a hit. */
function withSureHit(parts: Part[]): Part[] {
  if (parts.some(({ kind, text }) => kind === "hit" || findRoll(text))) return parts;
  return parts.flatMap((part): Part[] => {
    const hit = part.kind === "effect" && WORD.opening(part.text, "hitsAlways")?.rest;
    return hit ? [{ ...part, kind: "hit", text: hit, isSure: true }] : [part];
  });
}

/** "Two secondary attacks" and "the following secondary attack", in the words that announce one. */
function withPlainCues(part: Part): Part {
  const { text } = part;
  const [two, following] = [WORD.find(text, "twoSecondaries"), WORD.find(text, "followingSecondary")];
  const found = two ?? following;
  if (!found) return part;
  const [{ language }] = lexiconsFor(text);
  const one = capitalised(WORD.write("secondary", language));
  const said = two ? `${one}. ${one}` : WORD.write("aSecondary", language);
  return { ...part, text: text.slice(0, found.start) + said + text.slice(found.end) };
}

/** The lines of each secondary attack are taken out of those of the power. */
export function splitAttacks(parts: Part[]): { own: Part[]; secondaries: Part[][] } {
  const own: Part[] = [];
  const secondaries: Part[][] = [];
  let open: Part[] | undefined;
  for (const part of parts) {
    const has = (kind: string): boolean => open?.some((each) => each.kind === kind) ?? false;
    const isAgain =
      part.kind === "attack" &&
      (has("secondaryTarget") || own.some(({ kind, text }) => kind === "attack" && findRoll(text)));
    // A Miss line under a secondary attack of one line is the power's own.
    const goesOn =
      part.kind === "miss" ? part.inline || has("hit") : part.kind === "hit" || part.kind === "later";
    if (part.kind === "secondaryTarget" || part.kind === "secondaryAttack" || isAgain) {
      if (!open || part.kind === "secondaryTarget" || has("secondaryAttack") || has("attack"))
        secondaries.push((open = []));
    } else if (!goesOn) open = undefined;
    (open ?? own).push(part);
  }
  return { own, secondaries };
}

/** A power that can't be aimed keeps its cost and its moment, and shows the rest. */
function asReminder({ aim, left }: PowerLines, parts: Part[]): Result<Partial<PowerRules>> {
  const isOwn = (text: string): boolean => !parts.some((part) => asWritten(part).includes(text));
  const { action, triggeredBy, triggerText, usage, recharge, uses, level, limit, cost, rules } = aim.fields;
  const data = {
    action,
    triggeredBy,
    triggerText,
    usage,
    recharge,
    uses,
    level,
    limit,
    cost,
    form: "personal" as const,
    when: aim.fields.when?.filter((test) =>
      factsIn([test]).every((fact) => "who" in fact && fact.who === "user"),
    ),
    rules: rules?.filter(({ kind }) => kind !== "bonus"),
    onUse: [reminder(parts.map(asWritten).join(" "))],
    special: aim.special.filter(isOwn).join("\n"),
  };
  return {
    data,
    left: [
      ...aim.left.filter(({ text }) => isOwn(text)),
      ...left,
      ...parts.map((part) => leftOf(part, part.text)),
    ],
  };
}

/** With the Aura keyword, a close burst goes with its user until the fight ends or it is dismissed (T111). */
function auraOf(lines: PowerLines): Partial<PowerRules> | null {
  const { aim, outcomes } = lines;
  const { form, size, vs, when = [], picks } = aim.fields;
  const isPlain = outcomes.every(({ kind, upkeep }) => kind === "effect" && !upkeep);
  if (
    !lines.has("aura") ||
    form !== "burst" ||
    !size ||
    vs ||
    picks ||
    when.some((test) => !isSame(test, NOT_USER)) ||
    !isPlain
  )
    return null;
  // As one text, since an effect has one aura.
  const text = outcomes.map((outcome) => outcome.text.replace(/\.?$/, ".")).join(" ");
  const { data: rules, left } = readAuraRules(text, size, aim.context);
  lines.left.push(
    ...left.map((clause) =>
      leftOf(outcomes.find((each) => each.text.includes(clause)) ?? { label: "" }, clause),
    ),
  );
  const effect = {
    kind: "effect",
    to: "user",
    until: "encounter",
    rules: [...rules, dismissal(text)],
  };
  return { form: "personal", size: 1, when: [], affects: "creatures", onUse: parse(actionsSchema, [effect]) };
}

/** A choice between granted attacks that find their own targets. */
function isChoiceOfGrants(action: Action): boolean {
  return (
    action.kind === "choose" &&
    !action.byRecipient &&
    action.options.every((option) => option.do.every((each) => each.kind === "grant" && !isAtTarget(each)))
  );
}

/** Only an attack can be a basic attack, and an area only the ranged one. */
function settleBasic(data: Partial<PowerRules>, lines: PowerLines): void {
  const { card, left, aim } = lines;
  const { form = null, vs } = data;
  const isSaid = data.basic || card.icon?.basic || lines.has("basic");
  const isShot = isArea({ form }) && !!vs && card.icon?.form !== "melee";
  data.basic = isSaid && (isShot || /^(?:melee|ranged|weapon)$/.test(form ?? ""));
  if (!card.icon?.basic || data.basic) return;
  const [{ language }] = lexiconsFor(card.timing ?? card.name);
  const text = WORD.write("basic", language);
  left.push(leftOf({ label: "", line: card.number }, text));
  data.special = [...aim.special, text].join("\n");
}

/** What gives a Reliable power back, once its attacks have all missed. */
export function refundOf({ vs, onUse = [] }: Partial<PowerRules>): Action[] {
  if (vs) return RELIABLE;
  const attacks = (action: Action): boolean =>
    action.kind === "grant" ||
    action.kind === "attack" ||
    (action.kind === "move" && action.along.length > 0);
  return onUse.some((action) => attacks(action) || isChoiceOfGrants(action)) ? AFTER_GRANTS : [];
}

/** One who drops prone and then moves does so the other way round, since the prone can't shift or walk. */
function movingFirst(actions: Action[]): Action[] {
  const at = actions.findIndex((action, index) => {
    const next = actions[index + 1];
    const falls =
      action.kind === "effect" && action.to.kind === "user" && action.conditions.join() === "prone";
    return falls && next?.kind === "move" && next.to.kind === "user";
  });
  return at < 0 ? actions : actions.toSpliced(at, 2, ...actions.slice(at, at + 2).reverse());
}

function automated(lines: PowerLines, secondaries: Part[][]): Result<Partial<PowerRules>> | null {
  const { aim, card } = lines;
  const { isLiteral, names } = aim.context;
  const results = (secondaries.length === 0 && auraOf(lines)) || readResults(lines, secondaries);
  const data = { ...aim.fields, ...results, special: aim.special.join("\n") };
  // Its icon or its range may say melee, but the attacks that it grants and the actions that it does find their own targets.
  const onlyGrants =
    data.onUse?.length && data.onUse.every((action) => action.kind === "grant" || isChoiceOfGrants(action));
  if (onlyGrants && !aim.hasTargets && !data.vs && !isLiteral)
    data.onUse = data.onUse?.map((action) =>
      action.kind === "choose" ? { ...action, to: { kind: "user" } } : action,
    );
  if (data.onUse && !isLiteral) data.onUse = movingFirst(data.onUse);
  const isAimed =
    aim.hasTargets || data.vs || data.damage || (aim.hasRange && (!onlyGrants || data.form !== "melee"));
  const needsTarget =
    [...(data.before ?? []), ...(data.onUse ?? [])].some(isAtTarget) ||
    JSON.stringify(data.when ?? []).includes('"target"');
  if (!data.form || (!isAimed && !needsTarget && !card.known?.form && !card.icon?.basic))
    data.form = "personal";
  data.tool = toolOf(lines, data);
  // A touch doesn't reach as far as a long weapon does.
  if (data.tool === "weapon" && data.form === "melee" && lines.isTouch) data.range ||= 1;
  settleBasic(data, lines);
  // Whoever has it judges the part that we don't understand.
  if (data.triggeredBy && data.action === "none" && data.special) data.can = true;
  // A hero chooses when to spend a power.
  const isLimited = (data.usage ?? "atWill") !== "atWill" || !!data.limit;
  if (data.triggeredBy && data.action === "none" && isLimited && !isLiteral && !names?.length)
    data.can = true;
  // What was left above the attack may say when it is made, or by what.
  const isAnnounced = lines.outcomes.some(
    ({ isEarly, text }) =>
      isEarly && lines.left.some((left) => text.includes(left.text) && WORD.find(left.text, "announces")),
  );
  // With no range, a hero's attack could be on anyone in a trigger that isn't understood.
  if (
    data.vs &&
    (isAnnounced || (data.triggerText && !aim.hasRange && !card.icon && !names?.length && !card.known?.form))
  )
    return null;
  const placed = placedAttack(data, aim);
  if (!placed) return null;
  if (lines.has("reliable") && (data.usage ?? "atWill") !== "atWill")
    placed.onUse = [...(placed.onUse ?? []), ...refundOf(placed)];
  const left = [...aim.left, ...lines.left];
  if (isLiteral) return { data: placed, left };
  aimBasicAttack(placed, lines);
  spareTheFallen(placed);
  answerBeforeFalling(placed, lines);
  aimAtCaptive(placed, lines);
  return { data: withBinding(placed, lines), left };
}

/** Reads a power that has no level's lines and no variants. */
export function readPlainPower(
  card: Omit<Card, "lines">,
  parts: Part[],
  context: Context,
): Result<PowerRules> {
  const { own, secondaries } = splitAttacks(
    withSureHit(withSecondHit(parts)).map(withPlainCues).flatMap(withAnnouncedAttack),
  );
  const lines = new PowerLines(card, own, context);
  const read = lines.aim.isLost ? null : automated(lines, secondaries);
  // One that only uses its owner's other powers has their ranges.
  const isPlaced =
    !lines.lacksRange || read?.data.onUse?.every(({ kind }) => kind === "grant" || kind === "restore");
  const { data, left } =
    read && isPlaced
      ? read
      : asReminder(lines.aim.isLost ? lines : new PowerLines(card, own, context), [
          ...lines.deeds,
          ...secondaries.flat(),
        ]);
  if (lines.has("stance") && !lines.aim.context.isLiteral) data.onUse = withStance(data);
  if (lines.has("form") && data.form === "personal" && !lines.aim.context.isLiteral)
    data.onUse = endingForm(data);
  const special = [card.known?.special, data.special].filter(Boolean).join("\n");
  return {
    data: parse(powerSchema, { ...data, special, keywords: lines.keywords.join(", ") }),
    left: left.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  };
}
