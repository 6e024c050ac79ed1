// Moderators never learn of a private paste or a team's, not even from the log. One rule, in three spellings.
import { Prisma } from "@/lib/generated/prisma/client";
import type { AudienceColumns } from "@/lib/pastes/audience";

export const isShared = ({ visibility, forMembers }: AudienceColumns): boolean =>
  visibility !== "private" || forMembers;

export const SHARED: Prisma.PasteWhereInput = {
  OR: [{ visibility: { not: "private" } }, { forMembers: true }],
};

export const SHARED_SQL = Prisma.sql`(visibility <> 'private' OR "forMembers")`;
