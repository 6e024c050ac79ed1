import type { Transaction } from "@/lib/platform/database/database";
import { platform } from "@/lib/platform/platform";
import { detailsOf, fileDetailsOf, type PasteDetails } from "./details";
import { LINK_PREFIX } from "./key";
import type { Visibility } from "./options";
import { findPasteRow } from "./rows";
import { queryWords } from "./search-words";

/** The last paste of the page before. New pastes and deletions in between move nothing. */
export type Cursor = { createdAt: Date; key: string };

export type ListFilter = {
  /** Short links, in place of pastes. */
  links?: boolean;
  /** Words that must all be in the title, a file's name or the text. */
  query?: string;
  visibility?: Visibility;
  protection?: "password" | "burn";
  after?: Cursor;
  limit: number;
};

export type PastePage = { pastes: PasteDetails[]; next: Cursor | null };

type Found = { key: string; createdAt: Date }[];

function findPage(
  db: Transaction,
  ownerId: string,
  filter: ListFilter,
  words: number[] | null,
): Promise<Found> {
  const { links = false, visibility = null, protection = null, after, limit } = filter;
  return db.$queryRaw`
    WITH matching AS MATERIALIZED (SELECT "pasteKey" FROM "SearchEntry" WHERE words @> ${words}::bigint[])
    SELECT key, "createdAt" FROM "Paste"
    WHERE "ownerId" = ${ownerId}::uuid AND state <> 'burned'
      AND starts_with(key, ${LINK_PREFIX}) = ${links}
      AND ("expiresAt" IS NULL OR "expiresAt" > ${new Date()})
      AND (${words === null} OR key IN (SELECT "pasteKey" FROM matching))
      AND (${visibility === null} OR visibility = ${visibility}::"Visibility")
      AND (${protection !== "password"} OR "passwordHash" IS NOT NULL)
      AND (${protection !== "burn"} OR "burnAfterReading")
      AND (${!after} OR ("createdAt", key) < (${after?.createdAt ?? null}::timestamptz, ${after?.key ?? null}::text))
    ORDER BY "createdAt" DESC, key DESC LIMIT ${limit + 1}`;
}

/** A member's own pastes, newest first. */
export async function listOwnPastes(ownerId: string, filter: ListFilter): Promise<PastePage> {
  const { query, limit } = filter;
  const words = query?.trim() ? queryWords(ownerId, query) : null;
  if (words?.length === 0) return { pastes: [], next: null };

  const found = await platform().db.$transaction(async (transaction) => {
    // The words lie outside their rows, so the planner takes reading them all for cheap.
    await transaction.$executeRaw`SET LOCAL enable_seqscan = off`;
    return findPage(transaction, ownerId, filter, words);
  });

  const page = found.slice(0, limit);
  const rows = await Promise.all(page.map(({ key }) => findPasteRow(key)));
  return {
    pastes: rows.flatMap((row) => (row ? detailsOf(row, row.files.map(fileDetailsOf)) : [])),
    next: found.length > limit ? (page.at(-1) ?? null) : null,
  };
}
