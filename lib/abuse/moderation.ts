import { isKey } from "@/lib/pastes/key";
import { findUnexpired, NOT_FOUND } from "@/lib/pastes/look-up";
import { cleanLabel } from "@/lib/pastes/names";
import { removePastes } from "@/lib/pastes/remove";
import type { PasteRow } from "@/lib/pastes/rows";
import { loadFiles } from "@/lib/pastes/sealed-text";
import { audit } from "./audit";
import { block } from "./blocklist";
import { holding } from "./hiding";
import { hashesOf } from "./scanners/text-hash";
import { concludeScans } from "./verdicts";

// What a moderator can do to one paste. `by` is who they are, for the audit log.

export type ModerationRefusal = { refused: "not_found" | "burned" };

type Outcome = Promise<ModerationRefusal | undefined>;

/** Short files are the same in many innocent pastes. */
const SHORTEST_BLOCKED_BYTES = 16;

/** To a moderator, a private paste does not exist. */
export async function findShared(key: string): Promise<PasteRow | ModerationRefusal> {
  const row = isKey(key) ? await findUnexpired(key) : undefined;
  if (!row || row.visibility === "private") return NOT_FOUND;
  return row.state === "burned" ? { refused: "burned" } : row;
}

export async function takeDown(key: string, by: string, reason?: string): Outcome {
  const row = await findShared(key);
  if ("refused" in row) return row;
  await holding(key, async ({ transaction, hide }) => {
    await hide(
      "moderator",
      cleanLabel(reason) ?? "A moderator found that it breaks the site's rules.",
      by,
    );
    await transaction.case.deleteMany({ where: { pasteKey: key } });
  });
  return undefined;
}

/** Clears the paste, hidden or not, and settles all that was said against it. */
export async function restore(key: string, by: string): Outcome {
  const row = await findShared(key);
  if ("refused" in row) return row;
  await holding(key, async ({ paste, transaction, unhide }) => {
    const where = { pasteKey: key };
    await unhide(by);
    await transaction.revision.updateMany({
      where: { ...where, number: paste.revision },
      data: { clearedAt: new Date() },
    });
    await transaction.case.deleteMany({ where });
    await transaction.report.deleteMany({ where });
    await transaction.finding.deleteMany({ where });
  });
  await concludeScans([row]);
  return undefined;
}

export async function destroy(key: string, by: string): Outcome {
  const row = await findShared(key);
  if ("refused" in row) return row;
  await audit(by, "delete", key);
  await removePastes([key]);
  return undefined;
}

/** Hides the paste, and any later one that holds one of its files. */
export async function blockText(key: string, by: string): Outcome {
  const row = await findShared(key);
  if ("refused" in row) return row;
  const telling = row.files.filter(
    ({ size }) => row.files.length === 1 || size >= SHORTEST_BLOCKED_BYTES,
  );
  for (const value of (await loadFiles(row, telling)).flatMap(hashesOf))
    await block({ kind: "hash", value }, by);
  return takeDown(key, by);
}
