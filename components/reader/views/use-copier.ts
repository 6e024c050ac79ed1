import { type RefObject, useEffect } from "react";

type Copier = (range: Range) => string;

const copiers = new WeakMap<Element, Copier>();

export const copierOf = (element: Element): Copier | undefined => copiers.get(element);

/** For a view that is not all in the page: says what a selection in it copies. The element has `data-file`. */
export function useCopier(
  ref: RefObject<Element | null>,
  copy: (range: Range, element: Element) => string,
): void {
  useEffect(() => {
    const element = ref.current;
    if (element) copiers.set(element, (range) => copy(range, element));
  });
}
