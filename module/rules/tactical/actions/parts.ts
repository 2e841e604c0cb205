// What every kind of action needs: its recipients and its numbers.
import { dicePart } from "../../kernel/dice.ts";
import type { Scope } from "../../common/formula.ts";
import { parse } from "../../kernel/parse.ts";
import { creatureId, list, type Amount, type AnySchema } from "../../kernel/schema.ts";
import { mention, phrase } from "../../kernel/text.ts";
import { sum, type Total } from "../../kernel/totals.ts";
import { mapFormulas } from "../../kernel/leaves.ts";
import { inRole, isAmong, turnedTo } from "../../language/roles.ts";
import { wielding } from "../attack/numbers.ts";
import { areaTest } from "../attack/area.ts";
import { isInZone } from "../creature/areas.ts";
import { canReach, living, onGrid, zonesOf, type PlacedZone } from "../creature/map.ts";
import { BLANK_POWER, weaponInHand } from "../creature/powers.ts";
import { amountOf, holds, lookUp, scopeOf } from "../creature/standing.ts";
import { isDead, plainFigure } from "../creature/vitals.ts";
import type { Selector } from "../data/actions.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { Action, ActionOf } from "../data/rules.ts";
import type { Doing } from "../data/steps.ts";
import { FORMULAS } from "../data/vocabulary.ts";
import { rollingAgainst } from "../effects/checks.ts";
import { hitsOf, situationOf } from "../events.ts";
import type { Creature, Table } from "../model.ts";

/** `to` has the recipients, or the user for an action that has none. It is never empty. */
export type Handler<K extends Action["kind"]> = (
  table: Table,
  action: ActionOf<K>,
  doing: Doing,
  to: string[],
) => void;
export type Handlers<K extends Action["kind"]> = { [Kind in K]: Handler<Kind> };

export function aimedAt(doing: Doing, target: string): Doing {
  return { ...doing, roles: turnedTo(doing.roles, target) };
}

/** The zone that this effect is, or else the latest that this power made. */
export function zoneOf({ state }: Table, { source, roles }: Doing): PlacedZone | undefined {
  const own = zonesOf(state).filter(({ owner }) => owner.id === roles.user);
  return (
    own.find(({ effect }) => effect.id === source.effect) ??
    own.findLast(({ effect }) => effect.origin === source.origin)
  );
}

/** So many of them, picked by a die. */
export function drawn<T>(table: Table, among: T[], count: number, { roles, source }: Doing): T[] {
  if (among.length <= count) return among;
  const left = [...among];
  return Array.from({ length: count }).flatMap(() =>
    left.splice(
      table.roll({ by: roles.user, count: 1, sides: left.length, label: source.label }).value - 1,
      1,
    ),
  );
}

function near(
  table: Table,
  selector: Extract<Selector, { kind: "near" | "inArea" }>,
  doing: Doing,
  isHarmful: boolean,
): string[] {
  const { state } = table;
  const situation = situationOf(table, doing);
  const user = table.creature(doing.roles.user);
  const { of = "user", within: limit = 0, withCentre = false } = selector.kind === "near" ? selector : {};
  const centre = state.creatures.get(inRole(doing.roles, of) ?? "");
  if (!centre) return [];
  const within = limit === null ? Infinity : amountOf(limit, situation);
  const count = amountOf(selector.count, situation);
  const isThere =
    selector.kind === "near"
      ? (other: Creature): boolean =>
          limit === null ? !other.otherLevel : canReach(state, centre, other, within)
      : areaTest(
          wielding(state, user, { label: "", system: { ...BLANK_POWER, ...doing.use?.reach } }),
          doing.use,
        );
  const isEligible = (other: Creature): boolean => {
    if (other.id === user.id && selector.withUser) return true;
    return other.id === centre.id ? withCentre : isAmong(selector.side, user, other);
  };
  const candidates = living(state)
    .filter((other) => isEligible(other) && isThere(other))
    .filter(({ id }) => holds(selector.when, situationOf(table, aimedAt(doing, id))));
  // With no grid, only a person knows who is near.
  const isKnown = onGrid(state, centre) || limit === null;
  if (selector.count === 0 && isKnown) return candidates.map(({ id }) => id);
  const ids = candidates.filter(({ hidden }) => !hidden || user.hidden).map(({ id }) => id);
  if (ids.length === 0 || (selector.count !== 0 && count < 1)) return [];
  // Nobody is made to pick itself for harm, for want of anyone else.
  if (
    isHarmful &&
    !selector.withUser &&
    !selector.random &&
    centre !== user &&
    ids.every((id) => id === user.id)
  )
    return [];
  if (ids.length <= count && (selector.side !== "creatures" || selector.random) && isKnown) return ids;
  if (selector.random && isKnown) return drawn(table, ids, count, doing);

  const label = phrase(count === 1 ? "TURNO.Tactical.Pick.target" : "TURNO.Tactical.Pick.targets");
  const { choice, values } = table.ask({
    kind: "choice",
    who: user.id,
    text: phrase("TURNO.Tactical.Question.Recipients", { name: mention(user.id), power: doing.source.label }),
    choices: [
      {
        id: "pick",
        label,
        icon: DEED_ICONS.ranged,
        needs: [
          { kind: "targets", field: "targets", label, candidates: ids, suitable: [], max: count || null },
        ],
      },
    ],
  });
  const picked = choice ? [...new Set(parse(list(creatureId()), values.targets, "targets"))] : [];
  const stranger = picked.find((id) => !ids.includes(id));
  table.object(
    stranger !== undefined && phrase("TURNO.Tactical.No.Side", { name: mention(stranger) }),
    count > 0 && picked.length > count && phrase("TURNO.Tactical.No.TooMany", { count }),
  );
  return picked;
}

/** T108. */
export function recipientsOf(table: Table, selector: Selector, doing: Doing, isHarmful = false): string[] {
  const { state } = table;
  if (selector.kind === "near" || selector.kind === "inArea") return near(table, selector, doing, isHarmful);
  if (selector.kind === "hit") {
    const [hits, times] = [hitsOf(table, doing), amountOf(selector.times, situationOf(table, doing))];
    return [...new Set(hits)].filter((id) => hits.filter((other) => other === id).length >= times);
  }
  if (selector.kind !== "inZone") return [inRole(doing.roles, selector.kind) ?? []].flat();
  const placed = zoneOf(table, doing);
  return placed
    ? living(state)
        .filter((other) => isAmong(selector.side, placed.owner, other) && isInZone(state, placed.zone, other))
        .filter(({ id }) => holds(selector.when, situationOf(table, aimedAt(doing, id))))
        .map(({ id }) => id)
    : [];
}

export function isAlive({ state }: Table, id: string): boolean {
  const creature = state.creatures.get(id);
  return !!creature && !isDead(creature);
}

/** `[W]` is the weapon of the user's attack, or else the one in its main hand. */
export function scopeIn(table: Table, doing: Doing): Scope {
  const weapon = weaponInHand(table.creature(doing.roles.user), doing.facts.weapon);
  return scopeOf(
    situationOf(table, doing),
    doing.source.label,
    weapon && { dice: weapon.system.damage, label: weapon.label },
  );
}

/** Gives each recipient's amount. The dice are rolled once for them all, or count as their highest. */
export function rollerFor(
  table: Table,
  amount: Amount,
  doing: Doing,
  to: string[],
  isHighest = false,
): (recipient: string) => Total {
  const dice: ReturnType<Table["roll"]>[] = [];
  return (recipient) => {
    let next = 0;
    const roll: Table["roll"] = (request) =>
      isHighest
        ? dicePart(request.label, request.sides, Array<number>(request.count).fill(request.sides))
        : (dice[next++] ??= rollingAgainst(table, to).roll(request));
    const parts =
      amount === 0
        ? []
        : FORMULAS.roll({ roll }, doing.roles.user, amount, scopeIn(table, aimedAt(doing, recipient)));
    return sum(
      typeof amount === "number" ? parts.map((part) => ({ ...part, label: doing.source.label })) : parts,
    );
  };
}

export function numberOf(table: Table, amount: Amount, doing: Doing): number {
  return typeof amount === "number"
    ? amount
    : sum(FORMULAS.roll(table, doing.roles.user, amount, scopeIn(table, doing))).value;
}

const LATER = ["do", "sustain", "aftereffect"];

/**
 * Rules that will outlast this moment, with their numbers worked out now (T100). Tests stay as they are, and so does
 * a power, which is its bearer's. What happens later keeps the names that only that later moment can tell, and
 * all of it keeps those that are `open`.
 */
export function bound<T>(table: Table, schema: AnySchema, value: T, doing: Doing, open: string[] = []): T {
  const [situation, user] = [situationOf(table, doing), table.creature(doing.roles.user)];
  const lasting = (name: string): number | undefined =>
    name === "enhancement" ? lookUp(name, situation) : plainFigure(user, name);
  return mapFormulas(schema, value, (amount, path) => {
    if (typeof amount === "number" || path.some((key) => key === "when" || key === "if" || key === "power"))
      return amount;
    return FORMULAS.bind(
      amount,
      path.some((key) => LATER.includes(key))
        ? lasting
        : (name) => (open.includes(name) ? undefined : lookUp(name, situation)),
    );
  });
}
