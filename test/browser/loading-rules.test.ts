import { describe, expect, onTestFinished, test } from "vitest";
import { GENERATIONS, openTable } from "../host/harness/index.js";
import { scriptsFetchedBy } from "../support/fetched-scripts.ts";
import { openSheet } from "./support/sheets.ts";

const TYPES = { tactical: "hero", stamina: "staminaHero", "three-actions": "threeActionsHero" };
const Actor = Object.entries(TYPES).map(([name, type]) => ({ name, type }));
const rulesOf = (ruleset) => `**/chunks/${ruleset}-*.mjs`;

async function open(generation, ruleset) {
  const table = await openTable({ generation, world: { settings: { "turno.ruleset": ruleset }, Actor } });
  onTestFinished(() => table.close());
  const gm = await table.join("Gamemaster", { canvas: false });
  await table.settle();
  return { table, gm };
}

async function loadedBy(page) {
  const files = await scriptsFetchedBy(page);
  return Object.keys(TYPES).filter((id) => files.some((file) => file.startsWith(`chunks/${id}-`)));
}

/** Runs in the page. */
function playable() {
  const isPlayable = (actor) =>
    Object.keys(actor.system.derived).length > 0 && game.turno.actions(actor).length > 0;
  return game.actors
    .filter(({ name }) => name === game.settings.get("turno", "ruleset"))
    .filter(isPlayable)
    .map(({ name }) => name);
}

/** Keeps a ruleset's rules from arriving, until the function that it gives is called. */
async function holdBack(page, ruleset) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(rulesOf(ruleset), (route) => released.then(() => route.continue()));
  return release;
}

describe.each(GENERATIONS)("a world's rules, on v%i", (generation) => {
  test("are the only ones loaded, until another's sheet is opened or the ruleset is changed", async () => {
    const { gm } = await open(generation, "stamina");
    expect(await loadedBy(gm)).toEqual(["stamina"]);
    expect(await gm.evaluate(() => game.actors.map(({ system }) => system.hp.max > 0))).toEqual([
      true,
      true,
      true,
    ]);

    await openSheet(gm, await gm.evaluate(() => game.actors.getName("three-actions").uuid));
    expect(await loadedBy(gm)).toEqual(["stamina", "three-actions"]);

    const release = await holdBack(gm, "tactical");
    await gm.evaluate(async () => {
      await game.settings.set("turno", "ruleset", "tactical");
      globalThis.early = game.turno.damage(game.actors.getName("tactical"), 3);
    });
    release();
    expect(await gm.evaluate(() => early)).toMatchObject({ status: "done" });
    expect(await gm.evaluate(playable)).toEqual(["tactical"]);
  });

  test("are there for the first hook that has documents, however slowly they come", async () => {
    const { table, gm } = await open(generation, "tactical");
    await gm.addInitScript(`(function listen() {
      if (globalThis.Hooks) Hooks.once("setup", () => (globalThis.atSetup = (${playable})()));
      else setTimeout(listen);
    })()`);
    await gm.route(rulesOf("tactical"), (route) => setTimeout(() => route.continue(), 1000));
    await table.reload(gm);
    expect(await gm.evaluate(() => atSetup)).toEqual(["tactical"]);
  });

  test("take hold late in a Foundry that doesn't wait for them", async () => {
    const { table, gm } = await open(generation, "tactical");
    await gm.route("**/start.mjs*", async (route) => {
      const ignore = `Hooks.once("init", () => delete game.i18n.initialize);`;
      await route.fulfill({ contentType: "text/javascript", body: `import "./turno.mjs"; ${ignore}` });
    });
    const release = await holdBack(gm, "tactical");
    await table.reload(gm);
    expect(await gm.evaluate(playable)).toEqual([]);
    release();
    await expect.poll(() => gm.evaluate(playable)).toEqual(["tactical"]);
  });

  test("say so when they can't be fetched, and the world still opens", async () => {
    const { table, gm } = await open(generation, "tactical");
    await gm.route(rulesOf("tactical"), (route) => route.abort());
    await table.reload(gm);
    await gm.locator("#notifications").getByText("rules have not loaded").waitFor();
    expect(await gm.evaluate(() => game.actors.size)).toBe(3);
    expect(table.takeProblems()).not.toEqual([]);
  });
});
