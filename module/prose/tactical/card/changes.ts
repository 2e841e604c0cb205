// Sentences that speak of the power itself, and not of what happens to a creature: "half damage with each attack".
import { parse } from "../../../rules/kernel/parse.ts";
import type { Amount } from "../../../rules/kernel/schema.ts";
import { object } from "../../../rules/kernel/schema.ts";
import { powerFields, type PowerRules } from "../../../rules/tactical/data/rules.ts";
import { isArea } from "../../../rules/tactical/data/vocabulary.ts";
import { fold } from "../../fold.ts";
import { readAmount, readHit } from "../index.ts";
import { isInTurn } from "./aim.ts";
import { alongMove } from "./attacks.ts";
import type { Part } from "./parts.ts";
import { RELIABLE } from "./power.ts";
import { nodesOf, readCount, withoutLeadingStops } from "./text.ts";
import { ACTION, CHANGE, ORDINAL, WORD, type Slots } from "./words.ts";

type Id = keyof typeof CHANGE.patterns;
type Node = Record<string, unknown>;
/** Gives the fields that differ, or nothing if the power lacks what the sentence speaks of. It may edit the power. */
type Edit = (power: PowerRules, slots: Slots, title: string) => object | false | null | undefined;

export interface Change {
  id: Id;
  slots: Slots;
  /** It holds only in a charge. */
  inCharge?: boolean;
}

const powerSchema = object(powerFields);
const JOINT = new RegExp(`,? (?:${WORD.patterns.and}) |[,;] `, "g");
const LONGEST = 250;
const MOST_TRADES = 5;
const MOST_REPEATS = 5;

/** The lines that each may stand in. Any other belongs in a Special line, or in one that amends the card. */
const PLACES: Partial<Record<Id, RegExp>> = {
  cumulative: /^hit$/,
  inOrder: /^(?:attack|special)$/,
  repeatOnce: /^(?:miss|special)$/,
  halfEach: /^miss$/,
  trade: /^(?:effect|special)$/,
  anyPoint: /^(?:effect|special)$/,
  restOfMove: /^(?:effect|special)$/,
  eachPassed: /^(?:effect|special)$/,
  repeats: /^effect$/,
};
/** These restate the card, so they mean nothing in a line that always holds. */
const RESTATING = /^(?:action|moreTargets|damage|secondaryDamage|eachDamage|farther|moves)$/;

const amountIn = ({ name = "" }: Slots): Amount | null => readAmount(name);
const typeIn = ({ type }: Slots): string => (type?.trim() ? "power" : "untyped");
const isDirect = (power: PowerRules): boolean => !!power.vs && !isArea(power);

function nodes({ before, onHit, onMiss, onUse }: PowerRules, kind: string): Node[] {
  return [...nodesOf([before, onHit, onMiss, onUse])].filter((node) => node.kind === kind);
}

const secondariesOf = (power: PowerRules): Node[] => nodes(power, "attack").filter((node) => "vs" in node);

/** Nothing if there are none to change. */
function assigned(found: Node[], fields: object): object | false {
  for (const node of found) Object.assign(node, fields);
  return found.length > 0 && {};
}

function withRules({ vs, rules }: PowerRules, ...more: object[]): object | false {
  return !!vs && { rules: [...rules, ...more] };
}

function bonusWhen(value: string, than: number, { n, ...slots }: Slots): object {
  const when = [{ kind: "compare", value, is: "exactly", than }];
  return { kind: "bonus", value: Number(n), type: typeIn(slots), when };
}

/** The move before the attack goes on after it. */
function restOfMove({ vs, before, onUse }: PowerRules, how?: string): object | false {
  const [move, more] = before;
  if (!vs || more || move?.kind !== "move" || move.to.kind !== "user") return false;
  return { onUse: [{ ...move, how: how ?? move.how, squares: `${move.squares}-travelled` }, ...onUse] };
}

const EDITS: Record<Id, Edit> = {
  action(power, { action = "" }) {
    const id = ACTION.whole(action)?.id;
    return isInTurn(id) && isInTurn(power.action) && { action: id };
  },
  reliable: ({ vs, usage, onUse }) =>
    vs &&
    usage !== "atWill" &&
    (JSON.stringify(onUse).includes(JSON.stringify(RELIABLE[0])) ? {} : { onUse: [...onUse, ...RELIABLE] }),
  attacks: (power, { count }) =>
    isDirect(power) && {
      attacks: readCount(count),
      ...(power.maxTargets === 1 && { maxTargets: readCount(count) }),
    },
  moreTargets: (power, { n, m }) => isDirect(power) && { maxTargets: Number(n), attacks: Number(m) },
  // Before it is aimed, it has no targets at all.
  spread: (power) =>
    isDirect(power) && {
      when: [
        ...power.when,
        { kind: "not", of: [{ kind: "compare", value: "targets", is: "exactly", than: 1 }] },
      ],
    },
  nth: (power, slots) =>
    withRules(power, bonusWhen("attacks", Number(ORDINAL.whole(slots.ordinal ?? "")?.id) - 1, slots)),
  eachSecond: (power, slots) =>
    power.attacks === 2 && withRules(power, bonusWhen("attacks-2*(attacks/2)", 1, slots)),
  cumulative: (power, { n }) => isDirect(power) && withRules(power, { kind: "bonus", value: `${n}*hits` }),
  // Attacks on named targets are settled one by one, and a repeated attack never repeats itself (T106).
  inOrder: (power) => isDirect(power) && {},
  repeatOnce: ({ onMiss }) => onMiss.some((each) => each.kind === "grant" && each.what === "again") && {},
  halfEach: (power) => assigned([power, ...secondariesOf(power)], { halfOnMiss: true }),
  trade(power, slots) {
    const [step, amount] = [Number(slots.n), amountIn(slots)];
    const length = Number(slots.m) / step;
    if (!power.vs || !amount || !Number.isInteger(length) || length > MOST_TRADES) return null;
    const variants = Array.from({ length }, (_, index) => ({
      label: `−${step * (index + 1)}`,
      rules: [
        { kind: "bonus", value: -step * (index + 1) },
        {
          kind: "bonus",
          on: "damage",
          value: String(amount).replace(/\d+/, (n) => String(Number(n) * (index + 1))),
        },
      ],
    }));
    return /^\d+(?:\[W\]|d\d+)?$/.test(String(amount)) && { variants };
  },
  milestone: ({ usage, rules }) =>
    usage !== "atWill" && {
      rules: [...rules, { kind: "trigger", on: "milestone", do: [{ kind: "restore" }] }],
    },
  doubleRange: (power) => withRules(power, { kind: "quality", is: "doubleRange" }),
  faster: (power, { n }) => withRules(power, { kind: "bonus", on: "speed", value: Number(n) }),
  extra(power, slots) {
    const value = amountIn(slots);
    return !!value && !!power.damage && withRules(power, { kind: "bonus", on: "damage", value });
  },
  both(power, slots) {
    const bonus = { kind: "bonus", value: amountIn(slots), type: typeIn(slots) };
    return !!bonus.value && withRules(power, bonus, { ...bonus, on: "damage" });
  },
  damage: (power, slots) => !!power.damage && !!amountIn(slots) && { damage: String(amountIn(slots)) },
  secondaryDamage: (power, slots) =>
    !!amountIn(slots) && assigned(secondariesOf(power), { damage: String(amountIn(slots)) }),
  eachDamage: (power, slots) =>
    !!amountIn(slots) && assigned([power, ...secondariesOf(power)], { damage: String(amountIn(slots)) }),
  alsoDamage({ vs, damage, onHit }, { name = "" }) {
    const { data, left } = readHit(name);
    if (!vs || left.length > 0 || !data.damage || data.pickType || data.actions.length > 0) return null;
    return damage
      ? { onHit: [{ kind: "damage", amount: data.damage, types: data.damageTypes }, ...onHit] }
      : { damage: data.damage, damageTypes: data.damageTypes };
  },
  farther(power, { n, m }) {
    const [pushes, blocks] = [
      nodes(power, "move").filter(({ how }) => how === "push"),
      nodes(power, "blocked"),
    ];
    assigned(blocks, { squares: Number(m) });
    return pushes.length === 1 && blocks.length === (m ? 1 : 0) && assigned(pushes, { squares: Number(n) });
  },
  moves(power, slots) {
    const moves = nodes(power, "move").filter(({ how }) => how === "push" || how === "shift");
    return !!amountIn(slots) && assigned(moves, { squares: amountIn(slots) });
  },
  harderSave(power, slots) {
    const [effect, another] = nodes(power, "effect").filter(({ until }) => until === "save");
    const [condition, ...others] = (effect?.conditions ?? []) as string[];
    const amount = amountIn(slots);
    if (!effect || another || !condition || others.length > 0 || !amount) return null;
    const penalty = {
      kind: "bonus",
      on: "saves",
      value: `0-(${amount})`,
      when: [{ kind: "about", condition }],
    };
    return assigned([effect], { rules: [...(effect.rules as object[]), penalty] });
  },
  distinct(power, _slots, name) {
    const fresh = {
      kind: "not",
      of: [{ kind: "did", who: "user", on: "attacks", with: "target", name, since: "turn" }],
    };
    const to = { kind: "near", count: 1, side: "enemies", within: power.range || "reach", when: [fresh] };
    const grants = assigned(nodes(power, "grant"), { distinct: true, against: null });
    const secondaries = secondariesOf(power);
    return secondaries.length > 0 ? power.form === "melee" && assigned(secondaries, { to }) : grants;
  },
  counters(power) {
    const [attack, another] = secondariesOf(power);
    const answers = nodes(power, "trigger").flatMap((each) => (each.action === "interrupt" ? each.do : []));
    if (!attack || another || !answers.includes(attack)) return null;
    return assigned([attack], { onHit: [...(attack.onHit as object[]), { kind: "negate" }] });
  },
  anyPoint: (power) => restOfMove(power),
  restOfMove: (power) => restOfMove(power, "shift"),
  eachPassed: (power) => alongMove(power, 1),
  repeats({ vs, onUse }, { count, n }) {
    const length = Number(readCount(count));
    const shift = n ? [{ kind: "move", how: "shift", squares: Number(n), to: "user" }] : [];
    const again = Array.from({ length }, () => [...shift, { kind: "grant", what: "again" }]);
    return !!vs && length <= MOST_REPEATS && { onUse: [...onUse, ...again.flat()] };
  },
};

/** One change, or several that "and" joins. */
function joined(text: string): Change[] | null {
  const found = CHANGE.whole(text);
  const { name } = found?.slots ?? {};
  // A slot takes all that it can, which may be the next change too.
  if (found && (name === undefined || found.id === "alsoDamage" || readAmount(name) !== null)) return [found];
  for (const { index, 0: joint } of fold(text).matchAll(JOINT)) {
    const first = CHANGE.whole(text.slice(0, index));
    const others = first && joined(text.slice(index + joint.length));
    if (others) return [first, ...others];
  }
  return null;
}

/** What the sentence changes, if it is all of that kind and may stand in such a line. */
export function changesIn(sentence: string, kind: Part["kind"], isAmendment = false): Change[] | null {
  if (sentence.length > LONGEST) return null;
  const charge = WORD.opening(sentence, "inCharge");
  const text = withoutLeadingStops(charge?.rest ?? sentence).replace(/\.$|[()]/g, "");
  const changes = joined(text)?.map((change) => ({ ...change, inCharge: !!charge }));
  const fits = ({ id, inCharge }: Change): boolean =>
    (PLACES[id] ?? /^special$/).test(kind) &&
    (isAmendment || !RESTATING.test(id)) &&
    (inCharge ? /^(?:faster|extra|both)$/.test(id) : id !== "faster");
  return changes?.every(fits) ? changes : null;
}

/** Null if the power lacks something that they speak of. */
export function changed(given: PowerRules, changes: Change[], title: string): PowerRules | null {
  let power = given;
  for (const { id, slots, inCharge } of changes) {
    const draft = structuredClone(power);
    const fields = EDITS[id](draft, slots, title);
    if (!fields) return null;
    power = parse(powerSchema, { ...draft, ...fields });
    for (const rule of inCharge ? power.rules.slice(draft.rules.length) : [])
      if ("when" in rule) rule.when.push({ kind: "attack", is: "charge" });
  }
  return power;
}
