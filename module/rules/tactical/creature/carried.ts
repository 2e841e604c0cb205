// The rules that a creature carries, sorted by what they are about, so that no question reads them all.
import { ALTERATIONS } from "../data/actions.ts";
import type { EventName, Listening, Trigger } from "../data/events.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { Quality, Stat } from "../data/passives.ts";
import type { Action, PowerRules, Rule, RuleOf } from "../data/rules.ts";
import type { Source, Timing } from "../data/steps.ts";
import type { Creature, Effect, Item } from "../model.ts";
import { isInUse } from "./hands.ts";

/** The item, effect, aura or zone that a rule is on. */
export interface Carrier extends Source {
  /** Tells it from the bearer's other carriers. */
  key: string;
  /** Who made the effect, aura or zone. */
  user?: string | null;
  type: Item["type"] | "effect" | "aura" | "zone" | "use";
  against?: string | null;
  /** Those of the power behind it. */
  keywords?: string;
}

export interface Held<R = Rule> {
  rule: R;
  /** Its place among the carrier's rules. */
  index: number;
  carrier: Carrier;
}

/** A power item, a power that a rule gives, or an attack that every creature has. */
export interface Power extends Source {
  id: string;
  system: PowerRules;
  /** It is an item of its own, which counts its own uses. */
  isItem?: boolean;
  /** For the built-in ones, the id of their rule. */
  rule?: string;
  /** The label of the variant that it is used in. */
  variant?: string;
}

/** Something that waits for an event: a triggered power, a trigger, or with neither, the end of an effect. */
export interface Listener {
  id: string;
  hears: Listening;
  timing: Timing;
  /** As in a doing. */
  waits?: boolean;
  carrier: Carrier;
  power?: Power;
  trigger?: RuleOf<"trigger">;
}

export interface RuleIndex {
  bonuses: Map<Stat, Held<RuleOf<"bonus">>[]>;
  qualities: Map<Quality, Held<RuleOf<"quality">>[]>;
  others: Map<Rule["kind"], Held[]>;
  listeners: Map<EventName, Listener[]>;
  /** The events of other creatures that it listens for. */
  watches: Set<EventName>;
  powers: Power[];
}

const RESULTS: EventName[] = ["hits", "isHit", "crits", "isCrit", "misses", "isMissed"];

function file<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const entries = map.get(key);
  if (entries) entries.push(value);
  else map.set(key, [value]);
}

function alterationsIn(actions: Action[]): Action["kind"][] {
  return actions.flatMap((action) => {
    if (action.kind === "group") return alterationsIn([...action.do, ...action.otherwise]);
    if (action.kind === "choose") return alterationsIn(action.options.flatMap((option) => option.do));
    return ALTERATIONS.some((kind) => kind === action.kind) ? [action.kind] : [];
  });
}

function keepsUp(action: Action): boolean {
  return (
    action.kind === "effect" && action.rules.some((rule) => rule.kind === "quality" && rule.is === "staysUp")
  );
}

/** Extra damage waits until the hit is final, so that an interrupt doesn't waste it. Staying up comes before the fall. */
function timingOf(
  { on, before }: Trigger,
  action: string,
  actions: Action[],
): Pick<Listener, "timing" | "waits"> {
  const alterations = alterationsIn(actions);
  const isEarly = before || action === "interrupt" || action === "opportunity";
  if (RESULTS.includes(on) && alterations.length > 0 && alterations.every((kind) => kind === "addDamage"))
    return { timing: "blow", waits: !isEarly };
  const isBefore = isEarly || alterations.length > 0 || (on === "isDropped" && actions.some(keepsUp));
  return { timing: isBefore ? "before" : "after" };
}

export function emptyIndex(): RuleIndex {
  return {
    bonuses: new Map(),
    qualities: new Map(),
    others: new Map(),
    listeners: new Map(),
    watches: new Set(),
    powers: [],
  };
}

function listen(index: RuleIndex, listener: Listener): void {
  file(index.listeners, listener.hears.on, listener);
  if (listener.hears.whose !== "me") index.watches.add(listener.hears.on);
}

function addPower(index: RuleIndex, power: Power, carrier: Carrier): void {
  const { id, label, origin, system } = power;
  const { triggeredBy: hears, action, rules } = system;
  index.powers.push(power);
  if (hears && action !== "standard" && action !== "move" && action !== "minor") {
    const actions = [...system.before, ...system.onHit, ...system.onUse];
    for (const each of [hears, ...system.orTriggeredBy])
      listen(index, { id, hears: each, ...timingOf(each, action, actions), carrier, power });
  }
  if (rules.length > 0)
    addRules(
      index,
      rules,
      { ...carrier, key: id, label, origin, keywords: system.keywords },
      ({ kind }) => kind === "trigger" || kind === "aura" || kind === "pool",
    );
}

export function addRules(
  index: RuleIndex,
  rules: Rule[],
  carrier: Carrier,
  counts?: (rule: Rule) => boolean,
): RuleIndex {
  let powers = 0;
  rules.forEach((rule, place) => {
    if (counts && !counts(rule)) return;
    if (rule.kind === "bonus") file(index.bonuses, rule.on, { rule, index: place, carrier });
    else if (rule.kind === "quality") file(index.qualities, rule.is, { rule, index: place, carrier });
    else if (rule.kind === "trigger") {
      const timing = timingOf(rule, rule.action, rule.do);
      listen(index, { id: `${carrier.key}#${place}`, hears: rule, ...timing, carrier, trigger: rule });
    } else if (rule.kind === "power") {
      const { key, icon, item, effect, primary } = carrier;
      const label = rule.name || carrier.label;
      const origin = typeof label === "string" ? `power:${label}` : carrier.origin;
      // An item's first power has the item's id, as macros expect of its main use.
      const id = powers++ === 0 ? key : `${key}.${powers}`;
      addPower(index, { id, label, icon, origin, item, effect, primary, system: rule.power }, carrier);
    } else file(index.others, rule.kind, { rule, index: place, carrier });
  });
  return index;
}

const inUse = new WeakMap<Rule[], RuleIndex>();

/** Rules that count for one use or one move alone. */
export function rulesInUse(rules: Rule[] | undefined, label: Source["label"], origin: string): RuleIndex[] {
  if (!rules?.length) return [];
  const index =
    inUse.get(rules) ?? addRules(emptyIndex(), rules, { label, icon: "", origin, key: origin, type: "use" });
  inUse.set(rules, index);
  return [index];
}

function indexItems(items: Item[]): RuleIndex {
  const index = emptyIndex();
  for (const item of items) {
    const { id, type, name: label, img: icon } = item;
    if (item.type === "power") {
      const origin = `power:${label}`;
      addPower(
        index,
        { id, label, icon, origin, item: id, system: item.system, isItem: true },
        { label, icon, origin, item: id, key: id, type },
      );
    } else if (item.system.rules.length > 0 && isInUse({ items }, item)) {
      const keywords = item.type === "feature" ? item.system.keywords : undefined;
      addRules(index, item.system.rules, {
        label,
        icon,
        origin: `item:${label}`,
        item: id,
        key: id,
        type,
        keywords,
      });
    }
  }
  return index;
}

/** Its own, and those of the stage that its track is at. */
export function rulesOfEffect({ system }: Pick<Effect, "system">): Rule[] {
  const stage = system.track?.stages[system.stage];
  return stage ? [...system.rules, ...stage.rules] : system.rules;
}

function indexEffects(effects: Effect[]): RuleIndex {
  const index = emptyIndex();
  for (const effect of effects) {
    const { id, label, origin, source: user, system } = effect;
    const { against, primary, endsOn } = system;
    const carrier: Carrier = {
      label,
      icon: DEED_ICONS.apply,
      origin: origin || id,
      effect: id,
      key: id,
      type: "effect",
      user,
      against,
      primary,
      keywords: system.keywords.join(),
    };
    addRules(index, rulesOfEffect(effect), carrier);
    if (endsOn) listen(index, { id: `${id}#end`, hears: endsOn, timing: "after", carrier });
  }
  return index;
}

/** State is never changed in place, so what is worked out for a list stays true. */
function remembered<T>(compute: (entries: T[]) => RuleIndex): (entries: T[]) => RuleIndex {
  const [known, nothing] = [new WeakMap<T[], RuleIndex>(), emptyIndex()];
  return (entries) => {
    if (entries.length === 0) return nothing;
    let index = known.get(entries);
    if (!index) known.set(entries, (index = compute(entries)));
    return index;
  };
}

export const itemRules = remembered(indexItems);
export const effectRules = remembered(indexEffects);

/** Those of its items and of its effects, but not of the auras and zones that it stands in. */
export function ownRules({ items, effects }: Creature): RuleIndex[] {
  return [itemRules(items), effectRules(effects)];
}

const ATTACKING: string[] = ["attack", "damage", "critRange", "reach", "piercing", "doubleRange"];
export type Shelf = "bonuses" | "qualities" | "others";

export function heldIn(index: RuleIndex, shelf: Shelf, key: string): Held[] | undefined {
  const held: Map<string, Held[]> =
    shelf === "others" ? index.others : shelf === "bonuses" ? index.bonuses : index.qualities;
  return held.size > 0 ? held.get(key) : undefined;
}

const OF_THE_MOMENT =
  /target|allies|enemies|grabs|moved|round|hits|attacks|natural|inflicted|travelled|\bhp\b/;

/** A stated total holds what items always add, but no number that changes from one moment to the next. */
export function isInTotal({ rule, carrier }: Held): boolean {
  const varies = "value" in rule && typeof rule.value === "string" && OF_THE_MOMENT.test(rule.value);
  const isTested = "when" in rule && rule.when.length > 0;
  return !varies && !isTested && !!carrier.item && !carrier.user && carrier.type !== "use";
}

/** What a weapon does for attacks, it does only for those made with it. */
export function isOfAnotherWeapon({ rule, carrier }: Held, weapon?: string | null): boolean {
  return (
    carrier.type === "weapon" &&
    carrier.item !== weapon &&
    ATTACKING.includes(rule.kind === "bonus" ? rule.on : "is" in rule ? rule.is : "")
  );
}
