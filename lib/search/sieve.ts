import { Prisma } from "@/lib/generated/prisma/client";
import { platform } from "@/lib/platform/platform";
import { probesOf } from "./filter";

/** Each owner has their own, so that nobody can learn from their own pastes to read another's filters. */
export const filterKeyOf = (ownerId: string): Uint8Array =>
  Uint8Array.from(Buffer.from(platform().keyring.pseudonym("filter", ownerId), "hex"));

/** True for a paste `p` that may have all the terms. One without a filter always may. */
export function sieveFor(ownerId: string, terms: string[]): Prisma.Sql | undefined {
  const tests = probesOf(terms, filterKeyOf(ownerId)).map(
    (place) => Prisma.sql`get_bit(filter, ${place}::int % bits) = 1`,
  );
  if (tests.length === 0) return undefined;
  // A large filter lies outside its row. The copy fetches it once, and not for each test.
  return Prisma.sql`(
    SELECT ${Prisma.join(tests, " AND ")} FROM (
      SELECT filter || ''::bytea AS filter, 8 * length(filter) AS bits FROM "SearchEntry"
      WHERE "pasteKey" = p.key AND revision = p.revision OFFSET 0) entry
  ) IS NOT FALSE`;
}
