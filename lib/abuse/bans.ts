import { changeStanding, type StandingRefusal } from "@/lib/accounts/standing";
import type { Prisma } from "@/lib/generated/prisma/client";
import { cleanLabel } from "@/lib/pastes/names";
import { invalid, type Invalid } from "@/lib/pastes/refusal";
import { REMOVED_AT_ONCE } from "@/lib/pastes/remove";
import { platform } from "@/lib/platform/platform";
import { audit } from "./audit";
import { deleteAndTell } from "./deletions";
import { findShared, type ModerationRefusal } from "./moderation";
import { type Made, restrict } from "./restrict";
import { SHARED } from "./shared";

/** How long the hash of an address is kept: with a paste, with a report, and as a ban. */
export const ADDRESS_DAYS = 30;

type Outcome = Promise<{ removed: number } | ModerationRefusal | StandingRefusal | Invalid>;

type BanTerms = {
  /** For the audit log, and for the authors of what is deleted. */
  reason?: string;
  /** For the admins, who later see nothing else of a banned address. The reason, unless given. */
  label?: string;
  /** Whether what was shared is deleted too. It is, unless this is false. */
  deletePastes?: boolean;
};

const labelOf = ({ label, reason }: BanTerms, key: string): string =>
  cleanLabel(label) ?? cleanLabel(reason) ?? `For ${key}`;

/** Private pastes and teams' are left alone. */
async function removeShared(
  where: Prisma.PasteWhereInput,
  by: string,
  reason?: string,
): Promise<number> {
  const found = await platform().db.paste.findMany({
    where: { AND: [where, SHARED] },
    select: { key: true },
    take: REMOVED_AT_ONCE,
  });
  if (found.length === 0) return 0;
  const keys = found.map(({ key }) => key);
  return (await deleteAndTell(keys, by, reason)) + (await removeShared(where, by, reason));
}

/** Disables the account that owns a paste, and may delete all that it shared. */
export async function banOwnerOf(key: string, by: string, terms: BanTerms = {}): Outcome {
  const { reason, deletePastes = true } = terms;
  const row = await findShared(key);
  if ("refused" in row) return row;
  if (!row.ownerId) return invalid("A guest made this paste, so there is no account to ban.");
  const user = await changeStanding(row.ownerId, { disabled: true });
  if ("refused" in user) return user;
  const ban = { label: labelOf(terms, key), createdBy: by, createdAt: new Date() };
  await platform().db.accountBan.upsert({
    where: { userId: row.ownerId },
    create: { userId: row.ownerId, ...ban },
    update: ban,
  });
  await audit(by, "ban account", user.email, { pasteKey: key, reason: cleanLabel(reason) });
  return { removed: deletePastes ? await removeShared({ ownerId: row.ownerId }, by, reason) : 0 };
}

/** Stops the address that a paste came from, and may delete what guests shared from there. */
export async function banAddressOf(key: string, by: string, terms: BanTerms = {}): Outcome {
  const { reason, deletePastes = true } = terms;
  const { db } = platform();
  const row = await findShared(key);
  if ("refused" in row) return row;
  const origin = await db.pasteOrigin.findUnique({ where: { pasteKey: key } });
  if (!origin)
    return invalid(`Addresses are forgotten after ${ADDRESS_DAYS} days, and this one has been.`);
  const { addressHash } = origin;
  await restrict({ kind: "address", value: addressHash, label: labelOf(terms, key) }, by);
  await audit(by, "ban address", `the source of ${key}`, {
    pasteKey: key,
    reason: cleanLabel(reason),
  });
  if (!deletePastes) return { removed: 0 };
  // Many people can share an address, so other members' pastes stay.
  const theirs = { origin: { addressHash }, OR: [{ ownerId: null }, { ownerId: row.ownerId }] };
  return { removed: await removeShared(theirs, by, reason) };
}

export type AddressBan = Made & { addressHash: string };

export type AccountBan = Made & { userId: string; email: string };

export async function listAddressBans(): Promise<AddressBan[]> {
  const rows = await platform().db.restriction.findMany({
    where: { kind: "address" },
    orderBy: { createdAt: "desc" },
  });
  return rows.map((row) => ({ ...row, addressHash: row.value }));
}

/** An account that was enabled since, and then disabled for another reason, is not banned. */
export const listAccountBans = (): Promise<AccountBan[]> => platform().db.$queryRaw`
  SELECT ban.*, email FROM "AccountBan" ban JOIN "User" ON id = "userId"
  WHERE "disabledAt" <= ban."createdAt" ORDER BY ban."createdAt" DESC`;

export async function liftBan(addressHash: string, by: string): Promise<void> {
  const [lifted] = await platform().db.$queryRaw<Pick<Made, "label">[]>`
    DELETE FROM "Restriction" WHERE kind = 'address' AND value = ${addressHash} RETURNING label`;
  if (lifted) await audit(by, "lift ban", "an address", { reason: lifted.label });
}

export async function guestsArePaused(): Promise<boolean> {
  return (await platform().db.restriction.count({ where: { kind: "guestPause" } })) > 0;
}

export async function pauseGuests(paused: boolean, by: string): Promise<void> {
  const { restriction } = platform().db;
  const pause = { kind: "guestPause", value: "" } as const;
  const { count } = await (paused
    ? restriction.createMany({ data: pause, skipDuplicates: true })
    : restriction.deleteMany({ where: pause }));
  if (count > 0) await audit(by, paused ? "pause" : "resume", "guests' pastes");
}

/** Erases one batch of the hashes that have been kept long enough. */
export async function forgetAddresses(batchSize: number): Promise<number> {
  const { db } = platform();
  const createdAt = { lt: new Date(Date.now() - ADDRESS_DAYS * 24 * 60 * 60 * 1000) };
  await db.restriction.deleteMany({ where: { kind: "address", createdAt } });
  await db.report.updateMany({
    where: { createdAt, reporterHash: { not: null } },
    data: { reporterHash: null },
  });
  return db.$executeRaw`
    DELETE FROM "PasteOrigin" WHERE "pasteKey" IN (
      SELECT "pasteKey" FROM "PasteOrigin" WHERE "createdAt" < ${createdAt.lt} LIMIT ${batchSize})`;
}
