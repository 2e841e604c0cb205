import { Notation } from "../../common/formula.ts";
import { abilityVariables, LEVEL, type Variable } from "../../common/vocabulary.ts";
import { squareSchema } from "../../kernel/board.ts";
import { DURATIONS } from "../../kernel/effects.ts";
import {
  choice,
  formula,
  list,
  text,
  type Amount,
  type FormulaSchema,
  type Schema,
} from "../../kernel/schema.ts";

export const ABILITIES = ["str", "con", "dex", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const DEFENSES = ["ac", "fortitude", "reflex", "will"] as const;
export type Defense = (typeof DEFENSES)[number];

export const SKILL_ABILITIES = {
  acrobatics: "dex",
  arcana: "int",
  athletics: "str",
  bluff: "cha",
  diplomacy: "cha",
  dungeoneering: "wis",
  endurance: "con",
  heal: "wis",
  history: "int",
  insight: "wis",
  intimidate: "cha",
  nature: "wis",
  perception: "wis",
  religion: "int",
  stealth: "dex",
  streetwise: "cha",
  thievery: "dex",
} as const;
export type Skill = keyof typeof SKILL_ABILITIES;
export const SKILLS = Object.keys(SKILL_ABILITIES) as [Skill, ...Skill[]];

export const DAMAGE_TYPES = [
  "physical",
  "acid",
  "cold",
  "lightning",
  "force",
  "fire",
  "necrotic",
  "psychic",
  "radiant",
  "thunder",
  "poison",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** In the order of T50 to T65, and then death, which a coup de grâce or the GM can decree. */
export const CONDITIONS = [
  "marked",
  "blinded",
  "deafened",
  "weakened",
  "slowed",
  "immobilized",
  "restrained",
  "dazed",
  "dominated",
  "surprised",
  "stunned",
  "prone",
  "helpless",
  "unconscious",
  "dying",
  "petrified",
  "dead",
] as const;
export type Condition = (typeof CONDITIONS)[number] | "bloodied";

/** The actions of a turn, dearest first. */
export const TURN_ACTIONS = ["standard", "move", "minor"] as const;
export type TurnAction = (typeof TURN_ACTIONS)[number];
/** `none` is for what happens by itself, even to a creature that cannot act. */
export const ACTIONS = [...TURN_ACTIONS, "free", "interrupt", "reaction", "opportunity", "none"] as const;
export type Action = (typeof ACTIONS)[number];

export const SUSTAINED = ["sustainMinor", "sustainMove", "sustainStandard"] as const;
export const UNTIL = [...DURATIONS, "save", ...SUSTAINED, "thisTurn"] as const;
export type Until = (typeof UNTIL)[number];

export const FORCED_MOVES = ["push", "pull", "slide"] as const;
export type ForcedMove = (typeof FORCED_MOVES)[number];

/** The labels of every field of this ruleset's forms. */
export const FIELDS = { labels: "TURNO.Tactical.Field" };

export const abilitySchema = choice(ABILITIES, "TURNO.Tactical.Ability");
export const skillSchema = choice(SKILLS, "TURNO.Tactical.Stat");
export const damageTypeSchema = choice(DAMAGE_TYPES, "TURNO.Tactical.Damage");
export const conditionSchema = choice(CONDITIONS, "TURNO.Tactical.Condition");
export const untilSchema = choice(UNTIL, "TURNO.Tactical.Until");
export const promptSchema = choice(["ask", "always", "never"], "TURNO.Tactical.Prompt");

export const pathSchema = list(squareSchema, { hidden: true });
export const descriptionSchema = text("", { html: true });

/** Besides the conditions, what else a rule can ask about or end. */
export const AFFLICTIONS = [
  ...CONDITIONS,
  "bloodied",
  "grabbed",
  "ongoing",
  "saveEnds",
  "invisible",
  "hiding",
  "flying",
] as const;
export type Affliction = (typeof AFFLICTIONS)[number];
export const afflictionSchema = choice(AFFLICTIONS, "TURNO.Tactical.Condition");

export const AREA_FORMS = ["blast", "burst", "area", "wall"] as const;
/** `weapon` is melee or ranged, as the weapon is (T115). */
export const FORMS = ["melee", "ranged", ...AREA_FORMS, "personal", "weapon"] as const;
export type Form = (typeof FORMS)[number];

export function isArea({ form }: { form: string | null }): boolean {
  return AREA_FORMS.some((area) => area === form);
}

/** The ways to move that have a speed of their own (T121). */
export const SPEEDS = ["fly", "climb", "swim", "burrow", "teleport"] as const;
export type Speed = (typeof SPEEDS)[number];

/** A creature's numbers, with their other names. A formula reaches the target's as `target.level`. */
const FIGURES = {
  halfLevel: ["meio nível", "metà livello"],
  tier: ["estágio", "rango"],
  surgeValue: ["valor do pulso", "valore impulso"],
  speed: ["deslocamento", "velocità"],
  hp: ["pv", "pf"],
  maxHp: ["pv máx", "pf max"],
  surges: ["pulsos", "impulsi"],
  size: ["tamanho", "taglia"],
  moved: ["percorrido", "percorso"],
  reach: ["alcance", "portata"],
  /** How many of the user's allies or enemies are adjacent to it. */
  allies: ["aliados", "alleati"],
  enemies: ["inimigos", "nemici"],
  /** How many creatures it is grabbing. */
  grabs: ["agarrados", "afferrati"],
  ac: ["ca"],
  fortitude: ["tempra"],
  reflex: ["reflexos", "riflessi"],
  will: ["vontade", "volontà"],
  /** The highest passive Perception among its enemies. */
  notice: ["vigilância", "vigilanza"],
};
export type Figure = Ability | "level" | keyof typeof FIGURES;

/** The numbers of what is under way: the weapon's, the damage or healing that triggered, the hits so far. */
const PASSING = {
  enhancement: ["enh", "melhoria", "potenziamento"],
  amount: ["quantia", "quantità"],
  hits: ["acertos", "colpi"],
  round: ["rodada"],
  /** The attack rolls that this use has made before this one, and the damage that it has dealt. */
  attacks: ["ataques", "attacchi"],
  inflicted: ["causado", "inflitto"],
  /** The squares that its user has moved in this use. */
  travelled: ["andado", "avanzato"],
  /** Of the attack under way: how many targets it has, and what its d20 shows. */
  targets: ["alvos", "bersagli"],
  natural: ["naturale"],
};

function variablesOf(names: Record<string, readonly string[]>): Record<string, Variable> {
  return Object.fromEntries(
    Object.entries(names).map(([name, aliases]) => [
      name,
      { aliases, label: `TURNO.Tactical.Variable.${name}`, short: `TURNO.Tactical.VariableShort.${name}` },
    ]),
  );
}

const OWN = {
  ...abilityVariables(ABILITIES, (id) => `TURNO.Tactical.Ability.${id}`),
  level: LEVEL,
  ...variablesOf(FIGURES),
};
const TARGETS = Object.entries(OWN).map(([name, { aliases }]): [string, Variable] => [
  `target.${name}`,
  {
    aliases: ["target", "alvo", "bersaglio"].flatMap((whose) =>
      [name, ...aliases].map((alias) => `${whose}.${alias}`),
    ),
    label: "TURNO.Tactical.Variable.target",
    unlisted: true,
  },
]);

/** T102. Such as `2[W]+str`, `max(1,wis/2)` or `steps(1d6,11:2d6,21:3d6)`. */
export const FORMULAS = new Notation({
  weapon: true,
  variables: { ...OWN, ...variablesOf(PASSING), ...Object.fromEntries(TARGETS) },
});

/** A number of the rules language: any of them takes a formula. */
export function amount(
  initial: Amount = 0,
  extras: Parameters<typeof formula>[2] = {},
): Schema<Amount, FormulaSchema> {
  return formula(initial, FORMULAS.syntaxOrBlank, extras);
}

/** A state that is the same whoever sets it. An aura gives it as just its penalty, which has this as its type (T109). */
export const RATTLED = "rattled";
