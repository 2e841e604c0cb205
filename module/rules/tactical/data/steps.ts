import type { PartyStep } from "../../common/party/contract.ts";
import type { Square } from "../../kernel/board.ts";
import type { Amount } from "../../kernel/schema.ts";
import type { Effect } from "../../kernel/state.ts";
import type { Text } from "../../kernel/text.ts";
import type { Part, Total } from "../../kernel/totals.ts";
import type { Cause } from "../../language/cascade.ts";
import type { Roles } from "../../language/roles.ts";
import type { Declared } from "./declared.ts";
import type { EffectData } from "./effect.ts";
import type { EventName } from "./events.ts";
import type { Circumstances, Move, SoFar, Test } from "./facts.ts";
import type { RitualData } from "./ritual.ts";
import type { Action, ActionOf, PowerRules, Rule } from "./rules.ts";
import type { DamageType } from "./vocabulary.ts";

export type Label = Effect["label"];

/** The power, trait or effect behind what happens. Steps carry it, so they outlive the item (T100). */
export interface Source {
  label: Label;
  icon: string;
  /** What its effects are known by. One power never counts twice, whoever uses it (T02). */
  origin: string;
  /** The id of the item that carries it, or of the effect. */
  item?: string;
  effect?: string;
  /** The target that its effect remembers. */
  primary?: string | null;
}

/** A list of actions being carried out. */
export interface Doing {
  source: Source;
  roles: Roles;
  facts: Circumstances;
  cause: Cause;
  /** The outermost use of a power that this belongs to. Hits are counted under its id. */
  use?: Pick<Use, "id" | "named" | "placement" | "height" | "declared" | "powers" | "anyRange" | "isFree"> & {
    reach: Reach;
    piercing?: Rule[];
    /** It does one thing, to the one who was picked for it. */
    isSimple?: boolean;
  };
  /** The id of what its trigger interrupts. */
  pending?: string | null;
  /** It answers that attack early only to add to its damage. The rest of it waits until the attack is over (T105). */
  waits?: boolean;
  /** The attack whose result it follows from. */
  strike?: Pick<Strike, "id" | "target">;
  /** Its trigger was a critical hit, so the dice that it adds are rolled, not maximised (T28). */
  isCritical?: boolean;
  /** No save is rolled this turn against the effects that it makes (T110). */
  fresh?: boolean;
  /** Under this id, nobody is a recipient twice. */
  once?: string;
  /** This creature has just chosen it, so isn't asked again. */
  chosenBy?: string;
}

export type Reach = Pick<PowerRules, "form" | "size" | "range" | "longRange" | "from">;

/** One use of a power, of a secondary attack or of a manoeuvre. */
export interface Use {
  id: string;
  by: string;
  source: Source;
  power: PowerRules;
  /** Null until it has been aimed. */
  targets: string[] | null;
  cause: Cause;
  /** The targets that a person named for a power that aims later, or only through the attacks that it grants. */
  named?: string[];
  /** Where an area was put, and the height of its centre or floor. */
  placement?: Square | Square[] | null;
  height?: number | null;
  /** The id of the weapon or implement. Left out, it takes the first that suits. */
  weapon?: string;
  declared?: Declared;
  as?: "charge" | "opportunity" | "coup";
  /** The user could act when it began, so it is lost if that changes. */
  wasAble?: boolean;
  /** It is a later part of a power, which has been paid for and has provoked (T107). */
  isSecondary?: boolean;
  /** Its targets were placed from another, so its range doesn't bind them (T107). */
  anyRange?: boolean;
  /** It has spent no use of its power. */
  isFree?: boolean;
  /** The trigger that it answers. */
  answers?: Pick<Doing, "roles" | "facts" | "pending" | "waits">;
  /** The power that granted it or that it is a part of, with what that adds. */
  within?: { doing: Doing; rules: Rule[]; onHit: Action[]; onMiss?: Action[]; only?: Test[] };
  /** The origins of the powers that led to it, so that none grants itself for ever. */
  powers?: string[];
  /** What a manoeuvre does on a hit. */
  onHit?: Step;
}

/** One attack of a use, on one target. */
export interface Strike {
  id: string;
  target: string;
  /** Null when the power makes no attack roll. */
  result: "miss" | "hit" | "crit" | null;
  advantage: boolean;
  weapon: string | null;
  /** As in an occurrence. */
  known: number;
  natural?: number;
  /** The use as it stood when this was rolled. */
  soFar?: SoFar;
  /** Where the attacker and the target were when it was rolled. */
  stood?: [Square | null, Square | null];
  /** An earlier roll of the same attack hit too, or missed too. */
  isRepeat?: boolean;
}

/** The targets of a use that are still to be rolled for, and those that have been. */
export interface Attacks {
  use: Use;
  pending: string[];
  strikes: Strike[];
}

/** `blow` is when a hit is final and its damage is about to be rolled. */
export type Timing = "before" | "blow" | "after";

/** An event's name, whose it is, and the other party. */
export type EventPart = [on: EventName, subject: string, other: string | null];

/** Something that triggers can hear. A critical hit that drops its target is one occurrence with many parts. */
export interface Occurrence {
  /** Only these effects and listeners hear of it for now. */
  only?: string[];
  id: string;
  timing: Timing;
  parts: EventPart[];
  facts: Circumstances;
  cause: Cause;
  /** How many effects this action had made when it happened. Later ones don't hear of it. */
  known: number;
  /** It waits for its answers, which can alter it under this id. */
  pending?: string;
  /** The roll, to decide by. */
  total?: number;
  /** For a move: its id, under which each answer is offered once, and the place that the mover is tested on. */
  move?: { id: string; at: Square; elevation: number; spare: string | null; areas: string[]; rules?: Rule[] };
  /** The squares on which those who have moved since are tested. */
  stood?: [id: string, at: Square][];
  /** Nobody is there to wait for, so only the rules that just happen answer it. */
  unasked?: boolean;
}

/** What answers have done to something pending (T105). */
export interface Alterations {
  roll?: Part[];
  reroll?: ActionOf<"reroll">["keep"];
  extra?: { amount: Amount; types: DamageType[]; label: Text; critical: boolean }[];
  reduce?: Part[];
  /** Resistances for this damage alone. */
  resist?: { label: Label; value: number; types: DamageType[] }[];
  halved?: Text;
  negated?: Text;
  /** The attack leaves this target out. */
  voided?: boolean;
  succeeds?: "hit" | "crit";
  target?: string;
  stopped?: boolean;
}

/** Damage of one type, or one amount that has several. With none, it is taken as it is. */
export interface Portion {
  total: Total;
  types: DamageType[];
}

/** One blow (T120). */
export interface Harm {
  id: string;
  to: string;
  portions: Portion[];
  by: string | null;
  facts: Circumstances;
  cause: Cause;
  how?: "ongoing" | "fall" | "coup" | "loss";
  /** It is an attack's, whose end tells of it. */
  ofAttack?: boolean;
  /** It is more of this blow, and meets only what that left of a resistance or a reduction (T120). */
  after?: Pick<Harm, "portions"> & { altered: Alterations };
  /** The uses whose damage so far it adds to, and their own bonuses to `piercing`. */
  uses?: string[];
  piercing?: Rule[];
  unasked?: boolean;
}

/** A move that someone picks a route for, unless it comes with one. */
export interface Relocation {
  by: string;
  mover: string;
  how: Move;
  squares: number;
  path?: Square[];
  /** The elevation that a flight ends at, if that changes (T121). */
  height?: number;
  /** It must end within `reach` of this creature, and for a charge be that long. */
  beside?: { creature: string; reach: number; runUp?: number };
  /** The creatures that each step must near, and leave. */
  toward?: string | null;
  away?: string | null;
  /** Every step goes the same way, which an earlier leg may have set. */
  straight?: true | Square;
  /** The mover's qualities for this move alone. */
  rules?: Rule[];
  /** What happens in each square entered. */
  along?: { actions: Action[]; doing: Doing };
  /** It is one leg of the move with this id. */
  leg?: string;
  /** The use whose squares so far it adds to. */
  use?: string;
  /** The power that lets another creature move itself, which it may decline (T106). */
  grantedBy?: Label;
  /** Under this note it names the creature that it will attack where it stops, and spares that one already. */
  quarry?: string;
  /** The enemy that it doesn't provoke, or all of them. */
  spare?: string | null;
  safely?: boolean;
  /** The pusher takes the vacated square (T84). */
  follow?: boolean;
  cause: Cause;
}

/** A move under way, square by square. */
export interface Stride extends Pick<
  Relocation,
  "by" | "mover" | "how" | "spare" | "safely" | "follow" | "cause" | "rules" | "along" | "use" | "leg"
> {
  id: string;
  /** Where it began, and where it should be. Moved from there by anything else, it stops. */
  start: Square;
  from: Square;
  path: Square[];
  /** The elevation that it makes for, a square at each step. */
  height?: number | null;
  moved: number;
  /** The squares for the spared creature, when that one is dragged along. */
  dragged?: Square[];
  isCharge?: boolean;
}

export type Application = Pick<Effect, "label"> &
  Partial<Omit<Effect, "id" | "since" | "system">> & { system?: Partial<EffectData> };

/** A step that follows a check, and is told its total. */
export type Reckoning = { by: string; total?: number } & (
  | { type: "searched" }
  | { type: "tinkered"; trap: string; difficulty: number }
  | { type: "ritual"; source: Source; ritual: Pick<RitualData, "results" | "onUse">; targets: string[] }
);

/** What a save or a check is for. */
export type Stake =
  | { kind: "save"; effect: string }
  | { kind: "deathSave" }
  | { kind: "check"; onSuccess: Step[]; onFailure?: Step[]; isSave?: boolean }
  | { kind: "total"; next: Reckoning }
  | { kind: "hide" }
  | { kind: "track"; effect: string };

/** A save or a check, which triggers may alter once its die is seen. */
export interface Trial {
  id: string;
  by: string;
  label: Text;
  /** The die comes first. */
  parts: Part[];
  needs: number | null;
  facts: Circumstances;
  cause: Cause;
  stake: Stake;
}

export type Step =
  | PartyStep
  | Reckoning
  /** With a `power`, the trap has been sprung and uses that one. */
  | { type: "spring"; trap: string; victim: string; power?: string }
  | { type: "sprung"; trap: string }
  | { type: "aim"; use: Use }
  | { type: "open"; use: Use }
  | ({ type: "roll"; id?: string; gap?: number | null } & Attacks)
  | ({ type: "compare"; id: string; dice: Part[]; gap: number | null; shown: string } & Attacks)
  | { type: "damage"; use: Use; strikes: Strike[] }
  /** With `only`, the use goes on, and just those are told of the strikes. */
  | { type: "finish"; use: Use; strikes: Strike[]; only?: string[] }
  | { type: "perform"; action: Action; doing: Doing; isUntested?: boolean }
  | { type: "grant"; action: ActionOf<"grant">; doing: Doing; taker: string; made: number }
  | { type: "gain"; id: string; to: string; application: Application; cause: Cause }
  | { type: "lose"; bearer: string; effect: string }
  | { type: "conform"; creature: string; isTold?: boolean }
  | { type: "remember"; id: string; parts: EventPart[]; facts: Circumstances }
  | { type: "harm"; harm: Harm }
  | { type: "event"; occurrence: Occurrence }
  | { type: "stride"; stride: Stride }
  | { type: "leg"; move: Relocation; stops: Action[]; doing: Doing; spares: boolean; isOver?: boolean }
  | ({ type: "relocate" } & Relocation)
  | { type: "fall"; creature: string; metres: number; unasked?: boolean }
  | { type: "ongoing"; to: string; types: DamageType[] }
  | { type: "regenerate"; creature: string }
  | { type: "standUp"; id: string; creature: string }
  | { type: "openTurn"; creature: string }
  | { type: "save"; creature: string; effect: string; bonus?: Part[]; cause?: Cause }
  | { type: "deathSave"; creature: string }
  | { type: "trial"; trial: Trial }
  /** With a null `spend`, a short rest asks the creature's player. */
  | { type: "rest"; creature: string; extended: boolean; spend: number | null }
  | { type: "lastCall"; creature: string }
  | { type: "closeTurn"; creature: string }
  /** One that was waiting when its world was upgraded. */
  | { type: "format1"; step: unknown }
  | { type: "closeFight" };
