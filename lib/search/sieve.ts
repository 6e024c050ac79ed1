import { Prisma } from "@/lib/generated/prisma/client";
import type { Shelf } from "@/lib/pastes/list";
import { platform } from "@/lib/platform/platform";
import { probesOf } from "./filter";

/** Each owner and team has their own, so that nobody can learn from their own pastes to read another's filters. */
export const filterKeyOf = (ownerId: string): Uint8Array =>
  Uint8Array.from(Buffer.from(platform().keyring.pseudonym("filter", ownerId), "hex"));

/** True for a paste `p` that may have all the terms. One without a filter under this shelf's key always may. */
export function sieveFor({ member, teamId }: Shelf, terms: string[]): Prisma.Sql | undefined {
  const tests = probesOf(terms, filterKeyOf(teamId ?? member.id)).map(
    (place) => Prisma.sql`get_bit(filter, ${place}::int % bits) = 1`,
  );
  if (tests.length === 0) return undefined;
  // A large filter lies outside its row. The copy fetches it once, and not for each test.
  return Prisma.sql`(
    SELECT ${Prisma.join(tests, " AND ")} FROM (
      SELECT filter || ''::bytea AS filter, 8 * length(filter) AS bits FROM "SearchEntry"
      WHERE "pasteKey" = p.key AND revision = p.revision
        AND p."teamId" IS NOT DISTINCT FROM ${teamId ?? null}::uuid OFFSET 0) entry
  ) IS NOT FALSE`;
}
