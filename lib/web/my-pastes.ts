import { namesInTeam } from "@/lib/accounts/names";
import { visitTotals } from "@/lib/analytics/stats";
import type { Refusal } from "@/lib/http/problems";
import type { MemberActor } from "@/lib/pastes/actor";
import { totalSize } from "@/lib/pastes/total-size";
import { findOwnPastes, type FoundPaste } from "@/lib/search/search";
import { cursorText, readListFilter } from "@/lib/web/api/list-query";

/** What a row of My pastes shows. It goes to the browser as JSON. */
export type ListedPaste = Pick<
  FoundPaste,
  | "key"
  | "title"
  | "firstLine"
  | "match"
  | "tags"
  | "pinned"
  | "hidden"
  | "visibility"
  | "teamName"
  | "gate"
  | "run"
> & {
  files: { name: string | null; language: string | null; isPicture: boolean }[];
  /** Who wrote it, in a team's list. */
  author?: string;
  size: number;
  visits: number;
  createdAt: string;
  editedAt: string | null;
  expiresAt: string | null;
};

export type Listing = {
  pastes: ListedPaste[];
  next: string | null;
  outOfTime: boolean;
  damaged: number;
  /** The server's clock, so that the server and the browser word an expiry alike. */
  listedAt: number;
};

function listed(paste: FoundPaste, visits: number, author?: string): ListedPaste {
  const { key, title, firstLine, match, tags, pinned, hidden, visibility, gate } = paste;
  return {
    key,
    title,
    firstLine,
    match,
    tags,
    pinned,
    hidden,
    visibility,
    gate,
    teamName: paste.teamName,
    author,
    run: paste.run,
    files: paste.files.map(({ name, language, image }) => ({
      name,
      language,
      isPicture: Boolean(image),
    })),
    size: totalSize(paste.files),
    visits,
    createdAt: paste.createdAt.toISOString(),
    editedAt: paste.editedAt?.toISOString() ?? null,
    expiresAt: paste.expiresAt?.toISOString() ?? null,
  };
}

/** One page of My pastes or of a team's, for the page's first HTML and for its results as you type. */
export async function listingFor(
  actor: MemberActor,
  parameters: Iterable<[string, string]>,
): Promise<Listing | Refusal> {
  const filter = readListFilter(parameters);
  if ("refused" in filter) return filter;
  const found = await findOwnPastes(actor, { ...filter, pinnedFirst: true });
  if ("refused" in found) return found;

  const { pastes, next, outOfTime, damaged } = found;
  const [visitsOf, nameOf] = await Promise.all([
    visitTotals(pastes),
    filter.team ? namesInTeam(pastes.map(({ authorId }) => authorId)) : undefined,
  ]);
  return {
    pastes: pastes.map((paste) => listed(paste, visitsOf(paste.key), nameOf?.(paste.authorId))),
    next: next && cursorText(next),
    outOfTime,
    damaged,
    listedAt: Date.now(),
  };
}
