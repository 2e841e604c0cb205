/** What each layer of `module/` may import besides itself. */
const LAYERS: Record<string, string[]> = {
  foundry: ["view", "engine", "import", "scenario", "forecast", "prose", "rules"],
  forecast: ["engine", "rules"],
  view: ["engine", "forecast", "prose", "rules"],
  scenario: ["engine", "import", "prose", "rules"],
  import: ["engine/migrations", "prose", "rules"],
  prose: ["rules"],
  engine: ["rules"],
  rules: [],
};

/** The folders of `module/rules/` that aren't rulesets, and what each may import besides itself. */
export const SHARED_RULES: Record<string, string[]> = {
  kernel: [],
  grid: ["kernel"],
  language: ["kernel", "grid"],
  common: ["kernel", "grid", "language"],
  small: ["kernel", "grid", "language", "common"],
};

/** The parts of a ruleset that has them in layers, from the bottom up. None may import one above it. */
export const STOREYS: Record<string, string[]> = {
  tactical: [
    "data",
    "words",
    "model",
    "creature",
    "hearings",
    "events",
    "effects",
    "health",
    "movement",
    "attack",
    "turns",
    "actions",
    "triggers",
    "preconditions",
    "commands",
    "presentation",
  ],
};

function objectToStorey(from: string, to: string): string | undefined {
  const [[layer, ruleset = "", own], [, other, wanted]] = [from, to].map((file) =>
    file.replace(/\.ts$/, "").split("/"),
  ) as [string[], string[]];
  const storeys = layer === "rules" && ruleset === other ? STOREYS[ruleset] : undefined;
  const heightOf = (name = ""): number => (storeys?.includes(name) ? storeys.indexOf(name) : Infinity);
  return heightOf(wanted) > heightOf(own)
    ? `In rules/${ruleset}, ${own} may not import ${wanted}, which is above it.`
    : undefined;
}

function isWithin(file: string, place: string): boolean {
  return file === `${place}.ts` || file.startsWith(`${place}/`);
}

function foldersOf(file: string): string[] {
  return file.split("/").slice(0, -1);
}

/** The places that a file of `module/` may import from, or nothing if it may import all of `module/`. */
function reachOf(file: string): string[] | undefined {
  const [layer, folder] = foldersOf(file);
  if (!layer) return undefined;
  if (layer !== "rules" || !folder) return [layer, ...(LAYERS[layer] ?? [])];
  return [folder, ...(SHARED_RULES[folder] ?? Object.keys(SHARED_RULES))].map((name) => `rules/${name}`);
}

/** Why `from` may not import `to`, if it may not. Both are paths from `module/`. */
export function objectToFile(from: string, to: string, rulesets: string[]): string | undefined {
  if (from.startsWith("prose/") && to.startsWith("../lang/prose/")) return undefined;
  if (to.startsWith("../")) return "Nothing in module/ may import from outside it.";
  const reach = reachOf(from);
  if (reach && !reach.some((place) => isWithin(to, place))) {
    return `module/${reach[0]} may import only from ${reach.join(", ")}.`;
  }
  const ruleset = foldersOf(to).find((folder) => rulesets.includes(folder));
  if (!ruleset || foldersOf(from).includes(ruleset)) return objectToStorey(from, to);
  const [layer] = foldersOf(to);
  if (from.startsWith(`${layer}/`) && /\/(registry|catalogue)\.ts$/.test(from)) return undefined;
  return `Only the ${ruleset} ruleset's own folders and a registry.ts or catalogue.ts in module/${layer} may import this.`;
}

/** Why `from`, a path from `module/`, may not import the package `name`, if it may not. */
export function objectToPackage(from: string, name: string): string | undefined {
  if (name.startsWith("node:")) return "module/ runs in a browser, which has no Node modules.";
  if (from.startsWith("rules/")) return "module/rules imports no package.";
  const isPure = reachOf(from) && !from.startsWith("foundry/");
  return isPure && name.startsWith("fvtt-types") ? "Only module/foundry may know Foundry." : undefined;
}
