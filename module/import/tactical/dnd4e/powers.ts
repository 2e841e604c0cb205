import { readCard, type CardItem, type CardLine } from "../../../prose/tactical/card/index.ts";
import { readTiming } from "../../../prose/tactical/card/timing.ts";
import { parse } from "../../../rules/kernel/parse.ts";
import { valueAt } from "../../../rules/kernel/paths.ts";
import type { PowerData } from "../../../rules/tactical/data/items.ts";
import { actionsSchema, rulesSchema } from "../../../rules/tactical/data/rules.ts";
import { DAMAGE_TYPES } from "../../../rules/tactical/data/vocabulary.ts";
import { plainText } from "../../html-text.ts";
import { recordsAt, textAt } from "../../json.ts";
import { ABILITY, ACTION } from "../words.ts";
import { actionOf, effectName } from "./effects.ts";
import { formulaOf } from "./formula.ts";
import { DEFENSES, idFor, KEYWORDS } from "./names.ts";
import { ticked, type Rolls } from "./rolls.ts";
import { numberAt, type Raw } from "./stored.ts";
import { amountOf, termsOf } from "./terms.ts";

const FORMS: Record<string, PowerData["form"]> = {
  melee: "melee",
  touch: "melee",
  reach: "melee",
  range: "ranged",
  closeBurst: "burst",
  closeBlast: "blast",
  rangeBurst: "area",
  rangeBlast: "area",
  wall: "wall",
  personal: "personal",
};
const TEXTS = {
  Requirement: "requirement",
  Trigger: "trigger",
  Target: "target",
  Hit: "hit.detail",
  Miss: "miss.detail",
  Effect: "effect.detail",
  Sustain: "sustain.detail",
  Special: "special",
};
/** What a new power's form is filled with. */
const UNTOUCHED = /^(?:1\[W\] \+ Strength modifier damage\.|\[object Object\])$/;

/** Whose power it is. A loose one has no `rolls`. */
export interface Owner {
  names: string[];
  powers: string[];
  rolls?: Rolls;
  /** A monster's powers state their numbers. Others follow their user's abilities and weapons. */
  statesNumbers?: boolean;
}

/** HTML as text, with its inline rolls and variables worked out where they can be. */
export function proseOf(html: string, rolls?: Rolls): string {
  const worked = (whole: string, inline?: string, variable?: string): string => {
    const sum = rolls?.work(inline ?? variable ?? "");
    if (sum) return `${inline?.startsWith("+") ? "+" : ""}${formulaOf(sum) || 0}`;
    return String(amountOf(termsOf(inline ?? variable ?? "")) ?? whole);
  };
  return plainText(html)
    .replace(/@\w+\[[^\]]{1,200}\]\{([^}]{1,200})\}/g, "$1")
    .replace(/\[\[(?:\/r(?:oll)? )?([^\]]{1,200})\]\]|(@[a-zA-Z]+?(?=d\d)|@\w+)/g, worked);
}

export function readStoredPower(item: Raw, owner: Owner): CardItem {
  const power = item.system;
  const vs = valueAt(power, "attack.isAttack") ? idFor(DEFENSES, textAt(power, "attack.def")) : undefined;
  const hasDamage = Boolean(valueAt(power, "hit.isDamage") && textAt(power, "hit.formula"));
  const { attack, damage } = numbersOf(power, owner);
  const types = DAMAGE_TYPES.filter(
    (type) => type !== "physical" && ticked(power, "damageType").includes(type),
  );
  const known: Partial<PowerData> = {
    ...placeAndTime(power, owner.rolls),
    ...(vs && { vs, ...attack }),
    ...(hasDamage && damage && { damage }),
    ...(types.length > 0 && { damageTypes: types }),
    ...(valueAt(power, "miss.halfDamage") === true && { halfOnMiss: true }),
    ...(!owner.statesNumbers && { tool: toolOf(power) }),
    ...(item.type === "consumable" && { usage: "atWill" }),
  };
  const lines = Object.entries(TEXTS).flatMap(([label, path]): CardLine[] => {
    const text = proseOf(textAt(power, path), owner.rolls);
    const isUnused = label === "Target" ? known.form === "personal" : label === "Hit" && !hasDamage;
    if (
      !text ||
      ((isUnused || text.startsWith("[")) && (UNTOUCHED.test(text) || /^one creature$/i.test(text)))
    )
      return [];
    const action = label === "Sustain" ? textAt(power, "sustain.actionType") : "";
    return [{ label: label === "Hit" && !vs ? "Damage" : `${label} ${action}`.trim(), text }];
  });
  const more = valueAt(power, "specialAdd.parts");
  for (const part of Array.isArray(more) ? more : [])
    if (typeof part === "string") lines.push({ label: "Special", text: proseOf(part, owner.rolls) });
  if (vs && !attack) lines.push({ label: "Special", text: textAt(power, "attack.formula") });
  if (hasDamage && !damage) lines.push({ label: "Special", text: textAt(power, "hit.formula") });

  const keywords = [
    ...["powersource", "secondPowersource", "keywordsCustom"].map((path) =>
      textAt(power, path).replaceAll(";", ","),
    ),
    ...ticked(power, "effectType").map((id) => idFor(KEYWORDS, id) ?? id),
  ];
  const recharge = textAt(power, "rechargeCondition");
  const card = readCard(
    {
      name: textAt(item, "name"),
      kind: "power",
      timing: recharge && `Recharge ${recharge.replace(/^recharges? /i, "")}`,
      keywords: keywords.filter(Boolean).join(", "),
      lines,
      known,
    },
    owner,
  );
  const system = card.system as PowerData;
  if (item.type === "consumable") system.cost = [{ of: "dose", amount: 1, pool: "" }];
  addStored(card, item);
  return card;
}

/** Either is missing if its formula can't be read. */
function numbersOf(
  power: unknown,
  { rolls, statesNumbers }: Owner,
): { attack?: Partial<PowerData>; damage?: string } {
  const ability = ABILITY.first(textAt(power, "attack.ability")) ?? "str";
  if (rolls && statesNumbers) {
    const attackBonus = rolls.attack();
    return {
      attack: attackBonus === undefined ? undefined : { ability, attackBonus },
      damage: rolls.damage(),
    };
  }
  const damage = amountOf(termsOf(textAt(power, "hit.formula"), power)) ?? rolls?.damage();
  const terms = termsOf(textAt(power, "attack.formula"), power);
  const isUsual = terms?.includes(ability) && terms.includes("halfLevel");
  const rest = amountOf(
    terms &&
      terms.filter(
        (term, index) =>
          !isUsual || index !== terms.indexOf(term) || (term !== ability && term !== "halfLevel"),
      ),
  );
  const rules = parse(rulesSchema, isUsual && rest ? [{ kind: "bonus", on: "attack", value: rest }] : []);
  // A hero's is fitted to its total afterwards.
  const fitted = rolls?.attack() === undefined ? undefined : { ability };
  const attack = rest === null ? fitted : isUsual ? { ability, rules } : (fitted ?? { attackBonus: rest });
  return { attack, damage: damage ? String(damage) : undefined };
}

/** What the power's data does, where its text didn't already give as much. */
function addStored({ system, left }: CardItem, item: Raw): void {
  const power = system as PowerData;
  const has = (...kinds: string[]): boolean =>
    kinds.some((kind) =>
      JSON.stringify([power.before, power.onHit, power.onMiss, power.onUse]).includes(`"kind":"${kind}"`),
    );
  const isSaid = {
    effect: has("effect", "grab"),
    healing: has("heal", "surge", "tempHp"),
    damage: has("damage"),
  };
  const list = power.vs ? "onHit" : "onUse";
  const add = (
    to: "onHit" | "onMiss" | "onUse",
    action: { kind: string; [field: string]: unknown },
  ): void => {
    power[to] = [...power[to], ...parse(actionsSchema, [action])];
    if (action.kind === "remind") left.push({ text: String(action.text), label: "" });
  };
  const rolled = (formula: string, action: { kind: string; types?: string[] }, base: string[] = []): void => {
    const terms = termsOf(formula, item.system);
    const amount = amountOf(terms && [...base, ...terms]);
    if (amount !== 0 || action.kind === "surge")
      add(list, amount === null ? { kind: "remind", text: formula } : { ...action, amount });
  };

  for (const effect of isSaid.effect ? [] : recordsAt(item, "effects")) {
    const placed = actionOf(effect);
    const isPlaced = placed && (power.vs ?? placed.list === "onUse");
    add(
      isPlaced ? placed.list : "onUse",
      isPlaced ? placed.action : { kind: "remind", text: effectName(effect) },
    );
  }
  if (!isSaid.healing && valueAt(item, "system.hit.isHealing")) {
    const [formula, surge] = [textAt(item, "system.hit.healFormula"), textAt(item, "system.hit.healSurge")];
    // After an attack, the data doesn't say who is healed.
    if (power.vs || surge === "surgeCost") add(list, { kind: "remind", text: `${surge} ${formula}`.trim() });
    else
      rolled(
        formula,
        { kind: surge === "surge" ? "surge" : "heal" },
        surge === "surgeValue" ? ["target.surgeValue"] : [],
      );
  }
  const parts = valueAt(item, "system.damage.parts");
  for (const part of !isSaid.damage && power.damage && Array.isArray(parts) ? parts : []) {
    const types = JSON.stringify(valueAt(part, "type") ?? valueAt(part, "1") ?? "");
    rolled(textAt(part, "formula") || textAt(part, "0"), {
      kind: "damage",
      types: DAMAGE_TYPES.filter((type) => types.includes(`"${type}"`)),
    });
  }
}

function toolOf(power: unknown): PowerData["tool"] {
  const need = textAt(power, "weaponType");
  if (!need || need === "none" || textAt(power, "weaponUse") === "none") return "none";
  return need === "implement" ? need : "weapon";
}

function placeAndTime(power: unknown, rolls?: Rolls): Partial<PowerData> {
  const distance = (path: string, least: number): number | string => {
    const formula = textAt(power, path);
    const amount = amountOf(termsOf(formula)) ?? Math.floor(rolls?.work(formula)?.flat ?? 0);
    return typeof amount === "number"
      ? Math.max(least, path === "area" ? Math.min(30, amount) : amount)
      : amount;
  };
  const [rangeType, need] = [textAt(power, "rangeType"), textAt(power, "weaponType")];
  const byWeapon =
    need === "ranged" ? "ranged" : need === "meleeRanged" || need === "any" ? "weapon" : "melee";
  const form = rangeType === "weapon" ? byWeapon : idFor(FORMS, rangeType);
  const { usage = "encounter", recharge } = readTiming(
    `${textAt(power, "useType")} ${textAt(power, "rechargeRoll")}`,
  ).fields;
  const isOwn = (path: string): boolean => rangeType === "range" && numberAt(power, path) > 0;
  const isDaily = textAt(power, "useType") === "item" && textAt(power, "uses.per") === "day";
  return {
    action: ACTION.first(textAt(power, "actionType")) ?? "none",
    usage: textAt(power, "useType") === "other" ? "atWill" : isDaily ? "daily" : usage,
    ...(recharge && { recharge }),
    uses: distance("uses.max", 1),
    level: Math.max(0, Math.round(numberAt(power, "level"))),
    basic: valueAt(power, "attack.isBasic") === true,
    ...(form && { form }),
    ...(rangeType !== "weapon" &&
      !rangeType.startsWith("close") && {
        range: distance("rangePower", 0) || distance(isOwn("range.value") ? "range.value" : "rangePower", 0),
      }),
    ...(isOwn("range.long") && { longRange: distance("range.long", 0) }),
    ...(/Burst|Blast|wall/.test(rangeType) && { size: distance("area", 1) }),
    ...(textAt(power, "weaponUse") === "defaultOH" && { hand: "off" }),
  };
}
