/** The row that is this far down the screen, as a share of its height. */
export function rowOnScreen(share: number): HTMLElement | undefined {
  const { clientWidth, clientHeight } = document.documentElement;
  const stack = document.elementsFromPoint(clientWidth / 2, clientHeight * share);
  return stack.find((element): element is HTMLElement => element.matches("[data-line]"));
}

export type Place = { file: number; block: number; line: number };

/** Of a row, or of anything in one. */
export function placeOf(element: Element | undefined): Place | undefined {
  const around = (name: string): number =>
    Number(element?.closest(`[data-${name}]`)?.getAttribute(`data-${name}`));
  return element && { file: around("file"), block: around("block"), line: around("line") };
}

export function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Where the reader is: the line at the height that a link scrolls its line to. */
export const readingPlace = (): Place | undefined => placeOf(rowOnScreen(0.26));

/** The row, or the block of a view, that is at that height or just below it. */
export function blockBeingRead(): HTMLElement | undefined {
  const { clientWidth, clientHeight } = document.documentElement;
  for (const share of [0.26, 0.3, 0.34]) {
    const block = document
      .elementFromPoint(clientWidth / 2, clientHeight * share)
      ?.closest<HTMLElement>("[data-from], [data-line]");
    if (block) return block;
  }
  return undefined;
}

export const sourceLineOf = (block?: HTMLElement): number | undefined =>
  block && Number(block.dataset.from ?? block.dataset.line);

/** Where the reader is in a rendered document, once they have left the top of the page. */
export function placeInFlow(
  lineOf: (block: HTMLElement, flow: Element) => number | undefined = sourceLineOf,
): { file: number; line: number } | undefined {
  const block = scrollY > 0 ? blockBeingRead() : undefined;
  const flow = block?.closest<HTMLElement>("[data-flow]");
  const line = block && flow && lineOf(block, flow);
  return line ? { file: Number(flow.dataset.flow), line } : undefined;
}

/** For each rendered document that Find has read: which of the searched lines a block starts on. */
export const searchedLines = new WeakMap<Element, (block: Element) => number>();

/** Where a search goes on from, if the reader is in such a document. */
export function searchedPlaceInFlow(): Place | undefined {
  const place = placeInFlow((block, flow) => searchedLines.get(flow)?.(block));
  return place && { ...place, block: 0 };
}
