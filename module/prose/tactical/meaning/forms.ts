// "You take the form of a Large bear, with a climb speed of 2": one effect, which the sentences after it add to.
import { unclear, listIn, type Data, type Part, type Sentence } from "../syntax.ts";
import type { Scope } from "./scope.ts";

const FORM = "form";

/** The clauses that a form is made of. With several sizes, its size stays open until `withChosenSize`. */
export function formParts({ subject, shapes, boons, duration }: Part): Part[] {
  const sizes = [...new Set(listIn(shapes).flatMap((shape) => listIn<number>(shape.sizes)))];
  const own = [{ kind: "size", value: sizes[0], sizes }, ...listIn<Part>(boons)];
  return [
    { kind: "state", name: FORM, exclusive: true, subject, duration },
    ...own.map((part) => ({ ...part, duration })),
  ];
}

/** "While in this form" goes without saying, where the text says later how long the form lasts. */
export function withinForm(sentences: Sentence[]): Sentence[] {
  const [first] = sentences[0]?.parts ?? [];
  // A sentence of flavor may give the duration of those after it.
  if (first?.duration && first.parts?.[0]?.lends)
    return sentences.map((sentence, index) =>
      index === 0 || sentence.label ? sentence : { parts: [{ ...first, parts: sentence.parts }] },
    );
  if (first?.kind !== "form" || first.duration) return sentences;
  const plain = (part: Part): Part[] => {
    if (!part.duration?.ofForm) return [part];
    return part.kind === "scope" && !part.event ? (part.parts ?? []) : [{ ...part, duration: undefined }];
  };
  return sentences.map((sentence) => ({ ...sentence, parts: sentence.parts.flatMap(plain) }));
}

/** An effect that has one of several sizes is a choice among them. */
export function withChosenSize(action: Data): Data {
  const open = listIn(action.rules).find(({ sizes }) => sizes);
  if (!open) return action;
  const options = listIn<number>(open.sizes).map((value) => {
    const size = { kind: "size", value };
    const rules = listIn(action.rules).map((rule) => (rule === open ? size : rule));
    return { label: `${value} × ${value}`, do: [{ ...action, rules, when: [] }] };
  });
  return { kind: "choose", to: "user", when: action.when, options };
}

/** "It takes the shape of a dog or a goblin, or its original form". */
export function choiceOfShapes({ names }: Part, { context, describe }: Scope): Data {
  const state = context.title ?? unclear();
  const shapes = listIn<string>(names).map((label) => ({
    label,
    do: [{ kind: "effect", to: "user", until: "removed", state, exclusive: true }],
  }));
  const back = [{ kind: "end", to: "user", name: state }];
  return { kind: "choose", to: "user", options: [...shapes, { label: describe(back), do: back }] };
}

/** "It loses its bite in goblin form". */
export function limitShape(choice: Data | undefined, { name, power }: Part): void {
  const [shape, other] = listIn(choice?.options).filter(({ label }) => String(label).includes(String(name)));
  const [effect] = listIn(!other && shape?.do);
  (effect ?? unclear()).rules = [{ kind: "quality", is: "cannotUse", when: [power] }];
}
