import { describe, expect, it } from "vitest";
import { AREA, FAR, MELEE, play, power, RANGED, ROUND, use } from "./card-table.ts";

describe("a line that changes the attack", () => {
  it("gives each attack its own bonus", async () => {
    const lines = MELEE.with(2, "Attack: Strength vs. AC, two attacks");
    await play(
      power(...lines, "Special: The first attack gains a +1 bonus and the second gains a +4 bonus."),
      [use({ target: "orc", dice: { d20: [8, 6] }, expect: { "orc.hp": 37 } })],
    );
    await play(
      power(
        ...lines.with(3, "Hit: 3 damage. Gain a cumulative +3 bonus to later attack rolls with this power."),
      ),
      [use({ target: "orc", dice: { d20: [10, 7] }, expect: { "orc.hp": 34 } })],
    );
  });

  it("helps only the second attack on each creature in an area", () =>
    play(
      power(
        ...AREA.with(2, "Attack: Strength vs. AC, two attacks"),
        "Special: Gain a +2 bonus to each second attack.",
      ),
      [use({ square: [5, 0], dice: { d20: [8, 8, 8, 8] }, expect: { "orc.hp": 37, "imp.hp": 37 } })],
      FAR,
    ));

  it("trades accuracy for damage", () =>
    play(
      power(
        ...MELEE,
        "Special: For each -1 penalty you take on this attack (maximum -3), the attack deals +2 damage.",
      ),
      [
        use({
          variant: "−2",
          target: "orc",
          dice: { d20: [12] },
          expect: { "orc.attackTotal": 10, "orc.hp": 33 },
        }),
      ],
    ));

  it("doesn't count one who was down already as reduced to 0", () => {
    const hit =
      "Hit: 3 damage. If this attack reduces the target to 0 hit points, you gain 5 temporary hit points.";
    const strike = (hp, tempHp) =>
      play(
        power(...MELEE.with(3, hit)),
        [
          { do: "damage", to: "bea", amount: 40 - hp },
          use({ target: "bea", dice: { d20: [15] }, expect: { "ana.tempHp": tempHp } }),
        ],
        { bea: { at: [0, 1] } },
      );
    return Promise.all([strike(4, 0), strike(3, 5), strike(1, 5), strike(0, 0)]);
  });

  it("is only for a charge", () => {
    const item = power(
      ...MELEE,
      "Special: When used in a charge, increase your speed by 1 for the charge and deal extra damage equal to 4. This power counts as a basic attack.",
    );
    const path = [1, 2, 3, 4, 5, 6, 7].map((x) => [x, 0]);
    return play(
      item,
      [{ do: "charge", power: "It", target: "orc", path, dice: { d20: [15] }, expect: { "orc.hp": 33 } }],
      { orc: [8, 0], imp: [9, 9] },
    );
  });

  it("asks for two targets at least", async () => {
    const variant = "If you do not move this turn";
    const item = power(
      ...RANGED,
      `Special: ${variant}, you can target up to 2 creatures and make 2 attacks; you must target at least two creatures.`,
    );
    await play(item, [use({ variant, target: "orc", refused: "Unmet" })], FAR);
    await play(
      item,
      [use({ variant, targets: ["orc", "imp"], dice: { d20: [15, 15] }, expect: { "imp.hp": 37 } })],
      FAR,
    );
  });

  it("spends a focus that a die gives back", () => {
    const augment = { target: "orc", variant: "Special—Augment" };
    return play(power(...MELEE.with(0, "At-Will"), "Special—Augment: Add 2 to the damage."), [
      use({ ...augment, dice: { d20: [15] }, expect: { "orc.hp": 35 } }),
      ...ROUND.with(2, { do: "next", dice: { d6: [3] } }),
      use({ ...augment, dice: { d20: [15] }, expect: { "orc.hp": 32 } }),
      ...ROUND.with(2, { do: "next", dice: { d6: [4] } }),
      use({ ...augment, dice: { d20: [15] }, expect: { "orc.hp": 27 } }),
    ]);
  });

  it("makes an interrupting secondary attack spoil its trigger, at a higher level", () =>
    play(
      power(
        ...MELEE.with(
          3,
          "Hit: If the target attacks you before the end of your next turn, you can make a secondary attack against it as an immediate interrupt.",
        ),
        "Secondary Attack: Strength vs. AC; 4 damage.",
        "Boost Level 1: If the secondary attack hits, the triggering attack misses.",
      ),
      [
        use({ variant: "Boost Level 1", target: "orc", dice: { d20: [15] } }),
        { do: "next" },
        {
          do: "use",
          power: "melee",
          targets: ["ana"],
          react: { ana: "It" },
          dice: { d20: [15, 19] },
          expect: { "orc.hp": 36, "ana.hp": 40 },
        },
      ],
    ));
});

it("has a trigger that names the power, and makes its attack again", () => {
  const lines = [
    "Goad",
    ...RANGED.with(0, "At-Will").with(
      3,
      "Hit: 3 damage, and the target is marked until the end of your next turn.",
    ),
  ];
  const special =
    "Special: When a creature marked by your goad shifts, you can make a goad attack against it as an immediate reaction.";
  return play(
    { ...power(...lines, special), name: "Goad" },
    [
      use({ power: "Goad", target: "orc", dice: { d20: [15] } }),
      { do: "next" },
      {
        do: "move",
        mode: "shift",
        path: [[4, 0]],
        react: { ana: "Goad" },
        dice: { d20: [15] },
        expect: { "orc.hp": 34 },
      },
    ],
    FAR,
  );
});

describe("an attack on the way", () => {
  it("reaches each enemy that is passed, once", () =>
    play(
      power(
        ...MELEE.with(1, "Standard Action Melee touch, each enemy within reach during the move"),
        "Effect: Before the attack, shift 4 squares.",
      ),
      [
        use({
          routes: {
            ana: [
              [1, 0],
              [2, 0],
              [3, 0],
              [4, 0],
            ],
          },
          dice: { d20: [15, 15] },
          expect: { "orc.hp": 37, "imp.hp": 37 },
        }),
      ],
      { orc: [2, 1], imp: [5, 1] },
    ));

  it("leaves the rest of the move for afterwards", () => {
    const { system } = power(
      ...RANGED,
      "Effect: Before the attack, shift 4 squares. You can make the attack at any point during the shift.",
    );
    expect([system.before, system.onUse]).toMatchObject([
      [{ squares: 4 }],
      [{ how: "shift", squares: "4-travelled" }],
    ]);
  });

  it("goes to a different enemy each time", () =>
    play(
      power(
        ...MELEE,
        "Effect: Make two secondary attacks.",
        "Secondary Attack: Strength vs. AC; 2 damage.",
        "Secondary Attack: Strength vs. AC; 1 damage.",
        "Special: Each attack's target must be different.",
      ),
      [use({ target: "orc", dice: { d20: [15, 15] }, expect: { "orc.hp": 37, "imp.hp": 38 } })],
    ));
});
