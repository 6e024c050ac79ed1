import { nameInTeam } from "@/lib/accounts/names";
import { NO_SUCH_TEAM } from "@/lib/pastes/list";
import { platform } from "@/lib/platform/platform";
import { isSlug } from "@/lib/text/slug";
import { byName, type Team } from "./teams";

// Teams as an admin sees and changes them. Each change says whether it changed anything.

/** `group` is the provider's group that it follows, and `size` counts its members. */
export type ManagedTeam = Team & { id: string; group: string | null; size: number };

export type TeamEntry = {
  id: string;
  email: string;
  name: string;
  disabled: boolean;
  byProvider: boolean;
};

async function teamsWhere(where: { slug?: string }): Promise<ManagedTeam[]> {
  const teams = await platform().db.team.findMany({
    where,
    select: {
      id: true,
      slug: true,
      name: true,
      group: true,
      _count: { select: { members: true } },
    },
    orderBy: { slug: "asc" },
  });
  return teams.map(({ _count: { members }, ...team }) => ({ ...team, size: members }));
}

export const listTeams = async (): Promise<ManagedTeam[]> =>
  (await teamsWhere({})).toSorted(byName);

export async function findTeam(slug: string): Promise<ManagedTeam | typeof NO_SUCH_TEAM> {
  const [team] = isSlug(slug) ? await teamsWhere({ slug }) : [];
  return team ?? NO_SUCH_TEAM;
}

export async function listTeamMembers(teamId: string): Promise<TeamEntry[]> {
  const rows = await platform().db.teamMember.findMany({
    where: { teamId },
    select: {
      byProvider: true,
      user: { select: { id: true, email: true, name: true, providerName: true, disabledAt: true } },
    },
    orderBy: { user: { email: "asc" } },
  });
  return rows.map(({ byProvider, user }) => ({
    id: user.id,
    email: user.email,
    name: nameInTeam(user),
    disabled: user.disabledAt !== null,
    byProvider,
  }));
}

export async function createTeam(team: Team): Promise<boolean> {
  return (await platform().db.team.createMany({ data: team, skipDuplicates: true })).count > 0;
}

export async function setTeamName({ slug, name }: Team): Promise<boolean> {
  const where = { slug, name: { not: name } };
  return (await platform().db.team.updateMany({ where, data: { name } })).count > 0;
}

/** Someone who was there through a group is from now on there by hand, and stays without it. */
export async function joinTeam(teamId: string, userId: string): Promise<boolean> {
  const changed = await platform().db.$executeRaw`
    INSERT INTO "TeamMember" ("userId", "teamId")
    SELECT u.id, t.id FROM "User" u, "Team" t WHERE u.id = ${userId}::uuid AND t.id = ${teamId}::uuid
    FOR KEY SHARE
    ON CONFLICT ("userId", "teamId") DO UPDATE SET "byProvider" = false WHERE "TeamMember"."byProvider"`;
  return changed > 0;
}

export async function leaveTeam(teamId: string, userId: string): Promise<boolean> {
  return (await platform().db.teamMember.deleteMany({ where: { teamId, userId } })).count > 0;
}
