import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import type { PasteSettings } from "./changes";
import { hasTeamGone } from "./choose-audience";
import { runCleanup, recordCleanup } from "./cleanup";
import { isEncrypted } from "./encrypted";
import { type FileRow, type PasteRow, positioned } from "./rows";
import { reindex } from "./search-entry";

const sameWords = (
  row: PasteRow,
  { title = row.title }: PasteSettings,
  files: FileRow[],
): boolean =>
  title === row.title &&
  files.length === row.files.length &&
  files.every(
    ({ name, objectId }, index) =>
      row.files[index]?.name === name && row.files[index].objectId === objectId,
  );

/** Commits the revision after `row`. False if the paste, or only its tags, have moved on. */
export async function addRevision(
  row: PasteRow,
  settings: PasteSettings,
  files: FileRow[],
  { createdAt, textAt, editorId }: { createdAt: Date; textAt: Date; editorId: string | null },
): Promise<boolean> {
  const { key, revision } = row;
  // A reading may have used up the new limit since `row` was read.
  const { maxViews = 1 } = settings;
  const viewsUsed = maxViews > 1 ? { lt: maxViews } : undefined;
  const cleanup = await platform().db.$transaction(async (transaction) => {
    if (await hasTeamGone(transaction, settings)) return undefined;
    const { count } = await transaction.paste.updateMany({
      where: { key, revision, viewsUsed, tags: { equals: row.tags }, state: { not: "burned" } },
      data: { ...settings, revision: revision + 1, listedAt: null },
    });
    if (count === 0) return undefined;
    // A moderator's clearance is of the words, and outlasts a change of settings.
    const before = sameWords(row, settings, files)
      ? await transaction.revision.findUnique({
          where: { pasteKey_number: { pasteKey: key, number: revision } },
        })
      : null;
    await transaction.revision.create({
      data: {
        pasteKey: key,
        number: revision + 1,
        createdAt,
        textAt,
        editorId,
        scanDueAt: isEncrypted(row) ? null : createdAt,
        clearedAt: before?.clearedAt,
        files: { createMany: { data: positioned(files) } },
      },
    });
    await reindex(transaction, [key]);
    return recordCleanup(transaction, [key]);
  });
  if (!cleanup) return false;
  void runCleanup(cleanup);
  nudge("scan");
  nudge("index");
  return true;
}
