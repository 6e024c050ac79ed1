import { randomBytes } from "node:crypto";
import { cleanName } from "@/lib/accounts/names";
import type { Transaction } from "@/lib/platform/database/database";
import { platform } from "@/lib/platform/platform";
import { isSlug, LONGEST_SLUG, slugFrom } from "@/lib/text/slug";

/** Even in the widest letters, this fits an entry of an index. */
const LONGEST_GROUP = 600;

/** A group is told from others by its exact spelling, so one that cannot be stored has no team. */
const isStorable = (group: string): boolean =>
  group.trim() !== "" &&
  group.length <= LONGEST_GROUP &&
  group.isWellFormed() &&
  !group.includes("\0");

/** Some providers name a group by its mailing list, and no address is ever shown. */
const labelOf = (group: string): string => group.replace(/(?<=\S)@.*/s, "");

const plainSlug = (group: string): string => (isSlug(group) ? group : slugFrom(labelOf(group)));

function spareSlug(group: string): string {
  const end = `-${randomBytes(3).toString("hex")}`;
  return (slugFrom(labelOf(group), LONGEST_SLUG - end.length) || "team") + end;
}

async function withoutTeams(db: Transaction, groups: string[]): Promise<string[]> {
  const teams = await db.team.findMany({
    where: { group: { in: groups } },
    select: { group: true },
  });
  const followed = new Set(teams.map(({ group }) => group));
  return groups.filter((group) => !followed.has(group));
}

async function makeTeams(transaction: Transaction, groups: string[]): Promise<void> {
  // One sign-in at a time, or two with the same new groups could each wait for the other's rows.
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('offcut teams'))`;
  const missing = await withoutTeams(transaction, groups);
  await transaction.$executeRaw`
    UPDATE "Team" SET "group" = slug WHERE "group" IS NULL AND slug = ANY(${missing})`;

  // A group that is a slug has the first claim to it.
  const inOrder = missing.toSorted((one, other) => Number(isSlug(other)) - Number(isSlug(one)));
  for (const slugOf of [plainSlug, spareSlug]) {
    const data = inOrder.flatMap((group) => {
      const slug = slugOf(group);
      return slug ? { group, slug, name: cleanName(labelOf(group)) ?? slug } : [];
    });
    await transaction.team.createMany({ data, skipDuplicates: true });
  }
}

/** Puts a user in the teams of these groups, and takes them out of those of any others. */
export async function followGroups(userId: string, claimed: string[]): Promise<void> {
  const { db } = platform();
  const groups = [...new Set(claimed)].filter(isStorable);
  await db.teamMember.deleteMany({
    where: { userId, byProvider: true, team: { group: { notIn: groups } } },
  });

  const missing = await withoutTeams(db, groups);
  if (missing.length > 0) await db.$transaction((transaction) => makeTeams(transaction, missing));
  // The lock passes over a team that is being removed.
  await db.$executeRaw`
    INSERT INTO "TeamMember" ("userId", "teamId", "byProvider")
    SELECT ${userId}::uuid, id, true FROM "Team" WHERE "group" = ANY(${groups})
    ORDER BY id FOR KEY SHARE
    ON CONFLICT DO NOTHING`;
}
