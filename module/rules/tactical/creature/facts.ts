// The answer to each thing that a test can ask (T101).
import { isBacked, lacksRoom } from "./room.ts";
import { overlap } from "../../grid/space.ts";
import type { Amount } from "../../kernel/schema.ts";
import { areEnemies } from "../../kernel/state.ts";
import { phrase, type Text } from "../../kernel/text.ts";
import { fold, hasWords, tagsIn } from "../../language/names.ts";
import { termFor, type Subject } from "../../language/terms.ts";
import type { Verdict } from "../../language/predicates.ts";
import { inRole, isAmong, type Role, type Roles } from "../../language/roles.ts";
import type { Circumstances, Fact } from "../data/facts.ts";
import type { Quality } from "../data/passives.ts";
import type { Rule, RuleOf } from "../data/rules.ts";
import { RATTLED, type Affliction, type Condition } from "../data/vocabulary.ts";
import type { Creature, Effect, State } from "../model.ts";
import { ownRules, rulesOfEffect, type RuleIndex, type Held } from "./carried.ts";
import { hasImpliedWeapons, outfitOf, type WeaponItem } from "./hands.ts";
import { gapBetween, heightsOf, onGrid } from "./map.ts";
import { hasDone } from "./past.ts";
import { isDead, isTrap } from "./vitals.ts";

/** All that a rule's tests and formulas are about. */
export interface Situation {
  state: State;
  roles: Roles;
  /** Left out when nothing is under way, as on a sheet. Whatever is asked of it is then unknown. */
  facts?: Circumstances;
  /** The id of the item that the rule is on. */
  item?: string;
  /** The id of the effect that the rule is on. */
  effect?: string;
  /** How many attacks of this use have hit. */
  hits?: number;
  /** Those whose latest push in this action was shorter than it could be. */
  fellShort?: string[];
  /** The id of the event that a trigger hears. */
  heard?: string;
  /** Left out where nobody can be asked. */
  ask?: (question: Text, user: string) => boolean;
}

/** The occasion on which a creature's passives are asked for. */
export interface Occasion extends Pick<Situation, "facts" | "ask"> {
  /** The other party. */
  target?: string | null;
  /** The passives of the power in use. */
  using?: RuleIndex[];
  /** For those passives, the target of the power that this one is a part of. */
  primary?: string | null;
  /** The total was given outright, so it already holds what items always add. */
  stated?: boolean;
}

/** What facts need to know that depends on rules, and so on facts. */
export interface Judge {
  has(state: State, creature: Creature, condition: Condition): unknown;
  amountOf(amount: Amount, situation: Situation): number;
  qualityOf(state: State, creature: Creature, quality: Quality, occasion: Occasion): unknown;
  bonusesTo(state: State, creature: Creature, stats: "attack"[]): Held<RuleOf<"bonus">>[];
  resistsPush(state: State, pushed: Creature, pusher: Creature): boolean;
  surroundings(fact: Surrounding, who: Creature, situation: Situation): Verdict;
}

export type Surrounding = Extract<Fact, { kind: "flanked" | "screened" | "seen" }>;

/** What is said of an effect when a rule asks what it is about. */
export function afflictionsOf(effect: Pick<Effect, "conditions" | "until" | "system">): Affliction[] {
  const rules = rulesOfEffect(effect);
  const more = {
    grabbed: effect.system.grab > 0,
    ongoing: rules.some(({ kind }) => kind === "ongoing"),
    saveEnds: effect.until === "save",
    invisible: rules.some((rule) => rule.kind === "quality" && rule.is === "invisible"),
    hiding: effect.system.hiding !== null,
  };
  return [
    ...effect.conditions,
    ...Object.entries(more).flatMap(([name, is]) => (is ? [name] : [])),
  ] as Affliction[];
}

const OF_EFFECTS: Affliction[] = ["grabbed", "ongoing", "saveEnds", "invisible", "hiding"];

/** By a whole word or phrase, so that "light blade" isn't met by "blade" alone, nor "ax" by "wax". */
function isTagged(tag: string, typed: string, subject: Subject): boolean {
  const term = termFor(tag, subject);
  if (term && tagsIn(typed).some((word) => termFor(word, subject) === term)) return true;
  return ` ${fold(typed).replace(/[,;()]/g, " , ")} `.replace(/\s+/g, " ").includes(` ${fold(tag)} `);
}

function weaponTags({ name, system }: WeaponItem): string {
  const properties = system.properties.map((property) => property.replace(/[A-Z]/, "-$&"));
  if (!system.properties.includes("twoHanded")) properties.push("one-handed", "oneHanded");
  return [name, system.groups, system.kind, ...properties, ...system.properties].join(",");
}

/** A stat block lists no weapons, but its attacks are named after them or have them as keywords. */
function armsOf({ items }: Creature): string {
  return items
    .flatMap(({ name, system }) => ("vs" in system && system.vs ? [name, system.keywords] : []))
    .join();
}

function hasGear(creature: Creature, gear: Extract<Fact, { kind: "gear" }>["is"]): boolean {
  const { main, off, armor } = outfitOf(creature);
  if (gear === "twoWeapons") return !!main && off?.type === "weapon" && main !== off;
  if (gear === "freeHand") return !main || !off;
  const kind = { shield: "shield", lightArmor: "light", heavyArmor: "heavy" }[gear];
  return armor.some(({ system }) => system.kind === kind);
}

function canFly(creature: Creature): boolean {
  const speeds = ownRules(creature).flatMap(({ others }) => others.get("speed") ?? []);
  return !!creature.system.fly || speeds.some(({ rule }) => rule.kind === "speed" && rule.mode === "fly");
}

function hasCondition(
  { condition, by, byAlly, name, types }: Omit<Extract<Fact, { kind: "condition" }>, "kind" | "who">,
  who: Creature,
  { state, roles }: Situation,
  judge: Judge,
): boolean {
  if (condition === "flying") return !!who.elevation && canFly(who);
  const user = state.creatures.get(roles.user) ?? who;
  if (!OF_EFFECTS.includes(condition)) {
    if (!judge.has(state, who, condition as Condition)) return false;
    if (
      condition === "bloodied" &&
      areEnemies(user, who) &&
      judge.qualityOf(state, who, "hidesWounds", { target: user.id })
    )
      return false;
    if (!by && !byAlly && !name) return true;
  }
  const isSetRight = ({ source }: Effect): boolean => {
    const setter = state.creatures.get(source ?? "");
    return byAlly ? !!setter && isAmong("allies", user, setter) : !by || source === inRole(roles, by);
  };
  const isOfType = (rule: Rule): boolean =>
    rule.kind === "ongoing" &&
    types.some((type) => rule.types.includes(type) || (type === "physical" && rule.types.length === 0));
  return who.effects.some(
    (effect) =>
      isSetRight(effect) &&
      afflictionsOf(effect).includes(condition) &&
      (!name || (typeof effect.label === "string" && hasWords(effect.label, name))) &&
      (condition !== "ongoing" || types.length === 0 || rulesOfEffect(effect).some(isOfType)),
  );
}

const ANY_SOURCE = { by: null, byAlly: false, name: "", types: [] };

/** The numbers that mean nothing until an attack is aimed, and until its die is seen. */
function isTooEarly(formulas: string, facts?: Circumstances): boolean {
  return (
    (formulas.includes("targets") && !facts?.targets?.length) ||
    (formulas.includes("natural") && facts?.natural === undefined)
  );
}

function aboutCreature(
  fact: Fact & { who: Role },
  who: Creature,
  situation: Situation,
  judge: Judge,
): Verdict {
  const { state, roles, facts } = situation;
  const creatureAs = (role: Role): Creature | undefined => state.creatures.get(inRole(roles, role) ?? "");
  const user = creatureAs("user") ?? who;
  const isSetBy = (effect: Effect, by: Role | null): boolean => !by || effect.source === inRole(roles, by);
  switch (fact.kind) {
    case "condition":
      return hasCondition(fact, who, situation, judge);
    case "flanked":
    case "screened":
    case "seen":
      return judge.surroundings(fact, who, situation);
    case "below":
      if (!onGrid(state, who) || !onGrid(state, user)) return undefined;
      return overlap(who, user) && heightsOf(who).low < heightsOf(user).low;
    case "did": {
      const other = fact.with && inRole(roles, fact.with);
      if (fact.with && !other) return facts && false;
      return hasDone(state, fact, who.id, { user: roles.user, other, heard: situation.heard });
    }
    case "state":
      return (
        who.effects.some(
          (effect) =>
            isSetBy(effect, fact.by) &&
            !!effect.system.state &&
            fold(effect.system.state) === fold(fact.name),
        ) ||
        (fact.name === RATTLED &&
          judge
            .bonusesTo(state, who, ["attack"])
            .some(
              ({ rule, carrier }) =>
                rule.typeName === RATTLED && (!fact.by || carrier.user === inRole(roles, fact.by)),
            ))
      );
    case "tag":
      return isTagged(
        fact.tag,
        `${who.name},${who.system.tags},${who.system.race},${"rank" in who.system ? who.system.rank : who.type === "hero" ? "humanoid" : ""}`,
        "creature",
      );
    case "side":
      return isAmong(fact.side, user, who);
    case "is":
      return who.id === inRole(roles, fact.role);
    case "turn":
      return state.fight?.turn === who.id;
    case "includes":
      return facts && !!facts.targets?.includes(who.id);
    case "distance": {
      const other = creatureAs(fact.of);
      if (!other) return facts && false;
      const gap = gapBetween(state, who, other);
      return gap === null ? undefined : gap <= judge.amountOf(fact.within, situation);
    }
    case "blocked":
      if (fact.anyCause && judge.resistsPush(state, who, user)) return true;
      return lacksRoom(state, user, who, judge.amountOf(fact.squares, situation), fact.walls);
    case "collides":
      return !!situation.fellShort?.includes(who.id) && isBacked(state, user, who, fact.walls);
    case "near": {
      if (!onGrid(state, who)) return undefined;
      const within = judge.amountOf(fact.within, situation);
      let wanted = judge.amountOf(fact.count, situation);
      const { condition } = fact;
      const step = fact.ahead && facts?.ahead?.mover === who.id && facts.ahead;
      if (fact.ahead && !step) return facts && false;
      const centre = step ? { ...who, at: step.at } : who;
      for (const other of state.creatures.values()) {
        if (other.id === who.id || (other.hidden && !user.hidden) || !isAmong(fact.side, user, other))
          continue;
        if (
          (gapBetween(state, centre, other) ?? Infinity) <= within &&
          isDead(other) === (condition === "dead") &&
          !isTrap(other) &&
          (!condition || hasCondition({ ...ANY_SOURCE, condition }, other, situation, judge)) &&
          --wanted <= 0
        )
          return true;
      }
      return false;
    }
  }
}

export function verdictOnFact(fact: Fact, situation: Situation, judge: Judge): Verdict {
  const { state, roles, facts } = situation;
  if ("who" in fact) {
    const who = state.creatures.get(inRole(roles, fact.who) ?? "");
    if (who) return aboutCreature(fact, who, situation, judge);
    // Only its roller knows whom a check is against.
    const name = fact.kind === "tag" ? fact.tag : fact.kind === "state" ? fact.name : "";
    return name && facts?.skill && fact.who === "target"
      ? !!situation.ask?.(phrase("TURNO.Tactical.Question.Against", { name }), roles.bearer ?? roles.user)
      : facts && false;
  }
  const bearer = state.creatures.get(inRole(roles, "bearer") ?? "");
  switch (fact.kind) {
    case "compare": {
      const formulas = `${fact.value} ${fact.than}`;
      if (!roles.target && formulas.includes("target.")) return facts && false;
      if (isTooEarly(formulas, facts)) return undefined;
      const difference = judge.amountOf(fact.value, situation) - judge.amountOf(fact.than, situation);
      return fact.is === "exactly" ? difference === 0 : difference * (fact.is === "atLeast" ? 1 : -1) >= 0;
    }
    case "gear":
      return !!bearer && hasGear(bearer, fact.is);
    case "weapon": {
      // A rule that its attacker carries is about the weapon of that attack, which may have none.
      const isAttacking =
        facts?.attacker === bearer?.id && (!!facts?.weapon || (!!roles.bearer && !!facts?.vs));
      if (bearer && hasImpliedWeapons(bearer))
        return isTagged(
          fact.tag,
          isAttacking ? [facts?.power, ...(facts?.keywords ?? [])].join() : armsOf(bearer),
          "weapon",
        );
      const isInUse = ({ id }: WeaponItem): boolean => !isAttacking || id === facts?.weapon;
      return (
        !!bearer &&
        outfitOf(bearer).weapons.some(
          (weapon) => isInUse(weapon) && isTagged(fact.tag, weaponTags(weapon), "weapon"),
        )
      );
    }
    case "moving":
      // A runner is still running while its penalty lasts.
      if (!facts?.moving && fact.how === "run" && bearer?.effects.some(({ origin }) => origin === "run"))
        return true;
      return facts && facts.moving === fact.how;
    case "ask":
      return situation.ask?.(fact.question, roles.user);
  }
  if (!facts) return undefined;
  switch (fact.kind) {
    case "attack":
      return !!facts.attack?.includes(fact.is);
    case "defense":
      return facts.vs === fact.vs;
    case "advantage":
      return !!facts.advantage;
    case "first":
      return !facts.isRepeat;
    case "userHasAdvantage":
      return !!facts.advantaged?.includes(roles.user);
    case "keyword":
      return tagsIn(fact.tag).some(
        (tag) => facts.keywords?.includes(tag) || facts.types?.some((type) => type === tag),
      );
    case "damageType":
      return !!facts.types?.includes(fact.type);
    case "power":
      return [facts.power ?? "", facts.granter ?? ""].map(fold).includes(fold(fact.name));
    case "about":
      return !!facts.about?.includes(fact.condition);
    case "ownSave":
      return !!facts.effect && facts.effect === situation.effect;
    case "succeeds":
      return !!facts.succeeds;
    case "skill":
      return facts.skill === fact.skill;
  }
}
