// What a power's user brings to it, before any target is known or any die is rolled.
import { writeDice, type Dice, type Preview, type Scope } from "../../common/formula.ts";
import type { Text } from "../../kernel/text.ts";
import { stack, type Part, type Total } from "../../kernel/totals.ts";
import { tagsIn } from "../../language/names.ts";
import { rulesInUse } from "../creature/carried.ts";
import type { Occasion } from "../creature/facts.ts";
import { rangeOf, usesWeapon, weaponFor, weaponInHand, type Range, type Weapon } from "../creature/powers.ts";
import {
  amountOf,
  atRest,
  bonusesTo,
  conditionParts,
  partOf,
  scopeOf,
  type Applied,
} from "../creature/standing.ts";
import { baseParts, enhancementParts } from "../creature/totals.ts";
import type { AttackKind, Circumstances, SoFar } from "../data/facts.ts";
import type { PowerRules, RuleOf } from "../data/rules.ts";
import type { Label, Use } from "../data/steps.ts";
import { FORMULAS, type DamageType, type Form } from "../data/vocabulary.ts";
import type { Creature, State } from "../model.ts";
import { part, typeName } from "../words.ts";

/** A power in someone's hands. */
export interface Wielding {
  state: State;
  user: Creature;
  label: Label;
  power: PowerRules;
  weapon: Weapon | null;
  use?: Partial<Pick<Use, "targets" | "declared" | "placement" | "as" | "within" | "answers" | "anyRange">>;
  /** The target of the power that it is a part of, or that its effect remembers. */
  primary?: string | null;
  soFar?: SoFar;
}

/** A bonus to a roll: its fixed part, and any dice. */
export interface Addition {
  bonus: Applied<RuleOf<"bonus">>;
  part: Part;
  dice: Dice[];
}

const KINDS: Partial<Record<Form, AttackKind>> = {
  melee: "melee",
  ranged: "ranged",
  blast: "close",
  burst: "close",
  area: "area",
  wall: "area",
};

export function wielding(
  state: State,
  user: Creature,
  { label, system, primary }: { label: Label; system: PowerRules; primary?: string | null },
  weapon?: string | null,
): Wielding {
  return {
    state,
    user,
    label,
    power: system,
    weapon: weaponFor(user, system, weapon),
    use: undefined,
    primary,
    soFar: undefined,
  };
}

export function typesOf({ damageTypes }: Pick<PowerRules, "damageTypes">): DamageType[] {
  return damageTypes.length > 0 ? damageTypes : ["physical"];
}

function sightOf({ form }: PowerRules, use: Wielding["use"]): Circumstances["sight"] {
  const [cover, concealment] = [use?.declared?.cover ?? "auto", use?.declared?.concealment ?? "auto"];
  const from = form === "area" ? [use?.placement ?? []].flat()[0] : undefined;
  return from || cover !== "auto" || concealment !== "auto" ? { cover, concealment, from } : undefined;
}

/** What is true of this use, whoever it is aimed at. */
export function factsOf({ user, label, power, weapon, use, soFar }: Wielding): Circumstances {
  const kinds: (AttackKind | false | undefined)[] = [
    KINDS[power.form],
    power.basic && "basic",
    usesWeapon(power) ? "weapon" : power.tool === "implement" && "implement",
    use?.as !== "coup" && use?.as,
    power.usage,
  ];
  const granter = use?.within?.doing.source.label;
  return {
    attack: kinds.filter((kind) => !!kind) as AttackKind[],
    attacker: user.id,
    targets: use?.targets ?? [],
    vs: power.vs,
    power: typeof label === "string" ? label : "",
    granter: typeof granter === "string" ? granter : undefined,
    weapon: weapon?.id ?? null,
    keywords: tagsIn(power.keywords),
    types: power.damage ? typesOf(power) : [],
    advantage: undefined,
    amount: undefined,
    natural: undefined,
    soFar,
    moving: use?.as === "opportunity" ? use.answers?.facts.moving : undefined,
    sight: sightOf(power, use),
  };
}

/** For the user's own passives, with those of the power and of whatever granted it. */
export function occasionOf(wielded: Wielding, { target, facts, ask }: Occasion = {}): Occasion {
  const { label, power, use, primary } = wielded;
  const own = rulesInUse(power.rules, label, "inUse");
  const using = use?.within
    ? own.concat(rulesInUse(use.within.rules, use.within.doing.source.label, "granted"))
    : own;
  return {
    target,
    facts: facts ?? factsOf(wielded),
    ask,
    using,
    primary,
    stated: power.attackBonus !== null,
  };
}

export function rangeIn(wielded: Wielding): Range {
  const { state, user, power, weapon } = wielded;
  // "Melee or ranged" has a long range only as a ranged attack.
  const armed = (): Wielding =>
    power.form === "weapon" ? { ...wielded, power: { ...power, form: "ranged", tool: "weapon" } } : wielded;
  return rangeOf(state, user, power, weapon, () => occasionOf(armed()));
}

/** The `[W]` that is added to an attack made with no weapon is that of the attacker's main hand. */
export function armed(wielded: Wielding): Wielding {
  return { ...wielded, weapon: wielded.weapon ?? weaponInHand(wielded.user) };
}

export function scopeFor({ state, user, label, weapon }: Wielding, { target, facts }: Occasion = {}): Scope {
  return scopeOf(
    { state, roles: { user: user.id, target }, facts: { weapon: weapon?.id, ...facts } },
    label,
    weapon && { dice: weapon.system.damage, label: weapon.label },
  );
}

export function additionsTo(wielded: Wielding, stat: "attack" | "damage", known?: Occasion): Addition[] {
  return bonusesTo(wielded.state, wielded.user, [stat], occasionOf(wielded, known)).map((bonus) => {
    const { value } = bonus.rule;
    if (typeof value === "number") return { bonus, part: partOf(bonus, value), dice: [] };
    const { dice, parts } = FORMULAS.split(
      value,
      scopeOf(bonus.situation, bonus.carrier.label, scopeFor(armed(wielded)).weapon),
    );
    return {
      bonus,
      part: partOf(
        bonus,
        parts.reduce((total, each) => total + each.value, 0),
      ),
      dice,
    };
  });
}

export function fixedParts(additions: Addition[]): Part[] {
  return additions.flatMap((addition) => (addition.part.value === 0 ? [] : [addition.part]));
}

/** What the attacker brings to an attack roll (T20). */
export function attackParts(wielded: Wielding, additions = additionsTo(wielded, "attack")): Part[] {
  const { state, user, power, weapon } = wielded;
  const proficiency = usesWeapon(power) ? weapon?.system.proficiency : 0;
  const type = typeName("proficiency");
  const usual =
    power.attackBonus === null
      ? [
          ...baseParts(user, power.ability),
          ...(proficiency ? [{ label: type, type, value: proficiency }] : []),
          ...enhancementParts(weapon?.system.enhancement ?? 0),
        ]
      : [part("TURNO.Tactical.Part.Stated", amountOf(power.attackBonus, atRest(state, user)))];
  return [...usual, ...fixedParts(additions), ...conditionParts(state, user, -2, "restrained", "prone")];
}

/** T35. A stated number already holds it, unless it rolls the weapon's dice. */
export function enhancementOf({ power, weapon }: Wielding, formula: string | number): Part[] {
  const isStated = power.attackBonus !== null && !FORMULAS.usesWeapon(formula);
  return enhancementParts(isStated ? 0 : (weapon?.system.enhancement ?? 0));
}

/** How many attacks it makes however few its targets are. An area makes that many on each. */
export function attacksOf(state: State, user: Creature, power: PowerRules): number {
  return power.vs ? Math.max(1, Math.min(10, amountOf(power.attacks, atRest(state, user)))) : 1;
}

export interface PowerNumbers {
  attack: Total | null;
  /** `text` is the whole of it, such as `2d8 + 5`; `parts` are all but the dice. */
  damage: Pick<Preview, "text" | "dice" | "parts"> | null;
  range: Range;
  /** The weapon or implement. */
  tool: Text | null;
}

/** A power's numbers in this creature's hands. */
export function powerNumbers(
  state: State,
  user: Creature,
  named: { label: Label; system: PowerRules },
): PowerNumbers {
  const wielded = wielding(state, user, named);
  const { power, weapon } = wielded;
  const numbers = {
    attack: power.vs ? stack(attackParts(wielded)) : null,
    range: rangeIn(wielded),
    tool: weapon?.label ?? null,
  };
  if (!power.damage) return { ...numbers, damage: null };
  const additions = additionsTo(wielded, "damage");
  const own = FORMULAS.split(power.damage, scopeFor(wielded));
  const dice = [...own.dice, ...additions.flatMap((addition) => addition.dice)];
  const { value, parts } = stack([
    ...own.parts,
    ...enhancementOf(wielded, power.damage),
    ...fixedParts(additions),
  ]);
  return { ...numbers, damage: { text: writeDice(dice, value), dice, parts } };
}
