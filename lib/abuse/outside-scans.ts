import { Prisma } from "@/lib/generated/prisma/client";
import { isProtected } from "@/lib/pastes/shareable";
import type { PasteRow } from "@/lib/pastes/rows";
import { findAndLock } from "@/lib/platform/database/shards";
import { platform } from "@/lib/platform/platform";
import { type Claim, leaseEnd, scanClaimed } from "./claimed-revisions";
import { checkClamd, scanWithClamd } from "./scanners/clamd";
import type { Finding, ScannedFile } from "./scanners/finding";
import { checkSafeBrowsing, scanWithSafeBrowsing } from "./scanners/safe-browsing";
import { applyFindings, concludeScans } from "./verdicts";

type OutsideScanner = {
  /** The name of its queue, and of the job that drains it. */
  job: string;
  isOn: () => boolean;
  readsProtected: boolean;
  scan: (files: ScannedFile[]) => Promise<Finding[]>;
  check: () => Promise<unknown>;
};

export const OUTSIDE_SCANNERS: OutsideScanner[] = [
  {
    job: "clamd",
    isOn: () => platform().settings.CLAMD_URL !== undefined,
    readsProtected: true,
    scan: scanWithClamd,
    check: checkClamd,
  },
  {
    job: "safe-browsing",
    isOn: () => platform().settings.SAFE_BROWSING_KEY !== undefined,
    readsProtected: false,
    scan: scanWithSafeBrowsing,
    check: checkSafeBrowsing,
  },
];

/** A task with this many strikes is tried alone, so that it makes no other paste's scan time out. */
const SUSPECT_STRIKES = 2;

export const isAskedAbout = ({ isOn, readsProtected }: OutsideScanner, row: PasteRow): boolean =>
  isOn() && (readsProtected || !isProtected({ ...row, state: "live" }));

function claim(job: string, limit: number, { suspects = false } = {}): Promise<Claim[]> {
  return findAndLock(
    platform().db,
    "pasteKey",
    (inShard) => Prisma.sql`
      SELECT "pasteKey", revision, scanner FROM "ScanTask"
      WHERE ${inShard} AND scanner = ${job} AND "dueAt" <= ${new Date()}
        AND (strikes >= ${SUSPECT_STRIKES}) = ${suspects}
      ORDER BY "dueAt" LIMIT ${limit}`,
    (due, inShard) => Prisma.sql`
      UPDATE "ScanTask" SET "dueAt" = ${leaseEnd()}
      WHERE ${inShard} AND ("pasteKey", revision, scanner) IN (${due} FOR UPDATE SKIP LOCKED)
      RETURNING "pasteKey", revision, strikes`,
  );
}

/** Says how many claims there were, or 0 if none was dealt with. */
async function settle(scanner: OutsideScanner, claims: Claim[]): Promise<number> {
  if (claims.length === 0) return 0;
  const { db } = platform();
  // The scanner may have been switched off since.
  const { done, failed, rows } = await scanClaimed(claims, {
    async scan(row, files) {
      if (isAskedAbout(scanner, row))
        await applyFindings(row.key, row.revision, await scanner.scan(files));
    },
    check: async () => scanner.isOn() && scanner.check(),
  });
  const where = { scanner: scanner.job };
  for (const task of failed)
    await db.scanTask.updateMany({
      where: { ...where, ...task },
      data: { strikes: task.strikes + 1 },
    });
  if (done.length === 0) return 0;
  // A live paste's task stays, and so comes due each minute, and once more after the end.
  const live = rows.filter(({ liveFile }) => liveFile).map(({ key }) => key);
  if (live.length > 0)
    await db.scanTask.updateMany({
      where: { ...where, pasteKey: { in: live } },
      data: { strikes: 0 },
    });
  const OR = done
    .filter(({ pasteKey }) => !live.includes(pasteKey))
    .map(({ pasteKey, revision }) => ({ pasteKey, revision }));
  await db.scanTask.deleteMany({ where: { ...where, OR } });
  await concludeScans(rows);
  return claims.length;
}

/** Gets one batch of the verdicts that a scanner owes, and says how large it was; 0 if it is down. */
export async function scanOutside(scanner: OutsideScanner, batchSize: number): Promise<number> {
  const claims = await claim(scanner.job, batchSize);
  const count = await settle(scanner, claims);
  // A suspect may take the whole time limit, so it waits until no other paste does.
  if (claims.length >= batchSize) return count;
  return count + (await settle(scanner, await claim(scanner.job, 1, { suspects: true })));
}
