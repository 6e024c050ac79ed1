import { z } from "zod";
import type { AccountBan, AddressBan } from "@/lib/abuse/bans";
import { entryFields, KINDS, newEntryFields } from "@/lib/abuse/blocked-entry";
import type { ListedEntry, Unblocked } from "@/lib/abuse/blocklist";
import type { Made } from "@/lib/abuse/restrict";

export const blockedSchema = z.object({
  kind: z.enum(KINDS),
  value: z.string().describe("As it is stored"),
});

export const unblockedSchema = blockedSchema.extend({
  was_blocked: z.boolean(),
  still_blocked_by: blockedSchema.nullable().describe("Another entry that covers it"),
  restorable: z.int().describe("Pastes and links that it hid, and that nothing else hides"),
});

export const restoredSchema = z.object({ restored: z.int() });

export const madeSchema = z.object({
  label: z.string().nullable(),
  since: z.iso.datetime(),
  by: z.string().nullable().describe("As in the audit log"),
});

const listedSchema = blockedSchema.extend(madeSchema.shape);

export const blocklistSchema = z.object({ items: z.array(listedSchema) });

/** An item of the list may be sent back whole. Its date and its maker are then ignored. */
export const newEntryBody = z.preprocess((body) => {
  const item = listedSchema.strict().safeParse(body).data;
  return item ? { kind: item.kind, value: item.value, label: item.label ?? undefined } : body;
}, newEntryFields);

export const oldEntryBody = entryFields.extend(madeSchema.partial().shape);

export const bansSchema = z.object({
  items: z.array(madeSchema.extend({ address_hash: z.string() })),
  accounts: z.array(madeSchema.extend({ email: z.string() })),
});

const madeJson = ({ label, createdAt, createdBy }: Made): z.infer<typeof madeSchema> => ({
  label,
  since: createdAt.toISOString(),
  by: createdBy,
});

export const blocklistJson = (entries: ListedEntry[]): z.infer<typeof blocklistSchema> => ({
  items: entries.map((entry) => ({ kind: entry.kind, value: entry.value, ...madeJson(entry) })),
});

export const unblockedJson = (
  { kind, value, wasBlocked, stillBlockedBy }: Unblocked,
  restorable: number,
): z.infer<typeof unblockedSchema> => ({
  kind,
  value,
  was_blocked: wasBlocked,
  still_blocked_by: stillBlockedBy ? blockedSchema.parse(stillBlockedBy) : null,
  restorable,
});

export const bansJson = (
  addresses: AddressBan[],
  accounts: AccountBan[],
): z.infer<typeof bansSchema> => ({
  items: addresses.map((ban) => ({ address_hash: ban.addressHash, ...madeJson(ban) })),
  accounts: accounts.map((ban) => ({ email: ban.email, ...madeJson(ban) })),
});
