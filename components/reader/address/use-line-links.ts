import { type MouseEvent, useEffect, useState } from "react";
import type { Spot } from "@/components/reader/scrolling/spot";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { editMark, predatesEdit } from "@/lib/pastes/paths";
import type { Outdated } from "./changed-notice";
import { entryState } from "./entry-state";
import { changeFragment, readFragment } from "./fragment";
import { afterPress, hashOf, type LineRange, parseHash } from "./line-link";

type LineLinks = {
  selected?: LineRange;
  onClick: (event: MouseEvent) => void;
  /** The address names lines of an earlier text. */
  outdated?: Outdated;
  dismiss: () => void;
};

/** The lines that the address names. */
export const linkedLines = (): LineRange | undefined => parseHash(`#${readFragment().anchor}`);

/** The address has the secret already, among its settings. */
const lessSecret = (link: string): string => link.replace(/&k=\w+$/, "");

/** Whatever is linked from within the page is of the text that it shows, so lines get its mark. */
function setAnchor(hash: string, mark: string): void {
  changeFragment({ anchor: hash.slice(1) + (parseHash(hash) ? lessSecret(mark) : ""), v: "" });
}

/** Keeps the link's settings, and goes there even if the address names those lines already. */
export function goToLines(hash: string, mark: string): void {
  setAnchor(hash, mark);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

const anchorOf = (href: string): string => lessSecret(href).replace(/&v=\w+$/, "");

/** Left to the browser, a link within the page would drop the settings, and find its line only once. */
function followLinkWithin(event: globalThis.MouseEvent, mark: string): void {
  const { target, defaultPrevented, ctrlKey, metaKey, shiftKey } = event;
  if (defaultPrevented || ctrlKey || metaKey || shiftKey || !(target instanceof Element)) return;
  const hash = anchorOf(target.closest("a")?.getAttribute("href") ?? "");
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
  goToLines(hash, mark);
}

/** Keeps the selected lines and the address in step. Only a link scrolls; a press does not. */
export function useLineLinks(goTo: (spot: Spot) => void, editedAt: string | null): LineLinks {
  const mark = editMark(editedAt);
  const [outdated, setOutdated] = useState<Outdated>();
  const [selected, setSelected] = useState<LineRange>();

  useEffect(() => {
    function follow(event?: Event): void {
      const range = linkedLines();
      setSelected(range);
      const v = readFragment().settings.get("v");
      const how = v ? "surely" : "perhaps";
      setOutdated(range && predatesEdit(v, editedAt) ? how : undefined);
      if (range) goTo({ file: range.file, line: range.from, isFollowed: event !== undefined });
      // The browser went there while the files above it were only their first lines.
      const file = Number(/^F(\d+)$/.exec(readFragment().anchor)?.[1]) - 1;
      if (!event && file > 0) goTo({ file, line: 1 });
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [goTo, editedAt]);

  useWindowEvent("click", (event) => followLinkWithin(event, mark));

  function onClick(event: MouseEvent): void {
    const { target, shiftKey: shift } = event;
    const pressed =
      target instanceof HTMLAnchorElement &&
      target.dataset.number &&
      parseHash(anchorOf(target.hash));
    if (!pressed) return;
    event.preventDefault();
    const touch = matchMedia("(pointer: coarse)").matches;
    // Lines of an earlier text are no start for a range.
    const range = afterPress(outdated ? undefined : selected, {
      file: pressed.file,
      line: pressed.from,
      shift,
      touch,
    });
    setSelected(range);
    setOutdated(undefined);
    setAnchor(range ? hashOf(range) : "", mark);
  }

  return { selected, onClick, outdated, dismiss: () => setOutdated(undefined) };
}
