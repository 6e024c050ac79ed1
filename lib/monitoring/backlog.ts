import { SHARED_SQL } from "@/lib/abuse/shared";
import { platform } from "@/lib/platform/platform";
import { MOST_COUNTED } from "./thresholds";

/** Work that the whole site still owes. Each age is that of the oldest, or 0 when there is none. */
export type Backlog = {
  expiryLagSeconds: number;
  purgeLagSeconds: number;
  scanQueueDepth: number;
  reportsWaiting: number;
  reportWaitSeconds: number;
};

type Row = Record<"expiredAt" | "purgeOwedAt" | "reportedAt", Date | null> &
  Record<"scans" | "reports", number>;

export const secondsSince = (time: Date | null): number =>
  time ? Math.max(0, (Date.now() - time.getTime()) / 1000) : 0;

export async function readBacklog(): Promise<Backlog> {
  const now = new Date();
  const [row] = await platform().db.$queryRaw<[Row]>`
    WITH reported AS (
      SELECT greatest(first."createdAt", "openedAt") AS "createdAt" FROM "Case" c JOIN "Paste" p ON p.key = c."pasteKey",
        LATERAL (SELECT "createdAt" FROM "Report" WHERE "pasteKey" = p.key ORDER BY id LIMIT 1) first
      WHERE ${SHARED_SQL} AND state <> 'burned' AND ("expiresAt" IS NULL OR "expiresAt" > ${now})
      ORDER BY "openedAt" LIMIT ${MOST_COUNTED}
    ), unscanned AS (
      (SELECT 1 FROM "Revision" WHERE "scanDueAt" IS NOT NULL ORDER BY "scanDueAt" LIMIT ${MOST_COUNTED})
      UNION ALL SELECT 1 FROM "ScanTask" LIMIT ${MOST_COUNTED}
    )
    SELECT
      (SELECT min("expiresAt") FROM "Paste") AS "expiredAt",
      (SELECT min((SELECT min("createdAt") FROM "Cleanup" WHERE kind = purge))
        FROM unnest(enum_range(NULL::"CleanupKind")) purge WHERE purge <> 'object') AS "purgeOwedAt",
      (SELECT count(*)::int FROM unscanned) AS scans,
      (SELECT count(*)::int FROM reported) AS reports,
      (SELECT min("createdAt") FROM reported) AS "reportedAt"`;
  return {
    expiryLagSeconds: secondsSince(row.expiredAt),
    purgeLagSeconds: secondsSince(row.purgeOwedAt),
    scanQueueDepth: row.scans,
    reportsWaiting: row.reports,
    reportWaitSeconds: secondsSince(row.reportedAt),
  };
}
