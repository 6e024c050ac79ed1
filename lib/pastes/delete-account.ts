import { checkHolder, type Holder } from "@/lib/accounts/passwords";
import type { AccountRefusal } from "@/lib/accounts/refusal";
import { changeStanding } from "@/lib/accounts/standing";
import { Prisma } from "@/lib/generated/prisma/client";
import type { Transaction } from "@/lib/platform/database/database";
import { findAndLock } from "@/lib/platform/database/shards";
import { unlessReferredTo } from "@/lib/platform/database/violations";
import { platform } from "@/lib/platform/platform";
import { recordCleanup, runCleanup, type Task } from "./cleanup";
import { removePastesOf } from "./remove";

/** Revisions from before a paste was shared were its author's alone, and go with them. */
async function leaveToTeams(transaction: Transaction, ownerId: string): Promise<Task[]> {
  const left = await findAndLock<{ key: string }>(
    transaction,
    "key",
    (inShard) => Prisma.sql`
      SELECT key FROM "Paste" WHERE ${inShard} AND "ownerId" = ${ownerId}::uuid AND "teamId" IS NOT NULL
      ORDER BY key`,
    (shared, inShard) => Prisma.sql`
      UPDATE "Paste" SET "ownerId" = NULL WHERE ${inShard} AND key IN (${shared} FOR NO KEY UPDATE)
      RETURNING key`,
  );
  const keys = left.map(({ key }) => key);
  const unused = await transaction.$queryRaw<{ objectId: string }[]>`
    SELECT "objectId" FROM "PasteFile" f JOIN "Paste" ON "pasteKey" = key
    WHERE key = ANY(${keys}::text[]) AND "teamSince" > 1
    GROUP BY "objectId" HAVING bool_and(f.revision < "teamSince")`;
  await transaction.$executeRaw`
    DELETE FROM "Revision" USING "Paste"
    WHERE key = ANY(${keys}::text[]) AND "pasteKey" = key AND number < "teamSince"`;
  return recordCleanup(
    transaction,
    [],
    unused.map(({ objectId }) => objectId),
  );
}

/** Deletes a user and all their pastes but their teams'. If it is cut short, calling it again does the rest. */
export async function deleteAccount(id: string): Promise<{ refused: "last_admin" } | undefined> {
  // Disabled first, so that no new paste arrives while the others go.
  const user = await changeStanding(id, { disabled: true });
  if ("refused" in user)
    return user.refused === "last_admin" ? { refused: "last_admin" } : undefined;

  const { db, objectCache } = platform();
  let deleted = false;
  while (!deleted) {
    await removePastesOf(id);
    // An upload that was under way may have added one more. The lock keeps out any after it.
    const last = db.$transaction(async (transaction) => {
      await transaction.$queryRaw`SELECT id FROM "User" WHERE id = ${id}::uuid FOR UPDATE`;
      const tasks = await leaveToTeams(transaction, id);
      const isBare = (await transaction.paste.count({ where: { ownerId: id } })) === 0;
      if (isBare) await transaction.user.deleteMany({ where: { id } });
      deleted = isBare;
      return tasks;
    });
    const cleanup = await unlessReferredTo(last, []);
    // The pastes' keys live on, and would open a cached copy.
    objectCache.forget(cleanup.map(({ target }) => target));
    void runCleanup(cleanup);
  }
  return undefined;
}

/** If it fails, they must be able to sign in to try again. */
export async function deleteOwnAccount(
  holder: Holder,
  password: string,
): Promise<AccountRefusal | undefined> {
  const checked = await checkHolder(holder, password);
  if ("refused" in checked) return checked;
  const { id } = holder.member;
  try {
    return await deleteAccount(id);
  } catch (error) {
    await changeStanding(id, { disabled: false });
    throw error;
  }
}
