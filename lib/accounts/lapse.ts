import type { Transaction } from "@/lib/platform/database/database";
import { platform } from "@/lib/platform/platform";
import type { AccountRefusal } from "./refusal";
import { joinRefusal } from "./sign-up";

/**
 * What follows if the account's invitation has lapsed: those who could have joined uninvited still
 * can, but not as admins. Anyone can have a reset mailed, so only an admin's link keeps it good.
 */
export async function applyLapse(tx: Transaction, id: string): Promise<AccountRefusal | undefined> {
  const byAdmin = {
    expiresAt: { gt: new Date() },
    NOT: { purpose: "reset", mailed: true },
  } as const;
  const lapsed = await tx.user.findUnique({
    where: { id, invited: true, passwordHash: null, links: { none: byAdmin } },
  });
  if (!lapsed) return undefined;
  if (joinRefusal(lapsed.email)) return { refused: "invitation_lapsed" };
  const data = { plan: platform().settings.DEFAULT_PLAN };
  await tx.user.updateMany({ where: { id, plan: "admin" }, data });
  return undefined;
}
