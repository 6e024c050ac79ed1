// oxlint-disable no-control-regex

/** A terminal's control sequences; then its titles and links; then the short escapes. */
export const ESCAPE =
  /\x1b(?:\[([0-?]*)[ -/]*([@-~])|\][^\x07\x1b\n]*(?:\x07|\x1b\\)?|[()][\w]|[=>78M])/;

/** With the bell, and the shift that ends a colour under tmux. */
const UNPRINTED = new RegExp(`${ESCAPE.source}|[\\x07\\x0f]`, "g");

/** Manual pages make a letter bold or underlined by printing over another. */
const OVERSTRUCK = /[^\n\x08]\x08(?=[^\r\n\x08])/gu;

export function withoutEscapes(source: string): string {
  const printed = source.replace(UNPRINTED, "");
  return printed.includes("\b") ? printed.replace(OVERSTRUCK, "") : printed;
}

/** The last thing that was drawn on a line which carriage returns drew over. It keeps its blanks. */
export function lastDrawing(line: string): string {
  const start = line.trimEnd().lastIndexOf("\r") + 1;
  const end = line.indexOf("\r", start);
  return line.slice(start, end < 0 ? undefined : end);
}
