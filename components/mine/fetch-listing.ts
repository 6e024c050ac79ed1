import { send } from "@/components/editor/sending/send";
import type { Failure } from "@/lib/web/editor/failure";
import type { Listing } from "@/lib/web/my-pastes";
import { filterOf, listPath, type View } from "./view";

/** What the screen shows of a view. It has both a listing and a failure if going on failed. */
export type Results = {
  view: View;
  /** The slug of the team whose pastes these are. */
  team?: string;
  listing?: Listing;
  failure?: Failure;
  /** How many times the search was told to go on. */
  resumed: number;
};

const PAGE_SIZE = 50;

function joined(before: Listing, added: Listing): Listing {
  const shown = new Set(before.pastes.map(({ key }) => key));
  return {
    ...added,
    // A paste comes twice if its visits or its pin changed in between.
    pastes: [...before.pastes, ...added.pastes.filter(({ key }) => !shown.has(key))],
    damaged: before.damaged + added.damaged,
  };
}

/** Fills the page further from where a search ran out of time, or begins it if it has no listing. */
export async function fetchMore(before: Results, signal: AbortSignal): Promise<Results> {
  const { view, team, listing, resumed } = before;
  const path = listPath("/api/mine", {
    ...filterOf(view),
    team: team ?? "",
    cursor: listing?.next ?? view.cursor,
    limit: String(PAGE_SIZE - (listing?.pastes.length ?? 0)),
  });
  const { body, failure } = await send("GET", path, { signal });
  if (failure) return { ...before, failure };
  return listing
    ? { view, team, listing: joined(listing, body as Listing), resumed: resumed + 1 }
    : { view, team, listing: body as Listing, resumed: 0 };
}

/** A search goes on up to `resumed` times, so that it gets about as far as it had got before. */
export async function fetchResults(
  { view, team, resumed }: Results,
  signal: AbortSignal,
): Promise<Results> {
  let results = await fetchMore({ view, team, resumed: 0 }, signal);
  while (results.resumed < resumed && results.listing?.outOfTime && !results.failure)
    results = await fetchMore(results, signal);
  return { ...results, resumed };
}
