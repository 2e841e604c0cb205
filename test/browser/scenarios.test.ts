import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { isFullRun, openTable } from "../host/harness/index.js";
import { scenarioFiles } from "../support/scenario-files.ts";

describe.each([13, 14])("scenarios through documents, on v%i", (generation) => {
  let table, gm;

  beforeAll(async () => {
    // One page awaits each of thousands of commits, so lag would add only time.
    table = await openTable({ generation, lag: 0, world: { settings: { "turno.ruleset": "tactical" } } });
    gm = await table.join("Gamemaster", { ui: false, canvas: false });
  });
  afterAll(() => table.close());

  // Short of a full run, the versions take turns, so that each scenario is played once.
  const share = (scenarios) => scenarios.filter((_, index) => isFullRun || index % 2 === generation % 2);

  test.each(scenarioFiles)("$file", async ({ scenarios }) => {
    const failures = await gm.evaluate(async (scenarios) => {
      const { run } = await game.turno.scenarios();
      const lines = [];
      for (const scenario of scenarios) lines.push(...(await run(scenario)));
      return lines;
    }, share(scenarios));
    expect(failures).toEqual([]);
    expect(await gm.evaluate(() => game.actors.size + game.scenes.size + game.combats.size)).toBe(0);
  });
});
