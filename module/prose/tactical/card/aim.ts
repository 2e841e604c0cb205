import type { PowerRules } from "../../../rules/tactical/data/rules.ts";
import { isArea, TURN_ACTIONS, type TurnAction } from "../../../rules/tactical/data/vocabulary.ts";
import { readActions, readTargets, readTests, readTrigger, readTriggers, readUsage } from "../index.ts";
import type { CardContext, Left } from "./model.ts";
import { asWritten, leftOf, type Part } from "./parts.ts";
import { mayBeReach, readReach, type Reach } from "./reach.ts";
import { findRoll, readOtherBonus, readRollRemark } from "./roll.ts";
import {
  anyTargets,
  contextFrom,
  impliedBy,
  isUser,
  openingTargets,
  readLeastRange,
  targetsIn,
  triggeringOne,
  type Named,
} from "./targets.ts";
import { openingRemark, outsideBrackets, piecesOf, sentencesOf, withoutLeadingStops } from "./text.ts";
import { opensWithWhen, readTiming } from "./timing.ts";
import { USAGE, WORD } from "./words.ts";

type Place = Pick<Part, "label" | "line">;

const THEN = new RegExp(`,? (?:${WORD.patterns.then})$`);
/** Where we can't tell who in a burst is spared, the user picks them all. */
const ANY_NUMBER = 30;

const MOST_TRIGGERS = 5;

export function isInTurn(action: string | undefined): action is TurnAction {
  return TURN_ACTIONS.some((usual) => usual === action);
}

/** Gathers what a power's lines say of when it is used, on whom, and with what roll. */
export class Aim {
  readonly fields: Partial<PowerRules> = {};
  readonly left: Left[] = [];
  /** What is shown on the power's card, since nothing automates it. */
  readonly special: string[] = [];
  /** Its range, its targets or its roll isn't understood, so nothing that it does can be automated. */
  isLost = false;
  hasRange = false;
  /** A die picks its one target in its area. */
  isRandom = false;
  /** Its targets are those that its user passes. */
  isOnTheWay = false;
  /** Its trigger speaks of its target, or its Target line of its trigger. */
  isBound = false;
  private readonly given: CardContext;
  private expected: Reach | undefined;
  private isSettled = false;
  private readonly targets: [string, Place][] = [];

  constructor(context: CardContext) {
    this.given = context;
  }

  get context(): CardContext {
    return {
      trigger: null,
      ...this.given,
      ...contextFrom({ ...this.expected, ...this.fields }, this.isSettled && this.hasTargets),
    };
  }

  /** A trigger may speak of the range that a later line gives. */
  expect(reach: Reach | undefined): void {
    this.expected = reach;
  }

  /** Lists grow, and anything else is replaced. */
  add({ rules = [], when = [], cost = [], before = [], ...others }: Partial<PowerRules>): void {
    const { fields } = this;
    Object.assign(fields, others, {
      rules: [...(fields.rules ?? []), ...rules],
      when: [...(fields.when ?? []), ...when],
      cost: [...(fields.cost ?? []), ...cost],
      before: [...(fields.before ?? []), ...before],
    });
  }

  leave(text: string, place: Place, shown = text): void {
    this.left.push(leftOf(place, text));
    this.special.push(shown);
  }

  readTiming(text: string, place: Place): void {
    const { fields, rest } = readTiming(text);
    this.add(fields);
    for (const clause of rest) {
      // It comes back on some event, which the GM watches for if we can't.
      if (USAGE.opening(clause, "recharge")) this.fields.usage ??= "encounter";
      const usage = readUsage(clause, this.context);
      const when = WORD.opening(clause, "requires") && readTests(clause, this.context);
      if (usage ?? when) this.add(usage ?? { when: when ?? [] });
      else if (this.isOutOfTurn && opensWithWhen(clause)) this.readTrigger(clause, place);
      else this.leave(clause, place);
    }
  }

  readTrigger(text: string, place: Place): void {
    const { fields } = this;
    this.isBound ||= !!WORD.find(text, "theTarget") && !WORD.find(text, "targetOf");
    this.isBound ||= !!WORD.opening(text, "theCreature");
    const cue = WORD.opening(text, "triggered")?.rest ?? "";
    const [triggeredBy, ...others] = readTriggers(opensWithWhen(cue) ? cue : text, this.context);
    const { action, triggeredBy: first, orTriggeredBy = [] } = fields;
    if (triggeredBy && first)
      return this.add({ orTriggeredBy: [...orTriggeredBy, triggeredBy, ...others].slice(0, MOST_TRIGGERS) });
    // It is offered at its event, and paid for with an action of its user's own turn.
    if (triggeredBy && isInTurn(action))
      this.add({ action: "free", cost: [{ of: action, amount: 1, pool: "" }] });
    if (!this.awaitsTrigger) {
      const when = isInTurn(action) && readTests(text, this.context);
      return when
        ? this.add({ when })
        : this.leave(text, place, asWritten({ ...place, kind: "trigger", text }));
    }
    fields.action ??= "none";
    this.add(triggeredBy ? { triggeredBy, orTriggeredBy: others } : { triggerText: text });
    if (!triggeredBy) this.left.push(leftOf(place, text));
  }

  readRequirement(part: Part): void {
    const when = readTests(part.text, this.context);
    if (when) this.add({ when });
    else this.leave(part.text, part, asWritten(part));
  }

  readTargets(text: string, place: Place): void {
    this.targets.push([text, place]);
  }

  /** Reads the trigger, range and roll that a line opens with. Gives what follows them. */
  readLine(part: Part): { rest: string; hasRoll: boolean } {
    let { text } = part;
    const [first = "", ...others] = sentencesOf(text);
    const cue = WORD.opening(first, "useWhen")?.rest ?? "";
    if (opensWithWhen(cue) && this.awaitsTrigger) {
      this.readTrigger(cue, part);
      text = others.join(" ");
    }
    const roll = findRoll(text);
    if (!roll || part.kind === "effect") return { rest: this.readOpening(text, part), hasRoll: false };
    if (!roll.fields || this.fields.vs || sentencesOf(roll.before).length > 2) this.isLost = true;
    else this.add(roll.fields);
    for (const piece of piecesOf(roll.before, /[;:]/g)) this.readPiece(piece.replace(/[,.]$/, ""), part);

    const { remark, rest } = openingRemark(roll.after);
    for (const piece of piecesOf(remark, /;/g)) this.readRemark(piece, part);
    const [, aside = "", outcome = ""] = /^(?:, ?([^;.]*)(?:[;.]|$))?(.*)$/.exec(rest) ?? [];
    // After a comma comes either the hit, or more about the attack.
    const isAside =
      aside && (readRollRemark(aside) || (outcome.trim() && !/\d/.test(aside) && rest.includes(";")));
    if (isAside) this.readRemark(aside, part);
    else if (/^\p{Ll}/u.test(rest) && !WORD.opening(rest, "onHit")) this.isLost = true;
    return { rest: withoutLeadingStops(isAside ? outcome : rest), hasRoll: true };
  }

  /** Once all the lines are read. */
  settleTargets(): void {
    for (const [text, place] of this.targets) {
      this.isRandom =
        !!this.fields.vs && isArea({ form: this.fields.form ?? null }) && !!WORD.whole(text, "oneAtRandom");
      this.isOnTheWay = this.fields.form === "melee" && !!WORD.whole(text, "onTheWay");
      if (this.isRandom || this.isOnTheWay) break;
      const targets =
        triggeringOne(text, this.isOutOfTurn) ?? targetsIn(text, this.context, this.fields.form);
      if (!targets) this.leave(text, place, asWritten({ ...place, kind: "target", text }));
      const chosen = targets ?? openingTargets(text, this.context) ?? anyTargets(this.fields);
      if (chosen) this.applyTargets(chosen, !targets);
      else this.isLost = true;
      this.isBound ||= triggeringOne(text, true) !== null;
      if (chosen && !this.given.isLiteral) this.add(impliedBy(text, chosen, this.fields.when));
    }
    this.isSettled = true;
  }

  get hasTargets(): boolean {
    return this.targets.length > 0;
  }

  private get isOutOfTurn(): boolean {
    return !isInTurn(this.fields.action);
  }

  private get awaitsTrigger(): boolean {
    return this.isOutOfTurn && !this.fields.triggeredBy && !this.fields.triggerText;
  }

  /** With no roll to mark its end, only a trigger and a range are taken from a line. */
  private readOpening(text: string, part: Part): string {
    let rest = text;
    const cut = (at: RegExp): [string, string] => {
      const index = outsideBrackets(rest).search(at);
      return index < 0 ? [rest, ""] : [rest.slice(0, index), rest.slice(index + 1).trim()];
    };
    const [opening, later] = cut(/:/);
    if (
      isInTurn(this.fields.action) &&
      later &&
      opensWithWhen(opening) &&
      readTrigger(opening, this.context)
    ) {
      this.readTrigger(opening, part);
      rest = later;
    }
    if (this.fields.action && this.awaitsTrigger && !readReach(rest)) {
      const [clause, after] = cut(/[;:]/);
      const [short, afterComma] = cut(/,/);
      const isOne = after && sentencesOf(clause).length === 1;
      if (
        isOne &&
        (opensWithWhen(clause) ||
          (part.kind === "text" && rest[clause.length] === ":") ||
          readTrigger(clause, this.context))
      ) {
        this.readTrigger(clause, part);
        rest = after;
      } else if (afterComma && opensWithWhen(short) && readTrigger(short, this.context)) {
        this.readTrigger(short, part);
        rest = afterComma;
      }
    }
    while (rest) {
      const [piece, after] = cut(/[;:]|\.(?= |$)/);
      const targets = WORD.opening(piece, "targets")?.rest;
      const when =
        after && rest[piece.length] !== "." && !targets && !opensWithWhen(piece)
          ? readTests(piece, this.context)
          : null;
      const whom = WORD.opening(piece, "onlyOn")?.rest ?? piece;
      const isListed = after && !this.hasTargets && rest[piece.length] === ";";
      if (targets && this.fields.form && readTargets(targets, this.context)) this.readTargets(targets, part);
      else if (isListed && targetsIn(whom, this.context)) this.readTargets(whom, part);
      else if (when) this.add({ when });
      else if (WORD.whole(piece, "automatic")) this.fields.vs = null;
      else if (this.fields.form || !this.readRange(piece, part)) {
        if (
          !this.fields.form &&
          (part.kind === "range" || (!after && !rest.endsWith(".") && mayBeReach(piece.split(" ")[0] ?? "")))
        )
          this.isLost = true;
        break;
      }
      rest = after;
    }
    return rest;
  }

  /** "Close burst 2 (enemies in the burst)", or "Melee weapon, one creature". */
  private readRange(piece: string, place: Place): boolean {
    const reach = readReach(piece);
    if (!reach || /^[\p{L}+-]|^\([^)]*\d\/\d/u.test(reach.rest)) return false;
    this.add(reach.fields);
    this.hasRange = true;
    const { remark, rest } = openingRemark(reach.rest);
    const listed = withoutLeadingStops(rest);
    if (
      remark &&
      (listed || readRollRemark(remark) || readLeastRange(remark) || readTests(remark, this.context))
    )
      this.readRemark(remark, place);
    else if (remark) this.readTargets(remark, place);
    if (listed) this.readTargets(listed, place);
    return true;
  }

  /** What stands before the roll. */
  private readPiece(piece: string, place: Place): void {
    if (this.readRange(piece, place) || this.readKnownRemark(piece, place)) return;
    if (this.fields.action && this.awaitsTrigger && opensWithWhen(piece))
      return this.readTrigger(piece, place);
    const charges = WORD.find(piece, "charges");
    if (charges?.end === piece.length && isUser(piece.slice(0, charges.start), this.given))
      return this.add({ charge: true });
    const only = WORD.find(piece, "canAttack");
    const when =
      only &&
      isUser(piece.slice(0, only.start), this.given) &&
      readTests(piece.slice(only.end).trim(), this.context);
    if (when) return this.add({ when });
    const before = readActions(piece.replace(THEN, ""), this.context);
    // In "it makes a charge attack: +6 vs. AC", the roll is that attack and not another.
    if (before.left.length === 0 && before.data.at(-1)?.kind !== "grant")
      return this.add({ before: before.data });
    if (mayBeReach(piece) && !this.fields.form) this.isLost = true;
    this.leave(piece, place);
  }

  private readRemark(piece: string, place: Place): void {
    const rules = readOtherBonus(piece, this.fields.attackBonus, this.context);
    if (rules) return this.add({ rules });
    if (this.readKnownRemark(piece, place)) return;
    if (this.fields.action && this.awaitsTrigger) this.readTrigger(piece, place);
    // It may spare some of those in the area.
    else if (isArea({ form: this.fields.form ?? null }) && !/^[+−-]\d/.test(piece))
      this.readTargets(piece, place);
    else this.leave(piece, place);
  }

  private readKnownRemark(piece: string, place: Place): boolean {
    const { context } = this;
    const targets = (WORD.opening(piece, "targets") ?? WORD.opening(piece, "onlyOn"))?.rest;
    const roll = readRollRemark(piece) ?? readLeastRange(piece);
    if (roll) this.add(roll);
    else if (targets ?? triggeringOne(piece, this.isOutOfTurn) ?? targetsIn(piece, context))
      this.readTargets(targets ?? piece, place);
    else if (this.fields.action && this.awaitsTrigger && readTrigger(piece, context))
      this.readTrigger(piece, place);
    else {
      const when = readTests(piece, context);
      if (when) this.add({ when });
      return when !== null;
    }
    return true;
  }

  private applyTargets({ affects, maxTargets, when, ...more }: Named, isPartial: boolean): void {
    this.add(more);
    if (affects !== "creatures") this.add({ affects });
    const { form = null } = this.fields;
    const picks = maxTargets || (isPartial ? ANY_NUMBER : 0);
    this.add(isArea({ form }) ? { when, picks } : { when, maxTargets });
    if (picks && isArea({ form }) && form !== "burst" && (isPartial || !this.fields.vs)) this.isLost = true;
  }
}
