import { phrase } from "../../kernel/text.ts";
import { DEED_ICONS } from "../data/icons.ts";
import { tell } from "../events.ts";
import type { Table } from "../model.ts";

export function grantMilestone(table: Table, id: string): void {
  table.edit(id, ({ system }) => void (system.actionPoints += 1));
  const text = phrase("TURNO.Tactical.Event.Milestone");
  table.emit({ kind: "milestone", about: id, text, tone: "good", icon: DEED_ICONS.milestone, rule: "T19" });
  tell(table, [["milestone", id, null]]);
}
