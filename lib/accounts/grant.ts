import type { Prisma } from "@/lib/generated/prisma/client";
import { takeTurnAtAccounts } from "@/lib/platform/database/shards";
import { platform } from "@/lib/platform/platform";
import { hashToken } from "@/lib/platform/token";

/** What the account looked like when someone proved that they hold it. */
export type Proof = Prisma.UserWhereInput;

export const bySession = (token: string): Proof => ({
  sessions: { some: { tokenHash: hashToken(token) } },
});

/**
 * Adds a way into an account, if the proof still holds. The lock orders this with a reset, so that
 * whoever is being put out cannot slip a new session or token past it.
 */
export function grant<Granted>(
  userId: string,
  proof: Proof,
  add: (tx: Prisma.TransactionClient) => Promise<Granted>,
): Promise<Granted | { refused: "forbidden" }> {
  return platform().db.$transaction(async (tx) => {
    await takeTurnAtAccounts(tx);
    await tx.$executeRaw`SELECT 1 FROM "User" WHERE id = ${userId}::uuid FOR SHARE`;
    const holds = await tx.user.count({ where: { ...proof, id: userId, disabledAt: null } });
    return holds ? add(tx) : { refused: "forbidden" };
  });
}
