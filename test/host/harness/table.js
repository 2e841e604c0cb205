import path from "node:path";
import { builtSystem, projectRoot } from "../../../tools/project.ts";
import { startHost } from "../server/host.js";
import { openBrowser } from "./browser.js";
import { seedDice } from "./dice.js";
import { lag, wantsScreenshots } from "./matrix.js";
import { watchForProblems } from "./problems.js";
import { preloadChunks, watchScripts } from "./scripts.js";

const SETTLE_LIMIT_MS = 60_000;

const openTables = new Set();

/** See `Table#quiet`. */
export const allQuiet = () => Promise.all([...openTables].map((table) => table.quiet()));

/** One host, and a page for each user who joins. */
class Table {
  problems = [];
  #users = new Map();
  #fetching = new Map();
  #preload;

  constructor(host, browser, preload) {
    this.#preload = preload;
    this.host = host;
    this.browser = browser;
    this.url = host.url;
    this.stats = host.stats;
    this.faults = host.faults;
    this.generation = host.generation;
    openTables.add(this);
  }
  get pages() {
    return [...this.#users.keys()].filter((page) => !page.isClosed());
  }

  /** Each page has its own storage, like a separate computer. */
  async join(
    user,
    {
      lang = "en",
      ui = true,
      canvas = true,
      paint = false,
      theme = "light",
      viewport = { width: 1366, height: 768 },
    } = {},
  ) {
    const context = await this.browser.newContext({ viewport, colorScheme: theme, locale: lang });
    const page = await context.newPage();
    this.#users.set(page, user);
    this.#fetching.set(page, watchScripts(page));
    await seedDice(page);
    watchForProblems(page, (text) => this.problems.push(`${user}: ${text}`));
    const off = (value) => value === false || value === "off";
    const query = new URLSearchParams({
      user,
      lang,
      theme,
      ...(!paint && { paint: "off" }),
      ...(off(ui) && { ui: "off" }),
      ...(off(canvas) && { canvas: "off" }),
    });
    await page.goto(`${this.url}/game?${query}`);
    try {
      return await this.#booted(page);
    } catch (error) {
      throw new Error(
        [`${user} did not reach "ready": ${error.message}`, ...this.takeProblems()].join("\n"),
        { cause: error },
      );
    }
  }
  async #booted(page) {
    await page.waitForFunction(() => "standInBooted" in globalThis);
    await page.evaluate(() => globalThis.standInBooted);
    await this.#preload(page);
    return page;
  }
  async reload(page) {
    await page.reload();
    return this.#booted(page);
  }
  /** Resolves once the server has seen the user go. */
  async leave(page) {
    const user = this.#users.get(page);
    await page.context().close();
    const stays = this.pages.some((other) => this.#users.get(other) === user);
    const isOnline = () =>
      this.host.summary().users.some(({ id, name, active }) => active && [id, name].includes(user));
    while (!stays && isOnline()) await new Promise((resolve) => setTimeout(resolve, 5));
  }
  async reset(world) {
    this.host.reset(world, { reload: false });
    for (const page of this.pages) await this.reload(page);
  }

  /** Waits until no request or script is in flight and every connected client has handled all that was sent. */
  settle() {
    return this.#untilIdle(() =>
      Promise.all(this.pages.map((page) => page.evaluate(() => game.standIn.catchUp()))),
    );
  }
  /** As `settle`, but a write that a test holds back may still be open, and a page may be reloading. */
  quiet() {
    return this.#untilIdle(() => this.host.rollCall().then(() => []));
  }
  /** `catchUp` gives how many requests each page still has in flight. */
  async #untilIdle(catchUp) {
    const deadline = Date.now() + SETTLE_LIMIT_MS;
    for (let quietRounds = 0; quietRounds < 2;) {
      if (Date.now() > deadline)
        throw new Error("The table did not settle: a client keeps writing, or a write is held back.");
      const before = this.host.traffic();
      const inFlight = await catchUp();
      const fetching = this.pages.map((page) => this.#fetching.get(page)());
      quietRounds =
        [...inFlight, ...fetching].some(Boolean) || this.host.traffic() !== before ? 0 : quietRounds + 1;
    }
  }

  /** `name` is a picture's path, or a bare name to save under `.cache/screenshots/` if screenshots are wanted. */
  async screenshot(page, name, { selector = "", ...options } = {}) {
    const isPath = /\.(png|jpg)$/.test(name);
    if (!isPath && !wantsScreenshots) return;
    const file = isPath ? name : path.join(projectRoot, ".cache/screenshots", `${name}.png`);
    await page.evaluate(async () => {
      await document.fonts.ready;
      if (canvas.initialized) await canvas.settled().then(() => canvas.app.render());
    });
    await (selector ? page.locator(selector).first() : page).screenshot({
      path: file,
      animations: "disabled",
      ...options,
    });
  }

  /** Returns the problems so far and forgives them, for a test that expects some. */
  takeProblems() {
    return this.problems.splice(0);
  }
  assertClean() {
    const problems = this.takeProblems();
    if (problems.length)
      throw new Error(
        `The pages reported ${problems.length} problem(s):\n${[...new Set(problems)].join("\n")}`,
      );
  }
  async close() {
    openTables.delete(this);
    await this.browser.close();
    await this.host.close();
    this.assertClean();
  }
}

/** @param {Partial<import("../server/host.js").HostOptions> & { preload?: string[] }} options */
export async function openTable({ systemPath = builtSystem, preload = [], ...options } = {}) {
  const host = await startHost({ systemPath, cache: true, lag, ...options });
  try {
    return new Table(host, await openBrowser(), (page) => preloadChunks(page, systemPath, preload));
  } catch (error) {
    await host.close();
    throw error;
  }
}
