// The action that makes a creature let go of what it holds (T115).
import { phrase } from "../../kernel/text.ts";
import { pickOne } from "../attack/choices.ts";
import { hasImpliedWeapons, outfitOf, stowing } from "../creature/hands.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { Handler } from "./parts.ts";

/** What is dropped counts as stowed, so taking it up again is drawing it. */
export const drop: Handler<"drop"> = (table, { all }, { roles, source }, to) => {
  for (const id of to) {
    const creature = table.creature(id);
    if (hasImpliedWeapons(creature))
      table.emit({
        kind: "reminder",
        about: id,
        text: phrase(`TURNO.Tactical.Event.${all ? "DropsAll" : "DropsWeapon"}`),
        icon: DEED_ICONS.remind,
        rule: "T115",
      });
    const { main, off } = outfitOf(creature);
    const held = [...new Set([main, off])]
      .filter((item) => item !== null)
      .filter(({ type }) => all || type === "weapon")
      .map((item) => ({ id: item.id, label: item.name, item }));
    const dropped = all
      ? held
      : [pickOne(table, roles.user, "TURNO.Tactical.Question.Weapon", source.label, held) ?? []].flat();
    for (const { item, label } of dropped) {
      for (const [each, changes] of stowing(creature, item))
        table.editItem(id, each.id, ({ system }) => void Object.assign(system, changes));
      table.emit({
        kind: "drop",
        about: id,
        text: phrase("TURNO.Tactical.Event.LetsGo", { item: label }),
        icon: DEED_ICONS.release,
        rule: "T115",
      });
    }
  }
};
