import { defineConfig } from "vitest/config";

const inBrowser = ["test/browser/**/*.test.{ts,js}", "test/host/tests/**/*.test.{ts,js}"];

/** These replace a module, so each needs modules of its own. All the other files share theirs, which is quicker. */
const isolated = ["test/engine/migrations/**/*.test.ts"];

const cacheDir = ".cache/vite";

export default defineConfig({
  cacheDir,
  test: {
    maxWorkers: 2,
    projects: [
      {
        cacheDir,
        test: {
          name: "unit",
          include: ["test/**/*.test.{ts,js}"],
          exclude: [...inBrowser, ...isolated],
          isolate: false,
          testTimeout: 60_000,
        },
      },
      { cacheDir, test: { name: "unit-isolated", include: isolated, testTimeout: 60_000 } },
      {
        cacheDir,
        test: {
          name: "browser",
          include: inBrowser,
          // A page often waits for another, so a third file keeps two cores busy.
          maxWorkers: 3,
          globalSetup: "test/host/harness/browser.js",
          setupFiles: "test/host/harness/polling.js",
          isolate: false,
          testTimeout: 180_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 20_000 } },
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
