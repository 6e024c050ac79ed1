import { createHash } from "node:crypto";
import type { ApiToken, Prisma } from "@/lib/generated/prisma/client";
import { platform } from "@/lib/platform/platform";
import { hashToken, newToken } from "@/lib/platform/token";
import { bySession, grant } from "./grant";
import type { AccountRefusal } from "./refusal";
import { GRANTED_PREFIX, type Scope } from "./scopes";

const MOST_TOKENS = 50;

type TokenOptions = { name: string; scope?: Scope; ttlSeconds?: number | null; token?: string };

export type ApiTokenDetails = Omit<ApiToken, "tokenHash" | "userId">;

/**
 * A 0.1.0 server knows no scopes, so it must not recognise a token that has one. No text has the
 * byte 0xFF in UTF-8, so nothing that such a server is sent can have this hash.
 */
export const hashNarrowToken = (token: string): Buffer<ArrayBuffer> =>
  createHash("sha256").update(Uint8Array.of(0xff)).update(token).digest();

/** Resolves to the token. Only its hash is kept, so it cannot be shown again. */
export async function createApiToken(
  userId: string,
  { name, scope = "all", ttlSeconds, token = newToken() }: TokenOptions,
  db: Prisma.TransactionClient = platform().db,
): Promise<string> {
  const tokenHash = scope === "all" ? hashToken(token) : hashNarrowToken(token);
  const expiresAt = ttlSeconds ? new Date(Date.now() + ttlSeconds * 1000) : null;
  await db.apiToken.create({ data: { userId, name, scope, expiresAt, tokenHash } });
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

/** For inside `grant`. */
export async function addApiToken(
  userId: string,
  options: TokenOptions,
  tx: Prisma.TransactionClient,
): Promise<{ token: string } | AccountRefusal> {
  return (await tx.apiToken.count({ where: { userId } })) < MOST_TOKENS
    ? { token: await createApiToken(userId, options, tx) }
    : {
        refused: "invalid",
        detail: `You have ${MOST_TOKENS} tokens. Revoke one first, on your account page.`,
      };
}

/** For a member who asks from a browser. */
export const createOwnApiToken = (
  userId: string,
  sessionToken: string,
  options: TokenOptions,
): Promise<{ token: string } | AccountRefusal> =>
  grant(userId, bySession(sessionToken), (tx) => addApiToken(userId, options, tx));

export const listApiTokens = (userId: string): Promise<ApiTokenDetails[]> =>
  platform().db.apiToken.findMany({
    where: { userId },
    omit: { tokenHash: true, userId: true },
    orderBy: { createdAt: "desc" },
  });

export async function revokeApiToken(userId: string, id: string): Promise<void> {
  await platform().db.apiToken.deleteMany({ where: { userId, id } });
}

/** Any other token may be shared, as in CI, so only its member can revoke it. */
export async function revokeGrantedToken(token: string): Promise<AccountRefusal | undefined> {
  if (!token.startsWith(GRANTED_PREFIX)) return { refused: "forbidden" };
  const tokenHash = { in: [hashToken(token), hashNarrowToken(token)] };
  await platform().db.apiToken.deleteMany({ where: { tokenHash } });
  return undefined;
}
