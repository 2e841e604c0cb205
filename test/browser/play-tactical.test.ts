import { describe, expect, test } from "vitest";
import { fixDice, GENERATIONS } from "../host/harness/index.js";
import * as map from "../host/page/driver.js";
import {
  cards,
  chooser,
  countInputs,
  endTurn,
  mapHint,
  offer,
  power,
  seatTwo,
  textOf,
} from "./support/play.ts";
import { look, send } from "./support/stage.ts";

const foe = (at) => ({ side: "foe", kind: "monster", ...(at && { at }) });

describe.each(GENERATIONS)("a tactical fight, on v%i", (generation) => {
  const at = seatTwo(generation);

  test("an area attack takes two inputs, undoing it one, and ending a turn with two saves one", async () => {
    const { gm, player, table } = at;
    const cone = {
      range: "blast 3",
      vs: "reflex",
      damage: "1d6+2",
      hit: [{ condition: "dazed", until: "save" }],
    };
    const { ana, ...foes } = await at.stage({
      creatures: {
        ana: { at: [5, 4], powers: { cone } },
        orc: foe([6, 3]),
        rat: foe([7, 4]),
        bat: foe([8, 5]),
      },
      order: ["ana", "orc", "rat", "bat"],
    });
    const looks = () =>
      Promise.all(
        Object.values(foes).map((id) => look(player, id).then(({ hp, statuses }) => [hp, statuses])),
      );
    const hasCard = (text) => expect.poll(() => textOf(cards(player))).toContain(text);

    await fixDice(gm, { d20: [15, 16, 17], d6: [4] });
    const attack = await countInputs(player, async () => {
      await power(player, "cone").click();
      await mapHint(player).waitFor();
      await map.clickSquare(player, [7, 4]);
      await expect.poll(looks).toEqual(Array(3).fill([34, ["dazed"]]));
    });
    expect(attack).toEqual({ inputs: 2, dialogs: 0 });
    await hasCard("cone");
    expect(await cards(player).count()).toBe(1);
    expect(await cards(player).locator(".turno-name").allInnerTexts()).toEqual(["orc", "rat", "bat"]);
    expect(await player.locator(".turno-undo").count()).toBe(0);

    const undo = await countInputs(gm, async () => {
      await gm.locator(".turno-undo:visible").click();
      await expect.poll(looks).toEqual(Array(3).fill([40, []]));
    });
    expect(undo).toEqual({ inputs: 1, dialogs: 0 });
    await hasCard("Ação desfeita pelo Mestre");

    for (const condition of ["slowed", "weakened"])
      await send(gm, { type: "apply", to: ana, condition, until: "save" });
    await table.settle();
    await expect.poll(() => gm.locator(".turno-undo:visible").count()).toBe(1);
    await fixDice(gm, { d20: [12, 3] });
    // The GM's bar must still go on to the orc.
    await map.selectToken(gm, "bat");
    await expect.poll(() => textOf(gm.locator(".turno-who"))).toBe("bat");
    const ending = await countInputs(player, async () => {
      await endTurn(player).click();
      await expect.poll(async () => (await look(player, ana)).statuses).toEqual(["weakened"]);
    });
    expect(ending).toEqual({ inputs: 1, dialogs: 0 });
    expect(await player.evaluate(() => game.combat.combatant.name)).toBe("orc");

    await expect.poll(() => textOf(gm.locator(".turno-who"))).toBe("orc");
    await gm.locator("#turno-dock [data-action=undo]").click();
    await expect.poll(() => player.evaluate(() => game.combat.combatant.name)).toBe("ana");
  });

  test("an interrupt turns a hit into a miss, on the attack's own card", async () => {
    const { gm, player } = at;
    const effect = [{ bonus: 4, on: "ac", until: "sourceTurnStart" }];
    const parry = { action: "interrupt", trigger: "hit", range: "personal", effect };
    const { ana } = await at.stage({
      creatures: { orc: foe([6, 4]), ana: { at: [5, 4], powers: { parry } } },
      order: ["orc", "ana"],
    });
    await fixDice(gm, { d20: [12] });
    await map.targetTokens(gm, "ana");
    await offer(gm, "melee").click();
    await player.locator("[data-choice]", { hasText: "parry" }).click();

    await expect.poll(() => cards(player).last().getAttribute("data-status")).toBe("done");
    expect((await look(player, ana)).hp).toBe(40);
    expect(await cards(player).count()).toBe(1);
    const sections = await cards(player).locator("section").allInnerTexts();
    expect(sections).toEqual([
      expect.stringMatching(/Acert[^]*CA 10/),
      expect.stringMatching(/ana\s+parry/),
      expect.stringMatching(/continuação[^]*Err[^]*CA 14/),
    ]);
  });

  test("Shift opens the options, and the number explains them on hover and on focus", async () => {
    const { gm, player } = at;
    await at.stage({ creatures: { ana: { at: [5, 4] }, orc: foe([6, 4]) }, order: ["ana", "orc"] });
    await fixDice(gm, { d20: [11], d8: [3] });
    await map.targetTokens(player, "orc");
    await offer(player, "melee").click({ modifiers: ["Shift"] });
    await player.locator("[data-field=bonus]").fill("3");
    expect(await textOf(player.locator(".application"))).not.toContain("TURNO.");
    await player.locator("[data-field=cover]").selectOption("light");
    await player.locator("[data-action=confirm]").click();

    const total = cards(player).locator("[data-kind=attack] .turno-total");
    const hint = player.locator(".turno-hint:popover-open");
    await expect.poll(() => total.count()).toBe(1);
    await total.hover();
    expect(await textOf(hint)).toMatch(/1d20 11 11.*Total 12/);
    expect(await textOf(hint)).toMatch(/[Cc]obertura leve −2/);
    expect(await textOf(hint)).toContain("+3");
    await player.keyboard.press("Escape");
    expect(await hint.count()).toBe(0);
    await total.focus();
    expect(await textOf(hint)).toContain("Total 12");
  });

  test("the tracker shows the surprise round, the true round, and who marked whom", async () => {
    const { gm, player } = at;
    const { ana, orc, rat } = await at.stage({
      creatures: { ana: { at: [5, 4] }, orc: foe([6, 4]), rat: foe([9, 4]) },
    });
    const creatures = [ana, orc, rat];
    for (const command of [
      { type: "join", creatures },
      { type: "arrange", order: creatures },
      { type: "surprise", creatures: [orc, rat] },
      { type: "start" },
      { type: "apply", to: orc, source: ana, condition: "marked", until: "encounter" },
      { type: "damage", to: orc, amount: 20 },
      { type: "damage", to: rat, amount: 40 },
    ]) {
      expect((await send(gm, command)).status).toBe("done");
    }
    const tracker = await map.openTab(player, "combat");
    const row = (name) =>
      tracker.locator(".combatant").filter({ has: player.locator(".name", { hasText: name }) });
    await expect.poll(() => textOf(row("rat"))).toContain("Morto");
    expect(await textOf(tracker)).toContain("Rodada surpresa");
    expect(await textOf(row("orc"))).toMatch(/Sangrando.*Marcado · ana/);
    await row("orc").locator(".turno-affliction", { hasText: "Marcado" }).hover();
    expect(await textOf(player.locator(".turno-hint:popover-open"))).toMatch(
      /Causado por ana.*fim do encontro/,
    );
    expect(await row("ana").locator(".turno-full").count()).toBeGreaterThan(0);
    expect(await row("orc").locator(".turno-gauge").count()).toBe(0);

    await endTurn(player).click();
    await expect.poll(() => textOf(tracker)).toContain("Rodada 1");
    expect(await player.evaluate(() => game.combat.round)).toBe(2);
  });

  test("with no map, targets come from a list; a double click ends only one turn", async () => {
    const { gm, player, table } = at;
    const cone = { range: "blast 3", vs: "reflex", damage: "1d6" };
    const ids = await at.stage({
      creatures: { ana: { powers: { cone } }, orc: foe(), rat: foe(), bat: foe() },
      order: ["ana", "orc", "rat", "bat"],
    });
    await fixDice(gm, { d20: [15, 15], d6: [4] });
    await power(player, "cone").click();
    for (const name of ["orc", "rat", "bat", "rat"])
      await chooser(player).getByRole("button", { name }).click();
    await expect.poll(() => chooser(player).locator("[aria-pressed=true]").count()).toBe(2);
    await chooser(player).getByRole("button", { name: "Confirmar" }).click();
    const hps = () => Promise.all([ids.orc, ids.rat, ids.bat].map(async (id) => (await look(gm, id)).hp));
    await expect.poll(hps).toEqual([36, 40, 36]);

    await endTurn(gm).click();
    await expect.poll(() => textOf(gm.locator(".turno-who"))).toBe("orc");
    await endTurn(gm).click({ clickCount: 2, delay: 200 });
    await table.settle();
    expect(await gm.evaluate(() => game.combat.combatant.name)).toBe("rat");
  });

  test("a rule link opens its page in the reader's language, or says that there is none", async () => {
    const { gm } = at;
    const page = (rule) => ({
      _id: rule.padEnd(16, "0"),
      name: `Regola ${rule}`,
      type: "text",
      flags: { turno: { rules: { [rule]: "" } } },
    });
    const name = "tactical-rules-it";
    const metadata = {
      id: `turno.${name}`,
      name,
      label: "Regole",
      type: "JournalEntry",
      packageType: "system",
    };
    const documents = [{ _id: "rules".padEnd(16, "0"), name: "Regole", pages: [page("T01"), page("T20")] }];
    const packs = [{ metadata, documents, folders: [] }];
    const { ana, orc } = await at.stage({ creatures: { ana: {}, orc: foe() } }, { packs });
    await fixDice(gm, { d20: [15], d8: [3] });
    await send(gm, { type: "use", by: ana, power: "melee", targets: [orc] });

    await cards(gm).locator("[data-kind=damage] [data-rule]").press("Enter");
    await gm.locator(".notification", { hasText: "T37" }).waitFor();
    await cards(gm).getByRole("button", { name: "Leggi la regola" }).click();
    await expect.poll(() => textOf(gm.locator(".journal-entry-page h2"))).toBe("Regola T20");
  });
});
