import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import * as prose from "../../module/prose/tactical/index.ts";

const table = parse(readFileSync(new URL("readings.yaml", import.meta.url), "utf8"));
const jackal = {
  names: ["Dune Jackal"],
  powers: ["Claw", "Bite", "Feint"],
  states: ["hex", "Feint"],
  creatures: { "Sand Pup": "pup" },
  title: "Feint",
  reach: 5,
  aura: 2,
};
const CONTEXTS = {
  personal: { personal: true },
  stance: { personal: true, stance: true },
  ally: { aims: { affects: "allies", maxTargets: 1 } },
  allies: { aims: { affects: "allies", maxTargets: 3 } },
};
const READERS = {
  trait: [prose.readRules, prose.writeRules],
  aura: [(text, context) => prose.readAuraRules(text, 2, context), prose.writeRules],
  hit: [prose.readHit, prose.writeHit],
  trigger: [prose.readTrigger, prose.writeTrigger],
  tests: [prose.readTests, prose.writeTests],
};

/** How Turno says that it will play the text, or "left". */
function reading(key, text) {
  const [as, event] = key.split(" | ");
  const context = { ...jackal, ...CONTEXTS[as], trigger: event ? prose.readTrigger(event, jackal) : null };
  const [read, write] = READERS[as] ?? [prose.readActions, prose.writeActions];
  const got = read(text, context);
  return !got || got.left?.length ? "left" : write(got.data ?? got, "en", context);
}

describe.each(Object.entries(table))("%s", (key, pairs) => {
  test.each(Object.entries(pairs))("%s", (text, expected) => expect(reading(key, text)).toBe(expected));
});
