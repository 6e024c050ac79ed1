import type { Deletion, Paste } from "@/lib/generated/prisma/client";
import type { Actor } from "@/lib/pastes/actor";
import { isAnyKey, nounFor } from "@/lib/pastes/key";
import { cleanLabel } from "@/lib/pastes/names";
import { pagePath } from "@/lib/pastes/paths";
import { removePastes } from "@/lib/pastes/remove";
import type { Transaction } from "@/lib/platform/database/database";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { tokenMatches } from "@/lib/platform/token";
import { tellOwner } from "./notices";

// A moderator's deletion leaves a note for the author. To anyone else the paste is simply not found.

const NOTE_DAYS = 30;
const LISTED_NOTES = 20;

export const BREAKS_RULES = "A moderator found that it breaks the site's rules.";

type DeletionNote = Pick<Deletion, "pasteKey" | "reason" | "madeAt">;

async function mailOwners(transaction: Transaction, pastes: Paste[], why: string): Promise<void> {
  for (const ownerId of new Set(pastes.map((paste) => paste.ownerId))) {
    const owned = pastes.filter((paste) => paste.ownerId === ownerId);
    const links = owned.map(({ key }) => platform().settings.APP_URL + pagePath(key));
    const [only] = owned.length === 1 ? owned : [];
    await tellOwner(transaction, ownerId, {
      subject: only
        ? `One of your ${nounFor(only.key)}s has been deleted`
        : `${owned.length} of your pastes or short links have been deleted`,
      text: `${why}\n\nA moderator has deleted for good:\n${links.join("\n")}`,
    });
  }
}

/** For pastes whose rows the caller has locked, and deletes in the same transaction. */
export async function tellOfDeletion(
  transaction: Transaction,
  pastes: Paste[],
  reason: string,
): Promise<void> {
  await transaction.deletion.createMany({
    data: pastes.map(({ key, ownerId, deleteTokenHash, createdAt }) => ({
      pasteKey: key,
      ownerId,
      deleteTokenHash,
      reason,
      madeAt: createdAt,
    })),
    skipDuplicates: true,
  });
  await mailOwners(transaction, pastes, reason);
}

/**
 * Deletes what a ban covers, tells the authors, and says how many that was. The log gains an entry
 * only for the pastes that it knows, or a flood would bury all else.
 */
export async function deleteAndTell(keys: string[], by: string, given?: string): Promise<number> {
  const reason = cleanLabel(given) ?? BREAKS_RULES;
  const count = await removePastes(keys, async (transaction) => {
    const pastes = await transaction.paste.findMany({
      where: { key: { in: keys }, state: { not: "burned" } },
    });
    await tellOfDeletion(transaction, pastes, reason);
    await transaction.$executeRaw`
      INSERT INTO "AuditEntry" ("by", action, subject, "pasteKey", revision, reason)
      SELECT ${by}, 'delete', key, key, revision, ${reason} FROM "Paste"
      WHERE key = ANY(${keys}::text[])
        AND key IN (SELECT "pasteKey" FROM "AuditEntry" WHERE "pasteKey" = ANY(${keys}::text[]))`;
  });
  nudge("notify");
  return count;
}

/** Why a moderator deleted the paste, if the actor was its owner or holds its delete token. */
export async function whyDeleted(
  key: string,
  { member, deleteToken }: Pick<Actor, "member" | "deleteToken">,
): Promise<string | undefined> {
  if (!isAnyKey(key) || !(member || deleteToken)) return undefined;
  const note = await platform().db.deletion.findUnique({ where: { pasteKey: key } });
  if (!note) return undefined;
  const isAuthor =
    note.ownerId === member?.id || tokenMatches(deleteToken ?? "", note.deleteTokenHash);
  return isAuthor ? note.reason : undefined;
}

/** The newest that the member has not dismissed. */
export function listDeletions(ownerId: string): Promise<DeletionNote[]> {
  return platform().db.deletion.findMany({
    where: { ownerId },
    orderBy: [{ deletedAt: "desc" }, { pasteKey: "asc" }],
    select: { pasteKey: true, reason: true, madeAt: true },
    take: LISTED_NOTES,
  });
}

export async function dismissDeletions(ownerId: string, keys: string[]): Promise<void> {
  await platform().db.deletion.deleteMany({
    where: { ownerId, pasteKey: { in: keys.filter(isAnyKey) } },
  });
}

/** Erases one batch of the notes that have been kept long enough. */
export function forgetDeletions(batchSize: number): Promise<number> {
  const before = new Date(Date.now() - NOTE_DAYS * 24 * 60 * 60 * 1000);
  return platform().db.$executeRaw`
    DELETE FROM "Deletion" WHERE "pasteKey" IN (
      SELECT "pasteKey" FROM "Deletion" WHERE "deletedAt" < ${before} LIMIT ${batchSize})`;
}
