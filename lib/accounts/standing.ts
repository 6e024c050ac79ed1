import type { Transaction } from "@/lib/platform/database/database";
import { platform } from "@/lib/platform/platform";
import type { Plan } from "./member";
import { NO_SUCH_USER, ROSTER_FIELDS, type RosterEntry } from "./roster";

export type Standing = { plan?: Plan; disabled?: boolean };

export type StandingRefusal = { refused: "no_such_user" | "last_admin" };

/** Locks the admins' rows, so that two of them cannot each step down in favour of the other. */
async function isNeededAsAdmin(transaction: Transaction, id: string): Promise<boolean> {
  const admins = await transaction.$queryRaw<{ id: string }[]>`
    SELECT id FROM "User" WHERE plan = 'admin' AND "disabledAt" IS NULL
    ORDER BY id FOR NO KEY UPDATE`;
  if (admins.length !== 1 || admins[0]?.id !== id) return false;
  const other = await transaction.user.findFirst({
    where: { id: { not: id } },
    select: { id: true },
  });
  return other !== null;
}

/** Sets the plan, or whether the account is disabled. Users are never left without an admin. */
export function changeStanding(
  id: string,
  { plan, disabled }: Standing,
): Promise<RosterEntry | StandingRefusal> {
  return platform().db.$transaction(async (transaction) => {
    const stepsDown = disabled || (plan && plan !== "admin");
    if (stepsDown && (await isNeededAsAdmin(transaction, id))) return { refused: "last_admin" };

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
