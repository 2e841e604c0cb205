import { expect, test } from "vitest";
import { openGame } from "../../support/game.ts";

const sting = { name: "Sting", system: { action: "free", damage: "1" } };
const asking = (on) => ({
  type: "feature",
  name: "Memory",
  system: { rules: [{ kind: "bonus", on: "ac", when: [{ kind: "did", on }] }] },
});

/** What the fight holds of each creature's past, after ana has stung so many times in each of so many turns. */
async function pastAfter(items, turns, times) {
  const creatures = { ana: { items: [sting, ...items] }, orc: { side: "foe", maxHp: 500 } };
  const game = await openGame({ name: "the past", creatures });
  await game.start(["ana", "orc"]);
  const power = game.world.state.creatures.get("ana").items.find(({ name }) => name === "Sting").id;
  for (let turn = 0; turn < turns; turn++) {
    for (let count = 0; count < times; count++)
      await game.send({ type: "use", by: "ana", power, targets: ["orc"] });
    await game.send({ type: "next" });
  }
  return game.world.state.fight.seats.map(({ system }) => system.past?.events.map(({ on }) => on) ?? null);
}

test("a fight in which no rule looks back remembers nothing", async () => {
  expect(await pastAfter([], 2, 1)).toEqual([null, null]);
});

test("only the events that a rule asks about are kept, and of earlier turns only the last of each", async () => {
  expect(await pastAfter([asking("isDamaged")], 6, 1)).toEqual([[], ["isDamaged", "isDamaged"]]);
});

test("a creature's past is at most 100 events", async () => {
  expect((await pastAfter([asking("damages")], 1, 105))[0]).toHaveLength(100);
});
