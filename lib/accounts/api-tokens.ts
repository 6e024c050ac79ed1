import { platform } from "@/lib/platform/platform";
import { hashToken, newToken } from "@/lib/platform/token";

export type ApiTokenDetails = {
  id: string;
  name: string;
  createdAt: Date;
  lastUsedAt: Date | null;
  expiresAt: Date | null;
};

/** Resolves to the token. Only its hash is kept, so it cannot be shown again. */
export async function createApiToken(
  userId: string,
  { name, ttlSeconds }: { name: string; ttlSeconds?: number | null },
): Promise<string> {
  const token = newToken();
  const expiresAt = ttlSeconds ? new Date(Date.now() + ttlSeconds * 1000) : null;
  await platform().db.apiToken.create({
    data: { userId, name, expiresAt, tokenHash: hashToken(token) },
  });
  return token;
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
