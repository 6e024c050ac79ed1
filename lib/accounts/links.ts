import type { AccountLink, Prisma } from "@/lib/generated/prisma/client";
import { hashInTurn } from "@/lib/limits/hashing";
import type { Transaction } from "@/lib/platform/database/database";
import { takeTurnAtAccounts } from "@/lib/platform/database/shards";
import { platform } from "@/lib/platform/platform";
import { hashToken, newToken, tokenMatches } from "@/lib/platform/token";
import { applyLapse } from "./lapse";
import type { Member } from "./member";
import type { AccountRefusal } from "./refusal";
import { joinRefusal } from "./sign-up";
import { adminExists, MEMBER_FIELDS } from "./users";
import { endWaysIn, lockUser, passwordsAreOn } from "./ways-in";

export const LINK_HOURS = { firstAdmin: 24, invitation: 7 * 24, reset: 1, signUp: 24 } as const;

/** Said wherever a reset is offered. */
export const resetEffects = (): string =>
  `${passwordsAreOn() ? "Saving the new password" : "Signing in with it"} ends the account's sessions, revokes its API tokens and disconnects its sign-in providers. Its pastes stay.`;

const DEAD_LINK = { refused: "dead_link" } as const;

/** Resolves to the link's path. */
export async function makeAccountLink(
  purpose: AccountLink["purpose"],
  holder: { userId?: string; email?: string; mailed?: boolean } = {},
): Promise<string> {
  const token = newToken();
  const expiresAt = new Date(Date.now() + LINK_HOURS[purpose] * 3_600_000);
  await platform().db.accountLink.create({
    data: { tokenHash: hashToken(token), purpose, expiresAt, ...holder },
  });
  return `${passwordsAreOn() ? "/set-password" : "/sign-in"}/${token}`;
}

/** The site or its settings may have changed since the link was made. */
async function stillApplies({ purpose, mailed, email }: AccountLink): Promise<boolean> {
  if (purpose === "firstAdmin") return !(await adminExists());
  if (purpose === "invitation") return true;
  // Without passwords, a mailbox must be no way around the provider.
  if (mailed && !passwordsAreOn()) return false;
  if (!email) return true;
  return !joinRefusal(email) && (await platform().db.user.count({ where: { email } })) === 0;
}

/**
 * Looking does not use a link up, since mail scanners and previews look too. Only a first admin's
 * has no `email`.
 */
export async function findAccountLink(token: string): Promise<AccountLink | undefined> {
  const found = await platform().db.accountLink.findUnique({
    where: { tokenHash: hashToken(token), expiresAt: { gt: new Date() } },
    include: { user: { select: { email: true, disabledAt: true } } },
  });
  if (!found) return undefined;
  const { user, ...link } = found;
  if (user?.disabledAt || !(await stillApplies(link))) return undefined;
  return { ...link, email: user?.email ?? link.email };
}

/** One statement takes the link with all its kin, so of two used at once only one wins. */
async function takeLink(tx: Transaction, link: AccountLink, token: string): Promise<boolean> {
  const taken = await tx.$queryRaw<{ tokenHash: Uint8Array }[]>`
    DELETE FROM "AccountLink" WHERE "userId" IS NOT DISTINCT FROM ${link.userId}::uuid
      AND email IS NOT DISTINCT FROM ${link.userId ? null : link.email}::text
    RETURNING "tokenHash"`;
  return taken.some(({ tokenHash }) => tokenMatches(token, tokenHash));
}

const changesBy = ({ purpose, mailed }: AccountLink): Prisma.UserUpdateInput => ({
  invited: false,
  ...(mailed ? { emailVerifiedAt: new Date() } : { vouchedByAdmin: true }),
  ...(purpose === "firstAdmin" && { plan: "admin", disabledAt: null }),
});

/**
 * Ends every other way into the account. `email` is the first admin's. A `password` is needed
 * where the site has passwords, and refused where it has none.
 */
export async function redeemAccountLink(
  token: string,
  chosen: { email: string; password?: string },
  network: string,
): Promise<Member | AccountRefusal> {
  const { password } = chosen;
  if (password !== undefined && !passwordsAreOn()) return { refused: "passwords_off" };
  const link = await findAccountLink(token);
  if (!link) return DEAD_LINK;
  // Without passwords, an invitation is taken up only through a provider.
  if (password === undefined && (passwordsAreOn() || link.purpose === "invitation"))
    return { refused: "forbidden" };
  const lock = password === undefined ? undefined : await hashInTurn(network, password);
  if (lock && "refused" in lock) return lock;

  const { db, settings } = platform();
  const email = link.email ?? chosen.email;
  return db.$transaction(async (tx) => {
    await takeTurnAtAccounts(tx);
    if (link.userId) {
      await lockUser(tx, link.userId);
      const lapsed = await applyLapse(tx, link.userId);
      if (lapsed) return lapsed;
    }
    if (!(await takeLink(tx, link, token))) return DEAD_LINK;
    const made = await tx.user.createMany({
      data: { email, plan: settings.DEFAULT_PLAN },
      skipDuplicates: true,
    });
    if (link.purpose === "signUp" && made.count === 0) return DEAD_LINK;
    const { id } = await tx.user.findUniqueOrThrow({ where: { email }, select: { id: true } });
    await endWaysIn(tx, id);
    const data = { ...lock, ...changesBy(link) };
    return tx.user.update({ where: { id }, data, select: MEMBER_FIELDS });
  });
}

export async function removeExpiredLinks(limit: number): Promise<number> {
  const where = { expiresAt: { lte: new Date() } };
  return (await platform().db.accountLink.deleteMany({ where, limit })).count;
}
