import { fold } from "../../fold.ts";
import type { Line } from "../../lines.ts";
import type { Card } from "./model.ts";
import { labelled } from "./parts.ts";
import { readReach } from "./reach.ts";
import { findRoll } from "./roll.ts";
import { opensWithWhen, readTiming } from "./timing.ts";
import { BULLET, UNIT, USAGE, WORD } from "./words.ts";

/** A card's first line, and the text that may follow on it. */
export type Title = Omit<Card, "lines"> & { body?: string };

/** The books' fonts draw icons for letters, forums have codes for them, and others use signs. */
const ICONS: [RegExp, Card["icon"]][] = [
  [
    /^(?:m(?: |(?=\p{Lu}\p{Ll}))|\(?[⊕Ⓜⓜ‡]\)? ?|:b(?:asic)?melee: ?|\(m\) |\(M\) )/u,
    { basic: true, form: "melee" },
  ],
  [
    /^(?:r(?: |(?=\p{Lu}\p{Ll}))|\(?[⊙Ⓡⓡ⤢]\)? ?|:b(?:asic)?ranged?: ?|\([rR]\) )/u,
    { basic: true, form: "other" },
  ],
  [/^(?:M (?=\p{Lu})|† ?|:melee: ?|Melee: (?=\p{Lu}))/u, { form: "melee" }],
  [
    /^(?:[RCca] (?=\p{Lu})|[↗∢⋇] ?|:(?:ranged?|close|area): ?|\([CAca]\) |(?:Ranged|Close|Area): (?=\p{Lu}))/u,
    { form: "other" },
  ],
  [/^(?:O (?=\p{Lu}.*Aura)|:aura: ?|[^\p{L}\d+(“"']{1,4} ?)/u, undefined],
];
const NAME = "([\\p{Lu}\\d][^:;()]{0,70}?)";
const OLDER = new RegExp(
  `^([\\p{Lu}\\d][^:;()]{0,70}?(?: \\(\\p{Lu}[^()]{1,30}\\)(?= \\())?) ?\\(((?:[^()]|\\([^()]{1,40}\\)){3,200})\\)(?: ?(?:${BULLET}|[+-](?= \\p{L})) ?([\\p{L}, ]*?)(?=$|[:.;]| [+\\d]))?(?:[:.;]| [–—-](?= ))? ?(.*)$`,
  "u",
);
const NEWER = new RegExp(`^${NAME} ?(?:\\(([^()]{1,100})\\))? ?(?:${BULLET}|[+:,–—-] )? ?$`, "u");
const USAGE_AT = new RegExp(`(?<![a-z/])(?:[1-9] ?/ ?)?${USAGE.any}(?![a-z])`, "g");
const AURA = new RegExp(
  `^([^:;.()]{2,60}?) ?(?:\\(([^()]{1,60})\\))? ?(?:${BULLET} ?)?(?<![a-z])(?:${WORD.patterns.aura}) (\\d{1,2}(?:[.,]5)?(?: ?${UNIT.any}(?![a-z]))?)(?:[;:.,]| |$) ?(.*)$`,
  "d",
);
const PLAIN = /^(\p{Lu}[^:;.()+]{1,60}?) ?(?:\(([^()]{1,60})\))? ?(?:$|[:.] ?)(.*)$/u;
const MOST_WORDS = 7;

export function withoutIcon(line: string): { text: string; icon?: Card["icon"] } {
  for (const [pattern, icon] of ICONS) {
    const found = pattern.exec(line)?.[0];
    if (found) return { text: line.slice(found.length), icon };
  }
  return { text: line };
}

function isName(name: string): boolean {
  return (
    name.split(" ").length <= MOST_WORDS &&
    !/[+]|\b(?:DC|CD) \d/.test(name) &&
    !findRoll(name) &&
    !readReach(name)
  );
}

/** `Axe (standard; at-will) ✦ Weapon`, `Axe (weapon) ✦ At-Will`, or `Axe: +8 vs. AC…`. */
export function powerTitle(line: Line, isUnderAction = false): Title | null {
  const { text, icon } = withoutIcon(line.text.slice(0, 3000));
  const label = labelled({ ...line, text });
  // "Power: Bite (standard; at-will) …"
  if (label?.kind === "power" && !label.remark && OLDER.test(label.text))
    return powerTitle({ text: label.text, number: line.number }, isUnderAction);
  const power = { kind: "power", icon } as const;

  const [, name, timing = "", keywords = "", body] = OLDER.exec(text) ?? [];
  const { fields, rest } = readTiming(timing);
  const isTimed =
    fields.action ??
    fields.usage ??
    rest.some((clause) => USAGE.opening(clause) ?? (opensWithWhen(clause) && (!body || isUnderAction)));
  const isNamed = !label || (label.kind === "attack" && fields.usage && fields.action);
  if (name && isTimed && isNamed && isName(name)) return { ...power, name, timing, keywords, body };

  for (const { index } of text.length < 200 ? fold(text).matchAll(USAGE_AT) : []) {
    const [, title, words = ""] = NEWER.exec(text.slice(0, index)) ?? [];
    const isBulleted = new RegExp(`${BULLET} ?$`, "u").test(text.slice(0, index));
    const isSetApart =
      /[^\p{L} ] ?$/u.test(text.slice(0, index)) || (isUnderAction && /^[\p{Lu}\d]/u.test(text.slice(index)));
    // A heading, a sentence or the head of a table may have a usage among its words.
    const isTiming = (): boolean =>
      text.includes("(", index) ||
      readTiming(text.slice(index)).rest.every((clause) =>
        opensWithWhen(USAGE.opening(clause)?.rest ?? clause),
      );
    if (title && (isBulleted || (isSetApart && !label && !text.endsWith(".") && isTiming())) && isName(title))
      return { ...power, name: title, timing: text.slice(index), keywords: words };
  }

  const [, plain, words, attack = ""] = (label ? null : PLAIN.exec(text)) ?? [];
  const roll =
    plain && text.includes(":") && isName(plain) && !opensWithWhen(plain) ? findRoll(attack) : null;
  const isAttack =
    roll?.fields &&
    (!roll.before || readReach(roll.before)) &&
    (line.strong ?? /^\S+(?: (?:\p{Lu}\S*|d\S+|of|the)){0,3}$/u.test(plain ?? ""));
  return plain && isAttack ? { ...power, name: plain, keywords: words, body: attack } : null;
}

/** `Aura of Rot 4: …`, or `Mire 10: …` over a text that speaks of the aura. */
function numberedAura(text: string): Title | null {
  const [, name = "", aura, body = ""] = /^(\p{Lu}[\p{L} '’-]{2,40}) (\d{1,2}): ?(.*)$/u.exec(text) ?? [];
  return aura && WORD.find(`${name} ${body}`, "aura") && !labelled({ text })
    ? { kind: "trait", name, aura, body }
    : null;
}

/** `Stench (poison) aura 1; …`, or `Stench • Aura 1`. */
export function auraTitle(line: Line): Title | null {
  const { text } = withoutIcon(line.text);
  const [, name, keywords, aura, body] = (AURA.exec(fold(text))?.indices ?? []).map(
    (span) => span && text.slice(...span),
  );
  if (!name) return numberedAura(text);
  const isSentence =
    name && !line.strong && !/^\S+(?: (?:\p{Lu}\S*|\p{Ll}{1,5})){0,4} \p{Lu}\S*$|^\S+(?: \S+)?$/u.test(name);
  return name && /^\p{Lu}/u.test(name) && !isSentence && !labelled({ text })
    ? { kind: "trait", name, keywords, aura, body }
    : null;
}

/** A few words on a line of their own, or before a colon or a full stop. */
export function plainTitle(line: Line): Title | null {
  const { text, icon } = withoutIcon(line.text);
  const [marked = "", keywords] = text.split(new RegExp(` ${BULLET} `, "u"));
  const [, name, remark, body] = (labelled({ ...line, text }) ? null : PLAIN.exec(marked)) ?? [];
  const strong = line.strong?.replace(/[:.]$/, "") ?? "";
  const after = strong && text.startsWith(strong) ? text.slice(strong.length) : "";
  if (
    /^ [\p{Lu}\d+]/u.test(after) &&
    /^\p{Lu}/u.test(strong) &&
    isName(strong) &&
    !labelled({ ...line, text })
  )
    return { kind: "trait", name: strong, body: after.trim() };
  const isMarked = line.heading ?? (name && strong.startsWith(name));
  if (!name || !isName(name) || (!isMarked && (/\d|,/.test(name) || (opensWithWhen(name) && body))))
    return null;
  // A sentence of a few words.
  if (!body && marked.endsWith(".") && !isMarked) return null;
  return { kind: icon ? "power" : "trait", icon, name, keywords: keywords ?? remark, body };
}
