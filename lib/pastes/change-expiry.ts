import { platform } from "@/lib/platform/platform";
import { runCleanup, recordCleanup } from "./cleanup";
import { expiryAfter } from "./draft";

/** Sets when those of `keys` that are the owner's expire, and says how many that was. Revives none. */
export async function changeExpiry(
  ownerId: string,
  keys: string[],
  ttlSeconds: number | null,
): Promise<number> {
  const cleanup = await platform().db.$transaction(async (transaction) => {
    // In key order, or this could deadlock with the storing of their visits.
    await transaction.$queryRaw`
      SELECT key FROM "Paste" WHERE "ownerId" = ${ownerId}::uuid AND key = ANY(${keys}::text[])
      ORDER BY key FOR NO KEY UPDATE`;
    const changed = await transaction.paste.updateManyAndReturn({
      where: {
        ownerId,
        state: { not: "burned" },
        OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }],
        key: { in: keys },
      },
      data: { expiresAt: expiryAfter(ttlSeconds) },
      select: { key: true },
    });
    return recordCleanup(
      transaction,
      changed.map(({ key }) => key),
    );
  });
  void runCleanup(cleanup);
  return cleanup.length;
}
