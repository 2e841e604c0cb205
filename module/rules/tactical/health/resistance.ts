import { phrase } from "../../kernel/text.ts";
import { adjust, sum, type Part, type Total } from "../../kernel/totals.ts";
import { rulesInUse } from "../creature/carried.ts";
import type { Occasion, Situation } from "../creature/facts.ts";
import { bonusTo, has, passivesOf, qualityOf, valueOf, type Applied } from "../creature/standing.ts";
import type { RuleOf } from "../data/rules.ts";
import type { Alterations, Harm, Label, Portion } from "../data/steps.ts";
import type { DamageType } from "../data/vocabulary.ts";
import { typesKey } from "../effects/apply.ts";
import type { Creature, State } from "../model.ts";
import { conditionName } from "../words.ts";

const STONE = 20;
const NAMES = { resist: "TURNO.Tactical.Part.Resisted", vulnerable: "TURNO.Tactical.Part.Vulnerable" };

/** A resistance or a vulnerability, with the name of the trait behind it if the sheet itself doesn't list it. */
interface Affinity {
  value: number;
  by?: Label;
}
const NONE: Affinity = { value: 0 };

/** What a portion has come to so far. */
interface Share {
  types: DamageType[];
  left: number;
  occasion: Occasion;
  /** How much of each resistance the one who deals it ignores. */
  piercing: () => number;
}

/** All of one type is one amount (T120). */
export function byType(portions: Portion[]): Portion[] {
  const merged = new Map<string, Portion>();
  for (const { types, total } of portions) {
    const earlier = merged.get(typesKey(types));
    merged.set(typesKey(types), {
      types,
      total: earlier ? sum([...earlier.total.parts, ...total.parts]) : total,
    });
  }
  return [...merged.values()];
}

const larger = (a: Affinity, b: Affinity): Affinity => (b.value > a.value ? b : a);
const smaller = (a: Affinity, b: Affinity): Affinity => (b.value < a.value ? b : a);

/** The highest for this type alone, or for `all`. */
function highest(
  state: State,
  creature: Creature,
  kind: keyof typeof NAMES,
  type: DamageType | "all",
  occasion: Occasion,
  given: Alterations["resist"] = [],
): Affinity {
  if (kind === "resist" && qualityOf(state, creature, "noResistance", occasion)) return NONE;
  return [
    ...creature.system[kind].filter((entry) => entry.type === type),
    ...passivesOf(state, creature, kind, occasion)
      .filter(({ rule }) => (type === "all" ? rule.types.length === 0 : rule.types.includes(type)))
      .map((passive) => ({ value: valueOf(passive), by: passive.carrier.label })),
    ...given
      .filter(({ types }) => (type === "all" ? types.length === 0 : types.includes(type)))
      .map(({ value, label }) => ({ value, by: label })),
    ...(kind === "resist" && type === "all" && has(state, creature, "petrified")
      ? [{ value: STONE, by: conditionName("petrified") }]
      : []),
  ].reduce(larger, NONE);
}

/** T37 and T120: each type meets its own, or `all` counts once for the blow if that comes to more. */
function meet(
  state: State,
  creature: Creature,
  kind: keyof typeof NAMES,
  shares: Share[],
  given?: Alterations["resist"],
): Part[] {
  const hasAny = ({ occasion }: Share): boolean => passivesOf(state, creature, kind, occasion).length > 0;
  if (
    !given &&
    creature.system[kind].length === 0 &&
    !shares.some(hasAny) &&
    !has(state, creature, "petrified")
  )
    return [];
  const sign = kind === "resist" ? -1 : 1;
  const capped = ({ value, by }: Affinity, left: number): Affinity => ({
    by,
    value: kind === "resist" ? Math.min(value, left) : value,
  });
  const against = ({ occasion, piercing }: Share, type: DamageType | "all"): Affinity => {
    const { value, by } = highest(state, creature, kind, type, occasion, given);
    return { by, value: kind === "resist" && value > 0 ? Math.max(0, value - piercing()) : value };
  };
  const own = shares.map((share) =>
    capped(
      share.types.map((type) => against(share, type)).reduce(kind === "resist" ? smaller : larger),
      share.left,
    ),
  );
  const forAll = shares.map((share) => against(share, "all"));
  const met = shares.filter((_share, index) => forAll[index]?.value);
  const all = capped(
    forAll.reduce(larger, NONE),
    met.reduce((total, { left }) => total + left, 0),
  );
  const partOf = ({ value, by }: Affinity): Part => ({
    label: by
      ? phrase("TURNO.Tactical.Event.As", { deed: phrase(NAMES[kind]), power: by })
      : phrase(NAMES[kind]),
    value: sign * value,
  });

  if (all.value <= own.reduce((total, { value }) => total + value, 0)) {
    shares.forEach((share, index) => (share.left += sign * (own[index]?.value ?? 0)));
    return own.filter(({ value }) => value > 0).map(partOf);
  }
  let rest = all.value;
  for (const share of met) {
    const change = kind === "resist" ? Math.min(rest, share.left) : rest;
    share.left += sign * change;
    rest -= change;
  }
  return [partOf(all)];
}

function piercingOf(state: State, { by, to, piercing }: Harm, { facts, ask }: Occasion): number {
  const dealer = state.creatures.get(by ?? "");
  const using = rulesInUse(piercing, "", "inUse");
  return dealer ? Math.max(0, bonusTo(state, dealer, "piercing", { target: to, facts, ask, using })) : 0;
}

/** What more damage adds to a blow, as if it had been dealt with the rest (T120). */
function restOfBlow(
  state: State,
  harm: Harm,
  { portions: earlier, altered }: NonNullable<Harm["after"]>,
  ask?: Situation["ask"],
): Total {
  const taken = (portions: Portion[]): number =>
    damageTaken(state, { ...harm, after: undefined, portions: byType(portions) }, altered, ask).value;
  const dealt = sum(harm.portions.flatMap(({ total }) => total.parts));
  const value = Math.max(0, taken([...earlier, ...harm.portions]) - taken(earlier)) - dealt.value;
  const label = phrase(NAMES[value < 0 ? "resist" : "vulnerable"]);
  return value === 0 ? dealt : sum([...dealt.parts, { label, value, ofTarget: true }]);
}

/** What a blow comes to after immunity, vulnerability, resistance and half damage. */
function wholeBlow(state: State, harm: Harm, altered: Alterations, ask?: Situation["ask"]): Total {
  const creature = state.creatures.get(harm.to);
  const dealt = harm.portions.flatMap(
    ({ total }) => adjust(total, Math.max(0, total.value), phrase("TURNO.Tactical.Part.Minimum")).parts,
  );
  const own: Part[] = [];
  const shares = harm.portions.flatMap(({ total, types }: Portion): Share[] => {
    if (!creature || total.value <= 0 || types.length === 0) return [];
    const occasion = { target: harm.by, facts: { ...harm.facts, types }, ask };
    const immunities = [
      ...creature.system.immune,
      ...passivesOf(state, creature, "immune", occasion).flatMap(({ rule }) => rule.types),
    ];
    const isExposed = immunities.length > 0 && qualityOf(state, creature, "noImmunity", occasion);
    const felt = types.filter(
      (type) => isExposed || !immunities.some((other) => other === type || other === "all"),
    );
    if (felt.length === 0) own.push({ label: phrase("TURNO.Tactical.Part.Immune"), value: -total.value });
    return felt.length > 0
      ? [{ types: felt, left: total.value, occasion, piercing: () => piercingOf(state, harm, occasion) }]
      : [];
  });
  if (creature && shares.length > 0) {
    own.push(
      ...meet(state, creature, "vulnerable", shares),
      ...meet(state, creature, "resist", shares, altered.resist),
    );
    const halvers = shares
      .map(({ occasion }) => qualityOf(state, creature, "halfDamage", occasion))
      .map(
        (label, index) =>
          label && !qualityOf(state, creature, "noResistance", shares[index]?.occasion) && label,
      );
    const [label, halved] = [
      halvers.find(Boolean),
      shares.reduce((total, { left }, index) => total + (halvers[index] ? left : 0), 0),
    ];
    if (label && halved > 0) own.push({ label, value: Math.floor(halved / 2) - halved });
  }
  return sum([...dealt, ...own.map((part) => ({ ...part, ofTarget: true }))]);
}

/** The same, after its answers too. */
export function damageTaken(state: State, harm: Harm, altered: Alterations, ask?: Situation["ask"]): Total {
  let total = harm.after ? restOfBlow(state, harm, harm.after, ask) : wholeBlow(state, harm, altered, ask);
  for (const { label, value } of altered.reduce ?? [])
    total = adjust(total, Math.max(0, total.value - value), label);
  if (altered.halved) total = adjust(total, Math.floor(total.value / 2), altered.halved);
  return altered.negated ? adjust(total, 0, altered.negated) : total;
}

/** What would be dealt of each type, oldest first: only the largest of a type counts (T38). */
export function ongoingDamage(state: State, creature: Creature): Applied<RuleOf<"ongoing">>[] {
  const largest = new Map<string, Applied<RuleOf<"ongoing">>>();
  for (const passive of passivesOf(state, creature, "ongoing", { facts: {} })) {
    const key = typesKey(passive.rule.types);
    const rival = largest.get(key);
    if (valueOf(passive) > (rival ? valueOf(rival) : 0)) largest.set(key, passive);
  }
  return [...largest.values()];
}
