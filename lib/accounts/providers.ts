import { platform } from "@/lib/platform/platform";
import { claimAccount } from "./claim";
import { bySession, grant } from "./grant";
import type { Member } from "./member";
import { mustSignInAgain } from "./passwords";
import type { AccountRefusal } from "./refusal";
import { type Browser, endSession, type NewSession, startSession } from "./sessions";
import { signUp } from "./sign-up";
import { emailSchema, type Identity } from "./users";
import { hasWayIn, leaveGroups, lockUser, withWayIn, workingIdentity } from "./ways-in";

/** Why a provider's word proves no address. `remedy` is for the operator. */
export type EmailRefusal = { refused: "unverified_email" | "no_email"; remedy?: string };

/** What a provider says of someone who is back from it. */
export type Arrival = {
  identity: Identity;
  name: string | null;
  /** It may cost a request, so it is asked for only where it is needed. */
  verifiedEmail: () => Promise<string | EmailRefusal>;
  /** Runs once their account is known, and before they have a session. */
  onRecognised?: (userId: string) => Promise<void>;
};

async function provenEmail({ verifiedEmail }: Arrival): Promise<string | EmailRefusal> {
  const given = await verifiedEmail();
  if (typeof given !== "string") return given;
  return emailSchema.safeParse(given).data ?? { refused: "no_email" };
}

/** A provider that fails to answer proves nothing, and stops no sign-in. */
const proves = async (arrival: Arrival, email: string): Promise<boolean> =>
  (await provenEmail(arrival).catch(() => undefined)) === email;

/** Brings the account up to date with what its provider says. */
async function recognise(id: string, arrival: Arrival): Promise<void> {
  const { db } = platform();
  const user = await db.user.findUnique({ where: { id, disabledAt: null } });
  if (!user) return;
  const isNowProven = !user.emailVerifiedAt && (await proves(arrival, user.email));
  await db.user.updateMany({
    where: { id },
    data: {
      providerName: arrival.name ?? user.providerName,
      ...(isNowProven && { emailVerifiedAt: new Date() }),
    },
  });
  await arrival.onRecognised?.(id);
}

async function admit(
  id: string,
  arrival: Arrival,
  browser: Browser,
): Promise<NewSession | AccountRefusal> {
  await recognise(id, arrival);
  return startSession(id, browser, { providers: { some: arrival.identity } });
}

/** A known identity opens only the account that it is connected to, whatever its address is now. */
async function accountOf(
  arrival: Arrival,
  network: string,
): Promise<{ id: string } | AccountRefusal | EmailRefusal> {
  const { identity } = arrival;
  const known = await platform().db.providerAccount.findFirst({ where: identity });
  if (known) return { id: known.userId };

  const email = await provenEmail(arrival);
  if (typeof email !== "string") return email;
  const claimed = await claimAccount(email, identity);
  if (claimed) return claimed;
  const made = await signUp({ email, identity }, network);
  // Another tab, or an invitation, may have made the account meanwhile.
  const wasOvertaken = "refused" in made && made.refused === "email_taken";
  return (wasOvertaken && (await claimAccount(email, identity))) || made;
}

export async function signInWithProvider(
  arrival: Arrival,
  browser: Browser,
): Promise<NewSession | AccountRefusal | EmailRefusal> {
  const account = await accountOf(arrival, browser.network);
  return "refused" in account ? account : admit(account.id, arrival, browser);
}

/** A member's own identity signs them in afresh, as proof. Any other is connected to the account. */
export async function confirmOrConnect(
  { id, email }: Member,
  sessionToken: string,
  arrival: Arrival,
  browser: Browser,
): Promise<NewSession | AccountRefusal | undefined> {
  const { identity } = arrival;
  if (!(await platform().db.providerAccount.count({ where: { ...identity, userId: id } }))) {
    // Or whoever found the browser could connect an identity of their own, and confirm with that.
    const needsProof = await mustSignInAgain(id, sessionToken);
    // Where the settings have left an account no way in, the proof is that of its address.
    if (needsProof && ((await hasWayIn(id)) || !(await proves(arrival, email))))
      return { refused: "proof_required" };
    const refusal = await connectProvider(id, sessionToken, identity);
    if (refusal) return refusal;
    if (!needsProof) {
      await recognise(id, arrival);
      return undefined;
    }
  }
  const fresh = await admit(id, arrival, browser);
  if (!("refused" in fresh)) await endSession(sessionToken);
  return fresh;
}

function connectProvider(
  userId: string,
  sessionToken: string,
  identity: Identity,
): Promise<AccountRefusal | undefined> {
  return grant(userId, bySession(sessionToken), async (tx) => {
    await tx.providerAccount.createMany({ data: { ...identity, userId }, skipDuplicates: true });
    const isOwn = await tx.providerAccount.count({ where: { ...identity, userId } });
    return isOwn ? undefined : ({ refused: "provider_taken" } as const);
  });
}

export async function connectedProviders(userId: string): Promise<string[]> {
  const where = { userId, ...workingIdentity() };
  const rows = await platform().db.providerAccount.findMany({ where });
  return rows.map(({ provider }) => provider);
}

export function disconnectProvider(
  userId: string,
  provider: string,
): Promise<AccountRefusal | undefined> {
  return platform().db.$transaction(async (tx) => {
    // Locked, so that two providers disconnected at once do not each count on the other.
    await lockUser(tx, userId);
    if (!(await tx.user.count({ where: { id: userId, ...withWayIn(provider) } })))
      return { refused: "last_way_in" };
    await tx.providerAccount.deleteMany({ where: { userId, provider } });
    if (provider === "oidc") await leaveGroups(tx, userId);
    return undefined;
  });
}
