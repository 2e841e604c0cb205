// Cards whose meaning hangs on what stands round them, or on what is left of them.
import { describe, expect, it } from "vitest";
import { readCard } from "../../module/prose/tactical/card/read.ts";
import { readActions } from "../../module/prose/tactical/index.ts";
import { expectToPlay } from "../import/support.ts";
import { cardsOf, play, power, use, whole } from "./card-table.ts";

const ofHulk = (text) => cardsOf(text).map((card) => whole(readCard(card, { names: ["Hulk"] })));

describe("a card", () => {
  it("takes its uses from the class's text", () => {
    const text =
      "### Rally\nYou can use the rally power twice per encounter.\nLevel 16: Three times per encounter.\n\n#### Rally\nEncounter\nMinor Action Personal\nEffect: You regain 5 hit points.";
    expect(whole(readCard(cardsOf(text).at(-1))).system).toMatchObject({
      usage: "encounter",
      uses: "steps(2,16:3)",
    });
  });

  it("shares one use with the other effects of its feature", () => {
    const card = (name) =>
      `#### ${name}\nEncounter\nMinor Action Personal\nEffect: You regain 5 hit points.\n`;
    const feature =
      "### Boon\nOn each use you choose which effect to create. You can use Boon once per encounter.\n";
    const cards = cardsOf(
      [feature, card("Mend"), card("Heal"), "### Lore\nYou know things.\n", card("Rest")].join("\n"),
    );
    const limits = cards.filter(({ kind }) => kind === "power").map((each) => readCard(each).system.limit);
    const shared = { times: 1, per: "encounter", shared: "Boon" };
    expect(limits).toEqual([shared, shared, null]);
  });

  it("ends the last form, though its own is left to the table", () => {
    const [card] = cardsOf("It\nDaily ✦ Form\nMinor Action Personal\nEffect: You look just like a teapot.");
    const { name, type, system } = readCard(card);
    const wolf = {
      name: "Wolf",
      system: { form: "personal", action: "minor", onUse: [{ state: "form", until: "encounter" }] },
    };
    return play(
      [{ name, type, system }, wolf],
      [
        { do: "use", power: "Wolf", expect: { "ana.states": ["form"] } },
        use({ expect: { "ana.states": [] } }),
      ],
    );
  });

  it("keeps what it requires of its user, though the rest is left", () => {
    const [card] = cardsOf(
      "It\nDaily\nStandard Action Melee weapon\nRequirement: You must be bloodied.\nAttack: Guile vs. the mood of the room\nHit: 3 damage.",
    );
    expect(readCard(card).system).toMatchObject({ vs: null, when: [{ who: "user", condition: "bloodied" }] });
  });

  it("keeps a trait's keywords", () =>
    expect(
      ofHulk("Dread (Fear) aura 1: Enemies in the aura take a -2 penalty to AC.")[0].system.keywords,
    ).toBe("Fear"));
});

describe("a surge", () => {
  const kindsOf = (text) => readActions(text, { personal: true }).data.map(({ kind }) => kind);

  it("is left when it may be the price of what is left", () => {
    expect(kindsOf("Spend a healing surge. You become a jar as sturdy as your healing surge value.")).toEqual(
      ["remind", "remind"],
    );
    expect(kindsOf("Spend a healing surge. You become a jar.")).toEqual(["surge", "remind"]);
  });
});

describe("an answer for an ally", () => {
  const SWEEP = {
    name: "Sweep",
    system: { form: "burst", size: 2, affects: "enemies", vs: "ac", damage: "10" },
  };

  it("that waits for a hit is for that ally alone", () =>
    expectToPlay(
      {
        ana: {
          items: [
            power(
              "Daily",
              "Immediate Interrupt Personal",
              "Trigger: An ally is attacked.",
              "Effect: If the triggering attack hits, it does half damage.",
            ),
          ],
        },
        bea: {},
        cy: {},
        ogre: { side: "foe", items: [SWEEP] },
      },
      [
        {
          do: "use",
          by: "ogre",
          power: "Sweep",
          targets: ["bea", "cy"],
          react: { ana: ["It"] },
          dice: { d20: [15, 15] },
          expect: { "bea.hp": 35, "cy.hp": 30 },
        },
      ],
    ));

  it("that is bloodied or dropped hears of a minion's fall", () => {
    const [trait] = ofHulk(
      "Last Stand\nWhen an ally is about to be bloodied or reduced to 0 hit points, the hulk gains 4 temporary hit points.",
    );
    return play(trait, [{ do: "damage", to: "rat", amount: 1, expect: { "ana.tempHp": 4 } }], {
      rat: { kind: "minion", at: [0, 1] },
    });
  });
});
