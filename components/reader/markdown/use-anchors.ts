import { type RefObject, useEffect } from "react";
import { readFragment } from "@/components/reader/address/fragment";
import { fileAnchor } from "@/components/reader/address/line-link";
import { savedPlace } from "@/components/reader/address/use-saved-place";
import { revealBlock } from "@/components/reader/views/reveal";
import { decoded } from "./addresses";

// A paste's ids have a prefix, so that none is one of the page's. Links name them without it, as on
// GitHub, and so the browser cannot follow them by itself.

function targetOf(anchor: string): HTMLElement | undefined {
  const [, file, name = ""] = /^(?:F(\d+)-)?(.*)$/s.exec(decoded(anchor)) ?? [];
  const scope = file ? document.getElementById(fileAnchor(Number(file) - 1)) : document;
  const bare = name.replace(/^user-content-/, "");
  return [name, bare, bare.toLowerCase()]
    .map((each) => scope?.querySelector<HTMLElement>(`[data-anchor="${CSS.escape(each)}"]`))
    .find((found) => found !== null);
}

/** The result stops the scrolling. */
function goToAnchor(root: HTMLElement | null): (() => void) | undefined {
  const { anchor } = readFragment();
  const target = anchor ? targetOf(anchor) : undefined;
  if (!target || !root?.contains(target)) return undefined;
  const stopScrolling = revealBlock(target);
  // The keyboard goes on from there.
  if (!target.matches("a[href]")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  return stopScrolling;
}

/** Goes to the heading or footnote that the address names, if it is in this element. */
export function useAnchors(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    // After a reload, the reader may have gone on from there.
    let stopScrolling = savedPlace() ? undefined : goToAnchor(ref.current);
    function follow(): void {
      stopScrolling?.();
      stopScrolling = goToAnchor(ref.current);
    }
    // The address does not change when the same link is pressed again.
    function followAgain({ target }: MouseEvent): void {
      if (target instanceof Element && target.closest("a")?.href === location.href) follow();
    }

    addEventListener("hashchange", follow);
    addEventListener("click", followAgain);
    return () => {
      stopScrolling?.();
      removeEventListener("hashchange", follow);
      removeEventListener("click", followAgain);
    };
  }, [ref]);
}
