// The kinds of rule and of action that contain others. They are in one file because each holds the rest.
import {
  choice,
  creatureId,
  flag,
  list,
  object,
  optional,
  rare,
  text,
  union,
  type Infer,
  type ListSchema,
  type Schema,
  type Tagged,
} from "../../kernel/schema.ts";
import { roleSchema, sidesSchema } from "../../language/roles.ts";
import { actionFields, costsSchema, limitSchema, PLAIN_ACTIONS } from "./actions.ts";
import { attackFields, isAttack, isTriggered, reachFields, usageFields } from "./power-fields.ts";
import { listeningSchema, triggerFields, triggerSchema } from "./events.ts";
import { MOVES, testsSchema } from "./facts.ts";
import { PASSIVES } from "./passives.ts";
import {
  abilitySchema,
  amount,
  conditionSchema,
  damageTypeSchema,
  DEFENSES,
  FORMS,
  FORMULAS,
  skillSchema,
  TURN_ACTIONS,
  untilSchema,
} from "./vocabulary.ts";

export const MOST_RULES = 50;
export const MOST_ACTIONS = 30;

export type Rule = Tagged<typeof RULE_KINDS>;
export type Action = Tagged<typeof ACTION_KINDS>;
export type RuleOf<K extends Rule["kind"]> = Extract<Rule, { kind: K }>;
export type ActionOf<K extends Action["kind"]> = Extract<Action, { kind: K }>;
// Interfaces, since a type alias can't be used in its own definition.
export interface Rules extends Array<Rule> {}
export interface Actions extends Array<Action> {}

export const ruleSchema = union<never>((): never => RULE_KINDS as never, "TURNO.Tactical.Rule");
export const actionSchema = union<never>((): never => ACTION_KINDS as never, "TURNO.Tactical.Do");
export const rulesSchema: Schema<Rules, ListSchema> = list(ruleSchema, { max: MOST_RULES });
export const actionsSchema: Schema<Actions, ListSchema> = list(actionSchema, { max: MOST_ACTIONS });

const conditions = list(conditionSchema);
const OF_A_CREATURE = { shown: ({ creature }: { creature: unknown }) => !!creature };
/** What sustaining it costs, besides the action. */
const upkeepCost = rare(costsSchema);
const areaRules = { ...rulesSchema, hint: "TURNO.Tactical.Hint.AreaRules" };
const resultFields = {
  onHit: { ...actionsSchema, shown: isAttack },
  onMiss: { ...actionsSchema, shown: isAttack },
};

/** T116. What a variant leaves null is as in the plain power. A first one that changes nothing names the plain power, and its tests are that one's. */
const variantSchema = object({
  label: text(),
  cost: costsSchema,
  /** It is offered only while these hold. */
  when: rare(testsSchema),
  action: rare(optional(usageFields.action)),
  form: rare(optional(reachFields.form)),
  size: rare(optional(amount(1, { min: 1, max: 30 }))),
  range: rare(optional(amount(0, { min: 0 }))),
  affects: rare(optional(sidesSchema)),
  maxTargets: rare(optional(amount(1, { min: 0 }))),
  picks: rare(optional(amount(0, { min: 0 }))),
  vs: rare(attackFields.vs),
  ability: rare(optional(abilitySchema)),
  attacks: rare(optional(amount(1, { min: 1, max: 10 }))),
  damage: rare(optional(text("", { syntax: FORMULAS.syntaxOrBlank }))),
  damageTypes: rare(optional(list(damageTypeSchema))),
  halfOnMiss: rare(optional(flag())),
  /** Besides those of the plain power. */
  rules: rare(rulesSchema),
  before: rare(optional(actionsSchema)),
  onHit: rare(optional(actionsSchema)),
  onMiss: rare(optional(actionsSchema)),
  onUse: rare(optional(actionsSchema)),
});

/** A power does these in order: `before`, its attack with `onHit` or `onMiss`, and `onUse`, hit or miss (T107). */
export const powerFields = {
  ...usageFields,
  /** Other events that set it off. */
  orTriggeredBy: rare(list(triggerSchema, { max: 5, shown: isTriggered })),
  limit: rare(optional(limitSchema)),
  cost: rare(costsSchema),
  ...reachFields,
  /** What it needs, of its user and of each target. */
  when: rare(testsSchema),
  ...attackFields,
  /** Its passives count in its own use alone. Its triggers and auras always do. */
  rules: { ...rare(rulesSchema), hint: "TURNO.Tactical.Hint.PowerRules" },
  before: rare(actionsSchema),
  ...resultFields,
  /** What doesn't depend on the target happens once, after the last of them. */
  onUse: actionsSchema,
  variants: rare(list(variantSchema, { max: 10 })),
  special: rare(text("", { hint: "TURNO.Tactical.Hint.Special" })),
};
const grantedPowerSchema = object(powerFields);
export type PowerRules = Infer<typeof grantedPowerSchema>;

/** What an effect keeps for later in its life (T109, T110, T118). */
export const lifeFields = {
  /** The name of a state, such as "quarry", that tests can ask for. */
  state: rare(text("", { hint: "TURNO.Tactical.Hint.State" })),
  /** It ends the same user's older state of that name, on whoever has it. */
  exclusive: flag(false, { shown: ({ state }: { state: string }) => !!state }),
  stance: rare(flag()),
  /** It ends after this event, if not before. */
  endsOn: rare(optional(listeningSchema)),
  /** The first roll that one of its bonuses helps uses it up. */
  once: rare(flag()),
  /** One for each failed save. Its conditions replace the earlier ones unless it says `also`; its rules are added. */
  steps: rare(
    list(
      object({
        conditions,
        also: flag(),
        until: untilSchema,
        rules: rare(rulesSchema),
        do: rare(actionsSchema),
        repeats: rare(flag()),
      }),
      { max: 5 },
    ),
  ),
  /** In these the target is the bearer. */
  sustain: rare(actionsSchema),
  upkeepCost,
  aftereffect: rare(actionsSchema),
  /** A check at each extended rest: `improve` or more goes back a stage, and less than `hold` goes on one. */
  track: rare(
    optional(
      object({
        skill: { ...skillSchema, initial: "endurance" },
        hold: amount(10),
        improve: amount(15),
        stages: list(object({ conditions, rules: rulesSchema }), { max: 6 }),
      }),
    ),
  ),
};

export const zoneFields = {
  /** Its rules are carried by each such creature inside. The user counts as an ally with `withUser`. */
  affects: sidesSchema,
  withUser: flag(false, { shown: ({ affects }: { affects: string }) => affects === "allies" }),
  rules: areaRules,
  blocksMovement: rare(flag()),
  blocksEffect: rare(flag()),
  difficult: rare(flag()),
  /** `heavy` is light from an adjacent square, and total from farther. */
  conceals: rare(choice(["none", "light", "total", "heavy"], "TURNO.Tactical.Concealment")),
  /** The user can move it with an action. */
  movable: rare(
    optional(
      object({ action: choice(TURN_ACTIONS, "TURNO.Tactical.Action"), squares: amount(3, { min: 1 }) }),
    ),
  ),
};

const ACTION_KINDS = {
  /** Its formulas are worked out as it is made, so it outlives its item and its user (T100). */
  effect: object({
    conditions,
    until: { ...untilSchema, initial: "save" },
    rules: rulesSchema,
    ...lifeFields,
    ...actionFields,
  }),
  ...PLAIN_ACTIONS,
  /** The user steers a forced move, and a teleport; any other is the mover's, who may decline it (T106). */
  move: object({
    how: choice(MOVES, "TURNO.Tactical.Deed"),
    squares: amount(1, { min: 0 }),
    /** It must end adjacent to this creature. With 0 squares, it goes as far as that takes. */
    beside: rare(optional(roleSchema)),
    /** With `beside`, how near it must end. */
    within: rare(amount(1, { min: 1, shown: ({ beside }: { beside: unknown }) => !!beside })),
    /** Every step goes the same way. */
    straight: rare(flag()),
    /** Each step must bring it nearer to this creature, or farther. */
    toward: rare(optional(roleSchema)),
    away: rare(optional(roleSchema)),
    /** It provokes nobody. */
    safely: rare(flag()),
    /** The user steps into the space that it leaves. */
    follow: rare(flag(false, { shown: ({ how }: { how: string }) => how === "push" || how === "slide" })),
    /** The mover's qualities for this move alone. */
    rules: rare(rulesSchema),
    /** Each of these happens at one point, which the mover picks. */
    during: rare(actionsSchema),
    /** It doesn't provoke the first creature that it has attacked on the way. */
    spares: flag(false, { shown: ({ during }: { during: unknown[] }) => during.length > 0 }),
    /** These happen in each square that it enters, but once for each recipient. */
    along: rare(actionsSchema),
    ...actionFields,
  }),
  /** The recipient makes a check, or with no skill a saving throw. In what follows, it is the target. */
  check: object({
    skill: optional(skillSchema),
    /** With so many sides, a bare die that is no save or check. */
    die: rare(amount(0, { min: 0, max: 100, shown: ({ skill }: { skill: unknown }) => !skill })),
    needs: amount(10),
    passed: actionsSchema,
    failed: actionsSchema,
    ...actionFields,
  }),
  /** T81. `rules` last as long as the grab. */
  grab: object({
    until: { ...untilSchema, initial: "sustainMinor" },
    rules: rare(rulesSchema),
    ...actionFields,
  }),
  /** A secondary attack (T107). With no `form` it is of the power's kind; an area's form rolls damage once. */
  attack: object({
    ...actionFields,
    form: rare(optional(choice(FORMS, "TURNO.Tactical.Form"))),
    range: rare(amount(0, { min: 0 })),
    ...attackFields,
    vs: choice(DEFENSES, "TURNO.Tactical.Stat"),
    rules: rare(rulesSchema),
    ...resultFields,
  }),
  /**
   * T106. The recipient acts, with no action: a basic attack, a charge, its power of that name, or one of its choice.
   * `again` is this power's attack once more, without what the power does before and after it.
   */
  grant: object({
    what: choice(
      ["melee", "ranged", "basic", "charge", "power", "again", "atWill", "encounter", "daily", "any"],
      "TURNO.Tactical.Granted",
    ),
    name: text("", { shown: ({ what }: { what: string }) => what === "power" }),
    times: rare(amount(1, { min: 1, max: 10 })),
    /** With none, the taker picks. */
    against: rare(optional(roleSchema)),
    /** Only a power, and a target of it, that pass these. In them the bearer is the taker. */
    only: rare(testsSchema),
    /** Only at a creature that this use of the power hasn't attacked yet. */
    distinct: rare(flag()),
    /** Even its own user is asked first, and picks the target anew. */
    can: rare(flag()),
    /** A die picks the power and its variant. */
    random: rare(flag()),
    /** The power needs no use left, and spends none. */
    free: rare(flag()),
    /** The taker needs this action, and spends it. */
    paid: rare(optional(choice(["interrupt", "reaction", "opportunity"], "TURNO.Tactical.Action"))),
    /** Even a creature that can't take free actions takes it. */
    noAction: rare(flag()),
    /** Passives for that attack alone. */
    rules: rare(rulesSchema),
    /** In these the target is the creature attacked, and the bearer is the taker. */
    onHit: rare(actionsSchema),
    onMiss: rare(actionsSchema),
    ...actionFields,
    to: { ...actionFields.to, initial: "user" },
  }),
  /** T112. With no `size` it is the power's area; else a burst round `around`, or round the area's origin. */
  zone: object({
    until: { ...untilSchema, initial: "sourceTurnEnd" },
    size: rare(optional(amount(1, { min: 0, max: 30, hint: "TURNO.Tactical.Hint.ZoneSize" }))),
    around: rare(optional(roleSchema)),
    ...zoneFields,
    /** In these the target is the user; `inZone` reaches those inside. */
    sustain: rare(actionsSchema),
    upkeepCost,
    when: rare(testsSchema),
  }),
  /** T113. A copy of `creature`, or with none a conjuration: one square, whose rules reach those within `size`. */
  summon: object({
    name: text(),
    creature: optional(creatureId({ model: true, hint: "TURNO.Tactical.Hint.Summon" })),
    until: { ...untilSchema, initial: "encounter" },
    within: amount(5, { min: 0 }),
    /** It comes in this creature's space, or as near to it as there is room. Otherwise the user places it. */
    at: rare(optional(roleSchema)),
    /** The square that it is placed on may be occupied. */
    shares: rare(flag()),
    /** Its hit points, worked out from its summoner. With none, those of the creature that it copies. */
    hp: rare(optional(amount("surgeValue", { min: 1, ...OF_A_CREATURE }))),
    /** It takes its summoner's level, abilities and defenses as it comes, and vanishes at 0 hit points. */
    borrows: rare(flag(false, OF_A_CREATURE)),
    /** Otherwise it acts with its summoner's actions. */
    ownTurns: flag(false, OF_A_CREATURE),
    size: amount(0, { min: 0, max: 30, shown: ({ creature }: { creature: unknown }) => !creature }),
    ...zoneFields,
    sustain: rare(actionsSchema),
    upkeepCost,
    when: rare(testsSchema),
  }),
  /** For each recipient, as the target: `do` if the test holds by then, else `otherwise`. */
  group: object({ ...actionFields, if: testsSchema, do: actionsSchema, otherwise: actionsSchema }),
  /** T116. The user picks one, or with `byRecipient` the recipient does. In each, the target is the recipient. */
  choose: object({
    options: list(object({ label: text(), do: actionsSchema }), { max: 10 }),
    byRecipient: rare(flag()),
    /** A die picks. */
    random: rare(flag()),
    ...actionFields,
  }),
};

const RULE_KINDS = {
  ...PASSIVES,
  /** T104. The user pays and acts. With `none`, no cost and no `can`, it just happens. */
  trigger: object({
    ...triggerFields,
    action: choice(["none", "free", "interrupt", "reaction", "opportunity"], "TURNO.Tactical.Action"),
    can: rare(flag(false, { shown: ({ action }: { action: string }) => action === "none" })),
    limit: rare(optional(limitSchema)),
    cost: rare(costsSchema),
    do: actionsSchema,
  }),
  /** T111. Each such creature inside carries its rules. It goes by the name of its item or effect. */
  aura: object({
    /** It is for the whole map, whatever is in the way. */
    everywhere: rare(flag()),
    size: amount(1, { min: 0, max: 30, shown: ({ everywhere }: { everywhere: boolean }) => !everywhere }),
    affects: sidesSchema,
    rules: areaRules,
    conceals: zoneFields.conceals,
    when: rare(testsSchema),
  }),
  /** A power that an item or a state gives its bearer. With no name, it goes by theirs. */
  power: object({ name: text(), power: grantedPowerSchema }),
};
