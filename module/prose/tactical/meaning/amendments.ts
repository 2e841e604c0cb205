// Clauses that are nothing by themselves, and say more of an earlier action, effect or zone.
import { addFeatures } from "./areas.ts";
import { limitShape } from "./forms.ts";
import type { Referent } from "../roles.ts";
import { soleEvent } from "./events.ts";
import { surgeOrBonus } from "./choices.ts";
import { type Occasion, listIn, unclear, type Data, type Duration, type Part } from "../syntax.ts";
import { effectScope, releasedBy, trackOf } from "./effects.ts";
import { roleOf, type Scope } from "./scope.ts";
import { grantsIn, ownMove, repeatOnHit } from "./sequels.ts";

/** What a passage has come to so far. */
export interface Earlier {
  actions: Data[];
  effect?: Data;
  area?: Data;
  scope: Scope;
}

const MOST_STEPS = 3;

function lastGrants({ actions, effect }: Earlier): Data[] {
  const power = actions.at(-1) === effect && (listIn(effect?.rules).at(-1)?.power as Data | undefined);
  const grants = grantsIn(power ? listIn(power.onUse).at(-1) : actions.at(-1));
  return grants.length > 0 ? grants : unclear();
}

function amendMove({ provokes, spares, safely, together, away }: Part, { actions, scope }: Earlier): void {
  const [first, last] = [ownMove(actions.at(-2)), actions.at(-1) ?? unclear()];
  if (together) {
    if (first?.to !== "user" || last.kind !== "move" || last.beside) unclear();
    // The user goes last, since an ally that can't move must not be left behind.
    if (typeof last.to === "string") return void actions.splice(-2, 2, last, { ...first, beside: last.to });
    // An ally that is picked beside the user must be picked before either moves.
    const both = [
      { ...last, to: "target" },
      { ...first, beside: "target" },
    ];
    const { side, within } = last.to as Data;
    const alone = { kind: "not", of: [{ kind: "near", who: "user", side, within: within ?? unclear() }] };
    return void actions.splice(-2, 2, { kind: "group", to: last.to, do: both }, { ...first, when: [alone] });
  }
  const move = ownMove(last) ?? unclear();
  if (provokes && (move.safely || /shift|teleport/.test(String(move.how)))) unclear();
  if (spares && !move.during) unclear();
  Object.assign(move, spares && { spares }, safely && { safely }, away && { away: roleOf("target", scope) });
}

/** "It can grab up to three creatures": a grab beyond those fails. */
function limitGrabs({ most }: Part, { actions }: Earlier): void {
  const at = actions.findLastIndex(({ kind }) => kind === "grab");
  const { to, when, ...grab } = actions[at] ?? unclear();
  const room = { kind: "compare", value: "grabs", is: "atMost", than: Number(most) - 1 };
  actions[at] = { kind: "group", to, when, if: [room], do: [grab] };
}

/** At each event, the effect gives way to one whose bonus is so much smaller. */
function waning(effect: Data, by: number, event: Data): Data {
  const [bonus, other] = listIn(effect.rules);
  const value = Number(bonus?.value) - by;
  if (other || bonus?.kind !== "bonus" || !(value / by < MOST_STEPS)) unclear();
  const next =
    value > 0 ? [waning({ ...effect, to: "bearer", when: [], rules: [{ ...bonus, value }] }, by, event)] : [];
  return { ...effect, rules: [bonus, { kind: "trigger", ...event, do: [{ kind: "end" }, ...next] }] };
}

export const AMENDMENTS: Record<string, ((part: Part, earlier: Earlier) => unknown) | undefined> = {
  // The rules see to these already.
  nothing: (_part, { scope }) => scope.isBlow || unclear(),
  known: ({ after }, { actions }) =>
    !after || JSON.stringify(actions).includes(`"kind":"${after as string}"`) || unclear(),

  ofMove: amendMove,
  grabsMost: limitGrabs,
  chain({ times }, earlier) {
    const [grant = {}] = lastGrants(earlier);
    // A repeat follows the power's own attack, which is the first of them.
    repeatOnHit(grant, Number(times) - Number(grant.what === "again"));
  },
  ofAttacks: ({ distinct, free, basic }, earlier) =>
    lastGrants(earlier).map((grant) =>
      Object.assign(grant, distinct && { distinct }, free && { free }, basic && { what: "basic" }),
    ),
  surgeOr({ type }, { actions, scope }) {
    const surge = actions.pop();
    actions.push(surge?.kind === "surge" && surge.can ? surgeOrBonus(surge, type, scope) : unclear());
  },
  keep: ({ keep }, { actions }) =>
    Object.assign(actions.findLast(({ kind }) => kind === "reroll") ?? unclear(), { keep }),

  exclusive: (_part, { effect }) => Object.assign(effect?.state ? effect : unclear(), { exclusive: true }),
  track: (part, { effect, scope }) => Object.assign(effect ?? unclear(), { track: trackOf(part, scope) }),
  wanes: ({ by, heard }, { effect = unclear(), scope }) =>
    Object.assign(
      effect,
      waning(effect, Number(by), soleEvent(heard as Occasion, effectScope(scope, effect.to as Referent))),
    ),
  upkeep: ({ upkeepCost }, { actions }) =>
    Object.assign(actions.findLast(({ until }) => until) ?? unclear(), { upkeepCost }),
  cumulative: ({ most }, { effect }) =>
    Object.assign(listIn(effect?.rules).find(({ kind }) => kind === "ongoing") ?? unclear(), {
      adds: true,
      most,
    }),
  lacksIn: (part, { actions }) => limitShape(actions.at(-1), part),
  release: (part, { effect = unclear() }) =>
    (effect.rules = [...listIn(effect.rules), releasedBy(part as Duration)]),
  feature: (part, { area }) => addFeatures(area, part),
};
