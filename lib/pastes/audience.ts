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

export const needsAccount = (visibility: Visibility): boolean =>
  visibility !== "public" && visibility !== "unlisted";

export const audienceColumns = (visibility: Visibility): AudienceColumns => ({
  visibility: visibility === "public" || visibility === "unlisted" ? visibility : "private",
  forMembers: visibility === "members",
  teamId: null,
});
