import { checkHolder, type Holder } from "@/lib/accounts/passwords";
import type { AccountRefusal } from "@/lib/accounts/refusal";
import { changeStanding } from "@/lib/accounts/standing";
import { platform } from "@/lib/platform/platform";
import { removePastesOf } from "./remove";

/** Deletes a user and all their pastes but their teams'. If it is cut short, calling it again does the rest. */
export async function deleteAccount(id: string): Promise<{ refused: "last_admin" } | undefined> {
  // Disabled first, so that no new paste arrives while the others go.
  const user = await changeStanding(id, { disabled: true });
  if ("refused" in user)
    return user.refused === "last_admin" ? { refused: "last_admin" } : undefined;

  const { db } = platform();
  let deleted = false;
  while (!deleted) {
    await removePastesOf(id);
    // An upload that was under way may have added one more. The lock keeps out any after it.
    deleted = await db.$transaction(async (transaction) => {
      await transaction.$queryRaw`SELECT id FROM "User" WHERE id = ${id}::uuid FOR UPDATE`;
      await transaction.$executeRaw`
        UPDATE "Paste" SET "ownerId" = NULL WHERE key IN (
          SELECT key FROM "Paste" WHERE "ownerId" = ${id}::uuid AND "teamId" IS NOT NULL
          ORDER BY key FOR NO KEY UPDATE)`;
      if ((await transaction.paste.count({ where: { ownerId: id } })) > 0) return false;
      await transaction.user.deleteMany({ where: { id } });
      return true;
    });
  }
  return undefined;
}

/** For a member who deletes their own account, and must be able to sign in to try again. */
export async function leave(holder: Holder, password: string): Promise<AccountRefusal | undefined> {
  const checked = await checkHolder(holder, password);
  if ("refused" in checked) return checked;
  const { id } = holder.member;
  try {
    return await deleteAccount(id);
  } catch (error) {
    await changeStanding(id, { disabled: false });
    throw error;
  }
}
