import { Prisma } from "@/lib/generated/prisma/client";
import { headingOf } from "@/lib/pastes/live/run";
import type { PasteRow } from "@/lib/pastes/rows";
import { byShard, findAndLock } from "@/lib/platform/database/shards";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { currentBlocklist } from "./blocklist";
import { type Claim, leaseEnd, reviewUnscanned, scanClaimed } from "./claimed-revisions";
import { OUTSIDE_SCANNERS, isAskedAbout } from "./outside-scans";
import { scanBuiltIn } from "./scanners/built-in";
import type { Blocklist, ScannedFile } from "./scanners/finding";
import { applyFindings, concludeScans } from "./verdicts";

const check = (blocklist: Blocklist): Promise<unknown> =>
  scanBuiltIn({ title: null, files: [], blocklist });

async function scan(row: PasteRow, files: ScannedFile[], blocklist: Blocklist): Promise<void> {
  const { db } = platform();
  const { key: pasteKey, revision } = row;
  const title = headingOf(row);
  const { findings, secrets, hasPictures } = await scanBuiltIn({ title, files, blocklist }).catch(
    async (error: unknown) => {
      // If a new thread works, the paste is at fault, and a second try would only hold up others.
      await check(blocklist);
      await reviewUnscanned(row, error, "It crashed the built-in scanners, or took too long.");
      return { findings: [], secrets: [], hasPictures: false };
    },
  );
  await applyFindings(pasteKey, revision, findings);
  const data = { ...(secrets.length > 0 && { secrets }), ...(hasPictures && { hasPictures }) };
  if (secrets.length > 0 || hasPictures)
    await db.revision.updateMany({ where: { pasteKey, number: revision }, data });

  const tasks = OUTSIDE_SCANNERS.filter((scanner) => isAskedAbout(scanner, row)).map(({ job }) => ({
    pasteKey,
    revision,
    scanner: job,
  }));
  if (tasks.length > 0) await db.scanTask.createMany({ data: tasks, skipDuplicates: true });
  for (const { scanner } of tasks) nudge(scanner);
}

/** Runs the built-in scanners on one batch of the queue, and says how large it was. */
export async function scanRevisions(batchSize: number): Promise<number> {
  const { db } = platform();
  const lease = leaseEnd();
  const claims = await findAndLock<Claim>(
    db,
    "pasteKey",
    (inShard) => Prisma.sql`
      SELECT "pasteKey", number FROM "Revision" WHERE ${inShard} AND "scanDueAt" <= ${new Date()}
      ORDER BY "scanDueAt" LIMIT ${batchSize}`,
    (due, inShard) => Prisma.sql`
      UPDATE "Revision" SET "scanDueAt" = ${lease}
      WHERE ${inShard} AND ("pasteKey", number) IN (${due} FOR NO KEY UPDATE SKIP LOCKED)
      RETURNING "pasteKey", number AS revision, strikes`,
  );
  if (claims.length === 0) return 0;

  const blocklist = await currentBlocklist();
  const { done, failed, rows } = await scanClaimed(claims, {
    scan: (row, files) => scan(row, files, blocklist),
    check: () => check(blocklist),
  });
  for (const { pasteKey, revision: number, strikes } of failed)
    await db.revision.updateMany({ where: { pasteKey, number }, data: { strikes: strikes + 1 } });
  await concludeScans(rows);
  // One that was reported meanwhile, or is being deleted now, stays in the queue.
  const doneKeys = done.map(({ pasteKey }) => pasteKey);
  await byShard(
    db,
    doneKeys,
    (keys) => Prisma.sql`
      UPDATE "Revision" SET "scanDueAt" = NULL, strikes = 0
      WHERE "pasteKey" = ANY(${keys}::text[]) AND ("pasteKey", number) IN (
        SELECT "pasteKey", number FROM "Revision"
        WHERE "pasteKey" = ANY(${keys}::text[]) AND "scanDueAt" >= ${lease}
          AND ("pasteKey", number) IN (SELECT * FROM unnest(${doneKeys}::text[], ${done.map(({ revision }) => revision)}::int[]))
        FOR NO KEY UPDATE SKIP LOCKED)`,
  );
  return claims.length;
}
