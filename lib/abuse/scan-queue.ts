import type { PasteRow } from "@/lib/pastes/rows";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { currentBlocklist } from "./blocklist";
import { type Claim, leaseEnd, scanClaimed } from "./claimed-revisions";
import { OUTSIDE_SCANNERS } from "./outside-scans";
import { scanBuiltIn } from "./scanners/built-in";
import type { Blocklist, Finding, ScannedFile } from "./scanners/finding";
import { applyFindings, concludeScans } from "./verdicts";

const UNSCANNABLE: Finding = {
  scanner: "built-in",
  verdict: "review",
  reason: "The scanners could not read this paste.",
  evidence: "It crashed them, or took too long.",
};

async function scan(row: PasteRow, files: ScannedFile[], blocklist: Blocklist): Promise<void> {
  const { db, log } = platform();
  const { key: pasteKey, revision, title } = row;
  const { findings, secrets } = await scanBuiltIn({ title, files, blocklist }).catch(
    (error: unknown) => {
      log.warn({ error }, "A paste could not be scanned, and goes to review");
      return { findings: [UNSCANNABLE], secrets: [] };
    },
  );
  await applyFindings(pasteKey, revision, findings);
  if (secrets.length > 0)
    await db.revision.updateMany({ where: { pasteKey, number: revision }, data: { secrets } });

  const tasks = OUTSIDE_SCANNERS.filter(({ takes }) => takes(row)).map(({ job }) => ({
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
  const claims = await db.$queryRaw<Claim[]>`
    UPDATE "Revision" SET "scanDueAt" = ${lease}
    WHERE ("pasteKey", number) IN (
      SELECT "pasteKey", number FROM "Revision" WHERE "scanDueAt" <= ${new Date()}
      ORDER BY "scanDueAt" LIMIT ${batchSize} FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING "pasteKey", number AS revision`;
  if (claims.length === 0) return 0;

  const blocklist = await currentBlocklist();
  const { done, rows } = await scanClaimed(claims, (row, files) => scan(row, files, blocklist));
  await concludeScans(rows);
  // One that was reported meanwhile, or is being deleted now, stays in the queue.
  await db.$executeRaw`
    UPDATE "Revision" SET "scanDueAt" = NULL WHERE ("pasteKey", number) IN (
      SELECT "pasteKey", number FROM "Revision"
      JOIN unnest(${done.map(({ pasteKey }) => pasteKey)}::text[], ${done.map(({ revision }) => revision)}::int[]) done("pasteKey", number) USING ("pasteKey", number)
      WHERE "scanDueAt" >= ${lease} FOR NO KEY UPDATE OF "Revision" SKIP LOCKED)`;
  return claims.length;
}
