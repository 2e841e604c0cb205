// An attack's second half: the damage, what else the power does, and the telling of it.
import { isAttackPower } from "../creature/powers.ts";
import { movedSince } from "./losses.ts";
import { turnedTo } from "../../language/roles.ts";
import { looksBack } from "../creature/past.ts";
import { bonusesTo, holds } from "../creature/standing.ts";
import { isMinion, maxHp } from "../creature/vitals.ts";
import { isAboutTarget, type Circumstances } from "../data/facts.ts";
import { speaksOf } from "../data/mentions.ts";
import type { Action, ActionOf } from "../data/rules.ts";
import type { Step, Strike, Use } from "../data/steps.ts";
import { useUp } from "../effects/ending.ts";
import { alter, alterationsOf, awaitsAnswers, perform, raise, situationOf } from "../events.ts";
import { blowOf } from "../health/damage.ts";
import type { StepOf, Table } from "../model.ts";
import { countedUnder } from "../creature/so-far.ts";
import { sharedDice } from "./damage-dice.ts";
import { lapseAfter } from "./lapses.ts";
import { factsOf, attacksOf, occasionOf, typesOf, type Wielding } from "./numbers.ts";
import { attackEvents, resultEvents, strikeFacts } from "./rolls.ts";
import { doingOf, piercingIn, wieldedIn } from "./use.ts";
import { portionsOf } from "./portions.ts";

const isTarget = (role: unknown): boolean => role === "target" || role === "primary";

/** The others happen once for the whole use. */
function isForEachTarget(action: Action): boolean {
  if (action.kind === "remind") return isAboutTarget(action.when);
  if (
    Object.entries(action).some(
      ([field, role]) =>
        ["against", "beside", "around", "toward", "away", "at"].includes(field) && isTarget(role),
    )
  )
    return true;
  return "to" in action && isTarget(action.to.kind === "near" ? action.to.of : action.to.kind);
}

function isPartOfBlow(action: Action): action is ActionOf<"damage"> {
  return action.kind === "damage" && action.to.kind === "target" && !action.loses;
}

/** What happens once, and asks how the use has gone, waits for the end of it and is tested then. */
function isLast(action: Action): boolean {
  return action.when.length > 0 && !isForEachTarget(action) && speaksOf(action.when, "soFar");
}

/** Those of a power's actions that follow from this strike. */
function actionsOf(table: Table, use: Use, strike?: Strike, isOver = false): Action[] {
  const { onHit, onMiss, onUse } = use.power;
  const listed = [...(strike?.result ? (strike.result === "miss" ? onMiss : onHit) : []), ...onUse];
  if (listed.every(({ when }) => when.length === 0)) return listed;
  // Those that wait for the last target go by the tests that were made before anything happened to this one.
  const key = `passed ${strike?.id}`;
  const passed =
    (isOver && strike && table.note<boolean[]>(key)) ||
    listed.map(
      (action) => isLast(action) || holds(action.when, situationOf(table, doingOf(table, use, strike))),
    );
  if (!isOver) table.setNote(key, passed);
  return listed.filter((_, place) => passed[place]);
}

/** A power whose damage roll depends on tests has it among its actions. The one that holds is its own (T35). */
function withItsRoll(table: Table, use: Use, strike: Strike): { use: Use; roll?: Action } {
  const { damage: stated, onHit, halfOnMiss } = use.power;
  if (stated || !strike.result || (strike.result === "miss" && !halfOnMiss)) return { use };
  const roll = onHit
    .filter(isPartOfBlow)
    .find(
      ({ amount, when }) =>
        (strike.result === "miss" || /\d(?:d\d|\[W)/.test(String(amount))) &&
        holds(when, situationOf(table, doingOf(table, use, strike))),
    );
  return roll
    ? { use: { ...use, power: { ...use.power, damage: String(roll.amount), damageTypes: roll.types } }, roll }
    : { use };
}

/** With one attack on one target, its actions all keep their order. */
function isSingle(table: Table, use: Use): boolean {
  return (
    use.targets?.length === 1 && (!!use.as || attacksOf(table.state, table.creature(use.by), use.power) === 1)
  );
}

/** Deals the damage of these strikes, and sets going what else the power does to their targets. */
export function damage(table: Table, step: StepOf<"damage">): void {
  const { use } = step;
  const { by, cause, within } = use;
  const plans = step.strikes
    .filter(({ target }) => table.state.creatures.has(target))
    .map((strike) => {
      const actions = actionsOf(table, use, strike);
      const { use: dealt, roll } = withItsRoll(table, use, strike);
      const { power } = dealt;
      const more = actions.filter(isPartOfBlow).filter((action) => action !== roll);
      // T45: a minion takes no damage from a miss.
      const isSpared = strike.result === "miss" && isMinion(table.creature(strike.target));
      const hurts =
        !isSpared &&
        (more.length > 0 ||
          !!alterationsOf(table, strike.id).extra?.length ||
          (!!power.damage && (strike.result !== "miss" || power.halfOnMiss)));
      const wielded = wieldedIn(table, use, strike.weapon);
      const facts = {
        ...strikeFacts(wielded, strike),
        types: hurts
          ? [
              ...(power.damage ? typesOf(power) : []),
              ...more.flatMap(({ types }) => typesOf({ damageTypes: types })),
            ]
          : [],
      };
      return { strike, actions, more, hurts, wielded, facts, dealt };
    });
  for (const { strike, facts } of plans) {
    const happening = { id: strike.id, parts: resultEvents(by, strike), facts, cause, known: strike.known };
    if (strike.result && awaitsAnswers(table, happening, step, strike.id, "blow")) return;
  }

  const hurt = plans.filter(({ hurts }) => hurts);
  const sharers = hurt.map(({ strike }) => strike.target);
  // An area that attacks each target again rolls its damage again.
  const rolls: ReturnType<typeof sharedDice>[] = [];
  const rollFor = (strike: Strike): ReturnType<typeof sharedDice> =>
    (rolls[step.strikes.filter(({ target }) => target === strike.target).indexOf(strike)] ??= sharedDice(
      table,
      by,
      sharers,
    ));
  // The shared dice are rolled before any critical hit's own.
  const inOrder = hurt.toSorted(
    (a, b) => Number(a.strike.result === "crit") - Number(b.strike.result === "crit"),
  );
  const blows = new Map(
    inOrder.map(({ strike, more, dealt }) => [
      strike,
      portionsOf(table, dealt, strike, more, rollFor(strike)),
    ]),
  );
  for (const { strike, actions, facts, wielded } of plans) {
    const { id, target: to, result } = strike;
    const portions = blows.get(strike);
    if (alterationsOf(table, id).extra) alter(table, id, { extra: [] });
    // A negated attack is a miss, which may still hurt (T105).
    if (result === "miss" && alterationsOf(table, id).negated) alter(table, id, { negated: undefined });
    const how = use.as === "coup" && result === "crit" ? { how: "coup" as const } : {};
    if (portions)
      table.push({
        type: "harm",
        harm: {
          id,
          to,
          portions,
          by,
          facts,
          cause,
          ofAttack: true,
          uses: facts.soFar && countedUnder(use),
          piercing: piercingIn(use),
          ...how,
        },
      });
    if (result && looksBack(table.state))
      table.push({ type: "remember", id, parts: [["attacks", by, to], ...resultEvents(by, strike)], facts });
    const isHit = result === "hit" || result === "crit";
    for (const counter of isHit ? countedUnder(use) : [])
      table.setNote(`hits ${counter}`, [...(table.note<string[]>(`hits ${counter}`) ?? []), to]);
    const due = actions.filter(
      (action) =>
        !isPartOfBlow(action) && !isLast(action) && (isForEachTarget(action) || isSingle(table, use)),
    );
    const doing = due.length > 0 && doingOf(table, use, strike);
    const steps: Step[] = doing ? due.map((action) => ({ type: "perform", action, doing })) : [];
    const lapse = lapseAfter(wielded, use, strike, due);
    if (lapse) steps.splice(lapse.place, 0, lapse.step);
    table.push(...steps);
    if (use.onHit && result !== "miss") table.push(use.onHit);
    if (within && result)
      perform(table, isHit ? within.onHit : (within.onMiss ?? []), {
        ...within.doing,
        strike: { id, target: to },
        roles: { ...turnedTo(within.doing.roles, to), bearer: by },
      });
    if (wielded.user.effects.some(({ system }) => system.once))
      useUp(
        table,
        by,
        bonusesTo(
          table.state,
          wielded.user,
          portions ? ["attack", "damage"] : result ? ["attack"] : [],
          occasionOf(wielded, { target: to, facts }),
        ),
      );
  }
}

/** An answer that would have prevented any damage has prevented all of a hit that had none. */
function harmlessFacts(table: Table, wielded: Wielding, strike: Strike): Circumstances {
  const [facts, target] = [strikeFacts(wielded, strike), table.state.creatures.get(strike.target)];
  if (target && alterationsOf(table, strike.id).reduce?.some(({ value }) => value >= maxHp(target)))
    facts.amount = 0;
  return facts;
}

/** What a power does once, whoever it reached. Then come the answers to each of its attacks. */
export function finish(table: Table, { use, strikes, only }: StepOf<"finish">): void {
  const { onHit, onMiss, onUse } = use.power;
  const isDone = strikes.length > 0 && isSingle(table, use);
  if (!only && (!isDone || [onHit, onMiss, onUse].some((actions) => actions.some(isLast)))) {
    const due = new Map<Action, Strike | undefined>();
    for (const strike of strikes.length > 0 ? strikes : [undefined])
      for (const action of actionsOf(table, use, strike, true))
        if ((isDone ? isLast(action) : !isForEachTarget(action)) && !due.has(action)) due.set(action, strike);
    for (const [action, strike] of [...due].sort(([a], [b]) => Number(isLast(a)) - Number(isLast(b)))) {
      const doing = doingOf(table, use, strike && { ...strike, soFar: undefined });
      table.push({ type: "perform", action, doing, isUntested: isLast(action) });
    }
  }
  // An area that catches nobody is an attack all the same.
  if (
    strikes.length === 0 &&
    isAttackPower(use.power) &&
    (use.placement || use.power.form === "burst") &&
    use.targets?.length === 0
  )
    raise(table, {
      id: use.id,
      parts: [["attacks", use.by, null]],
      facts: factsOf(wieldedIn(table, use)),
      cause: use.cause,
    });
  strikes.forEach((strike, place) => {
    const [wielded, blow] = [wieldedIn(table, use, strike.weapon), blowOf(table, strike.id)];
    const parts = [
      ...resultEvents(use.by, strike),
      ...(blow?.parts ?? []),
      ...attackEvents(wielded, strike.target, place),
    ];
    if (parts.length > 0)
      raise(table, {
        id: strike.id,
        parts,
        facts: blow?.facts ?? harmlessFacts(table, wielded, strike),
        cause: use.cause,
        known: strike.known,
        ...(only && { only }),
        stood: movedSince(table, use, strike),
      });
    if (!only) table.push(...(table.note<Step[]>(`later ${strike.id}`) ?? []));
  });
}
