// Whom a power is aimed at, where a card takes it for granted.
import type { Action, PowerRules } from "../../../rules/tactical/data/rules.ts";
import { isArea } from "../../../rules/tactical/data/vocabulary.ts";
import { isAtTarget } from "./attacks.ts";
import type { PowerLines } from "./power-lines.ts";
import { nodesOf } from "./text.ts";
import { WORD } from "./words.ts";

type Fields = Partial<PowerRules>;
type Trigger = NonNullable<PowerRules["triggeredBy"]>;

const ATTACKING = new Set<string>(["attacks", "hits", "misses", "crits"]);
const ATTACKED = new Set<string>(["isAttacked", "isHit", "isMissed", "isCrit"]);

/** Which party to the event is the foe, if it surely has one. */
function foeIn({ whose, on }: Trigger): "triggerer" | "other" | null {
  if (whose === "enemy" || whose === "anyone") return "triggerer";
  return ATTACKING.has(on) || ATTACKED.has(on) ? "other" : null;
}

function hasOneTarget({ form = "personal", picks, maxTargets = 1 }: Fields): boolean {
  return form !== "personal" && (isArea({ form }) ? picks : maxTargets) === 1;
}

/** Its target takes an attack that was meant for another, so it is a third party. */
function redirects({ onHit, onUse }: Fields): boolean {
  return [...nodesOf([onHit, onUse])].some((node) => node.kind === "redirect" && isAtTarget(node as Action));
}

/** Whether the card's results make its one target a party to the event. */
function isBound(power: Fields, trigger: Trigger, text: string): boolean {
  const { action, affects, vs, damage, before = [], onUse = [] } = power;
  const says = (id: keyof typeof WORD.patterns): boolean => !!WORD.find(text, id);
  const isFriendly = affects === "allies";
  const hasParty = isFriendly ? trigger.whose === "ally" : foeIn(trigger) !== null;
  if (!hasParty || !hasOneTarget(power) || redirects(power)) return false;
  const isIdle = !vs && !damage && !says("theTarget") && ![...before, ...onUse].some(isAtTarget);
  // What is left to the table may be for any ally.
  const isLeft = isFriendly && onUse.every(({ kind }) => kind === "remind");
  if ((isIdle && !isLeft) || says("theirAttack")) return true;
  if (isFriendly) return says("thatAlly") && !says("theTarget");
  if (says("foe") && !says("theTarget")) return true;
  const isFoeAttacking = (foeIn(trigger) === "triggerer" ? ATTACKING : ATTACKED).has(trigger.on);
  // An interrupt comes before a foe's attack in order to spoil it.
  return isFoeAttacking ? action === "interrupt" : says("sameTarget");
}

/** A triggered power's targets are its user's to pick, unless the card makes them a party to the event. */
export function withBinding(power: Fields, { aim, deeds }: PowerLines): Fields {
  const { triggeredBy: trigger, form = null, picks, freeAim, affects, before = [], when = [] } = power;
  const isPicked = aim.hasTargets && form !== "personal" && (!isArea({ form }) || !!picks);
  // A burst that names no targets, and acts on the foe in its trigger, must reach that one.
  const role = trigger && foeIn(trigger);
  const isForFoe = form === "burst" && !aim.hasTargets && !power.vs && !power.damage && !!power.onUse?.length;
  if (isForFoe && power.onUse?.every((action) => "to" in action && action.to.kind === role))
    return { ...power, picks: 1 };
  if (!trigger || freeAim || !isPicked || aim.isBound) return power;
  if (!isBound(power, trigger, deeds.map(({ text }) => text).join(" "))) return { ...power, freeAim: true };
  // One that moves first is aimed afterwards, when any other foe would do.
  return role && affects !== "allies" && before.length > 0
    ? { ...power, when: [...when, { kind: "is", who: "target", role }] }
    : power;
}

/** In a power that has one foe for its target and no roll, a bare "make a basic attack" is against that foe. */
export function aimBasicAttack(power: Fields, { aim, deeds }: PowerLines): void {
  const { affects, vs, onUse = [] } = power;
  if (vs || affects === "allies" || !aim.hasTargets || !hasOneTarget(power) || redirects(power)) return;
  if (deeds.some(({ text }) => WORD.find(text, "basicAgainst"))) return;
  const [grant, another] = onUse.filter((action) => action.kind === "grant");
  if (!grant || another || grant.to.kind !== "user" || grant.times !== 1) return;
  const hasMoved = onUse.slice(0, onUse.indexOf(grant)).some(({ kind }) => kind === "move");
  if (/^(?:basic|melee|ranged)$/.test(grant.what) && grant.only.length === 0 && !grant.distinct && !hasMoved)
    grant.against ??= "target";
}

/** One who has just been dropped can't be the ally picked to attack. */
export function spareTheFallen({ triggeredBy, onUse = [] }: Fields): void {
  if (triggeredBy?.on !== "isDropped" || triggeredBy.whose !== "ally") return;
  for (const action of onUse)
    if (action.kind === "grant" && action.to.kind === "near" && action.to.side === "allies")
      action.to.when.push({ kind: "not", of: [{ kind: "is", who: "target", role: "triggerer" }] });
}

/** A hero who has fallen can't act, so its answer to that comes first. A monster's is its last act. */
export function answerBeforeFalling({ triggeredBy, action }: Fields, { aim }: PowerLines): void {
  const isOwnFall = triggeredBy?.on === "isDropped" && triggeredBy.whose === "me";
  if (isOwnFall && (action === "reaction" || action === "free") && !aim.context.names?.length)
    triggeredBy.before = true;
}

/** Under a melee icon, "a creature that it has grabbed takes…" is an attack on that one, with no roll. */
export function aimAtCaptive(power: Fields, { card }: PowerLines): void {
  const [action, another] = power.onUse ?? [];
  if (card.icon?.form !== "melee" || power.form !== "personal" || another || action?.kind !== "damage")
    return;
  const { to, amount, types, when } = action;
  if (
    to.kind !== "near" ||
    to.within !== null ||
    !to.when.some((test) => test.kind === "condition" && test.condition === "grabbed")
  )
    return;
  if (when.length > 0 || to.count !== 1) return;
  Object.assign(power, {
    form: "melee",
    when: [...(power.when ?? []), ...to.when],
    damage: String(amount),
    damageTypes: types,
    onUse: [],
  });
}
