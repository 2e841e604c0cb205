import { creaturesNamed } from "../../engine/commands.ts";
import { isCurrent } from "../../engine/migrations/version.ts";
import type { Scope } from "../../engine/request.ts";
import { inEffect } from "../../rules/kernel/in-effect.ts";
import type { Ruleset } from "../../rules/kernel/ruleset.ts";
import type { Creature, Item as CreatureItem, Side, State } from "../../rules/kernel/state.ts";
import { boardOf } from "./board.ts";
import { phrase } from "../../rules/kernel/text.ts";
import { actorOf, creatureIdOf, tokenOf } from "./creatures.ts";
import { effectsOf } from "./effects.ts";
import { fightFrom } from "./fights.ts";
import { placeOf, sizeOf } from "./places.ts";
import { warnOfFault } from "./notify.ts";
import { scopeOf, viewedScope } from "./scope.ts";
import { activeRuleset, optionsOf, rulesetOf } from "./settings.ts";
import { levelOf } from "./version.ts";

/** A deleted combat is kept here for a moment, so that the fight's ending can still run. */
export const deletedCombats = new Map<string, Combat.Implementation>();

/** The game as it stands around the first of these creatures, or with none, around this user's view. */
export function snapshot(...creatures: string[]): State {
  const ruleset = activeRuleset();
  return snapshotOf(ruleset, optionsOf(ruleset), scopeOf(creatures[0], viewedScope()), creatures);
}

/** It shares data with the documents' sources, so it is good only until the next write. */
export function snapshotOf(
  ruleset: Ruleset,
  options: object,
  scope: Scope,
  cast: string[],
  isPlayed = false,
): State {
  const scene = game.scenes.get(scope.scene ?? "");
  const combat = game.combats.get(scope.fight ?? "") ?? deletedCombats.get(scope.fight ?? "");
  const level = levelOf(
    tokenOf(cast[0] ?? "", scene ?? null) ?? combat?.combatant?.token ?? scene?.tokens.contents[0],
  );
  const creatures = new Map<string, Creature>();
  const add = (
    actor: Actor.Implementation | null | undefined,
    token?: TokenDocument.Implementation | null,
  ): void => {
    if (!actor || !Object.hasOwn(ruleset.actorTypes, actor.type) || !isCurrent(actor._source.system)) return;
    const { uuid } = actor;
    if (!creatures.has(uuid))
      creatures.set(uuid, creatureFrom(actor, token && token.parent === scene ? token : null, level));
  };

  for (const token of scene?.tokens ?? []) {
    const { actor, actorLink } = token;
    // A linked actor's several tokens are one creature, and the one that is read is the one that gets written.
    add(actor, actor && actorLink ? tokenOf(actor.uuid, scene) : token);
  }
  for (const combatant of combat?.combatants ?? []) add(actorOf(creatureIdOf(combatant)));
  for (const id of cast) add(actorOf(id));
  // With neither a map nor a fight, anyone in the sidebar can be a target.
  if (!scene && !combat)
    for (const actor of game.actors) if (actor.testUserPermission(game.user, "LIMITED")) add(actor);

  // With no map, a summon that shares its summoner's turn has neither a token nor a combatant.
  if (!scene && combat)
    for (const actor of game.actors)
      if (
        actor.effects.size > 0 &&
        effectsOf(actor, ruleset).some(({ source }) => creatures.has(source ?? ""))
      )
        add(actor);

  const fight = combat ? fightFrom(combat, ruleset) : null;
  for (const id of creaturesNamed(ruleset.fight, fight?.system)) add(actorOf(id));

  const present = creatures.size;
  // Once it is played, anyone may summon in answer, as one that splits when it dies does.
  const summoners = isPlayed ? [...creatures.keys()] : cast;
  for (const { type, system } of summoners.flatMap((id) => creatures.get(id)?.items ?? [])) {
    const schema = ruleset.itemTypes[type]?.schema;
    for (const id of schema ? creaturesNamed(schema, system) : []) add(actorOf(id));
  }
  for (const model of [...creatures.values()].slice(present)) model.isModel = true;
  return {
    options,
    creatures,
    fight,
    board: scene ? boardOf(scene, level) : null,
  };
}

/** A game of one creature, for what depends on its own data alone. */
export function stateAlone(actor: Actor.Implementation): State {
  const options = optionsOf(rulesetOf(actor.type) ?? activeRuleset());
  return { options, creatures: new Map([[actor.uuid, creatureFrom(actor)]]), fight: null, board: null };
}

/** Without a token the creature is off the map. */
export function creatureFrom(
  actor: Actor.Implementation,
  token: TokenDocument.Implementation | null = null,
  level: string | null = null,
): Creature {
  const ruleset = rulesetOf(actor.type) ?? activeRuleset();
  const { disposition, width, height } =
    token?._source ?? actor.token?._source ?? actor._source.prototypeToken;
  const items: CreatureItem[] = [];
  for (const { id, type, _source } of actor.items) {
    const schema = ruleset.itemTypes[type]?.schema;
    if (!schema || !isCurrent(_source.system)) continue;
    const system = inEffect(schema, _source.system, (path, cause) =>
      warnOfFault(
        `${actor.uuid} ${id} ${path}`,
        phrase("TURNO.Warning.BadRule", { name: _source.name, actor: actor.name }),
        schema,
        _source.system,
        cause,
      ),
    );
    items.push({ id: id ?? "", type, name: _source.name, img: _source.img ?? "", system });
  }
  return {
    id: actor.uuid,
    type: actor.type,
    name: token?.name ?? actor.name,
    img: actor.img ?? "",
    side: sideOf(disposition ?? 0),
    system: actor._source.system,
    items,
    effects: effectsOf(actor, ruleset),
    ...placeOf(token, level),
    ...sizeOf({ width, height }),
    ...(token?.hidden && !actor.hasPlayerOwner && { hidden: true }),
  };
}

export function dispositionOf(side: Side): number {
  const { FRIENDLY, NEUTRAL, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return { party: FRIENDLY, neutral: NEUTRAL, foe: HOSTILE }[side];
}

function sideOf(disposition: number): Side {
  return (["party", "neutral"] as const).find((side) => dispositionOf(side) === disposition) ?? "foe";
}
