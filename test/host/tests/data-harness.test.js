import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { id, useTinyTable } from "./data-fixture/table.js";

const wolf = {
  _key: `!actors!${id("wolf")}`,
  _id: id("wolf"),
  name: "Wolf",
  type: "hero",
  system: { level: 4 },
  items: [{ _key: `!actors.items!${id("wolf")}.${id("bite")}`, _id: id("bite"), name: "Bite", type: "gear" }],
};

describe("the harness", () => {
  const at = useTinyTable(13, { packs: { beasts: [wolf] } });
  const rename = (name) =>
    at.gm.evaluate((to) => void game.actors.contents[0].update({ name: to }).catch(() => {}), name);
  const storedName = () => at.table.host.dump().Actor[0].name;

  test("counts writes in sequence, and those sent together as one round trip", async () => {
    await at.gm.evaluate(async () => {
      await Promise.all(game.actors.map((actor) => actor.update({ "system.level": 2 })));
      await ChatMessage.create({ content: "Done" });
    });
    expect([at.table.stats.writes.length, at.table.stats.roundTrips("Gamemaster")]).toEqual([3, 2]);
  });

  test("fails the nth write, and holds one back", async () => {
    at.table.faults.failWrite({ documentName: "Actor", nth: 2 });
    for (const name of ["First", "Second"]) await rename(name);
    await at.table.settle();
    expect([storedName(), at.table.takeProblems().length]).toEqual(["First", 1]);
    let release;
    const held = at.table.faults.delayWrite({}, new Promise((resolve) => (release = resolve)));
    await rename("Third");
    await held.reached;
    expect(storedName()).toBe("First");
    release();
    await at.table.settle();
    expect(storedName()).toBe("Third");
  });

  test("a poll that sees one write waits for those that follow it", async () => {
    at.table.faults.delayWrite({ nth: 2, times: 2 }, 150);
    for (const name of ["First", "Second", "Third"]) await rename(name);
    await expect.poll(storedName).not.toBe("Hero");
    expect(await at.player.evaluate(() => game.actors.contents[0].name)).toBe("Third");
  });

  test.each([
    ["dropBeforeWrite", "Hero"],
    ["dropAfterWrite", "Dropped"],
  ])("%s leaves the table without a GM", async (fault, name) => {
    await at.player.evaluate(() =>
      Hooks.on("userConnected", (user, active) => seen.events.push([user.name, active])),
    );
    at.table.faults[fault]({ user: "Gamemaster" });
    await rename("Dropped");
    await at.table.settle();
    expect(await at.player.evaluate(() => [game.actors.contents[0].name, game.users.activeGM])).toEqual([
      name,
      null,
    ]);
    await at.table.reload(at.gm);
    await at.table.settle();
    expect(await at.player.evaluate(() => seen.events)).toEqual([
      ["Gamemaster", false],
      ["Gamemaster", true],
    ]);
  });

  test("socket messages name their sender, skip it, and can be lost or doubled", async () => {
    at.table.faults.dropSocket({ when: ({ payload }) => payload === 1 });
    at.table.faults.duplicateSocket({ when: ({ payload }) => payload === 2 });
    await at.player.evaluate(() => [1, 2, 3].forEach((payload) => game.socket.emit("system.tiny", payload)));
    await at.table.settle();
    expect(await at.gm.evaluate(() => seen.socket)).toEqual(
      [2, 2, 3].map((payload) => [payload, "Player 1"]),
    );
    expect(await at.player.evaluate(() => seen.socket)).toEqual([]);
  });

  test("a compiled pack is read, imported from, and locked", async () => {
    const facts = await at.gm.evaluate(async () => {
      const pack = game.packs.get("tiny.beasts");
      const [entry] = await pack.getIndex({ fields: ["system.level"] });
      const copy = await game.actors.importFromCompendium(pack, entry._id);
      const bite = await fromUuid(`${entry.uuid}.Item.${copy.items.contents[0].id}`);
      return [
        entry.system.level,
        copy._stats.compendiumSource === entry.uuid,
        bite.name,
        await bite.update({ name: "No" }).catch(({ message }) => message),
      ];
    });
    expect(facts).toEqual([4, true, "Bite", expect.stringContaining("locked compendium")]);
  });

  test("a world with a pack of its own is saved to one file and opens again", async () => {
    await at.gm.evaluate(async () => {
      const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
        label: "My Foes",
        type: "Actor",
      });
      const folder = await Folder.create({ name: "Big", type: "Actor" }, { pack: pack.collection });
      const orc = await pack.importDocument(game.actors.getName("Orc"));
      await orc.update({ folder: folder.id });
      await orc.items.getName("Axe").update({ name: "Club" });
    });
    const folder = await mkdtemp(path.join(tmpdir(), "saved-world-"));
    await at.table.host.save(path.join(folder, "world.json"));
    await at.table.reset(path.join(folder, "world.json"));
    await rm(folder, { recursive: true });
    const names = await at.player.evaluate(async () => {
      const [orc] = await game.packs.get("world.my-foes").getDocuments();
      return [orc.folder.name, orc.items.contents[0].name];
    });
    expect(names).toEqual(["Big", "Club"]);
  });
});
