import { isLinkKey } from "@/lib/pastes/key";
import type { Transaction } from "@/lib/platform/database/database";

const RECHECK_MS = 10 * 60 * 1000;

/**
 * A target can turn bad after its scan. Of `visited`, this puts back in the scan queue the links
 * whose last check is old, or older than the blocklist.
 */
export async function recheckLinks(transaction: Transaction, visited: string[]): Promise<void> {
  const folded = visited.filter(isLinkKey).map((key) => key.toLowerCase());
  if (folded.length === 0) return;
  const now = new Date();
  await transaction.$executeRaw`
    WITH due AS (
      UPDATE "ShortCode" SET "checkedAt" = ${now}
      WHERE folded = ANY(${folded}::text[]) AND "checkedAt" < greatest(
        ${new Date(now.getTime() - RECHECK_MS)},
        (SELECT max("createdAt") FROM "Restriction" WHERE kind IN ('word', 'domain', 'hash')))
      RETURNING key)
    UPDATE "Revision" SET "scanDueAt" = ${now} FROM due JOIN "Paste" USING (key)
    WHERE "pasteKey" = key AND number = revision`;
}
