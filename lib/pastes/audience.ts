// Whom a paste is for, and how its row says so. The column `visibility` is private for members and teams too.
import type { Paste } from "@/lib/generated/prisma/client";
import type { StoredOptions, Visibility } from "./options";

export type Audience = Pick<StoredOptions, "visibility" | "team">;

export type AudienceColumns = Pick<Paste, "visibility" | "forMembers" | "teamId">;

export type TeamOfPaste = {
  slug: string;
  name: string;
  /** The paste's author is in the team, and not disabled. */
  hasAuthor: boolean;
};

export function visibilityOf({ visibility, forMembers, teamId }: AudienceColumns): Visibility {
  if (teamId) return "team";
  return forMembers ? "members" : visibility;
}

export const needsAccount = (
  visibility: Visibility,
): visibility is "private" | "members" | "team" =>
  visibility !== "public" && visibility !== "unlisted";

export const audienceColumns = (visibility: Visibility): AudienceColumns => ({
  visibility: needsAccount(visibility) ? "private" : visibility,
  forMembers: visibility === "members",
  teamId: null,
});
