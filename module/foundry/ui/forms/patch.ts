import { Idiomorph } from "idiomorph";

/**
 * Brings `parent` in line with new markup, keeping the elements that are still there. A sheet redraws
 * whenever a command touches its actor, and that must not cost the focus, a half-typed word or a click.
 * The `kept` elements are left as they are.
 */
export function patch(parent: Element, html: string, kept?: ReadonlySet<Node>): void {
  const inputs = parent.querySelectorAll<HTMLInputElement>("input[type=text], textarea");
  const typing = new Set<Element>([...inputs].filter(({ value, defaultValue }) => value !== defaultValue));
  const outdated = new Map<Element, Element>();
  void Idiomorph.morph(parent, html, {
    morphStyle: "innerHTML",
    callbacks: {
      // A half-typed word, an open list of ticks, and the place where a hint is shown.
      beforeAttributeUpdated: (name, element) =>
        !(name === "value" && typing.has(element)) &&
        !(name === "open" && element.matches("details")) &&
        !(name === "style" && element.matches(":popover-open")),
      beforeNodeMorphed(old, fresh) {
        if (old.nodeName !== "PROSE-MIRROR") return !kept?.has(old);
        // An editor owns what is inside it, so it is kept or replaced whole.
        const [editor, wanted] = [old as HTMLElement & { open: boolean }, fresh as HTMLElement];
        const differs = ["source", "shown"].some((key) => editor.dataset[key] !== wanted.dataset[key]);
        if (!editor.open && differs) outdated.set(editor, wanted);
        return false;
      },
    },
  });
  for (const [editor, wanted] of outdated) editor.replaceWith(wanted);
}
