// The actions that attack within a power: a secondary attack (T107), and a grant (T106).
import { PROVOKING } from "../attack/readiness.ts";
import { phrase } from "../../kernel/text.ts";
import { withChosenType } from "../attack/choices.ts";
import { canReach } from "../creature/map.ts";
import { BLANK_POWER, rangeOf } from "../creature/powers.ts";
import { rulesSchema, type PowerRules } from "../data/rules.ts";
import type { Use } from "../data/steps.ts";
import { isArea } from "../data/vocabulary.ts";
import { bound, numberOf, type Handlers } from "./parts.ts";

const USAGES = ["encounter", "daily", "recharge"] as const;
/** The names that a granted attack's passives work out anew for each. */
const OF_EACH_ATTACK = ["attacks", "hits", "inflicted", "targets", "natural"];

export const attackActions: Handlers<"attack" | "grant"> = {
  attack(table, { kind, to: selector, when, form, range, ...fields }, doing, to) {
    const { state } = table;
    const { source, roles, facts, cause, use: outer } = doing;
    const user = table.creature(roles.user);
    const reach = form
      ? { form, range, from: outer?.reach.from ?? "" }
      : { ...outer?.reach, ...(range !== 0 && { range }) };
    const rules: PowerRules = {
      ...BLANK_POWER,
      ...reach,
      ...fields,
      // One that is made by sustaining a power is an action of its own.
      provokes: !outer && !doing.fresh && PROVOKING.includes(form ?? ""),
      keywords: facts.keywords?.join(", ") ?? "",
      usage: USAGES.find((usage) => facts.attack?.includes(usage)) ?? "atWill",
    };
    // Against one who was placed from another, or with no range to go by, nothing binds it.
    const power = withChosenType(table, user.id, source.label, rules);
    const isPlacedFromAnother = selector.kind === "near" && selector.of !== "user";
    const anyRange =
      isPlacedFromAnother ||
      (selector.kind === "target" && !form && !!outer?.anyRange) ||
      selector.kind === "inArea" ||
      (selector.kind === "near" && range === 0) ||
      power.form === "personal" ||
      isArea(power);
    const limit = rangeOf(state, user, power).long;
    const targets = to.filter(
      (id) => anyRange || power.from || canReach(state, user, table.creature(id), limit),
    );
    if (targets.length === 0)
      return table.emit({ kind: "note", about: null, text: phrase("TURNO.Tactical.Event.NobodyInReach") });
    const weapon = facts.attacker === user.id && power.hand === "any" && facts.weapon;
    const within = { doing, rules: [], onHit: [] };
    const use: Use = {
      id: table.newId(),
      by: user.id,
      source,
      power,
      targets,
      cause,
      isSecondary: true,
      anyRange,
      within,
      ...(!form && { placement: outer?.placement, height: outer?.height }),
      declared: outer?.declared,
      powers: outer?.powers,
    };
    const answers = roles.triggerer ? { answers: { roles, facts, pending: doing.pending } } : {};
    table.push({ type: "open", use: { ...use, ...answers, ...(weapon && { weapon }) } });
  },

  grant(table, given, doing, to) {
    const action = {
      ...given,
      times: Math.min(10, numberOf(table, given.times, doing)),
      rules: bound(table, rulesSchema, given.rules, doing, OF_EACH_ATTACK),
    };
    for (const taker of to) table.push({ type: "grant", action, doing, taker, made: 0 });
  },
};
