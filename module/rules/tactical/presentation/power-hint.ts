import { phrase, type Text } from "../../kernel/text.ts";
import { attacksOf, powerNumbers } from "../attack/numbers.ts";
import { isTurnAction } from "../creature/budget.ts";
import type { Power } from "../creature/carried.ts";
import { isCharge } from "../creature/powers.ts";
import { amountOf, atRest } from "../creature/standing.ts";
import type { Creature, State } from "../model.ts";
import { deedName, statName, triggerName } from "../words.ts";

/** A power in one line, such as "Melee 1 · +7 vs AC · 1d8 + 4 damage". */
export function powerHint(state: State, user: Creature, power: Power): Text {
  const { form, vs, action, triggeredBy, triggerText } = power.system;
  const size = amountOf(power.system.size, atRest(state, user));
  const { attack, damage, range } = powerNumbers(state, user, power);
  const reach = range.long > range.normal ? `${range.normal}/${range.long}` : range.normal;
  const bonus = attack && (attack.value < 0 ? `−${-attack.value}` : `+${attack.value}`);
  const count = attacksOf(state, user, power.system);
  const clauses: (Text | null | false)[] = [
    !isTurnAction(action) && (triggeredBy ? triggerName(triggeredBy) : triggerText),
    isCharge(power.system) && deedName("charge"),
    count > 1 && phrase("TURNO.Tactical.Summary.Attacks", { attacks: count }),
    bonus && vs && phrase("TURNO.Tactical.Summary.Attack", { bonus, defense: statName(vs) }),
    damage && phrase("TURNO.Tactical.Summary.Damage", { damage: damage.text }),
  ];
  return clauses.reduce<Text>(
    (first, second) => (second ? phrase("TURNO.Tactical.Summary.Joined", { first, second }) : first),
    phrase(`TURNO.Tactical.Reach.${form}`, { size, range: reach }),
  );
}
