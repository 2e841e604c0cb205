// What the target and the ground bring to an attack.
import { single } from "../../grid/space.ts";
import { phrase, type Text } from "../../kernel/text.ts";
import type { Part } from "../../kernel/totals.ts";

import type { Occasion } from "../creature/facts.ts";
import { canReach, gapBetween, onGrid } from "../creature/map.ts";
import { isUnseenBy } from "../creature/sight.ts";
import { conditionParts, conditionsOf, has, JUDGE, qualityOf, rulesAround } from "../creature/standing.ts";
import {
  concealmentFrom,
  coverFrom,
  isFlanking,
  screensAgainst,
  type Concealment,
  type Cover,
} from "../creature/surroundings.ts";
import { sourceOf } from "../creature/vitals.ts";
import { isArea } from "../data/vocabulary.ts";
import type { Creature } from "../model.ts";
import { conditionName, part, situationalParts } from "../words.ts";
import { factsOf, occasionOf, rangeIn, type Wielding } from "./numbers.ts";
import { standpoint } from "./readiness.ts";

export const GRANTING = ["blinded", "restrained", "dazed", "surprised", "stunned", "helpless"] as const;
const PENALTIES = { none: 0, light: -2, superior: -5, total: -5 };

/** One attack, on one of its targets. */
export interface Attack extends Wielding {
  target: Creature;
  ask?: Occasion["ask"];
}

/** From where the power starts. */
export function gapTo({ state, user, power }: Wielding, target: Creature): number | null {
  return gapBetween(state, standpoint(state, user, power) ?? user, target);
}

/** The occasions on which the attacker's passives and the target's are asked for. */
export function occasionsOf(attack: Attack, more?: Occasion["facts"]): [Occasion, Occasion] {
  const { user, target, ask } = attack;
  const facts = Object.assign(factsOf(attack), more);
  return [occasionOf(attack, { target: target.id, facts, ask }), { target: user.id, facts, ask }];
}

/** Those who give the attacker combat advantage may have it themselves. What they have on loan doesn't pass on. */
function withLenders(attack: Attack, occasion: Occasion): Occasion {
  const { state, user, power, target } = attack;
  const lenders = rulesAround(state, user)
    .flatMap(({ qualities }) => qualities.get("hasAdvantage") ?? [])
    .flatMap(({ carrier }) => state.creatures.get(carrier.user ?? "") ?? []);
  if (lenders.length === 0) return occasion;
  const advantaged = lenders.filter((lender) => {
    const form = canReach(state, lender, target, 1) ? "melee" : "ranged";
    return (
      advantageReasons({ ...attack, user: lender, power: { ...power, form }, use: undefined }, true).length >
      0
    );
  });
  return { ...occasion, facts: { ...occasion.facts, advantaged: advantaged.map(({ id }) => id) } };
}

/** Every reason for combat advantage (T29, T117). */
export function advantageReasons(attack: Attack, isBorrowed = false): Text[] {
  const { state, use, power, user, target } = attack;
  const declared = use?.declared?.advantage;
  if (declared === "no") return [];
  const [own, theirs] = occasionsOf(attack);
  const present = conditionsOf(state, target);
  const reasons: (Text | false | undefined)[] = qualityOf(state, target, "deniesAdvantage", theirs)
    ? []
    : [
        ...[...GRANTING, ...(power.form === "melee" ? (["prone"] as const) : [])]
          .filter((id) => present.has(id))
          .map(conditionName),
        qualityOf(state, target, "grantsAdvantage", theirs),
        qualityOf(state, user, "hasAdvantage", isBorrowed ? own : withLenders(attack, own)),
        isUnseenBy(state, user, target) && phrase("TURNO.Tactical.Part.Unseen"),
        isFlanking(state, user, target, JUDGE) && phrase("TURNO.Tactical.Part.Flanking"),
      ];
  const found = [...reasons, declared === "yes" && phrase("TURNO.Tactical.Part.Declared")].filter(
    (reason): reason is Text => !!reason,
  );
  return found.length > 0 && qualityOf(state, user, "noAdvantage", own) ? [] : found;
}

/** T30. Whoever a wall is raised on has nothing to hide behind. */
function coverOf(attack: Attack, theirs: Occasion): Cover {
  const { state, use, power, user, target } = attack;
  if (use?.declared && use.declared.cover !== "auto") return use.declared.cover;
  if (power.form === "wall") return "none";
  const [centre] = power.form === "area" ? [use?.placement ?? []].flat() : [];
  const start = standpoint(state, user, power) ?? user;
  const screens = power.form === "ranged" ? screensAgainst(state, user, target) : [];
  return coverFrom(
    state,
    target,
    user,
    {
      from: onGrid(state, start) ? (centre ? single(centre) : start) : null,
      screens,
      ...theirs,
    },
    JUDGE,
  );
}

function coverIn(attack: Attack, [own, theirs]: [Occasion, Occasion]): Cover {
  const [{ state, user }, cover] = [attack, coverOf(attack, theirs)];
  if (cover !== "none" && qualityOf(state, user, "ignoresAllCover", own)) return "none";
  return cover === "light" && qualityOf(state, user, "ignoresCover", own) ? "none" : cover;
}

/** T31, T51, T117. */
function concealmentIn(
  { state, use, power, user, target }: Attack,
  [own, theirs]: [Occasion, Occasion],
): Concealment {
  const declared = use?.declared?.concealment ?? "auto";
  if (isArea(power) || declared === "none") return "none";
  if (has(state, user, "blinded")) return "total";
  const traced = (): Concealment =>
    isUnseenBy(state, target, user) ? "total" : concealmentFrom(state, target, user, theirs, JUDGE);
  const level = declared === "auto" ? traced() : declared;
  if (level !== "none" && qualityOf(state, user, "ignoresAllConcealment", own)) return "none";
  return level === "light" && qualityOf(state, user, "ignoresConcealment", own) ? "none" : level;
}

export function circumstanceParts(attack: Attack, reasons: Text[], occasions: [Occasion, Occasion]): Part[] {
  const { state, use, power, user, target } = attack;
  const [cover, concealment] = [coverIn(attack, occasions), concealmentIn(attack, occasions)];
  const isFar =
    power.form === "ranged" &&
    !use?.anyRange &&
    (gapTo(attack, target) ?? 0) > (rangeIn(attack).normal || Infinity);
  const parts = [
    ...reasons.map((reason) => ({
      label: phrase("TURNO.Tactical.Part.Advantage", { reason }),
      value: 2,
      origin: "T29",
    })),
    part(`TURNO.Tactical.Cover.${cover}`, PENALTIES[cover]),
    part(`TURNO.Tactical.Concealment.${concealment}`, PENALTIES[concealment]),
    part("TURNO.Tactical.Part.LongRange", isFar ? -2 : 0),
    part("TURNO.Tactical.Deed.charge", use?.as === "charge" ? 1 : 0),
    ...conditionParts(state, user, use?.targets?.includes(sourceOf(user, "marked") ?? "") ? 0 : -2, "marked"),
    ...situationalParts(use?.declared?.bonus ?? 0),
  ];
  return parts.filter(({ value }) => value !== 0);
}
