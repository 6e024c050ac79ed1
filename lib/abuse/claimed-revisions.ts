import { findPasteRow, type PasteRow } from "@/lib/pastes/rows";
import { loadFiles } from "@/lib/pastes/sealed-text";
import { totalSize } from "@/lib/pastes/total-size";
import { PermanentFailure } from "@/lib/platform/permanent-failure";
import { platform } from "@/lib/platform/platform";
import type { ScannedFile } from "./scanners/finding";
import { applyFindings } from "./verdicts";

/** A claim is a later due time. Work that fails, or whose server dies, simply comes due again. */
export const leaseEnd = (): Date => new Date(Date.now() + 60_000);

/** Text that is in memory at once; a single larger paste goes alone. */
const BYTES_AT_ONCE = 2 * 1024 * 1024;

export type Claim = { pasteKey: string; revision: number };

/** What no retry would get through goes to a moderator instead. Any other failure is passed on. */
async function reviewIfPermanent({ key, revision }: PasteRow, error: unknown): Promise<void> {
  if (!(error instanceof PermanentFailure)) throw error;
  platform().log.warn({ error }, "A paste could not be scanned, and goes to review");
  const reason = "The scanners could not read all of it.";
  await applyFindings(key, revision, [
    { scanner: "unscanned", verdict: "review", reason, evidence: error.message },
  ]);
}

/**
 * Hands each claimed revision's text to `scan`, and returns the claims that are dealt with. A
 * revision that has been replaced is one of them unread: nobody but its owner can reach it.
 */
export async function scanClaimed(
  claims: Claim[],
  scan: (row: PasteRow, files: ScannedFile[]) => Promise<void>,
): Promise<{ done: Claim[]; rows: PasteRow[] }> {
  const found = await Promise.all(claims.map(({ pasteKey }) => findPasteRow(pasteKey)));
  const done: Claim[] = [];
  const rows: PasteRow[] = [];
  const failures: unknown[] = [];

  async function scanOne(claim: Claim, row?: PasteRow): Promise<void> {
    if (row?.revision === claim.revision && row.state !== "burned") {
      await loadFiles(row, row.files)
        .then((files) => scan(row, files))
        .catch((error: unknown) => reviewIfPermanent(row, error));
      rows.push(row);
    }
    done.push(claim);
  }

  let [group, bytes]: [Promise<unknown>[], number] = [[], 0];
  for (const [index, claim] of claims.entries()) {
    group.push(scanOne(claim, found[index]).catch((error: unknown) => failures.push(error)));
    bytes += totalSize(found[index]?.files ?? []);
    if (bytes < BYTES_AT_ONCE && index < claims.length - 1) continue;
    await Promise.all(group);
    [group, bytes] = [[], 0];
  }
  if (failures.length > 0) {
    platform().log.warn(
      { error: failures[0], count: failures.length },
      "Scans failed, and will be tried again",
    );
  }
  return { done, rows };
}
