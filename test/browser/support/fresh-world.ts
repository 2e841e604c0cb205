import { reseedDice } from "../../host/harness/dice.js";

export const EMPTY_WORLD = { settings: { "turno.ruleset": "tactical" } };

/**
 * Empties the world through the GM's page, and tidies every page, in a fraction of the time of a reload. A test that
 * leaves hooks or a mock module on a page reloads that page itself.
 */
export async function emptyWorld(table, gm) {
  table.faults.clear();
  await Promise.all(table.pages.map((page) => page.evaluate(closeWindows)));
  await table.quiet();
  await gm.evaluate(deleteEverything);
  await table.settle();
  for (const page of table.pages) {
    await page.mouse.move(0, 0);
    await page.evaluate(tidy);
    await reseedDice(page);
  }
  table.stats.clear();
}

async function closeWindows() {
  const windows = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
  await Promise.all(windows.map((app) => app.close({ animate: false })));
}

async function deleteEverything() {
  for (const { namespace, key, scope, default: usual } of game.settings.settings.values()) {
    if (namespace !== "turno" || scope !== "world" || /^(format|keeper)/.test(key)) continue;
    const value = key === "ruleset" ? "tactical" : usual;
    if (JSON.stringify(game.settings.get("turno", key)) !== JSON.stringify(value))
      await game.settings.set("turno", key, value);
  }
  for (const user of game.users) if (user.character) await user.update({ character: null });
  const collections = [
    game.combats,
    game.scenes,
    game.actors,
    game.items,
    game.messages,
    game.macros,
    game.folders,
  ];
  for (const { documentClass, contents } of collections.filter(({ size }) => size > 0)) {
    const ids = contents.map(({ id }) => id);
    await documentClass.deleteDocuments(ids, { turno: true });
  }
}

async function tidy() {
  document.activeElement?.blur();
  ui.notifications.clear();
  ui.sidebar.changeTab("chat", "primary");
  ui.sidebar.expand();
  game.standIn.fixedDice = {};
  const dock = foundry.applications.instances.get("turno-dock");
  if (dock) await Object.assign(dock, { folded: false, showSecondary: false }).refresh();
}
