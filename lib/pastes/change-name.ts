import { namesOf } from "@/lib/accounts/names";
import { type Limited, spend } from "@/lib/limits/limits";
import { platform } from "@/lib/platform/platform";
import { signerKeyOf } from "./cache-tag";
import { recordCleanup, runCleanup } from "./cleanup";

/** Sets or clears a member's name, which must be clean, and purges the pages that show it. */
export async function changeName(
  userId: string,
  name: string | null,
): Promise<Limited | undefined> {
  if ((await namesOf(userId))?.name === name) return undefined;
  // Each change is a call to the CDN. Taking a name away must always work.
  const limited = name && (await spend(["nameChanges", userId]));
  if (limited) return limited;
  const cleanup = await platform().db.$transaction(async (transaction) => {
    await transaction.user.updateMany({ where: { id: userId }, data: { name } });
    return recordCleanup(transaction, [signerKeyOf(userId)]);
  });
  void runCleanup(cleanup);
  return undefined;
}
