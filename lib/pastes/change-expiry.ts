import { platform } from "@/lib/platform/platform";
import { runCleanup, recordCleanup } from "./cleanup";
import { expiryAfter } from "./draft";
import { lockOwn } from "./lock-own";
import { type Insider, keeps } from "./rights";

/** Sets when those of `keys` that the member keeps expire, and says how many that was. Revives none. */
export async function changeExpiry(
  member: Insider,
  keys: string[],
  ttlSeconds: number | null,
): Promise<number> {
  const cleanup = await platform().db.$transaction(async (transaction) => {
    const own = (await lockOwn(transaction, member, keys, keeps)).map(({ key }) => key);
    await transaction.paste.updateMany({
      where: { key: { in: own } },
      data: { expiresAt: expiryAfter(ttlSeconds) },
    });
    return recordCleanup(transaction, own);
  });
  void runCleanup(cleanup);
  return cleanup.length;
}
