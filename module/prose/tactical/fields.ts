import { listIn } from "./syntax.ts";
import { SKILL_ABILITIES, SKILLS } from "../../rules/tactical/data/vocabulary.ts";
import { isRecord } from "../../rules/kernel/parse.ts";
import type { AnySchema, ObjectSchema } from "../../rules/kernel/schema.ts";
import { roleSchema } from "../../rules/language/roles.ts";
import { actionFields } from "../../rules/tactical/data/actions.ts";
import { eventFields } from "../../rules/tactical/data/events.ts";
import { testsSchema } from "../../rules/tactical/data/facts.ts";
import { actionSchema, ruleSchema } from "../../rules/tactical/data/rules.ts";
import type { Data } from "./syntax.ts";

/** The sorts of field whose words differ from their data. */
export type Sort = "role" | "selector" | "amount" | "tests" | "actions" | "rules" | "event";
export type Converters = Partial<Record<Sort, (value: never) => unknown>> & {
  /** Has the last word on each record. */
  record?: (converted: Data, original: Data, schema: ObjectSchema) => Data;
};

export const ACTION_KINDS = actionSchema.variants;
export const RULE_KINDS = ruleSchema.variants;
export const FACT_KINDS = testsSchema.of.kind === "union" ? testsSchema.of.variants : {};

export function livingTest(who: unknown): Data {
  return { kind: "not", of: ["undead", "construct"].map((tag) => ({ kind: "tag", who, tag })) };
}

export const RATTLED: Data = { kind: "bonus", on: "attack", value: -2, type: "other", typeName: "rattled" };

function sortOf(schema: AnySchema): Sort | undefined {
  switch (schema.kind) {
    case "formula":
      return "amount";
    case "choice":
      return schema.labels === roleSchema.labels ? "role" : undefined;
    case "union":
      return schema.labels === actionFields.to.labels ? "selector" : undefined;
    case "object":
      return schema.fields.whose === eventFields.whose ? "event" : undefined;
    case "list":
      if (schema.of === testsSchema.of) return "tests";
      return schema.of === actionSchema ? "actions" : schema.of === ruleSchema ? "rules" : undefined;
    default:
      return undefined;
  }
}

/** The fields that the schema has, turned from words to data or back. So a new kind needs no code of its own. */
export function convertFields(source: Data, schema: ObjectSchema | undefined, converters: Converters): Data {
  const convert = (value: unknown, field: AnySchema): unknown => {
    const sort = sortOf(field);
    if (sort) return converters[sort] ? converters[sort](value as never) : value;
    if (field.kind === "list" && Array.isArray(value)) return value.map((entry) => convert(entry, field.of));
    return field.kind === "object" && isRecord(value) ? convertFields(value, field, converters) : value;
  };
  const converted: Data = {};
  for (const [key, field] of Object.entries(schema?.fields ?? {})) {
    const value = source[key];
    if (value !== undefined && value !== null) converted[key] = convert(value, field);
  }
  return (schema && converters.record?.(converted, source, schema)) ?? converted;
}

/** "Dexterity-based checks". */
export function skillsOf(abilities: unknown): string[] {
  return SKILLS.filter((skill) => listIn<string>(abilities).includes(SKILL_ABILITIES[skill]));
}

/** What is added "on a hit" isn't added to the half damage of a miss. */
export const NO_MISS: Data = { kind: "not", of: [{ kind: "attack", is: "miss" }] };

/** A target that was at 0 hit points already isn't reduced to 0. */
export const DROPPED_BY_THIS = [
  { kind: "compare", value: "target.hp", is: "atMost", than: 0 },
  { kind: "compare", value: "target.hp+inflicted", is: "atLeast", than: 1 },
];
