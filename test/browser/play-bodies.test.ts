import { describe, expect, test } from "vitest";
import { fixDice } from "../host/harness/index.js";
import * as map from "../host/page/driver.js";
import { placeOf } from "./support/map.ts";
import { cards, choice, chooser, endTurn, mapHint, offer, power, seatTwo, textOf } from "./support/play.ts";
import { look, send } from "./support/stage.ts";

const form = [
  { kind: "size", value: 2 },
  { kind: "senses", text: "darkvision" },
];
const items = [
  {
    name: "Urso",
    system: { action: "minor", form: "personal", onUse: [{ until: "encounter", rules: form }] },
  },
  { name: "Chifrada", system: { charge: true, vs: "ac", damage: "7" } },
  {
    name: "Agora",
    system: {
      action: "free",
      form: "ranged",
      range: 10,
      affects: "allies",
      onUse: [{ kind: "initiative", next: true }],
    },
  },
  {
    name: "Estudar",
    system: { action: "free", onUse: [{ kind: "reveal", of: ["defenses", "attacks", "resistances"] }] },
  },
];

describe("powers that change a token or the tracker, by a player's clicks", () => {
  const at = seatTwo(14);
  const body = () =>
    at.player.evaluate(() => {
      const { width, height, sight } = canvas.scene.tokens.getName("ana");
      return [width, height, sight.visionMode];
    });

  test("growing and its undo, a charge power, calling an ally up, and studying a foe", async () => {
    const { gm, player, table } = at;
    const { orc } = await at.stage({
      creatures: {
        ana: { at: [5, 4], items },
        bo: { at: [6, 4] },
        orc: { side: "foe", kind: "monster", at: [5, 8], opportunityPrompt: "never", resist: { fire: 5 } },
      },
      order: ["ana", "orc", "bo"],
    });
    await power(player, "Urso").click();
    await expect.poll(body).toEqual([2, 2, "darkvision"]);
    await expect.poll(() => placeOf(player, "ana")).toEqual([4, 4]);
    expect(await textOf(cards(player).last())).toContain("Espaço 2 × 2");
    await table.screenshot(player, "bodies-grown");

    await gm.locator(".turno-undo:visible").click();
    await expect.poll(body).toEqual([1, 1, "basic"]);
    await expect.poll(() => placeOf(player, "ana")).toEqual([5, 4]);

    await fixDice(gm, { d20: [9] });
    await power(player, "Chifrada").click();
    await mapHint(player).waitFor();
    await map.clickToken(player, "orc");
    await mapHint(player)
      .getByText(/movimento/)
      .waitFor();
    await table.screenshot(player, "bodies-charging");
    await map.clickSquare(player, [5, 7]);
    await expect.poll(async () => (await look(player, orc)).hp).toBe(33);
    await expect.poll(() => placeOf(player, "ana")).toEqual([5, 7]);

    await power(player, "Agora").click();
    await mapHint(player).waitFor();
    await map.clickToken(player, "bo");
    const order = () =>
      player.evaluate(() => [game.combat.combatant.name, game.combat.turns.map(({ name }) => name)]);
    await expect.poll(order).toEqual(["ana", ["ana", "bo", "orc"]]);
    await expect.poll(() => textOf(cards(player).last())).toContain("Age logo depois de ana");

    await power(player, "Estudar").click();
    await mapHint(player).waitFor();
    await map.clickToken(player, "orc");
    await expect.poll(() => textOf(cards(player).last())).toMatch(/CA 10.*1d8.*Resistência.* 5/);
    await table.screenshot(player, "bodies-studied");
    await gm.evaluate(() =>
      game.actors.getName("ana").update({ ownership: { [game.users.getName("Player 1").id]: 0 } }),
    );
    const stranger = await table.reload(player);
    await expect.poll(() => textOf(cards(stranger).last())).toContain("Defesas de");
    expect(await textOf(cards(stranger).last())).not.toContain("CA 10");
  });

  test("a flight asks for its height, and 41 heights take three rows at most", async () => {
    const { player, table } = at;
    const onUse = [{ kind: "move", how: "fly", squares: "speed", to: "user" }];
    const items = [{ name: "Voar", system: { form: "personal", onUse } }];
    await at.stage({ creatures: { ana: { at: [5, 4], fly: 20, elevation: 20, items } }, order: ["ana"] });
    await power(player, "Voar").click();
    await expect.poll(() => textOf(player.locator(".turno-prompt"))).toContain("ana está na altura 20");
    await table.screenshot(player, "bodies-heights");
    const tops = await player
      .locator("[data-choice]")
      .evaluateAll((all) => all.map((each) => each.offsetTop));
    expect(tops).toHaveLength(41);
    expect(new Set(tops).size).toBeLessThanOrEqual(3);
    await choice(player, "3").click();
    await mapHint(player).waitFor();
    await map.clickSquare(player, [7, 4]);
    await expect.poll(() => placeOf(player, "ana")).toEqual([7, 4]);
    const height = () => canvas.scene.tokens.getName("ana").elevation / canvas.scene.grid.distance;
    expect(await player.evaluate(height)).toBe(3);
  });

  test("one with several basic attacks picks one to charge with, and another for an opportunity attack", async () => {
    const { gm, player, table } = at;
    const items = [{ name: "Garra", system: { basic: true, level: 1, vs: "ac", damage: "7" } }];
    const { orc } = await at.stage({
      creatures: { ana: { at: [5, 4], items }, orc: { side: "foe", kind: "monster", at: [5, 8] } },
      order: ["ana", "orc"],
    });
    await fixDice(gm, { d20: [15, 15], d8: [2] });
    await map.targetTokens(player, "orc");
    await player.locator("[data-action=toggleSecondary]").click();
    await offer(player, "charge").click();
    await chooser(player).getByText("Garra").waitFor();
    await table.screenshot(player, "bodies-basics-charge");
    await chooser(player).getByText("Garra").click();
    await mapHint(player).waitFor();
    await map.clickSquare(player, [5, 7]);
    await expect.poll(async () => (await look(player, orc)).hp).toBe(33);

    await endTurn(player).click();
    await expect.poll(() => gm.evaluate(() => game.combat.combatant.name)).toBe("orc");
    await send(gm, { type: "move", by: orc, path: [{ x: 5, y: 9 }] });
    await expect.poll(() => textOf(choice(player, "opportunity"))).toContain("Garra");
    await table.screenshot(player, "bodies-basics-opportunity");
    await choice(player, "opportunity 1").click();
    await expect.poll(async () => (await look(player, orc)).hp).toBe(31);
  });
});
