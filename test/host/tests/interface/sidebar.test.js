import { describe, expect, it } from "vitest";
import { GENERATIONS } from "../../harness/index.js";
import { openTab } from "../../page/driver.js";
import { sampleTable } from "./sample-table.js";

describe.each(GENERATIONS)("the sidebar on v%i", (generation) => {
  const seats = sampleTable(generation, { gm: { canvas: false }, player: { canvas: false, lang: "it" } });

  it("keeps a private roll private, under the setting of its generation", async () => {
    const { gm, player } = seats;
    const [setting, mode] = generation < 14 ? ["rollMode", "gmroll"] : ["messageMode", "gm"];
    await gm.locator("#roll-privacy").selectOption(mode);
    await expect.poll(() => gm.evaluate((key) => game.settings.get("core", key), setting)).toBe(mode);
    await gm.locator("#chat-message").fill("/r 1d1 + 41");
    await gm.keyboard.press("Enter");
    expect(await gm.locator(".chat-message .dice-total").textContent()).toBe("42");
    expect(await player.locator(".chat-message .dice-total").textContent()).toBe("?");

    await gm.locator(".chat-message").click({ button: "right" });
    await gm.getByText("Reveal to everyone").click();
    await expect.poll(() => player.locator(".dice-total").textContent()).toBe("42");
    await gm.locator("[data-action=flush]").click();
    await gm.locator("dialog [data-action=yes]").click();
    await expect.poll(() => player.locator(".chat-message").count()).toBe(0);
  });

  it("opens a journal at the page that a link names", async () => {
    const { gm } = seats;
    await gm.evaluate(async () => {
      await ChatMessage.create({ content: game.journal.getName("Rules").pages.getName("Second").link });
    });
    await gm.locator(".chat-message .content-link").click();
    expect(await gm.locator(".journal-page-content").textContent()).toBe("Move.");
    await gm.locator(".journal-sheet [data-action=close]").click();
  });

  it("runs turns from the tracker, and hides a hidden combatant from players", async () => {
    const { gm, player } = seats;
    const [tracker, playersTracker] = [await openTab(gm, "combat"), await openTab(player, "combat")];
    await gm.evaluate(async () => {
      const combat = await Combat.create({ active: true });
      await combat.createEmbeddedDocuments(
        "Combatant",
        game.actors.map(({ id }) => ({ actorId: id, initiative: 1 })),
      );
    });
    const hero = tracker.locator(".combatant", { hasText: "Hero" });
    await hero.locator(".initiative-input").fill("20");
    await gm.keyboard.press("Enter");
    await hero.locator('[value="20"]').waitFor();
    await tracker.locator("[data-action=startCombat]").click();
    await playersTracker.getByText("Termina il turno").click();
    await expect.poll(() => tracker.locator(".combatant.active .name").textContent()).toBe("Ogre");
    await tracker.locator(".combatant.active [data-action=toggleHidden]").click();
    await expect.poll(() => playersTracker.locator(".combatant .name").allTextContents()).toEqual(["Hero"]);
  });

  it("creates only the offered types, and shares and deletes from the menu", async () => {
    const { gm, player } = seats;
    const created = gm.evaluate(async () => (await Actor.createDialog({}, {}, { types: ["rook"] })).type);
    await gm.locator("dialog [name=name]").fill("<b>Tower</b>");
    expect(await gm.locator("dialog option").allTextContents()).toEqual(["Rook"]);
    await gm.locator("dialog [data-action=ok]").click();
    expect(await created).toBe("rook");

    const row = (await openTab(gm, "actors")).getByText("<b>Tower</b>");
    const seenByPlayer = () => player.locator("#actors .entry-name").allTextContents();
    expect(await seenByPlayer()).toEqual(["Hero"]);
    await row.click({ button: "right" });
    await gm.locator("#context-menu").getByText("Ownership").click();
    await gm.locator("dialog").getByLabel("Player 1").selectOption("2");
    await gm.locator("dialog [data-action=ok]").click();
    await expect.poll(seenByPlayer).toContain("<b>Tower</b>");
    await row.click({ button: "right" });
    await gm.locator("#context-menu").getByText("Delete").click();
    await gm.locator("dialog [data-action=yes]").click();
    await expect.poll(seenByPlayer).toEqual(["Hero"]);
  });

  it("turns a drop on the hotbar into a macro", async () => {
    const { gm } = seats;
    await (
      await openTab(gm, "actors")
    )
      .locator(".entry", { hasText: "Hero" })
      .dragTo(gm.locator('[data-slot="2"]'));
    await gm.locator('.full[data-slot="2"]').click();
    expect(await gm.locator(".sheet .window-title").textContent()).toBe("Pawn: Hero");
    await gm.locator(".sheet [data-action=close]").click();
  });

  it("lists a pack, and imports one of its entries", async () => {
    const { gm } = seats;
    await gm.evaluate(async () => {
      const { CompendiumCollection } = foundry.documents.collections;
      const pack = await CompendiumCollection.createCompendium({ name: "gear", label: "Gear", type: "Item" });
      await Item.create({ name: "Lamp", type: "tool" }, { pack: pack.collection });
    });
    await (await openTab(gm, "compendium")).getByText("Gear").click();
    await gm.locator(".compendium-directory").getByText("Lamp").click({ button: "right" });
    await gm.locator("#context-menu").getByText("Import").click();
    await expect.poll(() => gm.locator("#items .entry-name").allTextContents()).toEqual(["Lamp", "Rope"]);
    await gm.locator(".compendium-directory [data-action=close]").click();
  });

  it("files an entry dropped on a new folder", async () => {
    const actors = await openTab(seats.gm, "actors");
    await actors.locator("[data-action=createFolder]").click();
    await seats.gm.locator("dialog [name=name]").fill("Foes");
    await seats.gm.keyboard.press("Enter");
    await expect.poll(() => actors.locator(".folder-header").count()).toBe(1);
    await actors.locator(".entry", { hasText: "Ogre" }).dragTo(actors.locator(".folder-header"));
    await expect.poll(() => actors.locator(".folder .entry-name").allTextContents()).toEqual(["Ogre"]);
  });

  it("saves a registered setting", async () => {
    const { gm, player } = seats;
    await (await openTab(gm, "settings")).locator("[data-app=configure]").click();
    await gm.getByLabel("Gritty").check();
    await gm.locator("#settings-config [type=submit]").click();
    await expect.poll(() => player.evaluate(() => game.settings.get("sample", "gritty"))).toBe(true);
  });
});
