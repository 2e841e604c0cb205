// An attack's first half: roll, and compare. `blow.ts` has the damage and what follows.
import { NEVER_CRITICAL } from "../data/power-fields.ts";
import { hasEscaped, isLost, isOutOfRange, lose, stillToAttack } from "./losses.ts";
import type { GameEvent } from "../../kernel/events.ts";
import { phrase } from "../../kernel/text.ts";
import { stack, type Part } from "../../kernel/totals.ts";
import { isAttackPower, usesWeapon, weaponsFor } from "../creature/powers.ts";
import { amountOf, atRest, bonusesTo, bonusTo, qualityOf } from "../creature/standing.ts";
import { defense } from "../creature/stats.ts";
import type { Circumstances } from "../data/facts.ts";
import type { Alterations, EventPart, Strike, Use } from "../data/steps.ts";
import { isArea } from "../data/vocabulary.ts";
import { rollD20, rollingAgainst } from "../effects/checks.ts";
import { useUp } from "../effects/ending.ts";
import {
  moveAlterations,
  laterStrike,
  alter,
  alterationsOf,
  askerFor,
  awaitsAnswers,
  perform,
  rerolled,
} from "../events.ts";
import { effectsMade } from "../hearings.ts";
import type { StepOf, Table } from "../model.ts";
import { addSoFar, countedUnder } from "../creature/so-far.ts";
import { statName } from "../words.ts";
import { advantageReasons, circumstanceParts, gapTo, occasionsOf, type Attack } from "./circumstances.ts";
import { additionsTo, attackParts, attacksOf, factsOf, occasionOf, type Wielding } from "./numbers.ts";
import { afterHits } from "./lapses.ts";
import { PROVOKING } from "./readiness.ts";
import { doingOf, isAllActions, wieldedIn } from "./use.ts";

const TONES = { miss: "bad", hit: "good", crit: "critical" } as const;

export function resultEvents(by: string, { target, result }: Pick<Strike, "target" | "result">): EventPart[] {
  if (!result) return [];
  const pairs: readonly (readonly [EventPart[0], EventPart[0]])[] = (
    {
      miss: [["isMissed", "misses"]],
      hit: [["isHit", "hits"]],
      crit: [
        ["isHit", "hits"],
        ["isCrit", "crits"],
      ],
    } as const
  )[result];
  return [
    ...pairs.flatMap(([suffered, done]): EventPart[] => [
      [suffered, target, by],
      [done, by, target],
    ]),
    ["rollsAttack", by, target],
  ];
}

/** A power on several targets is one attack, with its first roll. One that makes several attacks is that many. */
export function attackEvents(
  { state, user, power, use }: Wielding,
  target: string,
  place: number,
): EventPart[] {
  if (!isAttackPower(power)) return [];
  const attacked = attacksOf(state, user, power) > 1 ? [target] : place === 0 ? (use?.targets ?? []) : [];
  return [["isAttacked", target, user.id], ...attacked.map((id): EventPart => ["attacks", user.id, id])];
}

export function strikeFacts(
  wielded: Wielding,
  {
    result,
    advantage,
    natural,
    soFar,
    isRepeat,
  }: Pick<Strike, "result" | "advantage" | "natural" | "soFar" | "isRepeat">,
): Circumstances {
  const facts = factsOf(wielded);
  const more = result === "crit" ? (["critical"] as const) : result === "miss" ? (["miss"] as const) : [];
  facts.advantage = advantage;
  facts.natural = natural;
  if (soFar) facts.soFar = soFar;
  if (isRepeat) facts.isRepeat = true;
  facts.attack?.push(...more);
  return facts;
}

/** False for an automatic hit, whose die means nothing. */
function isRolledFor({ power }: Wielding): boolean {
  return power.critOn !== NEVER_CRITICAL;
}

/** With `each`, the attacks take the hands in turn (T115). */
function wieldedFor(table: Table, use: Use, place: number): Wielding {
  const weapons = use.power.hand === "each" ? weaponsFor(table.creature(use.by), use.power) : [];
  return wieldedIn(table, use, weapons[place % weapons.length]?.id ?? use.weapon);
}

/** A power that has been aimed provokes, and then lines its attacks up. */
export function open(table: Table, step: StepOf<"open">): void {
  const { use } = step;
  const wielded = wieldedIn(table, use);
  const { state, user, power } = wielded;
  const targets = (use.targets ?? []).filter((id) => state.creatures.has(id));
  if ((PROVOKING.includes(power.form) && !use.isSecondary) || power.provokes) {
    const provocation = {
      id: `${use.id} provokes`,
      parts: [["provokes", user.id, null] satisfies EventPart],
      facts: factsOf(wielded),
      cause: use.cause,
    };
    if (
      !qualityOf(state, user, "neverProvokes", occasionOf(wielded)) &&
      awaitsAnswers(table, provocation, step)
    )
      return;
  }
  const fellShort =
    use.as === "charge" &&
    (table.note(`stood ${use.by}`) || targets.some((id) => isOutOfRange(wielded, use, table.creature(id))));
  if (isLost(wielded, use) || fellShort) return lose(table, use.by);
  if (isAllActions(power)) return perform(table, [...power.before, ...power.onUse], doingOf(table, use));
  // An area's card must read the same to players whether or not it caught someone hidden.
  const isSeen = (id: string): boolean => !isArea(power) || !table.creature(id).hidden;
  if (
    !targets.some(isSeen) &&
    (!!power.vs || !!power.damage || !power.onUse.some(({ kind }) => kind === "zone"))
  )
    table.emit({ kind: "note", about: null, text: phrase("TURNO.Tactical.Event.Nobody") });
  const outer = use.within?.doing.use?.id;
  if (outer)
    table.setNote(`attacked ${outer}`, [...(table.note<string[]>(`attacked ${outer}`) ?? []), ...targets]);
  // With fewer targets than attacks, it goes round them again.
  const attacks = use.as ? 1 : attacksOf(state, user, power);
  const pending = isArea(power)
    ? targets.flatMap((id) => Array<string>(attacks).fill(id))
    : Array.from({ length: Math.max(targets.length, attacks) }).flatMap(
        (_, index) => targets[index % targets.length] ?? [],
      );
  table.push({ type: "roll", use, pending, strikes: [] });
}

/** The same step, turned on whoever an answer has made the target, or the next one if it has left this one out (T105). */
function isRedirected(table: Table, step: StepOf<"roll" | "compare">, id: string): boolean {
  const [{ target, voided }, [old, ...rest]] = [alterationsOf(table, id), step.pending];
  // An area attacks nobody twice over.
  if (voided || (target && target !== old && isArea(step.use.power) && step.use.targets?.includes(target))) {
    table.push({ type: "roll", use: step.use, pending: rest, strikes: step.strikes });
    return true;
  }
  if (!target) return false;
  alter(table, id, { target: undefined });
  const use = { ...step.use, targets: step.use.targets?.map((each) => (each === old ? target : each)) ?? [] };
  const gap = table.state.creatures.has(target) ? gapTo(wieldedIn(table, use), table.creature(target)) : null;
  table.push({
    ...step,
    use,
    pending: [target, ...rest],
    gap,
    ...(step.type === "compare" && { shown: "" }),
  });
  return true;
}

function fire(table: Table, { user, power, weapon }: Wielding): void {
  if (
    !weapon?.id ||
    !usesWeapon(power) ||
    !PROVOKING.includes(power.form) ||
    (weapon.system.ammunition === null && !weapon.system.load)
  )
    return;
  table.editItem(user.id, weapon.id, (item) => {
    if (item.type !== "weapon") return;
    item.system.ammunition &&= item.system.ammunition - 1;
    item.system.loaded = !item.system.load;
  });
}

/** A roll against a later target takes what was done to it when the attack was first told of. */
function newStrike(table: Table, { id: use, targets }: Use, target: string): string {
  const id = table.newId();
  if ((targets?.length ?? 0) < 2) return id;
  const first = table.note<string>(`first ${use}`);
  if (first) moveAlterations(table, laterStrike(first, target), id);
  else table.setNote(`first ${use}`, id);
  return id;
}

/** Rolls for the next target. An area's damage waits for the last of them, since it is rolled once. */
export function roll(table: Table, step: StepOf<"roll">): void {
  const { use, strikes } = step;
  const wielded = wieldedFor(table, use, strikes.length);
  const { state, power, label } = wielded;
  const pending = stillToAttack(table, wielded, step);
  const target = state.creatures.get(pending[0] ?? "");
  const isSpent =
    strikes.length > 0 &&
    PROVOKING.includes(power.form) &&
    !isArea(power) &&
    usesWeapon(power) &&
    wielded.weapon?.system.ammunition === 0;
  if (!target || isSpent || isLost(wielded, use)) {
    if (step.id) lose(table, use.by);
    if (isArea(power)) table.push({ type: "damage", use, strikes });
    return table.push({ type: "finish", use, strikes });
  }
  const [id, gap] = [
    step.id ?? newStrike(table, use, target.id),
    step.id ? (step.gap ?? null) : gapTo(wielded, target),
  ];
  const again = { type: step.type, use, strikes, pending, id, gap };
  if (isRedirected(table, again, id)) return;
  const parts = attackEvents(
    wielded,
    target.id,
    (table.note(`first ${use.id}`) ?? id) === id ? strikes.length : 1,
  );
  if (
    parts.length > 0 &&
    awaitsAnswers(table, { id: `${id} made`, parts, facts: factsOf(wielded), cause: use.cause }, again, id)
  )
    return;
  if (hasEscaped(table, wielded, use, target, gap))
    return table.push({ type: "roll", use, pending: pending.slice(1), strikes });

  const dice: Part[] = [];
  if (power.vs && (use.as !== "coup" || state.options.coupNeedsRoll)) {
    const roller = rollingAgainst(table, [target.id]);
    const rolled = additionsTo(wielded, "attack", { target: target.id }).flatMap((addition) => addition.dice);
    dice.push(rollD20(roller, use.by, label));
    for (const { count, ...rest } of rolled) {
      const part = roller.roll({ ...rest, by: use.by, count: Math.abs(count) });
      dice.push({ ...part, value: part.value * Math.sign(count) });
    }
  }
  if (strikes.length === 0 || !isArea(power)) fire(table, wielded);
  table.push({ type: "compare", use, pending, strikes, id, dice, gap, shown: "" });
}

/** Works out a roll's result, again after each answer, which may have changed it (T16, T105). */
export function compare(table: Table, step: StepOf<"compare">): void {
  const { id, use, strikes } = step;
  const [targetId = "", ...pending] = step.pending;
  if (isRedirected(table, step, id)) return;
  const dice = rerolled(table, id, use.by, step.dice);
  if (dice !== step.dice) return table.push({ ...step, dice, shown: "" });
  const [wielded, target] = [wieldedFor(table, use, strikes.length), table.state.creatures.get(targetId)];
  const isOver = !target || isLost(wielded, use);
  if (isOver) lose(table, use.by);
  if (isOver || hasEscaped(table, wielded, use, target, step.gap))
    return table.push({ type: "roll", use, pending, strikes });

  const attack = { target, ask: askerFor(table, id), ...wielded };
  const { result, advantage, numbers } = resultOf(attack, dice, alterationsOf(table, id), strikes);
  const shown = JSON.stringify([result, numbers.total?.value]);
  if (result && shown !== step.shown) {
    const text = phrase(`TURNO.Tactical.Result.${result}`);
    table.emit({
      kind: "attack",
      about: targetId,
      text,
      ...numbers,
      tone: TONES[result],
      rule: result === "crit" ? "T27" : "T20",
      data: { outcome: result },
    });
  }
  const strike: Strike = {
    id,
    target: targetId,
    result,
    advantage,
    weapon: wielded.weapon?.id ?? null,
    known: effectsMade(table).length,
    natural: isRolledFor(wielded) ? dice[0]?.value : undefined,
    soFar: wielded.soFar,
    stood: [wielded.user.at, target.at],
    isRepeat:
      attacksOf(wielded.state, wielded.user, use.power) === 1 &&
      strikes.some((earlier) => (earlier.result === "miss") === (result === "miss")),
  };
  const happening = {
    id,
    parts: resultEvents(use.by, strike),
    facts: strikeFacts(wielded, strike),
    cause: use.cause,
    total: numbers.total?.value,
  };
  if (result && awaitsAnswers(table, happening, { ...step, shown })) return;

  if (result && wielded.soFar) {
    addSoFar(table, countedUnder(use), "attacks", 1);
    addSoFar(table, countedUnder(use), "hits", Number(result !== "miss"));
  }
  if (!isArea(use.power)) table.push({ type: "damage", use, strikes: [strike] });
  if (dice.length > 0) useUpBonuses(table, attack, advantage);
  table.push({ type: "roll", use, pending, strikes: [...strikes, strike] });
}

/** An effect that also helps the damage stays until that is rolled. */
function useUpBonuses(table: Table, attack: Attack, advantage: boolean): void {
  const { state, user, target, power } = attack;
  if (!power.vs || ![...user.effects, ...target.effects].some(({ system }) => system.once)) return;
  const [own, theirs] = occasionsOf(attack, { advantage });
  useUp(table, user.id, bonusesTo(state, user, ["attack", "critRange"], own), ({ system }) =>
    system.rules.some((rule) => rule.kind === "bonus" && rule.on === "damage"),
  );
  useUp(table, target.id, bonusesTo(state, target, ["defenses", power.vs], theirs));
}

/** T20, T27 and T86. */
export function resultOf(
  attack: Attack,
  dice: Part[],
  { roll: added = [], negated, succeeds }: Alterations = {},
  earlier?: Strike[],
): Pick<Strike, "result" | "advantage"> & { numbers: Pick<GameEvent, "total" | "against"> } {
  const { state, use, power, user, target } = attack;
  const reasons = advantageReasons(attack);
  const advantage = reasons.length > 0;
  const [die] = dice;
  if (!die || !power.vs) return { result: use?.as === "coup" ? "crit" : null, advantage, numbers: {} };

  const occasions = occasionsOf(attack, { advantage, natural: die.value });
  const [own, theirs] = occasions;
  const total = stack([
    ...dice,
    ...attackParts(attack, additionsTo(attack, "attack", own)),
    ...circumstanceParts(attack, reasons, occasions),
    ...added,
  ]);
  const against = { label: statName(power.vs), total: defense(state, target, power.vs, theirs) };
  const reaches = total.value >= against.total.value && !(die.value === 1 && state.options.naturalOneMisses);
  const hits =
    (reaches || die.value === 20 || !!succeeds || !!qualityOf(state, user, "alwaysHits", own)) && !negated;
  const critOn = (): number =>
    amountOf(power.critOn, atRest(state, user)) -
    bonusTo(state, user, "critRange", { ...own, stated: false });
  const isCritical =
    hits &&
    (use?.as === "coup" ||
      succeeds === "crit" ||
      (reaches && isRolledFor(attack) && die.value >= critOn()) ||
      !!qualityOf(state, afterHits(user, earlier), "alwaysCrits", own));
  return { result: isCritical ? "crit" : hits ? "hit" : "miss", advantage, numbers: { total, against } };
}
