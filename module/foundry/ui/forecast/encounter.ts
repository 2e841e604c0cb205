import { creaturesNamed } from "../../../engine/commands.ts";
import { isEqual } from "../../../engine/patches.ts";
import type { Scope } from "../../../engine/request.ts";
import { joined } from "../../../engine/seating.ts";
import type { Grade } from "../../../rules/kernel/scaling.ts";
import type { Creature, State } from "../../../rules/kernel/state.ts";
import { phrase, Refusal } from "../../../rules/kernel/text.ts";
import { combatants, drafted, emptyDraft, type Draft, type Workshop } from "../../../view/forecast/draft.ts";
import { kindOf, type Group } from "../../../view/forecast/roster.ts";
import { actorOf, tokenOf, viewedScene } from "../../adapters/creatures.ts";
import { scopeOfFight } from "../../adapters/scope.ts";
import { optionsOf, rulesetOf } from "../../adapters/settings.ts";
import { creatureFrom, snapshotOf } from "../../adapters/snapshot.ts";
import { packedActor } from "../starter/companions.ts";

/** A tracker's fight, or else the viewed scene's tokens, with the GM's changes. Nothing here writes to the world. */
export class Encounter {
  readonly workshop: Workshop;
  /** The actor that each added creature comes from, in the world or in a compendium. */
  readonly sources = new Map<string, Actor.Implementation>();
  combat: Combat.Implementation | null;
  draft: Draft = emptyDraft();
  /** As the world has it, and with the changes. */
  stored!: State;
  state!: State;
  /** What the added creatures summon. */
  private readonly reserves = new Map<string, Creature>();
  private made = 0;

  constructor(workshop: Workshop, combat: Combat.Implementation | null) {
    this.workshop = workshop;
    this.combat = combat;
    this.read();
  }

  get scope(): Scope {
    return this.combat ? scopeOfFight(this.combat) : { scene: viewedScene()?.id ?? null, fight: null };
  }

  get isChanged(): boolean {
    const { added, removed, grades } = this.draft;
    return added.length + removed.size + grades.size > 0;
  }

  /** Follows the world. A change to a creature that has left it is dropped. */
  read(): void {
    if (!game.combats.has(this.combat?.id ?? "")) this.combat = game.combat ?? null;
    const { ruleset } = this.workshop;
    const { scope, draft } = this;
    const present = this.combat?.turns ?? game.scenes.get(scope.scene ?? "")?.tokens.contents ?? [];
    const cast = present.flatMap(({ actor }) => actor?.uuid ?? []);
    const world = snapshotOf(ruleset, optionsOf(ruleset), scope, cast);
    const seated = this.combat ? [] : cast.filter((id) => world.creatures.has(id));
    const creatures = new Map([...this.reserves, ...world.creatures]);
    this.stored = joined(ruleset, { ...world, creatures }, seated);
    const isSeated = new Set(combatants(this.stored).map(({ id }) => id));
    draft.added = draft.added.filter(({ id }) => !isSeated.has(id));
    for (const id of [...draft.removed, ...draft.grades.keys()]) {
      if (isSeated.has(id) || draft.added.some((one) => one.id === id)) continue;
      draft.removed.delete(id);
      draft.grades.delete(id);
    }
    this.state = drafted(this.workshop, this.stored, draft);
  }

  /** Throws a Refusal for what can't fight here. */
  async add(uuid: string, like?: Creature): Promise<void> {
    const { ruleset, scaling } = this.workshop;
    const actor = await sourceAt(uuid);
    const theirs = rulesetOf(actor.type);
    if (theirs !== ruleset) {
      const rulesets = { own: phrase(theirs?.label ?? ruleset.label), active: phrase(ruleset.label) };
      throw new Refusal("TURNO.Warning.OtherRuleset", { name: actor.name, ...rulesets });
    }
    const isUnique = !like && !actor.pack && Boolean(ruleset.actorTypes[actor.type]?.playable);
    if (isUnique && combatants(this.stored).some(({ id }) => id === actor.uuid))
      return this.change(({ removed }) => removed.delete(actor.uuid));
    const id = isUnique ? actor.uuid : `Added.${++this.made}.${actor.id}`;
    const own = creatureFrom(actor);
    await this.reserveFor(own);
    if (this.draft.added.some((one) => one.id === id)) return;
    this.change(({ added, grades }) => {
      added.push({ ...own, id, name: numbered(own.name, this.state), side: like?.side ?? own.side });
      if (like && !isEqual(scaling.gradeOf(like), scaling.gradeOf(own)))
        grades.set(id, scaling.gradeOf(like));
    });
    this.sources.set(id, actor);
  }

  /** One more of that kind, unhurt. */
  async addTo({ members }: Group): Promise<void> {
    const last = members.at(-1) as Creature;
    await this.add(this.sources.get(last.id)?.uuid ?? `Actor.${kindOf(last.id)}`, last);
  }

  /** One that was only added goes first. */
  removeFrom({ members }: Group): void {
    const { id } = members.at(-1) as Creature;
    this.change((draft) => {
      if (!draft.added.some((one) => one.id === id)) draft.removed.add(id);
      draft.added = draft.added.filter((one) => one.id !== id);
      draft.grades.delete(id);
    });
  }

  /** Always from the creature as it came, so that roundings don't pile up. */
  grade({ members }: Group, wanted: Partial<Grade>): void {
    const { scaling } = this.workshop;
    this.change(({ added, grades }) => {
      for (const member of members) {
        const grade = { ...scaling.gradeOf(member), ...wanted };
        const original = added.find(({ id }) => id === member.id) ?? this.stored.creatures.get(member.id);
        if (original && isEqual(scaling.gradeOf(original), grade)) grades.delete(member.id);
        else grades.set(member.id, grade);
      }
    });
  }

  reset(): void {
    this.draft = emptyDraft();
    this.read();
  }

  tokenOf(id: string): TokenDocument.Implementation | null {
    return tokenOf(id, game.scenes.get(this.scope.scene ?? "") ?? null);
  }

  /** A change that is refused leaves the draft as it was. */
  private change(edit: (draft: Draft) => unknown): void {
    const { added, removed, grades } = this.draft;
    const draft = { added: [...added], removed: new Set(removed), grades: new Map(grades) };
    edit(draft);
    this.state = drafted(this.workshop, this.stored, draft);
    this.draft = draft;
  }

  private async reserveFor({ items }: Creature): Promise<void> {
    for (const { type, system } of items) {
      const schema = this.workshop.ruleset.itemTypes[type]?.schema;
      for (const id of schema ? creaturesNamed(schema, system) : []) {
        const actor = actorOf(id) ?? (await packedActor(kindOf(id)));
        if (actor) this.reserves.set(id, { ...creatureFrom(actor), id, isModel: true });
      }
    }
    this.read();
  }
}

/** Tells it from its fellows in the figures and on the cards. */
function numbered(name: string, state: State): string {
  const taken = combatants(state).flatMap((other) => {
    const [, stem = other.name, number = 1] = /^(.*) (\d+)$/.exec(other.name) ?? [];
    return stem === name ? Number(number) : [];
  });
  return taken.length > 0 ? `${name} ${Math.max(...taken) + 1}` : name;
}

/** The world's own copy of a compendium's actor is used if there is one, so that none is imported twice. */
async function sourceAt(uuid: string): Promise<Actor.Implementation> {
  const found: unknown = await fromUuid(uuid as never);
  if (!(found instanceof Actor)) throw new Refusal("TURNO.Forecast.No.Actor");
  const isCopy = ({ id, name }: Actor.Implementation): boolean => id === found.id && name === found.name;
  return (found.pack || found.isToken ? game.actors.find(isCopy) : undefined) ?? found;
}
