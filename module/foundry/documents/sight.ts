/** Heroes' tokens see, as far as their senses say. What a GM sets by hand stands until the senses change. */
import { creatureFrom } from "../adapters/snapshot.ts";
import { isCurrent } from "../../engine/migrations/version.ts";
import { readSenses } from "../../view/canvas/senses.ts";
import { metresPerUnit } from "../adapters/board.ts";
import { rulesetOf } from "../adapters/settings.ts";
import { withDetection } from "../adapters/version.ts";
import { awaitsUpgrade } from "../migrations/format.ts";

interface TokenSource {
  detectionModes?: unknown;
  flags?: object;
}

/** An item or an effect. */
interface Carrier {
  parent: unknown;
  _source: { system?: unknown };
}

function givesSenses({ _source }: Carrier): boolean {
  return JSON.stringify(_source.system ?? {}).includes('"kind":"senses"');
}

export function registerSight(): void {
  const ifMine = (
    user: string,
    actors: (Actor.Implementation | null | undefined)[],
    scenes?: Scene.Implementation[],
  ): void => {
    if (user === game.user.id) void giveSight(actors, scenes).catch(console.error);
  };
  Hooks.on("updateActor", (actor, changes, _options, user) => {
    if (foundry.utils.hasProperty(changes, "system.senses")) ifMine(user, [game.actors.get(actor.id ?? "")]);
  });
  const ofOwner = ({ parent }: { parent: unknown }, user: string): void => {
    if (parent instanceof Actor && !parent.pack) ifMine(user, [game.actors.get(parent.id ?? "")]);
  };
  for (const kind of ["Item", "ActiveEffect"] as const) {
    Hooks.on(`create${kind}`, (carrier: Carrier, _options: unknown, user: string) => {
      if (givesSenses(carrier)) ofOwner(carrier, user);
    });
    Hooks.on(`delete${kind}`, (carrier: Carrier, _options: unknown, user: string) => {
      if (givesSenses(carrier)) ofOwner(carrier, user);
    });
    // The change may have been to take the rule away.
    Hooks.on(`update${kind}`, (carrier: Carrier, changes: object, _options: unknown, user: string) => {
      if (givesSenses(carrier) || foundry.utils.hasProperty(changes, "system.rules")) ofOwner(carrier, user);
    });
  }
  Hooks.on("createToken", ({ actorId, parent }, _options, user) =>
    ifMine(user, [game.actors.get(actorId ?? "")], parent ? [parent] : []),
  );
  Hooks.on("createScene", (scene, _options, user) => ifMine(user, game.actors.contents, [scene]));
}

/** Updates the heroes among these actors, and their tokens on these scenes, where they need it. */
export async function giveSight(
  actors: (Actor.Implementation | null | undefined)[] = game.actors.contents,
  scenes: Scene.Implementation[] = game.scenes.contents,
): Promise<void> {
  const heroes = actors.flatMap((actor) =>
    actor && isHero(actor) && isCurrent(actor._source.system) && !awaitsUpgrade(actor.uuid) ? actor : [],
  );
  const ids = new Set(heroes.map(({ id }) => id));
  if (ids.size === 0) return;
  const prototypes = heroes.flatMap((hero) => {
    const prototypeToken = hero.isOwner && sightChanges(hero, hero._source.prototypeToken);
    return prototypeToken ? { _id: hero.id, prototypeToken } : [];
  });
  if (prototypes.length > 0) await Actor.implementation.updateDocuments(prototypes as never);
  for (const scene of scenes.filter(({ pack }) => !pack)) {
    const updates = scene.tokens
      .filter(({ actorId, isOwner }) => ids.has(actorId) && isOwner)
      .flatMap(({ id, actor, _source }) => {
        const changes = actor && sightChanges(actor, _source, metresPerUnit(scene));
        return changes ? { _id: id, ...changes } : [];
      });
    if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates as never);
  }
}

export function isHero({ type }: { type: string }): boolean {
  return rulesetOf(type)?.actorTypes[type]?.playable ?? false;
}

/** Null when the token is up to date. A prototype token is measured in metres, as a new scene is. */
export function sightChanges(hero: Actor.Implementation, token: TokenSource, unit = 1): object | null {
  const { senses: text = "" } = hero._source.system as { senses?: string };
  const carriers: Carrier[] = [...hero.items, ...hero.effects];
  const more = carriers.some(givesSenses) ? rulesetOf(hero.type)?.senses?.(creatureFrom(hero)) : [];
  const { dark, tremors, invisible } = readSenses([text, ...(more ?? [])].join("; "));
  // Foundry's word for no limit is null.
  const inUnits = (metres: number): number | null =>
    metres === Infinity ? null : Math.round((metres / unit) * 100) / 100;
  const [range, feelTremor = 0, seeInvisibility = 0] = [dark, tremors, invisible].map(inUnits);
  const senses = dark + tremors > 0 ? JSON.stringify([range, feelTremor, seeInvisibility]) : "";
  const before: unknown = foundry.utils.getProperty(token.flags ?? {}, "turno.senses");
  if (before === senses) return null;
  const flags = { turno: { senses } };
  if (!senses && before === undefined) return { flags, sight: { enabled: true } };
  return {
    flags,
    sight: { enabled: true, range, visionMode: dark > 0 ? "darkvision" : "basic" },
    detectionModes: withDetection(token.detectionModes, { feelTremor, seeInvisibility }),
  };
}
