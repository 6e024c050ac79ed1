import { startTransition, useEffect, useEffectEvent, useState } from "react";
import type { Spot } from "@/components/reader/scrolling/spot";
import type { ShownText } from "@/components/reader/text/shown-text";
import type { Found, OnFound } from "./found";
import { SearchError } from "./matchers";
import { matchOnScreen, positionFrom, spotAt, startingPlace } from "./positions";
import { search } from "./search";
import { type Asked, isLineLink, promisedSpot } from "./use-query";

const TYPING_PAUSE_MS = 120;

type Outcome = { found?: Found; problem?: string };

/** It has a position once the reader has been taken to a match. */
export type Result = Outcome & { query: Asked; position?: number };

async function outcomeOf(
  texts: ShownText[],
  query: Asked,
  stop: AbortSignal,
  earlier?: Found,
): Promise<Outcome> {
  if (!query.text || isLineLink(query)) return {};
  const done = new AbortController();
  try {
    return { found: await search(texts, query, AbortSignal.any([stop, done.signal]), earlier) };
  } catch (error) {
    return { problem: error instanceof SearchError ? error.message : "Could not search" };
  } finally {
    done.abort();
  }
}

const unlessMatch = (spot?: Spot): Spot | undefined => (spot && "match" in spot ? undefined : spot);

/** The result is undefined while the search is under way. */
export function useSearch(
  texts: ShownText[],
  query: Asked,
  onFound: OnFound,
): { result?: Result; step: (by: 1 | -1) => void } {
  const [latest, setLatest] = useState<Result>();
  const result = latest?.query === query ? latest : undefined;

  function goTo(found: Found, position: number): void {
    setLatest({ query, found, position });
    onFound(found, spotAt(found, position));
  }

  function stay(outcome: Outcome, spot?: Spot): void {
    setLatest({ query, ...outcome });
    // A new object, since a filter has moved the line.
    onFound(outcome.found, spot ? { ...spot } : unlessMatch);
  }

  const finish = useEffectEvent((outcome: Outcome) => {
    const { found } = outcome;
    if (!found) return stay(outcome);
    const opensOn = query.link && promisedSpot(query.link);
    // A long log's levels, and a file's view, come after its text and give a link another first match.
    const { byLevel = false, inViews = 0 } = result?.found ?? {};
    const hasCome = (found.byLevel && !byLevel) || found.inViews > inViews;
    const reopens = query.link && !opensOn && hasCome;
    // The same query again, since the text is now shown in another way.
    if (result && !reopens) {
      const place = matchOnScreen();
      return place && found.total > 0 ? goTo(found, positionFrom(found, place)) : stay(outcome);
    }
    if (opensOn) return stay(outcome, opensOn);
    return goTo(found, query.link ? 0 : positionFrom(found, startingPlace()));
  });

  /** New matches in a live paste are counted and marked, and move nobody. */
  const extend = useEffectEvent((outcome: Outcome) => {
    const isThere = (position = Infinity): boolean => position < (outcome.found?.total ?? 0);
    setLatest((before) => ({
      query,
      ...outcome,
      position: isThere(before?.position) ? before?.position : undefined,
    }));
    onFound(outcome.found, (spot) => spot);
  });

  useEffect(() => {
    const stop = new AbortController();
    async function run(earlier?: Found): Promise<void> {
      const { document } = texts[0] as ShownText;
      const searched = document.snapshot();
      const outcome = await outcomeOf(texts, query, stop.signal, earlier);
      if (stop.signal.aborted) return;
      // Marking and filtering many rows must give way to typing.
      startTransition(() => (earlier ? extend : finish)(outcome));
      if (!outcome.found || !document.startedLive) return;
      await document.until((snapshot) => snapshot !== searched);
      if (!stop.signal.aborted) void run(outcome.found);
    }
    const timer = setTimeout(() => void run(), TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [texts, query]);

  function step(by: 1 | -1): void {
    const { found, position } = result ?? {};
    if (!found?.total) return;
    const next =
      position === undefined
        ? positionFrom(found, startingPlace()) + Math.min(by, 0)
        : position + by;
    goTo(found, (next + found.total) % found.total);
  }

  return { result, step };
}
