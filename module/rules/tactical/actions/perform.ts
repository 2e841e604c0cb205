import { ALTERATIONS } from "../data/actions.ts";
import { mention, phrase } from "../../kernel/text.ts";
import { holds, immunityTo } from "../creature/standing.ts";
import { isLastAct } from "../creature/vitals.ts";
import { isAboutTarget } from "../data/facts.ts";
import { DEED_ICONS } from "../data/icons.ts";
import type { Action } from "../data/rules.ts";
import type { Doing, Step } from "../data/steps.ts";
import { perform as setGoing, situationOf } from "../events.ts";
import type { StepOf, Table } from "../model.ts";
import { pair } from "../words.ts";
import { alterationActions } from "./alterations.ts";
import { attackActions } from "./attacks.ts";
import { drop } from "./drop.ts";
import { effectActions } from "./effects.ts";
import { healthActions } from "./health.ts";
import { initiative } from "./initiative.ts";
import { moveActions } from "./moves.ts";
import { aimedAt, drawn, isAlive, recipientsOf, type Handler, type Handlers } from "./parts.ts";
import { placeActions } from "./places.ts";
import { reveal } from "./reveal.ts";

const HANDLERS: Handlers<Action["kind"]> = {
  ...healthActions,
  ...effectActions,
  ...placeActions,
  ...moveActions,
  ...attackActions,
  ...alterationActions,
  reveal,
  drop,
  initiative,

  group(table, action, doing, to) {
    for (const each of to.map((id) => aimedAt(doing, id)))
      setGoing(table, holds(action.if, situationOf(table, each)) ? action.do : action.otherwise, each);
  },

  choose(table, { options, byRecipient, random }, doing, to) {
    const choices = options.map(({ label }, index) => ({
      id: String(index),
      label: label || String(index + 1),
    }));
    for (const id of to) {
      if (random) {
        setGoing(table, drawn(table, options, 1, doing)[0]?.do ?? [], aimedAt(doing, id));
        continue;
      }
      const who = byRecipient ? id : doing.roles.user;
      const text = phrase("TURNO.Tactical.Question.Variant", {
        name: mention(who),
        power: doing.source.label,
      });
      const { choice } =
        choices.length > 1 ? table.ask({ kind: "choice", who, text, choices }) : { choice: null };
      const picked = options[Number(choice)]?.do ?? [];
      // One who has only put several deeds in order may still turn each of them down.
      const isWanted =
        choice !== null && (picked.length === 1 || options.some((option) => option.do.length === 0));
      setGoing(table, picked, { ...aimedAt(doing, id), ...(isWanted && { chosenBy: who }) });
    }
  },

  /** T119. Only those who may see its owner's sheet read the sentence. */
  remind(table, { text, when }, { roles, facts }) {
    const reminder = phrase("TURNO.Tactical.Event.Reminder");
    const whom = (facts.targets?.length ?? 0) > 1 && isAboutTarget(when) && roles.target;
    const detail = phrase("TURNO.Tactical.Effect.Several", { parts: [text] });
    table.emit({
      kind: "reminder",
      about: roles.user,
      text: whom && !table.state.creatures.get(whom)?.hidden ? pair(reminder, mention(whom)) : reminder,
      detail,
      icon: DEED_ICONS.remind,
      rule: "T119",
    });
  },
};

/** These still mean something when their recipient has just died. */
const EVEN_IF_DEAD: Action["kind"][] = ["group", "choose", "grant", "end", "swap"];
const AT_ONCE: Action["kind"][] = [...ALTERATIONS, "group", "choose", "end"];
const HARMFUL: Action["kind"][] = ["damage", "attack", "grab"];
const WARDED: Action["kind"][] = ["effect", "grab", "move", "swap", "grant", "drop", "initiative"];

/** T114: immunity to a keyword stops all that the power does but its damage, ongoing damage among that. */
function pastImmunity(table: Table, action: Action, doing: Doing, id: string): Action | null {
  const { keywords = [] } = doing.facts;
  if (keywords.length === 0 || id === doing.roles.user || !WARDED.includes(action.kind)) return action;
  if (!immunityTo(table.state, table.creature(id), { target: doing.roles.user, facts: doing.facts }))
    return action;
  table.emit({
    kind: "immune",
    about: id,
    text: phrase("TURNO.Tactical.Event.Immune", { what: doing.source.label }),
    rule: "T114",
  });
  if (action.kind !== "effect") return null;
  const rules = action.rules.filter(({ kind }) => kind === "ongoing");
  return rules.length > 0
    ? { ...action, conditions: [], rules, state: "", steps: [], aftereffect: [], sustain: [], track: null }
    : null;
}

/** Of an answer that waits, only what may bear on the blow is done now. `finish` does the rest. */
function isPutOff(table: Table, step: StepOf<"perform">): boolean {
  const { action, doing } = step;
  if (!doing.waits || !doing.pending || AT_ONCE.includes(action.kind)) return false;
  const later = table.note<Step[]>(`later ${doing.pending}`) ?? [];
  if (action.kind === "effect" && action.conditions.length + later.length === 0) return false;
  table.setNote(`later ${doing.pending}`, [
    ...later,
    { ...step, doing: { ...doing, waits: false, pending: null } },
  ]);
  return true;
}

/** Carries out one action, for all its recipients. */
export function perform(table: Table, step: StepOf<"perform">): void {
  if (isPutOff(table, step)) return;
  const {
    action,
    doing: { once, ...doing },
    isUntested,
  } = step;
  if (isUntested && !holds(action.when, situationOf(table, doing))) return;
  const handler = HANDLERS[action.kind] as Handler<Action["kind"]>;
  if (!("to" in action)) return handler(table, action, doing, [doing.roles.user]);
  const isThere = (id: string): boolean =>
    EVEN_IF_DEAD.includes(action.kind)
      ? table.state.creatures.has(id)
      : isAlive(table, id) || (id === doing.roles.user && isLastAct(table.creature(id), doing.roles));
  const plain: string[] = [];
  const done = (once && table.note<string[]>(once)) || [];
  const recipients = recipientsOf(table, action.to, doing, HARMFUL.includes(action.kind)).filter(
    (id) => isThere(id) && !done.includes(id),
  );
  if (
    recipients.length === 0 &&
    action.kind === "attack" &&
    action.to.kind === "inArea" &&
    action.to.count !== 0
  )
    table.emit({ kind: "note", about: null, text: phrase("TURNO.Tactical.Event.NobodyInReach") });
  if (once) table.setNote(once, [...done, ...recipients]);
  for (const id of recipients) {
    const felt = pastImmunity(table, action, doing, id);
    if (felt === action) plain.push(id);
    else if (felt) handler(table, felt, doing, [id]);
  }
  if (plain.length > 0) handler(table, action, doing, plain);
}
