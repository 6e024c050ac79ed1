import { spend } from "@/lib/limits/limits";
import { metrics, timed } from "@/lib/platform/metrics";
import { hashPassword } from "@/lib/platform/password";
import { platform } from "@/lib/platform/platform";
import { isProtected } from "./access";
import type { Actor } from "./actor";
import { maxPasteBytes, withinAllowance } from "./allowance";
import { carryOut, discardObjects, recordCleanup } from "./cleanup";
import { detailsOf, fileDetailsOf, type PasteDetails } from "./details";
import { type Draft, type DraftFile, expiryAfter } from "./draft";
import { isKey } from "./key";
import { findOwn, NOT_FOUND } from "./look-up";
import { cleanLabel } from "./names";
import { type PreparedFile, prepareFiles, sizeOf } from "./prepare";
import { invalid, type ReviseRefusal } from "./refusal";
import type { FileRow, PasteRow } from "./rows";
import { loadFiles, storeFiles, textKeyOf } from "./sealed-text";
import { indexWords } from "./search-words";

/** What is absent stays as it is. A null title or password removes it. */
export type Changes = Partial<Draft> & {
  /** New text for a paste of one file, which keeps its name and language. */
  content?: string;
  /** For every file that does not name its own. */
  language?: string | null;
  /** The revision that the editor started from; by default, the one found on arrival. */
  baseRevision?: number;
};

type Settings = Partial<
  Pick<PasteRow, "title" | "visibility" | "burnAfterReading" | "expiresAt" | "passwordHash">
>;

type Loaded = FileRow & { bytes: Buffer };

function filesAfter(changes: Changes, current: Loaded[]): DraftFile[] {
  const { files, content, language } = changes;
  if (files) return files.map((file) => ({ ...file, language: file.language ?? language }));
  const kept = current.map((file) => ({
    name: file.name,
    language: language === undefined ? file.language : language,
    charset: file.charset,
    content: file.bytes,
  }));
  if (content === undefined) return kept;
  return [{ ...kept[0], content }];
}

/** A file whose bytes have not changed keeps its object. */
function storeChanged(
  row: PasteRow,
  files: PreparedFile[],
  current: Loaded[],
): Promise<FileRow[][]> {
  return Promise.all(
    files.map(async (file) => {
      const { bytes, ...labels } = file;
      const same = current.find(
        (each) => each.charset === file.charset && each.bytes.equals(bytes),
      );
      return same
        ? [{ ...labels, size: same.size, objectId: same.objectId }]
        : storeFiles([file], textKeyOf(row));
    }),
  );
}

async function settingsAfter(changes: Changes): Promise<Settings> {
  const { title, visibility, burnAfterReading, ttlSeconds, password } = changes;
  return {
    ...(title !== undefined && { title: cleanLabel(title) }),
    ...(visibility !== undefined && { visibility }),
    ...(burnAfterReading !== undefined && { burnAfterReading }),
    ...(ttlSeconds !== undefined && { expiresAt: expiryAfter(ttlSeconds) }),
    ...(password !== undefined && { passwordHash: password && (await hashPassword(password)) }),
  };
}

/** Shutting a leak must work when the day's quota is spent. Opening it again does count. */
function onlyLocks(
  row: PasteRow,
  changes: Changes,
  files: PreparedFile[],
  current: Loaded[],
): boolean {
  const { visibility = row.visibility, password } = changes;
  const sameText = files.every(({ bytes }, index) => current[index]?.bytes.equals(bytes));
  const locks =
    visibility === "private" || (visibility === row.visibility && password && !row.passwordHash);
  return sameText && row.visibility !== "private" && Boolean(locks);
}

const sameWords = (row: PasteRow, { title = row.title }: Settings, files: FileRow[]): boolean =>
  title === row.title &&
  files.length === row.files.length &&
  files.every(
    ({ name, objectId }, index) =>
      row.files[index]?.name === name && row.files[index].objectId === objectId,
  );

/** False if the paste has moved on from `row`. */
async function commit(
  row: PasteRow,
  settings: Settings,
  files: FileRow[],
  words: number[],
): Promise<boolean> {
  const { key, revision } = row;
  const createdAt = new Date();
  const cleanup = await platform().db.$transaction(async (transaction) => {
    const { count } = await transaction.paste.updateMany({
      where: { key, revision, state: { not: "burned" } },
      data: { ...settings, revision: revision + 1, listedAt: null },
    });
    if (count === 0) return undefined;
    const positioned = files.map((file, position) => ({ ...file, position }));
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
        scanDueAt: createdAt,
        clearedAt: before?.clearedAt,
        files: { createMany: { data: positioned } },
      },
    });
    await transaction.searchEntry.updateMany({ where: { pasteKey: key }, data: { words } });
    return recordCleanup(transaction, [key]);
  });
  if (cleanup) void carryOut(cleanup);
  return cleanup !== undefined;
}

/** Every edit ends here. It adds a revision under the same link; of two at once, one is refused. */
export async function revisePaste(
  key: string,
  changes: Changes,
  actor: Actor,
  isOfKind = isKey,
): Promise<PasteDetails | ReviseRefusal> {
  if (!actor.member) return NOT_FOUND;
  const ownerId = actor.member.id;
  const row = (await spend(["views", ownerId])) ?? (await findOwn(key, ownerId, isOfKind));
  if ("refused" in row) return row;
  if ((changes.baseRevision ?? row.revision) !== row.revision)
    return { refused: "conflict", revision: row.revision };

  if (changes.content !== undefined && row.files.length > 1) {
    return invalid("This paste has several files. Send them all as files, not content.");
  }

  const current = await loadFiles(row, row.files);
  const drafted = filesAfter(changes, current);
  // Someone whose plan has shrunk can still lock or retitle what they have.
  const newText = changes.files !== undefined || changes.content !== undefined;
  const prepared = await prepareFiles(drafted, newText ? maxPasteBytes(actor) : Infinity);
  if ("refused" in prepared) return prepared;

  const write = async (): Promise<PasteDetails | ReviseRefusal> => {
    const settings = await settingsAfter(changes);
    const files = (await storeChanged(row, prepared, current)).flat();
    const revised = { ...row, ...settings, revision: row.revision + 1 };
    if (await commit(row, settings, files, indexWords(ownerId, revised.title, prepared))) {
      if (isProtected(revised))
        platform().objectCache.forget(current.map(({ objectId }) => objectId));
      return detailsOf(revised, files.map(fileDetailsOf));
    }
    const inUse = new Set(current.map(({ objectId }) => objectId));
    await discardObjects(files.filter(({ objectId }) => !inUse.has(objectId)));
    const now = await findOwn(key, ownerId, isOfKind);
    return "refused" in now ? now : { refused: "conflict", revision: now.revision };
  };

  return timed(metrics.writeSeconds, () =>
    onlyLocks(row, changes, prepared, current)
      ? write()
      : withinAllowance(actor, sizeOf(drafted), write),
  );
}
