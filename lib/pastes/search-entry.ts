import type { Transaction } from "@/lib/platform/database/database";

/**
 * For a transaction that changes what pastes are found by. It drops all that was made from their
 * old words, and queues them for the `index` job. Until then, a search opens them. An encrypted
 * paste has no entry.
 */
export async function reindex(transaction: Transaction, keys: string[]): Promise<void> {
  await transaction.$executeRaw`
    INSERT INTO "SearchEntry" ("pasteKey", "dueAt")
    SELECT key, ${new Date()} FROM "Paste" WHERE key = ANY(${keys}::text[]) AND "keyProofHash" IS NULL
    ON CONFLICT ("pasteKey") DO UPDATE SET "dueAt" = excluded."dueAt",
      revision = NULL, filter = NULL, "firstLine" = NULL, words = NULL`;
}
