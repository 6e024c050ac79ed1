import type { Transaction } from "@/lib/platform/database/database";
import type { PasteRow } from "./rows";

type Locked = Pick<PasteRow, "key" | "title" | "tags" | "pinned">;

/** Locks those of `keys` that are the owner's, and have neither expired nor burned. */
export const lockOwn = (
  transaction: Transaction,
  ownerId: string,
  keys: string[],
): Promise<Locked[]> =>
  // In key order, or this could deadlock with the storing of their visits.
  transaction.$queryRaw`
    SELECT key, title, tags, pinned FROM "Paste"
    WHERE "ownerId" = ${ownerId}::uuid AND key = ANY(${keys}::text[]) AND state <> 'burned'
      AND ("expiresAt" IS NULL OR "expiresAt" > ${new Date()})
    ORDER BY key FOR NO KEY UPDATE`;
