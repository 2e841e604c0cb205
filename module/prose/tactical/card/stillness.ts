// "If you do not move this turn" is a promise too: whoever takes the benefit stays where it is.
import { parse } from "../../../rules/kernel/parse.ts";
import { actionsSchema, type Action, type PowerRules } from "../../../rules/tactical/data/rules.ts";
import { lexiconsFor } from "../lexicon.ts";
import type { Part } from "./parts.ts";
import { isSame, nodesOf } from "./text.ts";
import { WORD } from "./words.ts";

const STILL = { kind: "compare", value: "moved", is: "atMost", than: 0 };

export function withStillness(given: PowerRules, parts: Part[]): PowerRules {
  const said = parts.find(({ text }) => WORD.find(text, "staysPut"));
  if (!said) return given;
  const [{ language }] = lexiconsFor(said.text);
  const state = WORD.write("stayingPut", language);
  const hold = {
    kind: "effect",
    to: "user",
    conditions: ["immobilized"],
    rules: [{ kind: "quality", is: "cannotTeleport" }],
    until: "thisTurn",
    state,
  };
  const options = [{ label: state, do: [hold] }, { label: WORD.write("nothing", language) }];

  /** A result that depends on it waits for the promise, which its user is then asked for. */
  function offerFor(results: unknown[]): Action[] {
    const tests = [...nodesOf(results)].flatMap(({ when, if: also, of }) =>
      [when, also, of].filter((list) => Array.isArray(list)),
    );
    const waiting = tests.filter((list) => list.some((test) => isSame(test, STILL)));
    for (const list of waiting)
      list.splice(
        list.findIndex((test) => isSame(test, STILL)),
        1,
        { kind: "state", who: "user", name: state, by: null },
      );
    return parse(
      actionsSchema,
      waiting.length > 0 ? [{ kind: "choose", to: "user", when: [STILL], options }] : [],
    );
  }

  // Through JSON, so that no two places share a test.
  const power = JSON.parse(JSON.stringify(given)) as PowerRules;
  const lists = [power, ...power.variants].map(({ onHit, onMiss, onUse }) => [onHit, onMiss, onUse]);
  const sustains = [...nodesOf(lists)].flatMap(({ sustain }) =>
    Array.isArray(sustain) ? [sustain as Action[]] : [],
  );
  const unasked = sustains.filter((sustain) => {
    const offer = offerFor(sustain);
    sustain.unshift(...offer);
    return offer.length === 0;
  });
  const own = lists
    .flat(2)
    .filter((action) => !action || !("sustain" in action) || action.sustain.length === 0);
  const offer = offerFor(own);
  // A repeat has the power's results without what comes before them.
  for (const sustain of unasked) {
    const repeat = sustain.findIndex((action) => action.kind === "grant" && action.what === "again");
    if (repeat >= 0) sustain.splice(repeat, 0, ...offer);
  }
  for (const variant of power.variants) {
    const isPromise = variant.when.some((test) => isSame(test, STILL));
    if (isPromise) variant.before = [...(variant.before ?? power.before), ...parse(actionsSchema, [hold])];
    else variant.before?.push(...offer);
  }
  power.before.push(...offer);
  return power;
}
