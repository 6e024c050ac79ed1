import { seal, unseal } from "@/lib/platform/cipher";
import { batched } from "@/lib/platform/database/batched";
import { platform } from "@/lib/platform/platform";
import type { Actor } from "./actor";
import type { Created } from "./create";
import { READ_SPACING_MS, type ReceiptRow } from "./rows";

const LIFE_MS = 24 * 60 * 60 * 1000;

/** What a create with an idempotency key was asked for, and what it answered. */
export type Receipt = { fingerprint: string; created: Created };

/** Where a receipt is kept, and what opens it. Neither gives away the idempotency key. */
export type Slot = { id: string; key: Buffer };

/**
 * Each member has keys of their own, and so has each create-only token, since a receipt holds a
 * delete token. Guests share theirs, because a guest's address may change.
 */
export function slotOf(idempotencyKey: string, { member }: Pick<Actor, "member">): Slot {
  const { keyring } = platform();
  const name = `${member?.narrowToken?.id ?? member?.id ?? "guest"}:${idempotencyKey}`;
  return { id: keyring.pseudonym("receipt", name), key: keyring.receiptKey(name) };
}

export const receiptRow = ({ id, key }: Slot, receipt: Receipt): ReceiptRow => ({
  id,
  sealed: seal(Buffer.from(JSON.stringify(receipt)), key, id),
  expiresAt: new Date(receipt.created.createdAt.getTime() + LIFE_MS),
});

const findRow = batched(async (ids: readonly string[]) => {
  const rows = await platform().db.$queryRaw<ReceiptRow[]>`
    SELECT * FROM "Receipt" WHERE id = ANY(${ids}::text[])`;
  return ids.map((id) => rows.find((row) => row.id === id));
}, READ_SPACING_MS);

const withDates = (name: string, value: unknown): unknown =>
  name.endsWith("At") && typeof value === "string" ? new Date(value) : value;

export async function findReceipt({ id, key }: Slot): Promise<Receipt | undefined> {
  const row = await findRow(id);
  if (!row) return undefined;
  const now = new Date();
  if (row.expiresAt > now)
    return JSON.parse(unseal(row.sealed, key, id).toString(), withDates) as Receipt;
  // The key may be used again before the job comes round.
  await platform().db.receipt.deleteMany({ where: { id, expiresAt: { lte: now } } });
  return undefined;
}

export const removeExpiredReceipts = (batchSize: number): Promise<number> =>
  platform().db.$executeRaw`
    DELETE FROM "Receipt" WHERE id IN (
      SELECT id FROM "Receipt" WHERE "expiresAt" <= ${new Date()}
      LIMIT ${batchSize} FOR UPDATE SKIP LOCKED)`;
