// Which auras and zones a creature stands in (T111, T112). It comes from position, and is never stored.
import { onSameLevel } from "../../grid/space.ts";
import { caughtIn } from "../../grid/areas.ts";
import { boxAround, boxesMeet, type Box } from "../../grid/nearby.ts";
import type { Amount } from "../../kernel/schema.ts";
import { mapFormulas } from "../../kernel/leaves.ts";
import { fold } from "../../language/names.ts";
import { factsIn } from "../../language/predicates.ts";
import { isAmong } from "../../language/roles.ts";
import type { ZoneData } from "../data/effect.ts";
import type { Test } from "../data/facts.ts";
import { DEED_ICONS } from "../data/icons.ts";
import { rulesSchema, type Action, type Rule, type RuleOf } from "../data/rules.ts";
import type { Creature, State } from "../model.ts";
import { addRules, emptyIndex, ownRules, type Carrier, type Held, type RuleIndex } from "./carried.ts";
import type { Situation } from "./facts.ts";
import { canReach, heightsOf, onGrid, verticalGap, zonesOf } from "./map.ts";
import { perState, rosterOf } from "./roster.ts";
import { isAtTrap } from "./traps.ts";
import { isDead, isTrap } from "./vitals.ts";

export interface Area {
  /** Auras of one name have the same, and don't add up, unless each is about its own maker. */
  id: string;
  owner: Creature;
  carrier: Carrier;
  rules: Rule[];
  index: RuleIndex;
  aura?: RuleOf<"aura">;
  zone?: ZoneData;
}

export interface Reader {
  holds(tests: Test[], situation: Situation): boolean;
  amountOf(amount: Amount, situation: Situation): number;
}

const made = new WeakMap<object, Omit<Area, "owner">>();

/** `key` is the aura or the zone as it is held, which lasts for as long as its owner's items or effects do. */
function areaOf(key: object, owner: Creature, make: () => Omit<Area, "owner" | "index">): Area {
  let area = made.get(key);
  if (area?.carrier.user !== owner.id) {
    const parts = make();
    made.set(key, (area = { ...parts, index: addRules(emptyIndex(), parts.rules, parts.carrier) }));
  }
  const { id, carrier, rules, index, aura, zone } = area;
  return { id, owner, carrier, rules, index, aura, zone };
}

function involvesMaker(action: Action): boolean {
  if (action.kind === "group") return [...action.do, ...action.otherwise].some(involvesMaker);
  if (action.kind === "effect") return !!action.state;
  return action.kind === "end" ? !!action.name : action.kind === "grant" || action.kind === "attack";
}

/** A passive that asks about its maker, or a trigger that waits for its maker, or by which that attacks or sets a state. */
export function isAboutMaker(rule: Rule): boolean {
  if (rule.kind === "trigger")
    return (
      rule.do.some(involvesMaker) ||
      factsIn(rule.when).some((fact) => fact.kind === "is" && [fact.who, fact.role].includes("user"))
    );
  return (
    "when" in rule &&
    factsIn(rule.when).some(
      (fact) => fact.kind === "userHasAdvantage" || Object.values(fact).includes("user"),
    )
  );
}

function wholeOf({ type, key, origin, user }: Carrier): string {
  return type === "effect" ? `${origin} ${user}` : key;
}

/** Several auras of one item, or of one power's effects, are parts of one another, and no rivals. */
function auraOf(held: Held, owner: Creature, all: Held[]): Area {
  return areaOf(held, owner, () => {
    const [aura, { label }] = [held.rule as RuleOf<"aura">, held.carrier];
    const place = all.filter(({ carrier }) => wholeOf(carrier) === wholeOf(held.carrier)).indexOf(held);
    const origin = `aura:${fold(typeof label === "string" ? label : label.key)}${place > 0 ? `#${place}` : ""}`;
    const id = aura.rules.some(isAboutMaker) ? `${origin} ${owner.id}` : origin;
    return {
      id,
      aura,
      rules: aura.rules,
      carrier: { ...held.carrier, key: id, origin, type: "aura", user: owner.id },
    };
  });
}

/** Every aura of the living, whatever its test says, and every zone. */
export const areasOf = perState((state): Area[] => {
  const found: Area[] = [];
  for (const id of rosterOf(state).withAuras) {
    const owner = state.creatures.get(id);
    if (!owner || isDead(owner)) continue;
    for (const { others } of ownRules(owner))
      others.get("aura")?.forEach((held, _, all) => found.push(auraOf(held, owner, all)));
  }
  for (const { owner, effect, zone } of zonesOf(state)) {
    const { id, label, origin, system } = effect;
    const carrierOf = (): Carrier => ({
      label,
      origin,
      icon: DEED_ICONS.apply,
      effect: id,
      key: id,
      type: "zone",
      user: owner.id,
      primary: system.primary,
      keywords: system.keywords.join(),
    });
    found.push(areaOf(zone, owner, () => ({ id, zone, rules: zone.rules, carrier: carrierOf() })));
  }
  return found;
});

const boxes = new WeakMap<ZoneData, Box[]>();

export function isInZone(state: State, zone: ZoneData, creature: Creature): boolean {
  if (
    !onGrid(state, creature) ||
    verticalGap({ low: zone.low, high: zone.high ?? Infinity }, heightsOf(creature)) > 0
  )
    return false;
  let squares = boxes.get(zone);
  if (!squares) boxes.set(zone, (squares = zone.squares.map((at) => boxAround({ at, size: 1 }))));
  const box = boxAround(creature);
  return squares.some((square) => boxesMeet(square, box)) && caughtIn(zone.squares, [creature]).length > 0;
}

export function situationOfArea(state: State, { owner, carrier }: Area): Situation {
  return { state, roles: { user: owner.id, primary: carrier.primary }, item: carrier.item };
}

function contains(state: State, area: Area, creature: Creature, reader: Reader): boolean {
  const { owner, aura, zone } = area;
  const isOwner = owner.id === creature.id;
  if (zone)
    return (
      (isAmong(zone.affects, owner, creature) || (isOwner && zone.withUser)) &&
      isInZone(state, zone, creature)
    );
  return (
    !!aura && !isOwner && isAmong(aura.affects, owner, creature) && isInAura(state, area, creature, reader)
  );
}

/** Whatever its side. A hidden token's aura would give it away, so it reaches only those who are hidden too. */
export function isInAura(state: State, area: Area, creature: Creature, reader: Reader): boolean {
  const { owner, aura } = area;
  if (!aura || (owner.hidden && !creature.hidden)) return false;
  if (owner.id !== creature.id && (!onGrid(state, owner) || !onGrid(state, creature))) return false;
  const situation = situationOfArea(state, area);
  const isReached =
    (aura.everywhere
      ? onSameLevel(owner, creature)
      : canReach(state, owner, creature, reader.amountOf(aura.size, situation))) ||
    (isTrap(owner) && isAtTrap(state, owner, creature));
  return isReached && reader.holds(aura.when, situation);
}

function strengthOf(state: State, area: Area, reader: Reader): number {
  let strength = 0;
  mapFormulas(rulesSchema, area.rules, (amount) => {
    strength += Math.abs(reader.amountOf(amount, situationOfArea(state, area)));
    return amount;
  });
  return strength;
}

const around = perState(() => new Map<Creature, Area[]>());

export function areasAround(state: State, creature: Creature, reader: Reader): Area[] {
  const all = areasOf(state);
  if (all.length === 0) return all;
  const known = around(state);
  const cached = known.get(creature);
  if (cached) return cached;
  // An aura's own test may ask about this creature. It then finds it in no area, and doesn't go round for ever.
  known.set(creature, []);
  const strongest = new Map<string, Area>();
  for (const area of all) {
    if (!contains(state, area, creature, reader)) continue;
    const rival = strongest.get(area.id);
    if (!rival || strengthOf(state, area, reader) > strengthOf(state, rival, reader))
      strongest.set(area.id, area);
  }
  const found = [...strongest.values()];
  known.set(creature, found);
  return found;
}
