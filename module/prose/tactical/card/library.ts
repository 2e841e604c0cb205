// Cards that are read together, since they may speak of one another.
import type { PowerRules } from "../../../rules/tactical/data/rules.ts";
import { bare } from "../../fold.ts";
import { withDeclarations } from "./declarations.ts";
import { withLentPowers } from "./granted.ts";
import type { Card, CardContext, CardItem } from "./model.ts";
import { readDistance } from "./reach.ts";
import { readCard } from "./read.ts";
import { nodesOf } from "./text.ts";
import { WORD } from "./words.ts";

const OWN_DEEDS = ["hits", "misses", "crits", "rollsAttack"];
const MOST_NAMES = 200;
/** In words. */
const LONGEST_NAME = 4;

/** Those of these that a text names. Each is listed under its `bare` name. */
export function namedIn<T>(text: string, known: ReadonlyMap<string, T>): T[] {
  const words = text.split(" ").map(bare);
  const found = new Set<T>();
  for (const [start] of words.entries())
    for (let count = 1; count <= LONGEST_NAME; count++) {
      const each = known.get(words.slice(start, start + count).join(""));
      if (each) found.add(each);
    }
  return [...found];
}

function readAll(
  cards: readonly Card[],
  items: CardItem[],
  contextOf: (card: Card) => CardContext,
): CardItem[] {
  return withLentPowers(items, (index, names) => {
    const context = contextOf(cards[index] as Card);
    return readCard(cards[index] as Card, {
      ...context,
      powers: context.powers?.filter((name) => !names.includes(name)),
    });
  }).map(inOwnTurn);
}

/**
 * No immediate action can be taken in one's own turn, which is when these events come (T16). A power that answers one
 * is meant to be used then, so it becomes a free action, once in a round.
 */
function inOwnTurn(item: CardItem): CardItem {
  const { action, triggeredBy: trigger, limit } = item.system as Partial<PowerRules>;
  const isOwn =
    trigger?.whose === "me" &&
    OWN_DEEDS.includes(trigger.on) &&
    !/"(?:opportunity|turn)"/.test(JSON.stringify(trigger.when));
  if (!trigger || !isOwn || (action !== "interrupt" && action !== "reaction")) return item;
  const triggeredBy = { ...trigger, before: trigger.before || action === "interrupt" };
  return {
    ...item,
    system: {
      ...item.system,
      action: "free",
      triggeredBy,
      limit: limit ?? { times: 1, per: "round", shared: "" },
    },
  };
}

/** Reads the cards of one creature, which may speak of one another's names and states, and of its aura. */
export function readCards(cards: readonly Card[], given: CardContext = {}): CardItem[] {
  return withDeclarations(cards, (each) => readOwn(each, given));
}

function readOwn(cards: readonly Card[], given: CardContext): CardItem[] {
  const names = cards.flatMap(({ kind, name }) => (kind === "power" ? name : []));
  const [aura, another] = cards.flatMap((card) => (card.aura && readDistance(card.aura)) || []);
  const context = {
    ...given,
    powers: [...(given.powers ?? []), ...names].slice(0, MOST_NAMES),
    ...(aura && !another && { aura }),
  };
  const first = cards.map((card) => readCard(card, context));
  const set = first.flatMap(({ system }) =>
    [...nodesOf(system)].flatMap(({ kind, state }) => (kind === "effect" && state ? (state as string) : [])),
  );
  if (set.length === 0 && !given.family) return readAll(cards, first, () => context);
  const whole = {
    ...context,
    names: [...(given.names ?? []), ...(given.family ? [given.family] : [])],
    states: [...new Set([...(given.states ?? []), ...set])].slice(0, MOST_NAMES),
  };
  const items = first.map((item, index) =>
    item.left.length > 0 ? readCard(cards[index] as Card, whole) : item,
  );
  return readAll(cards, items, () => whole);
}

/** Reads a file's cards that belong to nobody. One knows another only where it calls it a power, as in "the X power". */
export function readLooseCards(cards: readonly Card[], given: CardContext = {}): CardItem[] {
  const known = new Map(cards.flatMap(({ kind, name }) => (kind === "power" ? [[bare(name), name]] : [])));
  const near = new RegExp(`(?:\\S{1,30} ){0,5}(?:${WORD.patterns.power})(?![a-z])(?: \\S{1,30}){0,6}`, "gi");
  const contextOf = ({ lines }: Card): CardContext => {
    const mentions = lines.flatMap(({ text }) => text.slice(0, 3000).match(near) ?? []);
    return { ...given, powers: namedIn(mentions.join(" . "), known).slice(0, MOST_NAMES) };
  };
  const items = cards.map((card) => readCard(card, contextOf(card)));
  return readAll(cards, items, contextOf);
}
