import type { Prisma } from "@/lib/generated/prisma/client";
import type { Transaction } from "@/lib/platform/database/database";
import { takeTurnAtAccounts } from "@/lib/platform/database/shards";
import { platform } from "@/lib/platform/platform";

// A stored password or identity counts only while the settings let it sign in.

export const passwordsAreOn = (): boolean => platform().settings.PASSWORDS === "on";

/** A subject is unique only at its issuer, and the setting may change. */
export const oidcSubject = (sub: string): string => `${platform().settings.OIDC_ISSUER} ${sub}`;

export function workingIdentity(): Prisma.ProviderAccountWhereInput {
  const { GITHUB_CLIENT_ID, GOOGLE_CLIENT_ID, OIDC_ISSUER } = platform().settings;
  const named = { github: GITHUB_CLIENT_ID, google: GOOGLE_CLIENT_ID, oidc: OIDC_ISSUER };
  return {
    provider: { in: Object.entries(named).flatMap(([id, isSet]) => (isSet ? [id] : [])) },
    OR: [{ provider: { not: "oidc" } }, { subject: { startsWith: oidcSubject("") } }],
  };
}

/** Users who can sign in, and still could without the provider `except`. */
export function withWayIn(except = ""): Prisma.UserWhereInput {
  const byProvider = { providers: { some: { ...workingIdentity(), NOT: { provider: except } } } };
  return passwordsAreOn() ? { OR: [{ passwordHash: { not: null } }, byProvider] } : byProvider;
}

export const hasWayIn = async (id: string, db: Transaction = platform().db): Promise<boolean> =>
  (await db.user.count({ where: { id, ...withWayIn() } })) > 0;

/** Orders changes to an account's ways in with each other, and with every `grant`. */
export async function lockUser(transaction: Transaction, id: string): Promise<void> {
  await takeTurnAtAccounts(transaction);
  await transaction.$executeRaw`SELECT 1 FROM "User" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}

/** For when their identity goes, since no later sign-in would take them out of its groups' teams. */
export async function leaveGroups(transaction: Transaction, userId: string): Promise<void> {
  await transaction.teamMember.deleteMany({ where: { userId, byProvider: true } });
}

/** Whoever broke in, or signed up under another's address, must keep no way in. */
export async function endWaysIn(transaction: Transaction, userId: string): Promise<void> {
  const owned = { where: { userId } };
  await transaction.user.update({ where: { id: userId }, data: { passwordHash: null } });
  await transaction.session.deleteMany(owned);
  await transaction.apiToken.deleteMany(owned);
  await transaction.providerAccount.deleteMany(owned);
  await leaveGroups(transaction, userId);
  await transaction.accountLink.deleteMany(owned);
}
