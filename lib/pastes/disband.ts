import { Prisma } from "@/lib/generated/prisma/client";
import type { Transaction } from "@/lib/platform/database/database";
import { findAndLock } from "@/lib/platform/database/shards";
import { unlessReferredTo } from "@/lib/platform/database/violations";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { runCleanup, type Task } from "./cleanup";
import { REMOVED_AT_ONCE, removeLocked } from "./remove";
import { reindex } from "./search-entry";

/** How many of a team's pastes would go back to their authors, and how many would be deleted. */
export async function countTeamPastes(teamId: string): Promise<{ kept: number; deleted: number }> {
  const { paste } = platform().db;
  const OR = [{ expiresAt: null }, { expiresAt: { gt: new Date() } }];
  const where = { teamId, state: { not: "burned" as const }, OR };
  const [all, kept] = await Promise.all([
    paste.count({ where }),
    paste.count({ where: { ...where, owner: { teams: { some: { teamId } } } } }),
  ]);
  return { kept, deleted: all - kept };
}

/** Undefined once the team has gone. */
async function takeApart(transaction: Transaction, teamId: string): Promise<Task[] | undefined> {
  const pastes = await findAndLock<{ key: string; kept: boolean }>(
    transaction,
    "key",
    (inShard) => Prisma.sql`
      SELECT key FROM "Paste" WHERE ${inShard} AND "teamId" = ${teamId}::uuid LIMIT ${REMOVED_AT_ONCE}`,
    (some, inShard) => Prisma.sql`
      SELECT key, "ownerId" IN (SELECT "userId" FROM "TeamMember" WHERE "teamId" = ${teamId}::uuid) IS TRUE AS kept
      FROM "Paste" WHERE ${inShard} AND "teamId" = ${teamId}::uuid AND key = ANY(ARRAY(${some}))
      ORDER BY key FOR UPDATE`,
  );
  if (pastes.length === 0) {
    // A create that was under way may have added one more. The lock keeps out any after it.
    await transaction.$executeRaw`SELECT FROM "Team" WHERE id = ${teamId}::uuid FOR UPDATE`;
    if ((await transaction.paste.count({ where: { teamId } })) > 0) return [];
    await transaction.team.deleteMany({ where: { id: teamId } });
    return undefined;
  }
  const kept = pastes.flatMap(({ key, kept }) => (kept ? key : []));
  const others = pastes.flatMap(({ key, kept }) => (kept ? [] : key));
  await transaction.paste.updateMany({ where: { key: { in: kept } }, data: { teamId: null } });
  await reindex(transaction, kept);
  return others.length > 0 ? removeLocked(transaction, others) : [];
}

/**
 * Removes a team. A paste whose author is still in it becomes their private paste. Nobody is left to
 * read the others, so they are deleted. If it is cut short, calling it again does the rest.
 */
export async function disbandTeam(teamId: string): Promise<void> {
  const step = platform().db.$transaction((transaction) => takeApart(transaction, teamId));
  const cleanup = await unlessReferredTo(step, []);
  if (!cleanup) return nudge("index");
  void runCleanup(cleanup);
  return disbandTeam(teamId);
}
