import { describe, expect, it } from "vitest";
import { relink } from "../../module/import/links.ts";
import { mergeReadings } from "../../module/import/merge.ts";
import { distinctNotes } from "../../module/import/notes.ts";
import { placedSources, planImport, withOrigin } from "../../module/import/plan.ts";
import { markedText } from "../../module/import/report.ts";
import { revise } from "../../module/import/revise.ts";
import { phrase } from "../../module/rules/kernel/text.ts";
import { say } from "../../module/view/words.ts";
import { english, read } from "./support.ts";

const toad = ({ size = "Large", level = 1, hp = 30, ac = 13, powers = { Bite: 6, Lash: 5 } } = {}) =>
  [
    `Toad Level ${level} Brute`,
    `${size} natural beast`,
    `HP ${hp}`,
    `AC ${ac}; Fortitude ${12 + level}, Reflex ${11 + level}, Will ${13 + level}`,
    "Speed 4",
    ...Object.entries(powers).map(
      ([name, bonus]) => `${name} (standard; at-will)\n+${bonus} vs. AC; 1d8 damage.`,
    ),
  ].join("\n");
const OTHER_TOAD = toad({ size: "Huge", level: 9, hp: 99, ac: 22 });

function plan(files, stored = [], namesakes?) {
  const { entries } = mergeReadings(files.map(([name, text]) => withOrigin(read(text), name)));
  const Actor = stored.map((each) => ({
    id: each._id,
    type: each.type,
    importKey: each.flags.turno.importKey,
    stored: each,
  }));
  const steps = planImport(entries, { Actor }, "update", () => "n".repeat(16), namesakes);
  return { steps, sources: structuredClone(placedSources(steps, (name, id) => `${name}.${id}`)) };
}
const imported = (text, name: string | null = "fen.txt") => plan([[name, text]]).sources[0];
const released = (text) => read(text).entries[0].source;
const outcome = (...given: Parameters<typeof plan>) =>
  plan(...given).steps.map(({ action, found }) => `${action} ${found}`);
const names = (parts) => parts.map((part) => part.name ?? part.path);

describe("what is the same source", () => {
  it("is the same file, even downloaded again, and never a namesake's", () => {
    const stored = [{ ...imported(toad()), name: "Old Warts" }];
    expect(outcome([["Fen (1).txt", OTHER_TOAD]], stored)).toEqual(["update same"]);
    expect(outcome([["hills.txt", toad()]], stored)).toEqual(["create namesake"]);
    expect(outcome([["hills.txt", toad()]], stored, "update")).toEqual(["update namesake"]);
  });

  it("doesn't depend on which files came with it", () => {
    const hills = ["hills.txt", OTHER_TOAD];
    const { sources } = plan([["fen.txt", toad()], hills]);
    const { steps, sources: again } = plan([hills], sources);
    expect(steps[0].id).toBe(sources[1]._id);
    expect(revise("Actor", again[0], sources[1])).toMatchObject({ added: [], removed: [], replaced: [] });
  });

  it.each([
    ["pasted text", null, () => imported(toad(), null)],
    ["a renamed import of the first release", "fen.txt", () => ({ ...released(toad()), name: "Old Warts" })],
  ])("is told by the content for %s", (_, file, stored) => {
    expect(outcome([[file, toad({ hp: 35 })]], [stored()])).toEqual(["update same"]);
    expect(outcome([[file, OTHER_TOAD]], [stored()])).toEqual(["create namesake"]);
  });
});

describe("an update", () => {
  function edited() {
    const stored = imported(toad({ powers: { Bite: 6, Lash: 5, Hop: 4, Spit: 3, Croak: 2 } }));
    Object.assign(stored, { name: "Old Warts" });
    Object.assign(stored.system, { biography: "<p>Ours.</p>", speed: 9 });
    stored.items = stored.items.filter(({ name }) => name !== "Lash");
    stored.items[1].system.special = "Mine";
    stored.items.push({ _id: "m".repeat(16), name: "Crown", type: "gear" });
    return stored;
  }
  const next = () =>
    imported(toad({ size: "Medium", hp: 40, powers: { Bite: 7, Lash: 5, Croak: 2, Gulp: 1 } }));

  it("takes the file's changes, and keeps the GM's", () => {
    const { changes, replaced, added, removed, kept } = revise("Actor", next(), edited());
    expect(changes).toMatchObject({ system: { hp: { max: 40 } }, prototypeToken: { width: 1, height: 1 } });
    expect(JSON.stringify({ ...changes, flags: null })).not.toMatch(/"(?:name|biography|speed)"/);
    expect(names(replaced)).toContain("Bite");
    expect(names(replaced)).not.toContain("Croak");
    expect([names(added), names(removed)]).toEqual([["Gulp"], ["Spit"]]);
    expect(names(kept).toSorted()).toEqual(["Hop", "Lash", "name", "system.biography", "system.speed"]);
  });

  it("replaces edits when told to, but not what was added by hand", () => {
    const { changes, added, removed, kept } = revise("Actor", next(), edited(), true);
    expect(changes).toMatchObject({ name: "Toad", system: { speed: 4 } });
    expect([names(added), names(removed), kept]).toEqual([["Lash", "Gulp"], ["Hop", "Spit"], []]);
  });

  it("writes nothing when the file hasn't changed", () => {
    const { changes, inside } = revise("Actor", imported(toad()), { ...imported(toad()), name: "Old Warts" });
    expect([changes, ...inside[0].revised.map((each) => each.changes)]).toEqual([null, null, null]);
  });

  it("follows the file to another folder, unless the GM filed it", () => {
    const [before, after] = ["Fen", "Hills"].map((folder) => imported(`Name,HP,Folder\nToad,30,${folder}`));
    expect(revise("Actor", after, before).changes).toMatchObject({ folder: after.folder });
    expect(revise("Actor", after, { ...before, folder: "f".repeat(16) }).kept).toEqual([{ path: "folder" }]);
  });

  it("keeps the name and the biography of what the first release imported", () => {
    const stored = { ...released(toad()), name: "Old Warts" };
    stored.system.biography = "<p>Ours.</p>";
    const { changes, kept, removed } = revise(
      "Actor",
      imported(toad({ hp: 40, powers: { Bite: 6 } })),
      stored,
    );
    expect(changes).toMatchObject({ system: { hp: { max: 40 } } });
    expect([names(kept).toSorted(), names(removed)]).toEqual([["name", "system.biography"], ["Lash"]]);
  });
});

it("names a summoned creature as in a world, and links text to the compendium", () => {
  const [uuid, packed] = [`Actor.${"a".repeat(16)}`, `Compendium.fen.actors.Actor.${"a".repeat(16)}`];
  const data = { onUse: [{ creature: uuid }], description: `@UUID[${uuid}]` };
  expect(relink(data, new Map([[uuid, packed]]))).toEqual({ ...data, description: `@UUID[${packed}]` });
});

describe("the preview", () => {
  it("gives each note once", () => {
    const [common, rare] = ["Lack.NoText", "Note.NoHitPoints"].map((key) => phrase(`TURNO.Import.${key}`));
    const { own, shared } = distinctNotes([
      { name: "Ada", notes: [{ text: common, about: "Cut" }, { text: common }] },
      { name: "Bo", notes: [common, rare, rare].map((text, index) => ({ text, about: `Power ${index}` })) },
    ]);
    expect(shared.map((text) => say(text, english))).toEqual([expect.stringMatching(/Ada and Bo\)$/)]);
    expect(own.map((list) => list.map((text) => say(text, english)))).toEqual([
      [],
      [expect.stringMatching(/^No hit points.*Power 1 and Power 2\)$/)],
    ]);
  });

  it("marks what was left, and lists what it can't place", () => {
    const left = ["it sings", "sings loudly", "slowed", "reworded"].map((text) => ({ text }));
    const text = "Hit: slowed, and it sings loudly. Miss: slowed.";
    const { pieces, elsewhere } = markedText({ text, left });
    expect(pieces.map((piece) => piece.text).join("")).toBe(text);
    expect(pieces.flatMap((piece) => (piece.isLeft ? piece.text : [])).join("")).toBe("it sings loudly");
    expect(elsewhere).toEqual(["slowed", "reworded"]);
  });
});

it("summons a file's own creature, when an earlier file has its namesake", () => {
  const block = (name, hp) => `${name} Level 1 Brute\nHP ${hp}\nAC 12; Fortitude 12, Reflex 12, Will 12\n`;
  const second = `${block("Grub", 9)}\n${block("Queen", 50)}Lay (minor; at-will)\nPlace a grub in an adjacent square.`;
  const [, grub, queen] = mergeReadings([read(block("Grub", 5)), read(second)]).entries.map(
    ({ source }) => source,
  );
  expect(grub.system.hp.max).toBe(9);
  expect(queen.items[0].system.onUse[0].creature).toBe(`Actor.${grub._id}`);
});
