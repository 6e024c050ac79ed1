/** The row that is this far down the screen, as a share of its height. */
export function rowOnScreen(share: number): HTMLElement | undefined {
  const { clientWidth, clientHeight } = document.documentElement;
  const stack = document.elementsFromPoint(clientWidth / 2, clientHeight * share);
  return stack.find((element): element is HTMLElement => element.matches("[data-line]"));
}

/** Where the reader is: the line at the height that a link scrolls its line to. */
export function readingPlace(): { file: number; block: number; line: number } | undefined {
  const row = rowOnScreen(0.26);
  const around = (name: string): number =>
    Number(row?.closest(`[data-${name}]`)?.getAttribute(`data-${name}`));
  return row && { file: around("file"), block: around("block"), line: around("line") };
}
