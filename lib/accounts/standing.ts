import type { Transaction } from "@/lib/platform/database/database";
import { platform } from "@/lib/platform/platform";
import type { Plan } from "./member";
import { NO_SUCH_USER, ROSTER_FIELDS, type RosterEntry } from "./roster";

export type Standing = { plan?: Plan; disabled?: boolean };

export type StandingRefusal = { refused: "no_such_user" | "last_admin" };

/**
 * An admin who is disabled, or has not taken up their invitation, cannot stand in. The admins' rows
 * are locked, so that two of them cannot each step down in favour of the other.
 */
async function isLastWorkingAdmin(transaction: Transaction, id: string): Promise<boolean> {
  const admins = await transaction.$queryRaw<{ id: string }[]>`
    SELECT id FROM "User" u WHERE plan = 'admin' AND "disabledAt" IS NULL
      AND ("passwordHash" IS NOT NULL OR EXISTS (SELECT FROM "ProviderAccount" WHERE "userId" = u.id))
    ORDER BY id FOR NO KEY UPDATE`;
  return admins.length === 1 && admins[0]?.id === id;
}

/** Every demotion, disabling, ban and deletion comes here, so none can lock the last admin out. */
export function changeStanding(
  id: string,
  { plan, disabled }: Standing,
): Promise<RosterEntry | StandingRefusal> {
  return platform().db.$transaction(async (transaction) => {
    const stepsDown = disabled || (plan && plan !== "admin");
    if (stepsDown && (await isLastWorkingAdmin(transaction, id))) return { refused: "last_admin" };

    if (disabled !== undefined) {
      await transaction.user.updateMany({
        where: { id },
        data: { disabledAt: disabled ? new Date() : null },
      });
    }
    if (plan) await transaction.user.updateMany({ where: { id }, data: { plan } });
    // A first admin's link must not come back to life when this admin steps down.
    if (stepsDown) await transaction.accountLink.deleteMany({ where: { purpose: "firstAdmin" } });
    if (disabled) {
      // Tokens need no such step: they are checked against the account at every use.
      await transaction.session.deleteMany({ where: { userId: id } });
      await transaction.accountLink.deleteMany({ where: { userId: id } });
    }
    const user = await transaction.user.findUnique({ where: { id }, select: ROSTER_FIELDS });
    return user ?? NO_SUCH_USER;
  });
}
