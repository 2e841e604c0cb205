import { partyOf, type PartyRules } from "../../../rules/common/party/contract.ts";
import type { Creature, State } from "../../../rules/common/party/parts.ts";
import { loadRules } from "../../../rules/catalogue.ts";
import { Refusal } from "../../../rules/kernel/text.ts";
import { memberView } from "../../../view/party/roster.ts";
import {
  commandsFor,
  fieldsView,
  tasksFor,
  type Draft,
  type Listing,
  type Setting,
} from "../../../view/party/tasks.ts";
import { loadSheets } from "../../../view/sheets/load.ts";
import { actorOf, viewer } from "../../adapters/creatures.ts";
import { language, t, tr } from "../../adapters/language.ts";
import { activeRuleset, optionsOf } from "../../adapters/settings.ts";
import { creatureFrom } from "../../adapters/snapshot.ts";
import { Page, type Actions } from "../forms/page.ts";
import { actorActions } from "../sheets/actor-actions.ts";
import { openSheet } from "../sheets/documents.ts";
import { readingOf } from "../sheets/reading.ts";
import { moveAmongTabs } from "../sheets/tabs.ts";
import { changesHands, handOver } from "./dropping.ts";
import { partyMembers, playersHeroes } from "./members.ts";
import { deliverWithWare, listWares } from "./wares.ts";

/** A task that is filled in already. */
export interface Opening {
  task: string;
  draft: Draft;
  chosen: string[];
}

function actorAt(target: EventTarget | null): Actor.Implementation | null {
  return actorOf((target as HTMLElement).closest<HTMLElement>("[data-member]")?.dataset.member ?? "");
}

/** The heroes at a glance, and under them one task at a time. */
export class PartyPage extends Page {
  protected readonly template = "party/page";
  private task = tasksFor(game.user.isGM)[0] ?? "";
  private readonly drafts: Record<string, Draft> = {};
  private chosen: string[] | null = null;
  private wares: Listing[] = [];
  private refusal = "";
  private readonly underWay = new Set<string>();

  turnTo({ task, draft, chosen }: Opening): void {
    Object.assign(this, { task, chosen, refusal: "" });
    this.drafts[task] = draft;
  }

  private get draft(): Draft {
    return (this.drafts[this.task] ??= {});
  }

  /** Whoever fought beside the party is listed for that fight's award. */
  private members(): Actor.Implementation[] {
    return [...new Set([...partyMembers(), ...(this.chosen ?? []).flatMap((id) => actorOf(id) ?? [])])];
  }

  private setting(): Setting {
    const ruleset = activeRuleset();
    const members = this.members();
    const ids = members.map(({ uuid }) => uuid);
    const chosen = this.chosen ?? playersHeroes();
    return {
      ruleset,
      party: partyOf(ruleset) as PartyRules,
      options: optionsOf(ruleset),
      language: language(),
      members: ids,
      chosen: ids.filter((id) => chosen.includes(id)),
      own: members.filter(({ isOwner }) => isOwner).map((actor) => creatureFrom(actor) as Creature),
      wares: this.wares,
    };
  }

  protected async context(): Promise<object> {
    const ruleset = activeRuleset();
    const [sheets] = await Promise.all([loadSheets(ruleset.id), loadRules(ruleset)]);
    if (!this.content) this.wares = await listWares();
    const setting = this.setting();
    const { isGM } = game.user;
    const members = this.members().map((actor) => {
      const { uuid: id, img, isOwner } = actor;
      const member = {
        id,
        img,
        isOwner,
        name: setting.language.nameOf(id),
        chosen: setting.chosen.includes(id),
      };
      if (!viewer().knows(id)) return member;
      const { state, creature } = readingOf(actor);
      return { ...member, view: memberView({ ...setting, sheets }, state as State, creature as Creature) };
    });
    const { task, refusal } = this;
    return {
      isGM,
      members,
      task,
      tabs: tasksFor(isGM).map((id) => ({ id, label: tr(`TURNO.Party.Task.${id}`), active: id === task })),
      about: tr(`TURNO.Party.About.${task}`),
      button: tr(`TURNO.Party.Do.${task}`),
      fields: fieldsView(task, setting, this.draft),
      refusal,
    };
  }

  protected actions(): Actions {
    return {
      openTab: async ({ dataset }) => {
        Object.assign(this, { task: dataset.name, refusal: "" });
        this.wares = await listWares();
        return this.frame.render();
      },
      openSheet: (target) => openSheet(actorAt(target)),
      levelUp: (target, event) => {
        const actor = actorAt(target);
        return actor && actorActions(actor, false).levelUp?.(target, event);
      },
      run: (_target, event) => event.detail < 2 && this.run(),
    };
  }

  protected override listen(content: HTMLElement): void {
    super.listen(content);
    content.addEventListener("keydown", moveAmongTabs);
    content.addEventListener("dragover", (event) => actorAt(event.target) && event.preventDefault());
    content.addEventListener("drop", (event) => {
      const deed = [event.dataTransfer?.getData("text/plain"), actorAt(event.target)?.uuid];
      void this.attempt(deed, () => this.takeDropped(event));
    });
    content.addEventListener("input", ({ target }) => this.note(target as HTMLInputElement));
    content.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.repeat && (event.target as Element).matches("input[inputmode]"))
        void this.run();
    });
  }

  private note({ name, value, type, checked }: HTMLInputElement): void {
    const toggled = (ids: string[]): string[] => [
      ...ids.filter((id) => id !== value),
      ...(checked ? [value] : []),
    ];
    if (name === "chosen") this.chosen = toggled(this.setting().chosen);
    else if (name === "tests") this.draft.tests = toggled([this.draft.tests ?? []].flat());
    else this.draft[name] = type !== "checkbox" || checked ? value : "";
    this.refusal = "";
    void this.frame.render();
  }

  /** A hero's thing is handed over, and any other is the GM's to give as loot. */
  private async takeDropped(event: DragEvent): Promise<unknown> {
    const to = actorAt(event.target);
    const { type, uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
      type?: string;
      uuid?: string;
    };
    const item: unknown = to && type === "Item" && uuid && (await fromUuid(uuid));
    if (!to || !(item instanceof Item) || item.actor === to) return undefined;
    return changesHands(item, to)
      ? handOver(item, to)
      : deliverWithWare({ type: "loot", to: [to.uuid], ware: uuid });
  }

  private run(): Promise<void> {
    return this.attempt([this.task, this.draft, this.chosen], async () => {
      const visibility = this.draft.secret ? "blind" : "public";
      for (const command of commandsFor(this.task, this.setting(), this.draft))
        await deliverWithWare(command, { visibility });
    });
  }

  /** A deed that is still under way isn't begun again. A refusal is shown in the window. */
  private async attempt(deed: unknown[], work: () => Promise<unknown>): Promise<void> {
    const key = JSON.stringify(deed);
    if (this.underWay.has(key)) return;
    this.underWay.add(key);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = t(error.reason);
      await this.frame.render();
    } finally {
      this.underWay.delete(key);
    }
  }
}
