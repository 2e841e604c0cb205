// Clauses that leave something to a person's choice.
import { NO_MISS } from "../fields.ts";
import { sifting, withRoles, type Referent } from "../roles.ts";
import { listIn, unclear, type Data, type Part } from "../syntax.ts";
import { isHarm, isLasting } from "./clauses.ts";
import type { Frame } from "./lasting.ts";
import { referentOf, within, type Scope } from "./scope.ts";

const MOST_SURGES = 4;

function option(actions: Data[], scope: Scope): Data {
  return { label: scope.describe(actions), do: actions };
}

/** A choice is made once for each target. With no target of its own, a power's is made for the user. */
function usersChoice(options: Data[], { context }: Scope): Data {
  const isAimed = !context.personal || JSON.stringify(options).includes('"target"');
  return { kind: "choose", to: isAimed ? "target" : "user", options };
}

/** "Slowed or weakened (your choice)", "can shift 1 square or make a saving throw". */
export function choiceOf(part: Part, to: Referent, { scope, standing, ...frame }: Frame): Data {
  const said: Part[] = part.choice
    ? (part.conditions ?? []).map((word) => ({ kind: "conditions", conditions: [word] }))
    : listIn(part.options);
  const duration = said.at(-1)?.duration ?? frame.duration;
  if (said.some(({ kind, bare }) => kind === "unread" || (bare && kind === "damage"))) unclear();
  // In "attack or charge against it", both are.
  const last = said.at(-1);
  if (last?.kind === "grant" && last.when && said.some(({ kind, against }) => kind === "grant" && !against))
    unclear();
  const against = said.find((each) => each.against && each.against !== "it")?.against;
  const isUsers = to === "user";
  const inner = isUsers
    ? within(scope)
    : withRoles(sifting(within(scope)), { it: "target", ...(to === "target" && { target: to }) });
  const options = said.map((each) => {
    const lasts = isLasting({ ...each, ...(each.gained as Part) }) && each.conditions?.join() !== "prone";
    const parts = [
      {
        when: standing,
        ...each,
        ...(each.kind === "grant" && against && !each.anyone && (each.against ?? "it") === "it"
          ? { against }
          : {}),
        subject: isUsers ? "you" : "self",
        duration: each.duration ?? (lasts && !each.conditions?.includes("grabbed") ? duration : undefined),
      } as Part,
    ];
    return option(
      scope.actionsOf([{ parts }], { ...inner, topic: {}, isBlow: scope.isBlow && typeof to === "string" }),
      scope,
    );
  });
  const chooser = part.chooser ?? said.at(-1)?.chooser;
  const isKind = !said.some((each) => isHarm({ ...each, ...(each.gained as Part) }));
  const byRecipient = !isUsers && (chooser ? chooser !== "you" : isKind);
  if (chooser === "it" && scope.topic.isNamed) unclear();
  return isUsers ? usersChoice(options, scope) : { kind: "choose", to, byRecipient, options };
}

/** The user picks among whole clauses, each with its own subject. */
export function alternativesOf({ subject, options }: Part, { scope, duration }: Frame): Data {
  if (typeof subject === "object" || (subject && referentOf(subject, scope) !== "user")) unclear();
  const each = listIn<Part | Part[]>(options).map((said) => {
    const parts = [said].flat();
    const timed = duration ? [{ kind: "scope", duration, parts }] : parts;
    if (parts.some(({ kind }) => kind === "unread")) unclear();
    return option(
      scope.actionsOf([{ parts: timed }], { ...within(scope), topic: { ...scope.topic } }),
      scope,
    );
  });
  return usersChoice(each, scope);
}

/** What its recipient may turn down. The actions are all for that one, or all the user's doing. */
export function offerOf(actions: Data[], taker: Referent, scope: Scope): Data {
  const isUsers = taker === "user";
  const own = actions.map((action) => {
    const isAimed = [action.against, action.beside, (action.to as Data | undefined)?.of].includes("target");
    if (isUsers) return action;
    return action.to === taker && (taker === "target" || !isAimed) ? { ...action, to: "target" } : unclear();
  });
  const options = [option(own, scope), option([], scope)];
  return isUsers ? usersChoice(options, scope) : { kind: "choose", to: taker, byRecipient: true, options };
}

/** "It can spend up to two healing surges". */
export function surgesUpTo(most: number, to: Referent, scope: Scope): Data {
  if (!(most <= MOST_SURGES)) unclear();
  const options = Array.from({ length: most + 1 }, (_, count) =>
    option(Array<Data>(count).fill({ kind: "surge", to: "target" }), scope),
  );
  return { kind: "choose", to, byRecipient: true, options: options.toReversed() };
}

/** The surge that its recipient can spend either heals it, or goes into its next hit. */
export function surgeOrBonus({ to, when }: Data, type: unknown, scope: Scope): Data {
  const bonus = { kind: "bonus", on: "damage", value: "target.surgeValue", type, when: [NO_MISS] };
  const stored = [
    { kind: "restore", what: "surge", amount: -1, to: "target" },
    { kind: "effect", until: "encounter", once: true, rules: [bonus] },
  ];
  const options = [[{ kind: "surge" }], stored, []].map((actions) => option(actions, scope));
  const hasOne = { kind: "compare", value: "target.surges", than: 1 };
  return { kind: "group", to, when, if: [hasOne], do: [{ kind: "choose", byRecipient: true, options }] };
}

/** A move and an attack of one creature, "before or after the move". */
export function inEitherOrder([move, grant]: Data[], scope: Scope): Data {
  const to = move?.to;
  if (
    move?.kind !== "move" ||
    !grant ||
    grant.to !== to ||
    listIn(move.when).length + listIn(grant.when).length > 0
  )
    unclear();
  if (typeof to !== "string" || (to !== "target" && to !== "user")) unclear();
  const options = [option([move, grant], scope), option([{ ...grant }, move], scope)];
  return { kind: "choose", to, byRecipient: to !== "user", options };
}
