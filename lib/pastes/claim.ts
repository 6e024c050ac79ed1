import { platform } from "@/lib/platform/platform";
import { tokenMatches } from "@/lib/platform/token";
import { isKey } from "./key";
import { findUnexpired } from "./look-up";
import type { PasteRow } from "./rows";
import { reindex } from "./search-entry";

type Claim = { key: string; deleteToken: string };

async function findClaimable({ key, deleteToken }: Claim): Promise<PasteRow[]> {
  const row = isKey(key) ? await findUnexpired(key) : undefined;
  const isFree = row?.ownerId === null && row.teamId === null && row.state === "live";
  return isFree && tokenMatches(deleteToken, row.deleteTokenHash) ? [row] : [];
}

const claim = ({ key }: PasteRow, ownerId: string): Promise<number> =>
  platform().db.$transaction(async (transaction) => {
    const { count } = await transaction.paste.updateMany({
      where: { key, ownerId: null, teamId: null, state: "live" },
      data: { ownerId },
    });
    if (count === 1) await reindex(transaction, [key]);
    return count;
  });

/** Makes a guest's pastes a member's, and says how many. Each delete token proves that they made one. */
export async function claimPastes(claims: Claim[], ownerId: string): Promise<number> {
  const rows = (await Promise.all(claims.map(findClaimable))).flat();
  let count = 0;
  for (const row of rows) count += await claim(row, ownerId);
  return count;
}
