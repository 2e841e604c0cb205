// What a trap does when it is set off, and what comes of searching for one or tinkering with it (T140, T141).
import { campaignOf } from "../../common/party/contract.ts";
import { isPlaced, squaresOf } from "../../grid/space.ts";
import { parse } from "../../kernel/parse.ts";
import { object } from "../../kernel/schema.ts";
import { seatOf } from "../../kernel/state.ts";
import { mention, phrase } from "../../kernel/text.ts";
import { chosenPower } from "../attack/choices.ts";
import { powerObjection } from "../attack/readiness.ts";
import { shapeOf } from "../attack/area.ts";
import { candidatesFor, mostTargets, takeAim, type Aim } from "../attack/targeting.ts";
import { beginUse, newUse, title, wieldedIn } from "../attack/use.ts";
import { isTurnAction } from "../creature/budget.ts";
import { itemRules, type Power } from "../creature/carried.ts";
import { holds } from "../creature/standing.ts";
import { isAtTrap } from "../creature/traps.ts";
import { isDead, isTrap } from "../creature/vitals.ts";
import { worthOf } from "../creature/worth.ts";
import { declaredFields } from "../data/declared.ts";
import type { Use } from "../data/steps.ts";
import { TRAP_ICONS } from "../data/trap.ts";
import { endEffect } from "../effects/ending.ts";
import { askerFor } from "../events.ts";
import type { Creature, StepOf, Table, Trap } from "../model.ts";
import { reveal, trapsFound } from "../movement/traps.ts";

/** In squares. */
const SEARCH_RANGE = 5;
/** A check that falls short by this much sets the trap off. */
const BLUNDER = 5;

/** Its token may stand anywhere, so nothing gives cover from what comes out of the floor. */
const IN_THE_OPEN = parse(object(declaredFields), { cover: "none" });

/** Those with no trigger of their own but entering its area. If some of them take no turn, the others are kept for its turns. */
function powersSprung({ items }: Trap): Power[] {
  const untriggered = itemRules(items).powers.filter(
    ({ system }) => isTurnAction(system.action) || (system.triggeredBy?.on ?? "entersArea") === "entersArea",
  );
  const atOnce = untriggered.filter(({ system }) => !isTurnAction(system.action));
  return atOnce.length > 0 ? atOnce : untriggered;
}

/** An area goes on the victim: of the blasts that could, the one that catches most. */
function aimAt(table: Table, trap: Trap, victim: Creature, use: Use): Partial<Use> {
  const wielded = wieldedIn(table, use);
  const shape = shapeOf(wielded);
  if (use.power.form === "personal") return { targets: [trap.id] };
  const inside = candidatesFor(wielded).filter(
    (other) => !isTrap(other) && isAtTrap(table.state, trap, other),
  );
  const caught = [...new Set([victim.id, ...inside.map(({ id }) => id)])];
  if (!shape || !isPlaced(victim))
    return {
      targets: caught.slice(0, mostTargets(wielded) ?? Infinity),
      anyRange: true,
      declared: IN_THE_OPEN,
    };

  const size = shape.form === "blast" ? shape.size : 1;
  const squares = squaresOf({ at: { x: victim.at.x + 1 - size, y: victim.at.y + 1 - size }, size });
  const aims = squares.map((square): Aim => ({ targets: [], square, squares: [square] }));
  const [best] = aims
    .map((aim) => takeAim(wielded, shape.form === "burst" ? { targets: [] } : aim))
    .sort((a, b) => a.objections.length - b.objections.length || b.targets.length - a.targets.length);
  const targets = [...(shape.form === "burst" ? caught : [victim.id]), ...(best?.targets ?? [])];
  return {
    targets: [...new Set(targets)].filter((id) => id !== trap.id),
    placement: best?.placement,
    height: best?.height,
  };
}

function strike(table: Table, trap: Trap, victim: Creature, id: string): void {
  const given = powersSprung(trap).find((power) => power.id === id);
  if (!given || isDead(trap) || powerObjection(table.state, trap, given)) return;
  const roles = { user: trap.id, target: victim.id, triggerer: victim.id };
  const situation = { state: table.state, roles, facts: {}, ask: askerFor(table, `${trap.id} ${victim.id}`) };
  if (!holds(given.system.triggeredBy?.when ?? [], situation)) return;
  const power = chosenPower(table, trap, given);
  const use = newUse(table, trap.id, power);
  beginUse(table, { ...use, ...aimAt(table, trap, victim, use) }, power);
}

export function spring(table: Table, step: StepOf<"spring">): void {
  const [trap, victim] = [table.creature(step.trap), table.creature(step.victim)];
  if (!isTrap(trap)) return;
  if (step.power) return strike(table, trap, victim, step.power);
  title(
    table,
    victim.id,
    phrase("TURNO.Tactical.Trap.Event.Springs", { name: mention(trap.id) }),
    "T140",
    trap.img,
  );
  table.edit(trap.id, (draft) =>
    Object.assign(draft, { hidden: false, system: { ...trap.system, state: "active" } }),
  );
  table.push(...powersSprung(trap).map(({ id }) => ({ ...step, power: id })), {
    type: "sprung",
    trap: trap.id,
  });
}

export function sprung(table: Table, { trap: id }: StepOf<"sprung">): void {
  const trap = table.creature(id);
  if (!isTrap(trap) || isDead(trap)) return;
  const { after } = trap.system;
  if (after !== "acts")
    return table.edit(id, ({ system }) =>
      Object.assign(system, { state: after === "rearms" ? "armed" : "spent" }),
    );
  if (table.state.fight?.started && (seatOf(table.state, id)?.initiative ?? null) === null)
    table.push({ type: "command", command: { type: "initiative", creatures: [id] } });
}

export function searched(table: Table, { by, total = 0 }: StepOf<"searched">): void {
  const found = trapsFound(table.state, table.creature(by), SEARCH_RANGE, () => total);
  for (const trap of found) reveal(table, by, trap);
  if (found.length === 0)
    table.emit({ kind: "notFound", about: by, text: phrase("TURNO.Tactical.Trap.Event.Nothing") });
}

export function tinkered(table: Table, { by, trap: id, difficulty, total = 0 }: StepOf<"tinkered">): void {
  const trap = table.creature(id);
  if (!isTrap(trap) || isDead(trap)) return;
  if (total <= difficulty - BLUNDER) table.push({ type: "spring", trap: id, victim: by });
  if (total < difficulty) return;
  const progress = trap.system.progress + 1;
  const isDone = progress >= trap.system.successes;
  table.edit(id, ({ system }) => Object.assign(system, { progress }, isDone && { state: "disarmed" }));
  const text = phrase(isDone ? "TURNO.Tactical.Trap.State.disarmed" : "TURNO.Tactical.Trap.Event.Progress");
  table.emit({
    kind: isDone ? "disarmed" : "progress",
    about: id,
    text,
    tone: "good",
    icon: TRAP_ICONS.disarm,
  });
  if (!isDone) return;
  // What it has left on the map stops with it.
  for (const effect of trap.effects) endEffect(table, id, effect);
  if (!seatOf(table.state, id)) offerWorth(table, trap);
}

/** One that is in a fight is counted when that ends. */
function offerWorth(table: Table, trap: Trap): void {
  const { creatures, options } = table.state;
  const heroes = [...creatures.values()].flatMap(({ id, type, side, summoned }) =>
    type === "hero" && side === "party" && !summoned ? id : [],
  );
  if (!campaignOf(options).played || heroes.length === 0) return;
  const xp = worthOf(trap);
  table.emit({
    kind: "worth",
    about: null,
    text: phrase("TURNO.Tactical.Trap.Event.Worth", { xp }),
    data: { xp, heroes: heroes.join(" ") },
  });
}
