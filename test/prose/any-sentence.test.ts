// Sentences drawn from the templates make sense to the grammar and mostly not to the rules.
import { expect, test } from "vitest";
import { LANGUAGES } from "../../module/prose/languages.ts";
import * as prose from "../../module/prose/tactical/index.ts";
import { lexiconOf } from "../../module/prose/tactical/lexicon.ts";
import { seeded } from "../support/random-rules.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 30);
const SCANNED = {
  text: "“x”",
  plus: "+2",
  minus: "-2",
  loss: "-2",
  roll: "1d6",
  metres: "3 m",
  ownName: "jackal",
};
const NAMES = /^(?:known|kin|flavor|manoeuvre|remark|unread)/;

function drawer({ categories }, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const category = (name, depth) => {
    if (!categories.has(name)) return SCANNED[name] ?? (NAMES.test(name) ? "claw" : "2");
    const templates = categories.get(name);
    if (name === "part") return draw(templates[depth < 3 && random() < 0.3 ? 1 : 2].pattern, depth + 1);
    return depth > 12 ? "" : draw(pick(templates).pattern, depth + 1);
  };
  const draw = (pattern, depth) => {
    if (pattern.type === "word") return pattern.text;
    if (pattern.type === "inflected") return pattern.texts[1];
    if (pattern.type === "sequence") return pattern.of.map((each) => draw(each, depth)).join(" ");
    if (pattern.type === "choice")
      return pattern.isOptional && random() < 0.7 ? "" : draw(pick(pattern.of), depth);
    if (pattern.type !== "slot") return "";
    const { least = 1, separator } = pattern.list ?? {};
    const items = Array.from({ length: least }, () => category(pattern.category, depth));
    return items.join(` ${separator ? category(separator, depth) : ""} `);
  };
  return () => `${category("part", 0)}.`.replace(/\s+/g, " ");
}

test.each(LANGUAGES)("any sentence in %s is read or left, and what is read can be written", (language) => {
  const random = seeded(Number(process.env.FUZZ_SEED ?? 1));
  const sentence = drawer(lexiconOf(language), random);
  const context = { names: ["jackal"], powers: ["claw"], title: "Feint", reach: 3 };
  const trigger = prose.readTrigger("An attack hits you");
  const opening = prose.writeActions(prose.readActions("You shift 2 squares.").data, language);
  for (let run = 0; run < RUNS; run++) {
    const text = [random() < 0.3 ? opening : "", sentence(), random() < 0.4 ? sentence() : ""].join(" ");
    const own = { ...context, trigger: random() < 0.3 ? trigger : null, stance: random() < 0.3 };
    const readings = [
      prose.readActions,
      prose.readHit,
      prose.readRules,
      (said, context) => prose.readAuraRules(said, 2, context),
    ].map((read) => read(text, own));
    // What is left is the text's own words.
    for (const clause of readings.flatMap(({ left }) => left)) expect(text).toContain(clause);
    expect(prose.writeRules(readings[2].data, language), text).not.toBe("");
  }
});
