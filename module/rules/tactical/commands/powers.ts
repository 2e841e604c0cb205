import { squareSchema } from "../../kernel/board.ts";
import type { Need } from "../../kernel/questions.ts";
import { integer, list, optional, text } from "../../kernel/schema.ts";
import { creatureOf } from "../../kernel/state.ts";
import { phrase, type Phrase } from "../../kernel/text.ts";
import { chargeable } from "../attack/charge.ts";
import { affordableVariants, aimWithWeapon, chosenPower } from "../attack/choices.ts";
import { attacksOf, wielding } from "../attack/numbers.ts";
import { actionFor } from "../attack/readiness.ts";
import { aimNeed, aimsLater, tooManyTargets, type Aim } from "../attack/targeting.ts";
import { aimed, beginUse, newUse, wieldedIn } from "../attack/use.ts";
import { pay } from "../creature/budget.ts";
import type { Power } from "../creature/carried.ts";
import { isCharge, powerOf } from "../creature/powers.ts";
import { DECLARED, declaredFields, declaredIn, type Declared } from "../data/declared.ts";
import { isDirect } from "../data/power-fields.ts";
import type { Use } from "../data/steps.ts";
import { pathSchema } from "../data/vocabulary.ts";
import { command, type Commands, type State, type Table } from "../model.ts";
import { preconditions } from "../preconditions/index.ts";
import { argsOf, someone } from "./parts.ts";

const chosenId = optional(text("", { hidden: true }));

export const aimFields = {
  targets: list(someone, { hint: "TURNO.Tactical.Hint.Targets" }),
  square: optional(squareSchema),
  squares: pathSchema,
  height: optional(integer(0, { hint: "TURNO.Tactical.Hint.Height" })),
  /** The place of a variant, 0 being the plain power, and the id of a weapon. Each is asked for if it matters. */
  variant: chosenId,
  weapon: chosenId,
  ...declaredFields,
};
export const AIM_OPTIONS = [...DECLARED, "targets", "height"];

type Pointing = Aim & Declared & { by: string; variant?: string | null; weapon?: string | null };

/** Several targets for a built-in attack take a feature that the sheet doesn't know, and the GM does. */
export function leaveToAim(state: State, power: Power | null, { by, targets }: Pointing): Phrase | null {
  return power?.rule ? tooManyTargets(wielding(state, creatureOf(state, by), power), targets) : null;
}

/** The variant first, since that may change the reach, and then the aim. */
export function powerNeed(state: State, power: Power, args: Pointing, picked: string[]): Need | null {
  const user = creatureOf(state, args.by);
  const variants = affordableVariants(state, user, power, true);
  if (!args.variant && variants.length > 1) {
    const options = variants.map(({ id, label }) => ({ id, label }));
    return { kind: "pick", field: "variant", label: phrase("TURNO.Tactical.Pick.variant"), options };
  }
  const chosen = (variants.find(({ id }) => id === args.variant) ?? variants[0])?.power ?? power;
  return aimNeed(wielding(state, user, chosen), args, picked);
}

/** Points a power where a command says, objecting to whatever the rules forbid. */
export function aimedUse(
  table: Table,
  given: Power,
  args: Pointing,
  as?: Use["as"],
  paysAction = false,
): { use: Use; power: Power } {
  const { by, targets: named, square, squares = [], height, weapon } = args;
  const power = chosenPower(table, table.creature(by), given, args.variant, paysAction);
  const use = newUse(table, by, power, {
    declared: declaredIn(args),
    named,
    ...(as && { as }),
    ...(weapon && { weapon }),
  });
  const wielded = wieldedIn(table, use);
  const isRepeated =
    new Set(named).size < named.length &&
    isDirect(power.system) &&
    named.length > attacksOf(table.state, wielded.user, power.system);
  const excess = isRepeated
    ? phrase("TURNO.Tactical.No.Repeated")
    : !power.rule && power.system.form !== "personal" && tooManyTargets(wielded, named);
  if (aimsLater(power.system) && !(as && isCharge(power.system))) {
    const isAstray = isCharge(power.system) && chargeable(wielded, named).length === 0;
    table.object(excess, isAstray && phrase("TURNO.Tactical.No.Charge"));
    return { power, use: { ...use, placement: squares.length > 0 ? squares : square, height } };
  }
  const way = aimWithWeapon(table, wielded, args, weapon);
  table.object(...way.objections, excess);
  return { power, use: aimed(use, way) };
}

export const powerCommands: Commands = {
  use: command({
    args: argsOf({ by: someone, power: text("", { required: true, hidden: true }), ...aimFields }),
    options: AIM_OPTIONS,
    check: preconditions.use,
    leave: (state, args) => leaveToAim(state, powerOf(state, creatureOf(state, args.by), args.power), args),
    needs: (state, args, picked) =>
      powerNeed(state, powerOf(state, creatureOf(state, args.by), args.power), args, picked),
    run(table, args) {
      const { use, power } = aimedUse(
        table,
        powerOf(table.state, table.creature(args.by), args.power),
        args,
        undefined,
        true,
      );
      pay(table, args.by, actionFor(table.state, table.creature(args.by), power));
      beginUse(table, use, power);
    },
  }),
};
