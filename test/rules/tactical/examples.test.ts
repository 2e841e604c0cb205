import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { inEffect } from "../../../module/rules/kernel/in-effect.ts";
import { MOST_NESTING, parse } from "../../../module/rules/kernel/parse.ts";
import { FACTS } from "../../../module/rules/tactical/data/facts.ts";
import { featureSchema, powerSchema } from "../../../module/rules/tactical/data/items.ts";
import { actionSchema, MOST_RULES, ruleSchema } from "../../../module/rules/tactical/data/rules.ts";
import { projectRoot, readText } from "../../../tools/project.ts";

const page = readText(projectRoot, "docs/writing-powers.md");
const feature = (rules) => () => parse(featureSchema, { rules });

test("the authors' page has valid examples, and names every kind", () => {
  const [powers, features] = [...page.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) =>
    parseAllDocuments(yaml),
  );
  expect(powers.map((example) => parse(powerSchema, example.toJS()))).toHaveLength(18);
  expect(features.map((example) => parse(featureSchema, example.toJS()))).toHaveLength(9);
  const kinds = Object.keys({ ...ruleSchema.variants, ...actionSchema.variants, ...FACTS });
  expect(kinds.filter((kind) => !page.includes(`\`${kind}\``))).toEqual([]);
});

test("a bad rule is refused with its place and its cause", () => {
  expect(feature([{ kind: "bonus" }, { kind: "aurora" }])).toThrow(
    /Invalid\.Choice.*rules\[1\]\.kind.*aurora/,
  );
  expect(feature([{ kind: "trigger", do: [{ kind: "heal", amount: "1d6/2" }] }])).toThrow(/Formula\.NoDice/);
  expect(feature(Array(MOST_RULES + 1).fill("bonus"))).toThrow(/Invalid\.TooMany/);
  const nested = (depth) => (depth === 1 ? "advantage" : { kind: "not", of: [nested(depth - 1)] });
  expect(feature([{ when: [nested(MOST_NESTING - 1)] }])).not.toThrow();
  expect(feature([{ when: [nested(MOST_NESTING)] }])).toThrow(/Invalid\.TooDeep/);
});

test("a stored bad rule is named and skipped, and a bad requirement is never met", () => {
  const stored = {
    ...parse(powerSchema, {}),
    size: 1,
    when: [{ kind: "weather" }],
    rules: [{ kind: "aurora" }, { kind: "bonus" }],
  };
  const named = [];
  const read = inEffect(powerSchema, stored, (path) => named.push(path));
  expect(named).toEqual(["when[0]", "rules[0]"]);
  expect(read.rules).toMatchObject([{ kind: "bonus", on: "attack", value: 1 }]);
  expect(read.when).toEqual([{ kind: "any", of: [] }]);
});
