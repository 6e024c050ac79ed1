import type { AuditEntry } from "@/lib/generated/prisma/client";
import type { Transaction } from "@/lib/platform/database/database";
import { platform } from "@/lib/platform/platform";

/** How long what people wrote about a paste outlasts both the paste and its last entry. */
const WORDS_DAYS = 30;

export type AuditLine = Omit<AuditEntry, "id"> & { id: string };

export type AuditPage = { entries: AuditLine[]; next: string | null };

export type AuditDetails = Partial<
  Pick<AuditEntry, "pasteKey" | "revision" | "reason" | "message">
>;

/** `by` is an admin's e-mail address, or names whoever else acted. */
export async function audit(
  by: string,
  action: string,
  subject: string,
  details: AuditDetails = {},
  within: Transaction = platform().db,
): Promise<void> {
  await within.auditEntry.create({ data: { by, action, subject, ...details } });
}

/** Newest first; `before` is the id of the last entry of the page before. */
export async function listAudit(
  limit: number,
  { before, pasteKey }: { before?: string; pasteKey?: string } = {},
): Promise<AuditPage> {
  const found = await platform().db.auditEntry.findMany({
    where: { pasteKey, id: before ? { lt: BigInt(before) } : undefined },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const entries = found.slice(0, limit).map((entry) => ({ ...entry, id: String(entry.id) }));
  return { entries, next: found.length > limit ? (entries.at(-1)?.id ?? null) : null };
}

/** The id of the latest entry that could change a decision about the paste, or "0". */
export async function lastEntryOn(
  pasteKey: string,
  within: Transaction = platform().db,
): Promise<string> {
  const latest = await within.auditEntry.findFirst({
    where: { pasteKey, action: { not: "look" } },
    orderBy: { id: "desc" },
    select: { id: true },
  });
  return String(latest?.id ?? 0);
}

/** Erases one batch of what reporters and authors wrote about pastes that are long gone. */
export function forgetWords(batchSize: number): Promise<number> {
  const quietSince = new Date(Date.now() - WORDS_DAYS * 24 * 60 * 60 * 1000);
  return platform().db.$executeRaw`
    WITH quiet AS MATERIALIZED (
      SELECT id, "pasteKey" FROM "AuditEntry" said WHERE message IS NOT NULL AND at < ${quietSince}
        AND NOT EXISTS (SELECT FROM "AuditEntry" WHERE "pasteKey" = said."pasteKey" AND at >= ${quietSince})
    ), living AS MATERIALIZED (
      SELECT key FROM "Paste" WHERE key IN (SELECT "pasteKey" FROM quiet) AND state <> 'burned'
    )
    UPDATE "AuditEntry" SET message = NULL WHERE id IN (
      SELECT id FROM quiet WHERE NOT EXISTS (SELECT FROM living WHERE key = "pasteKey") LIMIT ${batchSize})`;
}
