import { useEffect } from "react";
import { isAtEnd } from "@/components/reader/scrolling/keep-place";
import { placeInFlow, readingPlace } from "@/components/reader/scrolling/row-on-screen";
import type { Spot } from "@/components/reader/scrolling/spot";
import { entryState } from "./entry-state";

const RESTING_MS = 300;

type State = { place?: { file: number; line: number } } | null;

export const savedPlace = (): Spot | undefined => (history.state as State)?.place;

/** After a reload or Back, the browser restores the scroll before a long text is there to scroll to. */
export function useSavedPlace(goTo: (spot: Spot) => void, isLive = false): void {
  useEffect(() => {
    const saved = savedPlace();
    if (saved) goTo(saved);
  }, [goTo]);

  useEffect(() => {
    function save(): void {
      // Whoever follows a live paste comes back to its end, wherever that is by then.
      const now = isLive && isAtEnd() ? undefined : readingPlace();
      const place = now && now.block > 0 ? { file: now.file, line: now.line } : placeInFlow();
      history.replaceState({ ...entryState(), place }, "");
    }
    let timer: ReturnType<typeof setTimeout>;
    function onScroll(): void {
      clearTimeout(timer);
      timer = setTimeout(save, RESTING_MS);
    }
    addEventListener("scroll", onScroll, { passive: true });
    return () => {
      clearTimeout(timer);
      removeEventListener("scroll", onScroll);
    };
  }, [isLive]);
}
