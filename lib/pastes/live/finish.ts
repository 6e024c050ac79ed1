import { BUSY } from "@/lib/limits/in-flight";
import type { Actor } from "@/lib/pastes/actor";
import { recognise } from "@/lib/pastes/charset";
import { discardObjects, recordCleanup, runCleanup } from "@/lib/pastes/cleanup";
import { detailsWithoutText, type PasteDetails } from "@/lib/pastes/details";
import { findUnexpired, NOT_FOUND } from "@/lib/pastes/look-up";
import { languageOf } from "@/lib/text/detect/language-of";
import { type AppendRefusal, DAMAGED } from "@/lib/pastes/refusal";
import { type FileRow, type PasteRow, positioned } from "@/lib/pastes/rows";
import { salvageFiles, storeFiles, textKeyOf } from "@/lib/pastes/sealed-text";
import { reindex } from "@/lib/pastes/search-entry";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { isLive, type LiveRow, NOT_LIVE } from "./append";
import { rescan } from "./rescan";
import type { Ending, StoredRun } from "./run";

const MOST_TRIES = 3;

/** False if the paste has grown or ended since `row` was read, or its missed writer is back. */
async function commitEnd(row: LiveRow, files: FileRow[], ending: Ending): Promise<boolean> {
  const { key: pasteKey, revision } = row;
  const cleanup = await platform().db.$transaction(async (transaction) => {
    const [paste] = await transaction.$queryRaw<{ run: StoredRun; isOwned: boolean }[]>`
      SELECT run, coalesce("ownerId", "teamId") IS NOT NULL AS "isOwned"
      FROM "Paste" WHERE key = ${pasteKey} FOR NO KEY UPDATE`;
    const [ended] = await transaction.$queryRaw<{ newWords: boolean }[]>`
      DELETE FROM "LiveFile" WHERE "pasteKey" = ${pasteKey} AND size = ${row.liveFile.size}
        AND ("missedAt" IS NOT NULL OR NOT ${ending.abandoned})
      RETURNING size > "scannedSize" AS "newWords"`;
    if (!paste || !ended) return undefined;
    await transaction.pasteFile.createMany({
      data: positioned(files).map((file) => ({ ...file, pasteKey, revision })),
    });
    await transaction.paste.update({
      where: { key: pasteKey },
      data: { run: { ...paste.run, ...ending } },
    });
    await rescan(transaction, [pasteKey], ended);
    if (paste.isOwned) await reindex(transaction, [pasteKey]);
    return recordCleanup(transaction, [pasteKey]);
  });
  if (!cleanup) return false;
  void runCleanup(cleanup);
  nudge("scan");
  nudge("index");
  return true;
}

/** Stores the text as any paste's is, and drops its chunks. Its bytes are kept whatever they are. */
export async function endLive(
  row: LiveRow,
  ending: Ending,
): Promise<"ended" | "moved_on" | "damaged" | "disk_full"> {
  const { name, language, charset: given, size } = row.liveFile;
  if (!platform().hasRoomFor(size)) return "disk_full";
  const [text] = await salvageFiles(row, row.files);
  if (!text || text.damaged) return "damaged";
  const { bytes } = text;
  const kind = given ? { charset: given } : await recognise(bytes);
  const file = { name, bytes, charset: "charset" in kind ? kind.charset : "utf-8" };
  const files = await storeFiles(
    [{ ...file, language: languageOf(file, language) }],
    textKeyOf(row),
  );
  if (await commitEnd(row, files, ending)) return "ended";
  await discardObjects(files);
  return "moved_on";
}

/** Safe to repeat: the first ending stands. The caller has settled that the paste's author is asking. */
export async function finishPaste(
  found: PasteRow,
  said: { exitCode: number | null; seconds?: number },
  { request }: Actor,
): Promise<PasteDetails | AppendRefusal> {
  const busy = await request?.hold(found.liveFile?.size ?? 0);
  if (busy) return busy;
  const { exitCode, seconds = (Date.now() - found.createdAt.getTime()) / 1000 } = said;

  let row: PasteRow | undefined = found;
  for (let tries = 0; isLive(row); tries++) {
    if (tries === MOST_TRIES) return BUSY;
    const outcome = await endLive(row, { exitCode, seconds, abandoned: false });
    if (outcome === "disk_full") return { refused: outcome };
    row = await findUnexpired(found.key);
    if (outcome === "damaged" && isLive(row)) return DAMAGED;
  }
  if (!row) return NOT_FOUND;
  return !row.run || row.run.abandoned ? NOT_LIVE : detailsWithoutText(row);
}
