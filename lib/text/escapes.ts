// oxlint-disable no-control-regex

/** A terminal's control sequences; then its titles and links; then the short escapes. */
export const ESCAPE =
  /\x1b(?:\[([0-?]*)[ -/]*([@-~])|\][^\x07\x1b\n]*(?:\x07|\x1b\\)?|[()][\w]|[=>78M])/;
const ESCAPES = new RegExp(ESCAPE.source, "g");

export const withoutEscapes = (source: string): string => source.replace(ESCAPES, "");
