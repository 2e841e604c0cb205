import { NEVER_CRITICAL } from "../../../rules/tactical/data/power-fields.ts";
import type { PowerRules, Rule } from "../../../rules/tactical/data/rules.ts";
import { FORMULAS } from "../../../rules/tactical/data/vocabulary.ts";
import { fold } from "../../fold.ts";
import { readRules, readTests, readUsage, type Context } from "../index.ts";
import { Aim } from "./aim.ts";
import type { Card, Left } from "./model.ts";
import { asWritten, leftOf, LONGEST_PART, type Part } from "./parts.ts";
import { mayBeReach, readReach } from "./reach.ts";
import { findRoll } from "./roll.ts";
import { foeOf } from "./targets.ts";
import { capitalised, nodesOf, outsideBrackets, piecesOf, sentencesOf, withoutLeadingStops } from "./text.ts";
import { readCosts, readKeywords } from "./timing.ts";
import { KEYWORD, LABEL, WORD } from "./words.ts";

const ON_MISS = new RegExp(`(?<=[.;] )(?:${WORD.patterns.onMiss}),? `);
const MISS_LAST = new RegExp(`(?<=; )([^;.]{1,200}) (?:${WORD.patterns.onMiss})\\.?$`);
const HIT_LATER = new RegExp(`^[^,.;]{1,200} (?:${WORD.patterns.onHit})(?:,|\\.?$)`);

const OF_THE_ATTACK =
  /^(?:attack|damage|critRange|ignores(?:All)?Co\w+|hasAdvantage|always(?:Hits|Crits)|neverProvokes|doubleRange|ignoresWalls)$/;

/** A line of results, with the lines that carry on from it, such as its aftereffect. */
export interface Outcome extends Part {
  kind: "hit" | "damage" | "miss" | "effect";
  /** It stands above the attack. */
  isEarly?: boolean;
  /** The Sustain line under it. */
  upkeep?: Part;
}

/** "Before the attack, shift", "Shift before you attack" or "Shift, then make the following attack", without the cue. */
export function cueOf(text: string): { isBefore: boolean; text: string } | null {
  const cue = WORD.opening(text, "before") ?? WORD.opening(text, "after");
  if (cue?.rest.startsWith(","))
    return { isBefore: cue.id === "before", text: capitalised(withoutLeadingStops(cue.rest)) };
  const late =
    WORD.find(text, "thenAttack") ??
    (sentencesOf(text).length === 1 && !WORD.find(text, "when") ? WORD.find(text, "before") : null);
  const lead =
    late?.end === text.replace(/[.:]$/, "").length && text.slice(0, late.start).replace(/[,. ]+$/, "");
  return lead ? { isBefore: true, text: `${lead}.` } : null;
}

/** Sorts a power's lines. Those that say how it is used are read at once, and its results wait for them. */
export class PowerLines {
  readonly card: Omit<Card, "lines">;
  readonly aim: Aim;
  readonly outcomes: Outcome[] = [];
  readonly keywords: string[];
  /** The lines that are kept as a reminder if the power can't be aimed. */
  readonly deeds: Part[] = [];
  /** What is left of its rules and results. `aim` has the rest. */
  readonly left: Left[] = [];
  /** Its icon is that of a range or an area, which its text doesn't give. */
  lacksRange = false;

  readonly isTouch: boolean;

  constructor(card: Omit<Card, "lines">, parts: Part[], context: Context) {
    this.card = card;
    this.isTouch = parts.some(({ text }) => WORD.find(text, "byTouch"));
    this.aim = new Aim({ title: card.name, ...context });
    const keywords = [card.keywords, ...parts.map(({ kind, text }) => kind === "keywords" && text)];
    this.keywords = readKeywords(keywords.filter(Boolean).join(", "));

    const {
      special: _special,
      rules = [],
      when = [],
      cost = [],
      before = [],
      vs,
      ...known
    }: Partial<PowerRules> = card.known ?? {};
    this.aim.add(known);
    this.readHead(parts);
    const attackAt = parts.findIndex(({ kind, text }) => /^(?:attack|text)$/.test(kind) && findRoll(text));
    for (const [index, part] of parts.entries()) this.readPart(part, index < attackAt);
    this.aim.settleTargets();
    this.aim.add({ ...known, ...(vs && { vs }), rules, when, cost, before });
    this.settleForm();
  }

  has(keyword: keyof typeof KEYWORD.patterns): boolean {
    return this.keywords.includes(KEYWORD.write(keyword, "en"));
  }

  /** The action and the trigger come first, since the rest may speak of them. */
  private readHead(parts: Part[]): void {
    const { aim, card } = this;
    aim.readTiming(card.timing ?? "", { label: "", line: card.number });
    for (const part of parts) {
      if (part.kind === "timing" && !part.isAmendment) aim.readTiming(part.text, part);
      else if (part.remark && /^(?:attack|effect|trigger)$/.test(part.kind))
        aim.readTiming(part.remark, part);
    }
    for (const part of parts) if (part.kind === "timing" && part.isAmendment) aim.readTiming(part.text, part);
    aim.expect(
      parts.flatMap(({ kind, text }) => (/^(?:text|range|attack)$/.test(kind) && readReach(text)) || [])[0]
        ?.fields,
    );
    for (const part of parts) if (part.kind === "trigger" && part.text) aim.readTrigger(part.text, part);
  }

  private readPart(part: Part, isEarly: boolean): void {
    const { aim, outcomes } = this;
    const { kind, text } = part;
    const leave = (): void => aim.leave(asWritten(part), part);
    if (!text) return;
    if (text.length > LONGEST_PART) return leave();
    switch (kind) {
      case "timing":
      case "keywords":
      case "trigger":
      case "flavour":
      case "prerequisite":
        return;
      case "requirement":
        return aim.readRequirement(part);
      case "cost": {
        const cost = readCosts(text);
        return cost ? aim.add({ cost }) : leave();
      }
      case "special":
        if (cueOf(text)?.isBefore && sentencesOf(text).length === 1)
          return this.readPart({ ...part, kind: "effect" }, true);
        if (isEarly && !aim.fields.form && !this.card.icon && mayBeReach(text.split(" ")[0] ?? ""))
          aim.isLost = true;
        return this.readSpecial(part);
      case "property":
      case "benefit": {
        const { data: rules, left } = readRules(text, aim.context);
        this.left.push(...left.map((clause) => leftOf(part, clause)));
        return aim.add({ rules });
      }
      case "target":
        this.deeds.push(part);
        return aim.readTargets(text, part);
      case "hit":
      case "damage":
      case "miss":
        if (part.remark || (kind !== "damage" && outcomes.some((each) => each.kind === kind))) return leave();
        if (part.isSure)
          aim.add({
            vs: "ac",
            critOn: NEVER_CRITICAL,
            rules: [{ kind: "quality", is: "alwaysHits", when: [] }],
          });
        this.deeds.push(part);
        return void outcomes.push({ ...part, kind });
      case "sustain":
      case "later": {
        const usable = outcomes.filter((each) => kind === "later" || each.kind !== "miss");
        const owner = usable.at(-1);
        if (!owner) return leave();
        this.deeds.push(part);
        if (kind === "sustain" && !owner.upkeep) return void (owner.upkeep = part);
        owner.text = `${owner.text.replace(/[.;,]?$/, ".")} ${asWritten(part)}`;
        return;
      }
      case "text":
      case "range":
      case "attack":
      case "effect": {
        this.deeds.push(part);
        const { rest, hasRoll } = aim.readLine(part);
        if (hasRoll) return this.addOutcomeOfRoll(part, rest);
        if (kind === "attack" && rest) aim.isLost = true;
        // With no roll, a stat block's power may still open with its damage.
        if (rest)
          outcomes.push({
            ...part,
            kind: /^\d/.test(rest) && kind === "text" ? "damage" : "effect",
            text: rest,
            isEarly,
          });
        return;
      }
      default:
        return leave();
    }
  }

  /** What follows the roll on its line: "shift 1 before the attack; 1d8 + 4 damage; on a miss, half damage". */
  private addOutcomeOfRoll(part: Part, rest: string): void {
    const [lead = "", ...others] = piecesOf(rest, /;/g);
    const twice = WORD.find(lead, "andAfter");
    const early =
      others.length > 0 && (!twice || twice.end === lead.length) && cueOf(lead.slice(0, twice?.start).trim());
    // What stands between the roll and its damage happens hit or miss.
    const isAside =
      !early &&
      /^\d+d\d/.test(others[0] ?? "") &&
      !/\d/.test(lead) &&
      !WORD.opening(lead, "onHit") &&
      !LABEL.find(lead, "target");
    const said = isAside || (early && early.isBefore) ? others.join("; ") : rest;
    const text = withoutLeadingStops(WORD.opening(said, "onHit")?.rest ?? said);
    const blanked = outsideBrackets(fold(text));
    const miss = ON_MISS.exec(blanked) ?? MISS_LAST.exec(blanked);
    const hit = text.slice(0, miss?.index).replace(/;? $/, "");
    const { start = 0, end = 0 } =
      (/^\d/.test(hit) && HIT_LATER.test(fold(hit)) && WORD.find(hit, "onHit")) || {};
    if (hit)
      this.outcomes.push({ ...part, kind: "damage", text: hit.slice(0, start).trimEnd() + hit.slice(end) });
    if (miss) {
      const own = miss[1]
        ? text.slice(miss.index, miss.index + miss[1].length)
        : text.slice(miss.index + miss[0].length);
      this.outcomes.push({ ...part, kind: "miss", text: WORD.opening(own, "noDamage")?.rest ?? own });
    }
    if (isAside) this.outcomes.push({ ...part, kind: "effect", text: lead });
    if (!early || !early.isBefore) return;
    this.outcomes.unshift({ ...part, kind: "effect", text: early.text, isEarly: true });
    if (twice) this.outcomes.push({ ...part, kind: "effect", text: early.text });
  }

  private readSpecial(part: Part): void {
    const { aim } = this;
    const whole = readUsage(part.text, aim.context);
    if (whole) return aim.add(whole);
    const unread = sentencesOf(part.text).filter((sentence) => {
      const said = WORD.whole(sentence, "basic")
        ? { basic: true }
        : (readUsage(sentence, aim.context) ?? this.ownRules(sentence, part.isStray));
      if (said) aim.add(said);
      return !said;
    });
    if (unread.length > 0) aim.leave(unread.join(" "), part);
  }

  /**
   * "Ignore cover" and "this attack scores a critical hit on 19" hold for this power alone. A trigger always listens, so
   * it must say which power or state it is about. So must a sentence that stood among the results.
   */
  private ownRules(sentence: string, isStray = false): Partial<PowerRules> | null {
    const { context, fields } = this.aim;
    const { name } = this.card;
    const isNamed = !!name && fold(sentence).includes(fold(name));
    const isOwn = isNamed || !!WORD.find(sentence, "thisPower");
    const when = isOwn && readTests(sentence, context);
    if (when) return { when };
    const { data: rules, left } = readRules(sentence, {
      ...context,
      powers: [name, ...(context.powers ?? [])],
    });
    // A power never grants itself by name (T106).
    for (const node of nodesOf(rules))
      if (node.kind === "grant" && node.name === name) Object.assign(node, { what: "again", name: "" });
    const fits = (rule: Rule): boolean =>
      rule.kind === "trigger"
        ? isNamed || rule.when.some(({ kind }) => kind === "state")
        : !!fields.vs &&
          (isOwn || !isStray) &&
          OF_THE_ATTACK.test(rule.kind === "bonus" ? rule.on : rule.kind === "quality" ? rule.is : "");
    return left.length === 0 && rules.every(fits) ? { rules } : null;
  }

  private settleForm(): void {
    const { aim, card } = this;
    const { fields } = aim;
    // A personal power has nothing to hit or miss, whatever its line is called.
    const [only, another] = this.outcomes;
    if (only?.kind === "hit" && !another && !fields.vs && fields.form === "personal") only.kind = "effect";
    const hasBlow = this.outcomes.some(({ kind }) => kind === "hit" || kind === "miss");
    const isAimed = fields.vs || aim.hasTargets || this.outcomes.some(({ kind }) => kind === "damage");
    this.lacksRange = !fields.form && card.icon?.form === "other";
    if ((this.lacksRange && isAimed) || (fields.vs ? fields.form === "personal" && !foeOf(fields) : hasBlow))
      aim.isLost = true;
    if (isAimed || card.icon?.form === "melee") fields.form ??= "melee";
  }
}

/** A monster's stated bonus counts its weapon already. */
export function toolOf(
  lines: PowerLines,
  { tool, attackBonus, damage = "" }: Partial<PowerRules>,
): PowerRules["tool"] {
  const usesDice = FORMULAS.usesWeapon(damage);
  if (lines.card.known?.tool) return lines.card.known.tool;
  if (typeof attackBonus === "number" && !usesDice) return "none";
  if (tool) return tool;
  return lines.has("implement") && !(usesDice && lines.has("weapon"))
    ? "implement"
    : lines.has("weapon")
      ? "weapon"
      : "none";
}
