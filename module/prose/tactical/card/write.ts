import type { Action, PowerRules, Rule } from "../../../rules/tactical/data/rules.ts";
import { isArea } from "../../../rules/tactical/data/vocabulary.ts";
import type { Language } from "../../languages.ts";
import { writeActions, writeHit, writeRules, writeTests, writeTrigger, type Context } from "../index.ts";
import { isInTurn } from "./aim.ts";
import { refundOf } from "./power.ts";
import { writeReach } from "./reach.ts";
import { writeRoll } from "./roll.ts";
import { writeNamed } from "./targets.ts";
import { capitalised, isSame } from "./text.ts";
import { readKeywords, writeCosts, writeKeywords, writeUsage } from "./timing.ts";
import { asVaried, type Variant } from "./variants.ts";
import { ACTION, KEYWORD, LABEL, TIMING, WORD, type Label } from "./words.ts";

/** `usage` and `action` are a power's two opening lines, and `text` is a trait's. These have no label. */
export interface WrittenLine {
  kind: Label | "usage" | "action" | "text";
  label: string;
  text: string;
}

type Attack = Pick<PowerRules, "damage" | "damageTypes" | "pickType" | "halfOnMiss" | "onHit" | "onMiss">;

/** The target of a personal power is its user. */
function forUser(actions: readonly Action[]): Action[] {
  return actions.map((action) =>
    "to" in action && action.to.kind === "target" ? { ...action, to: { kind: "user" } } : action,
  );
}

class Writer {
  readonly lines: WrittenLine[] = [];
  private readonly language: Language;

  /** What the reader of the power being written will take for granted. */
  private context: Context = {};

  constructor(language: Language) {
    this.language = language;
  }

  power(given: PowerRules): void {
    const { language } = this;
    const personal = given.form === "personal";
    const power = personal ? { ...given, before: forUser(given.before), onUse: forUser(given.onUse) } : given;
    const { action, triggeredBy, form, affects, maxTargets, vs } = power;
    const keywords = readKeywords(power.keywords);
    this.context = {
      trigger: triggeredBy,
      personal,
      stance: keywords.includes(KEYWORD.write("stance", "en")),
    };
    if (power.tool !== "none") keywords.push(KEYWORD.write(power.tool, "en"));
    const listed = writeKeywords([...new Set(keywords)], language);
    this.plain("usage", [writeUsage(power, language), listed].filter(Boolean).join(" • "));
    const isOptional = power.can && triggeredBy && action === "none";
    const optional = isOptional ? ` (${TIMING.write("optional", language)})` : "";
    this.plain("action", `${ACTION.write(action, language)}${optional} • ${writeReach(power, language)}`);
    if (!isInTurn(action))
      this.line("trigger", triggeredBy ? writeTrigger(triggeredBy, language) : power.triggerText);
    for (const other of power.orTriggeredBy) this.line("trigger", writeTrigger(other, language));
    if (power.when.length > 0) this.line("requirement", writeTests(power.when, language));
    this.line("cost", writeCosts(power.cost, language));
    if (vs) this.before(power.before);
    if (form !== "personal")
      this.line(
        "target",
        writeNamed(
          {
            affects,
            maxTargets: isArea(power) ? power.picks : maxTargets,
            when: [],
            withUser: power.withUser,
            orUser: power.orUser,
            freeAim: power.freeAim,
          },
          language,
        ),
      );

    const roll = vs ? writeRoll(power, language) : { text: "", rules: power.rules };
    this.line("attack", roll.text);
    if (vs) this.results(power);
    else {
      this.before(power.before);
      this.damage(power);
    }
    const isReliable = keywords.includes(KEYWORD.write("reliable", "en"));
    this.actions(
      "effect",
      power.onUse.filter((each) => !isReliable || !isSame([each], refundOf(power))),
    );

    if (roll.rules.length > 0) this.line("property", writeRules(roll.rules, language));
    for (const variant of power.variants) this.variant(power, variant);
    if (power.basic && !keywords.includes(KEYWORD.write("basic", "en")))
      this.line("special", `${WORD.write("basic", language)}.`);
    for (const text of power.special.split("\n")) this.line("special", text);
  }

  carried(rules: readonly Rule[]): void {
    const passives = rules.filter(({ kind }) => kind !== "power");
    if (passives.length > 0) this.plain("text", writeRules(passives, this.language));
    for (const rule of rules) {
      if (rule.kind !== "power") continue;
      this.lines.push({
        kind: "power",
        label: LABEL.write("power", this.language),
        text: rule.name && `“${rule.name}”`,
      });
      this.power(rule.power);
    }
  }

  private plain(kind: WrittenLine["kind"], text: string): void {
    this.lines.push({ kind, label: "", text });
  }

  private line(kind: Label, text: string): void {
    if (text) this.lines.push({ kind, label: LABEL.write(kind, this.language), text: capitalised(text) });
  }

  private actions(kind: Label, actions: readonly Action[]): void {
    if (actions.length > 0) this.line(kind, writeActions(actions, this.language, this.context));
  }

  private before(actions: readonly Action[]): void {
    if (actions.length === 0) return;
    const text = writeActions(actions, this.language, this.context);
    this.line(
      "effect",
      `${WORD.write("before", this.language)}, ${text.charAt(0).toLowerCase()}${text.slice(1)}`,
    );
  }

  private damage({ damage, damageTypes, pickType }: Attack): void {
    if (damage)
      this.line(
        "damage",
        writeHit({ damage, damageTypes, pickType, half: false, actions: [] }, this.language),
      );
  }

  private results({ damage, damageTypes, pickType, halfOnMiss, onHit, onMiss }: Attack): void {
    const { language } = this;
    if (damage || onHit.length > 0)
      this.line(
        "hit",
        writeHit({ damage, damageTypes, pickType, half: false, actions: onHit }, language, this.context),
      );
    if (halfOnMiss || onMiss.length > 0)
      this.line(
        "miss",
        writeHit(
          { damage: "", damageTypes: [], pickType: false, half: halfOnMiss, actions: onMiss },
          language,
          this.context,
        ),
      );
  }

  /** Only the lines in which it differs from the plain power. */
  private variant(power: PowerRules, variant: Variant): void {
    const { label, cost } = variant;
    const [points, ...others] = cost;
    const isAugment =
      others.length === 0 &&
      points?.of === "pool" &&
      !points.pool &&
      LABEL.whole(label, "augment")?.slots.n === String(points.amount);
    if (isAugment) this.lines.push({ kind: "augment", label, text: "" });
    else {
      this.lines.push({ kind: "variant", label: LABEL.write("variant", this.language), text: label });
      this.line("cost", writeCosts(cost, this.language));
    }
    const changed = { ...asVaried(power, variant), cost: power.cost };
    const [plain, varied] = [{ ...power, variants: [] }, changed].map((each) =>
      writePower(each, this.language),
    );
    for (const line of varied ?? []) {
      if (plain?.some(({ kind, text }) => kind === line.kind && text === line.text)) continue;
      if (line.kind === "action" && changed.action !== power.action)
        this.line("timing", ACTION.write(changed.action, this.language));
      const reach = writeReach(changed, this.language);
      if (line.kind === "action") this.line("range", reach === writeReach(power, this.language) ? "" : reach);
      else this.lines.push(line);
    }
  }
}

export function writePower(power: PowerRules, language: Language): WrittenLine[] {
  const writer = new Writer(language);
  writer.power(power);
  return writer.lines;
}

/** The rules of a trait, a feat or a piece of equipment. */
export function writeCarried(rules: readonly Rule[], language: Language): WrittenLine[] {
  const writer = new Writer(language);
  writer.carried(rules);
  return writer.lines;
}
