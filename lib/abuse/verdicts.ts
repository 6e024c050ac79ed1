import { Prisma } from "@/lib/generated/prisma/client";
import { isListed } from "@/lib/pastes/access";
import { isProtected } from "@/lib/pastes/shareable";
import { isLinkKey } from "@/lib/pastes/key";
import type { PasteRow } from "@/lib/pastes/rows";
import { byShard } from "@/lib/platform/database/shards";
import { platform } from "@/lib/platform/platform";
import { withPasteLocked } from "./hiding";
import type { Finding } from "./scanners/finding";

/** Machines hide; only a person deletes. Findings on a revision that readers no longer get are dropped. */
export async function applyFindings(
  key: string,
  revision: number,
  findings: Finding[],
): Promise<void> {
  if (findings.length === 0) return;
  await withPasteLocked(key, async ({ paste, transaction, cleared, hide, openCase }) => {
    if (paste.revision !== revision || (cleared && !isLinkKey(key))) return;
    // A link's target can turn bad after a moderator's look, so a new cause asks for another.
    const excused = cleared ? await transaction.finding.findMany({ where: { pasteKey: key } }) : [];
    const hasNewCause = findings.some(
      ({ reason }) => !excused.some((old) => old.reason === reason),
    );
    await transaction.finding.createMany({
      // A row for each cause, holding the evidence of every file.
      data: findings.map(({ scanner, reason }) => ({
        pasteKey: key,
        revision,
        scanner,
        reason,
        evidence: findings
          .filter((each) => each.scanner === scanner && each.reason === reason)
          .map(({ evidence }) => evidence)
          .join("\n"),
      })),
      skipDuplicates: true,
    });
    if (hasNewCause && paste.hiddenBy !== "moderator") await openCase();
    if (cleared) return;
    const hit = findings.find(({ verdict }) => verdict === "hide");
    if (hit) await hide("scanner", hit.reason);
    else await transaction.paste.update({ where: { key }, data: { listedAt: null } });
  });
}

/** An edit that takes out what a scanner found undoes what the scanner did. */
async function undoScanVerdict(row: PasteRow): Promise<void> {
  const { key, revision } = row;
  await withPasteLocked(key, async ({ paste, transaction, unhide }) => {
    if (paste.revision !== revision || (paste.hiddenBy ?? "scanner") !== "scanner") return;
    // Safe Browsing is not asked about a protected paste, so adding a password passes nothing.
    const unasked =
      isProtected({ ...row, state: "live" }) &&
      (await transaction.finding.count({ where: { pasteKey: key, scanner: "safe-browsing" } })) > 0;
    if (unasked) return;
    if (paste.hiddenBy) await unhide("scanner");
    await transaction.finding.deleteMany({ where: { pasteKey: key } });
    await transaction.case.deleteMany({
      where: { pasteKey: key, paste: { reports: { none: {} } } },
    });
  });
}

const keysOf = (rows: PasteRow[]): string[] => rows.map(({ key }) => key);

/** A condition on a paste: it is still at the revision that `rows` have. */
const isUnchanged = (rows: PasteRow[]): Prisma.Sql => Prisma.sql`
  revision = (${rows.map(({ revision }) => revision)}::int[])[array_position(${keysOf(rows)}::text[], key)]`;

/** Given revisions that the built-in scanners have read, acts on those that all scanners have passed. */
export async function concludeScans(rows: PasteRow[]): Promise<void> {
  const { db } = platform();
  const concerned = rows.filter((row) => row.visibility === "public" || row.revision > 1);
  if (concerned.length === 0) return;
  const passed = await db.$queryRaw<{ key: string; hadFindings: boolean }[]>`
    SELECT key, EXISTS (SELECT FROM "Finding" WHERE "pasteKey" = key) AS "hadFindings"
    FROM "Paste" p WHERE key = ANY(${keysOf(concerned)}::text[]) AND ${isUnchanged(concerned)}
      AND NOT EXISTS (SELECT FROM "ScanTask" WHERE "pasteKey" = key AND revision = p.revision)
      AND NOT EXISTS (SELECT FROM "Finding" WHERE "pasteKey" = key AND revision = p.revision)`;

  const listable: PasteRow[] = [];
  for (const row of concerned) {
    const pass = passed.find(({ key }) => key === row.key);
    if (pass?.hadFindings) await undoScanVerdict(row);
    if (pass && isListed({ ...row, state: "live" })) listable.push(row);
  }
  if (listable.length === 0) return;
  // Listed by when it was made, so that an edit does not lift it to the top.
  await byShard(
    db,
    keysOf(listable),
    (keys) => Prisma.sql`
      UPDATE "Paste" SET "listedAt" = "createdAt" WHERE key = ANY(${keys}::text[]) AND key IN (
        SELECT key FROM "Paste"
        WHERE key = ANY(${keys}::text[]) AND ${isUnchanged(listable)} AND state = 'live' AND NOT EXISTS (
          SELECT FROM "Revision"
          WHERE "pasteKey" = ANY(${keys}::text[]) AND "pasteKey" = key AND number = revision AND "hasPictures")
        ORDER BY key FOR NO KEY UPDATE)`,
  );
}
