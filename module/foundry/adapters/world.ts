import { controllerOf } from "../../engine/commands.ts";
import { emptyLedger } from "../../engine/ledger.ts";
import type { Request } from "../../engine/request.ts";
import type { Commit, World } from "../../engine/world.ts";
import type { Ruleset } from "../../rules/kernel/ruleset.ts";
import { Refusal } from "../../rules/kernel/text.ts";
import { store, storeAlone, touchedBy } from "./commit.ts";
import { owns, portray } from "./creatures.ts";
import { readLedger } from "./ledger.ts";
import { NO_VIEW, seatIn } from "./scope.ts";
import { activeRuleset, optionsOf } from "./settings.ts";
import { snapshotOf } from "./snapshot.ts";
import { storedCard } from "./writes/cards.ts";
import { summonId } from "./writes/creatures.ts";

/** Their cards leave out a combatant that is hidden in the tracker, even if its token shows. */
const ABOUT_THE_ORDER = ["initiative", "start", "next", "follow", "left", "end", "undo"];

/** The engine's port onto Foundry's documents, for one request. */
export function documentWorld(
  { visibility, command }: Pick<Request, "visibility"> & Partial<Request>,
  ruleset: Ruleset = activeRuleset(),
  options: object = optionsOf(ruleset),
): World {
  let { scene, fight } = NO_VIEW;
  const isUnlisted = (id: string): boolean => {
    const combat = ABOUT_THE_ORDER.includes(command?.type ?? "") && game.combats.get(fight ?? "");
    return Boolean(combat && seatIn(combat, id)?.hidden);
  };
  return {
    ruleset,
    objectionsWarn: game.settings.get("turno", "objectionsWarn"),
    confirmResults: game.settings.get("turno", "confirmResults"),
    ledger: readLedger,
    card: (action) => storedCard(action)?.card ?? null,
    snapshot(scope, cast) {
      ({ scene, fight } = scope);
      return snapshotOf(ruleset, options, scope, cast, true);
    },
    isGM: (user) => game.users.get(user)?.isGM ?? false,
    owns: (user, creature) => game.users.some((other) => other.id === user && owns(other, creature)),
    portray({ id, name, img, hidden }) {
      const plain = { id, name, img, hidden: false, secretName: false };
      const member = portray(id, game.scenes.get(scene ?? "") ?? null) ?? plain;
      // One that this action reveals is still hidden on the map.
      return { ...member, hidden: (hidden ?? member.hidden) || isUnlisted(id) };
    },
    summonId: (template, newId, onMap) => summonId(onMap ? scene : null, template, newId),
    async roll({ count, sides }) {
      const roll = await new Roll(`${count}d${sides}`).evaluate({ allowInteractive: false });
      return roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
    },
    rollsByHand({ by }, state) {
      if (visibility === "blind" || !game.users.some((user) => user.active && rollsRealDice(user)))
        return false;
      const controller = controllerOf(ruleset, state, by);
      const players = game.users.filter((user) => user.active && !user.isGM && owns(user, controller));
      return (players.length > 0 ? players : [game.user]).some(rollsRealDice);
    },
    commit: (commit) => store(commit, ruleset),
  };
}

/** With no GM online a player can write only their own creatures, and there is no ledger to ask or undo with. */
export function soloWorld(request: Request): World {
  const world = documentWorld(request);
  const commit = async (change: Commit): Promise<void> => {
    const isOwn = ({ at }: Commit["patches"][number]): boolean => at.kind !== "fight" && at.kind !== "seat";
    // A creature that an interrupted commit has half changed waits for a GM to finish it.
    const { unfinished, touched } = readLedger();
    const isFree = (id: string): boolean => owns(game.user, id) && !(unfinished && touched.includes(id));
    const mayWrite = change.patches.every(isOwn) && touchedBy(change).every(isFree);
    if (!mayWrite || change.ledger.waiting.length > 0) throw new Refusal("TURNO.Refusal.NoGM");
    await storeAlone(change, world.ruleset);
  };
  return { ...world, confirmResults: false, ledger: emptyLedger, rollsByHand: () => false, commit };
}

function rollsRealDice(user: User.Implementation): boolean {
  return user.getFlag("turno", "manualDice") === true;
}
