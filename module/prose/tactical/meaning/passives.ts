import { DAMAGE_TYPES } from "../../../rules/tactical/data/vocabulary.ts";
import { NO_MISS, skillsOf, convertFields, RATTLED, RULE_KINDS } from "../fields.ts";
import { aiming, bearing, withRoles, type Referent } from "../roles.ts";
import {
  isCrowd,
  listIn,
  unclear,
  type Data,
  type Mention,
  type Occasion,
  type Part,
  type Saying,
  type Sentence,
  type Who,
} from "../syntax.ts";
import type { Converters } from "../fields.ts";
import { soleEvent } from "./events.ts";
import { amountOf, roleOf, within, type Scope } from "./scope.ts";
import { partyTests, referentsOf, testsOf } from "./tests.ts";

/** What is said like a condition, and is a rule. */
const AILMENTS: Record<string, Data> = {
  invisible: { kind: "quality", is: "invisible" },
  insubstantial: { kind: "quality", is: "halfDamage" },
  rattled: RATTLED,
};

export function conditionOf(word: string): string | undefined {
  return word in AILMENTS || word === "cursed" ? undefined : word === "keptProne" ? "prone" : word;
}

/** Turns the fields of a clause into data. `subject` is whose "its speed" is, and `bearer` gets its rules. */
export function converters(scope: Scope, subject: Referent = "user", bearer?: Referent): Converters {
  const nested = (): Scope => aiming({ ...within(scope), isBlow: false });
  return {
    role: (who: Who) => (typeof who === "string" ? roleOf(who as Mention, scope, "harm") : unclear()),
    selector: (who: Who) => soleOf(referentsOf(who, scope, "harm")),
    amount: (amount) => amountOf(amount, scope, subject),
    tests: (sayings: Saying[]) => testsOf(sayings, nested()),
    event: (occasion: Occasion) => soleEvent(occasion, within(scope)),
    actions: (block: Part) => scope.actionsOf(sentencesIn(block), nested()),
    rules: (block: Part) =>
      scope.rulesOf(sentencesIn(block), bearer ? bearing(within(scope), bearer, false) : nested()),
    record: (fields, said) => ({
      ...fields,
      ...(said.noDamage ? { damage: "" } : {}),
      ...(said.noTypes ? { damageTypes: [] } : {}),
    }),
  };
}

export function soleOf<T>([only, second]: T[]): T {
  return only !== undefined && second === undefined ? only : unclear();
}

export function sentencesIn(block: unknown): Sentence[] {
  return (block as Part | undefined)?.sentences ?? [];
}

/** Whether "next" makes it good for one roll. */
export function isOnce(part: Part): boolean {
  return !!(part.once ?? part.spentBy) || listIn(part.stats).some(({ once }) => once);
}

/** The rules that a clause gives the bearer. `owner` is whose "its level" is, when the rules are made. */
export function passivesOf(part: Part, outer: Scope, owner: Referent): Data[] {
  const scope = withRoles(outer, { self: outer.isOwn ? "user" : "bearer" });
  const { kind, using, object } = part;
  if (part.when?.some((saying) => saying.kind === "thatAttack")) unclear();
  // Nobody is stunned against some attacks only.
  const isAimed = part.when?.some((saying) => /^(?:against|versus|with)$/.test(saying.kind ?? ""));
  if (isAimed && part.conditions?.some(conditionOf)) unclear();
  // "One ally" is a choice that nobody is asked to make.
  const parties = [
    part.active && kind !== "damage" ? undefined : object,
    ...(part.when ?? []).map(({ who }) => who),
  ];
  if (parties.some((who) => isCrowd(who) && who.single)) unclear();
  const aimed = part.active && kind !== "damage" ? [] : partyTests(object, "target", scope);
  const tests = [
    ...testsOf(listIn(using), scope),
    ...aimed,
    ...testsOf(part.when, scope),
    ...(part.needsHit ? [NO_MISS] : []),
  ];
  // Its ranged attacks still provoke.
  if (part.is === "neverProvokes" && [part, ...(part.when ?? [])].some(({ ofMoving }) => ofMoving))
    tests.push(...testsOf([{ kind: "attacking", not: true }], scope));
  return rulesIn(part, scope, owner).map((rule) => {
    const when = [...listIn(rule.when), ...tests];
    if (when.length === 0) return rule;
    return RULE_KINDS[String(rule.kind)]?.fields.when ? { ...rule, when } : unclear();
  });
}

function rulesIn(part: Part, scope: Scope, owner: Referent): Data[] {
  const { kind, types } = part;
  const fieldsOf = (id: string, said: Data): Data => ({
    kind: id,
    ...convertFields({ ...said, when: undefined }, RULE_KINDS[id] ?? unclear(), converters(scope, owner)),
  });
  if (part.choice || part.pick) unclear();
  switch (kind) {
    case "conditions":
      return (part.conditions ?? []).map(
        (word) => AILMENTS[word] ?? { kind: "condition", condition: conditionOf(word) ?? unclear() },
      );
    case "carries":
      return scope.rulesOf(sentencesIn(part.rules), within(withRoles(scope, { self: undefined })));
    case "bonus":
    case "increase":
      // A defense's new total is worked out as the effect is made.
      if (part.total && part.stats)
        return scope.isEffect && scope.isOwn
          ? listIn(part.stats).map(({ on }) => ({
              kind: "bonus",
              on,
              value: `${part.total as number}-${on as string}`,
            }))
          : unclear();
      if (part.total) return [{ kind: "speed", mode: "walk", value: part.total }];
      return listIn(part.stats).flatMap(({ on, using, abilities }) => {
        return (abilities ? skillsOf(abilities) : [on]).map((stat) => ({
          ...fieldsOf("bonus", { ...part, on: stat }),
          when: testsOf(listIn(using), scope),
        }));
      });
    case "damage":
      return [fieldsOf("bonus", { on: "damage", value: part.amount, types })];
    case "critRange":
      // It has a type so that, of two stated ranges, only the wider counts.
      return [{ kind: "bonus", on: "critRange", value: 20 - Number(part.lowest), type: "power" }];
    case "sight":
      return [
        {
          kind: "quality",
          is: "seesInvisible",
          when: [{ kind: "distance", of: "bearer", within: part.within }],
        },
      ];
    case "size":
      return [{ ...fieldsOf(kind, part), ...(listIn(part.sizes).length > 1 && { sizes: part.sizes }) }];
    case "senses":
      return [{ kind, text: [part.text, part.within].join(" ").trim() }];
    case "qualities":
      return listIn(part.qualities).map((is) => ({ kind: "quality", is }));
    case "twice": {
      const reroll = { kind: "reroll", keep: part.keep };
      return [{ kind: "trigger", whose: "me", on: "rollsAttack", do: [reroll] }];
    }
    case "lessForced":
      return [{ kind: "bonus", on: "forced", value: -Number(part.squares) }];
    case "immune": {
      const items = part.all ? [{ types: DAMAGE_TYPES }] : listIn(part.items);
      const all = (field: string): unknown[] => items.flatMap((item) => listIn<unknown>(item[field]));
      const moves = items.flatMap(({ how }) => (how ? { kind: "moving", how } : []));
      const forced = items.some((item) => item.forced);
      const rule = {
        kind,
        types: all("types"),
        conditions: all("conditions"),
        keywords: all("keywords").join(", "),
        forced,
      };
      const unmoved = { kind, forced: true, when: [{ kind: "any", of: moves }] };
      return moves.length === 0 ? [rule] : moves.length < items.length ? [rule, unmoved] : [unmoved];
    }
    default:
      return [fieldsOf(kind, part)];
  }
}
