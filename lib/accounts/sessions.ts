import { platform } from "@/lib/platform/platform";
import { hashToken, newToken } from "@/lib/platform/token";
import { grant, type Proof } from "./grant";

export const SESSION_SECONDS = 30 * 86_400;

const MOST_SESSIONS = 50;

const FRESH_MS = 10 * 60_000;

type SessionDetails = { id: string; device: string; lastUsedAt: Date; current: boolean };

export type Browser = { network: string; device: string };

export type NewSession = { sessionToken: string };

export function startSession(
  userId: string,
  { device }: Browser,
  proof: Proof = {},
): Promise<NewSession | { refused: "forbidden" }> {
  const sessionToken = newToken();
  const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000);
  return grant(userId, proof, async (tx) => {
    await tx.session.create({
      data: { userId, device, expiresAt, tokenHash: hashToken(sessionToken) },
    });
    const surplus = await tx.session.findMany({
      where: { userId },
      orderBy: { lastUsedAt: "desc" },
      skip: MOST_SESSIONS,
      select: { id: true },
    });
    await tx.session.deleteMany({ where: { id: { in: surplus.map(({ id }) => id) } } });
    return { sessionToken };
  });
}

export async function listSessions(userId: string, ownToken: string): Promise<SessionDetails[]> {
  const rows = await platform().db.session.findMany({
    where: { userId, expiresAt: { gt: new Date() } },
    orderBy: { lastUsedAt: "desc" },
  });
  const ownHash = hashToken(ownToken);
  return rows.map(({ id, device, lastUsedAt, tokenHash }) => ({
    id,
    device,
    lastUsedAt,
    current: ownHash.equals(tokenHash),
  }));
}

/** Whether its sign-in was a few minutes ago at most. */
export async function isFresh(token: string): Promise<boolean> {
  const createdAt = { gt: new Date(Date.now() - FRESH_MS) };
  return (
    (await platform().db.session.count({ where: { tokenHash: hashToken(token), createdAt } })) > 0
  );
}

export async function endSession(token: string): Promise<void> {
  await platform().db.session.deleteMany({ where: { tokenHash: hashToken(token) } });
}

export async function revokeSession(userId: string, id: string): Promise<void> {
  await platform().db.session.deleteMany({ where: { userId, id } });
}

export async function removeExpiredSessions(limit: number): Promise<number> {
  const where = { expiresAt: { lte: new Date() } };
  return (await platform().db.session.deleteMany({ where, limit })).count;
}
