import { choice, integer, optional } from "../../kernel/schema.ts";
import { areAllies, areEnemies, creatureOf } from "../../kernel/state.ts";
import { mention, phrase, Refusal } from "../../kernel/text.ts";
import { stack, type Part } from "../../kernel/totals.ts";
import { attackParts, wielding } from "../attack/numbers.ts";
import { pay } from "../creature/budget.ts";
import { othersThan, reachObjection } from "../creature/map.ts";
import { powerOf } from "../creature/powers.ts";
import { baseParts } from "../creature/totals.ts";
import type { Stake } from "../data/steps.ts";
import { abilitySchema, SKILLS, skillSchema } from "../data/vocabulary.ts";
import { applyEffect, bonusRules } from "../effects/apply.ts";
import { beginCheck, beginTrial } from "../effects/checks.ts";
import { command, type Commands } from "../model.ts";
import { preconditions } from "../preconditions/index.ts";
import { deedName, situationalParts, statName } from "../words.ts";
import { argsOf, BOOKKEEPING, deedTitle, pickNeed, someone, targetNeed } from "./parts.ts";

const AIDS = ["attack", "defense", "skill"] as const;

export const supportCommands: Commands = {
  /** T04. With an ability and no skill, it is a check of the bare ability. */
  check: command({
    ...BOOKKEEPING,
    args: argsOf({
      by: someone,
      skill: optional(skillSchema),
      ability: abilitySchema,
      bonus: integer(),
      difficulty: optional(integer()),
    }),
    options: ["bonus", "difficulty"],
    run(table, { by, skill, ability, difficulty, ...args }) {
      const [extra, stake] = [situationalParts(args.bonus), { kind: "check" as const, onSuccess: [] }];
      deedTitle(table, by, "check", "T04");
      if (skill) return beginCheck(table, by, skill, extra, difficulty, stake);
      const modifiers = (): Part[] => [...baseParts(table.creature(by), ability), ...extra];
      beginTrial(table, {
        by,
        label: phrase(`TURNO.Tactical.Ability.${ability}`),
        needs: difficulty,
        stake,
        modifiers,
      });
    },
  }),

  /** T117. It is part of a move, and costs nothing more. */
  hide: command({
    args: argsOf({ by: someone, bonus: integer() }),
    options: ["bonus"],
    check: preconditions.hide,
    run(table, { by, bonus }) {
      deedTitle(table, by, "hide", "T117");
      pay(table, by, "free");
      beginCheck(table, by, "stealth", situationalParts(bonus), null, { kind: "hide" });
    },
  }),

  /** T83. */
  totalDefense: command({
    args: argsOf({ by: someone }),
    check: preconditions.totalDefense,
    run(table, { by }) {
      deedTitle(table, by, "totalDefense", "T83");
      pay(table, by, "standard");
      const system = { rules: bonusRules("defenses", 2) };
      applyEffect(table, by, {
        label: deedName("totalDefense"),
        source: by,
        origin: "totalDefense",
        until: "targetTurnStart",
        system,
      });
    },
  }),

  /** T90. */
  aid: command({
    args: argsOf({
      by: someone,
      ally: someone,
      with: choice(AIDS, "TURNO.Tactical.Aid", { required: true }),
      enemy: optional(someone),
      skill: optional(skillSchema),
      bonus: integer(),
    }),
    options: ["bonus"],
    check: preconditions.aid,
    needs(state, args) {
      const helper = creatureOf(state, args.by);
      const others = othersThan(state, args.by);
      if (!args.with) return pickNeed("with", AIDS, (id) => phrase(`TURNO.Tactical.Aid.${id}`));
      if (!args.ally)
        return targetNeed(
          "ally",
          others.filter((other) => areAllies(helper, other)),
          (other) => !reachObjection(state, helper, other, 1),
        );
      if (args.with === "skill") return args.skill ? null : pickNeed("skill", SKILLS, statName);
      return args.enemy
        ? null
        : targetNeed(
            "enemy",
            others.filter((other) => !areAllies(helper, other)),
            (other) => areEnemies(helper, other),
          );
    },
    run(table, args) {
      const { by, with: kind } = args;
      const [skill, enemy] = kind === "skill" ? [args.skill, null] : [null, args.enemy];
      if (!skill && !enemy)
        throw new Refusal("TURNO.Invalid.Missing", { field: kind === "skill" ? kind : "enemy" });
      const [helper, ally] = [table.creature(by), table.creature(args.ally)];
      const isStranger = helper === ally || !areAllies(helper, ally);
      table.object(
        isStranger && phrase("TURNO.Tactical.No.Side", { name: mention(ally.id) }),
        reachObjection(table.state, helper, ally, 1),
      );
      deedTitle(table, by, "aid", "T90");
      pay(table, by, "standard");

      const rules = bonusRules(skill ?? (kind === "attack" ? kind : "defenses"), 2);
      const system = { rules, against: enemy, once: kind !== "defense" };
      const application = {
        label: deedName("aid"),
        source: by,
        origin: "aid",
        until: "sourceTurnEnd",
        system,
      };
      const stake: Stake = {
        kind: "check",
        onSuccess: [{ type: "gain", id: table.newId(), to: ally.id, application, cause: null }],
      };
      const extra = situationalParts(args.bonus);
      if (skill) return beginCheck(table, by, skill, extra, 10, stake);
      const { state } = table;
      const modifiers = (): Part[] =>
        stack([...attackParts(wielding(state, helper, powerOf(state, helper, "melee"))), ...extra]).parts;
      beginTrial(table, { by, label: statName("attack"), needs: 10, stake, modifiers });
    },
  }),
};
