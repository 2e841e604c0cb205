import { choice } from "../kernel/schema.ts";
import { areAllies, areEnemies, type Side } from "../kernel/state.ts";

/**
 * The creatures that a rule can speak of.
 * - `target`: a power's target; in a passive, the other party to the roll; in a trigger, the foe in the event.
 * - `user`: whose rule it is, which for an effect, an aura or a zone is whoever made it.
 * - `bearer`: who carries the rule: an item's owner, the creature under an effect, or each one inside an aura or zone.
 * - `triggerer`: whose event it is.
 * - `other`: the other party to that event, such as the attacker of a creature that is hit.
 * - `primary`: the target from before each recipient or candidate became one. An effect remembers the one it was made with.
 */
export const ROLES = ["target", "user", "bearer", "triggerer", "other", "primary"] as const;
export type Role = (typeof ROLES)[number];
export const roleSchema = choice(ROLES, "TURNO.Rule.Role");

/** The ids of the creatures in those roles. */
export type Roles = { user: string } & Partial<Record<Exclude<Role, "user">, string | null>>;

export function inRole(roles: Roles, role: Role): string | null {
  if (role === "primary") return roles.primary ?? roles.target ?? null;
  return roles[role] ?? (role === "bearer" ? roles.user : null);
}

export const SIDES = ["creatures", "enemies", "allies"] as const;
export type Sides = (typeof SIDES)[number];
export const sidesSchema = choice(SIDES, "TURNO.Rule.Sides");

/** Allies and enemies are the user's, and the user isn't its own ally (T108). */
export function isAmong(
  sides: Sides,
  user: { id: string; side: Side },
  other: { id: string; side: Side },
): boolean {
  if (sides === "creatures") return true;
  return sides === "enemies" ? areEnemies(user, other) : other.id !== user.id && areAllies(user, other);
}

/** The roles once another creature has become the target. The outermost target stays the primary one. */
export function turnedTo(roles: Roles, target: string): Roles {
  return { ...roles, target, primary: inRole(roles, "primary") };
}
