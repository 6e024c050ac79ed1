import { invite, makeResetLink } from "@/lib/accounts/invitations";
import type { Plan } from "@/lib/accounts/member";
import type { RosterEntry } from "@/lib/accounts/roster";
import { changeStanding, type Standing } from "@/lib/accounts/standing";
import { createUser } from "@/lib/accounts/users";
import { deleteAccount } from "@/lib/pastes/delete-account";
import { audit } from "./audit";

// What an admin does to members, however it is asked for. `by` is who they are, for the audit log.

type Newcomer = { email: string; plan?: Plan };

export async function addMember(
  newcomer: Newcomer & { password?: string },
  by: string,
): ReturnType<typeof createUser> {
  const member = await createUser(newcomer);
  if (!("refused" in member)) await audit(by, `add as ${member.plan}`, member.email);
  return member;
}

export async function inviteMember(
  newcomer: Newcomer,
  origin: string,
  by: string,
): ReturnType<typeof invite> {
  const member = await invite(newcomer, origin);
  if (!("refused" in member)) await audit(by, `invite as ${member.plan}`, member.email);
  return member;
}

export async function changeMember(
  id: string,
  { plan, disabled }: Standing,
  by: string,
): ReturnType<typeof changeStanding> {
  const user = await changeStanding(id, { plan, disabled });
  if ("refused" in user) return user;
  if (plan) await audit(by, `set plan to ${plan}`, user.email);
  if (disabled !== undefined) await audit(by, disabled ? "disable" : "enable", user.email);
  return user;
}

export async function resetMember(
  user: RosterEntry,
  origin: string,
  by: string,
): ReturnType<typeof makeResetLink> {
  const made = await makeResetLink(user, origin);
  if (!("refused" in made)) await audit(by, "make reset link", user.email);
  return made;
}

export async function deleteMember(
  user: RosterEntry,
  by: string,
): ReturnType<typeof deleteAccount> {
  const refusal = await deleteAccount(user.id);
  if (!refusal) await audit(by, "delete account", user.email);
  return refusal;
}
