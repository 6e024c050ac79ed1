import { findUnexpired } from "@/lib/pastes/look-up";
import type { PasteRow } from "@/lib/pastes/rows";
import { headingOf } from "@/lib/pastes/live/run";
import { isDamaged, salvageFiles } from "@/lib/pastes/sealed-text";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { type BlockedEntry, blocklistOf, normalizeEntry } from "./blocked-entry";
import { currentBlocklist } from "./blocklist";
import { withPasteLocked } from "./hiding";
import { scanBuiltIn } from "./scanners/built-in";
import { scanThread } from "./scanners/scan-thread";
import { isShared } from "./shared";

// A finding does not say which entry it matched, since it is stored unsealed. So the text is read again.

/** `flaggedBy`: the scanners that have a finding on it. */
async function isHiddenOnlyBy(
  entry: BlockedEntry,
  row: PasteRow,
  flaggedBy: string[],
): Promise<boolean> {
  const files = await salvageFiles(row, row.files);
  if (files.some(isDamaged)) return false;
  const paste = { title: headingOf(row), files };
  if (!(await scanThread().run({ name: "match", paste, entries: blocklistOf([entry]) })))
    return false;
  const { findings } = await scanBuiltIn({ ...paste, blocklist: await currentBlocklist() });
  // An outside scanner's finding does not come up again here, and may be what hides it.
  const isExplained = (scanner: string): boolean =>
    scanner === "blocklist" || findings.some((finding) => finding.scanner === scanner);
  return flaggedBy.every(isExplained) && findings.every(({ verdict }) => verdict !== "hide");
}

/** The pastes that an entry hid before it was unblocked, and that nothing else hides. */
async function* hiddenOnlyBy(entry: BlockedEntry): AsyncGenerator<PasteRow> {
  const { db } = platform();
  const unblocked = { action: `unblock ${entry.kind}`, subject: entry.value };
  if (!(await db.auditEntry.findFirst({ where: unblocked, orderBy: { id: "desc" } }))) return;
  const suspects = await db.$queryRaw<{ key: string; revision: number; flaggedBy: string[] }[]>`
    SELECT key, revision, array_agg(scanner) AS "flaggedBy"
    FROM "Finding" JOIN "Paste" USING (revision)
    WHERE key = "pasteKey" AND "hiddenBy" = 'scanner' AND state = 'hidden'
    GROUP BY key, revision HAVING bool_or(scanner = 'blocklist')`;
  for (const { key, revision, flaggedBy } of suspects) {
    const row = await findUnexpired(key);
    if (row?.revision === revision && (await isHiddenOnlyBy(entry, row, flaggedBy))) yield row;
  }
}

export async function countRestorable(entry: BlockedEntry): Promise<number> {
  let count = 0;
  for await (const row of hiddenOnlyBy(entry)) if (isShared(row)) count++;
  return count;
}

/** Nobody has read it, so it is not cleared: its reports stand, and it is scanned again. */
function release({ key, revision }: PasteRow, by: string): Promise<boolean | undefined> {
  return withPasteLocked(key, async ({ paste, transaction, unhide }) => {
    if (paste.revision !== revision || paste.hiddenBy !== "scanner") return false;
    await unhide(by, "What it was hidden for is no longer blocked.");
    await transaction.finding.deleteMany({
      where: { pasteKey: key, OR: [{ scanner: "blocklist" }, { revision: { not: revision } }] },
    });
    await transaction.case.deleteMany({
      where: { pasteKey: key, paste: { reports: { none: {} }, findings: { none: {} } } },
    });
    await transaction.revision.updateMany({
      where: { pasteKey: key, number: revision },
      data: { scanDueAt: new Date() },
    });
    return true;
  });
}

/** Says how many it restored. */
export async function restoreHiddenBy(given: BlockedEntry, by: string): Promise<number> {
  let count = 0;
  for await (const row of hiddenOnlyBy(normalizeEntry(given)))
    if ((await release(row, by)) && isShared(row)) count++;
  nudge("scan");
  return count;
}
