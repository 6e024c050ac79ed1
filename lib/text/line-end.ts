export type LineEnd = "\n" | "\r";

/** Old Macs end lines with a bare CR. Read as a terminal would, all but the last would vanish. */
export function lineEndOf(text: string): LineEnd {
  const start = text.slice(0, 64 * 1024);
  // oxlint-disable-next-line no-control-regex
  return start.includes("\r") && !/[\n\x1b]|^\r/.test(start) ? "\r" : "\n";
}
