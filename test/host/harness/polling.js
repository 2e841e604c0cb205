// A commit is several writes, and each page hears of them in its own time. So a poll that has seen one of them also
// waits for the table to fall quiet, and the test may then read the others, on any page.
import { afterAll, expect } from "vitest";
import { allQuiet } from "./table.js";

const thenQuiet = (assertion) =>
  new Proxy(assertion, {
    get: (target, key) =>
      key === "not" ? thenQuiet(target.not) : (...expected) => target[key](...expected).then(allQuiet),
  });

const { poll } = expect;
expect.poll = (read, options) => thenQuiet(poll(read, options));
// The next file shares this `expect`.
afterAll(() => void (expect.poll = poll));
