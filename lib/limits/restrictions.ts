import { batched } from "@/lib/platform/database/batched";
import { platform } from "@/lib/platform/platform";

const SPACING_MS = 8;

/** The only form in which an address is ever stored. */
export const addressHashOf = (network: string): string =>
  platform().keyring.pseudonym("address", network);

/** Read afresh for every write, so that a ban or a pause holds on every server at once. */
export const restrictionsOn = batched(async (networks: readonly string[]) => {
  const hashes = networks.map(addressHashOf);
  const found = await platform().db.$queryRaw<{ kind: string; value: string }[]>`
    -- find restrictions
    SELECT kind::text, value FROM "Restriction"
    WHERE kind = 'guestPause' OR (kind = 'address' AND value = ANY(${hashes}::text[]))`;
  const guestsPaused = found.some(({ kind }) => kind === "guestPause");
  return hashes.map((hash) => ({
    guestsPaused,
    banned: found.some(({ value }) => value === hash),
  }));
}, SPACING_MS);

/** For a notice, which is worth no trip home from a far region. It must decide no write. */
export const guestsSeemPaused = async (): Promise<boolean> =>
  (await platform().reads.nearest((db) =>
    db.restriction.count({ where: { kind: "guestPause" } }),
  )) > 0;
