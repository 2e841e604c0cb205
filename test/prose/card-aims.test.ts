import { describe, expect, it } from "vitest";
import {
  readCards,
  readItemText,
  readLooseCards,
  writeItemText,
} from "../../module/prose/tactical/card/index.ts";
import { cardsOf, FAR, play, RANGED, ROUND, use, whole } from "./card-table.ts";

const named = (...lines) => readLooseCards(cardsOf(lines.join("\n")))[0];
const card = (...lines) => whole(named("It", ...lines));
const ofHulk = (text) => readCards(cardsOf(text), { names: ["Hulk"] });
const leftOf = ({ left }) => left.map(({ text }) => text);
const NEXT = { do: "next" };
const ALLIES = { bo: { at: [0, 1] }, cy: { at: [0, 2] } };
/** Ana takes the power. A question about its target would go unanswered. */
const blow = (target, d20, more) =>
  use({ power: "melee", target, react: { ana: "It" }, dice: { d20, d8: [4] }, ...more });

describe("a triggered power's one target", () => {
  const answer = (range, trigger, ...lines) => card("Encounter", range, `Trigger: ${trigger}.`, ...lines);
  const isFree = (...lines) => answer(...lines).system.freeAim;

  it("is the one just hit, where it says the same target", () =>
    play(
      answer(
        "Free Action Melee touch, one creature",
        "You hit an enemy",
        "Attack: Same target; Strength vs. Will",
        "Hit: 3 damage.",
      ),
      [blow("orc", [15, 15], { expect: { "orc.hp": 33, "imp.hp": 40 } })],
    ));

  it("is the ally in the event, where it says the ally", () =>
    play(
      answer(
        "Immediate Reaction Close burst 5, one ally",
        "An ally is hit",
        "Effect: The ally gains 3 temporary hit points.",
      ),
      [NEXT, blow("bo", [15], { expect: { "bo.tempHp": 3, "cy.tempHp": 0 } })],
      ALLIES,
    ));

  it("isn't asked for when nothing is done to it", () => {
    const item = answer(
      "Immediate Interrupt Close burst 5, one ally",
      "An ally is hit",
      "Effect: You gain 3 temporary hit points.",
    );
    expect(item.system.freeAim).toBe(false);
    return play(item, [NEXT, blow("bo", [15], { expect: { "ana.tempHp": 3 } })], ALLIES);
  });

  const PARRY = ["Immediate Interrupt Melee touch, one creature", "An enemy attacks you"];

  it("is the foe whose attack it interrupts", () =>
    play(answer(...PARRY, "Effect: The target takes 3 damage."), [
      NEXT,
      blow("ana", [15], { expect: { "orc.hp": 37, "imp.hp": 40 } }),
    ]));

  it("is still that foe after a move", () => {
    const { system } = answer(
      ...PARRY,
      "Effect: Before the attack, you shift 2 squares.",
      ...RANGED.slice(2),
    );
    expect(system.when).toEqual([{ kind: "is", who: "target", role: "other" }]);
  });

  it("is the creature that its trigger opens with", () =>
    expect(
      isFree(
        "Free Action Ranged 5, one creature",
        "The creature is hit",
        "Effect: The target is knocked prone.",
      ),
    ).toBe(false));

  it("is free when it must be a third party, or the card says so", () => {
    const hit = ["Immediate Interrupt Close burst 1, one creature", "You are hit by an attack"];
    expect(isFree(...hit, "Effect: The attack hits the target instead of you.")).toBe(true);
    expect(isFree(`${PARRY[0]} (your choice)`, PARRY[1], "Effect: The target takes 3 damage.")).toBe(true);
    expect(
      isFree("Free Action Close burst 5, one ally", "An ally is hit", "Effect: The target shifts 1 square."),
    ).toBe(true);
  });

  it("is whom a bare basic attack is against", () =>
    play(
      answer(
        "Immediate Reaction Melee weapon, the triggering enemy",
        "An enemy misses you",
        "Effect: Make a melee basic attack.",
      ),
      [NEXT, blow("ana", [2, 15], { expect: { "orc.hp": 36, "imp.hp": 40 } })],
    ));
});

describe("a stance", () => {
  const stance = (name, effect) =>
    named(name, "Encounter • Stance", "Minor Action Personal", `Effect: ${effect}`);
  const guard = whole(stance("Guard", "You gain a +2 bonus to AC."));

  it("ends the last one, even if all of it is left", () => {
    const { name, type, system } = stance("It", "Geese take you for one of their own.");
    return play(
      [guard, { name, type, system }],
      [use({ power: "Guard", expect: { "ana.ac": 12 } }), use({ expect: { "ana.ac": 10 } })],
    );
  });

  it("loses a short benefit to the next", () =>
    play(
      [guard, whole(stance("It", "You gain a +3 bonus to Will until the end of your next turn."))],
      [use({ expect: { "ana.will": 13 } }), use({ power: "Guard", expect: { "ana.will": 10 } })],
    ));
});

describe("a result for staying put", () => {
  const item = card(
    ...RANGED.slice(0, 3),
    "Hit: 3 damage, and the target is slowed until the start of your next turn.",
    "Special: If you do not move this turn, the target is immobilized instead of slowed.",
    "Sustain Standard: Repeat the attack against the same target.",
  );
  const shot = (answer, condition) => ({
    pick: { ana: [answer] },
    dice: { d20: [15] },
    expect: { "orc.conditions": [condition] },
  });

  it("gives way to the plain one, and is offered again with a repeat", () =>
    play(
      item,
      [
        use({ target: "orc", ...shot("Nothing", "slowed") }),
        ...ROUND,
        { do: "sustain", power: "It", ...shot("Staying put", "immobilized") },
      ],
      FAR,
    ));
});

describe("a Reliable power whose roll is on the foe in its trigger", () => {
  const item = card(
    "Daily • Reliable",
    "Free Action Personal",
    "Trigger: You hit an enemy.",
    ...RANGED.slice(2),
  );

  it("is spent by a hit only", async () => {
    const again = { do: "actionPoint" };
    await play(item, [blow("orc", [15, 2]), again, blow("orc", [15, 15], { expect: { "orc.hp": 29 } })]);
    const standing = { ana: { items: [{ ...item, system: { ...item.system, prompt: "always" } }] } };
    const unasked = (d20, hp) => blow("orc", d20, { react: {}, expect: { "orc.hp": hp } });
    await play(item, [unasked([15, 15], 33), again, unasked([15], 29)], standing);
  });

  it("says so once when it is written", () =>
    expect(readItemText(writeItemText(item, "en"), "power").system.onUse).toEqual(item.system.onUse));
});

describe("a creature's power", () => {
  it("lets each of two attacks in either order find its target", () => {
    const items = ofHulk(`† Slap (standard; at-will)
+5 vs. AC; 2 damage.
† Tail (standard; at-will)
Reach 2; +5 vs. AC; 3 damage.
† It (standard; at-will)
The hulk makes a slap and a tail attack in either order.`).map(whole);
    expect(items[2].system.form).toBe("personal");
    return play(items, [use({ dice: { d20: [15] }, expect: { "orc.hp": 37 } })], {
      orc: [2, 0],
      imp: [9, 9],
    });
  });

  it("leaves half of a damage that is left", () => {
    const [item] = ofHulk(
      "It (standard; at-will)\n+5 vs. AC; 2d6 [mood] damage. Miss: Half damage and the target is knocked prone.",
    );
    expect(leftOf(item)).toContain("Half damage");
    expect(item.system).toMatchObject({
      halfOnMiss: false,
      onMiss: [{ kind: "remind" }, { kind: "effect" }],
    });
  });

  it("keeps the icon of a basic attack on an area, and lists it on what is no attack", () => {
    const [spray, bark] = ofHulk(`⤢ Spray (standard; at-will)
Close blast 3; +5 vs. Reflex; 3 damage.
⤢ Bark (standard; at-will)
One ally within 5 squares makes a basic attack.`);
    expect(whole(spray).system.basic).toBe(true);
    expect(leftOf(bark)).toEqual(["This power counts as a basic attack"]);
  });
});
