import { describe, expect, it } from "vitest";
import {
  readCards,
  readItemText,
  readLooseCards,
  writeItemText,
} from "../../module/prose/tactical/card/index.ts";
import { sources } from "../import/support.ts";
import { AREA, cardsOf, FAR, play, RANGED, ROUND, use, whole } from "./card-table.ts";

/** A card as it is imported, and not as Turno writes it. */
const loose = (...lines) => readLooseCards(cardsOf(["It", ...lines].join("\n")))[0];
const card = (...lines) => whole(loose(...lines));
const ofHulk = (text) => readCards(cardsOf(text), { names: ["Hulk"] });
const leftOf = ({ left }) => left.map(({ text }) => text);
const WITH_BO = { bo: { at: [0, 1] } };

describe("a Target line", () => {
  const boon = (whom) =>
    card(
      "At-Will",
      `Minor Action Close burst 3, ${whom}`,
      "Effect: The target gains 3 temporary hit points.",
    );

  it("leaves the user out of its allies, unless it names the user", async () => {
    await play(
      boon("each ally that you can see"),
      [use({ expect: { "ana.tempHp": 0, "bo.tempHp": 3 } })],
      WITH_BO,
    );
    for (const whom of ["you or one ally", "one ally or yourself"]) {
      expect(boon(whom).system).toMatchObject({ orUser: true, when: [] });
      await play(boon(whom), [use({ target: "ana", expect: { "ana.tempHp": 3 } })], WITH_BO);
    }
  });

  const answer = (whom) =>
    card(
      "At-Will",
      `No Action Melee touch, ${whom}`,
      "Trigger: You hit an enemy.",
      "Effect: The target takes 4 damage.",
      "Special: You can use this power once per round.",
    );

  it("lets the user of a triggered power pick, unless it names the creature in the trigger", async () => {
    const hit = { power: "melee", target: "orc", dice: { d20: [15], d8: [1] }, react: { ana: "It" } };
    await play(answer("one creature"), [use({ ...hit, pick: { ana: ["imp"] }, expect: { "imp.hp": 36 } })]);
    expect(answer("the triggering enemy").system).toMatchObject({ freeAim: false, can: true });
  });

  it.each(["en", "pt-BR", "it"])("is written with all that in %s", (language) => {
    for (const item of [boon("one ally"), boon("you or two allies"), answer("one enemy")])
      expect(readItemText(writeItemText(item, language), "power").system).toEqual(item.system);
  });

  it("isn't invented for a power that finds its own targets", () => {
    const items = ofHulk("Wring (standard; at-will)\nA creature the hulk has grabbed takes 6 damage.");
    expect(whole(items[0]).system.form).toBe("personal");
    expect(card("Daily", "Move Action Melee weapon", "Effect: Make two basic attacks.").system.form).toBe(
      "personal",
    );
  });
});

describe("staying put", () => {
  const STILL = "If you do not move this turn";
  const step = { do: "move", path: [[0, 1]] };
  const hit = { target: "orc", dice: { d20: [15] } };

  it("holds whoever takes the variant, for that turn", () =>
    play(
      card(...RANGED, `Special: ${STILL}, 7 damage.`),
      [use({ ...hit, variant: STILL, expect: { "orc.hp": 33 } }), { ...step, refused: true }, ...ROUND, step],
      FAR,
    ));

  it("is a choice where a result depends on it", async () => {
    const item = card(...RANGED, `Special: ${STILL}, on a hit, the target is knocked prone.`);
    await play(
      item,
      [
        use({ ...hit, variant: "Staying put", expect: { "orc.conditions": ["prone"] } }),
        { ...step, refused: true },
      ],
      FAR,
    );
    await play(item, [use({ ...hit, variant: "Nothing", expect: { "orc.conditions": [] } }), step], FAR);
  });

  it("is asked again when the attack is sustained, with what it does hit or miss", () =>
    play(
      card(
        ...AREA,
        `Special: ${STILL}, the target is knocked prone whether or not you hit.`,
        "Sustain Minor: Repeat this attack on the same squares.",
      ),
      [
        use({ square: [5, 0], variant: "Nothing", dice: { d20: [2, 2] }, expect: { "orc.conditions": [] } }),
        ...ROUND,
        { do: "sustain", power: "It", dice: { d20: [2, 2] }, expect: { "orc.conditions": ["prone"] } },
      ],
      FAR,
    ));
});

describe("an attack", () => {
  it("after a trigger is centred on the foe in it", () =>
    play(
      card(
        "Daily",
        "Free Action Personal",
        "Trigger: You hit an enemy.",
        "Effect: Make the following secondary attack.",
        "Secondary Attack: Area burst 1 centered on the target (each enemy); Strength vs. Will; 5 damage.",
      ),
      [
        use({
          power: "melee",
          target: "orc",
          react: { ana: "It" },
          dice: { d20: [15, 15, 15], d8: [1] },
          expect: { "imp.hp": 35, "ana.hp": 40 },
        }),
      ],
      { imp: [2, 0] },
    ));

  it("that drops its user prone still lets it move", () => {
    const { onUse } = card(
      "Encounter",
      "Move Action Personal",
      "Effect: You fall prone and shift 2 squares.",
    ).system;
    expect(onUse.map(({ kind }) => kind)).toEqual(["move", "effect"]);
  });

  it("that can't miss is a hit all the same", () =>
    play(card("Daily", "Standard Action Melee touch", "Effect: You automatically hit and deal 6 damage."), [
      use({ target: "orc", dice: { d20: [2] }, expect: { "orc.hp": 34 } }),
    ]));

  it("with your ability has your level too", () => {
    expect(card(...RANGED.with(2, "Attack: Your Wisdom vs. AC")).system).toMatchObject({
      ability: "wis",
      attackBonus: null,
    });
  });

  it.each([
    ["Effect: Whenever the bell tolls, you can make the following attack:", ...RANGED.slice(2)],
    ["Effect: A wisp appears. Each dusk it makes a ranged attack.", ...RANGED.slice(2)],
  ])("waits with the sentence that says when it is made: %s", (...lines) => {
    expect(loose(...RANGED.slice(0, 2), ...lines).system).toMatchObject({
      vs: null,
      onUse: [{ kind: "remind" }],
    });
  });

  it("isn't repeated if what changes the repeat is left, nor given a range for a trigger that is", () => {
    const repeated = loose(
      ...RANGED,
      "Miss: Repeat the attack. The second attack is made with your eyes shut.",
    );
    expect(repeated.system.onMiss).toMatchObject([{ kind: "remind" }]);
    expect(
      loose("Daily", "Immediate Interrupt", "Trigger: Your goat is startled.", ...RANGED.slice(2)).system.vs,
    ).toBeNull();
  });

  it("doesn't say its damage again in a reminder", () => {
    const [item] = ofHulk(
      "Sow (standard; at-will)\n+5 vs. AC; 2d4 damage and the target is seeded. Make a secondary attack at dawn.",
    );
    expect(item.system.damage).toBe("2d4");
    expect(leftOf(item).join()).not.toContain("2d4");
  });

  it("does hit or miss what stands between its roll and its damage", () => {
    const [item] = ofHulk(
      "Fling (standard; at-will)\n+5 vs. AC; the hulk gains combat advantage until the end of its next turn; 2d4 damage.",
    );
    expect(whole(item).system).toMatchObject({ damage: "2d4", onHit: [], onUse: [{ kind: "effect" }] });
  });
});

describe("a creature", () => {
  it("reacts to its own hit in its own turn, once in a round", () => {
    const items = ofHulk(
      "Gloat (reaction; at-will)\nWhen the hulk hits with an attack: The hulk gains 5 temporary hit points.",
    ).map(whole);
    expect(items[0].system.limit).toMatchObject({ per: "round" });
    return play(items, [
      use({
        power: "melee",
        target: "orc",
        react: { ana: "Gloat" },
        dice: { d20: [15], d8: [1] },
        expect: { "ana.tempHp": 5 },
      }),
    ]);
  });

  it("loses with a stance what that would do at its next turn", async () => {
    const items = ofHulk(`Rest (minor; at-will) • Stance
At the start of its next turn, the hulk heals 6. While in this stance, it cannot make opportunity attacks.
Brace (minor; at-will) • Stance
The hulk gains a +1 bonus to AC.`).map(whole);
    const turns = (hp) => ROUND.with(2, { do: "next", expect: { "ana.hp": hp } });
    await play(items, [use({ power: "Rest" }), ...turns(26)], { ana: { hp: 20 } });
    await play(items, [use({ power: "Rest" }), use({ power: "Brace" }), ...turns(20)], { ana: { hp: 20 } });
  });

  it("has a healing surge for each tier, unless its block says otherwise", () => {
    const block = (level, more = "") =>
      `Hulk Level ${level} Brute\nHP 50${more}\nAC 12; Fortitude 12, Reflex 12, Will 12\n`;
    const all = sources([block(10), block(11), block(21), block(5, "; Healing Surges 4")].join("\n"));
    expect(all.map(({ system }) => system.surges.max)).toEqual([1, 2, 3, 4]);
  });

  it("doesn't give one numbered attack the results of another", () => {
    const items = ofHulk(`It (minor; at-will)
Close burst 1; the hulk chooses one effect.
1. Mud: +5 vs. Reflex; the target is knocked prone.
2. Reek: +5 vs. Fortitude; 5 poison damage.`).map(whole);
    return play(items, [
      use({ variant: "Reek", dice: { d20: [15, 15] }, expect: { "orc.hp": 35, "orc.conditions": [] } }),
    ]);
  });
});

it("gives an aura to allies, whom its Target line names", () =>
  play(
    card(
      "Daily • Aura",
      "Standard Action Close burst 1, all allies",
      "Effect: Allies in the aura gain a +2 bonus to AC.",
    ),
    [use({ expect: { "bo.ac": 12, "ana.ac": 10 } })],
    WITH_BO,
  ));

it("adds an augment to the aura that its power has", () =>
  play(
    card(
      "Daily • Aura",
      "Standard Action Close burst 1",
      "Effect: Enemies in the aura take a -2 penalty to AC.",
      "Special—Augment: Enemies in the aura take a -1 penalty to Will.",
    ),
    [use({ variant: "Special—Augment", expect: { "orc.ac": 8, "orc.will": 9 } })],
  ));
