// How much a run of the tests covers.
const { TURNO_ALL, TURNO_VERSION, TURNO_SCREENSHOTS, TURNO_LAG } = process.env;

/** `npm test -- --all`. */
export const isFullRun = TURNO_ALL === "1";

/** Both Foundry versions in a full run, and otherwise one. */
export const generationsOr = (usual) => (isFullRun ? [13, 14] : [Number(TURNO_VERSION ?? usual)]);

/** The versions for most tests. One that is about what differs between them names both itself. */
export const GENERATIONS = generationsOr(14);

/** Of the languages and themes in which a test looks at the same thing, all in a full run, and otherwise the first. */
export const variants = (all) => (isFullRun ? all : all.slice(0, 1));

export const wantsScreenshots = isFullRun || TURNO_SCREENSHOTS === "1";

/** Milliseconds added to every write and to all that a player hears, to show a test that reads too early. */
export const lag = Number(TURNO_LAG ?? 0);
