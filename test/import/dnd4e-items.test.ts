import { describe, expect, it } from "vitest";
import { summarize } from "../../module/import/summary.ts";
import { faultOf, fixture, itemNamed, notesOf, numbersOf, read, sources } from "./support.ts";

const dart = JSON.parse(fixture("faults/dnd4e-item.json"));
const systemOf = (item) => sources(JSON.stringify(item))[0].system;
const dartWith = (system, effects = []) =>
  systemOf({ ...dart, system: { ...dart.system, ...system }, effects });
const effect = (system, fields = {}) => ({
  name: "Sting",
  system: { powerEffectType: "hit", durationType: "saveEnd", ...system },
  ...fields,
});

describe("a loose item of the dnd4e system", () => {
  it.each([dart, { name: dart.name, type: " power ", data: dart.system }])(
    "is a power that follows its user (%#)",
    (item) => {
      const reading = read(JSON.stringify(item));
      expect(reading.entries.map(({ source }) => source.system)).toMatchObject([
        {
          usage: "atWill",
          form: "ranged",
          range: 10,
          tool: "implement",
          ability: "wis",
          attackBonus: null,
          vs: "reflex",
          damage: "1d8+wis",
          damageTypes: ["poison"],
          rules: [],
        },
      ]);
      expect(notesOf(reading)).toEqual([]);
    },
  );

  it("is a basic attack as an area too", () => {
    const attack = { ...dart.system.attack, isBasic: true };
    expect(dartWith({ attack, rangeType: "closeBlast", area: 3 }).basic).toBe(true);
    expect(dartWith({ attack, rangeType: "personal" }).basic).toBe(false);
  });

  it("grows by tier, or states its attack", () => {
    const hit = { ...dart.system.hit, baseQuantity: "1 + @epic", baseDiceType: "weapon", detail: "" };
    const attack = (formula) => ({ attack: { ...dart.system.attack, formula } });
    expect(dartWith({ hit, ...attack("@powerMod + @lvhalf + 2") })).toMatchObject({
      damage: "steps(1[W],11:1[W],21:2[W])+wis",
      rules: [{ on: "attack", value: 2 }],
    });
    expect(dartWith(attack("5 + @lv")).attackBonus).toBe("5+level");
  });

  it("keeps what its effects do, also from their older flags", () => {
    const changes = [{ key: "system.modifiers.defences.untyped", mode: 2, value: "-2" }];
    const dots = [{ amount: "5", typesArray: ["fire"] }];
    const older = {
      label: "Sting",
      statuses: ["slowed"],
      changes,
      flags: { dnd4e: { dots, effectData: { powerEffectTypes: "hit", durationType: "saveEnd" } } },
    };
    const newer = effect({ changes, dots: [{ amount: "5", types: ["fire"] }] }, { statuses: ["slowed"] });
    for (const each of [older, newer])
      expect(dartWith({}, [each]).onHit).toMatchObject([
        {
          conditions: ["slowed"],
          until: "save",
          rules: [
            { kind: "ongoing", value: 5, types: ["fire"] },
            { on: "defenses", value: -2 },
          ],
        },
      ]);
  });

  it.each([
    effect({ durationType: "custom" }, { statuses: ["dazed"] }),
    effect({ saveDC: 15 }, { statuses: ["dazed"] }),
    effect({}, { statuses: ["dazed", "squeezing"] }),
    effect(
      { changes: [{ key: "system.senses.basic", type: "override", value: "dv" }] },
      { statuses: ["dazed"] },
    ),
  ])("makes a reminder of an effect that it can't say whole (%#)", (each) => {
    expect(dartWith({}, [each]).onHit).toMatchObject([{ kind: "remind", text: "Sting" }]);
  });

  it("doesn't apply twice what both its text and its effects say", () => {
    const hit = {
      ...dart.system.hit,
      detail: "1d8 + Wisdom modifier poison damage, and the target is dazed (save ends).",
    };
    expect(dartWith({ hit }, [effect({}, { statuses: ["dazed"] })]).onHit).toHaveLength(1);
  });

  it("is a weapon, a potion or a feat", () => {
    const weapon = {
      weaponType: "simpleR",
      weaponHand: "hTwo",
      properties: { lom: true },
      weaponGroup: { cbow: true },
      range: { value: 15, long: 30 },
      damageDice: { parts: [[1, 8]] },
    };
    expect(systemOf({ name: "Bow", type: "weapon", system: weapon })).toMatchObject({
      kind: "ranged",
      groups: "crossbow",
      properties: ["twoHanded"],
      load: "minor",
      longRange: 30,
      critDice: "",
      rules: [],
    });
    const potion = {
      quantity: 2,
      description: { value: "" },
      actionType: "minor",
      rangeType: "personal",
      hit: { isHealing: true, healFormula: "10" },
    };
    expect(systemOf({ name: "Tonic", type: "consumable", system: potion }).rules).toMatchObject([
      { power: { action: "minor", cost: [{ of: "dose" }], onUse: [{ kind: "heal", amount: 10 }] } },
    ]);
    const effects = [
      {
        name: "Knack",
        transfer: true,
        changes: [{ key: "weapon.attack.axe.feat", mode: 4, value: "@tier" }],
      },
    ];
    expect(
      systemOf({ name: "Knack", type: "feature", system: { featureType: "feat" }, effects }).rules,
    ).toMatchObject([
      { on: "attack", value: "steps(1,11:2,21:3)", type: "feat", when: [{ kind: "weapon", tag: "axe" }] },
    ]);
  });

  it("isn't mistaken for another system's", () => {
    const feat = {
      name: "Alert",
      type: "feat",
      system: { description: { value: "" } },
      _stats: { systemId: "dnd5e" },
    };
    expect(faultOf(JSON.stringify(feat))).toMatch(/^This JSON is neither/);
  });
});

describe("an actor of the dnd4e system", () => {
  const json = fixture("dnd4e-hero.json");

  it("keeps a feat's effect on the feat, for the weapons that it names", () => {
    const [hero] = sources(json);
    expect(itemNamed(hero, "Snuff Out").rules).toEqual([]);
    itemNamed(hero, "Wick Knife").groups = "axe";
    expect(numbersOf(hero, "Snuff Out")).toEqual([10, "2d6 + 5"]);
  });

  it("counts once a bonus that both a trait's text and its effect give", () => {
    const actor = JSON.parse(json);
    const changes = [{ key: "system.commonAttackBonuses.bloodied.untyped", mode: 2, value: "1" }];
    const bonuses = (value) => {
      const trait = {
        name: "Gull",
        type: "feature",
        system: { description: { value } },
        effects: [{ name: "Gull", transfer: true, changes }],
      };
      const [hero] = sources(JSON.stringify({ ...actor, items: [trait] }));
      return hero.items.flatMap(({ name, system }) =>
        system.rules.filter(({ on }) => on === "attack").map(() => name),
      );
    };
    expect(bonuses("You gain a +1 bonus to attack rolls against bloodied enemies.")).toEqual(["Gull"]);
    expect(bonuses("Gulls know the weak.")).toEqual(["Imported bonuses"]);
  });

  it("says when a number is none", () => {
    expect(notesOf(read(json.replace('"class":2', '"class":"NaN"')))).toContain(
      "“defences.ref.class: NaN” gives no value, so the default is used.",
    );
  });
});

describe("a .db pack", () => {
  const db = fixture("faults/compendium.db");
  const [rat, matron] = db.trim().split("\n");

  it("gives a creature for each line", () => {
    expect(sources(db).map(summarize)).toMatchObject([
      {
        name: "Sluice Rat",
        level: 1,
        maxHp: 27,
        ac: 15,
        fortitude: 12,
        reflex: 14,
        will: 11,
        initiative: 3,
        speed: 6,
        powers: 1,
      },
      {
        name: "Sluice Matron",
        level: 3,
        maxHp: 55,
        ac: 15,
        fortitude: 16,
        reflex: 14,
        will: 13,
        initiative: 2,
        speed: 5,
        powers: 1,
      },
    ]);
    expect(notesOf(read(db))).toEqual([]);
  });

  it("follows its later edits and deletions, and names each line that it skips", () => {
    const lines = [
      rat.slice(0, 300),
      rat,
      matron,
      rat.replace("Sluice Rat", "Drain Rat"),
      '{"$$deleted":true,"_id":"aaaaaaaaaaaaaaa2"}',
      '{"name":"Map","type":"scene"}',
      JSON.stringify(dart),
    ];
    const reading = read(lines.join("\r\n"));
    expect(reading.entries.map(({ source }) => source.name)).toEqual(["Drain Rat", "Nettle Dart"]);
    expect(notesOf(reading)).toEqual([
      expect.stringMatching(/^Skipped. Line 1: /),
      expect.stringMatching(/^Skipped. Line 6: Map: “scene”/),
    ]);
  });
});
