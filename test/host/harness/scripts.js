// A system loads scripts, templates and texts on demand, and a table isn't quiet while one is on its way.
import { readdir } from "node:fs/promises";
import path from "node:path";

/** A request whose end is never reported, as when a reload cuts it short, stops counting after this. */
const LONGEST_FETCH_MS = 10_000;

const isAwaited = (request) => request.resourceType() === "script" || /\.(hbs|json)$/.test(request.url());

/** Gives a function that tells whether the page has been fetching one since it was last asked. */
export function watchScripts(page) {
  const pending = new Map();
  let hasArrived = false;
  page.on("request", (request) => isAwaited(request) && pending.set(request, Date.now() + LONGEST_FETCH_MS));
  for (const end of ["requestfinished", "requestfailed"])
    page.on(end, (request) => (hasArrived = pending.delete(request) || hasArrived));
  page.on("framenavigated", () => pending.clear());
  return () => {
    const wasBusy = hasArrived || [...pending.values()].some((limit) => limit > Date.now());
    hasArrived = false;
    return wasBusy;
  };
}

/** Loads the system's chunks of these names now, for a test whose clock would run on while one is fetched. */
export async function preloadChunks(page, systemPath, names) {
  if (names.length === 0) return;
  const files = await readdir(path.join(systemPath, "chunks"));
  const wanted = files.filter(
    (file) => file.endsWith(".mjs") && names.some((name) => file.startsWith(`${name}-`)),
  );
  // As text, because Vitest rewrites an `import()` in a function.
  await page.evaluate(
    `Promise.all(${JSON.stringify(wanted)}.map((file) => import(\`/systems/\${game.system.id}/chunks/\${file}\`))).then(() => {})`,
  );
}
