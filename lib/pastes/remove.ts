import { Prisma } from "@/lib/generated/prisma/client";
import type { Transaction } from "@/lib/platform/database/database";
import { byShard, findAndLock } from "@/lib/platform/database/shards";
import { platform } from "@/lib/platform/platform";
import type { Actor } from "./actor";
import { runCleanup, discardText, type Task } from "./cleanup";
import { isKey } from "./key";
import { selectTheirs } from "./lock-own";
import { lookUpAsAuthor, NOT_FOUND } from "./look-up";
import { standingOf } from "./owner-standing";
import type { RemoveRefusal } from "./refusal";
import { type Insider, keeps } from "./rights";
import type { BareRow } from "./rows";

export const REMOVED_AT_ONCE = 200;

type Removal = { count: number; cleanup: Task[] };

/** Deletes pastes whose rows the caller has locked. Pass the result to `runCleanup` after the commit. */
export async function removeLocked(
  transaction: Transaction,
  keys: string[],
  caching = { mayBeCached: true },
): Promise<Task[]> {
  const cleanup = await discardText(transaction, keys, caching);
  await transaction.$executeRaw`DELETE FROM "Paste" WHERE key = ANY(${keys}::text[])`;
  return cleanup;
}

/** Deletes the pastes that `lock` selects for update. All who wait for several do so in key order. */
function removeRows(
  lock: (transaction: Transaction) => Promise<{ key: string }[]>,
  caching?: { mayBeCached: boolean },
): Promise<Removal> {
  return platform().db.$transaction(async (transaction) => {
    const keys = (await lock(transaction)).map(({ key }) => key);
    if (keys.length === 0) return { count: 0, cleanup: [] };
    return { count: keys.length, cleanup: await removeLocked(transaction, keys, caching) };
  });
}

/** For whoever keeps the paste, or holds its delete token. */
export async function removePaste(
  key: string,
  actor: Actor,
  deleteToken = "",
): Promise<RemoveRefusal | undefined> {
  const row = isKey(key) ? await lookUpAsAuthor(key, actor, deleteToken) : NOT_FOUND;
  if ("refused" in row) return row;
  if (row.ownerId && !keeps(actor, row) && (await standingOf(row.ownerId))?.disabled)
    return { refused: "author_disabled" };
  return (await removePastes([key])) === 1 ? undefined : NOT_FOUND;
}

/** Those of `keys` that the member keeps. Says how many that was. */
export async function removeOwnPastes(member: Insider, keys: string[]): Promise<number> {
  const { count, cleanup } = await removeRows(async (transaction) => {
    const rows = await byShard<BareRow>(
      transaction,
      keys,
      (some) => Prisma.sql`${selectTheirs(member, some)} ORDER BY key FOR UPDATE OF p`,
    );
    return rows.filter((row) => keeps({ member }, row));
  });
  void runCleanup(cleanup);
  return count;
}

/** All that is an account's, less what is its teams'. */
export async function removePastesOf(ownerId: string): Promise<void> {
  const { count, cleanup } = await removeRows((transaction) =>
    findAndLock(
      transaction,
      "key",
      (inShard) => Prisma.sql`
        SELECT key FROM "Paste" WHERE ${inShard} AND "ownerId" = ${ownerId}::uuid AND "teamId" IS NULL
        LIMIT ${REMOVED_AT_ONCE}`,
      (owned, inShard) => Prisma.sql`
        SELECT key FROM "Paste" WHERE ${inShard} AND "teamId" IS NULL AND key = ANY(ARRAY(${owned}))
        ORDER BY key FOR UPDATE`,
    ),
  );
  void runCleanup(cleanup);
  if (count > 0) await removePastesOf(ownerId);
}

/** Asks nobody's leave: the caller has settled that. `first` runs while the rows are locked. */
export async function removePastes(
  keys: string[],
  first?: (transaction: Transaction) => Promise<void>,
): Promise<number> {
  const { count, cleanup } = await removeRows(async (transaction) => {
    const locked = await byShard<{ key: string }>(
      transaction,
      keys,
      (some) => Prisma.sql`
        SELECT key FROM "Paste" WHERE key = ANY(${some}::text[]) ORDER BY key FOR UPDATE`,
    );
    await first?.(transaction);
    return locked;
  });
  void runCleanup(cleanup);
  return count;
}

/** Reclaims one batch of expired pastes, and says how large it was. Servers can do so side by side. */
export async function removeExpired(batchSize: number): Promise<number> {
  const { count, cleanup } = await removeRows(
    (transaction) =>
      findAndLock(
        transaction,
        "key",
        (inShard) => Prisma.sql`
          SELECT key FROM "Paste" WHERE ${inShard} AND "expiresAt" <= ${new Date()}
          ORDER BY "expiresAt" LIMIT ${batchSize}`,
        (expired) => Prisma.sql`${expired} FOR UPDATE SKIP LOCKED`,
      ),
    // No cache was allowed to keep them past their expiry.
    { mayBeCached: false },
  );
  await runCleanup(cleanup);
  return count;
}
