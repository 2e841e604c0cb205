import { watchHints } from "../play/hints.ts";
import { watchRuleLinks } from "../play/rule-links.ts";
import { preloadPartials, renderHtml } from "../templates.ts";
import { patch } from "./patch.ts";

/** The application that shows a page. */
export interface Frame {
  readonly id: string;
  render(): Promise<unknown>;
  close(): Promise<unknown>;
}

/** What a click on an element with `data-action` does, by that name. */
export type Actions = Record<string, (target: HTMLElement, event: MouseEvent) => unknown>;

const requested = new Set<string>();

/** What a window shows and does. Pages are loaded on demand, so the applications themselves stay tiny. */
export abstract class Page<F extends Frame = Frame> {
  protected readonly frame: F;
  protected content: HTMLElement | null = null;
  /** Controls whose edits are still on their way. A redraw must not put their old values back meanwhile. */
  protected readonly unstored = new Set<Node>();

  constructor(frame: F) {
    this.frame = frame;
  }

  protected abstract readonly template: string;
  protected abstract context(): object | Promise<object>;
  protected abstract actions(): Actions;

  /** The template `sheets/row` becomes the partial `turno-sheets-row`. */
  protected partials(): string[] {
    return [];
  }

  async html(): Promise<string> {
    const missing = this.partials().filter((name) => !requested.has(name));
    for (const name of missing) requested.add(name);
    await preloadPartials(
      Object.fromEntries(missing.map((name) => [`turno-${name.replace("/", "-")}`, name])),
    );
    return renderHtml(this.template, { id: this.frame.id, ...(await this.context()) });
  }

  show(html: string, content: HTMLElement): void {
    if (content !== this.content) this.listen(content);
    this.content = content;
    patch(content, html, this.unstored);
  }

  protected listen(content: HTMLElement): void {
    // By then the window may have been detached into another document.
    for (const type of ["pointerenter", "focusin"]) {
      content.addEventListener(type, () => {
        watchHints(content.ownerDocument);
        watchRuleLinks(content.ownerDocument);
      });
    }
    content.addEventListener("click", (event) => {
      const target = (event.target as HTMLElement).closest<HTMLElement>("[data-action]");
      if (target) void this.actions()[target.dataset.action ?? ""]?.(target, event);
    });
  }
}
