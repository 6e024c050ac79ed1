import type { ApiToken, Prisma } from "@/lib/generated/prisma/client";
import { platform } from "@/lib/platform/platform";
import { hashToken, newToken } from "@/lib/platform/token";
import { bySession, grant } from "./grant";
import type { AccountRefusal } from "./refusal";

const MOST_TOKENS = 50;

type TokenOptions = { name: string; ttlSeconds?: number | null };

export type ApiTokenDetails = Omit<ApiToken, "tokenHash" | "userId">;

/** Resolves to the token. Only its hash is kept, so it cannot be shown again. */
export async function createApiToken(
  userId: string,
  { name, ttlSeconds }: TokenOptions,
  db: Prisma.TransactionClient = platform().db,
): Promise<string> {
  const token = newToken();
  const expiresAt = ttlSeconds ? new Date(Date.now() + ttlSeconds * 1000) : null;
  await db.apiToken.create({
    data: { userId, name, expiresAt, tokenHash: hashToken(token) },
  });
  return token;
}

/** A member has one token of this kind at most: it takes the member's own id. */
export async function replaceLoginToken(
  userId: string,
  db: Prisma.TransactionClient,
): Promise<string> {
  const token = newToken();
  const fresh = { tokenHash: hashToken(token), createdAt: new Date(), lastUsedAt: null };
  await db.apiToken.upsert({
    where: { id: userId },
    create: { ...fresh, id: userId, userId, name: "pastebin.com client" },
    update: fresh,
  });
  return token;
}

/** For a member who asks from a browser. */
export function createOwnApiToken(
  userId: string,
  sessionToken: string,
  options: TokenOptions,
): Promise<{ token: string } | AccountRefusal> {
  return grant(userId, bySession(sessionToken), async (tx) =>
    (await tx.apiToken.count({ where: { userId } })) < MOST_TOKENS
      ? { token: await createApiToken(userId, options, tx) }
      : {
          refused: "invalid" as const,
          detail: `You have ${MOST_TOKENS} tokens. Revoke one first.`,
        },
  );
}

export const listApiTokens = (userId: string): Promise<ApiTokenDetails[]> =>
  platform().db.apiToken.findMany({
    where: { userId },
    omit: { tokenHash: true, userId: true },
    orderBy: { createdAt: "desc" },
  });

export async function revokeApiToken(userId: string, id: string): Promise<void> {
  await platform().db.apiToken.deleteMany({ where: { userId, id } });
}
