import { useEffect, useEffectEvent, useRef, useState } from "react";
import { changeFragment, readFragment } from "@/components/reader/address/fragment";
import { parseHash } from "@/components/reader/address/line-link";
import { linkedLines } from "@/components/reader/address/use-line-links";
import { savedPlace } from "@/components/reader/address/use-saved-place";
import type { Spot } from "@/components/reader/scrolling/spot";
import type { OnFound } from "./found";
import { type Query, queryIn, settingsOf } from "./query";

/** Safari refuses a page that rewrites its address often, and browsers remember each address. */
const RESTING_MS = 400;

/** Typing `#L12` or `#L12-20` is how a keyboard links to lines. */
export const isLineLink = ({ text }: Query): boolean => parseHash(text) !== undefined;

/** How the address stood when a query came in it. */
type Link = { anchor: string; saved?: Spot };

/** `link` is present until the reader changes a query that came in the address. */
export type Asked = Query & { link?: Link };

/** A reload keeps the reader's place, unless they have followed a link since. Else a linked line. */
export function promisedSpot({ anchor, saved }: Link): Spot | undefined {
  if (saved && readFragment().anchor === anchor) return saved;
  const lines = linkedLines();
  return lines && { file: lines.file, line: lines.from };
}

type QueryState = {
  /** Undefined while Find is closed. */
  query?: Asked;
  setQuery: (query?: Query) => void;
  /** Brings the address up to date at once. */
  save: () => void;
};

const spelling = (query?: Query): string => JSON.stringify(settingsOf(query));

/**
 * Keeps the query and the address in step. What is sought in a secret text may give it away, so
 * there the address gets only a filter, which the reader may want to pass on.
 */
export function useQuery(isSecret: boolean, onFound: OnFound): QueryState {
  const [query, setAsked] = useState<Asked>();
  const inAddress = useRef(spelling());

  function write(next?: Asked): void {
    if (next?.link) return;
    const isKeptOut = next && (isLineLink(next) || (isSecret && next.context === undefined));
    const linked = isKeptOut ? undefined : next;
    if (spelling(linked) === inAddress.current) return;
    changeFragment(settingsOf(linked));
    inAddress.current = spelling(linked);
  }

  const writeLater = useEffectEvent(write);
  useEffect(() => {
    const timer = query && setTimeout(() => writeLater(query), RESTING_MS);
    return () => clearTimeout(timer);
  }, [query]);

  useEffect(() => {
    function follow(): void {
      const linked = queryIn(readFragment().settings);
      if (spelling(linked) === inAddress.current) return;
      inAddress.current = spelling(linked);
      const link = { anchor: readFragment().anchor, saved: savedPlace() };
      setAsked(linked && { ...linked, link });
      if (!linked) onFound(undefined, promisedSpot(link));
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [onFound]);

  function setQuery(next?: Query): void {
    setAsked(next && { ...next, link: undefined });
    if (next) return;
    write();
    onFound();
  }

  return { query, setQuery, save: () => write(query) };
}
