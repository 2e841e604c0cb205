import { describe, expect, test } from "vitest";
import { answerFor, planTurn } from "../../module/forecast/advice.ts";
import { distance } from "../../module/rules/grid/space.ts";
import { RULESETS } from "../../module/rules/registry.ts";
import { isFullRun } from "../host/harness/matrix.js";
import { RIVALS, tournament } from "../support/tournament.ts";
import { monster, power, staged } from "./support.ts";

/** The first creature's plan. A deed has the name of its power, its targets, and where it is done from or ends. */
async function planOf(creatures, { temperament, prepare, ...scenario } = {}) {
  const order = Object.keys(creatures);
  const { ruleset, game } = await staged({ creatures, ...scenario }, order);
  await prepare?.(game);
  return planTurn(ruleset, game.world.state, order[0], temperament).map(({ command, state }) => {
    const self = state.creatures.get(order[0]);
    const name =
      self.items.find(({ id }) => id === (command.power ?? command.item))?.name ??
      command.mode ??
      command.type;
    return {
      name,
      targets: command.targets ?? [command.target],
      at: command.path?.at(-1) ?? self.at,
      command,
    };
  });
}

const names = (plan) => plan.map(({ name }) => name);
const foe = (x, y, more, claw) => monster("foe", { at: [x, y], ...more }, claw);
const friend = (x, y, more, claw) => monster("party", { at: [x, y], ...more }, claw);
const apart = (a, b) => distance({ at: a, size: 1 }, { at: b, size: 1 });
const BOW = { form: "ranged", range: 10 };
const lasting = (conditions) => [{ kind: "effect", conditions, until: "sourceTurnEnd" }];

describe("the bot values what the data says", () => {
  test("a stun over a little more damage, but not on one who is stunned", async () => {
    const creatures = {
      ana: friend(0, 0, { items: [power("Daze", { damage: "6", onHit: lasting(["stunned"]) })] }),
      orc: foe(1, 0),
    };
    expect(names(await planOf(creatures))).toEqual(["Daze"]);
    const prepare = (game) => game.send({ type: "apply", to: "orc", condition: "stunned" });
    expect(names(await planOf(creatures, { prepare }))).toEqual(["Claw"]);
  });

  test("the damage type that isn't resisted", async () => {
    const ana = friend(0, 0, { items: [power("Burn", { damage: "12", damageTypes: ["fire"] })] });
    expect(names(await planOf({ ana, orc: foe(1, 0) }))).toEqual(["Burn"]);
    expect(names(await planOf({ ana, orc: foe(1, 0, { resist: { fire: 10 } }) }))).toEqual(["Claw"]);
  });

  test("a kill, and whoever has marked it", async () => {
    const creatures = { ana: friend(1, 0), orc: foe(0, 0), imp: foe(2, 0, { hp: 22 }) };
    expect((await planOf({ ...creatures, imp: foe(2, 0, { hp: 5 }) })).at(-1).targets).toEqual(["imp"]);
    expect((await planOf(creatures)).at(-1).targets).toEqual(["imp"]);
    const prepare = (game) => game.send({ type: "apply", to: "ana", source: "orc", condition: "marked" });
    expect((await planOf(creatures, { prepare })).at(-1).targets).toEqual(["orc"]);
  });

  test("an attack that only draws out an interrupt", async () => {
    const answer = {
      action: "interrupt",
      usage: "encounter",
      prompt: "always",
      triggeredBy: { on: "isHit" },
    };
    const mirage = { name: "Mirage", system: { ...answer, form: "personal", onUse: ["negate"] } };
    expect(names(await planOf({ ana: friend(0, 0), orc: foe(1, 0, { items: [mirage] }) }))).toEqual(["Claw"]);
  });

  test("flanking", async () => {
    const plan = await planOf({ ana: friend(3, 3), bia: friend(1, 0), orc: foe(2, 0) });
    expect(plan).toMatchObject([{ name: "walk" }, { name: "Claw", at: { x: 3, y: 0 } }]);
  });

  test("a shift before a shot, which would provoke", async () => {
    const plan = await planOf({ ana: friend(0, 0, {}, BOW), orc: foe(1, 0) });
    expect(names(plan)).toEqual(["shift", "Claw"]);
    expect(apart(plan[1].at, { x: 1, y: 0 })).toBe(2);
  });

  test("a place outside a burning aura", async () => {
    const burns = { kind: "trigger", on: "turnStarts", do: [{ kind: "damage", amount: 10, to: "bearer" }] };
    const aura = {
      type: "feature",
      name: "Heat",
      system: { rules: [{ kind: "aura", size: 3, affects: "enemies", rules: [burns] }] },
    };
    const plan = await planOf({ ana: friend(0, 0, {}, BOW), orc: foe(2, 0, { items: [aura] }) });
    expect(apart(plan.at(-1).at, { x: 2, y: 0 })).toBeGreaterThan(3);
    expect(names(plan)).toContain("Claw");
  });

  test("an area that catches three foes and no friend", async () => {
    const ana = friend(
      0,
      0,
      { items: [power("Fireball", { form: "area", size: 1, range: 10, damage: "6" })] },
      BOW,
    );
    const plan = await planOf({ ana, bia: friend(5, 1), orc: foe(6, 0), imp: foe(7, 1), rat: foe(6, 2) });
    expect(plan.at(-1)).toMatchObject({ name: "Fireball", command: { square: { x: 7, y: 1 } } });
  });

  test("healing for a friend who is down, and none for one with a scratch", async () => {
    const mend = {
      name: "Mend",
      system: {
        action: "minor",
        usage: "encounter",
        ...BOW,
        affects: "allies",
        onUse: [{ kind: "heal", amount: 10 }],
      },
    };
    const scene = (hp) => ({
      ana: friend(0, 0, { items: [mend] }),
      bia: { at: [0, 3], maxHp: 30, hp },
      orc: foe(1, 0),
    });
    expect((await planOf(scene(0)))[0]).toMatchObject({ name: "Mend", targets: ["bia"] });
    expect(names(await planOf(scene(27)))).not.toContain("Mend");
  });

  test("a daily for a hard fight, and not for an easy one", async () => {
    const ana = friend(0, 0, { items: [power("Smite", { usage: "daily", damage: "16" })] });
    expect(names(await planOf({ ana, orc: foe(1, 0, { maxHp: 60 }, { damage: "14" }) }))).toEqual(["Smite"]);
    expect(names(await planOf({ ana, orc: foe(1, 0, { maxHp: 20 }, { damage: "2" }) }))).toEqual(["Claw"]);
  });

  test("a stance, and the power that it gives", async () => {
    const maul = { kind: "power", name: "Maul", power: { vs: "ac", attackBonus: 5, damage: "20" } };
    const onUse = [{ kind: "effect", to: "user", stance: true, until: "encounter", rules: [maul] }];
    const ana = friend(0, 0, {
      items: [{ name: "Bear", system: { action: "minor", form: "personal", onUse } }],
    });
    const [stance, blow, ...rest] = await planOf({ ana, orc: foe(1, 0) });
    expect([stance.name, blow.name, blow.targets, rest]).toEqual(["Bear", "use", ["orc"], []]);
  });

  test("a quarry, named before the attack on it", async () => {
    const quarry = {
      name: "Quarry",
      system: {
        action: "minor",
        form: "burst",
        size: 10,
        picks: 1,
        affects: "enemies",
        onUse: [{ kind: "effect", state: "quarry", exclusive: true, until: "encounter" }],
      },
    };
    const plan = await planOf({
      ana: friend(1, 0, { items: [quarry] }),
      orc: foe(0, 0),
      imp: foe(2, 0, { hp: 12 }),
    });
    expect(plan.slice(-2)).toMatchObject([
      { name: "Quarry", targets: ["imp"] },
      { name: "Claw", targets: ["imp"] },
    ]);
  });

  test("a charge at one who is two moves away, an action point, and standing up", async () => {
    expect(names(await planOf({ ana: friend(0, 0), orc: foe(11, 0) }))).toEqual(["walk", "charge"]);
    const prepare = (game) => game.send({ type: "apply", to: "ana", condition: "prone" });
    const creatures = { ana: friend(0, 0, { actionPoints: 1 }), orc: foe(1, 0) };
    expect(names(await planOf(creatures, { prepare }))).toEqual(["stand", "Claw", "actionPoint", "Claw"]);
  });

  test("a push into its friend's reach", async () => {
    const shove = { ...BOW, onHit: [{ kind: "move", how: "push", squares: 2 }] };
    const creatures = { ana: friend(0, 0, {}, shove), bia: friend(6, 3), orc: foe(3, 0) };
    const { ruleset, game } = await staged({ creatures }, Object.keys(creatures));
    game.dice.push(15);
    await game.send({ type: "use", by: "ana", power: "ranged", targets: ["orc"] });
    expect(answerFor(ruleset, game.world.state, game.waiting().question).values.path.at(-1)).toEqual({
      x: 5,
      y: 2,
    });
  });
});

describe("a temperament", () => {
  const creatures = {
    ana: friend(0, 0),
    orc: foe(1, 0, { maxHp: 60 }, { damage: "1" }),
    imp: foe(4, 0, { maxHp: 25 }, { damage: "1" }),
    ogre: foe(0, 4, { maxHp: 26 }, { damage: "30" }),
  };

  test.each([
    ["best", "ogre"],
    ["nearest", "orc"],
    ["weakest", "imp"],
  ])("%s goes for the %s", async (temperament, target) => {
    expect((await planOf(creatures, { temperament })).at(-1).targets).toEqual([target]);
  });

  test("a guard waits for an enemy to come within a move", async () => {
    expect(await planOf({ ana: friend(0, 0), orc: foe(15, 0) }, { temperament: "guard" })).toEqual([]);
    expect(names(await planOf({ ana: friend(0, 0), orc: foe(5, 0) }, { temperament: "guard" }))).toEqual([
      "walk",
      "Claw",
    ]);
  });

  test("one that keeps away shoots from as far as it can", async () => {
    const plan = await planOf({ ana: friend(0, 0, {}, BOW), orc: foe(3, 0) }, { temperament: "keepAway" });
    expect(apart(plan.at(-1).at, { x: 3, y: 0 })).toBeGreaterThanOrEqual(8);
  });
});

describe("the bot doesn't use what its side can't see", () => {
  test("a hidden token changes nothing in a plan", async () => {
    const creatures = { ana: friend(0, 0), orc: foe(5, 0) };
    const prepare = (game) => game.edit(({ creatures }) => (creatures.get("imp").hidden = true));
    expect(await planOf({ ...creatures, imp: foe(1, 0, { hp: 1 }) }, { prepare })).toEqual(
      await planOf(creatures),
    );
  });

  test("nor does where an enemy stands behind a wall, until a friend can see it", async () => {
    const map = { blocked: Array.from({ length: 21 }, (_, y) => [3, y - 10]) };
    const planWith = (y, more) => planOf({ ana: friend(0, 0), orc: foe(5, y), ...more }, { map });
    expect(await planWith(-8)).toEqual(await planWith(8));
    const scout = { bia: friend(12, 0) };
    expect(
      [(await planWith(-8, scout)).at(-1).at.y, (await planWith(8, scout)).at(-1).at.y].map(Math.sign),
    ).toEqual([-1, 1]);
  });
});

test("an attack is answered with the defense that costs least", async () => {
  const answerOf = async (abilities) => {
    const { ruleset, game } = await staged(
      {
        ruleset: "stamina",
        creatures: {
          orc: { side: "foe", at: [0, 0], weapon: { range: 9, damage: "2d8" } },
          ana: { abilities, at: [4, 0] },
        },
      },
      ["orc", "ana"],
    );
    await game.send({ type: "attack", by: "orc", target: "ana" });
    return answerFor(ruleset, game.world.state, game.waiting().question).choice;
  };
  expect(await answerOf({ str: 26, agi: 4 })).toBe("block");
  expect(await answerOf({ str: 4, agi: 26 })).toBe("dodge");
});

test.runIf(isFullRun).each(RULESETS)(
  "the bot beats a random player in mirrored starter fights of $id",
  { timeout: 300_000 },
  async (ruleset) => {
    expect((await tournament(ruleset, RIVALS.random, 8)).wins).toBe(8);
  },
);

test("the bot runs up for a power that is a charge, as far as that power goes", async () => {
  const rules = [{ kind: "bonus", on: "speed", value: 3 }];
  const ana = friend(0, 0, { speed: 2, items: [power("Gore", { charge: true, damage: "20", rules })] });
  const gore = (await planOf({ ana, orc: foe(6, 0) })).find(({ name }) => name === "Gore");
  expect([gore?.command.type, gore?.at.x]).toEqual(["charge", 5]);
});
