import { type RefObject, useEffect } from "react";
import { readFragment } from "@/components/reader/fragment";
import { fileAnchor } from "@/components/reader/heading";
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

function follow(article: HTMLElement | null): void {
  const { anchor } = readFragment();
  const target = anchor ? targetOf(anchor) : undefined;
  if (!target || !article?.contains(target)) return;
  for (
    let fold = target.closest("details");
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  )
    fold.open = true;
  target.scrollIntoView();
  // The keyboard goes on from there.
  if (!target.matches("a[href]")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Goes to the heading or footnote that the address names, if it is in this document. */
export function useAnchors(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const article = ref.current;
    const stop = new AbortController();
    follow(article);
    addEventListener("hashchange", () => follow(article), stop);
    // The address does not change when the same link is pressed again.
    addEventListener(
      "click",
      ({ target }) => {
        const link = target instanceof Element ? target.closest("a") : null;
        if (link?.href === location.href) follow(article);
      },
      stop,
    );
    return () => stop.abort();
  }, [ref]);
}
