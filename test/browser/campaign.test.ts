import { describe, expect, test } from "vitest";
import { fixDice, GENERATIONS } from "../host/harness/index.js";
import * as map from "../host/page/driver.js";
import { seriousAxeFindings } from "../host/tests/interface/sample-table.js";
import { place } from "./support/map.ts";
import { begin, builder, doTask, goTo, openParty, windowOf } from "./support/party.ts";
import { cards, choice, offer, power, seatTwo, textOf } from "./support/play.ts";
import { inView } from "./support/regions.ts";
import { add, closeWindows, dialog, enter, field, flaws, openSheet, row, stored } from "./support/sheets.ts";
import { send } from "./support/stage.ts";

const eventually = (read) => expect.poll(read, { timeout: 20_000 });

// One campaign: each test goes on from the last.
describe.each(GENERATIONS)("three evenings on v%i", { timeout: 180_000 }, (generation) => {
  const at = seatTwo(generation, {
    gm: { lang: "pt-BR", theme: "light" },
    player: { lang: "it", theme: "dark" },
  });
  let uuid;

  const hero = async () => (await stored(at.gm, uuid)).system;
  const itemNames = async (id = uuid) => (await stored(at.gm, id)).items.map(({ name }) => name);
  const lastCard = (page) => textOf(cards(page).last());
  const undo = () => at.gm.locator("#turno-dock [data-action=undo]").click();
  const square = () =>
    at.player.evaluate(() => {
      const [{ x, y }, { sceneX, sceneY }] = [canvas.scene.tokens.getName("Orlando"), canvas.dimensions];
      return [(x - sceneX) / 100, (y - sceneY) / 100];
    });

  async function check(page, name, within = ".turno-builder") {
    await at.table.settle();
    await at.table.screenshot(page, `campaign-${name}`);
    expect([await seriousAxeFindings(page, within), await flaws(page)]).toEqual([[], []]);
  }

  test("a player who may not create actors makes a hero, and buys gear", async () => {
    const { gm, player, table } = at;
    await begin(player);
    const window = builder(player);
    await player.keyboard.type("Orlando");
    await window.getByRole("radio", { name: "Lupo Mannaro" }).press("Space");
    await window.locator("[data-action=next]").press("Enter");
    await window.getByText("Cavaliere del vessillo", { exact: true }).first().click();
    await check(player, "class");
    await goTo(player, "scores");
    await window.locator("select[data-question=cha]").selectOption("13");
    await check(player, "scores");
    await goTo(player, "gear");
    await window.locator("[data-search]").pressSequentially("pugnal");
    await window.getByRole("checkbox", { name: "Pugnale", exact: true }).press("Space");
    await window.locator("[data-counts]").press("ArrowUp");
    await window.getByText("Restano 8 mo").waitFor();
    await check(player, "shop");
    await window.locator("[data-action=confirm]").dblclick();
    await dialog(gm).locator("[data-action=confirm]").click();
    await window.waitFor({ state: "detached" });
    await table.settle();

    const heroes = await gm.evaluate(() => game.actors.map((actor) => actor.uuid));
    expect(heroes).toHaveLength(1);
    [uuid] = heroes;
    expect(await hero()).toMatchObject({
      level: 1,
      coins: 8,
      hp: { value: 32, max: 32 },
      abilities: { str: 18, cha: 13, dex: 11 },
    });
    expect(await itemNames()).toEqual(expect.arrayContaining(["Guarda Me", "Pugnale", "Settimo Figlio"]));

    await closeWindows(player);
    await Promise.all([gm, player].map(openParty));
    // By keyboard alone: to the Sell tab, down to the dagger, and Enter in the quantity.
    await player.keyboard.press("ArrowRight");
    await windowOf(player).locator("[data-key=sell]").waitFor();
    for (const key of ["Tab", "Tab", "P", "Tab", "Enter"]) await player.keyboard.press(key);
    await eventually(async () => (await hero()).coins).toBe(9);
    await doTask(gm, "loot", { coins: "21" });
    await eventually(async () => (await hero()).coins).toBe(30);
    await doTask(player, "buy", { search: "pozione di guarigione" });
    await eventually(async () => (await hero()).coins).toBe(10);
    await check(player, "party", "#turno-party");
  });

  test("passes a check, springs a trap, drinks a potion in a fight, is awarded experience and levels up", async () => {
    const { gm, player, table } = at;
    await fixDice(gm, { d20: [15] });
    await doTask(gm, "roll", { tests: "athletics", difficulty: "20" });
    await closeWindows(player);
    await choice(player, "athletics").press("Enter");
    await cards(player).locator("[data-kind=check] .turno-good").first().waitFor({ state: "attached" });
    await closeWindows(gm);

    await gm.evaluate(async () => {
      await (await Scene.create({ name: "Cripta", width: 1200, height: 800, tokenVision: false })).activate();
      const pack = game.packs.get("turno.tactical-foes-pt-br");
      await game.actors.importFromCompendium(pack, pack.index.getName("Fojo")._id);
      await Actor.create({
        name: "Cuca",
        type: "monster",
        system: { hp: { value: 1, max: 1 }, experience: 1000 },
      });
    });
    for (const page of [gm, player])
      await page.waitForFunction(() => canvas.ready && canvas.scene?.name === "Cripta");
    await place(at, "Orlando", [1, 2]);
    await place(at, "Fojo", [4, 2]);
    expect(await inView(player)).toEqual(["Orlando"]);

    await map.openTab(player, "chat");
    await fixDice(gm, { d20: [15], d10: [9] });
    await map.dragToken(player, "Orlando", [[8, 2]]);
    await eventually(async () => (await hero()).hp.value).toBe(20);
    expect([await square(), await inView(player)]).toEqual([
      [4, 2],
      ["Fojo", "Orlando"],
    ]);
    expect(await lastCard(player)).toMatch(/Fa scattare: (Fojo|Bocca di lupo)/);
    await table.screenshot(player, "campaign-sprung");

    await place(at, "Cuca", [5, 2]);
    for (const name of ["Orlando", "Cuca"])
      await (await map.openHud(gm, name)).locator("[data-action=combat]").click();
    await table.settle();
    await fixDice(gm, { d20: [20, 1] });
    await (await map.openTab(gm, "combat")).locator("[data-action=startCombat]").click();
    await eventually(() => gm.evaluate(() => game.combat.started)).toBe(true);
    if ((await gm.evaluate(() => game.combat.combatant.name)) !== "Orlando")
      await gm.locator("#turno-dock [data-action=endTurn]").click();
    await eventually(() => player.evaluate(() => game.combat?.combatant?.name)).toBe("Orlando");
    await power(player, "Pozione di guarigione").click();
    await eventually(async () => (await hero()).hp.value).toBe(30);
    await fixDice(gm, { d20: [19] });
    await offer(player, "melee").click();
    await player.locator(".turno-map-hint").waitFor();
    await map.clickToken(player, "Cuca");
    await cards(player).locator("[data-kind=dead]").waitFor({ state: "attached" });
    await gm.locator("#combat [data-action=endCombat]").click();
    await gm.locator("dialog [data-action=yes]").click();

    await map.openTab(gm, "chat");
    await cards(gm).locator("[data-kind=worth] button").click();
    await windowOf(gm).locator("[data-key=experience] [data-action=run]:focus").press("Enter");
    await check(gm, "award", "#turno-party");
    const first = await itemNames();
    await openParty(player);
    await windowOf(player).locator("[data-action=levelUp]").press("Enter");
    await goTo(player, "feat");
    await check(player, "feat");
    await builder(player).locator("[data-action=confirm]").dblclick();
    await builder(player).waitFor({ state: "detached" });
    await table.settle();
    expect(await hero()).toMatchObject({ level: 2, hp: { value: 41, max: 38 } });
    expect(await itemNames()).toHaveLength(first.length + 2);
    expect(await lastCard(gm)).toContain("Nível 2");

    const sheet = player.locator(".turno-hero");
    await sheet.locator("[data-action=edit]").click();
    await sheet.locator("[data-action=takeBack]").click();
    await dialog(player).locator("[data-action=confirm]").click();
    await eventually(itemNames).toEqual(first);
    await Promise.all([gm, player].map(closeWindows));
    await undo();
    await eventually(async () => (await hero()).level).toBe(2);
  });

  test("the GM writes a trap for a region, and it is found, disarmed and reset", async () => {
    const { gm, player, table } = at;
    const trap = await gm.evaluate(async () => {
      const { sceneX, sceneY } = canvas.dimensions;
      const shapes = [{ type: "rectangle", x: sceneX + 600, y: sceneY + 300, width: 300, height: 200 }];
      await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Nave", shapes }]);
      return (await Actor.create({ name: "Lustre", type: "trap" })).uuid;
    });
    const sheet = await openSheet(gm, trap);
    await enter(sheet, "system.region", "nave");
    await enter(sheet, "system.notice", "18");
    await sheet.locator('[data-action=addEntry][data-path="system.disarm"]').click();
    await field(sheet, "system.disarm.0.difficulty").waitFor();
    await check(gm, "trap-edit", ".turno-monster");
    await sheet.locator("[data-action=play]").click();
    await sheet.getByText("Ladinagem 15").waitFor();
    await check(gm, "trap-play", ".turno-monster");
    await closeWindows(gm);
    await place(at, "Lustre", [9, 1]);

    await map.selectToken(player, "Orlando");
    await offer(player, "stand").click();
    await table.settle();
    await fixDice(gm, { d20: [20] });
    await offer(player, "search").click();
    await eventually(() => inView(player)).toContain("Lustre");
    await map.dragToken(player, "Orlando", [[5, 3]]);
    await eventually(square).toEqual([5, 3]);
    await fixDice(gm, { d20: [20] });
    await table.screenshot(player, "campaign-found");
    await power(player, "Disinnesca: Lustre").click();
    await eventually(() => lastCard(player)).toContain("Disinnescata");

    await map.selectToken(gm, "Lustre");
    await table.screenshot(gm, "campaign-disarmed");
    await offer(gm, "reset").click();
    await eventually(() => inView(player)).not.toContain("Lustre");
    await table.settle();
    expect(await textOf(player.locator("#chat"))).not.toContain("Riarma");
    await map.dragToken(player, "Orlando", [[8, 3]]);
    await eventually(square).toEqual([6, 3]);
    await undo();
    await eventually(async () => [await square(), (await inView(player)).includes("Lustre")]).toEqual([
      [5, 3],
      false,
    ]);
  });

  test("a sentry that wakes in a fight joins it in plain sight, and an undo puts it back to sleep", async () => {
    const { gm, player, table } = at;
    await gm.evaluate(async () => {
      const pack = game.packs.get("turno.tactical-foes-en");
      await game.actors.importFromCompendium(pack, pack.index.getName("Clockwork sentry")._id, {
        name: "Sentry",
        "prototypeToken.name": "Sentry",
      });
    });
    await place(at, "Sentry", [0, 5]);
    await send(gm, { type: "join", creatures: [uuid] });
    await send(gm, { type: "start" });
    const listed = () => player.evaluate(() => game.combat.combatants.filter(({ hidden }) => !hidden).length);
    await table.settle();
    await map.dragToken(player, "Orlando", [[1, 3]]);
    await eventually(async () => [await square(), await listed()]).toEqual([[4, 3], 2]);
    await table.settle();
    await undo();
    await eventually(async () => [await square(), await listed()]).toEqual([[5, 3], 1]);
    expect(await inView(player)).not.toContain("Sentry");

    // One that the GM has put in the tracker is listed as it shows itself.
    await send(gm, {
      type: "join",
      creatures: [await gm.evaluate(() => canvas.scene.tokens.getName("Sentry").actor.uuid)],
    });
    await table.settle();
    expect(await listed()).toBe(1);
    await map.dragToken(player, "Orlando", [[1, 3]]);
    await eventually(listed).toBe(2);
    await send(gm, { type: "end" });
  });

  test("a journal's links, the GM's own condition, a ritual and a gift by dragging", async () => {
    const { gm, player, table } = at;
    const bia = await gm.evaluate(async () => {
      const conditions = [{ name: "Quebranto", text: "Mau-olhado.", bonus: -2, on: "attack" }];
      await game.settings.set("turno", "options", { tactical: { campaign: { conditions } } });
      const ritual = game.packs.get("turno.tactical-items-pt-br").index.getName("Sal e Azeite").uuid;
      const content = `<p>[[/tesouro 5po 10xp ${ritual}]] [[/cura 1]] [[/condição quebranto]] [[/teste religião 5]]</p>`;
      const journal = await JournalEntry.create({
        name: "Altar",
        pages: [{ name: "Altar", text: { content } }],
      });
      await journal.sheet.render({ force: true, position: { left: 10, top: 10, width: 500, height: 300 } });
      return (await Actor.create({ name: "Bia", type: "hero" })).uuid;
    });
    const links = gm.locator(".journal-sheet .turno-link");
    await map.selectToken(gm, "Orlando");
    await gm.evaluate(
      (id) =>
        fromUuidSync(id)
          .update({ "system.hp.value": 30 })
          .then(() => {}),
      uuid,
    );
    for (let place = 0; place < 4; place++) {
      const before = await cards(gm).count();
      await links.nth(place).press("Enter");
      await eventually(() => cards(gm).count()).toBe(before + 1);
    }
    await choice(player, "religion").click();
    await table.settle();
    expect(await hero()).toMatchObject({ coins: 15, experience: 1010, hp: { value: 31 } });

    const own = (await map.openHud(player, "Orlando")).getByRole("button", {
      name: "Quebranto",
      pressed: true,
    });
    await own.waitFor();
    await table.screenshot(player, "campaign-hud");
    await own.click();
    await eventually(async () => (await stored(gm, uuid)).effects.map(({ name }) => name)).not.toContain(
      "Quebranto",
    );

    await fixDice(gm, { d20: [20] });
    await map.targetTokens(player, "Orlando");
    const sheet = await openSheet(player, uuid);
    await sheet.locator("[data-action=play]").click();
    await row(sheet, /Sal e Azeite|Sale e Olio/)
      .locator("[data-action=use]")
      .first()
      .click();
    await eventually(hero).toMatchObject({ coins: 5, hp: { temp: 6 } });
    await openSheet(player, uuid, { item: "Sal e Azeite" });
    await check(player, "ritual", ".turno-sheet");

    await gm.evaluate(() =>
      game.journal
        .getName("Altar")
        .sheet.close()
        .then(() => {}),
    );
    const [from, to] = [await openSheet(gm, uuid), await openSheet(gm, bia, { left: 580 })];
    await from.locator("[data-name=inventory]").click({ position: { x: 5, y: 5 } });
    await row(from, /Pugnale|Adaga/)
      .locator("[draggable=true]")
      .first()
      .dragTo(to, { targetPosition: { x: 600, y: 400 } });
    await eventually(() => itemNames(bia)).toEqual(["Pugnale"]);
    expect(await itemNames()).not.toContain("Pugnale");
    await closeWindows(gm);
  });

  test("a GM writes a class by dropping a power on it, and it is offered", async () => {
    const { gm, table } = at;
    const [own, power] = await gm.evaluate(async () => {
      const sources = [
        { name: "Aguadeiro", type: "class" },
        { name: "Baldada", type: "power" },
      ];
      return (await Item.createDocuments(sources)).map((item) => item.uuid);
    });
    const sheet = await openSheet(gm, own);
    await add(sheet, "system.grants", "items");
    const dataTransfer = await gm.evaluateHandle((dropped) => {
      const data = new DataTransfer();
      data.setData("text/plain", JSON.stringify({ type: "Item", uuid: dropped }));
      return data;
    }, power);
    await sheet.locator('[data-key="system.grants.0"]').first().dispatchEvent("drop", { dataTransfer });
    await sheet.locator(".turno-preview").getByText("Nível 1: Baldada").waitFor();
    await table.screenshot(gm, "campaign-class-item");
    await closeWindows(gm);

    await begin(gm);
    await goTo(gm, "class");
    await builder(gm).locator("label", { hasText: "Aguadeiro" }).click();
    await builder(gm).getByText("Baldada", { exact: true }).waitFor();
    await builder(gm).locator("label", { hasText: "Frade sineiro" }).click();
    await goTo(gm, "powers");
    await check(gm, "powers");
  });
});
