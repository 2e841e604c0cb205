import { describe, expect, it } from "vitest";
import { readItemText } from "../../module/prose/tactical/card/index.ts";
import { AREA, FAR, MELEE, play, power, RANGED, ROUND, use } from "./card-table.ts";

const named = (name, ...lines) => ({ ...power(...lines), name });
const stance = (name, effect) => named(name, "Encounter", "Free Action Personal", `Effect: ${effect}`);
const leftOf = (...lines) => readItemText(lines.join("\n"), "power", { title: "It" }).left;

describe("two powers at once", () => {
  it("give the wider of their critical ranges", () => {
    const keen = (name, from) =>
      stance(name, `Until the end of your next turn, you can score a critical hit on a roll of ${from}-20.`);
    const strike = (d20, hp) =>
      play(
        [keen("Keen", 19), keen("Keener", 18), power(...MELEE.with(3, "Hit: 1d6 damage."))],
        [
          { do: "use", power: "Keen" },
          { do: "use", power: "Keener" },
          use({ target: "orc", dice: { d20: [d20], ...(hp > 34 && { d6: [1] }) }, expect: { "orc.hp": hp } }),
        ],
      );
    return Promise.all([strike(17, 39), strike(18, 34)]);
  });

  it("give the larger of their power bonuses, though one answers the roll", () =>
    play(
      [
        stance("Steady", "You gain a +3 power bonus to attack rolls until the end of your next turn."),
        named(
          "Nudge",
          "Encounter",
          "Free Action Personal",
          "Trigger: You make an attack roll",
          "Effect: You gain a +2 power bonus to that attack roll.",
        ),
        power(...MELEE),
      ],
      [
        { do: "use", power: "Steady" },
        use({ target: "orc", dice: { d20: [5] }, react: { ana: "Nudge" }, expect: { "orc.attackTotal": 8 } }),
      ],
    ));
});

describe("how far a line reaches", () => {
  it.each([
    ["cover", 5],
    ["cover or superior cover", 10],
  ])("ignoring %s", (what, total) =>
    play(
      [
        named(
          "Screen",
          "Encounter",
          "Free Action Ranged 6",
          "Target: One creature",
          "Effect: The target gains superior cover until the end of your next turn.",
        ),
        power(...RANGED, `Special: You ignore the penalty for ${what}.`),
      ],
      [
        { do: "use", power: "Screen", targets: ["orc"] },
        use({ target: "orc", dice: { d20: [10] }, expect: { "orc.attackTotal": total } }),
      ],
      FAR,
    ),
  );

  it("a bow's volley is a hit with a ranged weapon", () =>
    play(
      [
        { name: "Bow", type: "weapon", system: { kind: "ranged", damage: "1d6", equipped: true } },
        named(
          "Gloat",
          "Encounter",
          "Free Action Personal",
          "Trigger: You hit an enemy with a ranged weapon",
          "Effect: You gain 4 temporary hit points.",
        ),
        power(...AREA.with(0, "Daily ✦ Weapon")),
      ],
      [use({ square: [5, 0], dice: { d20: [15, 2] }, react: { ana: "Gloat" }, expect: { "ana.tempHp": 4 } })],
      FAR,
    ));

  it("weapon dice that are added to a spell are those of the weapon in hand", () =>
    play(
      [
        { name: "Club", type: "weapon", system: { damage: "1d6", equipped: true } },
        named(
          "Oomph",
          "Daily",
          "Free Action Personal",
          "Trigger: You hit an enemy",
          "Effect: The attack deals 2[W] extra damage.",
        ),
        power(...RANGED),
      ],
      [
        use({
          target: "orc",
          dice: { d20: [15], d6: [4, 5] },
          react: { ana: "Oomph" },
          expect: { "orc.hp": 28 },
        }),
      ],
      FAR,
    ));

  it("a hit with no roll is never critical", () =>
    play(
      power("Daily", "Standard Action Melee touch", "Effect: You automatically hit and deal 1d6 damage."),
      [use({ target: "orc", dice: { d20: [20], d6: [2] }, expect: { "orc.hp": 38 } })],
    ));

  it("a touch has not its weapon's reach", () => {
    const rangeOf = (reach) =>
      power("Encounter ✦ Weapon", `Standard Action ${reach}`, ...MELEE.slice(2)).system.range;
    expect(["Melee touch", "Melee weapon", "Melee"].map(rangeOf)).toEqual([1, 0, 0]);
  });

  it("an energy with no entry of its own still deals the damage", () => {
    const hit = "Hit: 3 [flux] damage. You gain additional effects based on your flux energy:";
    const { variants } = power(
      ...RANGED.with(3, hit),
      "● Cold: The target is slowed (save ends).",
      "● Fire: The target is dazed (save ends).",
    ).system;
    expect(variants.map(({ label }) => label)).toEqual(["Acid", "Cold", "Fire", "Lightning", "Thunder"]);
  });

  it("keeps a last sentence about the energy that heads no list", () => {
    const hit = "Hit: 3 [flux] damage. Onlookers are charmed by your flux energy.";
    expect(JSON.stringify(leftOf(...RANGED.with(3, hit)))).toContain("Onlookers");
  });

  it("leaves all that is done to a target that it can't tell", () => {
    const effect = "Effect: The target must smell of soup. The target takes 2 damage.";
    expect(
      JSON.stringify(leftOf("At-Will", "No Action Personal", "Trigger: You hit an enemy", effect)),
    ).toContain("takes 2 damage");
  });

  it("leaves a test of a fall that follows what it left", () => {
    const hit =
      "Hit: 3 damage. Bees do their worst. If this attack reduces the target to 0 hit points, you shift 2 squares.";
    expect(JSON.stringify(leftOf(...MELEE.with(3, hit)))).toContain("you shift 2 squares");
  });

  it("a marked target is one that the user has marked", () => {
    const { onUse } = stance(
      "Glare",
      "Until the end of the encounter, you gain a +1 bonus to AC against every marked target.",
    ).system;
    expect(onUse[0].rules[0].when).toMatchObject([{ condition: "marked", by: "user" }]);
  });

  it("a sustained effect lasts as its own line says", () =>
    play(
      power(
        "Encounter",
        "Minor Action Personal",
        "Effect: You gain a +2 bonus to AC until the start of your next turn.",
        "Sustain Minor: The effect persists until the end of your next turn.",
      ),
      [
        use({}),
        ...ROUND,
        { do: "sustain", power: "It" },
        ...ROUND.with(2, { do: "next", expect: { "ana.ac": 12 } }),
      ],
    ));

  it("leaves what hangs on a grab that it can't be sure of", () => {
    const hit =
      "Hit: The target is grabbed and rolled in dough. The target is dazed until it escapes the grab.";
    expect(JSON.stringify(leftOf(...MELEE.with(3, hit)))).toContain("dazed until it escapes");
  });

  it("leaves cover that is given to whoever stands by", () => {
    const effect = "Effect: You give allies within 2 squares of you cover until the end of the encounter.";
    expect(leftOf("Encounter", "Minor Action Personal", effect)).toHaveLength(1);
  });
});
