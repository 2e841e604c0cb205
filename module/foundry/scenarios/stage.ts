import { MemoryWorld } from "../../engine/memory.ts";
import type { Commit, World } from "../../engine/world.ts";
import { Refusal } from "../../rules/kernel/text.ts";
import type { Setup } from "../../scenario/setup.ts";
import { initialState, type Stage, type StageBuilder } from "../../scenario/stage.ts";
import { writesFor } from "../adapters/commit.ts";
import { documentWorld } from "../adapters/world.ts";
import { keepingRemoved } from "../adapters/writes/removed.ts";
import { writeTogether, type Write } from "../adapters/writes/write.ts";
import { clearLeftovers, testFlags } from "./leftovers.ts";
import { buildSet, emptyScene } from "./set.ts";

const NAME = "Turno";

export interface StageHooks {
  /** Sees each commit before it is written, and may stop the play by throwing. */
  watch?(commit: Commit): void;
  /** Writes to make along with a commit's own. */
  moreWrites?(commit: Commit): Write[];
}

/** Plays on real actors, tokens and combats of its own. Its ledger and cards stay in memory, apart from the world's. */
export function documentStage(hooks: StageHooks = {}): StageBuilder {
  return (setup, face) => buildStage(setup, face, hooks);
}

async function buildStage(setup: Setup, face: (sides: number) => number, hooks: StageHooks): Promise<Stage> {
  const { scene, ids } = await buildSet(setup, NAME, testFlags());
  const fightScene = scene ?? (await emptyScene(NAME, testFlags()));
  const documents = documentWorld({ visibility: "public" }, setup.ruleset, setup.options);
  const memory = new MemoryWorld(setup.ruleset, initialState(setup), face);
  const cast = Object.values(ids);
  const models = setup.reserves.map((name) => ids[name]);

  const world: World = {
    ...documents,
    objectionsWarn: false,
    confirmResults: false,
    ledger: () => memory.ledger(),
    card: (action) => memory.card(action),
    roll: (request) => memory.roll(request),
    rollsByHand: () => false,
    snapshot(scope, named) {
      const state = documents.snapshot(scope, [...cast.filter((id) => !models.includes(id)), ...named]);
      // A scenario's map is endless, and its creatures come in the file's order, with none of the world's among them.
      const others = [...state.creatures.keys()].filter((id) => !cast.includes(id));
      const order = [...cast, ...others.filter((id) => scope.scene !== null || named.includes(id))];
      const creatures = new Map(
        order.flatMap((id) => (state.creatures.has(id) ? [[id, state.creatures.get(id)] as never] : [])),
      );
      return {
        ...state,
        creatures,
        board: state.board && { ...state.board, extent: null },
      } as typeof state;
    },
    async commit(commit: Commit) {
      hooks.watch?.(commit);
      const own = writesFor({ ...commit, cards: [] }, setup.ruleset);
      const writes = [...own, ...(hooks.moreWrites?.(commit) ?? [])].map((write) =>
        marked(write, fightScene),
      );
      const history = keepingRemoved(commit, writes);
      if (!(await writeTogether(writes))) throw new Refusal("TURNO.Refusal.NotSaved");
      await memory.commit({ ...commit, ledger: { ...commit.ledger, history } });
    },
  };
  const newId = (): string => foundry.utils.randomID();
  return { world, gm: game.user.id, scene, ids: new Map(Object.entries(ids)), newId, close: clearLeftovers };
}

/** On a scene that nobody views, a combat stays out of everyone's tracker. A card makes no sound. */
function marked(write: Write, scene: string | null): Write {
  if (write.action !== "create" || write.parent !== null) return write;
  const unobtrusive = { Combat: { active: false, scene }, ChatMessage: { sound: null } }[write.documentName];
  return { ...write, data: { ...write.data, ...unobtrusive, flags: testFlags() } };
}
