// The action that deals damage apart from an attack's own blow.
import { typesOf } from "../attack/numbers.ts";
import { countOfDoing, isCounting } from "../creature/so-far.ts";
import { isMinion } from "../creature/vitals.ts";
import { attackedIn, alterationsOf, hurt } from "../events.ts";
import { asWeakened, blowOf } from "../health/damage.ts";
import { rollerFor, type Handler } from "./parts.ts";

/** In an attack's lists it is that attack's damage too, and to one who has had its blow, more of that (T45, T53, T120). */
export const damage: Handler<"damage"> = (table, { amount, types, loses }, doing, to) => {
  const { roles, facts, cause, strike, use } = doing;
  if (loses && facts.amount === 0) return;
  const amountFor = rollerFor(table, amount, doing, to);
  const hasAttacked = (): boolean => !!use && !roles.triggerer && attackedIn(table, doing).length > 0;
  const isAttacks = !loses && (!!strike || hasAttacked());
  const blow = isAttacks && strike ? blowOf(table, strike.id) : undefined;
  for (const id of to) {
    const isStruck = isAttacks && id === strike?.target;
    if (isStruck && facts.attack?.includes("miss") && isMinion(table.creature(id))) continue;
    const after = blow?.to === id ? blow : undefined;
    const isCritical = isStruck && !!facts.attack?.includes("critical");
    const total = (isCritical ? rollerFor(table, amount, doing, to, true) : amountFor)(id);
    const portion = { total, types: loses ? [] : typesOf({ damageTypes: types }) };
    const isDealt = isAttacks && id !== roles.user;
    hurt(table, {
      to: id,
      portions: [
        isDealt
          ? asWeakened(table.state, table.creature(roles.user), portion, { target: id, facts })
          : portion,
      ],
      by: roles.user,
      facts: after?.facts ?? { keywords: facts.keywords, power: facts.power },
      cause,
      uses: isCounting(table) ? [countOfDoing(doing)] : undefined,
      piercing: use?.piercing,
      ...(after && { after: { portions: after.portions, altered: alterationsOf(table, strike?.id ?? "") } }),
      ...(loses && { how: "loss" }),
    });
  }
};
