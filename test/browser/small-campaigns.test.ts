import { describe, expect, test } from "vitest";
import { fixDice, GENERATIONS, variants } from "../host/harness/index.js";
import * as map from "../host/page/driver.js";
import { seriousAxeFindings } from "../host/tests/interface/sample-table.js";
import { doTask, windowOf } from "./support/party.ts";
import { cards, choice, endTurn, mapHint, power, seatTwo, textOf } from "./support/play.ts";
import { add, closeWindows, dialog, enter, field, flaws, openSheet, row, stored } from "./support/sheets.ts";
import { look, send } from "./support/stage.ts";

const GAMES = [
  {
    ruleset: "stamina",
    action: "staminaAbility",
    passive: { reaction: "none" },
    armor: "Peitoral de ferro",
    potion: "Garrafada",
  },
  {
    ruleset: "three-actions",
    action: "threeActionsAction",
    passive: { dodge: "never" },
    armor: "Couraça",
    potion: "Cordial",
  },
];

async function clickInDirectory(page, button) {
  await map.openTab(page, "actors");
  await page.locator(button).click();
  await map.openTab(page, "chat");
}

/** From the last menu of rare fields at that depth. */
async function reveal(editor, path) {
  await editor.locator(".turno-more").last().click();
  await editor.locator(`[data-action=reveal][data-path="${path}"]`).click();
  await editor.locator(`[data-key="${path}"]`).waitFor();
}

describe.each(GENERATIONS)("a campaign in the small rulesets, on v%i", (generation) => {
  const at = seatTwo(generation);

  async function check(page, name) {
    await at.table.settle();
    await at.table.screenshot(page, `small-${name}`);
    expect
      .soft([...(await flaws(page)), ...(await seriousAxeFindings(page, ".turno-page"))], name)
      .toEqual([]);
  }

  test.each(variants(GAMES))(
    "$ruleset: from a new hero to its second level",
    { timeout: 180_000 },
    async ({ ruleset, action, passive, armor, potion }) => {
      const { gm, player, table } = at;
      const foe = { side: "foe", kind: "foe", maxHp: 8, ...passive };
      const { orc, imp } = await at.stage({
        ruleset,
        owners: {},
        options: { campaign: { played: true } },
        creatures: { orc: { ...foe, at: [6, 4] }, imp: { ...foe, at: [6, 5] } },
      });

      await clickInDirectory(player, ".turno-make-hero");
      await enter(dialog(player), "name", "Ana");
      await enter(dialog(player), "hp", "30");
      await check(player, `${ruleset}-hero`);
      await dialog(player).locator("[data-action=confirm]").click();
      await dialog(gm).locator("[data-action=confirm]").click();
      const sheet = player.locator(".turno-sheet").first();
      await sheet.waitFor();
      const ana = await gm.evaluate(() => game.actors.getName("Ana").uuid);

      // A cloud that poisons those in it, written in the form.
      await sheet.locator("[data-name=actions]").click();
      await sheet.locator(`[data-action=createItem][data-type=${action}]`).click();
      const editor = player.locator(".turno-sheet:has(.turno-workbench)");
      await enter(editor, "name", "Nuvem");
      await enter(editor, "system.range", "9");
      await reveal(editor, "system.form");
      await field(editor, "system.form").selectOption("area");
      await enter(editor, "system.size", "1,5");
      await reveal(editor, "system.onUse");
      await editor.locator("[data-action=addEntry][data-value=effect]").click();
      await add(editor, "system.onUse.0.rules", "ongoing");
      await enter(editor, "system.onUse.0.rules.0.value", "4");
      await expect.poll(() => textOf(editor)).toContain("O alvo sofre 4 de dano a cada turno por 3 rodadas.");
      await check(player, `${ruleset}-form`);
      await closeWindows(player);

      await clickInDirectory(gm, ".turno-party-button");
      await doTask(gm, "loot", { coins: "50" });
      await table.settle();
      await clickInDirectory(player, ".turno-party-button");
      for (const [search, coins] of [
        [armor, 10],
        [potion, 2],
      ]) {
        await doTask(player, "buy", { search });
        await expect.poll(async () => (await stored(gm, ana)).system.coins).toBe(coins);
      }
      await doTask(gm, "roll", { tests: "str", difficulty: "1" });
      await closeWindows(player);
      await choice(player, "str").click();
      await cards(gm).locator("[data-kind=check] .turno-good").first().waitFor({ state: "attached" });
      await closeWindows(gm);

      const own = await openSheet(player, ana);
      await own.locator("[data-name=inventory]").click();
      await row(own, armor).locator("[data-action=equip]").click();
      await expect.poll(() => textOf(own)).toMatch(/Armadura 2|2 Armadura/i);
      await check(player, `${ruleset}-sheet`);
      await closeWindows(player);

      await gm.evaluate(async (uuid) => {
        const { size } = canvas.grid;
        const token = await fromUuidSync(uuid).getTokenDocument({ x: 5 * size, y: 4 * size });
        await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
      }, ana);
      await send(gm, { type: "join", creatures: [ana, orc, imp] });
      await send(gm, { type: "arrange", order: [ana, orc, imp] });
      await send(gm, { type: "start" });

      await power(player, "Nuvem").click();
      await mapHint(player).waitFor();
      await map.hoverSquare(player, [7, 4]);
      await table.screenshot(player, `small-${ruleset}-area`);
      await map.clickSquare(player, [7, 4]);
      await expect.poll(() => textOf(cards(gm).last())).toMatch(/orc.*per 3 round.*imp.*per 3 round/);
      await endTurn(player).click();
      await expect.poll(async () => (await look(gm, orc)).hp).toBe(4);

      await fixDice(gm, { d20: [10], d8: [8] });
      await power(gm, "weapon").click();
      await mapHint(gm).waitFor();
      await map.clickToken(gm, "Ana");
      await player.locator("#turno-dock .turno-decline").click();
      await expect.poll(async () => (await look(gm, ana)).hp).toBe(24);
      await table.screenshot(gm, `small-${ruleset}-fight`);
      for (const next of [imp, ana]) {
        await endTurn(gm).click();
        await expect.poll(() => gm.evaluate(() => game.combat.combatant.actor.uuid)).toBe(next);
      }

      await fixDice(gm, { d4: [1, 2] });
      await power(player, potion).click();
      await expect.poll(async () => (await look(gm, ana)).hp).toBe(29);
      await endTurn(player).click();
      await expect.poll(async () => (await look(gm, imp)).hp).toBe(0);

      await send(gm, { type: "end" });
      await cards(gm).locator("[data-kind=worth] button").click();
      await doTask(gm, "experience", { xp: "1000" });
      await clickInDirectory(player, ".turno-party-button");
      await windowOf(player).locator("[data-action=levelUp]").click();
      await check(player, `${ruleset}-level`);
      await dialog(player).locator("[data-action=confirm]").click();
      await expect
        .poll(async () => (await stored(gm, ana)).system)
        .toMatchObject({ level: 2, xp: 1000, hp: { value: 33, max: 34 } });
      await Promise.all([gm, player].map(closeWindows));
    },
  );

  test("an effect takes rules on its own sheet, and a table that wants none of this isn't offered any", async () => {
    const { gm } = at;
    const fight = { ruleset: "three-actions", creatures: { ana: { powers: { jab: { damage: "1d4" } } } } };
    const { ana } = await at.stage(fight);
    const sheet = await openSheet(gm, ana);
    await sheet.locator("[data-name=effects]").click();
    await sheet.locator("[data-action=createEffect]").click();
    const editor = gm.locator(".turno-sheet:has(.turno-workbench)");
    await reveal(editor, "system.rules.rules");
    await editor.locator("[data-action=addEntry][data-value=armor]").click();
    await enter(editor, "system.rules.rules.0.value", "For");
    await expect.poll(() => textOf(sheet)).toContain("Il portatore ha armatura 10.");
    await check(gm, "effect");
    await closeWindows(gm);

    await gm.evaluate(() =>
      game.settings.set("turno", "options", { "three-actions": { extras: false } }).then(() => {}),
    );
    const plain = await openSheet(gm, ana, { item: "jab" });
    await field(plain, "system.damage").waitFor();
    await map.openTab(gm, "actors");
    expect([
      await plain.locator(".turno-more").count(),
      await gm.locator(".turno-make-hero:visible").count(),
    ]).toEqual([0, 0]);
  });
});
