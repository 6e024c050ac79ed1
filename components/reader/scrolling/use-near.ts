import { type RefObject, startTransition, useEffect, useState } from "react";

const MARGIN = "1200px 0px";

function holdsSelectionEnd(element: Element): boolean {
  const { anchorNode = null, focusNode = null } = getSelection() ?? {};
  return element.contains(anchorNode) || element.contains(focusNode);
}

/**
 * Whether the element is within a screen or two. One that a selection ends in stays near. A new
 * round forgets the answer.
 */
export function useNear(ref: RefObject<Element | null>, round = 0): boolean {
  const [nearIn, setNearIn] = useState<number>();
  useEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        const isNear = Boolean(entries.at(-1)?.isIntersecting) || holdsSelectionEnd(element);
        startTransition(() => setNearIn(isNear ? round : undefined));
      },
      // Without a root, the margin is ignored inside another site's frame.
      { root: document, rootMargin: MARGIN },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref, round]);
  return nearIn === round;
}
