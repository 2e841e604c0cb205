import { affectedSquares } from "../../grid/areas.ts";
import type { Affliction, Gauge, Status, Zone } from "../../kernel/presentation.ts";
import { creatureOf, seatOf } from "../../kernel/state.ts";
import { phrase } from "../../kernel/text.ts";
import { allowance, MODES } from "../movement/drag.ts";
import { areasOf, situationOfArea } from "../creature/areas.ts";
import { actionObjection, actionsLeft } from "../creature/budget.ts";
import { outfitOf } from "../creature/hands.ts";
import { poolsOf } from "../creature/limits.ts";
import { boardOf, onGrid } from "../creature/map.ts";
import { amountOf, areasAt, holds, conditionsOf, has } from "../creature/standing.ts";
import { ACTION_ICONS, DEED_ICONS } from "../data/icons.ts";
import { TURN_ACTIONS, type Condition } from "../data/vocabulary.ts";
import { endOf, iconOf, linesOf, summaryOf } from "../effects/describe.ts";
import type { Creature, Effect, State } from "../model.ts";
import { actionName, conditionName, deedName, poolName } from "../words.ts";
import { isTrap, knownConditions, maxHp } from "../creature/vitals.ts";
import { infoOf } from "./conditions.ts";
import { afflictionsOfTrap, trapZones } from "./traps.ts";

const MOST_PIPS = 6;

function ofCondition(id: Condition): Affliction {
  const { hint, icon, rule } = infoOf(id);
  return {
    label: conditionName(id),
    icon,
    effect: null,
    conditions: [id],
    source: null,
    ends: null,
    hint: phrase(hint),
    rule,
  };
}

function ofEffect(effect: Effect, bearer: string): Affliction {
  const [condition] = knownConditions(effect);
  const { id, conditions: carried, source } = effect;
  const explained = condition ? ofCondition(condition) : { hint: effect.label };
  return {
    ...explained,
    label: summaryOf(effect),
    icon: iconOf(effect),
    effect: id,
    conditions: carried,
    source,
    ends: endOf(effect, bearer),
    ...(effect.system.state && { state: effect.system.state }),
  };
}

/** In its turn, the actions it has left; in others' turns, what it can still answer with. */
function gaugesOf(state: State, creature: Creature): Gauge[] {
  const seat = seatOf(state, creature.id);
  if (!seat || has(state, creature, "dead")) return [];
  if (state.fight?.turn !== creature.id) {
    return (["reaction", "opportunity"] as const).map((action) => ({
      label: action === "reaction" ? phrase("TURNO.Tactical.Gauge.Immediate") : actionName(action),
      icon: ACTION_ICONS[action],
      left: actionObjection(state, creature, action) ? 0 : 1,
      max: 1,
    }));
  }
  const all = actionObjection(state, creature, "free") ? [] : actionsLeft(state, creature, seat.system);
  const gauges: Gauge[] = TURN_ACTIONS.map((action) => {
    const left = all.filter((other) => other === action).length;
    return { label: actionName(action), icon: ACTION_ICONS[action], left, max: Math.max(1, left) };
  });
  const { stride } = seat.system;
  const mode = MODES.find((id) => id === stride?.mode && id !== "teleport");
  const left = stride && mode ? allowance(state, creature, mode) * stride.actions - stride.moved : 0;
  if (mode && left > 0)
    gauges.push({ label: phrase("TURNO.Tactical.Gauge.Squares"), icon: DEED_ICONS[mode], left, max: null });
  return gauges;
}

/** The auras and zones that it stands in, and its height. */
function surroundings(state: State, creature: Creature): Affliction[] {
  const blank = { effect: null, conditions: [], ends: null };
  const areas = areasAt(state, creature).flatMap(
    ({ aura, carrier: { label }, owner, rules }): Affliction[] => {
      const hint = phrase("TURNO.Tactical.Effect.Several", { parts: linesOf(rules, label) });
      const inside = phrase("TURNO.Tactical.Effect.Inside", { name: label });
      return rules.length === 0
        ? []
        : [
            {
              ...blank,
              label: inside,
              icon: DEED_ICONS.apply,
              source: owner.id,
              hint,
              rule: aura ? "T111" : "T112",
            },
          ];
    },
  );
  const height = phrase("TURNO.Tactical.Effect.Height", { count: creature.elevation ?? 0 });
  return creature.elevation
    ? [...areas, { ...blank, label: height, icon: DEED_ICONS.fly, source: null, rule: "T121" }]
    : areas;
}

/** Its pools, and the shots left in what it holds. */
function stockOf(state: State, creature: Creature): Gauge[] {
  return [
    ...poolsOf(state, creature).map(({ key, name, left, max }) => ({
      offer: key,
      label: poolName(name),
      icon: DEED_ICONS.pool,
      left,
      max: max > MOST_PIPS ? null : max,
    })),
    ...outfitOf(creature).weapons.flatMap(({ name, system: { ammunition: left } }) =>
      left === null ? [] : [{ label: name, icon: DEED_ICONS.reload, left, max: null }],
    ),
  ];
}

function handsOf(creature: Creature): Status["hands"] {
  const outfit = outfitOf(creature);
  const hands = outfit.main && outfit.main === outfit.off ? (["both"] as const) : (["main", "off"] as const);
  return hands.flatMap((hand) => {
    const item = outfit[hand === "both" ? "main" : hand];
    return item
      ? [
          {
            label: item.name,
            hint: phrase(`TURNO.Tactical.Holding.${hand}`),
            icon:
              item.type === "armor"
                ? DEED_ICONS.totalDefense
                : DEED_ICONS[item.system.kind === "ranged" ? "ranged" : "melee"],
          },
        ]
      : [];
  });
}

export function status(state: State, id: string): Status {
  const creature = creatureOf(state, id);
  const worst = has(state, creature, "dead", "dying", "bloodied");
  const isDerived = worst && !creature.effects.some((effect) => effect.conditions.includes(worst));
  const afflictions = [
    ...(isTrap(creature) ? afflictionsOfTrap(state, creature) : isDerived ? [ofCondition(worst)] : []),
    ...creature.effects.map((effect) => ofEffect(effect, id)),
    ...surroundings(state, creature),
  ];
  const readied = seatOf(state, id)?.system.readied;
  if (readied && !readied.firedIn) {
    const blank = { effect: null, conditions: [], source: null, ends: null };
    afflictions.push({
      ...blank,
      label: deedName("ready"),
      icon: DEED_ICONS.ready,
      hint: readied.trigger,
      offer: "trigger",
      rule: "T89",
    });
  }
  return {
    conditions: [...conditionsOf(state, creature)],
    afflictions,
    defeated: worst === "dead",
    gauges: [...gaugesOf(state, creature), ...stockOf(state, creature)],
    maxHp: maxHp(creature),
    hands: handsOf(creature),
  };
}

/** The zones, auras and traps to draw on the map. */
export function zones(state: State): Zone[] {
  return [...areaZones(state), ...trapZones(state)];
}

function areaZones(state: State): Zone[] {
  return areasOf(state).flatMap((area): Zone[] => {
    const { owner, carrier, aura, zone } = area;
    if (zone) return [{ label: carrier.label, source: owner.id, squares: zone.squares }];
    const situation = situationOfArea(state, area);
    if (!aura || !onGrid(state, owner) || owner.otherLevel || !holds(aura.when, situation)) return [];
    const size = Math.max(0, Math.min(30, amountOf(aura.size, situation)));
    return [
      {
        label: carrier.label,
        source: owner.id,
        isAura: true,
        squares: affectedSquares(boardOf(state), { form: "burst", size }, owner, null),
      },
    ];
  });
}
