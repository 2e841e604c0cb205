import { choice, flag, integer, list, optional, rare, text } from "../../kernel/schema.ts";
import { sidesSchema } from "../../language/roles.ts";
import { triggerSchema } from "./events.ts";
import {
  abilitySchema,
  ACTIONS,
  amount,
  damageTypeSchema,
  DEFENSES,
  FORMS,
  FORMULAS,
  isArea,
  promptSchema,
  TURN_ACTIONS,
} from "./vocabulary.ts";

/** What decides which of a power's fields its form shows. */
interface Draft {
  action: string;
  usage: string;
  form: string | null;
  affects: string;
  vs: string | null;
  triggeredBy: unknown;
  attackBonus: unknown;
  damageTypes: unknown[];
}

export const isAttack = ({ vs }: Pick<Draft, "vs">): boolean => Boolean(vs);
/** It names its targets, unlike an area. */
export const isDirect = (power: Pick<Draft, "form">): boolean => power.form !== "personal" && !isArea(power);
const isLimited = ({ usage }: Draft): boolean => usage !== "atWill";
const isOutOfTurn = ({ action }: Draft): boolean => !TURN_ACTIONS.some((usual) => usual === action);
export const isTriggered = (power: Draft): boolean => isOutOfTurn(power) && !!power.triggeredBy;

/** When and how often a power can be used. */
export const usageFields = {
  action: choice(ACTIONS, "TURNO.Tactical.Action"),
  /** With none it is fired by hand, and `triggerText` says when. */
  triggeredBy: optional({ ...triggerSchema, shown: isOutOfTurn }),
  triggerText: text("", { shown: (power: Draft) => isOutOfTurn(power) && !power.triggeredBy }),
  /** It is offered, though it costs nothing. */
  can: flag(false, { shown: (power: Draft) => isTriggered(power) && power.action === "none" }),
  prompt: { ...promptSchema, shown: isTriggered },
  usage: choice(["atWill", "encounter", "daily", "recharge"], "TURNO.Tactical.Usage"),
  recharge: integer(5, { min: 1, max: 6, shown: ({ usage }: Draft) => usage === "recharge" }),
  uses: amount(1, { min: 1, shown: isLimited }),
  spent: integer(0, { min: 0, shown: isLimited }),
  level: rare(integer(0, { min: 0 })),
  keywords: text(),
};

/** Whom it reaches. */
export const reachFields = {
  form: choice(FORMS, "TURNO.Tactical.Form"),
  size: amount(1, { min: 1, max: 30, shown: isArea }),
  range: amount(0, {
    min: 0,
    hint: "TURNO.Tactical.Hint.Range",
    shown: (power: Draft) => isDirect(power) || power.form === "area" || power.form === "wall",
  }),
  longRange: amount(0, { min: 0, shown: ({ form }: Draft) => form === "ranged" }),
  /** A target, or an area's centre, must be at least this far. */
  minRange: rare(amount(0, { min: 0, shown: ({ form }: Draft) => form === "ranged" || form === "area" })),
  /** It provokes as a ranged power does. */
  provokes: rare(flag(false, { shown: ({ form }: Draft) => form === "personal" })),
  /** The name of the user's summon or conjuration that it starts from (T113). */
  from: rare(text("", { shown: ({ form }: Draft) => form !== "personal" })),
  affects: { ...sidesSchema, shown: ({ form }: Draft) => form !== "personal" },
  maxTargets: amount(1, { min: 0, hint: "TURNO.Tactical.Hint.MaxTargets", shown: isDirect }),
  /** A close burst that reaches only so many, whom its user picks. With 0 it reaches all. */
  picks: rare(amount(0, { min: 0, shown: ({ form }: Draft) => form === "burst" })),
  /** Its user is a target too, besides those picked. */
  withUser: rare(
    flag(false, { shown: ({ form, affects }: Draft) => form !== "personal" && affects === "allies" }),
  ),
  /** Its user may be among the allies in its burst, whatever the world's option says. */
  orUser: rare(
    flag(false, { shown: ({ form, affects }: Draft) => form === "burst" && affects === "allies" }),
  ),
  /** Its user picks its targets after accepting its trigger. With no limit on them, it reaches all that it can. */
  freeAim: rare(flag(false, { shown: (power: Draft) => isTriggered(power) && power.form !== "personal" })),
  basic: rare(
    flag(false, { hint: "TURNO.Tactical.Hint.Basic", shown: ({ form }: Draft) => form !== "personal" }),
  ),
  /** It is used only as a charge (T87). */
  charge: rare(flag(false, { shown: ({ form }: Draft) => form === "melee" })),
};

/** As `critOn`, no die makes it a critical hit, whatever widens its range. */
export const NEVER_CRITICAL = 21;

/** The roll and its damage, in a power or in a secondary attack. */
export const attackFields = {
  vs: optional(choice(DEFENSES, "TURNO.Tactical.Stat")),
  attacks: rare(
    amount(1, {
      min: 1,
      max: 10,
      hint: "TURNO.Tactical.Hint.Attacks",
      shown: (power: Draft) => power.form !== "personal" && isAttack(power),
    }),
  ),
  ability: { ...abilitySchema, shown: (power: Draft) => isAttack(power) && power.attackBonus === null },
  attackBonus: optional(amount(0, { hint: "TURNO.Tactical.Hint.AttackBonus", shown: isAttack })),
  tool: choice(["none", "weapon", "implement"], "TURNO.Tactical.Tool", { hint: "TURNO.Tactical.Hint.Tool" }),
  /** With `each`, its attacks take the main and the off hand in turn (T115). With `none` it is unarmed, whatever is held. */
  hand: rare(choice(["any", "main", "off", "each", "none"], "TURNO.Tactical.Hand")),
  critOn: rare(amount(20, { min: 2, max: NEVER_CRITICAL, shown: isAttack })),
  damage: text("", { syntax: FORMULAS.syntaxOrBlank }),
  damageTypes: list(damageTypeSchema),
  /** The user picks one of the types (T116). */
  pickType: flag(false, { shown: ({ damageTypes }: Draft) => damageTypes.length > 1 }),
  halfOnMiss: flag(false, { shown: isAttack }),
};
