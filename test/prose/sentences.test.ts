import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../module/prose/languages.ts";
import * as prose from "../../module/prose/tactical/index.ts";
import { parse } from "../../module/rules/kernel/parse.ts";
import { actionsSchema, rulesSchema } from "../../module/rules/tactical/data/rules.ts";

const context = {
  names: ["Bog Ogre", "Ogro", "Orco"],
  powers: ["Claw", "Garra", "Artiglio"],
  title: "Feint",
};
const rules = (...list) => parse(rulesSchema, list);
const actions = (...list) => parse(actionsSchema, list);
const slowed = { kind: "effect", conditions: ["slowed"] };
const condition = (who, id, by) => ({ kind: "condition", who, condition: id, by });

// Each has its data, then how it is written in each language, then other ways to say it.
const TRAITS = {
  "a mark's punishment": [
    {
      kind: "trigger",
      on: "attacks",
      whose: "enemy",
      when: [condition("triggerer", "marked", "user"), { kind: "not", of: ["includes"] }],
      do: [{ kind: "damage", amount: "2+wis", types: ["psychic"], to: "triggerer" }],
    },
    "Whenever an enemy that is marked by you makes an attack that does not include you, the attacker takes 2 + your Wisdom modifier psychic damage.",
    "Sempre que um inimigo marcado por você faz um ataque que não inclui você, o atacante sofre 2 + o seu modificador de Sabedoria de dano psíquico.",
    "Ogni volta che un nemico marchiato da te effettua un attacco che non ti include, l’attaccante subisce 2 + il tuo modificatore di Saggezza danni psichici.",
    "If an enemy the ogre has marked makes an attack that doesn't target the ogre, it takes psychic damage equal to 2 + Wisdom modifier.",
    "Quando um inimigo marcado pelo ogro realizar um ataque que não o inclua como alvo, ele sofre 2 + Sab de dano psíquico.",
  ],
  "extra damage once a round": [
    {
      kind: "trigger",
      on: "hits",
      when: [condition("other", "prone")],
      limit: { per: "round" },
      do: [{ kind: "addDamage", amount: "1d8" }],
    },
    "Once per round, whenever you hit a prone creature, you deal 1d8 extra damage.",
    "Uma vez por rodada, sempre que você atinge uma criatura derrubada, você causa 1d8 de dano adicional.",
    "Una volta per round, ogni volta che colpisci una creatura prona, infliggi 1d8 danni extra.",
    "Once per round, the ogre deals an extra 1d8 damage to a prone target.",
    "Uma vez por rodada, ao acertar um alvo derrubado, você causa 1d8 de dano extra.",
  ],
  "a bonus that comes and goes": [
    { kind: "bonus", on: "ac", value: 2, type: "racial", when: [condition("user", "bloodied")] },
    "You gain a +2 racial bonus to AC while you are bloodied.",
    "Você recebe +2 de bônus racial na CA enquanto você está sangrando.",
    "Ottieni un bonus razziale di +2 alla CA finché sei sanguinante.",
    "While staggered, the bog ogre has a +2 racial bonus to Armor Class.",
    "Finché è sanguinante, l'orco ottiene un bonus razziale +2 alla CA.",
  ],
  "an aura": [
    {
      kind: "aura",
      size: 2,
      affects: "enemies",
      rules: [
        {
          kind: "trigger",
          on: "turnEnds",
          do: [{ kind: "damage", amount: 3, types: ["cold"], to: "bearer" }],
        },
      ],
    },
    "You gain an aura 2. Whenever an enemy ends its turn in the aura, that enemy takes 3 cold damage.",
    "Você recebe uma aura 2. Sempre que um inimigo termina o turno na aura, esse inimigo sofre 3 de dano congelante.",
    "Ottieni un’aura 2. Ogni volta che un nemico termina il suo turno nell’aura, quel nemico subisce 3 danni da freddo.",
    "You have an aura 2. Enemies take 3 cold damage if they end their turns in the aura.",
  ],
  "being easy to hurt": [
    {
      kind: "trigger",
      on: "isHit",
      when: [{ kind: "side", who: "other" }, "advantage"],
      do: [{ kind: "addDamage", amount: "1d4" }],
    },
    "Whenever you are hit by an enemy (if the attacker has combat advantage), the triggering attack deals 1d4 extra damage.",
    "Sempre que você é atingido por um inimigo (se o atacante tem vantagem em combate), o ataque do gatilho causa 1d4 de dano adicional.",
    "Ogni volta che vieni colpito da un nemico (se l’attaccante ha vantaggio in combattimento), l’attacco innescante infligge 1d4 danni extra.",
    "Enemies that have combat advantage against you deal 1d4 extra damage to you.",
  ],
};

const DEEDS = {
  "an effect that worsens": [
    [
      {
        ...slowed,
        steps: [{ conditions: ["dazed"], until: "save" }],
        aftereffect: [{ kind: "damage", amount: 4 }],
      },
    ],
    "The target is slowed (save ends). First Failed Save: the target is instead dazed (save ends). Aftereffect: the target takes 4 damage.",
    "O alvo fica lento (TR encerra). Primeiro fracasso no TR: o alvo fica pasmo (TR encerra) em vez disso. Efeito posterior: o alvo sofre 4 de dano.",
    "Il bersaglio è rallentato (tiro salvezza termina). Primo tiro salvezza fallito: il bersaglio è invece frastornato (tiro salvezza termina). Effetto successivo: il bersaglio subisce 4 danni.",
    "Target slowed (save ends). First Failed Saving Throw: It is dazed instead of slowed (save ends). Aftereffect: 4 damage.",
  ],
  "creatures near the target": [
    [{ ...slowed, until: "targetTurnEnd", to: { kind: "near", within: 1, of: "target" } }],
    "Each creature adjacent to the target is slowed until the end of its next turn.",
    "Cada criatura adjacente ao alvo fica lenta até o fim do próximo turno dela.",
    "Ogni creatura adiacente al bersaglio è rallentata fino alla fine del suo prossimo turno.",
    "Creatures within 1 square of the target are slowed until the end of their next turn.",
    "As criaturas a até 1,5 m do alvo ficam lentas até o final do próximo turno delas.",
  ],
  "two attacks that must both hit": [
    [
      { kind: "grant", what: "basic", times: 2 },
      { kind: "effect", conditions: ["prone"], until: "removed", to: { kind: "hit", times: 2 } },
    ],
    "You make 2 basic attacks and each creature hit twice is knocked prone.",
    "Você faz 2 ataques básicos e cada criatura atingida duas vezes é derrubada.",
    "Effettui 2 attacchi basilari e ogni creatura colpita due volte cade a terra.",
    "The ogre makes two basic attacks. If both hit the same target, the target falls prone.",
  ],
};

describe.each([
  ...Object.entries(TRAITS).map(([name, [rule, ...texts]]) => [
    name,
    rules(rule),
    texts,
    prose.writeRules,
    prose.readRules,
  ]),
  ...Object.entries(DEEDS).map(([name, [list, ...texts]]) => [
    name,
    actions(...list),
    texts,
    prose.writeActions,
    prose.readActions,
  ]),
])("%s", (_name, data, texts, write, read) => {
  test("is written naturally", () => {
    expect(LANGUAGES.map((language) => write(data, language))).toEqual(texts.slice(0, 3));
  });

  test.each(texts)("is read from: %s", (text) => {
    expect(read(text, context)).toEqual({ data, left: [] });
  });
});

describe("whose it is", () => {
  const recipients = (text) => prose.readRules(text, context).data[0].do.map(({ to }) => to.kind);

  test.each([
    ["When an enemy hits the ogre, it takes 2 damage.", "other"],
    ["When an enemy hits the ogre, it shifts 1 square.", "user"],
    ["An enemy that hits the ogre shifts 1 square.", "other"],
    ["Quando você atinge um inimigo, recebe 2 pontos de vida temporários.", "user"],
    ["Quando colpisci un nemico, subisce 2 danni.", "other"],
    ["Quando colpisci un nemico, subisci 2 danni.", "user"],
  ])("%s", (text, role) => expect(recipients(text)).toEqual([role]));

  test("a bonus against the target follows that creature alone", () => {
    const text = "You gain a +1 bonus to attack rolls against the target until the end of the encounter.";
    const [bonus, pin] = prose.readActions(text, context).data;
    expect(bonus.rules[0].when).toEqual([{ kind: "state", who: "target", name: "Feint", by: "user" }]);
    expect(pin).toMatchObject({ state: "Feint", to: { kind: "target" }, until: "encounter" });
  });

  test("one pick serves all that is said of the same ally", () => {
    const [group] = prose.readActions(
      "One ally adjacent to you regains 2 hit points and shifts its speed.",
    ).data;
    expect(group).toMatchObject({ to: { count: 1 }, do: [{ kind: "heal" }, { squares: "target.speed" }] });
  });
});

test("all that follows two hits waits for them", () => {
  const { data } = prose.readActions(
    "Make two claw attacks. If both hit, the target falls prone and you regain 3 hit points.",
    context,
  );
  expect(data.slice(1).map(({ to }) => to)).toEqual([
    { kind: "hit", times: 2 },
    { kind: "hit", times: 2 },
  ]);
});

test('a verb after "can" keeps its subject', () => {
  const { data } = prose.readActions("The target regains 3 hit points and can shift 1 square.");
  expect(data.map(({ to }) => to.kind)).toEqual(["target", "target"]);
});

test('"unless" is asked once, as the effect is made', () => {
  const { data } = prose.readActions("The target is slowed (save ends) unless it is prone.");
  expect(data).toEqual(actions({ ...slowed, when: [{ kind: "not", of: [condition("target", "prone")] }] }));
});

test("a trigger keeps whose attack it is", () => {
  expect(prose.readTrigger("Your ranged attack misses a creature")).toMatchObject({
    on: "misses",
    whose: "me",
  });
});

test("what comes instead takes the place of what came before", () => {
  const text = "The target is slowed (save ends). If it is already slowed, it is dazed instead.";
  const already = condition("target", "slowed");
  expect(prose.readActions(text).data).toEqual(
    actions(
      { ...slowed, when: [{ kind: "not", of: [already] }] },
      { kind: "effect", conditions: ["dazed"], when: [already] },
    ),
  );
});

describe("what isn't understood", () => {
  test.each([
    "The target is dazed.",
    "The target is pushed.",
    "Allies shift 1 square.",
    "The troll regains 5 hit points.",
    "The target is slowed until it sneezes.",
    "The target takes 5 damage for each candle in the room.",
    "The damage is reduced by 5.",
    "The target is dazed (save ends) unless it is asleep.",
    "The target is slowed until it leaves the aura.",
    "The target is slowed, or dazed if it sings, or weakened (save ends).",
    "The ogre gains a +2 bonus to AC for that attack.",
    "On a hit, the target falls prone.",
    "Make a basic attack against each enemy you move through.",
    "You can end the grab as a free action.",
    "The ogre pushes the target its speed.",
    "You make a secondary attack against one creature other than the target.",
    "The target is stunned against your attacks until the start of your next turn.",
    "The target grants combat advantage to one ally until the start of your next turn.",
    "One ally within 5 squares can make a basic attack or charge while bloodied.",
  ])("is a reminder and nothing else: %s", (text) => {
    const data = actions({ kind: "remind", text });
    expect(prose.readActions(text, { ...context, trigger: null })).toEqual({ data, left: [text] });
  });

  test("is all that comes of a creature adjacent to who knows whom", () => {
    const { left } = prose.readActions(
      "The target takes 2 damage, and one adjacent creature takes 3 damage.",
    );
    expect(left).toEqual(["one adjacent creature takes 3 damage."]);
  });

  test("leaves the damage that is right without it", () => {
    const { data, left } = prose.readHit("1d6 + 2 fire damage, and the target's boots melt.");
    expect([data.damage, left]).toEqual(["1d6+2", ["the target's boots melt."]]);
  });

  test("takes along what it qualifies", () => {
    const { data, left } = prose.readHit(
      "4 damage, and the target is slowed (save ends). At dusk it is stunned instead.",
    );
    expect([data.damage, data.actions.map(({ kind }) => kind)]).toEqual(["4", ["remind", "remind"]]);
    expect(left).toEqual(["the target is slowed (save ends).", "At dusk it is stunned instead."]);
    expect(prose.readHit("4 damage. At dusk this damage is doubled.").data.damage).toBe("");
  });

  test("takes along a saving throw that is for something else", () => {
    expect(
      prose.readActions("The target makes a saving throw. If the save fails, it sneezes.").left,
    ).toHaveLength(2);
  });

  test("takes along what depends on it", () => {
    expect(prose.readActions("Choose a colour. You shift 2 squares.").left).toHaveLength(2);
  });

  test("is shown when its trigger comes", () => {
    const reminder = { kind: "remind", text: "the lanterns go out." };
    expect(
      prose.readRules("When the ogre is hit by a melee attack, the lanterns go out.", context).data,
    ).toEqual(
      rules({ kind: "trigger", on: "isHit", when: [{ kind: "attack", is: "melee" }], do: [reminder] }),
    );
  });

  test.each([
    ["too long", "You shift 1 square. ".repeat(prose.MOST_LETTERS / 10)],
    ["of too many sentences", "You shift 1 square. ".repeat(prose.MOST_SENTENCES + 1)],
    ["nested too deep", `${"(".repeat(3000)}you shift 1 square${")".repeat(3000)}`],
    ["one endless list", `The target is ${"slowed, dazed and ".repeat(400)}odd`],
  ])("is left whole when it is %s", (_why, text) => {
    expect(prose.readActions(text).left).toEqual([text]);
  });
});
