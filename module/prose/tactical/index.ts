export type { Blow, Context, Reading, Targets, Usage } from "./context.ts";
export { MOST_LETTERS, MOST_SENTENCES } from "./passage.ts";
export * from "./read.ts";
export * from "./write.ts";
