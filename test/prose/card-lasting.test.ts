import { describe, expect, it } from "vitest";
import { readCards, readLooseCards } from "../../module/prose/tactical/card/index.ts";
import { read } from "../import/support.ts";
import { AREA, cardsOf, FAR, play, power, RANGED, ROUND, use, whole } from "./card-table.ts";

describe("a form", () => {
  const FILE = `Nip
At-Will
Standard Action Melee touch
Attack: Strength vs. AC
Hit: 2 damage.

Otter Shape
Daily
Minor Action Personal
Effect: You take the form of a Small otter, with a swim speed of 6. Choose a damage type (cold or acid). You gain resist 5 to the chosen damage type. While in this form, you gain the nip at-will power. You remain in the form until you take a long rest.
Once while in that shape, you may use this attack:
Form Attack (free action) • Implement
Melee 1 or Ranged 4; Strength vs. AC; 6 damage of the chosen type; half damage on a miss.`;

  it("lends another card, and an attack that is made once in the type that was chosen", async () => {
    const form = whole(readLooseCards(cardsOf(FILE))[1]);
    const attack = use({ power: "Otter Shape: Form Attack", target: "orc" });
    await play(form, [
      use({ power: "Otter Shape", variant: "Acid" }),
      { do: "damage", to: "ana", amount: 7, type: "acid", expect: { "ana.hp": 38 } },
      use({ power: "Nip", target: "orc", dice: { d20: [15] }, expect: { "orc.hp": 38 } }),
      { ...attack, dice: { d20: [2] }, expect: { "orc.hp": 35 } },
      { ...attack, refused: true },
    ]);
    expect(form.system.variants[1].onUse[0].rules.at(-1).power).toMatchObject({
      damageTypes: ["acid"],
      variants: [{}, { form: "ranged", range: 4 }],
    });
  });

  it("doesn't lend a card that is missing, or has something left", () => {
    for (const text of [
      FILE.replace("Nip", "Gnaw"),
      FILE.replace("2 damage.", "2 damage. It smells of fish."),
    ])
      expect(
        readLooseCards(cardsOf(text))[1]
          .left.map((left) => left.text)
          .join(),
      ).toContain("nip at-will");
  });
});

it("summons one of the file's creatures, with its summoner's numbers", async () => {
  const block = (name, defenses) => `### ${name}
**Level 1 Summoned Creature**
**Speed:** 6
**Defenses:** ${defenses}
**HP:** your bloodied value
**Peck** (standard, at-will)
Your level +4 vs AC; 3 damage.
`;
  const [card, ...creatures] = read(`### Call of the Fen
Daily
Standard Action Ranged 2, unoccupied square
Effect: You summon a Small marsh crow or a Medium bog heron until the end of the encounter.

${block("Marsh Crow", "your defenses")}
${block("Bog Heron", "your defenses +2")}`).entries;
  expect(card.texts[0].left).toEqual([]);
  expect(creatures.map(({ source }) => source.items[0].system.attackBonus)).toEqual(["level+4", "level+4"]);
  const { schemaVersion: _version, ...system } = JSON.parse(
    JSON.stringify(card.source.system).replace(/Actor\.\w+/g, "bird"),
  );
  await play(
    { name: "It", system },
    [
      use({ pick: { ana: ["Bog Heron", [0, 2]] }, expect: { "bird#1.hp": 20, "bird#1.ac": 12 } }),
      { do: "damage", to: "bird#1", amount: 20, expect: { "ana.surges": 5 } },
    ],
    { ...FAR, bird: { kind: "monster", reserve: true } },
  );
});

describe("sustaining", () => {
  const sustain = (more) => ({ do: "sustain", power: "It", ...more });

  it("attacks the same squares again, until every attack misses", () =>
    play(
      power(
        ...AREA,
        "Sustain Minor: Repeat this attack on the same squares. If you miss every target, you cannot sustain.",
      ),
      [
        use({ square: [5, 0], dice: { d20: [15, 2] } }),
        ...ROUND,
        sustain({ dice: { d20: [2, 15] }, expect: { "orc.hp": 37, "imp.hp": 37 } }),
        ...ROUND,
        sustain({ dice: { d20: [2, 2] } }),
        ...ROUND,
        sustain({ refused: true }),
      ],
      FAR,
    ));

  it("renews what a miss gave, until its user is hurt by that target", () =>
    play(
      power(
        ...RANGED.with(3, "Hit: The target is dazed until the start of your next turn."),
        "Miss: The target is slowed until the start of your next turn.",
        "Sustain Minor: The effects persist. You can sustain until the target inflicts damage on you.",
      ),
      [
        use({ target: "orc", dice: { d20: [2] } }),
        {
          do: "move",
          path: [
            [1, 0],
            [2, 0],
            [3, 0],
            [4, 0],
          ],
        },
        ...ROUND.toSpliced(2, 0, {
          do: "use",
          power: "melee",
          targets: ["ana"],
          dice: { d20: [15], d8: [1] },
        }),
        sustain({ expect: { "orc.conditions": ["slowed"] } }),
        ...ROUND.toSpliced(1, 0, {
          do: "use",
          power: "melee",
          targets: ["ana"],
          dice: { d20: [15], d8: [1] },
        }),
        sustain({ refused: true }),
      ],
      FAR,
    ));

  it("spares the prone, and ends once nobody is left to attack", () =>
    play(
      power(
        ...AREA.with(1, "Standard Action Close burst 1").with(
          3,
          "Hit: 3 damage, and the target is knocked prone.",
        ),
        "Sustain Minor: Repeat the attack. You cannot attack prone creatures, and you cannot sustain if there are no targets.",
      ),
      [
        use({ dice: { d20: [15, 2] } }),
        ...ROUND,
        sustain({ dice: { d20: [15] }, expect: { "orc.hp": 37, "imp.hp": 37 } }),
        ...ROUND,
        sustain({ expect: { "orc.hp": 37 } }),
        ...ROUND,
        sustain({ refused: true }),
      ],
    ));

  const GUARD = "Effect: The target gains a +2 bonus to AC until the start of your next turn.";
  const WITH_BO = { ...FAR, bo: { at: [0, 1] } };

  it("serves its user and an ally while they stand together", () =>
    play(
      power(
        "Daily",
        "Minor Action Melee touch, you and one ally",
        GUARD,
        "Sustain Minor: Repeat the effect. You cannot sustain if you and the target are not adjacent.",
      ),
      [
        use({ target: "bo" }),
        ...ROUND,
        sustain({ expect: { "ana.ac": 12, "bo.ac": 12 } }),
        {
          do: "move",
          path: [
            [1, 0],
            [2, 0],
          ],
        },
        ...ROUND,
        sustain({ expect: { "ana.ac": 10, "bo.ac": 10 } }),
      ],
      WITH_BO,
    ));

  it("ends for both targets when one of them moves", () =>
    play(
      power(
        "Daily",
        "Minor Action Close burst 1, two allies, or you and an ally",
        GUARD,
        "Sustain Minor: The effect persists. If any target leaves its space, the effect ends.",
      ),
      [
        use({ targets: ["ana", "bo"] }),
        ...ROUND,
        sustain({ expect: { "ana.ac": 12, "bo.ac": 12 } }),
        { do: "move", path: [[1, 0]], expect: { "ana.ac": 10, "bo.ac": 10 } },
      ],
      WITH_BO,
    ));

  it("takes a save at the end of each turn but the first", () =>
    play(
      power(
        "Daily",
        "Minor Action Personal",
        "Effect: You gain a +2 bonus to AC until the end of your next turn.",
        "Sustain Special: At the end of each of your turns, roll a save. On a success, the effect continues.",
      ),
      [
        use({}),
        ...ROUND,
        ...ROUND.with(0, { do: "next", dice: { d20: [10] }, expect: { "ana.ac": 12 } }),
        { do: "next", dice: { d20: [9] }, expect: { "ana.ac": 10 } },
      ],
    ));
});

it("carries an aura until it is dismissed", () =>
  play(
    power(
      "Daily • Aura",
      "Standard Action Close burst 1",
      "Effect: Enemies in the aura take a -2 penalty to AC.",
    ),
    [use({ expect: { "orc.ac": 8 } }), { do: "use", power: "Dismiss", expect: { "orc.ac": 10 } }],
  ));

describe("a creature", () => {
  const itemsOf = (text) => readCards(cardsOf(text), { names: ["Bog Hulk"] }).map(whole);

  it("readies one of its powers as its turn ends", () => {
    const items = itemsOf(`**Poise**
At the end of its turn, the hulk may pick one of these powers:
Lurch (reaction) When the hulk is hit by an attack: The hulk shifts 1 square.
Knit (reaction) The hulk takes no acid or fire damage by the start of its next turn: The hulk heals 4.`);
    const knit = { do: "next", pick: { ana: ["Knit"] } };
    return play(
      items,
      [
        knit,
        { do: "next" },
        { do: "next", react: { ana: "Knit" }, expect: { "ana.hp": 24 } },
        knit,
        { do: "damage", to: "ana", amount: 1, type: "fire" },
        { do: "next" },
        { do: "next", expect: { asked: [], "ana.hp": 23 } },
      ],
      { ana: { hp: 20 } },
    );
  });

  it("picks from a numbered list, but not the same twice running", () => {
    const items = itemsOf(`It (minor; at-will)
Close burst 1; the hulk chooses one effect. It can't pick an effect it used since the start of its previous turn.
1. Mud: +5 vs. Reflex; 2 damage.
2. Reek: +5 vs. Fortitude; 5 poison damage.`);
    return play(items, [
      use({ variant: "Mud", dice: { d20: [15, 15] }, expect: { "orc.hp": 38 } }),
      use({ variant: "Mud", dice: { d20: [15, 15] }, expect: { "orc.hp": 33 } }),
    ]);
  });

  it.each([
    [
      "3d4 damage or 1d4 damage, and the target is knocked prone.",
      { damage: "1d4", onHit: [{ conditions: ["prone"] }] },
    ],
    [
      "3d4 damage. The hulk may push the target 2 squares instead of dealing damage.",
      { damage: "", onHit: [{ how: "push" }] },
    ],
    [
      "3d4 damage. The hulk may shift 2 squares before or after the attack.",
      { before: [], onUse: [{ how: "shift" }] },
    ],
  ])("has a choice in %s", (hit, second) => {
    const [{ system }] = itemsOf(`Swat (standard; at-will)\nReach 2; +6 vs. AC; ${hit}`);
    expect(system).toMatchObject({ damage: "3d4", onHit: [], variants: [{ damage: null }, second] });
  });

  it("has powers for a charge or for flight, and a trait with a secondary attack", () => {
    const [ram, rake, trait] = itemsOf(`Ram (standard; at-will)
The hulk makes a charge attack: +6 vs. AC; 4 damage.
Rake (standard; at-will)
The hulk can attack only while flying; +6 vs. AC; 4 damage.
**Weight**
When the hulk hits with a charge attack, make a secondary attack.
Secondary Attack: +3 vs. Fortitude; the target is knocked prone.`);
    expect(ram.system).toMatchObject({ charge: true, attackBonus: 6 });
    expect(rake.system.when).toMatchObject([{ condition: "flying" }]);
    expect(trait.system.rules).toMatchObject([{ on: "hits", do: [{ vs: "fortitude", attackBonus: 3 }] }]);
  });
});
