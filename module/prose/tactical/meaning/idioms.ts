// Set phrases that have no rule of their own, as the plain clauses that they stand for.
import { isCrowd, unclear, type Happening, type Part, type Who } from "../syntax.ts";
import { formParts } from "./forms.ts";
import { ANY_ATTACK } from "./tests.ts";

function whenever(subject: Who | undefined, does: Happening[], parts: Part[], more?: Partial<Part>): Part {
  return { kind: "scope", event: { subject, does }, parts, ...more };
}

const IDIOMS: Record<string, ((part: Part) => Part[]) | undefined> = {
  form: formParts,
  /** "Enemies take a −2 penalty to attack it". */
  guarded: (part) => [{ ...part, kind: "bonus", stats: [{ on: "defenses" }] }],
  /** "It cannot move or be moved". */
  rooted: (part) => [
    { ...part, kind: "conditions", conditions: ["immobilized"] },
    { kind: "immune", items: [{ forced: true }], duration: part.duration },
  ],
  /** "It is immune to attacks from 30 squares or more": they miss, and a miss deals nothing. */
  unreachable(part) {
    const far = { kind: "distance", not: true, within: Number(part.beyond) - 1 };
    const object = { count: 1, side: "creatures", when: [far] };
    return [
      { ...part, kind: "immune", all: true, when: [{ kind: "against", who: object }, ANY_ATTACK] },
      whenever(part.subject, [{ on: "isAttacked", object }], [{ kind: "negate", wholly: true }]),
    ];
  },
  /** "It can hit you only with a natural 20". */
  barelyHits: ({ subject, duration }) => [
    whenever(subject, [{ on: "hits", object: "you", highest: 19 }], [{ kind: "negate" }], { duration }),
  ],
  /** "Roll twice for your next attack roll or skill check". */
  twiceNext({ keep }) {
    const event = { subject: "you" as const, next: true, does: [{ on: "rollsAttack" }, { on: "checks" }] };
    return [{ kind: "scope", event, parts: [{ kind: "reroll", keep }] }];
  },
  /** "End this power to reroll a Stealth check". */
  cashIn({ skills, keep }) {
    const parts = [{ kind: "reroll", keep }, { kind: "end" }];
    return [whenever("you", [{ on: "checks", skills }], [{ kind: "scope", wish: true, parts }])];
  },
  /** "Add 2 to the damage of all hits against it". */
  allHits({ subject, value, duration, included }) {
    const extra = { kind: "addDamage", amount: value };
    return [...(included ? [extra] : []), whenever(subject, [{ on: "isHit" }], [extra], { duration })];
  },
  /** "You do not lose momentum": what the hit ends is given anew. */
  keeps: (part) => [
    { kind: "scope", outcome: "after", result: "hit", parts: [{ ...part, kind: "state", subject: "you" }] },
  ],
  /** "It provokes an opportunity attack from you if it misses". */
  provokes({ subject: against, event, duration }) {
    const own = { ...(event ?? unclear()), subject: undefined, ofObject: true };
    return [
      { kind: "grant", subject: "you", what: "melee", against, paid: "opportunity", event: own, duration },
    ];
  },
  /** "Use one of your encounter or daily powers". */
  useLimited(part) {
    const options = ["encounter", "daily"].map((what) => ({
      ...part,
      kind: "grant",
      what,
      subject: undefined,
    }));
    return [{ kind: "either", subject: part.subject ?? "you", options }];
  },
  /** "Push enemies in squares that it enters". */
  move(part) {
    const { object } = part;
    const entered = isCrowd(object) && object.when?.find(({ entering }) => entering);
    if (!entered) return [];
    const when = object.when?.map((each) => (each === entered ? { ...each, entering: undefined } : each));
    return [whenever(entered.of as Who, [{ on: "enters" }], [{ ...part, object: { ...object, when } }])];
  },
};

/** Empty for a clause that is plain already. */
export function plainlyPut(part: Part): Part[] {
  return IDIOMS[part.kind]?.(part) ?? [];
}
