// What a use of a power has come to, for the formulas that ask (T102). Nothing is counted unless some rule does.
import { isMentioned } from "./roster.ts";
import type { SoFar } from "../data/facts.ts";
import type { Doing, Use } from "../data/steps.ts";
import type { Table } from "../model.ts";

const NOTHING: SoFar = { attacks: 0, hits: 0, inflicted: 0, travelled: 0 };

export function isCounting({ state }: Table): boolean {
  return isMentioned(state, "soFar");
}

export function soFarIn(table: Table, use: string): SoFar | undefined {
  return isCounting(table) ? (table.note<SoFar>(`soFar ${use}`) ?? NOTHING) : undefined;
}

export function addSoFar(table: Table, uses: string[], name: keyof SoFar, more: number): void {
  for (const use of uses) {
    const soFar = soFarIn(table, use) ?? NOTHING;
    table.setNote(`soFar ${use}`, { ...soFar, [name]: soFar[name] + more });
  }
}

/** An attack counts for its own use, and for the one that it is a part of. */
export function countedUnder({ id, within }: Use): string[] {
  return within ? [id, countOfDoing(within.doing)] : [id];
}

/** Whose count its passives go by: the outer use's, unless it is a power of its own that was merely granted. */
export function countOf({ id, source, within }: Use): string {
  const isPart = within && (within.doing.source.origin === source.origin || within.rules.length > 0);
  return isPart ? countOfDoing(within.doing) : id;
}

/** The actions that an effect keeps for later belong to no use. */
export function countOfDoing({ use, source }: Doing): string {
  return use?.id ?? source.effect ?? source.origin;
}
