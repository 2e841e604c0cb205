import { editEffect } from "../../kernel/effects.ts";
import { choice, list, text } from "../../kernel/schema.ts";
import { phrase } from "../../kernel/text.ts";
import { title } from "../attack/use.ts";
import { pay } from "../creature/budget.ts";
import { payPrice } from "../creature/limits.ts";
import { living } from "../creature/map.ts";
import { ACTION_ICONS, DEED_ICONS } from "../data/icons.ts";
import { TURN_ACTIONS } from "../data/vocabulary.ts";
import { applyEffect } from "../effects/apply.ts";
import { doingOfEffect } from "../effects/ending.ts";
import { perform, tell } from "../events.ts";
import { command, type Commands } from "../model.ts";
import { preconditions } from "../preconditions/index.ts";
import { priceOfUpkeep, upkeepOf } from "../preconditions/subjects.ts";
import { grantMilestone } from "../turns/milestone.ts";
import { actionName, conditionName, deedName } from "../words.ts";
import { argsOf, deedTitle, someone } from "./parts.ts";

const BY_THE_GM = {
  actor: null,
  bookkeeping: true,
  args: argsOf({ creatures: list(someone, { hidden: true }) }),
};

export const turnCommands: Commands = {
  /** Any other deed, such as opening a door (T13). */
  action: command({
    args: argsOf({
      by: someone,
      cost: choice([...TURN_ACTIONS, "free"], "TURNO.Tactical.Action"),
      name: text(),
    }),
    options: ["name"],
    check: preconditions.action,
    run(table, { by, cost, name }) {
      title(table, by, name || actionName(cost), "T13", ACTION_ICONS[cost]);
      pay(table, by, cost);
    },
  }),

  /** T17. */
  sustain: command({
    args: argsOf({ by: someone, origin: text("", { hidden: true }) }),
    check: preconditions.sustain,
    run(table, { by, origin }) {
      const upkeep = upkeepOf(table.state, by, origin);
      const { label, action, effects } = upkeep;
      title(
        table,
        by,
        phrase("TURNO.Tactical.Event.As", { deed: deedName("sustain"), power: label }),
        "T17",
        DEED_ICONS.sustain,
      );
      pay(table, by, action);
      payPrice(table, by, priceOfUpkeep(upkeep));
      const done = new Set<string>();
      for (const { bearer, effect } of effects) {
        editEffect(table, bearer, effect.id, (draft) => void (draft.due = false));
        // What isn't for the bearer is done once, however many bear the effect.
        const actions = effect.system.sustain.filter(
          (each) =>
            ("to" in each && ["target", "bearer"].includes(each.to.kind)) ||
            ("against" in each && each.against === "target") ||
            !done.has(JSON.stringify([each, effect.system.primary])),
        );
        for (const each of actions) done.add(JSON.stringify([each, effect.system.primary]));
        perform(table, actions, doingOfEffect(table, effect, bearer));
      }
    },
  }),

  /** T19. */
  actionPoint: command({
    args: argsOf({ by: someone }),
    check: preconditions.actionPoint,
    run(table, { by }) {
      deedTitle(table, by, "actionPoint", "T19");
      table.edit(by, ({ system }) => void (system.actionPoints = Math.max(0, system.actionPoints - 1)));
      table.editSeat(
        by,
        ({ system }) =>
          void Object.assign(system, { extra: system.extra + 1, actionPointUsed: true, acted: true }),
      );
      table.emit({
        kind: "actionPoint",
        about: by,
        text: phrase("TURNO.Tactical.Event.ExtraAction"),
        tone: "good",
      });
      tell(table, [["spendsActionPoint", by, null]]);
    },
  }),

  milestone: command({
    ...BY_THE_GM,
    run(table, { creatures }) {
      deedTitle(table, null, "milestone", "T19");
      for (const id of new Set(creatures)) grantMilestone(table, id);
    },
  }),

  /** T11. A fight in which anyone is surprised opens with a surprise round. */
  surprise: command({
    ...BY_THE_GM,
    check: preconditions.surprise,
    needs(state, { creatures }, picked) {
      if (creatures.length > 0 || picked.includes("creatures")) return null;
      const candidates = living(state).map(({ id }) => id);
      return {
        kind: "targets",
        field: "creatures",
        label: phrase("TURNO.Tactical.Pick.surprised"),
        candidates,
        max: null,
      };
    },
    run(table, { creatures }) {
      deedTitle(table, null, "surprise", "T11");
      for (const id of creatures)
        applyEffect(table, id, {
          label: conditionName("surprised"),
          conditions: ["surprised"],
          origin: "surprise",
          until: "encounter",
        });
    },
  }),
};
