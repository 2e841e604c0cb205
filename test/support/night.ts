/** A table for playing through faults: its clocks are driven, and a page that loses its connection is reloaded. */
import { isDeepStrictEqual } from "node:util";
import { CATALOGUE } from "../../module/rules/catalogue.ts";
import { openTable } from "../host/harness/index.js";
import { holdClock, passSecond } from "./page-clock.ts";

/** What Foundry logs when the server refuses a write, as it does for an injected fault or a replaced keeper. */
const REFUSED_WRITE =
  /Write refused: .*(injected fault|does not exist|already exists)|Combatant "\w+" does not exist/;
const RULES_AND_ENGINE = ["execution", ...CATALOGUE.map(({ id }) => id)];
/** Longer than a sender keeps trying. */
const MOST_SECONDS = 70;

class Night {
  constructor(table) {
    Object.assign(this, { table, faults: table.faults });
  }

  async join(user, options = {}) {
    const page = await this.table.join(user, { ui: false, canvas: false, ...options });
    await holdClock(page);
    await this.quiet();
    return page;
  }

  async leave(page) {
    await this.table.leave(page);
    await this.quiet();
  }

  quiet() {
    return this.table.quiet();
  }

  /** Resolves once each page has begun whatever Playwright was told to run on it. */
  async reach() {
    await Promise.all(this.table.pages.map((page) => page.evaluate("0")));
  }

  async wait(seconds) {
    for (let second = 0; second < seconds; second++) {
      await Promise.all(this.table.pages.map(passSecond));
      await this.quiet();
    }
  }

  async reloadDropped() {
    const { host, pages } = this.table;
    if ((await host.rollCall()) === pages.length) return;
    for (const page of pages) {
      if (await page.evaluate(() => game.standIn.catchUp().then(() => game.socket.connected))) continue;
      await this.table.reload(page);
      await this.quiet();
    }
  }

  /** Lets time pass until a command has its outcome. That is null if its sender's page was lost first. */
  async outcomeOf(sending, { reload = true } = {}) {
    let outcome;
    const isLost = (error) => /context was destroyed|has been closed/.test(error.message);
    const ended = sending.catch((error) => (isLost(error) ? null : Promise.reject(error)));
    ended.then(
      (result) => (outcome = result ?? null),
      () => (outcome = null),
    );
    await this.reach();
    await this.quiet();
    for (let second = 0; second < MOST_SECONDS; second++) {
      if (reload) await this.reloadDropped();
      // An outcome comes back through Playwright, which is slower than the table.
      if (outcome === undefined) await this.reach();
      if (outcome !== undefined) return this.quiet().then(() => ended);
      await this.wait(1);
    }
    throw new Error("A command was never answered.");
  }

  /** The ledger as the server has it. */
  ledger(world = this.table.host.dump()) {
    const stored = world.Setting.find(({ key }) => key === "turno.ledger");
    return { waiting: [], history: [], applied: [], unfinished: null, ...JSON.parse(stored?.value ?? "{}") };
  }

  /** Throws unless every page holds the same game, no commit is half made, and nothing unforeseen was logged. */
  async checkHealth() {
    await this.quiet();
    const problems = this.table.takeProblems().filter((problem) => !REFUSED_WRITE.test(problem));
    const games = await Promise.all(this.table.pages.map((page) => page.evaluate(readGame)));
    const [first, ...others] = games.map((text) => JSON.parse(text));
    for (const [part, value] of Object.entries(first)) {
      const other = others.find((game) => !isDeepStrictEqual(game[part], value));
      if (other)
        problems.push(`The pages' ${part} differ:\n${JSON.stringify(value)}\n${JSON.stringify(other[part])}`);
    }
    if (this.ledger().unfinished) problems.push("A commit is still unfinished.");
    if (problems.length > 0) throw new Error(problems.join("\n"));
  }

  /** Empties the world through a GM's page, which is much quicker than a reset. */
  async clear(gm) {
    this.faults.clear();
    await gm.evaluate(async () => {
      await game.settings.set("turno", "ledger", {});
      for (const { documentClass, contents } of [game.combats, game.scenes, game.actors, game.messages]) {
        await documentClass.deleteDocuments(
          contents.map(({ id }) => id),
          { turno: true },
        );
      }
    });
  }

  close() {
    this.table.takeProblems();
    return this.table.close();
  }
}

function readGame() {
  const actor = (of) => of && [of.uuid, of.toObject().system, of.toObject().items, of.toObject().effects];
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const parts = {
    actors: game.actors.map(actor),
    tokens: tokens.map((token) => [token.id, token._source.x, token._source.y, actor(token.actor)]),
    combats: game.combats.map((combat) => [combat.toObject(), combat.turns.map(({ id }) => id)]),
    cards: game.messages.map((message) => [message.id, message.toObject().system]),
    ledgers: game.settings.get("turno", "ledger"),
  };
  // Playwright is slow to carry large objects, and quick with text.
  return JSON.stringify(parts, (key, value) => (key === "_stats" ? undefined : value));
}

export async function openNight(generation) {
  return new Night(
    await openTable({
      generation,
      preload: RULES_AND_ENGINE,
      world: { settings: { "turno.ruleset": "tactical" } },
    }),
  );
}

/** Has a module on these pages stop every write that fires the hook. Gives the function that switches it off. */
export async function veto(pages, hook, name = null) {
  const stop = ([hook, name]) => {
    const id = Hooks.on(hook, (document) => name !== null && document.name !== name);
    window.liftVeto = () => Hooks.off(hook, id);
  };
  await Promise.all(pages.map((page) => page.evaluate(stop, [hook, name])));
  return () => Promise.all(pages.map((page) => page.evaluate(() => void window.liftVeto?.())));
}

/** For holding a write back until the test lets it go. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { opened, open };
}

/** Replaces the page's random numbers with a function's, given as source, also after a reload. */
export async function loadDice(page, uniform) {
  const script = `(function load() {
    if (globalThis.CONFIG) CONFIG.Dice.randomUniform = ${uniform};
    else setTimeout(load);
  })()`;
  await page.addInitScript(script);
  await page.evaluate(script);
}
