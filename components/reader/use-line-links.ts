import { type MouseEvent, useEffect, useState } from "react";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { entryState } from "./entry-state";
import { changeFragment, readFragment } from "./fragment";
import { afterPress, hashOf, type LineRange, parseHash } from "./text/line-link";
import type { Spot } from "./text/spot";

type LineLinks = { selected?: LineRange; onClick: (event: MouseEvent) => void };

/** The lines that the address names. */
export const linkedLines = (): LineRange | undefined => parseHash(`#${readFragment().anchor}`);

/** Keeps the link's settings, and goes there even if the address names those lines already. */
export function goToLines(hash: string): void {
  changeFragment({ anchor: hash.slice(1) });
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Keeps the selected lines and the address in step. Only a link scrolls; a press does not. */
export function useLineLinks(goTo: (spot: Spot) => void): LineLinks {
  const [selected, setSelected] = useState<LineRange>();

  useEffect(() => {
    function follow(): void {
      const range = linkedLines();
      setSelected(range);
      if (range) goTo({ file: range.file, line: range.from });
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [goTo]);

  // Followed by the browser, a link to a line would drop the settings, and work only once.
  useWindowEvent("click", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const hash = link?.getAttribute("href") ?? "";
    if (!parseHash(hash)) return;
    event.preventDefault();
    if (hash !== `#${readFragment().anchor}`) history.pushState(entryState(), "");
    goToLines(hash);
  });

  function onClick(event: MouseEvent): void {
    const { target, shiftKey: shift } = event;
    const pressed =
      target instanceof HTMLAnchorElement && target.dataset.number && parseHash(target.hash);
    if (!pressed) return;
    event.preventDefault();
    const touch = matchMedia("(pointer: coarse)").matches;
    const range = afterPress(selected, { file: pressed.file, line: pressed.from, shift, touch });
    setSelected(range);
    changeFragment({ anchor: range ? hashOf(range).slice(1) : "" });
  }

  return { selected, onClick };
}
