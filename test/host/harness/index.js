export { startHost } from "../server/host.js";
export { userId } from "../server/world.js";
export { fixDice } from "./dice.js";
export { GENERATIONS, generationsOr, isFullRun, lag, variants } from "./matrix.js";
export { openTable } from "./table.js";
