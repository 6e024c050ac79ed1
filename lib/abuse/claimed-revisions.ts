import { isEncrypted } from "@/lib/pastes/encrypted";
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

/** The failure at which a revision goes to a moderator, and is not tried again. */
const LAST_STRIKE = 4;

/**
 * `strikes` counts failed scans. The first may be an outage's doing. The rest are the paste's own,
 * since a retry is made only after the store and the scanner have been seen to work.
 */
export type Claim = { pasteKey: string; revision: number; strikes: number };

type Scanner = {
  scan: (row: PasteRow, files: ScannedFile[]) => Promise<void>;
  /** Scans something harmless, and rejects if even that fails. */
  check: () => Promise<unknown>;
};

/** `evidence` is shown to moderators. */
export function reviewUnscanned(row: PasteRow, error: unknown, evidence: string): Promise<void> {
  platform().log.warn({ error }, "A paste could not be scanned, and goes to review");
  const reason = "The scanners could not read all of it.";
  return applyFindings(row.key, row.revision, [
    { scanner: "unscanned", verdict: "review", reason, evidence },
  ]);
}

/** What no retry would get through goes to a moderator instead. Any other failure is passed on. */
function reviewIfHopeless(row: PasteRow, { strikes }: Claim, error: unknown): Promise<void> {
  if (error instanceof PermanentFailure) return reviewUnscanned(row, error, error.message);
  if (strikes + 1 < LAST_STRIKE) throw error;
  return reviewUnscanned(row, error, "Its scan kept failing while other text could be scanned.");
}

async function isWorking({ check }: Scanner): Promise<boolean> {
  try {
    await Promise.all([platform().checkHealth(), check()]);
    return true;
  } catch (error) {
    platform().log.warn({ error }, "A scanner or the store is down, so scans wait");
    return false;
  }
}

/**
 * Hands each claimed revision's text to the scanner, and returns the claims that are dealt with and
 * those that get a strike. A revision that has been replaced is dealt with unread: nobody but its
 * owner can reach it. So is an encrypted one, which only a report puts in the queue.
 */
export async function scanClaimed(
  claims: Claim[],
  scanner: Scanner,
): Promise<{ done: Claim[]; failed: Claim[]; rows: PasteRow[] }> {
  if (claims.some(({ strikes }) => strikes > 0) && !(await isWorking(scanner)))
    return { done: [], failed: [], rows: [] };

  const found = await Promise.all(claims.map(({ pasteKey }) => findPasteRow(pasteKey)));
  const done: Claim[] = [];
  const rows: PasteRow[] = [];
  const failures: unknown[] = [];

  async function scanOne(claim: Claim, row?: PasteRow): Promise<void> {
    if (row?.revision === claim.revision && row.state !== "burned" && !isEncrypted(row)) {
      try {
        await scanner.scan(row, await loadFiles(row, row.files));
      } catch (error) {
        await reviewIfHopeless(row, claim, error);
      }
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
  return { done, failed: claims.filter((claim) => !done.includes(claim)), rows };
}
