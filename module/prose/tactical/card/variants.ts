import { parse } from "../../../rules/kernel/parse.ts";
import { testsSchema } from "../../../rules/tactical/data/facts.ts";
import { actionsSchema, type Action, type PowerRules } from "../../../rules/tactical/data/rules.ts";
import { readTests } from "../index.ts";
import { lexiconsFor } from "../lexicon.ts";
import { isInTurn } from "./aim.ts";
import { amended, isChange, lastResult } from "./amend.ts";
import { stepped } from "./levels.ts";
import type { Left, Result } from "./model.ts";
import { asWritten, type Part } from "./parts.ts";
import { cueOf } from "./power-lines.ts";
import { readReach } from "./reach.ts";
import { findRoll } from "./roll.ts";
import { capitalised, isSame } from "./text.ts";
import { conditional, readCosts, readTiming } from "./timing.ts";
import { WORD } from "./words.ts";

export type Variant = PowerRules["variants"][number];

const VARIED = [
  "action",
  "form",
  "size",
  "range",
  "affects",
  "maxTargets",
  "picks",
  "vs",
  "ability",
  "attacks",
  "damage",
  "damageTypes",
  "halfOnMiss",
  "before",
  "onHit",
  "onMiss",
  "onUse",
] as const;
export const MOST_VARIANTS = 10;

const ARTICLES = new RegExp(`(?<=^| )(?:${WORD.patterns.article})(?: |(?<='))`, "g");

const isVariant = ({ kind }: Part): boolean => kind === "augment" || kind === "variant";

const isReach = ({ kind, text }: Part): boolean =>
  kind === "range" || (kind === "text" && readReach(text) !== null);

/** The plain power's lines, with the variant's in place of their like. */
function varied(plain: Part[], own: Part[]): Part[] {
  const parts = [...plain];
  for (const part of own) {
    const index = parts.findLastIndex(
      (old) => plain.includes(old) && (isReach(part) ? isReach(old) : old.kind === part.kind),
    );
    const old = parts[index];
    // The plain power's line may have its usage too.
    if (part.kind === "timing") {
      parts.unshift({ ...part, isAmendment: true });
      continue;
    }
    const more = WORD.opening(part.text, "asAbove")?.rest;
    const text =
      old && more !== undefined
        ? old.text.replace(/\.$/, "") + (/^\p{L}/u.test(more) ? " " : "") + more
        : part.text;
    if (old) parts[index] = { ...part, text };
    else parts.push(part);
  }
  return parts;
}

/** What the other power has that the plain one hasn't. Null if a variant can't say that. */
export function variantOf(plain: PowerRules, other: PowerRules, label: string): Variant | null {
  const variant: Record<string, unknown> = { label };
  for (const key of Object.keys(plain) as (keyof PowerRules)[]) {
    const isChanged = key !== "variants" && !isSame(plain[key], other[key]);
    if (key === "cost" || key === "when" || key === "rules") {
      if (!isSame(plain[key], other[key].slice(0, plain[key].length))) return null;
      variant[key] = other[key].slice(plain[key].length);
    } else if (VARIED.some((field) => field === key) && (!isChanged || other[key] !== null))
      variant[key] = isChanged ? other[key] : null;
    else if (isChanged) return null;
  }
  return variant as Variant;
}

/** The power as that variant of it. */
export function asVaried(
  plain: PowerRules,
  { label: _label, cost, when, rules, ...changes }: Variant,
): PowerRules {
  return {
    ...plain,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== null)),
    cost: [...plain.cost, ...cost],
    when: [...plain.when, ...when],
    rules: [...plain.rules, ...rules],
    variants: [],
  };
}

export function addLeft(left: Left[], more: Left[]): void {
  left.push(...more.filter(({ text }) => !left.some((known) => known.text === text)));
}

/** Another way to use the power: its lines, and what it takes. */
interface Other {
  label: string;
  parts: Part[] | null;
  cost?: PowerRules["cost"] | null;
  when?: PowerRules["when"];
  action?: PowerRules["action"];
  /** What befalls its user, in payment. */
  price?: Action[];
  /** Its line only hints at what it replaces, so nothing but numbers may change. */
  isAmendment?: boolean;
}

function written(plain: Part[], head: Part, lines: Part[]): Other {
  const isAugment = head.kind === "augment";
  const stated = isAugment ? undefined : lines.find(({ kind }) => kind === "cost");
  const own = lines.filter((part) => part !== stated);
  if (isAugment && head.text) own.unshift({ ...head, kind: "text", label: "" });
  return {
    label: isAugment ? head.label : head.text,
    parts: isAugment && head.text && !readReach(head.text) ? null : varied(plain, own),
    cost: isAugment ? [{ of: "pool", amount: head.n ?? 1, pool: "" }] : stated ? readCosts(stated.text) : [],
  };
}

/** "Boost Level 17: 3[W] damage" is there for a user of that level. */
function boosted(plain: Part[], { label, text, n = 1 }: Part): Other {
  // What comes before or after the attack is on top of the rest.
  const isAdded = cueOf(text) !== null;
  const parts = isAdded
    ? [...plain, { kind: "effect" as const, label, text }]
    : amended(plain, resultOf(plain), text);
  const when: Other["when"] = [{ kind: "compare", value: "level", is: "atLeast", than: n }];
  return { label, parts, when, isAmendment: !isAdded && !WORD.find(text, "also") && !isChange(text) };
}

/** "Special: If you do not move this turn, burst 5." */
function circumstantial(plain: Part[], part: Part): Other | null {
  const said = part.kind === "special" ? conditional(part.text) : null;
  const isNumbers =
    said &&
    (WORD.whole(said.rest, "resized") ??
      WORD.opening(said.rest, "increase") ??
      (/^\d/.test(said.rest) || isChange(said.rest)));
  const when = isNumbers ? readTests(said.condition) : null;
  if (!said || !when || JSON.stringify(when).includes("target")) return null;
  return {
    label: said.condition,
    parts: amended(plain, resultOf(plain), said.rest),
    when,
    isAmendment: !isChange(said.rest),
  };
}

/** A Special line that offers more for a dearer action. */
function slower(plain: Part[], { kind, text }: Part): Other | null {
  const said = (kind === "special" && WORD.opening(text, "use")?.rest) || "";
  const cue = WORD.find(said, "insteadOfAction");
  if (!cue) return null;
  const label = said.slice(0, cue.start).replace(ARTICLES, "").trim();
  const { fields, rest } = readTiming(label);
  if (!isInTurn(fields.action) || rest.length > 0) return null;
  const parts = amended(plain, resultOf(plain), capitalised(said.slice(cue.end).trim()));
  return { label: capitalised(label), parts, action: fields.action, cost: fields.cost, isAmendment: true };
}

const isUnnumbered = ({ kind, n }: Part): boolean => kind === "augment" && n === undefined;

/** The die that frees its user to augment again, by the usage of the power that it last augmented. */
const REFRESH = { atWill: 4, encounter: 5, recharge: 5, daily: 6 };

/** An Augment line with no number adds to the power. It spends a focus, which all such powers share. */
function augmented(plain: Part[], { label, text, line }: Part, { usage }: PowerRules): Other {
  const state = WORD.write("augmented", lexiconsFor(text)[0].language);
  const check = { kind: "check", to: "user", die: 6, needs: REFRESH[usage], passed: [{ kind: "end" }] };
  const rules = [{ kind: "trigger", on: "turnStarts", do: [check] }];
  const isAdded = !WORD.find(text, "also") && !findRoll(text);
  return {
    label,
    parts: isChange(text)
      ? amended(plain, 0, text)
      : isAdded
        ? [...plain, { kind: "effect", label, text, line }]
        : null,
    when: parse(testsSchema, [{ kind: "not", of: [{ kind: "state", who: "user", name: state }] }]),
    price: parse(actionsSchema, [{ kind: "effect", to: "user", until: "encounter", state, rules }]),
  };
}

function resultOf(parts: Part[]): number {
  const hit = parts.findIndex(({ kind }) => kind === "hit");
  return hit < 0 ? lastResult(parts) : hit;
}

/** Reads the power again with the lines of each "Augment 2" or other way to use it, and keeps what differs (T116). */
export function withVariants(parts: Part[], read: (parts: Part[]) => Result<PowerRules>): Result<PowerRules> {
  const groups: Part[][] = [[]];
  const apart: Part[][] = [];
  for (const part of parts) {
    if (part.kind === "boost" || isUnnumbered(part) || circumstantial([], part) || slower([], part))
      apart.push([part]);
    else if (isVariant(part)) groups.push([part]);
    else groups[part.kind === "special" ? 0 : groups.length - 1]?.push(part);
  }
  const [plain = [], ...others] = groups;
  const plainly = read(plain);
  const [data, left] = [{ ...plainly.data, variants: [...plainly.data.variants] }, [...plainly.left]];
  const unread: string[] = [];
  for (const [place, [head, ...lines]] of [...others, ...apart].entries()) {
    if (!head) continue;
    const other = isUnnumbered(head)
      ? augmented(plain, head, data)
      : isVariant(head)
        ? written(plain, head, lines)
        : (circumstantial(plain, head) ?? slower(plain, head) ?? boosted(plain, head));
    const { cost = [], when = [], action, price = [] } = other;
    const reading = cost && other.parts && place < MOST_VARIANTS ? read(other.parts) : null;
    // A level's line may give what the power has already.
    if (reading && head.kind === "boost" && isChange(head.text) && isSame(reading, plainly)) continue;
    const paid = reading && {
      ...reading.data,
      action: action ?? reading.data.action,
      onUse: [...reading.data.onUse, ...price],
    };
    const variant = paid && variantOf(data, paid, other.label);
    const isLike = (now: PowerRules): boolean => {
      const [before, after] = [data, now].map((power): unknown =>
        JSON.parse(
          JSON.stringify({ ...power, variants: [], affects: "" }).replaceAll('"how":"slide"', '"how":"push"'),
        ),
      );
      return !isSame(before, after) && stepped([before, after], [2]) !== undefined;
    };
    if (variant && cost && (!other.isAmendment || isLike(reading.data))) {
      data.variants.push({ ...variant, cost: [...variant.cost, ...cost], when: [...variant.when, ...when] });
      addLeft(left, reading.left);
    } else {
      const text = head.kind === "special" ? head.text : [head, ...lines].map(asWritten).join(" ");
      unread.push(text);
      left.push({ text, label: head.label, line: head.line });
    }
  }
  return { data: { ...data, special: [data.special, ...unread].filter(Boolean).join("\n") }, left };
}
