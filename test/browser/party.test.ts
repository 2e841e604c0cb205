import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../host/harness/index.js";
import { seriousAxeFindings } from "../host/tests/interface/sample-table.js";
import { gate } from "../support/night.ts";
import { doTask, openParty, windowOf } from "./support/party.ts";
import { cards, choice, seatTwo } from "./support/play.ts";
import { closeWindows, dialog, enter, stored } from "./support/sheets.ts";
import { send } from "./support/stage.ts";

describe.each(GENERATIONS)("between the fights on v%i", (generation) => {
  const at = seatTwo(generation, { gm: { canvas: false }, player: { canvas: false } });

  /** Ana is the player's, and Bia another player's. */
  async function gather(ruleset, hero, gear) {
    await Promise.all([at.gm, at.player].map(closeWindows));
    return at.gm.evaluate(
      async ({ ruleset, hero, gear }) => {
        await game.settings.set("turno", "ruleset", ruleset);
        await game.settings.set("turno", "options", {
          [ruleset]: { campaign: { played: true, carrying: 5 } },
        });
        const owned = (name) => ({ [game.users.getName(name).id]: 3 });
        const heroes = await Actor.createDocuments([
          { name: "Ana", type: hero, ownership: owned("Player 1") },
          { name: "Bia", type: hero, ownership: owned("Player 2") },
        ]);
        await Item.create({
          name: "Elixir",
          ...gear,
          ownership: { default: 2 },
          flags: { other: { kept: 1 } },
        });
        return heroes.map(({ uuid }) => uuid);
      },
      { ruleset, hero, gear },
    );
  }
  const systemOf = async (id) => (await stored(at.gm, id)).system;

  async function passCheck(bia, tests) {
    await windowOf(at.gm).locator(`[name=chosen][value="${bia}"]`).uncheck();
    await doTask(at.gm, "roll", { tests, difficulty: "1" });
    await choice(at.player, tests).click();
    await cards(at.player).locator("[data-kind=check] .turno-good").first().waitFor({ state: "attached" });
    await at.table.settle();
  }

  async function levelUp(ana) {
    await windowOf(at.player).locator("[data-action=levelUp]").click();
    await dialog(at.player).locator("[data-action=confirm]").click();
    await expect.poll(async () => (await systemOf(ana)).level).toBe(2);
  }

  test("tactical: a check, loot, shopping, a gift, a link, and a level for a hero typed by hand", async () => {
    const { gm, player, table } = at;
    const [ana, bia] = await gather("tactical", "hero", { type: "gear", system: { price: 2.5 } });
    await openParty(gm);
    await passCheck(bia, "athletics");
    await table.screenshot(gm, "party-gm");
    expect(await seriousAxeFindings(gm, "#turno-party")).toEqual([]);
    await doTask(gm, "loot", { coins: "20,5", search: "elix", quantity: "2" });
    await table.settle();

    await openParty(player);
    await doTask(player, "buy", { search: "adaga" });
    await expect.poll(async () => (await systemOf(ana)).coins).toBe(18.5);
    await doTask(player, "give", { thing: { label: "Elixir ×2" }, quantity: "2" });
    await table.settle();
    expect((await stored(gm, bia)).items).toMatchObject([
      { system: { quantity: 2 }, flags: { other: { kept: 1 } } },
    ]);
    expect((await stored(gm, ana)).items).toMatchObject([{ name: "Adaga", system: { equipped: false } }]);
    await send(gm, { type: "undo" });
    await table.settle();
    expect([(await stored(gm, ana)).items.length, (await stored(gm, bia)).items.length]).toEqual([2, 0]);

    // A player can't open another's sheet, so they drop the item on that hero's row.
    const dataTransfer = await player.evaluateHandle((id) => {
      const data = new DataTransfer();
      data.setData("text/plain", JSON.stringify(fromUuidSync(id).items.getName("Elixir").toDragData()));
      return data;
    }, ana);
    await windowOf(player).locator(`[data-member="${bia}"]`).dispatchEvent("drop", { dataTransfer });
    await enter(dialog(player), "quantity", "1");
    await dialog(player).locator("[data-action=confirm]").click();
    await expect.poll(async () => (await stored(gm, bia)).items).toMatchObject([{ system: { quantity: 1 } }]);

    await gm.evaluate(() => ChatMessage.create({ content: "[[/danni 4 fuoco]]" }).then(() => {}));
    await player.evaluate(() => ui.sidebar.expand());
    const link = player.locator("#chat .turno-link");
    await link.click();
    expect(await link.innerText()).toBe("Dano 4 · flamejante");
    await expect.poll(async () => (await systemOf(ana)).hp.value).toBe(21);

    await gm.evaluate(() => ui.sidebar.expand());
    await doTask(gm, "experience", { xp: "1000" });
    await windowOf(player).locator("[data-action=levelUp]").waitFor();
    await table.screenshot(player, "party-player");
    expect(await seriousAxeFindings(player, "#turno-party")).toEqual([]);
    await levelUp(ana);
  });

  test("a secret roll is kept from its player, and a challenge is counted on its card", async () => {
    const { gm, player, table } = at;
    await doTask(gm, "roll", { tests: "stealth", secret: true });
    await choice(player, "stealth").click();
    await table.settle();
    const last = (page) =>
      page.locator("#chat [data-message-id]").last().locator("[data-kind=check]").count();
    await expect.poll(async () => [await last(gm), await last(player)]).toEqual([1, 0]);

    await doTask(gm, "challenge", { tests: "nature", difficulty: "1", successes: "1" });
    await choice(player, "nature").click();
    await expect
      .poll(() => cards(player).locator("[data-kind=challenge]").innerText())
      .toContain("sucessos 1/1, falhas 0/3");
  });

  test.each([
    ["stamina", "staminaHero", "staminaGear"],
    ["three-actions", "threeActionsHero", "threeActionsGear"],
  ])("%s: a check, loot, experience and a level", async (ruleset, hero, type) => {
    const { gm, player, table } = at;
    await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
    const [ana, bia] = await gather(ruleset, hero, { type });
    await table.settle();
    await openParty(gm);
    await passCheck(bia, "str");
    // On a slow connection, a second press of one task counts for nothing, but the next task counts.
    const network = gate();
    table.faults.delayWrite({}, network.opened);
    await doTask(gm, "loot", { coins: "7", search: "elixir" });
    await windowOf(gm).locator("[data-action=run]").press("Enter");
    await doTask(gm, "experience", { xp: "1.000" });
    network.open();
    await openParty(player);
    await levelUp(ana);
    await table.screenshot(gm, `party-${ruleset}`);
    expect(await stored(gm, ana)).toMatchObject({
      system: { coins: 7, xp: 1000 },
      items: [{ name: "Elixir" }],
    });
  });
});
