import { changeStanding, type StandingRefusal } from "@/lib/accounts/standing";
import type { Prisma } from "@/lib/generated/prisma/client";
import { cleanLabel } from "@/lib/pastes/names";
import { invalid } from "@/lib/pastes/refusal";
import { REMOVED_AT_ONCE, removePastes } from "@/lib/pastes/remove";
import { platform } from "@/lib/platform/platform";
import { audit } from "./audit";
import { findShared, type ModerationRefusal } from "./moderation";
import { restrict } from "./restrict";

/** How long the hash of an address is kept: with a paste, with a report, and as a ban. */
export const ADDRESS_DAYS = 30;

type Outcome = Promise<
  { removed: number } | ModerationRefusal | StandingRefusal | ReturnType<typeof invalid>
>;

export type BanTerms = {
  /** The reason for the moderator's decision. */
  reason?: string;
  /** For the admins, who later see nothing else of a banned address. The reason, unless given. */
  label?: string;
  /** Whether what was shared is deleted too. It is, unless this is false. */
  deletePastes?: boolean;
};

/** Private pastes were shown to nobody, and are left alone. */
async function removeShared(where: Prisma.PasteWhereInput): Promise<number> {
  const found = await platform().db.paste.findMany({
    where: { ...where, visibility: { not: "private" } },
    select: { key: true },
    take: REMOVED_AT_ONCE,
  });
  if (found.length === 0) return 0;
  return (await removePastes(found.map(({ key }) => key))) + (await removeShared(where));
}

/** Disables the account that owns a paste, and may delete all that it shared. */
export async function banOwnerOf(key: string, by: string, terms: BanTerms = {}): Outcome {
  const { reason, label = reason, deletePastes = true } = terms;
  const row = await findShared(key);
  if ("refused" in row) return row;
  if (!row.ownerId) return invalid("A guest made this paste, so there is no account to ban.");
  const user = await changeStanding(row.ownerId, { disabled: true });
  if ("refused" in user) return user;
  const ban = { label: cleanLabel(label), createdBy: by, createdAt: new Date() };
  await platform().db.accountBan.upsert({
    where: { userId: row.ownerId },
    create: { userId: row.ownerId, ...ban },
    update: ban,
  });
  await audit(by, "ban account", user.email);
  return { removed: deletePastes ? await removeShared({ ownerId: row.ownerId }) : 0 };
}

/** Stops the address that a paste came from, and may delete what guests shared from there. */
export async function banAddressOf(key: string, by: string, terms: BanTerms = {}): Outcome {
  const { reason, label = reason, deletePastes = true } = terms;
  const { db } = platform();
  const row = await findShared(key);
  if ("refused" in row) return row;
  const origin = await db.pasteOrigin.findUnique({ where: { pasteKey: key } });
  if (!origin)
    return invalid(`Addresses are forgotten after ${ADDRESS_DAYS} days, and this one has been.`);
  const { addressHash } = origin;
  await restrict({ kind: "address", value: addressHash, label }, by);
  await audit(by, "ban address", `the source of ${key}`);
  if (!deletePastes) return { removed: 0 };
  // Many people can share an address, so other members' pastes stay.
  return {
    removed: await removeShared({
      origin: { addressHash },
      OR: [{ ownerId: null }, { ownerId: row.ownerId }],
    }),
  };
}

export type Ban = { addressHash: string; since: Date };

export async function listBans(): Promise<Ban[]> {
  const rows = await platform().db.restriction.findMany({
    where: { kind: "address" },
    orderBy: { createdAt: "desc" },
  });
  return rows.map(({ value, createdAt }) => ({ addressHash: value, since: createdAt }));
}

export async function liftBan(addressHash: string, by: string): Promise<void> {
  const { count } = await platform().db.restriction.deleteMany({
    where: { kind: "address", value: addressHash },
  });
  if (count > 0) await audit(by, "lift ban", "an address");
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
