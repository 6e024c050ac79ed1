import { isProtected } from "@/lib/pastes/access";
import type { PasteRow } from "@/lib/pastes/rows";
import { platform } from "@/lib/platform/platform";
import { type Claim, leaseEnd, scanClaimed } from "./claimed-revisions";
import { scanWithClamd } from "./scanners/clamd";
import type { Finding, ScannedFile } from "./scanners/finding";
import { scanWithSafeBrowsing } from "./scanners/safe-browsing";
import { applyFindings, concludeScans } from "./verdicts";

type OutsideScanner = {
  /** The name of its queue, and of the job that drains it. */
  job: string;
  takes: (row: PasteRow) => boolean;
  scan: (files: ScannedFile[]) => Promise<Finding[]>;
};

export const OUTSIDE_SCANNERS: OutsideScanner[] = [
  { job: "clamd", takes: () => platform().settings.CLAMD_URL !== undefined, scan: scanWithClamd },
  {
    job: "safe-browsing",
    takes: (row) =>
      platform().settings.SAFE_BROWSING_KEY !== undefined &&
      !isProtected({ ...row, state: "live" }),
    scan: scanWithSafeBrowsing,
  },
];

/** Gets one batch of the verdicts that a scanner owes, and says how large it was; 0 if it is down. */
export async function scanOutside(
  { job, takes, scan }: OutsideScanner,
  batchSize: number,
): Promise<number> {
  const { db } = platform();
  const claims = await db.$queryRaw<Claim[]>`
    UPDATE "ScanTask" SET "dueAt" = ${leaseEnd()}
    WHERE ("pasteKey", revision, scanner) IN (
      SELECT "pasteKey", revision, scanner FROM "ScanTask" WHERE scanner = ${job} AND "dueAt" <= ${new Date()}
      ORDER BY "dueAt" LIMIT ${batchSize} FOR UPDATE SKIP LOCKED)
    RETURNING "pasteKey", revision`;
  if (claims.length === 0) return 0;

  const { done, rows } = await scanClaimed(claims, async (row, files) => {
    // The scanner may have been switched off since.
    if (takes(row)) await applyFindings(row.key, row.revision, await scan(files));
  });
  if (done.length > 0) await db.scanTask.deleteMany({ where: { scanner: job, OR: done } });
  await concludeScans(rows);
  return done.length > 0 ? claims.length : 0;
}
