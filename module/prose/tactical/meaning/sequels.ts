// Clauses that say more of the action before them.
import { isSame } from "../../grammar/reader.ts";
import type { Referent } from "../roles.ts";
import { isCrowd, listIn, unclear, type Data, type Part } from "../syntax.ts";
import { OF_MOVES, isOfAttack } from "./shapes.ts";
import { giftOf } from "./deeds.ts";
import type { Frame } from "./lasting.ts";
import { isOnce } from "./passives.ts";
import { type Scope, amountOf } from "./scope.ts";
import { excessOf } from "./sums.ts";

/** The granted attack that an action is or ends with, or one for each of its options. */
export function grantsIn(action: Data | undefined): Data[] {
  if (action?.kind === "choose") {
    const each = listIn(action.options).map((option) => listIn(option.do).flatMap(grantsIn).slice(-1));
    return each.every(({ length }) => length > 0) ? each.flat() : [];
  }
  const inner = listIn(action?.kind === "group" ? action.do : (action?.along ?? action?.during)).at(-1);
  return action?.kind === "grant" ? [action] : inner ? grantsIn(inner) : [];
}

/** "If it hits, it attacks again. This continues until it misses or has made four attacks". */
export function repeatOnHit(grant: Data, times: number): Data {
  if (grant.what === "again") grant.onHit ??= [{ ...grant }];
  const [next, other] = listIn(grant.onHit);
  if (next?.kind !== "grant" || other || next.name !== grant.name || next.onHit || !(times <= MOST_REPEATS))
    unclear();
  if (times > 2) repeatOnHit(Object.assign(next, { onHit: [{ ...next }] }), times - 1);
  return grant;
}

/** One granted attack, and then, hit or miss, what happens to its taker. */
export function followedBy(grant: Data, actions: Data[]): Data {
  if (Number(grant.times ?? 1) > 1 || grant.onHit || actions.some(({ to }) => to !== "target")) unclear();
  const then = [{ kind: "group", to: "bearer", do: actions }];
  return { ...grant, onHit: then, onMiss: then };
}

/** The action, if it is a move that one creature makes by itself. */
export function ownMove(action: Data | undefined): Data | undefined {
  const isOwn = action?.kind === "move" && !/^(?:push|pull|slide)$/.test(String(action.how));
  return isOwn && typeof action.to === "string" ? action : undefined;
}

const MOST_REPEATS = 5;

/** "Shift 3 squares. You can pass through enemies' spaces". */
function addsToMove(part: Part, to: Referent, last: Data, { scope, standing, tests }: Frame): boolean {
  if (!OF_MOVES.includes(String(part.is)) || !ownMove(last) || last.to !== to) return false;
  if (tests.length > listIn(last.when).length) unclear();
  last.rules = [...listIn(last.rules), ...giftOf({ ...part, when: standing }, scope)];
  return true;
}

/** "…push it 1 square. You can shift into the space that it left". */
function addsToPush({ kind }: Part, to: Referent, last: Data, { tests, scope }: Frame): boolean {
  if (kind !== "follow") return false;
  const isPush = last.kind === "move" && /^(?:push|slide)$/.test(String(last.how)) && last.to === "target";
  return (last.follow =
    (isPush &&
      !scope.context.area &&
      !(Number(scope.context.reach) > 1 && scope.context.aims) &&
      to === "user" &&
      tests.length === 0) ||
    unclear());
}

/** "If it is already taking ongoing fire damage, that increases by 5", after the same 5. */
export function addsUp({ kind, provided, parts }: Part, effect: Data | undefined): boolean {
  const [[test, other], [more, rest]] = [provided ?? [], parts ?? []];
  if (test?.kind !== "suffering" || more?.kind !== "mounts") return kind === "mounts" && unclear();
  const ongoing = listIn(effect?.rules).find((rule) => rule.kind === "ongoing") ?? unclear();
  const isAlike = more.value === ongoing.value && isSame(test.types, ongoing.types);
  return (ongoing.adds = (isAlike && !other && !rest) || unclear());
}

/** "It deals 5 damage at the start of its turn while it maintains the grab". */
export function addSqueeze({ amount, types }: Part, actions: Data[], scope: Scope): void {
  const grab = actions.findLast(({ kind }) => kind === "grab") ?? unclear();
  const damage = { kind: "damage", to: "bearer", amount: amountOf(amount, scope), types };
  const when = [{ kind: "is", who: "triggerer", role: "user" }];
  grab.rules = [
    ...listIn(grab.rules),
    { kind: "trigger", whose: "anyone", on: "turnStarts", when, do: [damage] },
  ];
}

/** Whether the clause is taken up into the last action, and so is nothing by itself. */
export function isAbsorbed(part: Part, to: Referent, last: Data | undefined, frame: Frame): boolean {
  if (!last || frame.duration) return false;
  return [addsToSurge, addsToGrant, addsToMove, addsToPush].some((adds) => adds(part, to, last, frame));
}

/** "Spends a surge and regains its surge value + 2" is one deed. */
function addsToSurge(part: Part, to: Referent, last: Data, { scope, tests }: Frame): boolean {
  if (part.kind !== "heal" || last.kind !== "surge" || last.to !== to) return false;
  const said = String(part.amount);
  const isExtra = part.extra && !said.includes("surgeValue");
  const more = isExtra ? said : excessOf("surgeValue", said.replace(/\b(?:its|own)\./g, ""));
  if (more === undefined || tests.length > listIn(last.when).length || last.amount)
    return part.follows ? unclear() : false;
  if (!isExtra && to !== "user" && !said.includes("its.")) unclear();
  if (more) last.amount = amountOf(isExtra ? more : more.replace("surgeValue", "its.$&"), scope, to);
  return true;
}

/** "…makes a basic attack. The attack deals 5 extra damage", "charges and makes a basic attack". */
function addsToGrant(part: Part, to: Referent, last: Data, frame: Frame): boolean {
  const grants = grantsIn(last);
  const [grant] = grants;
  const { scope, standing, tests } = frame;
  const isAdded = part.adds && to === "user" && listIn(part.stats).every(({ that }) => that);
  const isOfThat = (part.ofAttack && !part.subject) || isAdded;
  if (
    !grant ||
    part.spentBy ||
    !(isOfThat || to === (grant.to === "primary" ? "target" : (grant.to ?? "user")))
  )
    return false;
  if (grant.what === "charge" && part.kind === "grant" && part.follows) {
    const isSame = /^(?:melee|basic)$/.test(String(part.what)) && !part.against && !part.extras;
    return (isSame && Number(part.times) === 1) || unclear();
  }
  const isDealt = part.kind !== "damage" || (part.active && !isCrowd(part.object));
  if (!isOfAttack(part) || !isDealt || isOnce(part) || part.kind === "critRange") return false;
  if (
    tests.length > listIn(last.when).length ||
    part.instead ||
    (grant.onHit && grant.onHit === grant.onMiss)
  )
    unclear();
  const gift = giftOf({ ...part, object: undefined, when: standing }, scope);
  for (const each of grants) each.rules = [...listIn(each.rules), ...gift];
  return true;
}

/** In "shift to be adjacent to it, and then swap places", all from the swap on needs the mover to have got there. */
export function onceBeside(actions: Data[]): Data[] {
  const at = actions.findIndex(({ kind, to }, index) => kind === "swap" && to === actions[index - 1]?.beside);
  if (at < 0) return actions;
  const near = { kind: "distance", who: actions[at]?.to, of: "user", within: 1 };
  return [...actions.slice(0, at), { kind: "group", if: [near], do: actions.slice(at) }];
}
