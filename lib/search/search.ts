import { FairPool } from "@/lib/limits/fair-pool";
import { BUSY, type Busy } from "@/lib/limits/in-flight";
import { type Limited, spend } from "@/lib/limits/limits";
import type { MemberActor } from "@/lib/pastes/actor";
import { type OwnDetails, ownDetailsOf } from "@/lib/pastes/details";
import {
  type Cursor,
  type ListFilter,
  listOwnRows,
  type NO_SUCH_TEAM,
  rowAt,
  type Shelf,
  shelfOf,
} from "@/lib/pastes/list";
import { cleanLabel } from "@/lib/pastes/names";
import type { PasteRow } from "@/lib/pastes/rows";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import type { Hit, Match } from "@/lib/text/search/find";
import { termsOf } from "@/lib/text/search/terms";
import { type Candidate, candidatesFor } from "./candidates";
import { firstLinesOf } from "./first-lines";
import { openForSearch } from "./searchable";
import { searchThreadFor } from "./thread";

const TIME_BUDGET_MS = 1500;

const SEARCHES = oncePerProcess(
  "searches",
  () => new FairPool({ total: 8, perOwner: 2, mostWaiting: 64, waitMs: 12_000 }),
);

export type SearchFilter = ListFilter & {
  query?: string;
  /** The slug of the team whose pastes to list, in place of the member's own. */
  team?: string;
};

export type FoundPaste = OwnDetails & { firstLine: string | null; match: Match | null };

export type Progress = {
  next: Cursor | null;
  /** The page is short because time ran out. `next` goes on from there. */
  outOfTime: boolean;
  /** Pastes that were passed over although some of their text could not be read. */
  damaged: number;
};

export type FoundPage = Progress & { pastes: FoundPaste[] };

export type ListRefusal = Busy | Limited | typeof NO_SUCH_TEAM;

type Hits = Progress & { hits: (Hit & { row: PasteRow })[] };

async function confirm(
  { place, row }: Candidate,
  shelf: Shelf,
  terms: string[],
): Promise<Hits["hits"][number] | "damaged" | undefined> {
  if (!row) return undefined;
  const { paste, damaged } = await openForSearch(row);
  const hit = await searchThreadFor(paste).run({ name: "find", paste, terms });
  if (hit) return { ...hit, row };
  // The objects of a paste that was deleted just now are missing too.
  return damaged && (await rowAt(place, shelf)) ? "damaged" : undefined;
}

/** It looks for one hit more than the page holds, so that no link leads to an empty page. */
async function search(
  { request }: MemberActor,
  shelf: Shelf,
  filter: ListFilter,
  terms: string[],
): Promise<Hits | Busy> {
  const deadline = performance.now() + TIME_BUDGET_MS;
  const found: Hits = { hits: [], next: null, outOfTime: false, damaged: 0 };
  const isFull = (): boolean => found.hits.length === filter.limit;

  for await (const group of candidatesFor(shelf, filter, terms, request)) {
    if ("refused" in group) return group;
    // Never before the first group, so that going on always gets further.
    if (found.next && (performance.now() > deadline || request?.isAbandoned()))
      return { ...found, outOfTime: !isFull() };

    const outcomes = await Promise.all(group.map((candidate) => confirm(candidate, shelf, terms)));
    for (const [index, outcome] of outcomes.entries()) {
      if (outcome === "damaged") found.damaged++;
      else if (outcome && isFull()) return found;
      else if (outcome) found.hits.push(outcome);
      found.next = group[index]?.place ?? null;
    }
  }
  return { ...found, next: null };
}

async function searchInTurn(
  actor: MemberActor,
  shelf: Shelf,
  filter: ListFilter,
  terms: string[],
): Promise<Hits | Busy | Limited> {
  const limited = await spend(["views", actor.member.id]);
  if (limited) return limited;
  const release = await SEARCHES.take(actor.member.id, 1);
  return release ? search(actor, shelf, filter, terms).finally(release) : BUSY;
}

async function list(shelf: Shelf, filter: ListFilter): Promise<Hits> {
  const { rows, next } = await listOwnRows(shelf, filter);
  return { hits: rows.map((row) => ({ row, match: null })), next, outOfTime: false, damaged: 0 };
}

/** One page of a member's own pastes or links, or a team's pastes: those that have every term of the query, if there is one. */
export async function findOwnPastes(
  actor: MemberActor,
  filter: SearchFilter,
): Promise<FoundPage | ListRefusal> {
  const shelf = await shelfOf(actor.member, filter.team);
  if ("refused" in shelf) return shelf;
  const terms = termsOf(filter.query ?? "");
  const found = await (terms.length > 0
    ? searchInTurn(actor, shelf, filter, terms)
    : list(shelf, filter));
  if ("refused" in found) return found;

  const { hits, ...progress } = found;
  const firstLines = await firstLinesOf(
    hits.map(({ row }) => row),
    actor,
  );
  const pastes = hits.map(({ row, match }) => ({
    ...ownDetailsOf(row, actor.member),
    firstLine: firstLines.get(row.key) || null,
    match: match && { ...match, excerpt: cleanLabel(match.excerpt) ?? "" },
  }));
  return { ...progress, pastes };
}
