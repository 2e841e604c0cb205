// A system loads scripts, templates and texts on demand, and a table isn't quiet while one is on its way.
import { readdir } from "node:fs/promises";
import path from "node:path";

const isAwaited = (request) => request.resourceType() === "script" || /\.(hbs|json)$/.test(request.url());

/** Gives a function that tells whether the page has been fetching one since it was last asked. */
export function watchScripts(page) {
  const pending = new Set();
  let hasArrived = false;
  page.on("request", (request) => isAwaited(request) && pending.add(request));
  for (const end of ["requestfinished", "requestfailed"])
    page.on(end, (request) => (hasArrived = pending.delete(request) || hasArrived));
  page.on("framenavigated", () => pending.clear());
  return () => {
    const wasBusy = hasArrived || pending.size > 0;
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
