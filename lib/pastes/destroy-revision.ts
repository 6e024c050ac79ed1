import { hash } from "node:crypto";
import { spend } from "@/lib/limits/limits";
import { platform } from "@/lib/platform/platform";
import type { Actor } from "./actor";
import { runCleanup, recordCleanup } from "./cleanup";
import { findOwn, NOT_FOUND } from "./look-up";
import { invalid, type ReviseRefusal } from "./refusal";
import { AUTHOR_ONLY, firstRevisionFor, keeps } from "./rights";
import { type FileRow, fileRowOf, type PasteRow } from "./rows";
import { salvageFiles } from "./sealed-text";
import { reindex } from "./search-entry";
import { totalSize } from "./total-size";

export type Destruction = {
  revision: number;
  /** How many other revisions went with it, because they held the same text. */
  copies: number;
  /** The revision that readers got at the time. */
  current: number;
  /** The positions, in the current revision, of files that the destroyed one had too. */
  stillShown: number[];
  /** Earlier revisions, newest first, that keep one of its files which readers no longer see. */
  keptBy: number[];
};

type StoredFile = FileRow & { revision: number };

/**
 * For each revision, a name for each file's text. Restoring or retyping stores the same bytes under a
 * new object, so those that could equal one of `wanted` are read, one at a time.
 */
async function textsByRevision(
  row: PasteRow,
  files: StoredFile[],
  wanted: StoredFile[],
): Promise<Map<number, string[]>> {
  const sizes = new Set(wanted.map(({ size }) => size));
  const hashes = new Map<string, string>();
  const texts = new Map<number, string[]>();
  for (const file of files) {
    const { objectId, revision, size } = file;
    if (sizes.has(size) && !hashes.has(objectId)) {
      const [loaded] = await salvageFiles(row, [file]);
      if (loaded && !loaded.damaged) hashes.set(objectId, hash("sha256", loaded.bytes));
    }
    texts.set(revision, [...(texts.get(revision) ?? []), hashes.get(objectId) ?? objectId]);
  }
  return texts;
}

/** False if the paste has been edited since `row` was read. */
async function removeRevisions({ key, revision }: PasteRow, numbers: number[]): Promise<boolean> {
  const cleanup = await platform().db.$transaction(async (transaction) => {
    const unchanged = await transaction.$queryRaw<unknown[]>`
      SELECT key FROM "Paste" WHERE key = ${key} AND revision = ${revision} FOR UPDATE`;
    if (unchanged.length === 0) return undefined;
    const objects = async (): Promise<string[]> => {
      const query = { where: { pasteKey: key }, select: { objectId: true } };
      return (await transaction.pasteFile.findMany(query)).map(({ objectId }) => objectId);
    };
    const before = await objects();
    await transaction.revision.deleteMany({ where: { pasteKey: key, number: { in: numbers } } });
    // An edit by 0.1.0, during a rolling upgrade, leaves the entry of the revision before it.
    await reindex(transaction, [key]);
    const kept = new Set(await objects());
    return recordCleanup(
      transaction,
      [],
      before.filter((objectId) => !kept.has(objectId)),
    );
  });
  if (!cleanup) return false;
  // The paste's key lives on, and would open a cached copy.
  platform().objectCache.forget(cleanup.map(({ target }) => target));
  void runCleanup(cleanup);
  return true;
}

/** Destroys an earlier revision and every other with the same text, and says what is left of it. */
export async function destroyRevision(
  key: string,
  revision: number,
  { member, request }: Pick<Actor, "member" | "request">,
): Promise<Destruction | ReviseRefusal> {
  if (!member) return NOT_FOUND;
  const row = (await spend(["views", member.id])) ?? (await findOwn(key, member));
  if ("refused" in row) return row;
  if (revision >= row.revision)
    return invalid("The newest revision cannot be destroyed. Edit or delete the paste.");
  const stored = await platform().db.pasteFile.findMany({
    where: { pasteKey: key, revision: { gte: firstRevisionFor({ member }, row) } },
    orderBy: [{ revision: "desc" }, { position: "asc" }],
    include: { of: { select: { editorId: true } } },
  });
  const files = stored.map(fileRowOf);
  const wanted = files.filter((file) => file.revision === revision);
  if (wanted.length === 0) return invalid(`Revision ${revision} has already been destroyed.`);
  // A teammate may take back what they put in, and nothing else.
  const mayDestroy = (number: number): boolean =>
    keeps({ member }, row) ||
    files.some((file) => file.revision === number && file.of.editorId === member.id);
  if (!mayDestroy(revision)) return AUTHOR_ONLY;
  const busy = await request?.hold(totalSize(wanted));
  if (busy) return busy;

  const texts = await textsByRevision(row, files, wanted);
  const textsOf = (number: number): string[] => texts.get(number) ?? [];
  const [own, shown] = [textsOf(revision), textsOf(row.revision)];
  const isCopy = (number: number): boolean =>
    textsOf(number).toSorted().join() === own.toSorted().join();
  const earlier = [...texts.keys()].filter((number) => number < row.revision);
  const doomed = earlier.filter(isCopy).filter(mayDestroy);
  if (!(await removeRevisions(row, doomed)))
    return invalid("The paste was edited just now, so nothing was destroyed. Try again.");

  const withdrawn = own.filter((text) => !shown.includes(text));
  return {
    revision,
    copies: doomed.length - 1,
    current: row.revision,
    stillShown: shown.flatMap((text, position) => (own.includes(text) ? [position] : [])),
    keptBy: earlier.filter(
      (number) =>
        !doomed.includes(number) && textsOf(number).some((text) => withdrawn.includes(text)),
    ),
  };
}
