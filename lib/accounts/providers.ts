import { platform } from "@/lib/platform/platform";
import { bySession, grant } from "./grant";
import { mustSignInAgain } from "./passwords";
import type { AccountRefusal } from "./refusal";
import { type Browser, endSession, type NewSession, startSession } from "./sessions";
import { isSignUpOpen, signUp } from "./sign-up";
import { emailSchema, type Identity } from "./users";

/** Why a provider's word is not enough to make an account. */
export type EmailRefusal = { refused: "unverified_email" | "no_email" };

/**
 * An identity opens only the account that it is connected to. Its address never picks one, and is
 * asked for only to make one.
 */
export async function signInWithProvider(
  identity: Identity,
  verifiedEmail: () => Promise<string | EmailRefusal>,
  browser: Browser,
): Promise<NewSession | AccountRefusal | EmailRefusal> {
  const proof = { providers: { some: identity } };
  const known = await platform().db.providerAccount.findFirst({ where: identity });
  if (known) return startSession(known.userId, browser, proof);

  if (!isSignUpOpen()) return { refused: "sign_up_closed" };
  const given = await verifiedEmail();
  if (typeof given !== "string") return given;
  const email = emailSchema.safeParse(given).data;
  if (!email) return { refused: "no_email" };
  const member = await signUp({ email, identity }, browser.network);
  return "refused" in member ? member : startSession(member.id, browser, proof);
}

/** A member's own identity signs them in afresh, as proof. Any other is connected to the account. */
export async function confirmOrConnect(
  userId: string,
  sessionToken: string,
  identity: Identity,
  browser: Browser,
): Promise<NewSession | AccountRefusal | undefined> {
  const isConnected = await platform().db.providerAccount.count({ where: { ...identity, userId } });
  if (!isConnected) return connectProvider(userId, sessionToken, identity);
  const fresh = await startSession(userId, browser, { providers: { some: identity } });
  if (!("refused" in fresh)) await endSession(sessionToken);
  return fresh;
}

async function connectProvider(
  userId: string,
  sessionToken: string,
  identity: Identity,
): Promise<AccountRefusal | undefined> {
  // Or whoever found the browser could connect an identity of their own, and confirm with that.
  if (await mustSignInAgain(userId, sessionToken)) return { refused: "proof_required" };
  return grant(userId, bySession(sessionToken), async (tx) => {
    await tx.providerAccount.createMany({ data: { ...identity, userId }, skipDuplicates: true });
    const isOwn = await tx.providerAccount.count({ where: { ...identity, userId } });
    return isOwn ? undefined : ({ refused: "provider_taken" } as const);
  });
}

export async function connectedProviders(userId: string): Promise<string[]> {
  const rows = await platform().db.providerAccount.findMany({ where: { userId } });
  return rows.map(({ provider }) => provider);
}

export function disconnectProvider(
  userId: string,
  provider: string,
): Promise<AccountRefusal | undefined> {
  return platform().db.$transaction(async (tx) => {
    // Locked, so that two providers disconnected at once do not each count on the other.
    await tx.$executeRaw`SELECT 1 FROM "User" WHERE id = ${userId}::uuid FOR NO KEY UPDATE`;
    const otherWays = [
      { passwordHash: { not: null } },
      { providers: { some: { provider: { not: provider } } } },
    ];
    if (!(await tx.user.count({ where: { id: userId, OR: otherWays } })))
      return { refused: "last_way_in" };
    await tx.providerAccount.deleteMany({ where: { userId, provider } });
    return undefined;
  });
}
