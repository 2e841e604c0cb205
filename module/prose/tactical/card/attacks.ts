// A power's own roll, made as a secondary attack where its targets can't be named as it begins.
import { parse } from "../../../rules/kernel/parse.ts";
import { object, type Amount } from "../../../rules/kernel/schema.ts";
import { attackFields } from "../../../rules/tactical/data/power-fields.ts";
import {
  actionsSchema,
  type Action,
  type PowerRules,
  type Rule,
} from "../../../rules/tactical/data/rules.ts";
import { isArea } from "../../../rules/tactical/data/vocabulary.ts";
import type { Aim } from "./aim.ts";
import { foeOf } from "./targets.ts";

/** The power without its roll, and that roll as a secondary attack on these. */
export function detached(
  data: Partial<PowerRules>,
  to: object,
  more: object = {},
): [Partial<PowerRules>, Action[]] {
  const { onHit, onMiss } = data;
  const rolled = Object.entries(data).filter(([key]) => key in attackFields);
  const attack = {
    kind: "attack",
    ...Object.fromEntries(rolled),
    to,
    onHit,
    onMiss,
    ...rulesOf(data),
    ...more,
  };
  const own = Object.entries(data).filter(([key]) => !(key in attackFields));
  return [{ ...Object.fromEntries(own), onHit: [], onMiss: [] }, parse(actionsSchema, [attack])];
}

/** Its own bonuses go with the roll. */
function rulesOf({ rules = [] }: Partial<PowerRules>): { rules: Rule[] } {
  return { rules: rules.filter(({ kind }) => kind === "bonus" || kind === "quality") };
}

/** "One random target" in an area, or one that its user picks in a distant one, is a secondary attack. */
function inArea(data: Partial<PowerRules>, random: boolean): Partial<PowerRules> {
  const { affects: side, when, picks, onUse = [] } = data;
  const [own, attack] = detached(data, { kind: "inArea", count: picks || 1, side, random, when });
  return { ...own, when: [], picks: 0, onUse: [...attack, ...onUse] };
}

/** A personal power that rolls an attack makes it against the foe in its trigger. */
function atFoe(data: Partial<PowerRules>): Partial<PowerRules> {
  const [own, attack] = detached(data, { kind: foeOf(data) });
  return { ...own, onUse: [...attack, ...(data.onUse ?? [])] };
}

/** The attack is made on each enemy that the move before it brings this near. Null if there is no such move. */
export function alongMove(data: Partial<PowerRules>, within: Amount): Partial<PowerRules> | null {
  const { vs, form = null, before: [move, more] = [], onUse = [], when } = data;
  if (!vs || isArea({ form }) || more || move?.kind !== "move" || move.to.kind !== "user") return null;
  if (onUse.some(isAtTarget)) return null;
  const to = { kind: "near", count: 0, side: "enemies", within, when };
  const [own, along] = detached(data, to, { form });
  const blank = parse(object(attackFields), {});
  return { ...own, ...blank, form: "personal", when: [], before: [], onUse: [{ ...move, along }, ...onUse] };
}

export function isAtTarget(action: Action): boolean {
  const isTested =
    JSON.stringify(action.when).includes('"target"') ||
    ("to" in action && "of" in action.to && action.to.of === "target");
  return (
    ("to" in action && action.to.kind === "target") || Object.values(action).includes("target") || isTested
  );
}

/** Some ways to name targets can't be a power's own. Null if its other results need those targets. */
export function placedAttack(data: Partial<PowerRules>, aim: Aim): Partial<PowerRules> | null {
  if (aim.isOnTheWay) return alongMove(data, data.range || "reach");
  if (aim.isRandom) return inArea(data, true);
  const isPicked = !!data.picks && data.form !== "burst";
  if (!isPicked && (!data.vs || data.form !== "personal")) return data;
  if (!data.vs || data.onUse?.some(isAtTarget)) return null;
  return isPicked ? inArea(data, false) : atFoe(data);
}
