import { describe, expect, it } from "vitest";
import { readItemText, writeItemText } from "../../module/prose/tactical/card/index.ts";
import { read, sources } from "../import/support.ts";

const power = (...lines) => readItemText(lines.join("\n"), "power");
const leftOf = ({ left }) => left.map(({ text }) => text);

function whole(...lines) {
  const item = power(...lines);
  expect(item.left).toEqual([]);
  return item.system;
}

const CARDS = {
  en: [
    "Daily",
    "Standard Action Melee 1",
    "Attack: Wisdom vs. Will",
    "Hit: 4 damage, and the target is dazed (save ends).",
  ],
  "pt-BR": [
    "Diário",
    "Ação Padrão Corpo a corpo 1",
    "Ataque: Sabedoria vs. Vontade",
    "Sucesso: 4 de dano, e o alvo fica pasmo (TR encerra).",
  ],
  it: [
    "Giornaliero",
    "Azione standard Mischia 1",
    "Attacco: Saggezza contro Volontà",
    "Colpito: 4 danni, e il bersaglio è frastornato (tiro salvezza termina).",
  ],
};
const CARD = CARDS.en;

/** What a line gives, and that line in each language. */
const LINES = [
  [
    { variants: [{ action: "move", when: [{ than: 11 }] }] },
    "Level 11: Use it as a move action instead.",
    "Nível 11: Use como uma ação de movimento.",
    "Livello 11: Usa come azione di movimento.",
  ],
  [
    { attacks: "steps(1,16:3)" },
    "Special: At level 16, you can make three attacks.",
    "Especial: No nível 16, você pode fazer três ataques.",
    "Speciale: Al livello 16, puoi effettuare tre attacchi.",
  ],
  [
    { variants: [{ onUse: [{ kind: "restore" }] }] },
    "Boost Level 9: This power gains the Reliable keyword.",
    "Reforço de nível 9: Este poder ganha a palavra-chave Confiável.",
    "Potenziato al livello 9: Questo potere ottiene la parola chiave Affidabile.",
  ],
  [
    { rules: [{ on: "milestone", do: [{ kind: "restore" }] }] },
    "Special: Whenever you reach a milestone, you regain the use of this power.",
    "Especial: Quando você alcança um marco, recupera o uso deste poder.",
    "Speciale: Quando raggiungi una pietra miliare, recuperi l'uso di questo potere.",
  ],
  [
    { rules: [{ value: 2, type: "power", when: [{ value: "attacks", than: 1 }] }] },
    "Special: The second attack gains a +2 power bonus.",
    "Especial: O segundo ataque recebe +2 de bônus de poder.",
    "Speciale: Il secondo attacco ottiene un bonus di potere di +2.",
  ],
  [
    {
      rules: [
        { on: "speed", value: 3, when: [{ is: "charge" }] },
        { on: "damage", value: 2, when: [{ is: "charge" }] },
      ],
    },
    "Special: If used in a charge, increase your speed by 3 for the charge and add 2 to the damage.",
    "Especial: Se usado em uma investida, aumente seu deslocamento em 3 na investida e some 2 ao dano.",
    "Speciale: Se usato in una carica, aumenta la tua velocità di 3 per la carica e aggiungi 2 ai danni.",
  ],
  [
    {
      variants: [{ rules: [{ value: -2 }, { value: "1d6" }] }, { rules: [{ value: -4 }, { value: "2d6" }] }],
    },
    "Special: For each -2 penalty you take on this attack (maximum -4), the attack deals +1d6 damage.",
    "Especial: Para cada -2 de penalidade que aceitar neste ataque (máximo -4), ele causa +1d6 de dano.",
    "Speciale: Per ogni penalità di -2 che accetti a questo attacco (massimo -4), esso infligge +1d6 danni.",
  ],
  [
    {
      variants: [
        { onUse: [{ rules: [{ do: [{ die: 6, needs: 6 }] }] }], onHit: [{ rules: [{ on: "saves" }] }] },
      ],
    },
    "Special—Augment: The target takes a penalty to saving throws against this power equal to 2.",
    "Especial—Ampliação: O alvo sofre uma penalidade nos testes de resistência contra este poder igual a 2.",
    "Speciale—Aumento: Il bersaglio subisce una penalità ai tiri salvezza contro questo potere pari a 2.",
  ],
  [
    { onUse: [{ how: "shift" }, { what: "again" }, { how: "shift" }, { what: "again" }] },
    "Effect: Repeat the attack two times, shifting 1 square before each.",
    "Efeito: Repita o ataque duas vezes, ajustando 1 quadrado antes de cada um.",
    "Effetto: Ripeti l'attacco due volte, scattando di 1 quadretto prima di ognuno.",
  ],
];

describe.each(Object.keys(CARDS).map((language, index) => [language, index]))("in %s", (language, index) => {
  it.each(LINES.map(([data, ...lines]) => [lines[index], data]))("%s", (line, data) => {
    expect(whole(...CARDS[language], line)).toMatchObject(data);
  });

  it.each([
    ["", { charge: true }],
    ["", { form: "area", range: 20, minRange: 4 }],
    ["", { form: "personal", provokes: true, vs: null, ability: "str", damage: "", onHit: [], range: 0 }],
    ["", { hand: "none" }],
    ["Level 11: Use it as a move action instead.", {}],
  ])("writes and reads back %s %o", (line, fields) => {
    const system = { ...whole(...CARD, ...(line.startsWith("Level") ? [line] : [])), ...fields };
    const text = writeItemText({ type: "power", system }, language);
    expect(whole(text)).toEqual(system);
  });
});

describe("reads", () => {
  const SECOND = ["Effect: Make a secondary attack.", "Secondary Attack: Wisdom vs. AC; 2 damage."];

  it("what holds for each of its attacks", () => {
    expect(whole(...CARD, "Miss: Half damage on either attack.", ...SECOND)).toMatchObject({
      halfOnMiss: true,
      onUse: [{ halfOnMiss: true }],
    });
    expect(
      whole(...CARD, ...SECOND, "Boost Level 7: Primary damage 9, secondary damage 5.").variants,
    ).toMatchObject([{ damage: "9", onUse: [{ damage: "5" }] }]);
  });

  it("a level that restates the hit, and keeps its type of damage", () => {
    const lines = CARD.with(3, "Hit: 1d4 cold damage, and you gain 2 temporary hit points.");
    expect(whole(...lines, "Level 21: 2d4 damage, and you gain 5 temporary hit points.")).toMatchObject({
      damage: "steps(1d4,21:2d4)",
      damageTypes: ["cold"],
      onHit: [{ amount: "steps(2,21:5)" }],
    });
  });

  it("a choice of two rolls", () => {
    const lines = CARD.with(1, "Standard Action Melee 1, one or two creatures");
    expect(
      whole(...lines.with(2, "Attack: Wisdom +1 vs. AC (two attacks) or Wisdom +3 vs. AC (one attack)")),
    ).toMatchObject({
      attacks: 2,
      variants: [{ attacks: null }, { attacks: 1, maxTargets: 1, rules: [{ on: "attack" }] }],
    });
  });

  it("a move and a miss on the attack's one line", () => {
    const line =
      "Melee 1; +5 vs. AC; you may shift 1 before this attack and after it; 4 damage; half damage on a miss.";
    expect(whole("Dart (standard; at-will)", line)).toMatchObject({
      before: [{ how: "shift" }],
      damage: "4",
      halfOnMiss: true,
      onUse: [{ how: "shift" }],
    });
  });

  it("targets that are picked in a distant burst, or are the foe in the trigger", () => {
    expect(whole(...CARD.with(1, "Standard Action Area burst 2 within 10, one enemy"))).toMatchObject({
      vs: null,
      onUse: [{ vs: "will", to: { kind: "inArea", count: 1, side: "enemies" } }],
    });
    expect(
      whole(...CARD.toSpliced(1, 1, "Free Action Personal", "Trigger: You hit an enemy.")).onUse,
    ).toMatchObject([{ vs: "will", to: { kind: "other" } }]);
  });
});

it.each([
  ["a line that only restates", "Special: Use it as a move action instead."],
  ["a secondary attack that isn't there", "Boost Level 7: Secondary damage 5."],
  ["a move that isn't there", "Effect: You may attack at any point of your move."],
  ["an area that isn't there", "Sustain Minor: Repeat this attack on the same squares."],
  [
    "a trigger that may be for one use or for all",
    "Special: When you miss with an attack, you shift 1 square.",
  ],
])("leaves %s", (_, line) => {
  expect(leftOf(power(...CARD, line))).toHaveLength(1);
});

it("doesn't take a result with no duration for a requirement, or for a bonus to the attack", () => {
  for (const sentence of ["The target is slowed.", "You gain a +2 bonus to attack rolls."])
    expect(leftOf(power(...CARD.with(3, `Hit: 4 damage. ${sentence}`)))).toEqual([sentence]);
});

it("doesn't free a clause by moving the sentence that qualifies it", () => {
  const { system } = power(
    ...CARD.with(3, "Hit: The target is dazed (save ends). At dusk it is stunned instead."),
  );
  expect(system.onHit.map(({ kind }) => kind)).not.toContain("effect");
});

it("leaves whole a power whose levels and variants multiply past the limit", () => {
  const levels = [2, 3, 4, 5, 6, 7, 8, 9].map((n) => `Level ${n}: ${n + 3} damage.`);
  const boosts = [11, 12, 13, 14, 15, 16].map((n) => `Boost Level ${n}: ${n + 9} damage.`);
  const lines = [...CARD.with(1, "Standard Action Melee 1 or Ranged 5"), ...levels, ...boosts];
  expect(power(...lines).system).toMatchObject({ vs: null, onUse: [{ kind: "remind" }] });
});

describe("in Markdown", () => {
  const TRAP = "**Level 2 Warder** (125 XP Trap)\n\n**Attack**\n+5 vs AC\n*Hit* 4 damage.";

  it.each([
    "*A beam swings down from the rafters when the latch is lifted, and then winds itself slowly back up",
    '<figure><img src="beam.png"><figcaption>Beam, by a painter</figcaption></figure>\n\n*A beam.*',
  ])("a trap has its heading's name, above %s", (about) => {
    expect(sources(`### Swinging Beam\n\n${about}\n\n${TRAP}`).map(({ name }) => name)).toEqual([
      "Swinging Beam",
    ]);
  });

  it("a heading or the head of a table is no power for having a usage in it", () => {
    const text = `## Powers\n\n| Rank | Encounter Attack | Spare Picks |\n\n### Quick Recharge\n\nSee the table.\n\n### Jab\n${CARD.join("\n")}`;
    expect(sources(text).map(({ name }) => name)).toEqual(["Jab"]);
  });

  it("a line with no full stop doesn't run into the next paragraph", () => {
    const [{ source, texts }] = read(
      `### Jab\n${CARD.with(3, "Hit: 1d6 + your level").join("\n")}\n\nAlso fine for a goat.`,
    ).entries;
    expect(source.system.damage).toBe("1d6+level");
    expect(leftOf(texts[0])).toEqual(["Also fine for a goat."]);
  });
});
