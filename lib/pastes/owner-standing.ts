import type { Plan } from "@/lib/accounts/member";
import { batched } from "@/lib/platform/database/batched";
import { platform } from "@/lib/platform/platform";

const SPACING_MS = 8;

/** A delete token names no member, so whatever it changes first asks how the paste's owner stands now. */
export const standingOf = batched(async (ids: readonly string[]) => {
  const users = await platform().db.$queryRaw<{ id: string; plan: Plan; disabled: boolean }[]>`
    -- find standings
    SELECT id, plan::text, "disabledAt" IS NOT NULL AS disabled
    FROM "User" WHERE id = ANY(${ids}::text[]::uuid[])`;
  return ids.map((id) => users.find((user) => user.id === id));
}, SPACING_MS);
