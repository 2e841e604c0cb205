import type { Square } from "../rules/kernel/board.ts";
import { inEffect } from "../rules/kernel/in-effect.ts";
import { parse } from "../rules/kernel/parse.ts";
import type { Ruleset } from "../rules/kernel/ruleset.ts";
import type { ScenarioDialect } from "../rules/kernel/scenario.ts";
import { choice, decimal, flag, integer, list, type ObjectSchema } from "../rules/kernel/schema.ts";
import type { Creature } from "../rules/kernel/state.ts";
import { Refusal } from "../rules/kernel/text.ts";
import { RULESETS } from "../rules/registry.ts";
import type { TrackedKeys } from "./keys.ts";
import { withWritten, type Imports, type WrittenSource } from "./written.ts";

/** How a scenario begins. A creature's id here is its name in the file. */
export interface Setup {
  ruleset: Ruleset;
  dialect: ScenarioDialect;
  options: object;
  creatures: Creature[];
  /** Creatures that stay out of the fight until they are summoned. */
  reserves: string[];
  /** Null when no creature has a square. */
  map: { blocked: Square[]; difficult: Square[]; gridless: boolean } | null;
}

const SIDE = choice(["party", "foe", "neutral"], "");

export async function readSetup(scenario: TrackedKeys, imports?: Imports): Promise<Setup> {
  const id = scenario.get<string>("ruleset");
  const ruleset = id === undefined ? RULESETS[0] : RULESETS.find((other) => other.id === id);
  if (!ruleset) throw new Refusal("TURNO.Scenario.UnknownRuleset", { id: String(id) });
  const dialect = await ruleset.scenarios();
  const options = parse(ruleset.options, scenario.get("options"), "options") as object;

  const cast = scenario.nested("creatures");
  if (cast.names().length === 0) throw new Refusal("TURNO.Invalid.Missing", { field: "creatures" });
  const creatures: Creature[] = [];
  for (const [index, name] of cast.names().entries()) {
    const keys = cast.nested(name);
    const source = await withWritten(dialect.creature(keys), { name, keys, ruleset: ruleset.id, imports });
    creatures.push(readCreature(ruleset, source, name, keys, index));
  }
  const reserves = cast
    .names()
    .filter((name) => parse(flag(), cast.nested(name).get("reserve"), `${name}.reserve`));
  for (const creature of creatures) if (reserves.includes(creature.id)) creature.isModel = true;

  const drawn = scenario.nested("map");
  const squares = (key: string): Square[] =>
    (drawn.get<unknown[]>(key) ?? []).map((at) => readSquare(at, `map.${key}`));
  const gridless = parse(flag(), drawn.get("gridless"), "map.gridless");
  const map = { blocked: squares("blocked"), difficult: squares("difficult"), gridless };
  return { ruleset, dialect, options, creatures, reserves, map: creatures.some(({ at }) => at) ? map : null };
}

function readCreature(
  ruleset: Ruleset,
  source: WrittenSource,
  name: string,
  keys: TrackedKeys,
  number: number,
): Creature {
  const at = keys.get("at");
  const systemOf = (kind: { schema: ObjectSchema } | undefined, system: object): object => {
    if (!kind) throw new Error(`The ${ruleset.id} dialect made a type that the ruleset doesn't have.`);
    return inEffect(kind.schema, parse(kind.schema, system, name) as object);
  };
  return {
    id: name,
    name,
    img: "",
    type: source.type,
    side: parse(SIDE, keys.get("side"), `${name}.side`),
    at: at === undefined ? null : readSquare(at, `${name}.at`),
    size: parse(integer(1, { min: 1 }), keys.get("size") ?? source.size, `${name}.size`),
    elevation: parse(integer(), keys.get("elevation"), `${name}.elevation`),
    ...(parse(flag(), keys.get("hidden"), `${name}.hidden`) && { hidden: true }),
    system: systemOf(ruleset.actorTypes[source.type], source.system),
    items: source.items.map((item, index) => ({
      ...item,
      id: `item${String(number * 1000 + index).padStart(12, "0")}`,
      img: "",
      system: systemOf(ruleset.itemTypes[item.type], item.system),
    })),
    effects: [],
  };
}

function readSquare(value: unknown, path: string): Square {
  const [x, y, extra] = parse(list(decimal()), value, path);
  if (x === undefined || y === undefined || extra !== undefined) {
    throw new Refusal("TURNO.Scenario.BadSquare", { field: path, value: JSON.stringify(value) });
  }
  return { x, y };
}
