import { platform } from "@/lib/platform/platform";
import { tokenMatches } from "@/lib/platform/token";
import { isKey } from "./key";
import { findUnexpired } from "./look-up";
import { loadFiles } from "./sealed-text";
import { indexWords } from "./search-words";

/** Makes a guest's paste a member's. The delete token proves that they made it. */
export async function claimPaste(
  key: string,
  deleteToken: string,
  ownerId: string,
): Promise<boolean> {
  const row = isKey(key) ? await findUnexpired(key) : undefined;
  if (
    row?.ownerId !== null ||
    row.state !== "live" ||
    !tokenMatches(deleteToken, row.deleteTokenHash)
  )
    return false;
  const words = indexWords(ownerId, row.title, await loadFiles(row, row.files));

  return platform().db.$transaction(async (transaction) => {
    const { count } = await transaction.paste.updateMany({
      where: { key, ownerId: null, state: "live" },
      data: { ownerId },
    });
    if (count === 1) await transaction.searchEntry.create({ data: { pasteKey: key, words } });
    return count === 1;
  });
}
