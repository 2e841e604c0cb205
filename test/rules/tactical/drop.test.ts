import { expect, test } from "vitest";
import { openGame } from "../../support/game.ts";

test.each([
  ["a stat block, of a weapon", "monster", false, false, ["DropsWeapon"]],
  ["a stat block, of everything", "monster", false, true, ["DropsAll"]],
  ["a monster with a weapon item", "monster", true, true, ["LetsGo"]],
  ["a hero with empty hands", "character", false, true, []],
])("what the card says on disarming %s", async (_, kind, isArmed, all, said) => {
  const disarm = { name: "Disarm", system: { onUse: [{ kind: "drop", all }] } };
  const game = await openGame({ creatures: { ana: { items: [disarm] }, orc: { side: "foe", kind } } });
  const { creatures } = game.world.state;
  if (!isArmed) creatures.set("orc", { ...creatures.get("orc"), items: [] });
  const power = creatures.get("ana").items.find(({ name }) => name === "Disarm").id;
  expect(await game.send({ type: "use", by: "ana", power, targets: ["orc"] })).toMatchObject({
    status: "done",
  });
  const events = game.lastCard().events.filter(({ rule }) => rule === "T115");
  expect(events.map(({ text }) => text.key.split(".").at(-1))).toEqual(said);
});
