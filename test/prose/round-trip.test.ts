import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../module/prose/languages.ts";
import * as prose from "../../module/prose/tactical/index.ts";
import { lexiconOf } from "../../module/prose/tactical/lexicon.ts";
import { triggerSchema } from "../../module/rules/tactical/data/events.ts";
import { testsSchema } from "../../module/rules/tactical/data/facts.ts";
import { actionSchema, ruleSchema } from "../../module/rules/tactical/data/rules.ts";
import { randomAction, randomData, randomRule, seeded } from "../support/random-rules.ts";

/** Data that starts with that kind, and may hold any other. */
function startingWith(schema, kind, random) {
  return randomData({ ...schema, variants: { [kind]: schema.variants[kind] } }, random, { depth: 2 });
}

describe.each(LANGUAGES)("in %s", (language) => {
  function expectBack(data, write, read) {
    const text = write(data, language);
    const back = read(text);
    expect(back?.left ? back.data : back, text).toEqual(data);
  }

  test("every kind of rule reads back as it was", () => {
    for (const [seed, kind] of Object.keys(ruleSchema.variants).entries())
      expectBack([startingWith(ruleSchema, kind, seeded(seed))], prose.writeRules, prose.readRules);
  });

  test("every kind of action reads back as it was", () => {
    for (const [seed, kind] of Object.keys(actionSchema.variants).entries())
      expectBack([startingWith(actionSchema, kind, seeded(seed))], prose.writeActions, prose.readActions);
  });

  test("random lists, nested, read back as they were", () => {
    const random = seeded(LANGUAGES.indexOf(language));
    for (let count = 0; count < 12; count++) {
      expectBack([randomRule(random), randomRule(random)], prose.writeRules, prose.readRules);
      expectBack([randomAction(random), randomAction(random)], prose.writeActions, prose.readActions);
    }
  });

  test("random triggers and requirements read back as they were", () => {
    const random = seeded(7);
    for (let count = 0; count < 25; count++) {
      expectBack(randomData(triggerSchema, random), prose.writeTrigger, prose.readTrigger);
      expectBack(randomData(testsSchema, random), prose.writeTests, prose.readTests);
    }
  });

  test("every category that a template names has templates, or is made of numbers or names", () => {
    const { categories } = lexiconOf(language);
    const named = JSON.stringify([...categories.values()]).match(/(?<="(?:category|separator)":")\w+/g);
    const scanned =
      "amount digits figure flavor kin kinWord knownCreature knownName knownPower knownState loss manoeuvre metres minus negated ownName ownTitle plus remark roll text unread".split(
        " ",
      );
    expect(named.filter((name) => !categories.has(name) && !scanned.includes(name))).toEqual([]);
  });
});
