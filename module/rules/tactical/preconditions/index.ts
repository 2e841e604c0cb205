// What stands in the way of a command before anything is picked. The action bar shows it without the commands.
import { coinsObjection } from "../../common/party/load.ts";
import { seatOf } from "../../kernel/state.ts";
import { mention, phrase, Refusal, type Phrase } from "../../kernel/text.ts";
import { powerActionObjection, powerObjection } from "../attack/readiness.ts";
import {
  payerOf,
  checkAction,
  forbidden,
  hindrance,
  isSurpriseRound,
  isTurnAction,
} from "../creature/budget.ts";
import type { Power } from "../creature/carried.ts";
import { isSuit } from "../creature/hands.ts";
import { priceObjection } from "../creature/limits.ts";
import { onGrid, othersThan } from "../creature/map.ts";
import { findPower, isCharge, powerOf } from "../creature/powers.ts";
import { hasHidingPlace } from "../creature/sight.ts";
import { has, qualityOf } from "../creature/standing.ts";
import { surgesLeft, isDead } from "../creature/vitals.ts";
import type { EventName } from "../data/events.ts";
import type { Action } from "../data/vocabulary.ts";
import { deathSaveObjection } from "../effects/describe.ts";
import type { Creature, State, Table } from "../model.ts";
import { planMove, type MoveRequest } from "../movement/drag.ts";
import { anchorObjection } from "../movement/granted.ts";
import { modeObjection } from "../movement/paths.ts";
import { triggerName } from "../words.ts";
import {
  asPower,
  canTinker,
  captorOf,
  equipmentOf,
  priceOfUpkeep,
  readiedPower,
  ritualOf,
  trapOf,
  upkeepOf,
  victimOf,
} from "./subjects.ts";

type By = { by: string };
type OfItem = By & { item: string };
type OfHeld = By & { target: string | null };

/** The commands that only a GM may send. */
export const GM_ONLY = ["surprise", "milestone", "partyRest", "spring", "reset"];

/** The events that only a grid can see. */
const ON_THE_MAP: EventName[] = ["moves", "shifts", "leaves", "enters", "provokes"];

/** The rules offer such a power when its trigger fires (T16), but without a grid they can't see who moves where. */
function triggerObjection(
  state: State,
  user: Creature,
  { system: { action, triggeredBy } }: Power,
): Phrase | null {
  if (isTurnAction(action) || !triggeredBy || (ON_THE_MAP.includes(triggeredBy.on) && !onGrid(state, user)))
    return null;
  return phrase("TURNO.Tactical.No.Trigger", { trigger: triggerName(triggeredBy) });
}

/** Drawing or stowing is a minor action, and nobody changes their armour in a fight (T115). */
function checkHandling(table: Table, { by, item }: { by: string; item: string }): void {
  checkAction(table, by, "minor");
  table.object(
    isSuit(equipmentOf(table.creature(by), item)) &&
      seatOf(table.state, by) &&
      phrase("TURNO.Tactical.No.Suit"),
  );
}

function surgeObjection({ state }: Table, creature: Creature): Phrase | null {
  return surgesLeft(state, creature) > 0 ? null : phrase("TURNO.Tactical.No.Surge");
}

export function ownTurnObjection(state: State, id: string): Phrase | null {
  if (!seatOf(state, id)) return phrase("TURNO.Tactical.No.Fight");
  return state.fight?.turn === id ? null : phrase("TURNO.Tactical.No.Turn");
}

function checkStandard(table: Table, { by }: By): void {
  checkAction(table, by, "standard");
}

/** Each command's `check`. Until the commands are loaded, it gets an offer's arguments with no defaults filled in. */
export const preconditions = {
  use(table: Table, args: By & { power: string; variant?: string | null }): void {
    const { state } = table;
    const user = table.creature(args.by);
    const power = powerOf(state, user, args.power);
    table.object(triggerObjection(state, user, power), powerObjection(state, user, power));
    table.object(
      powerActionObjection(state, user, power, args.variant),
      isCharge(power.system) && modeObjection(state, user, "walk"),
    );
  },

  equip: checkHandling,
  stow: checkHandling,

  reload(table: Table, { by, item: id }: OfItem): void {
    const item = equipmentOf(table.creature(by), id);
    const load = item.type === "weapon" && !item.system.loaded ? item.system.load : null;
    table.object(!load && phrase("TURNO.Tactical.No.Unloaded"));
    checkAction(table, by, load ?? "free");
  },

  surge: (table: Table, { by }: By): void =>
    table.object(
      hindrance(has(table.state, table.creature(by), "dead")),
      surgeObjection(table, table.creature(by)),
    ),

  secondWind(table: Table, { by }: By): void {
    const creature = table.creature(by);
    checkAction(table, by, "standard");
    const used = creature.system.secondWindUsed && phrase("TURNO.Tactical.No.SecondWind");
    table.object(used, surgeObjection(table, creature), hindrance(has(table.state, creature, "dominated")));
  },

  deathSave(table: Table, { by }: By): void {
    const { state } = table;
    const isEarly = seatOf(state, by) && state.fight?.turn !== by && phrase("TURNO.Tactical.No.Turn");
    table.object(deathSaveObjection(state, table.creature(by)) ?? isEarly);
  },

  action: (table: Table, { by, cost }: By & { cost: Action }): void => checkAction(table, by, cost),

  sustain(table: Table, { by, origin }: By & { origin: string }): void {
    const upkeep = upkeepOf(table.state, by, origin);
    const { action, due, effects } = upkeep;
    const doesSomething = effects.some(({ effect }) => effect.system.sustain.length > 0);
    checkAction(table, by, action);
    table.object(priceObjection(table.state, table.creature(by), priceOfUpkeep(upkeep)));
    table.object(
      doesSomething &&
        !due &&
        seatOf(table.state, payerOf(table.state, table.creature(by)).id) &&
        phrase("TURNO.Tactical.No.Sustained"),
    );
  },

  actionPoint(table: Table, { by }: By): void {
    const { state } = table;
    checkAction(table, by, "free");
    table.object(
      ownTurnObjection(state, by),
      isSurpriseRound(state) && phrase("TURNO.Tactical.No.SurpriseRound"),
      seatOf(state, by)?.system.actionPointUsed && phrase("TURNO.Tactical.No.ActionPointUsed"),
      table.creature(by).system.actionPoints < 1 && phrase("TURNO.Tactical.No.ActionPoint"),
    );
  },

  surprise: (table: Table): void =>
    table.object(table.state.fight?.started && phrase("TURNO.Tactical.No.Started")),

  saveOrder: (table: Table, { by }: By): void =>
    table.object(!seatOf(table.state, by) && phrase("TURNO.Tactical.No.Fight")),

  release: (table: Table, { by, target }: OfHeld): void => void victimOf(table.state, by, target),

  moveGrabbed(table: Table, { by, target }: OfHeld): void {
    const { id: mover } = victimOf(table.state, by, target);
    checkAction(table, by, "standard");
    table.object(
      modeObjection(table.state, table.creature(by), "walk"),
      anchorObjection(table.state, { by, mover, how: "slide", squares: 1 }),
    );
  },

  escape(table: Table, { by, target }: OfHeld): void {
    captorOf(table.state, by, target);
    checkAction(table, by, "move");
  },

  grab: checkStandard,
  bullRush: checkStandard,

  opportunity(table: Table, { by }: By): void {
    checkAction(table, by, "opportunity");
    table.object(hindrance(has(table.state, table.creature(by), "blinded")));
  },

  coup(table: Table, { by }: By): void {
    checkAction(table, by, "standard");
    const isAnyone = othersThan(table.state, by).some((other) => has(table.state, other, "helpless"));
    table.object(!isAnyone && phrase("TURNO.Tactical.No.NobodyHelpless"));
  },

  charge(
    table: Table,
    { by, power: id, variant }: By & { power?: string | null; variant?: string | null },
  ): void {
    const power = id && findPower(table.state, table.creature(by), id);
    if (power && isCharge(power.system)) return preconditions.use(table, { by, power: id, variant });
    checkAction(table, by, "standard");
    table.object(modeObjection(table.state, table.creature(by), "walk"));
  },

  move(table: Table, given: By & Partial<MoveRequest>): void {
    const move = { mode: "walk" as const, path: [], double: false, dragged: false, ...given };
    if (move.path.length === 0) table.object(...planMove(table.state, move).objections);
  },

  stand(table: Table, { by }: By): void {
    checkAction(table, by, "move");
    table.object(
      !has(table.state, table.creature(by), "prone") && phrase("TURNO.Tactical.No.NotProne"),
      forbidden(qualityOf(table.state, table.creature(by), "cannotStand")),
    );
  },

  rest(table: Table, { by }: By): void {
    const fighting = seatOf(table.state, by) && phrase("TURNO.Tactical.No.Fighting");
    table.object(fighting, hindrance(has(table.state, table.creature(by), "dead")));
  },

  ritual(table: Table, { by, item }: OfItem): void {
    const performer = table.creature(by);
    const known = ritualOf(performer, item);
    const [{ level, components }, name] = [known.system, mention(by)];
    checkAction(table, by, "free");
    table.object(
      seatOf(table.state, by) && phrase("TURNO.Tactical.Ritual.No.Fighting"),
      level > performer.system.level && phrase("TURNO.Tactical.Ritual.No.Level", { name, level }),
      coinsObjection(performer, components),
      priceObjection(table.state, performer, asPower(known)),
    );
  },

  hide(table: Table, { by }: By): void {
    checkAction(table, by, "free");
    table.object(!hasHidingPlace(table.state, table.creature(by)) && phrase("TURNO.Tactical.No.HidingPlace"));
  },

  totalDefense: checkStandard,
  aid: checkStandard,

  search: (table: Table, { by }: By): void => checkAction(table, by, "minor"),

  disarm(table: Table, { by, trap: id }: By & { trap: string }): void {
    const [trap, name] = [trapOf(table.state, id), mention(id)];
    if (trap.hidden) throw new Refusal("TURNO.Tactical.Trap.No.Trap");
    if (isDead(trap)) throw new Refusal("TURNO.Tactical.Trap.No.Harmless", { name });
    checkAction(table, by, "standard");
    table.object(
      !canTinker(table.state, table.creature(by), trap) && phrase("TURNO.Tactical.Trap.No.Far", { name }),
    );
  },

  spring(table: Table, { by }: By): void {
    if (isDead(trapOf(table.state, by)))
      throw new Refusal("TURNO.Tactical.Trap.No.Harmless", { name: mention(by) });
  },

  delay(table: Table, { by }: By): void {
    checkAction(table, by, "free");
    const acted = seatOf(table.state, by)?.system.acted && phrase("TURNO.Tactical.No.Acted");
    table.object(ownTurnObjection(table.state, by) ?? acted);
  },

  ready(table: Table, { by }: By): void {
    checkAction(table, by, "standard");
    table.object(!seatOf(table.state, by) && phrase("TURNO.Tactical.No.Fight"));
  },

  trigger(table: Table, { by }: By): void {
    const power = readiedPower(table.state, by);
    checkAction(table, by, "reaction");
    table.object(power && powerObjection(table.state, table.creature(by), power));
  },
};
