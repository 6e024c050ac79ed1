import { hashInTurn } from "@/lib/limits/hashing";
import type { Busy } from "@/lib/limits/in-flight";
import { platform } from "@/lib/platform/platform";
import { hashToken, newToken, tokenMatches } from "@/lib/platform/token";
import type { Member } from "./member";
import { adminExists, MEMBER_FIELDS } from "./users";

export const LINK_HOURS = { firstAdmin: 24, invitation: 7 * 24, reset: 1, signUp: 24 } as const;

/** Said wherever a reset is offered. */
export const RESET_EFFECTS =
  "Saving the new password ends the account's sessions, revokes its API tokens and disconnects its sign-in providers. Its pastes stay.";

type LinkPurpose = keyof typeof LINK_HOURS;

type AccountLink = {
  purpose: LinkPurpose;
  userId: string | null;
  mailed: boolean;
  user: { email: string } | null;
};

const DEAD_LINK = { refused: "dead_link" } as const;

/** Resolves to the link's path. */
export async function makeAccountLink(
  purpose: LinkPurpose,
  userId?: string,
  { mailed = false }: { mailed?: boolean } = {},
): Promise<string> {
  const token = newToken();
  const expiresAt = new Date(Date.now() + LINK_HOURS[purpose] * 3_600_000);
  await platform().db.accountLink.create({
    data: { tokenHash: hashToken(token), purpose, userId, mailed, expiresAt },
  });
  return `/set-password/${token}`;
}

/** Looking does not use a link up, since mail scanners and previews look too. */
export async function findAccountLink(token: string): Promise<AccountLink | undefined> {
  const link = await platform().db.accountLink.findUnique({
    where: { tokenHash: hashToken(token), expiresAt: { gt: new Date() } },
    include: { user: { select: { email: true, disabledAt: true } } },
  });
  if (!link || link.user?.disabledAt) return undefined;
  return link.purpose === "firstAdmin" && (await adminExists()) ? undefined : link;
}

/** Sets the password, and ends every other way into the account. `email` is the first admin's. */
export async function redeemAccountLink(
  token: string,
  chosen: { email: string; password: string },
  network: string,
): Promise<Member | Busy | typeof DEAD_LINK> {
  const link = await findAccountLink(token);
  if (!link) return DEAD_LINK;
  const email = link.user?.email ?? chosen.email;
  const lock = await hashInTurn(network, chosen.password);
  if ("refused" in lock) return lock;
  const data = {
    ...lock,
    ...(link.purpose === "firstAdmin" && { plan: "admin" as const, disabledAt: null }),
  };

  return platform().db.$transaction(async (tx) => {
    // One statement takes the link with all its kin, so of two used at once only one wins.
    const taken = await tx.$queryRaw<{ tokenHash: Uint8Array }[]>`
      DELETE FROM "AccountLink" WHERE "userId" IS NOT DISTINCT FROM ${link.userId}::uuid
      RETURNING "tokenHash"`;
    if (!taken.some(({ tokenHash }) => tokenMatches(token, tokenHash))) return DEAD_LINK;
    const { emailVerifiedAt, ...member } = await tx.user.upsert({
      where: { email },
      create: { email, ...data },
      update: data,
      select: { ...MEMBER_FIELDS, emailVerifiedAt: true },
    });
    const owned = { where: { userId: member.id } };
    // Whoever broke in, or signed up under another's address, must keep no way in.
    await tx.session.deleteMany(owned);
    await tx.apiToken.deleteMany(owned);
    await tx.providerAccount.deleteMany(owned);
    await tx.accountLink.deleteMany(owned);
    if (link.mailed && !emailVerifiedAt)
      await tx.user.update({ where: { email }, data: { emailVerifiedAt: new Date() } });
    return member;
  });
}

export async function removeExpiredLinks(limit: number): Promise<number> {
  const where = { expiresAt: { lte: new Date() } };
  return (await platform().db.accountLink.deleteMany({ where, limit })).count;
}
