// Which creature each word stands for, at a place in a text. Reading looks a word up, and writing a role.
import type { Role } from "../../rules/language/roles.ts";
import type { Context } from "./context.ts";
import { listIn, type Data, type Mention } from "./syntax.ts";

/** A role, or the selector that picked the creatures spoken of. */
export type Referent = Role | Data;

export interface Cast {
  roles: Partial<Record<Mention, Referent>>;
  /** The user is the bearer. */
  isOwn: boolean;
  /** The event being answered. */
  event: Data | null;
  /** The target is no longer the one that the power was aimed at. */
  isReaimed?: boolean;
}

/** The subject of these is the attacker, or of those the victim. Both have another party. */
export const DOING = ["hits", "misses", "crits", "attacks", "damages", "bloodies", "drops", "kills", "heals"];
export const SUFFERING = [
  "isHit",
  "isMissed",
  "isCrit",
  "isAttacked",
  "isDamaged",
  "isBloodied",
  "isDropped",
  "dies",
  "isHealed",
];

/** These mean the same everywhere, so that every role has a word. */
const FIXED: Cast["roles"] = {
  you: "user",
  named: "user",
  opponent: "target",
  bearer: "bearer",
  cause: "triggerer",
  other: "other",
  primary: "primary",
};

export function castOf({ trigger, personal, aims }: Context): Cast {
  const party = personal ? {} : ({ enemy: "target", ally: "target", creature: "target" } as const);
  const roles = { ...FIXED, ...party, target: "target", it: personal ? "user" : "target" } as const;
  const cast: Cast = { roles, isOwn: true, event: null };
  if (!trigger) return cast;
  const heard = answering(cast, trigger);
  const friend = aims?.affects === "allies" && aims.maxTargets === 1 && { ally: "target" as const };
  return { ...heard, roles: { ...heard.roles, target: "target", ...friend } };
}

/** In what a trigger does. */
export function answering<C extends Cast>(cast: C, event: Data): C {
  const on = String(event.on);
  const [isDoing, isMine] = [DOING.includes(on) || on === "rollsAttack", event.whose === "me"];
  const other = isDoing || SUFFERING.includes(on) || on === "isForced" ? "other" : undefined;
  const named = listIn(event.when).find(({ kind, who }) => kind === "side" && who === "other");
  const isFriendly = named ? named.side === "allies" : on === "heals" || on === "isHealed";
  const isFriends = event.whose === "ally" || event.whose === "party";
  const party = isMine ? other : "triggerer";
  const heard: Cast["roles"] = {
    enemy: event.whose === "enemy" ? "triggerer" : isFriendly || event.whose === "anyone" ? undefined : other,
    ally: isFriends ? "triggerer" : named && isFriendly ? other : undefined,
    creature: isFriends && other ? other : party,
    triggerer: party,
    attacker: isDoing ? "triggerer" : other,
    it: party ?? (cast.isOwn ? "user" : "bearer"),
  };
  // "The target" is the attack's, unless it still means the target of the power.
  const isTaken = typeof cast.roles.target === "object" && !(isDoing && isMine);
  if (!isTaken && other && isDoing) heard.target = isMine || isFriends ? "target" : "other";
  else if (!isTaken) heard.target = other && !isMine ? "triggerer" : "target";
  // After "whenever an ally hits the target", "the ally" is that one. In an aura of allies it could be either.
  const fresh = isFriends
    ? "ally"
    : event.whose === "enemy"
      ? "enemy"
      : named && (isFriendly ? "ally" : "enemy");
  const kept = Object.entries(cast.roles).filter(([mention, role]) => role === "bearer" && mention !== fresh);
  if (fresh && cast.roles[fresh] === "bearer" && cast.roles.target !== "bearer") heard[fresh] = undefined;

  return { ...cast, event, roles: { ...FIXED, ...cast.roles, ...heard, ...Object.fromEntries(kept) } };
}

/** In the rules of an effect. Other parties to its making are out of reach, but for a state that pins them. */
export function bearing<C extends Cast>(cast: C, bearer: Referent, hasParties: boolean): C {
  const roles: Cast["roles"] = { ...FIXED, target: "target", it: bearer === "user" ? "user" : "bearer" };
  for (const mention of ["target", "enemy", "ally", "creature", "attacker", "triggerer"] as const) {
    const role = cast.roles[mention];
    if (role === bearer && bearer !== "user") roles[mention] = mention === "creature" ? undefined : "bearer";
    else if (typeof role === "string" && hasParties) roles[mention] = { kind: "pinned", role };
  }
  return {
    ...cast,
    roles,
    isOwn: bearer === "user" || (bearer === "bearer" && cast.isOwn),
    event: null,
    isReaimed: true,
  };
}

/** In the rules of an aura or a zone. */
export function inside<C extends Cast>(cast: C, side: unknown): C {
  const noun = side === "enemies" ? "enemy" : side === "allies" ? "ally" : "creature";
  const roles = { ...FIXED, target: "target", it: "bearer", [noun]: "bearer" } as const;
  return { ...cast, roles, isOwn: false, event: null, isReaimed: true };
}

export function withRoles<C extends Cast>(cast: C, roles: Cast["roles"]): C {
  return { ...cast, roles: { ...cast.roles, ...roles } };
}

/** Where each recipient or candidate becomes the target, the words for the earlier one mean the primary target. */
export function sifting<C extends Cast>(cast: C): C {
  const kept = Object.entries(cast.roles).flatMap(([mention, role]) => {
    if (role !== "target") return [[mention, role]];
    return mention === "target" && !cast.isReaimed ? [[mention, "primary"]] : [];
  });
  return { ...cast, roles: { ...Object.fromEntries(kept), self: "target" }, isReaimed: true };
}

/** In the lists of an action that has a target of its own. */
export function aiming<C extends Cast>(cast: C): C {
  return { ...withRoles(cast, { target: "target", it: "target", creature: "target" }), isReaimed: true };
}

const PREFERRED = ["you", "target", "attacker", "enemy", "ally", "triggerer", "creature"] as const;
const LAST_RESORT = ["self", "bearer", "opponent", "cause", "other", "primary"] as const;

export function mentionOf(role: unknown, { roles }: Cast): Mention {
  return [...PREFERRED, ...LAST_RESORT].find((mention) => roles[mention] === role) ?? "self";
}
