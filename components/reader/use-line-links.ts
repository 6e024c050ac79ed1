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

/** Left to the browser, a link within the page would drop the settings, and find its line only once. */
function followLinkWithin(event: globalThis.MouseEvent): void {
  const { target, defaultPrevented, ctrlKey, metaKey, shiftKey } = event;
  if (defaultPrevented || ctrlKey || metaKey || shiftKey || !(target instanceof Element)) return;
  const hash = target.closest("a")?.getAttribute("href") ?? "";
  if (!hash.startsWith("#")) return;
  const { anchor, settings } = readFragment();
  if (!parseHash(hash) && !settings.toString()) return;

  event.preventDefault();
  const state = entryState();
  // The browser finds the target, and moves the keyboard's place there.
  if (hash === `#${anchor}`) location.replace(hash);
  else location.assign(hash);
  history.replaceState({ ...state, place: undefined }, "");
  changeFragment(Object.fromEntries(settings));
  goToLines(hash);
}

/** Keeps the selected lines and the address in step. Only a link scrolls; a press does not. */
export function useLineLinks(goTo: (spot: Spot) => void): LineLinks {
  const [selected, setSelected] = useState<LineRange>();

  useEffect(() => {
    function follow(event?: Event): void {
      const range = linkedLines();
      setSelected(range);
      if (range) goTo({ file: range.file, line: range.from, isFollowed: event !== undefined });
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [goTo]);

  useWindowEvent("click", followLinkWithin);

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
