import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import * as prose from "../../module/prose/tactical/index.ts";

const table = parse(readFileSync(new URL("paraphrases.yaml", import.meta.url), "utf8"));
const jackal = {
  names: ["jackal", "chacal", "sciacallo"],
  powers: ["Claw", "Garra", "Artiglio", "Bite", "Breath"],
  title: "Feint",
  reach: 5,
};
const READERS = {
  trait: prose.readRules,
  aura: (text, context) => prose.readAuraRules(text, 2, context),
  hit: prose.readHit,
  trigger: prose.readTrigger,
  usage: prose.readUsage,
  targets: prose.readTargets,
  tests: prose.readTests,
};

function read(key, text) {
  const [as, trigger] = key.split(" | ");
  const got = (READERS[as] ?? prose.readActions)(text, {
    ...jackal,
    trigger: trigger ? prose.readTrigger(trigger, jackal) : null,
    personal: as === "personal" || as === "stance" || (!!trigger && as !== "aimed"),
    stance: as === "stance",
  });
  return got?.left ? got : { data: got, left: got ? [] : [text] };
}

describe.each(Object.entries(table))("%s", (key, lists) => {
  test.each(lists)("%s", (first, ...others) => {
    const { data } = read(key, first);
    for (const text of [first, ...others]) expect(read(key, text), text).toEqual({ data, left: [] });
  });
});
