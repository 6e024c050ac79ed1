import { nameInTeam, type Names, namesOf } from "@/lib/accounts/names";
import { Prisma } from "@/lib/generated/prisma/client";
import type { FileRow, PasteRow } from "./rows";

export type BylineColumns = {
  /** Its owner's, if it is signed or a team's. */
  names?: Names | null;
  /** When its text was written, if it has more than one revision. */
  textAt?: Date | null;
};

export type Byline = {
  author: string | null;
  /** When its text last changed. A change of its settings is no edit. */
  editedAt: Date | null;
};

/**
 * Of the paste `p`. Neither is looked up for an unsigned paste at revision 1. Revisions by 0.1.0
 * have no `textAt`, so those that have the same objects as the one before are passed over.
 */
export const bylineColumns = (inShards: Prisma.Sql): Prisma.Sql => Prisma.sql`(
  SELECT json_build_object('id', u.id, 'name', u.name, 'providerName', u."providerName")
  FROM "User" u WHERE (p.signed OR p."teamId" IS NOT NULL) AND u.id = p."ownerId"
) AS names, (
  SELECT coalesce(r."textAt", r."createdAt") FROM "Revision" r
  WHERE ${inShards} AND p.revision > 1 AND r."pasteKey" = p.key AND (r."textAt" IS NOT NULL OR EXISTS (
    SELECT FROM "PasteFile" f WHERE ${inShards} AND f."pasteKey" = p.key AND f.revision IN (r.number - 1, r.number)
    GROUP BY f.position, f."objectId" HAVING count(*) = 1
  )) ORDER BY r.number DESC LIMIT 1
) AS "textAt"`;

function authorOf({ teamId, signed, names }: PasteRow): string | null {
  if (teamId) return nameInTeam(names);
  return signed ? (names?.name ?? null) : null;
}

export function bylineOf(row: PasteRow): Byline {
  const { createdAt, textAt } = row;
  const isEdited = textAt && textAt.getTime() !== createdAt.getTime();
  return { author: authorOf(row), editedAt: isEdited ? textAt : null };
}

/** When the text was written, once an edit at `now` has left `row` with these files. */
export function textAtAfter(row: PasteRow, files: FileRow[], now: Date): Date {
  const objectsOf = (some: FileRow[]): string => some.map(({ objectId }) => objectId).join();
  const before = row.textAt ?? row.createdAt;
  if (objectsOf(files) === objectsOf(row.files)) return before;
  // Line links are told apart by this time, and the last edit's server may have had a faster clock.
  return new Date(Math.max(now.getTime(), before.getTime() + 1));
}

/** For a row that an edit may just have signed, or given to a team. */
export async function withNames(row: PasteRow): Promise<PasteRow> {
  const { ownerId, signed, teamId, names } = row;
  return !names && ownerId && (signed || teamId) ? { ...row, names: await namesOf(ownerId) } : row;
}
