// Cards whose plain reading is right, and that once went wrong in a particular case.
import { readActions } from "../../module/prose/tactical/index.ts";
import { describe, expect, it } from "vitest";
import { readCard } from "../../module/prose/tactical/card/read.ts";
import { expectToPlay } from "../import/support.ts";
import { cardsOf, MELEE, play, power, ROUND, use, whole } from "./card-table.ts";

const HIT = { dice: { d20: [15] } };
const self = (effect, action = "Minor Action") => power("At-Will", `${action} Personal`, effect);
const BURST = { name: "Burst", system: { form: "burst", affects: "enemies", vs: "ac", damage: "1" } };
const ofHulk = (text) =>
  cardsOf(text).map((card) => whole(readCard(card, { names: ["Hulk"], powers: ["Claw"] })));

describe("a move", () => {
  it("hits an obstruction only if the push ends early at one", async () => {
    const item = power(
      ...MELEE.with(
        3,
        "Hit: 3 damage, and the target is pushed 3 squares. If the target hits an obstruction, it takes 4 damage.",
      ),
    );
    const push = (path, hp) =>
      play(item, [use({ target: "orc", ...HIT, routes: { orc: path }, expect: { "orc.hp": hp } })], {
        imp: [3, 0],
      });
    await push([[2, 0]], 33);
    await push(
      [
        [2, 1],
        [3, 2],
        [4, 3],
      ],
      37,
    );
  });

  it("counts the allies in range before its user steps away", () =>
    play(
      power("At-Will", "Minor Action Close burst 2", "Effect: You and all allies in range shift 1 square."),
      [use({ routes: { ana: [[0, -1]], bea: [[0, 3]] }, expect: { "ana.at": [0, -1], "bea.at": [0, 3] } })],
      { bea: { at: [0, 2] } },
    ));

  it("is doubled as the speed is at each moment", () =>
    play(self("Effect: Double your speed until the end of your next turn."), [
      { do: "apply", to: "ana", condition: "slowed", until: "thisTurn" },
      use({ expect: { "ana.speed": 2 } }),
      { do: "next", expect: { "ana.speed": 12 } },
    ]));

  it("is left whole when it takes another along", () =>
    expect(
      readActions("Shift your speed and pull the creature you are grabbing with you.", { personal: true })
        .data,
    ).toMatchObject([{ kind: "remind" }]));
});

describe("a trigger", () => {
  it("is once for an attack on several, unless it is about each roll or each target", async () => {
    const heals = (words, hp) =>
      play(
        [
          self(`Effect: Until the end of the encounter, whenever you ${words}, you regain 2 hit points.`),
          BURST,
        ],
        [use({}), { do: "use", power: "Burst", dice: { d20: [15, 15] }, expect: { "ana.hp": hp } }],
        { ana: { hp: 10 } },
      );
    await heals("hit with an attack", 12);
    await heals("hit with an attack roll", 14);
    await heals("hit an enemy", 14);
  });

  it("hears each ally that one attack targets", () =>
    play(
      power(
        ...MELEE,
        "Effect: Until the end of your next turn, any ally targeted by the target's attack gains 3 temporary hit points.",
      ),
      [
        use({ target: "ogre", ...HIT }),
        {
          do: "use",
          by: "ogre",
          power: "Burst",
          dice: { d20: [2, 2, 2] },
          expect: { "bea.tempHp": 3, "cy.tempHp": 3 },
        },
      ],
      { ogre: { side: "foe", at: [-1, 0], items: [BURST] }, bea: { at: [-2, 0] }, cy: { at: [-2, 1] } },
    ));

  it("reaches only as far as its burst", async () => {
    const item = power(
      "It",
      "Encounter",
      "Immediate Reaction Close burst 3",
      "Trigger: An enemy misses you.",
      "Effect: The enemy takes 2 damage.",
    );
    const bow = [{ name: "Bow", system: { form: "ranged", range: 9, vs: "ac" } }];
    const shot = (x, asked) =>
      expectToPlay({ ana: { at: [0, 0], items: [item] }, elf: { side: "foe", at: [x, 0], items: bow } }, [
        { do: "use", by: "elf", power: "Bow", targets: ["ana"], dice: { d20: [2] }, expect: { asked } },
      ]);
    await shot(3, ["ana"]);
    await shot(4, []);
  });

  it.each(["You drop to 0 hit points.", "You begin dying."])("is offered to a hero for “%s”", (trigger) =>
    play(
      power(
        "It",
        "Daily",
        "Immediate Reaction Personal",
        `Trigger: ${trigger}`,
        "Effect: Each adjacent enemy takes 5 damage.",
      ),
      [
        { do: "next" },
        {
          do: "use",
          power: "melee",
          targets: ["ana"],
          react: { ana: "It" },
          dice: { d20: [15], d8: [3] },
          expect: { "orc.hp": 35, "ana.hp": -1 },
        },
      ],
      { ana: { hp: 2 } },
    ),
  );

  it("doesn't raise the dying by regeneration", () =>
    play(
      self(
        "Effect: Until the end of the encounter, at the end of each of your turns you regenerate damage equal to 3.",
      ),
      [
        use({}),
        { do: "damage", to: "ana", amount: 41 },
        { do: "next", dice: { d20: [12] }, expect: { "ana.hp": -1 } },
      ],
    ));

  it("heals only the allies who do attack", () =>
    play(
      power(
        "At-Will",
        "Standard Action Close burst 5",
        "Target: Each ally",
        "Effect: Each ally in range may make a basic attack. If they do so, they regain 4 hit points.",
      ),
      [use({ react: { bea: "It" }, dice: { d20: [2] }, expect: { "bea.hp": 14, "cy.hp": 10 } })],
      { bea: { at: [2, 0], hp: 10 }, cy: { at: [-4, 0], hp: 10 } },
    ));

  it("is for whoever is marked by then", () =>
    play(
      self(
        "Effect: All creatures you have marked take a -2 penalty to AC until the end of your next turn. All creatures you have marked gain a +1 bonus to Will until the end of your next turn.",
      ),
      [
        use({}),
        {
          do: "apply",
          to: "orc",
          condition: "marked",
          expect: { "orc.ac": 8, "orc.will": 11, "imp.ac": 10 },
        },
      ],
    ));

  it("makes an opportunity attack of one that it provokes", () =>
    play(
      [
        power(
          ...MELEE,
          "Effect: Until the end of your next turn, enemies provoke an opportunity attack from you if they miss you with an attack.",
        ),
        {
          name: "Keen",
          type: "feature",
          system: {
            rules: [{ kind: "bonus", on: "damage", value: 9, when: [{ kind: "attack", is: "opportunity" }] }],
          },
        },
      ],
      [
        use({ target: "orc", dice: { d20: [2] } }),
        { do: "next" },
        {
          do: "use",
          power: "melee",
          targets: ["ana"],
          react: { ana: "It" },
          dice: { d20: [2, 15], d8: [1] },
          expect: { "orc.hp": 30 },
        },
      ],
    ));
});

describe("an attack", () => {
  it("goes on past the named targets only if its user wants, when it is up to so many", async () => {
    const items = ofHulk(
      "Claw (standard; at-will)\n+20 vs. AC; 3 damage.\nIt (standard; at-will)\nThe hulk makes up to three claw attacks, each against a different target.",
    );
    await play(items, [
      use({ target: "orc", ...HIT, expect: { "orc.hp": 37, "imp.hp": 40, asked: ["ana"] } }),
    ]);
    await play(items, [
      use({ target: "orc", react: { ana: "It" }, dice: { d20: [15, 15] }, expect: { "imp.hp": 37 } }),
    ]);
  });

  it("is on the one that is held, under a melee icon with no roll", () => {
    const [wring] = ofHulk("† It (standard; at-will)\nA creature the hulk has grabbed takes 6 damage.");
    return play(wring, [
      use({ target: "orc", refused: "Unmet" }),
      { do: "grab", target: "orc", ...HIT },
      { do: "apply", to: "ana", condition: "weakened" },
      { do: "actionPoint" },
      use({ target: "orc", expect: { "orc.hp": 37 } }),
    ]);
  });

  it("has bloodied one that it kills outright", () =>
    play(
      power(
        ...MELEE.with(3, "Hit: 50 damage."),
        "Effect: If the target is not bloodied by this attack, this power is not expended.",
      ),
      [use({ target: "rat", ...HIT }), ...ROUND, use({ target: "orc", refused: "Spent.encounter" })],
      { rat: { side: "foe", kind: "monster", at: [0, 1] } },
    ));

  it("that hits by itself is never critical", () =>
    play(
      [
        power(
          "Encounter",
          "Standard Action Melee touch",
          "Effect: You hit automatically and deal 1d6 damage.",
        ),
        { name: "Keen", type: "feature", system: { rules: [{ kind: "bonus", on: "critRange", value: 2 }] } },
      ],
      [use({ target: "orc", dice: { d20: [20], d6: [1] }, expect: { "orc.hp": 39 } })],
    ));

  it("has combat advantage against whoever its user can see by then", () =>
    play(
      self("Effect: All creatures you can see grant you combat advantage until the end of the encounter."),
      [
        { do: "apply", to: "ana", condition: "blinded", until: "thisTurn" },
        use({}),
        ...ROUND,
        { do: "use", power: "melee", targets: ["orc"], dice: { d20: [5] }, expect: { "orc.attackTotal": 7 } },
      ],
    ));

  it("that is owed for the next turn is made once for each hit", () => {
    const items = ofHulk(
      "It (standard; at-will)\n+20 vs. AC; 3 damage. On the hulk's next turn, make a secondary attack against the target.\nSecondary Attack: +20 vs. Will; 5 damage.",
    );
    return play(items, [
      use({ target: "orc", ...HIT }),
      { do: "actionPoint" },
      use({ target: "orc", ...HIT }),
      { do: "next", times: 3, dice: { d20: [15, 15] }, expect: { "orc.hp": 24, "imp.hp": 40 } },
    ]);
  });
});
