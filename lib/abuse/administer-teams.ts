import { isAddressVouched } from "@/lib/accounts/vouching";
import { findUser, type NO_SUCH_USER } from "@/lib/accounts/roster";
import type { NO_SUCH_TEAM } from "@/lib/pastes/list";
import { disbandTeam } from "@/lib/pastes/disband";
import { createTeam, findTeam, joinTeam, leaveTeam, setTeamName } from "@/lib/teams/manage";
import type { Team } from "@/lib/teams/teams";
import { audit } from "./audit";

// What an admin does to teams, however it is asked for. A repeat changes nothing, and is not logged.

type Unknown = typeof NO_SUCH_TEAM | typeof NO_SUCH_USER;

/** False if a team has that slug already. */
export async function makeTeam(team: Team, by: string): Promise<boolean> {
  const isNew = await createTeam(team);
  if (isNew) await audit(by, "make team", team.slug);
  return isNew;
}

export async function renameTeam(team: Team, by: string): Promise<Unknown | undefined> {
  const found = await findTeam(team.slug);
  if ("refused" in found) return found;
  if (await setTeamName(team)) await audit(by, "rename team", team.slug, { reason: team.name });
  return undefined;
}

export async function removeTeam(slug: string, by: string): Promise<void> {
  const team = await findTeam(slug);
  if ("refused" in team) return;
  await disbandTeam(team.id);
  await audit(by, "remove team", slug);
}

export async function addToTeam(
  slug: string,
  idOrEmail: string,
  by: string,
): Promise<Unknown | { refused: "unproven_member"; userId: string } | undefined> {
  const [team, user] = await Promise.all([findTeam(slug), findUser(idOrEmail)]);
  if ("refused" in team) return team;
  if ("refused" in user) return user;
  // A stranger may have signed up under a colleague's address, even if the site has closed since.
  if (idOrEmail.includes("@") && !(await isAddressVouched(user.id)))
    return { refused: "unproven_member", userId: user.id };
  if (await joinTeam(team.id, user.id)) await audit(by, `add to team ${slug}`, user.email);
  return undefined;
}

export async function removeFromTeam(
  slug: string,
  idOrEmail: string,
  by: string,
): Promise<Unknown | undefined> {
  const [team, user] = await Promise.all([findTeam(slug), findUser(idOrEmail)]);
  if ("refused" in team) return team;
  if ("refused" in user) return user;
  if (await leaveTeam(team.id, user.id)) await audit(by, `remove from team ${slug}`, user.email);
  return undefined;
}
