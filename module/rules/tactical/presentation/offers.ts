import { quantityOf } from "../../common/party/load.ts";
import type { Offer } from "../../kernel/presentation.ts";
import { areAllies, creatureOf, seatOf } from "../../kernel/state.ts";
import type { Command } from "../../kernel/table.ts";
import { phrase, type Text } from "../../kernel/text.ts";
import { actionFor } from "../attack/readiness.ts";
import { isSpecial, MODES } from "../movement/drag.ts";
import { isTurnAction } from "../creature/budget.ts";
import type { Power } from "../creature/carried.ts";
import { isInUse } from "../creature/hands.ts";
import { poolsOf } from "../creature/limits.ts";
import { living } from "../creature/map.ts";
import { isCharge, ownPowers, usualPowers } from "../creature/powers.ts";
import { has } from "../creature/standing.ts";
import { specialSpeed } from "../creature/stats.ts";
import { grabbersOf, isTrap, maxSurges } from "../creature/vitals.ts";
import { ACTION_ICONS, DEED_ICONS, type Deed } from "../data/icons.ts";
import { ABILITIES, FORCED_MOVES, SKILLS, TURN_ACTIONS, type Action } from "../data/vocabulary.ts";
import { savesDue, summaryOf } from "../effects/describe.ts";
import type { Creature, State } from "../model.ts";
import { heldBy, upkeepsOf } from "../preconditions/subjects.ts";
import { actionName, deedName, pair, poolName, promptName, statName } from "../words.ts";
import { powerHint } from "./power-hint.ts";
import { offersAgainstTraps, offersOfTrap } from "./traps.ts";

type Group = "turn" | "manoeuvres" | "movement" | "health" | "checks" | "reactions" | "party";

/** Listed behind a button, unless it belongs to the turn. */
function offer(group: Group, deed: Deed, command: Command, cost?: Action, more?: Partial<Offer>): Offer {
  return {
    id: deed,
    label: deedName(deed),
    icon: DEED_ICONS[deed],
    group: phrase(`TURNO.Tactical.Group.${group}`),
    secondary: group !== "turn",
    ...(cost && { cost: actionName(cost) }),
    hint: phrase(`TURNO.Tactical.DeedHint.${deed}`),
    command,
    ...more,
  };
}

function powerOffer(state: State, user: Creature, power: Power): Offer {
  const { id, label, icon, system, item } = power;
  const group = phrase(`TURNO.Tactical.Usage.${system.usage}`);
  const command = { type: isCharge(system) ? "charge" : "use", by: user.id, power: id };
  return {
    id,
    label,
    icon,
    group,
    cost: actionName(actionFor(state, user, power)),
    hint: powerHint(state, user, power),
    ...(user.items.some((thing) => thing.id === item && quantityOf(thing) === 0) && { secondary: true }),
    ...(item && { item }),
    command,
  };
}

/** What is at hand in most turns, and what the creature's plight calls for now. */
function turnOffers(state: State, creature: Creature): (Offer | false)[] {
  const { id: by, system } = creature;
  const simple = (deed: Deed, cost?: Action, more?: Partial<Offer>): Offer =>
    offer("turn", deed, { type: deed, by }, cost, more);
  const seat = seatOf(state, by)?.system;
  const isGrabbing = heldBy(state, by).length > 0;
  return [
    ...upkeepsOf(state, by).map(({ origin, label, action, due }) =>
      offer("turn", "sustain", { type: "sustain", by, origin }, action, {
        id: `sustain.${origin}`,
        label: pair(deedName("sustain"), label),
        secondary: !due,
      }),
    ),
    !!seat?.readied && !seat.readied.firedIn && simple("trigger", "reaction"),
    !!has(state, creature, "prone") && simple("stand", "move"),
    grabbersOf(creature).length > 0 && simple("escape", "move"),
    isGrabbing && simple("moveGrabbed", "standard"),
    isGrabbing && simple("release", "free"),
    maxSurges(creature) > 0 && simple("secondWind", "standard"),
    (creature.type === "hero" || system.actionPoints > 0) && simple("actionPoint", "free"),
    !!seat && savesDue(state, creature).length > 1 && simple("saveOrder"),
    !!has(state, creature, "dying") && simple("deathSave", undefined, { secondary: !!seat }),
  ];
}

/** Drawing what is put away, stowing what is in hand, and loading what has been fired. */
function equipmentOffers(creature: Creature): Offer[] {
  return creature.items.flatMap((item) => {
    if (item.type !== "weapon" && item.type !== "armor") return [];
    const handle = (group: Group, deed: Deed, cost: Action): Offer =>
      offer(group, deed, { type: deed, by: creature.id, item: item.id }, cost, {
        id: `${deed}.${item.id}`,
        label: pair(deedName(deed), item.name),
      });
    if (!isInUse(creature, item)) return handle("manoeuvres", "equip", "minor");
    const load = item.type === "weapon" && !item.system.loaded && item.system.load;
    return [handle("manoeuvres", "stow", "minor"), ...(load ? [handle("turn", "reload", load)] : [])];
  });
}

function actionOffers(state: State, creature: Creature): Offer[] {
  const by = creature.id;
  const modes = MODES.filter(
    (mode) => !isSpecial(mode) || mode === "teleport" || specialSpeed(state, creature, mode) > 0,
  );
  const manoeuvre = (deed: Deed, cost: Action): Offer => offer("manoeuvres", deed, { type: deed, by }, cost);
  return [
    ...(["charge", "grab", "bullRush", "coup", "totalDefense", "aid", "ready"] as const).map((deed) =>
      manoeuvre(deed, "standard"),
    ),
    manoeuvre("delay", "free"),
    manoeuvre("opportunity", "opportunity"),
    manoeuvre("hide", "free"),
    ...equipmentOffers(creature),
    ...[...TURN_ACTIONS, "free" as const].map((cost) =>
      offer("manoeuvres", "action", { type: "action", by, cost }, cost, {
        id: `action.${cost}`,
        label: pair(deedName("action"), actionName(cost)),
        icon: ACTION_ICONS[cost],
      }),
    ),
    ...modes.map((mode) => offer("movement", mode, { type: "move", by, mode }, "move")),
    offer("movement", "double", { type: "move", by, double: true }, "standard"),
    ...FORCED_MOVES.map((type) => offer("movement", type, { type, by })),
  ];
}

function bookkeepingOffers(state: State, creature: Creature): Offer[] {
  const { id: by } = creature;
  const prompt = (power: string | null, label: Text, now: string): Offer =>
    offer("reactions", "prompt", { type: "prompt", by, power }, undefined, {
      id: `prompt.${power ?? "opportunity"}`,
      label: pair(label, promptName(now)),
    });
  const triggered = usualPowers(state, creature).filter(
    ({ system, isItem }) => isItem && !isTurnAction(system.action) && system.triggeredBy,
  );
  return [
    offer("health", "damage", { type: "damage", to: by, damageType: "physical" }),
    ...(["heal", "tempHp", "fall", "apply"] as const).map((type) => offer("health", type, { type, to: by })),
    offer("health", "surge", { type: "surge", by }),
    ...poolsOf(state, creature).map(({ key, name }) => ({
      id: key,
      label: phrase("TURNO.Tactical.SetPool.Name", { name: poolName(name) }),
      icon: DEED_ICONS.pool,
      group: phrase("TURNO.Tactical.Group.health"),
      secondary: true,
      command: { type: "setPool", by, pool: name },
    })),
    ...(["short", "extended"] as const).map((kind) =>
      offer("health", kind, { type: "rest", by, kind }, undefined, { id: `rest.${kind}` }),
    ),
    ...savesDue(state, creature).map((effect) =>
      offer("health", "save", { type: "save", by, effect: effect.id }, undefined, {
        id: `save.${effect.id}`,
        label: pair(deedName("save"), summaryOf(effect)),
      }),
    ),
    prompt(null, deedName("opportunity"), creature.system.opportunityPrompt),
    ...triggered.map(({ id, label, system }) => prompt(id, label, system.prompt)),
  ];
}

function ritualOffers({ id: by, items }: Creature): Offer[] {
  return items.flatMap(({ id, type, name: label, img: icon, system }) => {
    if (type !== "ritual") return [];
    const cost = phrase("TURNO.Party.Coins", { coins: system.components });
    const group = phrase("TURNO.Tactical.Ritual.Group");
    return {
      id,
      item: id,
      label,
      icon,
      group,
      cost,
      secondary: true,
      command: { type: "ritual", by, item: id },
    };
  });
}

function checkOffers(by: string): Offer[] {
  const check = (id: string, label: Text, what: object): Offer =>
    offer("checks", "check", { type: "check", by, ...what }, undefined, { id: `check.${id}`, label });
  return [
    ...SKILLS.map((skill) => check(skill, statName(skill), { skill })),
    ...ABILITIES.map((ability) => check(ability, phrase(`TURNO.Tactical.Ability.${ability}`), { ability })),
  ];
}

/** The GM's, for the heroes on this creature's side. */
function partyOffers(state: State, creature: Creature): Offer[] {
  const isAboutToStart = state.fight?.started === false;
  const surprise = offer("party", "surprise", { type: "surprise" }, undefined, {
    secondary: !isAboutToStart,
  });
  if (creature.type !== "hero") return [surprise];
  const creatures = living(state).flatMap((other) =>
    other.type === "hero" && areAllies(creature, other) ? [other.id] : [],
  );
  const resting = creatures.map((id) => ({ creature: id }));
  return [
    surprise,
    offer("party", "milestone", { type: "milestone", creatures }),
    ...(["short", "extended"] as const).map((kind) =>
      offer("party", kind, { type: "partyRest", kind, resting }, undefined, { id: `partyRest.${kind}` }),
    ),
  ];
}

const USAGE_ORDER = ["atWill", "recharge", "encounter", "daily"];

export function offers(state: State, id: string): Offer[] {
  const creature = creatureOf(state, id);
  if (isTrap(creature))
    return [
      ...ownPowers(state, creature).map((power) => powerOffer(state, creature, power)),
      ...offersOfTrap(creature),
      ...equipmentOffers(creature),
    ];
  const rank = ({ system }: Power): number => USAGE_ORDER.indexOf(system.usage);
  return [
    ...usualPowers(state, creature)
      .sort((a, b) => rank(a) - rank(b))
      .map((power) => powerOffer(state, creature, power)),
    ...turnOffers(state, creature).filter((each) => each !== false),
    ...actionOffers(state, creature),
    ...offersAgainstTraps(state, creature),
    ...ritualOffers(creature),
    ...bookkeepingOffers(state, creature),
    ...partyOffers(state, creature),
    ...checkOffers(id),
  ];
}
