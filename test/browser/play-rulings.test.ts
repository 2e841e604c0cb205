import { describe, expect, test } from "vitest";
import { fixDice, GENERATIONS } from "../host/harness/index.js";
import * as map from "../host/page/driver.js";
import { placeOf } from "./support/map.ts";
import { cards, choice, chooser, mapHint, offer, seatTwo, textOf } from "./support/play.ts";
import { look } from "./support/stage.ts";

const creatures = { ana: { at: [5, 4] }, orc: { side: "foe", kind: "monster", at: [6, 4] } };

describe.each(GENERATIONS)("the GM's say and the player's dice, on v%i", (generation) => {
  const at = seatTwo(generation);
  const hp = async (id) => (await look(at.player, id)).hp;

  test("a player out of turn sees why and asks the GM, who may refuse or allow", async () => {
    const { gm, player } = at;
    const { orc } = await at.stage({ creatures, order: ["orc", "ana"] });
    await map.targetTokens(player, "orc");
    const appeal = async () => {
      await offer(player, "melee").click();
      await expect.poll(() => textOf(chooser(player))).toMatch(/As regras não permitem.*(vez|turno)/);
      await chooser(player).getByRole("button", { name: "Pedir ao Mestre" }).click();
      await expect.poll(() => textOf(player.locator(".turno-prompt"))).toContain("Aguardando o Mestre");
      await expect
        .poll(() => textOf(gm.locator(".turno-prompt")))
        .toMatch(/ana chiede: .*mischia \(orc\).*turno/i);
    };
    await appeal();
    await gm.locator(".turno-decline").click();
    await player.locator(".turno-prompt").waitFor({ state: "detached" });
    await expect.poll(() => textOf(player.locator(".notification"))).toContain("O Mestre não permitiu");
    expect(await hp(orc)).toBe(40);

    await appeal();
    await at.table.screenshot(gm, "request-gm");
    await at.table.screenshot(player, "request-player");
    await player.getByRole("button", { name: "Retirar o pedido" }).click();
    await gm.locator(".turno-prompt").waitFor({ state: "detached" });

    await appeal();
    await fixDice(gm, { d20: [15], d8: [6] });
    await choice(gm, "yes").click();
    await expect.poll(() => hp(orc)).toBe(34);
  });

  test("the GM allows it anyway, or the world only warns", async () => {
    const { gm, player } = at;
    const { ana, orc } = await at.stage({ creatures, order: ["ana", "orc"] });
    await map.selectToken(gm, "orc");
    await map.targetTokens(gm, "ana");
    await expect.poll(() => offer(gm, "melee").getAttribute("class")).toContain("turno-blocked");
    await fixDice(gm, { d20: [15, 15, 15], d8: [6, 1, 2] });
    await offer(gm, "melee").click();
    await chooser(gm).getByRole("button", { name: "Consenti comunque" }).click();
    await expect.poll(() => hp(ana)).toBe(34);

    await gm.evaluate(() => game.settings.set("turno", "objectionsWarn", true));
    await map.targetTokens(player, "orc");
    for (const left of [39, 37]) {
      await offer(player, "melee").click();
      await expect.poll(() => hp(orc)).toBe(left);
      await at.table.settle();
    }
    await expect.poll(() => textOf(player.locator(".notification"))).toMatch(/padrão/i);
  });

  test("results wait for the GM when the world asks for that", async () => {
    const { gm, player } = at;
    const { orc } = await at.stage({ creatures, order: ["ana", "orc"] });
    await gm.evaluate(() => game.settings.set("turno", "confirmResults", true));
    await fixDice(gm, { d20: [15], d8: [6] });
    await map.targetTokens(player, "orc");
    await offer(player, "melee").click();
    await expect.poll(() => textOf(cards(player))).toContain("Só vale quando o Mestre confirmar");
    expect(await hp(orc)).toBe(40);
    await choice(gm, "yes").click();
    await expect.poll(() => hp(orc)).toBe(34);
    await expect.poll(() => cards(player).getAttribute("data-status")).toBe("done");
  });

  test("an attack that slides lands whole once the GM confirms, who reads it though it was rolled in secret", async () => {
    const { gm, player } = at;
    const powers = { shove: { vs: "ac", damage: "1d6", hit: [{ slide: 2 }] } };
    const { ana, orc } = await at.stage({
      creatures: { ...creatures, ana: { ...creatures.ana, powers } },
      order: ["ana", "orc"],
    });
    await gm.evaluate(() => game.settings.set("turno", "confirmResults", true));
    await fixDice(gm, { d20: [2], d6: [6] });
    await player.evaluate(
      ([by, target]) => {
        const { command } = game.turno.actions(by).find(({ label }) => label === "shove");
        return game.turno.send({ ...command, targets: [target], bonus: 100 }, { visibility: "self" });
      },
      [ana, orc],
    );
    await mapHint(player).waitFor();
    await map.clickSquare(player, [8, 4]);
    await choice(gm, "yes").waitFor();
    await expect.poll(() => textOf(cards(gm))).toMatch(/Dichiarato dal giocatore.*100/);
    await at.table.screenshot(gm, "proposed-gm");
    expect([await hp(orc), await placeOf(gm, "orc")]).toEqual([40, [6, 4]]);
    await choice(gm, "yes").click();
    await expect.poll(async () => [await hp(orc), await placeOf(gm, "orc")]).toEqual([34, [8, 4]]);
  });

  test("a friend left targeted isn't attacked, and a rest for the party asks the player", async () => {
    const { gm, player } = at;
    const { ana, bia, orc } = await at.stage({
      creatures: { ...creatures, ana: { at: [5, 4], hp: 14 }, bia: { at: [5, 5] } },
      order: ["ana", "orc"],
    });
    await fixDice(gm, { d20: [15], d8: [6] });
    await map.targetTokens(player, "bia");
    await offer(player, "melee").click();
    await mapHint(player).waitFor();
    await map.clickSquare(player, [6, 4]);
    await expect.poll(async () => [await hp(bia), await hp(orc)]).toEqual([40, 34]);

    await gm.evaluate((hero) => game.turno.use(hero, "partyRest.short"), ana);
    await choice(player, "2").waitFor();
    await at.table.screenshot(player, "party-rest");
    await choice(player, "2").click();
    await expect.poll(() => hp(ana)).toBe(34);
  });

  test("a player who rolls real dice enters them in Foundry's own window", async () => {
    const { gm, player } = at;
    const { orc } = await at.stage({ creatures, order: ["ana", "orc"] });
    const configure = (dice) =>
      player.evaluate((dice) => game.settings.set("core", "diceConfiguration", dice), dice);
    const flag = () => gm.evaluate(() => game.users.getName("Player 1").getFlag("turno", "manualDice"));
    // Foundry lets only trusted players enter their own dice.
    await gm.evaluate(() => game.users.getName("Player 1").update({ role: CONST.USER_ROLES.TRUSTED }));
    await at.table.reload(player);
    await configure({ d20: "manual", d8: "manual" });
    await expect.poll(flag).toBe(true);

    await map.targetTokens(player, "orc");
    await offer(player, "melee").click();
    for (const [die, face] of Object.entries({ d20: "17", d8: "7" })) {
      await player.locator(`.roll-resolver [name=${die}]`).fill(face);
      await player.keyboard.press("Enter");
    }
    await expect.poll(() => hp(orc)).toBe(33);
    const faces = () => game.messages.contents.at(-1).rolls.map(({ total }) => total);
    await expect.poll(() => gm.evaluate(faces)).toEqual([17, 7]);

    await configure({});
    await expect.poll(flag).toBe(false);
  });
});
