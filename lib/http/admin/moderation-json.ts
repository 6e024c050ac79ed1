import { z } from "zod";
import type { Ban } from "@/lib/abuse/bans";
import type { CaseFile } from "@/lib/abuse/cases";

export const caseSchema = z.object({
  paste_id: z.string(),
  revision: z.int(),
  title: z.string().nullable(),
  owner: z.string().nullable().describe("An e-mail address; null for a guest"),
  waiting_since: z.iso.datetime().nullable(),
  hidden_by: z.enum(["scanner", "reports", "moderator"]).nullable(),
  appeal: z.string().nullable(),
  findings: z.array(
    z.object({ revision: z.int(), scanner: z.string(), reason: z.string(), evidence: z.string() }),
  ),
  report_count: z.int(),
  reports: z
    .array(z.object({ reason: z.string(), details: z.string(), created_at: z.iso.datetime() }))
    .describe("The earliest ones, if there are many"),
});

export const queueSchema = z.object({ total: z.int(), items: z.array(caseSchema) });

export const removedSchema = z.object({ removed: z.int().describe("Pastes deleted") });

export const blocklistSchema = z.object({
  items: z.array(z.object({ kind: z.string(), value: z.string() })),
});

const banSchema = z.object({ address_hash: z.string(), since: z.iso.datetime() });

export const bansSchema = z.object({ items: z.array(banSchema) });

export const auditSchema = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      at: z.iso.datetime(),
      by: z.string().describe("An admin's address, ADMIN_TOKEN, command line, scanner or reports"),
      action: z.string(),
      subject: z.string(),
    }),
  ),
  next_cursor: z.string().nullable(),
});

export const caseJson = (file: CaseFile): z.infer<typeof caseSchema> => ({
  paste_id: file.paste.key,
  revision: file.paste.revision,
  title: file.paste.title,
  owner: file.ownerEmail,
  waiting_since: file.waitingSince?.toISOString() ?? null,
  hidden_by: file.hiddenBy,
  appeal: file.appeal,
  findings: file.findings,
  report_count: file.reportCount,
  reports: file.reports.map(({ reason, details, createdAt }) => ({
    reason,
    details,
    created_at: createdAt.toISOString(),
  })),
});

export const banJson = ({ addressHash, since }: Ban): z.infer<typeof banSchema> => ({
  address_hash: addressHash,
  since: since.toISOString(),
});
