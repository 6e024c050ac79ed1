import type { Transaction } from "@/lib/platform/database/database";

/**
 * For a transaction that changes what pastes are found by. It drops all that was made from their
 * old words, and queues them for the `index` job. Until then, a search opens them.
 */
export async function reindex(transaction: Transaction, keys: string[]): Promise<void> {
  await transaction.$executeRaw`
    INSERT INTO "SearchEntry" ("pasteKey", "dueAt") SELECT unnest(${keys}::text[]), ${new Date()}
    ON CONFLICT ("pasteKey") DO UPDATE SET "dueAt" = excluded."dueAt",
      revision = NULL, filter = NULL, "firstLine" = NULL, words = NULL`;
}
