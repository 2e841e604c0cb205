import { isRecord, parse } from "../rules/kernel/parse.ts";
import type { CommandRule, Ruleset } from "../rules/kernel/ruleset.ts";
import { variantOf, type AnySchema } from "../rules/kernel/schema.ts";
import type { Model, State } from "../rules/kernel/state.ts";
import type { Command } from "../rules/kernel/table.ts";
import { Refusal } from "../rules/kernel/text.ts";
import { fightCommands } from "./turns/commands.ts";

export type Args = Record<string, unknown>;
export type AnyCommandRule = CommandRule<Model, Args>;

/** By the ruleset's commands, which are replaced as more of its rules are loaded. */
const rulebooks = new WeakMap<Ruleset["commands"], Map<string, AnyCommandRule>>();

export function commandRule(ruleset: Ruleset, type: string): AnyCommandRule {
  let rules = rulebooks.get(ruleset.commands);
  if (!rules) {
    const all = { ...ruleset.commands, ...fightCommands(ruleset) } as Record<string, AnyCommandRule>;
    rulebooks.set(ruleset.commands, (rules = new Map(Object.entries(all))));
  }
  const rule = rules.get(type);
  if (!rule) throw new Refusal("TURNO.Refusal.UnknownCommand", { type: String(type) });
  return rule;
}

/** Throws a Refusal for a malformed command. */
export function readCommand(
  ruleset: Ruleset,
  { type, ...args }: Command,
): { rule: AnyCommandRule; args: Args } {
  const rule = commandRule(ruleset, type);
  return { rule, args: parse(rule.args, args) as Args };
}

/** The creatures that the sender must control. With none, only a GM may send it. */
export function actorsOf({ actor = "by" }: AnyCommandRule, args: Args): string[] {
  return actor === null ? [] : [args[actor]].flat().filter((id) => typeof id === "string");
}

/** Every creature that a value names, found through its schema. */
export function creaturesNamed(schema: AnySchema, value: unknown): string[] {
  if (schema.kind === "creature") return typeof value === "string" && value ? [value] : [];
  if (schema.kind === "list" && Array.isArray(value))
    return value.flatMap((entry) => creaturesNamed(schema.of, entry));
  const shape = schema.kind === "union" ? variantOf(schema, value) : schema;
  if (shape?.kind !== "object" || !isRecord(value)) return [];
  const named: string[] = [];
  // Every snapshot asks this of every item, and most fields are numbers or empty.
  for (const key in value) {
    const [field, inner] = [shape.fields[key], value[key]];
    if (field && inner && (field.kind === "creature" || typeof inner === "object"))
      named.push(...creaturesNamed(field, inner));
  }
  return named;
}

/** The creature whose owner plays this one: itself, unless another has it in its power. */
export function controllerOf(ruleset: Ruleset, state: State, id: string): string {
  return (state.creatures.has(id) && ruleset.controller?.(state, id)) || id;
}
