import { anyoneCanJoin } from "@/lib/accounts/sign-up";
import type { Transaction } from "@/lib/platform/database/database";
import { takeTurnAtAccounts } from "@/lib/platform/database/shards";
import { platform } from "@/lib/platform/platform";
import { isSlug } from "@/lib/text/slug";
import {
  type Audience,
  type AudienceColumns,
  audienceColumns,
  needsAccount,
  type TeamOfPaste,
} from "./audience";
import { type Invalid, invalid } from "./refusal";
import type { Insider } from "./rights";

export type ChosenAudience = AudienceColumns & { team: TeamOfPaste | null };

export const NOT_IN_TEAM = invalid("You are not in that team, or there is none of that name.");

/** Whether the team was removed after it was chosen. If not, it stays until the transaction ends. */
export async function hasTeamGone(
  transaction: Transaction,
  { teamId }: Partial<AudienceColumns>,
): Promise<boolean> {
  if (!teamId) return false;
  await takeTurnAtAccounts(transaction);
  const teams = await transaction.$queryRaw<unknown[]>`
    SELECT id FROM "Team" WHERE id = ${teamId}::uuid FOR KEY SHARE`;
  return teams.length === 0;
}

/** Any other team is as unknown to them as one that does not exist. */
export const findOwnTeam = async (
  { teamIds = [] }: Insider,
  slug: string,
): Promise<{ id: string; name: string } | null> =>
  isSlug(slug) ? platform().db.team.findFirst({ where: { slug, id: { in: teamIds } } }) : null;

/** What an edit leaves. To name a team is to share with it, and any other visibility leaves the team. */
export function audienceAfter(before: Audience, asked: Partial<Audience>): Audience {
  const visibility = asked.visibility ?? (asked.team ? "team" : before.visibility);
  const { team = visibility === "team" ? before.team : null } = asked;
  return { visibility, team: team || null };
}

export async function chooseAudience(
  { visibility, team: slug }: Audience,
  member: Insider | undefined,
): Promise<ChosenAudience | Invalid | { refused: "account_required" }> {
  if (slug && visibility !== "team")
    return invalid(`A paste for a team has the visibility team, not ${visibility}.`);
  const columns = audienceColumns(visibility);
  if (!needsAccount(visibility)) return { ...columns, team: null };
  if (!member) return { refused: "account_required" };
  if (visibility === "members" && anyoneCanJoin())
    return invalid("Anyone can join this site, so a paste for members would keep nobody out.");
  if (visibility !== "team") return { ...columns, team: null };

  if (!slug) return invalid("Say which team the paste is for, or give it another visibility.");
  const team = await findOwnTeam(member, slug);
  if (!team) return NOT_IN_TEAM;
  return { ...columns, teamId: team.id, team: { slug, name: team.name, hasAuthor: true } };
}
