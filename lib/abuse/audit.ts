import type { AuditEntry } from "@/lib/generated/prisma/client";
import type { Transaction } from "@/lib/platform/database/database";
import { platform } from "@/lib/platform/platform";

export type AuditLine = Omit<AuditEntry, "id"> & { id: string };

export type AuditPage = { entries: AuditLine[]; next: string | null };

/** `by` is an admin's e-mail address, or the name of the machinery that acted. */
export async function audit(
  by: string,
  action: string,
  subject: string,
  within: Transaction = platform().db,
): Promise<void> {
  await within.auditEntry.create({ data: { by, action, subject } });
}

/** Newest first; `before` is the id of the last entry of the page before. */
export async function listAudit(limit: number, before?: string): Promise<AuditPage> {
  const found = await platform().db.auditEntry.findMany({
    where: before ? { id: { lt: BigInt(before) } } : {},
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const entries = found.slice(0, limit).map((entry) => ({ ...entry, id: String(entry.id) }));
  return { entries, next: found.length > limit ? (entries.at(-1)?.id ?? null) : null };
}
