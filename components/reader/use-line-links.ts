import { type MouseEvent, useEffect, useState } from "react";
import { entryState } from "./entry-state";
import { afterPress, hashOf, type LineRange, parseHash } from "./text/line-link";
import type { Spot } from "./text/spot";

type LineLinks = { selected?: LineRange; onClick: (event: MouseEvent) => void };

/** Keeps the selected lines and the address in step. Only a link scrolls; a press does not. */
export function useLineLinks(goTo: (spot: Spot) => void): LineLinks {
  const [selected, setSelected] = useState<LineRange>();

  useEffect(() => {
    function follow(): void {
      const range = parseHash(location.hash);
      setSelected(range);
      if (range) goTo({ file: range.file, line: range.from });
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [goTo]);

  function onClick(event: MouseEvent): void {
    const { target, shiftKey: shift } = event;
    const pressed =
      target instanceof HTMLAnchorElement && target.dataset.number && parseHash(target.hash);
    if (!pressed) return;
    event.preventDefault();
    const touch = matchMedia("(pointer: coarse)").matches;
    const range = afterPress(selected, { file: pressed.file, line: pressed.from, shift, touch });
    setSelected(range);
    history.replaceState(
      entryState(),
      "",
      range ? hashOf(range) : location.pathname + location.search,
    );
  }

  return { selected, onClick };
}
