import { isDeepStrictEqual } from "node:util";
import { guessInTurn } from "@/lib/limits/hashing";
import type { Busy } from "@/lib/limits/in-flight";
import type { Limited } from "@/lib/limits/limits";
import { passwordMatches } from "@/lib/platform/password";
import { platform } from "@/lib/platform/platform";
import { type Actor, queueOf } from "./actor";
import type { Changes } from "./changes";
import { expiryAfter } from "./draft";
import { columnsOf, ownerOptionsIn } from "./option-columns";
import type { PreparedFile } from "./prepare";
import type { PasteRow } from "./rows";
import type { SalvagedFile } from "./sealed-text";

type LoadedRow = Omit<PasteRow, "files"> & { files: SalvagedFile[] };

const isSameFile = (file: PreparedFile, stored?: SalvagedFile): boolean =>
  file.name === stored?.name &&
  file.language === stored.language &&
  file.charset === stored.charset &&
  (file.bytes === stored.bytes || (!stored.damaged && stored.bytes.equals(file.bytes)));

/** A time to live counts from now, so it is no change only where a repeat finds its own. */
async function hasExpiry(row: LoadedRow, { ttlSeconds, baseRevision }: Changes): Promise<boolean> {
  if (ttlSeconds === undefined) return true;
  if (ttlSeconds === null) return row.expiresAt === null;
  if ((baseRevision ?? row.revision) === row.revision) return false;
  const newest = await platform().db.revision.findUnique({
    where: { pasteKey_number: { pasteKey: row.key, number: row.revision } },
  });
  return (
    newest !== null && Number(expiryAfter(ttlSeconds, newest.createdAt)) === Number(row.expiresAt)
  );
}

/** Whether readers already get what an edit would leave, as after a save whose answer was lost. */
export async function isAlreadySaved(
  row: LoadedRow,
  changes: Changes,
  files: PreparedFile[],
  actor: Actor,
): Promise<boolean | Busy | Limited> {
  const { password } = changes;
  const same =
    files.length === row.files.length &&
    files.every((file, index) => isSameFile(file, row.files[index])) &&
    isDeepStrictEqual({ ...row, ...columnsOf(changes), ...ownerOptionsIn(row) }, row) &&
    (await hasExpiry(row, changes));
  if (!same || password === undefined) return same;

  const { passwordHash } = row;
  if (!password || !passwordHash) return !password && !passwordHash;
  const outcome = await guessInTurn(queueOf(actor), [], async () =>
    (await passwordMatches(password, passwordHash)) ? row : undefined,
  );
  return outcome && "refused" in outcome ? outcome : outcome !== undefined;
}
