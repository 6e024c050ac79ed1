import { isInSight } from "@/components/reader/scrolling/spot";

/** Heights far away are estimates, and colours and diagrams come late. So a jump is kept up this long. */
const KEPT_UP = { ms: 1000, frames: 10 };

/** Scrolls on each frame for a while, unless the reader moves. The result stops that. */
function keepUp(scroll: () => void): () => void {
  const stop = new AbortController();
  const until = performance.now() + KEPT_UP.ms;
  for (const input of ["wheel", "touchstart", "pointerdown", "keydown"])
    addEventListener(input, () => stop.abort(), { signal: stop.signal, passive: true });

  function jump(frame: number): void {
    if (frame > KEPT_UP.frames && performance.now() > until) stop.abort();
    if (stop.signal.aborted) return;
    scroll();
    requestAnimationFrame(() => jump(frame + 1));
  }
  jump(1);
  return () => stop.abort();
}

function unfold(element: Element): void {
  const fold = element.closest("details");
  if (!fold) return;
  fold.open = true;
  if (fold.parentElement) unfold(fold.parentElement);
}

export function revealBlock(block: Element): () => void {
  unfold(block);
  return keepUp(() => block.scrollIntoView({ block: "start" }));
}

/** A range cannot scroll itself into view, and its element may be far larger than the screen. */
function scrollToRange(range: Range, element: HTMLElement): void {
  for (let box = element; box.parentElement && box !== document.body; box = box.parentElement) {
    const at = range.getBoundingClientRect();
    const { top, bottom, left, right } = box.getBoundingClientRect();
    if (at.left < left || at.left > right - 16) box.scrollLeft += at.left - (left + right) / 2;
    if (at.top < top || at.top > bottom - 16) box.scrollTop += at.top - (top + bottom) / 2;
  }
  const at = range.getBoundingClientRect();
  if (!isInSight(at)) scrollBy(0, at.top - (visualViewport?.height ?? innerHeight) / 2);
}

/** It asks for the range each time, since colouring replaces the nodes that it lies in. */
export const revealRange = (rangeNow: () => Range | undefined): (() => void) =>
  keepUp(() => {
    const range = rangeNow();
    const element = range?.startContainer.parentElement;
    if (!range || !element?.isConnected) return;
    unfold(element);
    scrollToRange(range, element);
  });
