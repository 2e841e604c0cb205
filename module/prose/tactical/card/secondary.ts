// Secondary attacks: a sentence announces one, and its own lines say what it is (T107).
import { describeActions } from "../wording/speaker.ts";
import { parse } from "../../../rules/kernel/parse.ts";
import { actionFields } from "../../../rules/tactical/data/actions.ts";
import { attackFields } from "../../../rules/tactical/data/power-fields.ts";
import {
  actionsSchema,
  type Action,
  type ActionOf,
  type PowerRules,
} from "../../../rules/tactical/data/rules.ts";
import { LANGUAGES } from "../../languages.ts";
import { type Context, readActions, readTargets, type Targets } from "../index.ts";
import { lexiconsFor } from "../lexicon.ts";
import type { Part } from "./parts.ts";
import { PowerLines, toolOf } from "./power-lines.ts";
import { capitalised, nodesOf } from "./text.ts";
import { REACH, WORD } from "./words.ts";

type Attack = ActionOf<"attack">;

/** The power that makes them, and the reader of its results, which reads theirs too. */
interface Primary {
  lines: PowerLines;
  readResults: (lines: PowerLines, waiting: Part[][], isInner: true) => Partial<PowerRules>;
}

/** What "make a secondary attack" gives, until the attack's own line fills it in. */
export function isStub(node: object): node is Attack & Record<string, unknown> {
  const { kind, damage, onHit } = node as Attack;
  return kind === "attack" && "vs" in node && !damage && onHit.length === 0;
}

/** Each takes the next of the secondary attacks that are waiting. */
export function readStubs(
  primary: Primary,
  stubs: Attack[],
  data: unknown,
  waiting: Part[][],
  place?: string,
): (Attack | null)[] {
  if (place && stubs.length !== 1) return [null];
  const nodes = [...nodesOf(data)];
  return stubs.map((stub) => {
    const parts = waiting.shift();
    const around = nodes.filter((node) => [...nodesOf(node.do)].some((each) => each === (stub as object)));
    // One that follows the target's fall is for someone else.
    const isFree =
      stub.to.kind === "target" &&
      around.some((node) => JSON.stringify(node.if ?? "").includes('"target.hp"'));
    const foe: Targets = { affects: "enemies", maxTargets: 1, when: [] };
    const to =
      isFree || place?.endsWith("Foe")
        ? anotherOf(contextOf(primary.lines), foe, place === "anyFoe")
        : stub.to;
    const attack = parts && to ? readSecondary(primary, parts, waiting, { ...stub, to }) : null;
    // One that answers a foe later has no use of the power around it to take its range from.
    const { form, range = 0 } = primary.lines.aim.fields;
    const isLater = around.some((node) => node.kind === "trigger" && node.action !== "none");
    return attack && !attack.form && isLater && form === "melee" ? { ...attack, form, range } : attack;
  });
}

export function readSecondary(
  { lines: primary, readResults }: Primary,
  parts: Part[],
  waiting: Part[][],
  stub?: Attack,
): Attack | null {
  const whom = parts.find(({ kind }) => kind === "secondaryTarget");
  const [head = "", ...others] = parts.find((part) => part !== whom)?.text.split(/(?=[;(])/) ?? [];
  // "Area burst 1 centered on the target" says where it is in its own line.
  const burst = WORD.opening(head, "areaBurst");
  const isOwnBurst = !!burst && !!WORD.whole(burst.rest, "centred");
  const asBurst = `${REACH.write("burst", "en", { size: burst?.slots.n ?? "" })} ${others.join("")}`;
  const own = parts.flatMap((part): Part | [] =>
    part === whom
      ? []
      : part.kind === "secondaryAttack"
        ? { ...part, kind: "attack", ...(isOwnBurst && { text: asBurst }) }
        : part,
  );
  const card = {
    name: primary.card.name,
    kind: "power",
    keywords: primary.keywords.join(", "),
    known: { action: "standard" },
  } as const;
  const lines = new PowerLines(card, own, primary.aim.context);
  const { aim } = lines;
  const to = whom ? recipientOf(whom.text, primary) : stub?.to;
  const { form, size, affects, picks, vs, before = [] } = aim.fields;
  // "Make a secondary attack centered on the target" is a burst round it.
  const isRound = form === "burst" && !picks && /^(?:target|other|triggerer)$/.test(to?.kind ?? "");
  const isCentred = isOwnBurst || primary.outcomes.some(({ text }) => WORD.find(text, "centred"));
  const isPlaced = isCentred ? isRound : /^(?:melee|ranged)$/.test(form ?? "") && !aim.hasTargets;
  if (aim.isLost || aim.left.length > 0 || !vs || !isPlaced || to === null || before.length > 0) return null;

  const fields = { ...aim.fields, ...readResults(lines, waiting, true) };
  if (fields.onUse?.length) return null;
  primary.left.push(...lines.left);
  const { range, rules, onHit, onMiss, when = [] } = fields;
  const rolled = Object.entries({ ...fields, tool: toolOf(lines, fields) }).filter(
    ([key]) => key in attackFields,
  );
  const round = { kind: "near", of: to?.kind, within: size, side: affects, withCentre: true, when };
  const placed = {
    form: isOwnBurst ? "area" : aim.hasRange ? form : null,
    range,
    to: isRound ? round : to,
    when: [...(stub?.when ?? []), ...(isRound ? [] : when)],
  };
  return parse(actionsSchema, [
    { kind: "attack", ...Object.fromEntries(rolled), ...placed, rules, onHit, onMiss },
  ])[0] as Attack;
}

/** The one secondary attack is made on the target, or on each enemy beside it. */
export function readEither(primary: Primary, text: string, parts: Part[]): Action[] | null {
  const [lexicon] = lexiconsFor(text);
  const { language } = lexicon;
  const options = (["theTarget", "eachAdjacent"] as const).map((id) => {
    const whom = { kind: "secondaryTarget", label: "", text: WORD.write(id, language) } as const;
    const attack = readSecondary(primary, [whom, ...parts], []);
    return attack && { label: capitalised(whom.text), do: [attack] };
  });
  return options.includes(null)
    ? null
    : parse(actionsSchema, [
        { kind: "choose", options: [...options, { label: describeActions(lexicon, []), do: [] }] },
      ]);
}

/** A touch doesn't reach as far as a long weapon does. */
function contextOf({ aim, isTouch }: PowerLines): Context {
  return { ...aim.context, ...(isTouch && { reach: 1 }) };
}

/** Creatures in the power's own range, but for its target unless it may be the same. */
function anotherOf(
  { reach }: Context,
  { affects, maxTargets, when }: Targets,
  orSame = false,
): Attack["to"] | null {
  const other = { kind: "not", of: [{ kind: "includes", who: "target" }] };
  const to = {
    kind: "near",
    count: maxTargets,
    side: affects,
    within: reach,
    when: orSame ? when : [other, ...when],
  };
  return reach ? parse(actionFields.to, to) : null;
}

/** A secondary target is whoever an action could be for. */
function recipientOf(text: string, primary: PowerLines): Attack["to"] | null {
  const name = text.replace(/\.$/, "");
  const context = contextOf(primary);
  for (const language of LANGUAGES) {
    const { data, left } = readActions(WORD.write("secondaryAgainst", language, { name }), context);
    if (left.length === 0 && data.length === 1 && data[0]?.kind === "attack") return data[0].to;
  }
  const other = WORD.find(name, "notPrimary");
  const targets = other?.end === name.length ? readTargets(name.slice(0, other.start), context) : null;
  return targets && anotherOf(context, targets);
}
