import type { Member } from "@/lib/accounts/member";
import { nameInTeam } from "@/lib/accounts/names";
import { findOwnTeam } from "@/lib/pastes/choose-audience";
import { platform } from "@/lib/platform/platform";

// Teams as their members see them.

export type Team = { slug: string; name: string };

export type OwnTeam = Team & { members: { id: string; name: string }[] };

export const byName = (one: { name: string }, other: { name: string }): number =>
  one.name.localeCompare(other.name, "en", { numeric: true });

export async function teamsOf({ teamIds = [] }: Member): Promise<Team[]> {
  if (teamIds.length === 0) return [];
  const teams = await platform().db.team.findMany({
    where: { id: { in: teamIds } },
    select: { slug: true, name: true },
    orderBy: { slug: "asc" },
  });
  return teams.toSorted(byName);
}

/** With the names of those who can sign in. To anyone outside it, there is no such team. */
export async function openTeam(member: Member, slug: string): Promise<OwnTeam | undefined> {
  const team = await findOwnTeam(member, slug);
  if (!team) return undefined;
  const users = await platform().db.user.findMany({
    where: { disabledAt: null, teams: { some: { teamId: team.id } } },
    select: { id: true, name: true, providerName: true },
  });
  const members = users.map((user) => ({ id: user.id, name: nameInTeam(user) }));
  return { slug, name: team.name, members: members.toSorted(byName) };
}
