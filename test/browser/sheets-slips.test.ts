import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { fixDice, GENERATIONS, openTable } from "../host/harness/index.js";
import { gate } from "../support/night.ts";
import { closeWindows, createActors, dialog, enter, field, openSheet, stored } from "./support/sheets.ts";
import { send, stageFight } from "./support/stage.ts";

const HERO = {
  name: "Bia",
  type: "hero",
  system: { experience: 9000, hp: { value: 20, max: 49 }, surges: { value: 9, max: 9 } },
  items: [
    {
      name: "Fog",
      type: "power",
      system: { vs: "ac", attackBonus: 30, onHit: [{ conditions: ["blinded"] }] },
    },
  ],
};

describe.each(GENERATIONS)("slips on a sheet, on v%i", (generation) => {
  let table, gm;
  const systemOf = async (uuid) => (await stored(gm, uuid)).system;
  const update = (uuid, changes) =>
    gm.evaluate(
      async ([uuid, changes]) => void (await (await fromUuid(uuid)).update(changes)),
      [uuid, changes],
    );

  beforeAll(async () => {
    table = await openTable({ generation, world: { settings: { "turno.ruleset": "tactical" } } });
    gm = await table.join("Gamemaster", { canvas: false });
  });
  afterEach(async () => {
    await closeWindows(gm);
    table.assertClean();
  });
  afterAll(() => table.close());

  async function openHero(options) {
    const [uuid] = await createActors(gm, [HERO]);
    return { uuid, sheet: await openSheet(gm, uuid, options) };
  }

  test("pools keep their wounds, and stop at their maximum", async () => {
    const { uuid, sheet } = await openHero();
    await enter(sheet, "system.surges.value", "+5");
    await sheet.locator("[data-action=edit]").click();
    await enter(sheet, "system.hp.max", "5");
    await expect.poll(() => systemOf(uuid)).toMatchObject({ hp: { value: 5, max: 5 }, surges: { value: 9 } });
    await enter(sheet, "system.hp.max", "50");
    await expect.poll(() => systemOf(uuid)).toMatchObject({ hp: { value: 20, max: 50 } });
    await enter(sheet, "system.hp.value", "999");
    await expect.poll(() => field(sheet, "system.hp.value").inputValue()).toBe("50");

    await update(uuid, { "system.hp.value": 999, "system.surges.value": 14 });
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).modifyTokenAttribute("hp", 999)), uuid);
    expect(await systemOf(uuid)).toMatchObject({ hp: { value: 50 }, surges: { value: 9 } });
  });

  test("on a slow connection, what was typed, picked or ticked stays while an earlier edit lands", async () => {
    const { uuid } = await openHero();
    const editor = await openSheet(gm, uuid, { item: "Fog" });
    const [first, rest] = [gate(), gate()];
    table.faults.delayWrite({}, first.opened);
    const second = table.faults.delayWrite({ nth: 2 }, rest.opened);
    const tick = editor.locator("[type=checkbox][data-field]:visible:not([data-option])").first();
    const ticked = !(await tick.isChecked());
    await enter(editor, "name", "Mist");
    await enter(editor, "system.attackBonus", "7");
    await field(editor, "system.vs").selectOption("will");
    await tick.setChecked(ticked);
    const shown = () =>
      Promise.all([
        field(editor, "system.attackBonus").inputValue(),
        field(editor, "system.vs").inputValue(),
        tick.isChecked(),
      ]);
    first.open();
    await second.reached;
    const meanwhile = await shown();
    rest.open();
    await table.settle();
    expect([meanwhile, await shown()]).toEqual(Array(2).fill(["7", "will", ticked]));
    expect((await stored(gm, uuid)).items).toMatchObject([{ name: "Mist", system: { vs: "will" } }]);
  });

  test("a level that is confirmed in two windows is gained once", async () => {
    const { uuid, sheet } = await openHero();
    for (const count of [1, 2]) {
      await sheet.getByRole("button", { name: "Level up" }).press("Enter");
      await expect.poll(() => dialog(gm).count()).toBe(count);
    }
    await dialog(gm).last().locator("[data-action=confirm]").click();
    await expect.poll(async () => (await systemOf(uuid)).level).toBe(2);
    await expect.poll(() => dialog(gm).count()).toBe(1);
    await dialog(gm).locator("[data-action=confirm]").click();
    await gm.getByText("no other level was added").waitFor();
    expect(await systemOf(uuid)).toMatchObject({ level: 2, hp: { value: 26, max: 55 } });
  });

  test("a power's text follows the typing, before anything is stored", async () => {
    const { uuid, sheet } = await openHero({ item: "Fog" });
    const preview = () => sheet.locator(".turno-preview").innerText();
    await field(sheet, "system.damage").pressSequentially("2d6 + 3 +");
    await expect.poll(preview).toContain("2d6 + 3 damage");
    expect(await field(sheet, "system.damage").inputValue()).toBe("2d6 + 3 +");
    expect((await stored(gm, uuid)).items[0].system.damage).toBe("");
    await gm.keyboard.press("Tab");
    await expect.poll(preview).not.toContain("2d6");
  });

  test("an unsaved biography outlasts a change of tab, and the closing of the sheet", async () => {
    const { uuid, sheet } = await openHero();
    for (const [text, leave] of [
      ["Born at sea.", sheet.getByRole("tab", { name: "Actions" })],
      ["Raised by gulls.", sheet.locator("[data-action=close]")],
    ]) {
      await sheet.getByRole("tab", { name: "Biography" }).click();
      await sheet.locator("prose-mirror").hover();
      await sheet.locator("prose-mirror .toggle").click();
      await sheet.locator("[contenteditable]").fill(text);
      await leave.click();
      await expect.poll(async () => (await systemOf(uuid)).biography).toContain(text);
    }
  });

  test("the rules catch up with each of several creatures that are edited together", async () => {
    const uuids = await createActors(gm, [HERO, HERO]);
    await gm.evaluate(async (uuids) => {
      await Actor.updateDocuments(
        uuids.map((uuid) => ({ _id: fromUuidSync(uuid).id, "system.hp.value": 0 })),
      );
    }, uuids);
    for (const uuid of uuids)
      await expect
        .poll(async () => (await stored(gm, uuid)).effects.map(({ statuses }) => statuses))
        .toEqual([["prone"]]);
  });

  test("a minion has 1 of 1, and gets its hit points back with its rank", async () => {
    const [made] = await createActors(gm, [{ name: "Gnat", type: "monster", system: { rank: "minion" } }]);
    expect((await systemOf(made)).hp).toMatchObject({ value: 1, max: 1 });
    const creatures = { orc: { kind: "monster", side: "foe", at: [0, 0], hp: 12, maxHp: 30 } };
    const { orc } = await stageFight(gm, { creatures, order: ["orc"] });
    await update(orc, { "system.rank": "minion" });
    expect((await systemOf(orc)).hp).toMatchObject({ value: 1, max: 1 });
    await update(orc, { "system.rank": "standard" });
    expect((await systemOf(orc)).hp).toMatchObject({ value: 12, max: 30 });
  });

  test("what a hit does has no effect while the power is no attack, and is still there afterwards", async () => {
    await table.reset({ settings: { "turno.ruleset": "tactical" } });
    const { ana, orc } = await stageFight(gm, {
      creatures: { ana: { at: [0, 0] }, orc: { side: "foe", at: [1, 0] } },
    });
    const power = await gm.evaluate(
      async ([uuid, items]) => (await fromUuidSync(uuid).createEmbeddedDocuments("Item", items))[0].id,
      [ana, HERO.items],
    );
    const editor = await openSheet(gm, ana, { item: "Fog" });
    for (const [vs, effects] of [
      [null, 0],
      ["will", 1],
    ]) {
      await field(editor, "system.vs").selectOption(vs ?? "");
      await expect.poll(async () => (await stored(gm, `${ana}.Item.${power}`)).system.vs).toBe(vs);
      await fixDice(gm, { d20: [10] });
      expect(await send(gm, { type: "use", by: ana, power, targets: [orc] })).toMatchObject({
        status: "done",
      });
      expect((await stored(gm, orc)).effects).toHaveLength(effects);
    }
  });

  test("a summoning is offered actors alone, and a hero who flees is asked and marked", async () => {
    await table.reset({ settings: { "turno.ruleset": "stamina" } });
    const creatures = {
      ana: { at: [0, 0], xp: 50, powers: { call: {} } },
      bia: { at: [1, 0] },
      orc: { kind: "foe", side: "foe", at: [2, 0] },
    };
    const { ana, orc } = await stageFight(gm, {
      ruleset: "stamina",
      creatures,
      order: ["bia", "ana", "orc"],
    });
    expect(orc).toMatch(/^Scene\./);
    const editor = await openSheet(gm, ana, { item: "call" });
    const models = await field(editor, "system.summon").evaluate(({ options }) =>
      [...options].map(({ value }) => value),
    );
    expect(models.toSorted()).toEqual(
      await gm.evaluate(() => ["", ...game.actors.map(({ uuid }) => uuid).sort()]),
    );
    await closeWindows(gm);

    const sheet = await openSheet(gm, ana);
    const flee = sheet.locator('button[data-offer="flee"]');
    await flee.click();
    await dialog(gm).locator("[data-action=cancel]").click();
    expect(await gm.evaluate(() => game.combat.turns.length)).toBe(3);
    await flee.click();
    await dialog(gm).locator("[data-action=confirm]").click();
    await expect
      .poll(async () => (await stored(gm, ana)).effects.map(({ statuses }) => statuses))
      .toEqual([["fled"]]);

    await gm.evaluate(async (uuid) => {
      await game.scenes.active.tokens.find((token) => token.actor.uuid === uuid).delete();
    }, ana);
    await send(gm, { type: "award", award: 30 });
    expect((await systemOf(ana)).xp).toBe(20);
    await send(gm, { type: "end" });
    expect((await stored(gm, ana)).effects).toEqual([]);
  });
});
