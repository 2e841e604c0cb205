import type { ObjectSchema } from "../../../rules/kernel/schema.ts";
import { Refusal } from "../../../rules/kernel/text.ts";
import { valueAt } from "../../../rules/kernel/paths.ts";
import { entriesOf, writeFor, type Edit, type Write } from "../../../view/forms/edits.ts";
import type { Form } from "../../../view/forms/fields.ts";
import { afterMoving, parentOf } from "../../../view/forms/paths.ts";
import { completed } from "../../../view/forms/tolerant.ts";
import { language, t } from "../../adapters/language.ts";
import { knownCreatures } from "./creatures.ts";
import { Page, type Actions, type Frame } from "./page.ts";

/** What has been typed into the rich text editors that are open. */
export function unsavedProse(content: HTMLElement): { editor: Element; edit: Edit }[] {
  const editors = content.querySelectorAll<HTMLElement & { open: boolean; value: string }>("prose-mirror");
  return [...editors]
    .filter(({ open, value, dataset }) => open && value !== dataset.source)
    .map((editor) => ({
      editor,
      edit: { kind: "type", path: editor.dataset.field ?? "", typed: editor.value },
    }));
}

/** A page whose `data-field` inputs are bound to a schema. Each edit stores its own field and no other. */
export abstract class FormPage<F extends Frame = Frame> extends Page<F> {
  protected problem: Form["problem"] = null;
  /** Changes wait for each other, so that each starts from what the last one stored. */
  protected changes: Promise<unknown> = Promise.resolve();
  protected unfolded = new Set<string>();
  protected menu = "";

  protected abstract schema(): ObjectSchema;
  protected abstract values(): object;
  protected abstract store(write: Write): unknown;
  protected onEnter?(): void;

  protected override partials(): string[] {
    return ["fields", "field", "list", "menu", "input", "notes", "ticks"].map((name) => `forms/${name}`);
  }

  protected actions(): Actions {
    return {
      openMenu: ({ id }) => this.showMenu(this.menu === id ? "" : id),
      addEntry: ({ dataset: { path = "", value } }) => this.addEntry(path, value),
      setKind: async ({ dataset: { path = "", value = "" } }) => {
        await this.edit({ kind: "type", path, typed: value });
        this.focusIn(path);
      },
      moveEntry: ({ dataset: { path = "", value, way } }) => this.moveEntry(path, Number(value), way),
      // The second click of a double click would remove the entry that has moved up under the pointer.
      removeEntry: ({ dataset: { path = "" } }, { detail }) => detail < 2 && this.moveEntry(path, null),
      fold: ({ dataset: { path = "" } }) => {
        if (!this.unfolded.delete(path)) this.unfolded.add(path);
        return this.showMenu("");
      },
      reveal: async ({ dataset: { path = "" } }) => {
        await this.change(path, () => this.unfolded.add(path));
        // Whoever asks for a switch or a list wants it on, or an entry in it.
        const control = this.focusIn(path);
        if (control?.matches("[type=checkbox]:not([data-option]), button, summary")) control.click();
      },
    };
  }

  protected form(): Form {
    const schema = this.schema();
    return {
      id: this.frame.id,
      schema,
      values: completed(schema, this.values()) as object,
      unfolded: this.unfolded,
      menu: this.menu,
      language: language(),
      creatures: knownCreatures,
      problem: this.problem,
    };
  }

  override show(html: string, content: HTMLElement): void {
    const unsaved = unsavedProse(content);
    super.show(html, content);
    for (const { editor, edit } of unsaved) if (!editor.isConnected) void this.edit(edit);
    // An editor may also save by itself as it leaves the page, when its event can no longer bubble to `content`.
    for (const editor of content.querySelectorAll("prose-mirror"))
      editor.addEventListener("change", this.onChange);
  }

  protected override listen(content: HTMLElement): void {
    // Picking from a menu closes it. The action that was picked redraws the page.
    content.addEventListener("click", ({ target }) => {
      if ((target as HTMLElement).closest(".turno-menu > button")) this.menu = "";
    });
    super.listen(content);
    content.addEventListener("change", (event) => {
      if (!(event.target as HTMLElement).closest("prose-mirror")) this.onChange(event);
    });
    content.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.menu) {
        // Foundry would close the window.
        event.stopPropagation();
        event.preventDefault();
        content.querySelector<HTMLElement>(`#${CSS.escape(this.menu)}`)?.focus();
        void this.showMenu("");
      }
      if (event.key !== "Enter" || !(event.target as HTMLElement).matches("input[data-field]")) return;
      event.preventDefault();
      if ((event.target as HTMLInputElement).type === "text") this.onChange(event);
      this.onEnter?.();
    });
  }

  /** `stored` runs once it is, before the page is redrawn. */
  protected edit(edit: Edit, stored?: () => void): Promise<unknown> {
    return this.change(edit.path, async () => {
      const write = writeFor(this.schema(), this.values(), edit, language());
      // A rare field that is set back to its default mustn't vanish from under the cursor.
      this.unfolded.add(edit.kind === "move" || edit.kind === "remove" ? parentOf(edit.path) : edit.path);
      if (!write) return;
      await this.store(write);
      stored?.();
    });
  }

  /** Runs a change in its turn and redraws. A Refusal that it throws is shown by the field at `path`. */
  protected change(path: string, run: () => unknown): Promise<unknown> {
    const done = this.changes.then(async () => {
      this.problem = null;
      try {
        await run();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.problem = { path, text: t(error.reason) };
      } finally {
        if (this.changes === ended) this.unstored.clear();
        await this.frame.render();
      }
    });
    const ended: Promise<unknown> = done.catch(() => undefined);
    this.changes = ended;
    return done;
  }

  protected async showMenu(id: string): Promise<void> {
    this.menu = id;
    await this.changes;
    await this.frame.render();
    this.content?.querySelector(".turno-menu")?.scrollIntoView({ block: "nearest" });
  }

  private async addEntry(path: string, variant?: string): Promise<void> {
    let shown = path;
    await this.edit({ kind: "add", path, variant }, () => {
      shown = `${path}.${entriesOf(valueAt(this.values(), path)).length - 1}`;
      this.unfolded.add(shown);
    });
    this.focusIn(shown);
  }

  /** With no place to go `to`, it is removed. */
  private async moveEntry(path: string, to: number | null, way?: string): Promise<void> {
    await this.edit(to === null ? { kind: "remove", path } : { kind: "move", path, to }, () => {
      this.unfolded = new Set(afterMoving(this.unfolded, path, to));
    });
    if (to === null) this.focusIn(parentOf(path), "button");
    else this.focusIn(`${parentOf(path)}.${to}`, `:scope > * > [data-way="${way}"]`);
  }

  /** Moves the focus to a control of the field or entry at `path`: its first field, unless another is `wanted`. */
  private focusIn(
    path: string,
    wanted = ":scope > .turno-fields :is([data-field], summary, button)",
  ): HTMLElement | null {
    const place = this.content?.querySelector(`[data-key="${CSS.escape(path)}"]`);
    const control =
      place?.querySelector<HTMLElement>(wanted) ??
      place?.querySelector<HTMLElement>("[data-field], summary, button");
    place?.scrollIntoView({ block: "nearest" });
    control?.focus();
    return control ?? null;
  }

  private readonly onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const { field: path, option } = input.dataset;
    if (!path) return;
    if (input.type === "text") {
      if (input.value === input.defaultValue) return;
      // No longer being typed, so the drawing after the edit puts the stored value there: the old one, if this is refused.
      input.defaultValue = input.value;
    }
    this.unstored.add(input);
    void this.edit(
      input.type === "checkbox"
        ? { kind: "tick", path, on: input.checked, option }
        : { kind: "type", path, typed: input.value },
    );
  };
}
