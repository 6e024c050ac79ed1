import { Prisma } from "@/lib/generated/prisma/client";
import type { Transaction } from "@/lib/platform/database/database";
import { byShard } from "@/lib/platform/database/shards";
import { type Insider, owns } from "./rights";
import { type BareRow, TEAM_OF_PASTE } from "./rows";

/** Those of `keys` that the member wrote, or that are their teams'. */
export const selectTheirs = (member: Insider, keys: readonly string[]): Prisma.Sql => Prisma.sql`
  SELECT p.*, ${TEAM_OF_PASTE} FROM "Paste" p WHERE key = ANY(${keys}::text[])
    AND ("ownerId" = ${member.id}::uuid OR "teamId" = ANY(${member.teamIds ?? []}::text[]::uuid[]))`;

/** Locks those of `keys` over which the member has a right, and that have neither expired nor burned. */
export async function lockOwn(
  transaction: Transaction,
  member: Insider,
  keys: string[],
  hasRight = owns,
): Promise<BareRow[]> {
  // In key order, or this could deadlock with the storing of their visits.
  const rows = await byShard<BareRow>(
    transaction,
    keys,
    (some) => Prisma.sql`
      ${selectTheirs(member, some)}
        AND state <> 'burned' AND ("expiresAt" IS NULL OR "expiresAt" > ${new Date()})
      ORDER BY key FOR NO KEY UPDATE OF p`,
  );
  return rows.filter((row) => hasRight({ member }, row));
}
