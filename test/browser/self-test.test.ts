import { describe, expect, onTestFinished, test } from "vitest";
import { SCHEMA_VERSION } from "../../module/engine/migrations/version.ts";
import { GENERATIONS, isFullRun, lag, openTable } from "../host/harness/index.js";
import { savedWorld, withSetting } from "../support/saved-worlds.ts";
import { scenarioFiles } from "../support/scenario-files.ts";
import { expectFightToGoOn, keeperIsIdle } from "./support/saved-fight.ts";

const WHOLE_RUN_MS = 600_000;

const SAMPLE = scenarioFiles.map(({ scenarios }) => scenarios[0]);
/** With lag, all the scenarios would outlast the time limit. */
const playsAll = isFullRun && !lag;

const OWN = `
- name: a wrong sum
  creatures: {ana: {}}
  steps:
    - {do: damage, to: ana, amount: 5, expect: {ana.hp: 36}}
`;

async function openWindow(gm) {
  await gm.locator("#sidebar [data-tab=settings]").first().click();
  await gm.locator("#settings [data-app=configure]").click();
  await gm.locator('#settings-config [data-key="turno.selfTestPage"]').click();
  await gm.locator("#turno-self-test").waitFor();
  await gm.evaluate(() =>
    foundry.applications.instances
      .get("settings-config")
      .close()
      .then(() => {}),
  );
  return gm.locator("#turno-self-test");
}

const press = (window, action) => window.locator(`[data-action=${action}]`).click();
const report = (window) => window.locator(".turno-report").textContent({ timeout: WHOLE_RUN_MS });
const serve = (gm, scenarios) => gm.route("**/scenarios.json", (route) => route.fulfill({ json: scenarios }));

/** Each load of a GM's page notes itself as the keeper, and the requests that it made. */
function stored({ host }, { reloaded = false } = {}) {
  const world = host.dump();
  if (!reloaded) return world;
  const settings = world.Setting.filter(({ key }) => !key.startsWith("turno.keeper"));
  return {
    ...world,
    Setting: settings.map(({ key, value }) => [
      key,
      key === "turno.ledger" ? { ...JSON.parse(value), applied: [] } : value,
    ]),
  };
}

describe.each(GENERATIONS)("the self-test on v%i", (generation) => {
  async function open({ lang = "en", world = savedWorld(SCHEMA_VERSION) } = {}) {
    const table = await openTable({ generation, world });
    onTestFinished(() => table.close());
    const gm = await table.join("Gamemaster", { canvas: false, lang });
    await keeperIsIdle(table, gm);
    return { table, gm, window: await openWindow(gm) };
  }

  test("passes in the middle of a fight, which it leaves as it was", { timeout: WHOLE_RUN_MS }, async () => {
    const { table, gm, window } = await open();
    const before = stored(table);
    if (!playsAll) await serve(gm, SAMPLE);
    await press(window, "runAll");
    const text = await report(window);
    expect(text).toMatch(/Failed: 0\.$/);
    expect(text).toContain("The action bar: it covers none of Foundry’s panels at 1366×768");
    expect(Number(/Passed: (\d+)/.exec(text)[1])).toBeGreaterThan(
      (playsAll ? scenarioFiles.flatMap(({ scenarios }) => scenarios) : SAMPLE).length,
    );
    expect(text).toContain(`Foundry VTT ${generation}.`);
    expect(text).toContain(`How actions are stored: ${generation === 14 ? "in one batch" : "in steps"}`);
    expect(text).toContain("A move across a region: the token went round it");
    expect(text).toContain("A hero’s vision: on, in mode darkvision, with range Infinity");
    expect(text).not.toMatch(/Gamemaster|Ford|127\.0\.0\.1/);
    await table.settle();
    expect(stored(table)).toEqual(before);
    await expectFightToGoOn(gm);
  });

  test("shows a player nothing, under another ruleset and with no fight", async () => {
    const world = { ...withSetting(savedWorld(SCHEMA_VERSION), "ledger", {}), Combat: [], ChatMessage: [] };
    const { table, gm, window } = await open({
      lang: "pt-BR",
      world: withSetting(world, "ruleset", "stamina"),
    });
    const player = await table.join("Player 1", { canvas: false });
    await player.evaluate(() => {
      globalThis.seen = [];
      for (const hook of ["createChatMessage", "createActor"])
        Hooks.on(hook, (made) => made.visible && seen.push(hook));
      Hooks.on("createCombat", () => game.combat && seen.push("tracker"));
      Hooks.on("turno.changed", () => seen.push("ledger"));
    });
    await table.settle();
    const before = stored(table);
    await serve(gm, SAMPLE);
    await press(window, "runAll");
    expect(await report(window)).toMatch(/Com falha: 0\.$/);
    await table.screenshot(gm, `self-test-passed-${generation}`);
    await table.settle();
    expect(await player.evaluate(() => seen)).toEqual([]);
    expect(stored(table)).toEqual(before);
  });

  test("cleans up when it is stopped or closed, and at the next load when it is cut short", async () => {
    const { table, gm, window } = await open({ lang: "it" });
    const before = stored(table);
    const [reloaded, actors] = [stored(table, { reloaded: true }), before.Actor.length];
    const holdAt = async (match) => {
      let release;
      const held = table.faults.delayWrite(match, new Promise((resolve) => (release = resolve)));
      await press(window, "runAll");
      await held.reached;
      expect(table.host.dump().Actor.length).toBeGreaterThan(actors);
      return release;
    };
    let release = await holdAt({ documentName: "Combat", action: "create", nth: 3 });
    await table.screenshot(gm, `self-test-running-${generation}`);
    await press(window, "stop");
    release();
    expect(await report(window)).toMatch(/Fermata a \d+ su \d+.*Fallite: 0/);
    expect(stored(table)).toEqual(before);

    const drop = table.faults.dropAfterWrite({ documentName: "ChatMessage", action: "create" });
    await press(window, "runAll");
    await drop.reached;
    expect(table.host.dump().ChatMessage.length).toBeGreaterThan(before.ChatMessage.length);
    await table.reload(gm);
    await expect.poll(() => table.host.dump().Actor.length).toBe(actors);
    await keeperIsIdle(table, gm);
    expect(stored(table, { reloaded: true })).toEqual(reloaded);

    await openWindow(gm);
    release = await holdAt({ documentName: "Combat", action: "create" });
    await press(window, "close");
    await window.waitFor({ state: "detached" });
    release();
    await table.settle();
    expect(stored(table, { reloaded: true })).toEqual(reloaded);
  });

  test("reports a broken sheet, card, write and scenario, each with its cause", async () => {
    const { table, gm, window } = await open();
    await serve(gm, [
      {
        name: "sabotaged",
        creatures: { ana: {} },
        steps: [{ do: "heal", to: "ana", amount: 1, expect: { "ana.hp": 7 } }],
      },
    ]);
    await gm.route("**/templates/sheets/item.hbs", (route) => route.fulfill({ body: "{{noSuchHelper 1}}" }));
    await gm.addStyleTag({ content: "#turno-dock { bottom: 0 !important }" });
    await gm.evaluate(() => {
      game.modules.set("meddler", { id: "meddler", version: "1.2.3", active: true });
      Hooks.on("preCreateChatMessage", () => false);
      delete game.i18n.translations.TURNO.Sheet.Edit;
      delete game.i18n.translations.TURNO.Card;
    });
    await press(window, "runAll");
    const text = await report(window);
    expect(text).toContain("meddler 1.2.3");
    expect(text).toMatch(/✗ The action bar\n.*lies over the panel #(hotbar|action-bar)/);
    expect(text).toMatch(/✗ Saving an action\n.*\w/);
    expect(text).toMatch(/✗ Sheet: Power.*\n.*noSuchHelper/);
    expect(text).toContain("the key TURNO.Sheet.Edit");
    expect(text).toMatch(/✗ Chat cards\n.*TURNO\.Card\./);
    expect(text).toContain("✗ Scenario: sabotaged\n  step 1: ana.hp: expected 7, actual 40");

    await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await press(window, "copy");
    await expect.poll(() => gm.evaluate(() => navigator.clipboard.readText())).toBe(text);
    table.takeProblems();
  });

  test("plays a GM's own scenario, pasted or from a file, and names what is wrong with a bad one", async () => {
    const { table, gm, window } = await open({ lang: "it" });
    await window.locator("summary").click();
    await window.locator("textarea").fill("- name: [unclosed");
    await press(window, "runOwn");
    expect(await window.locator(".turno-fault").textContent()).toMatch(/YAML.*line 1/);

    const buffer = Buffer.from(`\uFEFF${OWN.replaceAll("\n", "\r\n")}`, "utf16le");
    await window.locator("[type=file]").setInputFiles({ name: "bug.yaml", mimeType: "text/plain", buffer });
    await expect.poll(() => window.locator("textarea").inputValue()).toBe(OWN);
    await press(window, "runOwn");
    expect(await report(window)).toMatch(/a wrong sum\n.*ana\.hp.*36.*35/);
    await table.screenshot(gm, `self-test-own-${generation}`);
  });
});
