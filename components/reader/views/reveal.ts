import { isInSight } from "@/components/reader/text/spot";

/** What is far away has only an estimated height, so the first jump may land beside its mark. */
const JUMPS = 4;

/** Opens what is folded around an element, and scrolls there. The result stops that. */
function keepScrolling(element: Element, scroll: () => void): () => void {
  for (let fold = element.closest("details"); fold;) {
    fold.open = true;
    fold = fold.parentElement?.closest("details") ?? null;
  }
  let frame = 0;
  function jump(left: number): void {
    scroll();
    if (left > 1) frame = requestAnimationFrame(() => jump(left - 1));
  }
  jump(JUMPS);
  return () => cancelAnimationFrame(frame);
}

export const revealBlock = (block: Element): (() => void) =>
  keepScrolling(block, () => block.scrollIntoView({ block: "start" }));

/** A range cannot scroll itself into view, and its element may be far larger than the screen. */
export function revealRange(range: Range): (() => void) | undefined {
  const element = range.startContainer.parentElement;
  if (!element) return undefined;
  return keepScrolling(element, () => {
    for (let box = element; box.parentElement && box !== document.body; box = box.parentElement) {
      const [at, { top, bottom, left, right }] = [range, box].map((each) =>
        each.getBoundingClientRect(),
      ) as [DOMRect, DOMRect];
      if (at.left < left || at.right > right) box.scrollLeft += at.left - (left + right) / 2;
      if (at.top < top || at.bottom > bottom) box.scrollTop += at.top - (top + bottom) / 2;
    }
    const at = range.getBoundingClientRect();
    if (!isInSight(at)) scrollBy(0, at.top - (visualViewport?.height ?? innerHeight) / 2);
  });
}
