import { z } from "zod";
import type { AuditLine } from "@/lib/abuse/audit";
import type { CaseFile } from "@/lib/abuse/cases";

export const caseSchema = z.object({
  paste_id: z.string(),
  revision: z.int(),
  last_entry: z.string().describe("Send it with a decision, so that nothing is settled unseen"),
  title: z.string().nullable(),
  encrypted: z.boolean(),
  key_given: z.boolean().describe("A reporter gave its key, so its case's page can decrypt it"),
  owner: z.string().nullable().describe("An e-mail address; null for a guest"),
  waiting_since: z.iso.datetime().nullable(),
  hidden_by: z.enum(["scanner", "reports", "moderator"]).nullable(),
  hidden_reason: z.string().nullable(),
  appeal: z.string().nullable(),
  findings: z.array(
    z.object({ revision: z.int(), scanner: z.string(), reason: z.string(), evidence: z.string() }),
  ),
  report_count: z.int().describe("An address counts once"),
  reports: z
    .array(
      z.object({
        reason: z.string(),
        details: z.string(),
        created_at: z.iso.datetime(),
        repeat: z.boolean().describe("Its address had reported before"),
      }),
    )
    .describe("The earliest ones, if there are many"),
});

export const queueSchema = z.object({ total: z.int(), items: z.array(caseSchema) });

export const removedSchema = z.object({ removed: z.int().describe("Pastes deleted") });

export const entrySchema = z.object({
  id: z.string(),
  at: z.iso.datetime(),
  by: z
    .string()
    .describe("An admin's address, ADMIN_TOKEN, command line, scanner, reports, reader or author"),
  action: z.string(),
  subject: z.string(),
  paste_id: z.string().nullable().describe("The paste or short link whose case it is part of"),
  revision: z.int().nullable(),
  reason: z.string().nullable(),
  message: z
    .string()
    .nullable()
    .describe("What a reporter or the author wrote, until it is erased"),
});

export const auditSchema = z.object({
  items: z.array(entrySchema),
  next_cursor: z.string().nullable(),
});

export const caseJson = (file: CaseFile): z.infer<typeof caseSchema> => ({
  paste_id: file.paste.key,
  revision: file.paste.revision,
  last_entry: file.lastEntry,
  title: file.paste.title,
  encrypted: file.paste.gate.encrypted ?? false,
  key_given: file.keyGiven,
  owner: file.ownerEmail,
  waiting_since: file.waitingSince?.toISOString() ?? null,
  hidden_by: file.hiddenBy,
  hidden_reason: file.paste.hiddenReason,
  appeal: file.appeal,
  findings: file.findings,
  report_count: file.reportCount,
  reports: file.reports.map(({ reason, details, createdAt, repeat }) => ({
    reason,
    details,
    created_at: createdAt.toISOString(),
    repeat: repeat > 0,
  })),
});

export const entryJson = ({ at, pasteKey, ...entry }: AuditLine): z.infer<typeof entrySchema> => ({
  ...entry,
  at: at.toISOString(),
  paste_id: pasteKey,
});
