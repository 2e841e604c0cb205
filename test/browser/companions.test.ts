import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../host/harness/index.js";
import { shippedId } from "../support/starter.ts";

async function open(generation, ruleset, onTestFinished) {
  const table = await openTable({ generation, world: { settings: { "turno.ruleset": ruleset } } });
  onTestFinished(() => table.close());
  const gm = await table.join("Gamemaster", { ui: false, canvas: false });
  await table.settle();
  return { table, gm };
}

test.for(GENERATIONS)(
  "summoners taken from a pack bring their creature, once, on v%i",
  async (generation, { onTestFinished }) => {
    const { table, gm } = await open(generation, "three-actions", onTestFinished);
    await gm.evaluate(async () => {
      const heroes = await game.packs.get("turno.three-actions-heroes-en").getDocuments();
      const summoner = game.actors.fromCompendium(
        heroes.find(({ items }) => items.some(({ system }) => system.summon)),
      );
      await Actor.createDocuments([summoner, structuredClone(summoner)]);
    });
    await gm.waitForFunction((id) => game.actors.has(id), shippedId("three-actions", "wooden-paladin"));
    await table.settle();
    expect(await gm.evaluate(() => game.actors.size)).toBe(3);
  },
);

test.for(GENERATIONS)(
  "one that no command names can still summon, on v%i",
  async (generation, { onTestFinished }) => {
    const { gm } = await open(generation, "tactical", onTestFinished);
    const names = await gm.evaluate(async () => {
      const blob = await Actor.create({ name: "Blob", type: "monster" });
      const split = { kind: "summon", creature: blob.uuid, at: "user", until: "removed" };
      const rules = [{ kind: "trigger", on: "dies", do: [split] }];
      const blast = { form: "burst", size: 2, onUse: [{ kind: "damage", amount: 500 }] };
      const [ooze, witch] = await Actor.createDocuments([
        { name: "Ooze", type: "monster", items: [{ name: "Split", type: "feature", system: { rules } }] },
        { name: "Witch", type: "monster", items: [{ name: "Blast", type: "power", system: blast }] },
      ]);
      const tokens = [ooze, witch].map(({ id, name }, index) => ({
        name,
        actorId: id,
        x: 100 * index,
        y: 0,
      }));
      const scene = await Scene.create({ name: "Cave", active: true, tokens });
      const { actor } = scene.tokens.getName("Witch");
      await game.turno.send({ type: "use", by: actor.uuid, power: actor.items.getName("Blast").id });
      return scene.tokens.map(({ name }) => name).sort();
    });
    expect(names).toEqual(["Blob", "Ooze", "Witch"]);
  },
);

test.for(GENERATIONS)(
  "in a fight with no map, a summon with no turns suffers on its summoner's, on v%i",
  async (generation, { onTestFinished }) => {
    const { gm } = await open(generation, "tactical", onTestFinished);
    const lost = await gm.evaluate(async () => {
      const model = await Actor.create({ name: "Wolf", type: "monster" });
      const call = { form: "personal", onUse: [{ kind: "summon", creature: model.uuid }] };
      const [witch, orc] = await Actor.createDocuments([
        { name: "Witch", type: "monster", items: [{ name: "Call", type: "power", system: call }] },
        { name: "Orc", type: "monster" },
      ]);
      const combatants = [witch, orc].map(({ id }, index) => ({ actorId: id, initiative: 20 - index }));
      await (await Combat.create({ active: true, combatants })).startCombat();
      await game.turno.send({ type: "use", by: witch.uuid, power: witch.items.getName("Call").id });
      const wolf = game.actors.find(({ effects }) => effects.size > 0);
      const full = wolf.system.hp.value;
      await game.turno.send({ type: "apply", to: wolf.uuid, ongoing: 2, until: "encounter" });
      await game.turno.send({ type: "next" });
      const early = full - wolf.system.hp.value;
      await game.turno.send({ type: "next" });
      return [early, full - wolf.system.hp.value];
    });
    expect(lost).toEqual([0, 2]);
  },
);
