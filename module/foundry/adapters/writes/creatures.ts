import { find, currentValue } from "../../../engine/apply-patches.ts";
import { isEqual, type Patch } from "../../../engine/patches.ts";
import type { Commit } from "../../../engine/world.ts";
import { withValue } from "../../../rules/kernel/paths.ts";
import type { Ruleset } from "../../../rules/kernel/ruleset.ts";
import type { Creature, Effect, Footstep, Item as CreatureItem, State } from "../../../rules/kernel/state.ts";
import { actorOf, tokenOf } from "../creatures.ts";
import { effectData } from "../effects.ts";
import { elevationOf, placeOf, pointOf } from "../places.ts";
import { dispositionOf } from "../snapshot.ts";
import { floorOf } from "../version.ts";
import { waypointsOf } from "./moves.ts";
import type { Write } from "./write.ts";

/** One write for each actor, token, item and effect that the commit changes. */
export function creatureWrites(commit: Commit, ruleset: Ruleset): Write[] {
  const writes = new Map<string, Write>();
  for (const patch of commit.patches) {
    const write = writeFor(patch, commit, ruleset);
    if (!write) continue;
    const key = `${write.parent} ${write.documentName} ${write.data._id}`;
    const earlier = writes.get(key) ?? write;
    const isField = patch.path[0] === "system" && patch.at.kind !== "effect";
    const data = isField
      ? withValue(earlier.data, patch.path, currentValue(commit.after, patch))
      : { ...earlier.data, ...(patch.at.kind === "creature" && write.data) };
    writes.set(key, { ...write, ...earlier, data: data as Write["data"] });
  }
  return [...writes.values()];
}

/** The id that a summoned copy will have: an unlinked token's actor, or off the map a new actor. */
export function summonId(scene: string | null, template: string, newId: string): string {
  return scene ? `Scene.${scene}.Token.${newId}.Actor.${template.split(".").at(-1)}` : `Actor.${newId}`;
}

function writeFor({ at, path, before }: Patch, { after, scope }: Commit, ruleset: Ruleset): Write | null {
  if (at.kind === "fight" || at.kind === "seat") return null;
  const value = find(after, at);
  const action = !value ? "delete" : path.length === 0 && before === null ? "create" : "update";
  const actor = actorOf(at.creature);

  if (at.kind === "item" || at.kind === "effect") {
    const isItem = at.kind === "item";
    const documentName = isItem ? "Item" : "ActiveEffect";
    // An effect that an item passes on to its bearer is stored on the item.
    const holder = isItem ? undefined : actor?.items.find((item) => item.effects.has(at.id));
    const write: Write = { action, documentName, parent: holder?.uuid ?? at.creature, data: { _id: at.id } };
    if (!value || (isItem && action === "update")) return write;
    if (isItem) {
      const { copied, id: _id, ...data } = value as CreatureItem;
      return { ...write, data: { ...data, _id }, ...(copied && { copied }) };
    }
    const shown = ruleset.status(after, at.creature).afflictions.find(({ effect }) => effect === at.id);
    const { img, ...data } = effectData(value as Effect, shown?.icon) as Write["data"];
    return { ...write, data: action === "create" ? { ...data, img } : data };
  }

  if (action === "create") return summoning(value as Creature);
  if (!actor?.id) return null;
  const token = tokenOf(at.creature, game.scenes.get(scope.scene ?? "") ?? null);
  const ofToken =
    token?.id && token.parent
      ? { documentName: "Token", parent: token.parent.uuid, data: { _id: token.id } }
      : null;
  const ofActor = { documentName: "Actor", parent: actor.token?.uuid ?? null, data: { _id: actor.id } };
  // Its combatant must go first: Foundry would delete that a second time along with the token.
  if (action === "delete") return { action, wave: 2, ...((actor.token && ofToken) ?? ofActor) };
  const [field = "system"] = path;
  const creature = value as Creature;
  if (field === "system") return { action, ...ofActor };
  if (field === "img" || (field === "name" && !ofToken))
    return { action, ...ofActor, data: { ...ofActor.data, [field]: creature[field] } };
  if (!token || !ofToken) return null;
  if (field !== "at")
    return { action, ...ofToken, data: { ...ofToken.data, ...tokenFields(field, creature, token) } };
  const waypoints = waypointsOf(token, footstepsOf(creature, after, token));
  const end = waypoints.at(-1);
  return end ? { action, ...ofToken, waypoints, data: { ...ofToken.data, x: end.x, y: end.y } } : null;
}

/** What the trail doesn't account for is a jump. After a crossing the token is there already. */
function footstepsOf(
  { id, at }: Creature,
  { trail = [] }: State,
  token: TokenDocument.Implementation,
): Footstep[] {
  const footsteps = trail.filter(({ creature }) => creature === id);
  const reached = footsteps.at(-1)?.to ?? placeOf(token, null).at;
  return !at || isEqual(reached, at) ? footsteps : [...footsteps, { creature: id, to: at, teleport: true }];
}

/** How a token stores that field of its creature. */
function tokenFields(field: string, creature: Creature, token: TokenDocument.Implementation): object {
  const { elevation = 0, size, rows, side, hidden = false, name } = creature;
  if (field === "elevation") return { elevation: elevationOf(elevation, token) };
  if (field === "side") return { disposition: dispositionOf(side) };
  if (field === "hidden") return { hidden };
  if (field === "name") return { name };
  // The rules count a token that is smaller than a square as one, so it is its prototype that remembers.
  const { width = 1, height = 1 } = token.actor?.prototypeToken ?? {};
  return size === 1 && !rows && width < 1 && height < 1
    ? { width, height }
    : { width: size, height: rows ?? size };
}

/** Written a wave ahead, so that its combatant finds it. */
function summoning({ id, summoned, side, at, system, effects: all }: Creature): Write | null {
  const [, first = "", , tokenId = ""] = id.split(".");
  const scene = game.scenes.get(first);
  // One that was dismissed comes back whole from the undo history, which needs only to know its place.
  if (!summoned) {
    const place = scene
      ? { documentName: "Token", parent: scene.uuid }
      : { documentName: "Actor", parent: null };
    return { action: "create", ...place, wave: -1, data: { _id: scene ? tokenId : first } };
  }
  const template = actorOf(summoned.template);
  if (!template) return null;
  const ownership = { ...actorOf(summoned.summoner)?.ownership };
  const inherited = new Set([...template.allApplicableEffects()].map((effect) => effect.id));
  const effects = all.filter((effect) => !inherited.has(effect.id)).map((effect) => effectData(effect));
  const token = { ...template.prototypeToken.toObject(), disposition: dispositionOf(side), actorLink: false };
  if (!scene || !at) {
    const source = template.toObject();
    const data = {
      ...source,
      _id: first,
      system,
      ownership,
      effects: [...source.effects, ...effects],
      prototypeToken: token,
    };
    return { action: "create", documentName: "Actor", parent: null, wave: -1, data };
  }
  const summoner = tokenOf(summoned.summoner, scene);
  const data = {
    ...token,
    ...(summoner && floorOf(summoner)),
    ...pointOf(at, scene, token),
    _id: tokenId,
    actorId: template.id,
    delta: { system, ownership, effects },
  };
  return { action: "create", documentName: "Token", parent: scene.uuid, wave: -1, data };
}
