import { platform } from "@/lib/platform/platform";
import { detailsOf, fileDetailsOf, type PasteDetails } from "./details";
import type { Visibility } from "./draft";
import { ownedBy } from "./look-up";
import { findPasteRow } from "./rows";
import { queryWords } from "./search-words";

/** The last paste of the page before. New pastes and deletions in between move nothing. */
export type Cursor = { createdAt: Date; key: string };

export type ListFilter = {
  /** Words that must all be in the title, a file's name or the text. */
  query?: string;
  visibility?: Visibility;
  protection?: "password" | "burn";
  after?: Cursor;
  limit: number;
};

export type PastePage = { pastes: PasteDetails[]; next: Cursor | null };

/** A member's own pastes, newest first. */
export async function listOwnPastes(ownerId: string, filter: ListFilter): Promise<PastePage> {
  const { query, visibility, protection, after, limit } = filter;
  const words = query?.trim() ? queryWords(ownerId, query) : undefined;
  if (words?.length === 0) return { pastes: [], next: null };

  const found = await platform().db.paste.findMany({
    where: {
      ...ownedBy(ownerId),
      visibility,
      ...(protection === "password" && { passwordHash: { not: null } }),
      ...(protection === "burn" && { burnAfterReading: true }),
      ...(words && { searchEntry: { words: { hasEvery: words } } }),
      ...(after && {
        createdAt: { lte: after.createdAt },
        NOT: { createdAt: after.createdAt, key: { gte: after.key } },
      }),
    },
    orderBy: [{ createdAt: "desc" }, { key: "desc" }],
    select: { key: true, createdAt: true },
    take: limit + 1,
  });

  const page = found.slice(0, limit);
  const rows = await Promise.all(page.map(({ key }) => findPasteRow(key)));
  return {
    pastes: rows.flatMap((row) => (row ? detailsOf(row, row.files.map(fileDetailsOf)) : [])),
    next: found.length > limit ? (page.at(-1) ?? null) : null,
  };
}
