import type { Transaction } from "@/lib/platform/database/database";
import { platform } from "@/lib/platform/platform";
import type { Plan } from "./member";
import { NO_SUCH_USER, ROSTER_FIELDS, type RosterEntry } from "./roster";
import { ADMINS } from "./users";
import { withWayIn } from "./ways-in";

export type Standing = { plan?: Plan; disabled?: boolean };

export type StandingRefusal = { refused: "no_such_user" | "last_admin" };

/**
 * Only an admin who can sign in can stand in for another. The admins' rows are locked, so that two
 * of them cannot each step down in favour of the other.
 */
async function isLastAdmin(transaction: Transaction, id: string): Promise<boolean> {
  await transaction.$executeRaw`
    SELECT 1 FROM "User" WHERE plan = 'admin' AND "disabledAt" IS NULL
    ORDER BY id FOR NO KEY UPDATE`;
  const { user } = transaction;
  // One who has no way in may still hold a session, and be about to connect a provider.
  const hasJoined = { OR: [{ invited: false }, withWayIn()] };
  if (!(await user.count({ where: { id, ...ADMINS, ...hasJoined } }))) return false;
  return !(await user.count({ where: { id: { not: id }, ...ADMINS, ...withWayIn() } }));
}

/** Every demotion, disabling, ban and deletion comes here, so none can lock the last admin out. */
export function changeStanding(
  id: string,
  { plan, disabled }: Standing,
): Promise<RosterEntry | StandingRefusal> {
  return platform().db.$transaction(async (transaction) => {
    const stepsDown = disabled || (plan && plan !== "admin");
    if (stepsDown && (await isLastAdmin(transaction, id))) return { refused: "last_admin" };

    if (disabled !== undefined) {
      // A repeat keeps the first time, by which a ban is told from a later disabling.
      await transaction.user.updateMany({
        where: { id, ...(disabled && { disabledAt: null }) },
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
