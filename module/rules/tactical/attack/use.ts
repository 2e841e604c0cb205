// How a use of a power begins, and is aimed.
import { squareSchema } from "../../kernel/board.ts";
import { parse } from "../../kernel/parse.ts";
import { creatureId, list, optional } from "../../kernel/schema.ts";
import { mention, phrase, type Text } from "../../kernel/text.ts";
import { inRole } from "../../language/roles.ts";
import type { Power } from "../creature/carried.ts";
import { payPrice } from "../creature/limits.ts";
import { onGrid } from "../creature/map.ts";
import { isCharge, weaponFor } from "../creature/powers.ts";
import { incapacity, verdict } from "../creature/standing.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { Action, Rule } from "../data/rules.ts";
import type { Doing, Step, Strike, Use } from "../data/steps.ts";
import { isArea, pathSchema } from "../data/vocabulary.ts";
import { perform } from "../events.ts";
import type { Creature, StepOf, Table } from "../model.ts";
import { countOf, soFarIn } from "../creature/so-far.ts";
import { deedName, pair } from "../words.ts";
import { chargeable, chargeAt } from "./charge.ts";
import { aimWithWeapon, pickOne, titleOf, waysToAim } from "./choices.ts";
import { factsOf, type Wielding } from "./numbers.ts";
import { startOf } from "./area.ts";
import {
  areaNeed,
  candidatesFor,
  mostTargets,
  targetsNeed,
  tooManyTargets,
  type Aim,
  type Aimed,
} from "./targeting.ts";

const RULES = { charge: "T87", coup: "T86", opportunity: "T15" };

export function title(table: Table, about: string | null, text: Text, rule?: string, icon?: string): void {
  table.emit({ kind: "title", about, text, ...(rule && { rule }), ...(icon && { icon }) });
}

const stripped = new WeakMap<Use["power"], Use["power"]>();

/** A use is stored while it waits, and a description can be long. */
function withoutDescription(system: Use["power"] & { description?: string }): Use["power"] {
  if (!("description" in system)) return system;
  if (!stripped.has(system)) {
    const { description, ...power } = system;
    stripped.set(system, power);
  }
  return stripped.get(system) as Use["power"];
}

export function newUse(
  table: Table,
  by: string,
  { label, icon, origin, item, effect, primary, system }: Power,
  more: Partial<Use> = {},
): Use {
  const source = {
    label,
    icon,
    origin,
    ...(item && { item }),
    ...(effect && { effect }),
    ...(primary && { primary }),
  };
  return {
    id: table.newId(),
    by,
    source,
    power: withoutDescription(system),
    targets: null,
    cause: null,
    ...more,
  };
}

export function wieldedIn(table: Table, use: Use, weapon: string | null | undefined = use.weapon): Wielding {
  const user = table.creature(use.by);
  return {
    state: table.state,
    user,
    label: use.source.label,
    power: use.power,
    weapon: weaponFor(user, use.power, weapon),
    use,
    primary: use.source.primary ?? (use.within && inRole(use.within.doing.roles, "primary")),
    soFar: soFarIn(table, countOf(use)),
  };
}

/** The use as it is once it has been aimed that way. */
export function aimed(use: Use, { targets, placement, height, wielded }: Aimed & { wielded: Wielding }): Use {
  const weapon = wielded.weapon?.id;
  const power =
    use.power.form === "weapon"
      ? { ...use.power, form: wielded.power.form, tool: wielded.power.tool, range: wielded.power.range }
      : use.power;
  return Object.assign({}, use, { power, targets, placement, height }, weapon && { weapon });
}

/** The bonuses to `piercing` that count in this use alone. */
export function piercingIn({ power, within }: Use): Rule[] | undefined {
  if (power.rules.length === 0 && !within) return undefined;
  const rules = [...power.rules, ...(within?.rules ?? [])].filter(
    (rule) => rule.kind === "bonus" && rule.on === "piercing",
  );
  return rules.length > 0 ? rules : undefined;
}

/** For a use's actions: on the target of a strike, or with none, on nobody in particular. */
export function doingOf(table: Table, use: Use, strike?: Strike): Doing {
  const { id, by, source, power, cause, answers, within, named, placement, height, declared, powers } = use;
  const { form, size, range, longRange, from } = power;
  const own = factsOf(wieldedIn(table, use, strike?.weapon));
  const attack = [
    ...(own.attack ?? []),
    ...(strike?.result === "crit"
      ? (["critical"] as const)
      : strike?.result === "miss"
        ? (["miss"] as const)
        : []),
  ];
  // A power that doesn't attack speaks of the attack that triggered it.
  const facts =
    answers && !power.vs
      ? { ...answers.facts, keywords: own.keywords, power: own.power, soFar: undefined }
      : {
          ...own,
          attack,
          advantage: strike?.advantage,
          amount: answers?.facts.amount,
          natural: strike?.natural,
          soFar: strike?.soFar,
        };
  const target = strike?.target ?? use.targets?.[0] ?? named?.[0] ?? answers?.roles.target;
  const outer = use.isSecondary ? within?.doing.use : undefined;
  const primary = use.isSecondary && within ? inRole(within.doing.roles, "primary") : source.primary;
  return {
    source,
    roles: answers ? { ...answers.roles, user: by, target, primary } : { user: by, target, primary },
    facts,
    cause,
    pending: answers?.pending,
    waits: answers?.waits,
    strike: strike && power.vs ? { id: strike.id, target: strike.target } : undefined,
    use: outer ?? {
      id,
      // Those named for its own attack, or for its help, are no targets for the attacks that it grants.
      named: power.affects === "allies" || (power.vs && use.targets) ? undefined : named,
      isSimple:
        !power.vs &&
        form !== "personal" &&
        use.targets?.length === 1 &&
        power.before.length + power.onUse.length === 1 &&
        !answers &&
        (isArea(power) ? power.picks : power.maxTargets) === 1,
      placement,
      height,
      declared,
      powers,
      reach: { form, size, range, longRange, from },
      piercing: piercingIn(use),
      anyRange: use.anyRange,
      isFree: use.isFree,
    },
  };
}

/** It aims at nobody and rolls nothing. */
export function isAllActions({ form, vs, damage }: Use["power"]): boolean {
  return form === "personal" && !vs && !damage;
}

function repeatsAttack(action: Action): boolean {
  return action.kind === "group"
    ? [...action.do, ...action.otherwise].some(repeatsAttack)
    : action.kind === "grant" && action.what === "again";
}

/** A power whose opening move makes its attack on the way makes no other (T107). */
function attacksOnTheWay(before: Action[]): boolean {
  return before.some(
    (action) => action.kind === "move" && [...action.during, ...action.along].some(repeatsAttack),
  );
}

/** What it needs of its user alone is met as it begins, whatever it then does before it is aimed. */
function withTestsLeft({ state }: Table, use: Use): Use {
  const { power, by, source } = use;
  if (power.when.length === 0) return use;
  const situation = { state, roles: { user: by }, item: source.item };
  return {
    ...use,
    power: { ...power, when: power.when.filter((test) => verdict([test], situation) !== true) },
  };
}

/** Spends the power and sets it going, once its action is paid. `approach` is a charge's move. */
export function beginUse(table: Table, given: Use, power: Power, approach: Step[] = []): void {
  const { by, as } = given;
  const { special, action, provokes, before, onUse } = power.system;
  title(
    table,
    by,
    as ? pair(deedName(as), titleOf(power)) : titleOf(power),
    as ? RULES[as] : power.rule,
    power.icon,
  );
  if (special) table.emit({ kind: "note", about: null, text: special });
  payPrice(table, by, power);
  const use = { wasAble: action !== "none" && !incapacity(table.state, table.creature(by)), ...given };
  table.push(...approach);
  if (isAllActions(power.system)) {
    const own = { ...use, targets: use.targets ?? [by] };
    return provokes
      ? table.push({ type: "open", use: own })
      : perform(table, [...before, ...onUse], doingOf(table, own));
  }
  if (before.length > 0) perform(table, before, doingOf(table, use));
  if (attacksOnTheWay(before)) table.push({ type: "finish", use, strikes: [] });
  else if (use.targets) table.push({ type: "open", use });
  else table.push({ type: "aim", use: withTestsLeft(table, use) });
}

/** Those that a melee or ranged power could be used on from here. */
export function legalTargets(wielded: Wielding): Creature[] {
  const isLegal = ({ id }: Creature): boolean =>
    waysToAim(wielded, { targets: [id] })[0]?.objections.length === 0;
  return candidatesFor(wielded).filter((other) => (!other.hidden || wielded.user.hidden) && isLegal(other));
}

export function aimIn(values: Record<string, unknown>): Aim {
  return {
    targets: [...new Set(parse(list(creatureId()), values.targets, "targets"))],
    square: parse(optional(squareSchema), values.square, "square"),
    squares: parse(pathSchema, values.squares, "squares"),
  };
}

/** Null if there is nobody to aim at, or its user declines. */
function askForAim(table: Table, wielded: Wielding): Aim | null {
  const { state, user, label, power } = wielded;
  const isPlaced = isArea(power) && power.picks === 0 && onGrid(state, startOf(wielded));
  const among = isPlaced ? [] : legalTargets(wielded);
  const need = isPlaced ? areaNeed(wielded) : targetsNeed(wielded, among);
  if (!need || power.form === "personal") return { targets: [] };
  if (!isPlaced && among.length === 0) return null;
  if (power.freeAim && !isPlaced && mostTargets(wielded) === null)
    return { targets: among.map(({ id }) => id) };
  const [only, another] = among;
  if (only && !another && need.kind === "targets" && need.suitable?.length) return { targets: [only.id] };
  const { choice, values } = table.ask({
    kind: "choice",
    who: user.id,
    text: phrase("TURNO.Tactical.Question.Aim", { name: mention(user.id), power: label }),
    choices: [{ id: "aim", label: need.label, icon: DEED_ICONS.ranged, needs: [need] }],
  });
  const aim = choice ? aimIn(values) : null;
  table.object(aim && tooManyTargets(wielded, aim.targets));
  return aim;
}

function charge(table: Table, use: Use, wielded: Wielding): void {
  const named = use.named?.length ? chargeable(wielded, use.named) : [];
  const foes = (named.length > 0 ? named : chargeable(wielded)).map(({ id }) => ({ id, label: mention(id) }));
  const foe = pickOne(table, use.by, "TURNO.Tactical.Question.Aim", use.source.label, foes);
  if (foe && onGrid(table.state, wielded.user))
    table.push({ type: "relocate", ...chargeAt(wielded, foe.id, use.cause) });
  table.push({ type: "open", use: { ...use, targets: foe ? [foe.id] : [], as: "charge" } });
}

/** Aims a power that couldn't be aimed when it began: where it was pointed if that still works, or else by asking. */
export function aim(table: Table, { use }: StepOf<"aim">): void {
  const wielded = wieldedIn(table, use);
  if (isCharge(use.power)) return charge(table, use, wielded);
  const targets = (use.named ?? []).filter((id) => table.state.creatures.has(id));
  const pointed: Aim = {
    targets,
    height: use.height,
    ...(Array.isArray(use.placement) ? { squares: use.placement } : { square: use.placement }),
  };
  const stillWorks =
    (targets.length > 0 || !!use.placement) &&
    waysToAim(wielded, pointed, use.weapon)[0]?.objections.length === 0;
  const given = stillWorks ? pointed : askForAim(table, wielded);
  if (!given) return table.push({ type: "open", use: { ...use, targets: [], placement: null } });
  const way = aimWithWeapon(table, wielded, given, use.weapon);
  table.object(...way.objections);
  table.push({ type: "open", use: aimed(use, way) });
}
