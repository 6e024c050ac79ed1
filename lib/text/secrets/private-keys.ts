import { type Candidate, offsetOf } from "./span";

/** It ends where the key's first line starts, after any headers. */
const OPENING =
  /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[^-]|-(?!----)){0,400}?(?=[A-Za-z\d+/]{40})|^Private-Lines: \d+\r?\n/gm;
const NOT_BASE64 = /[^A-Za-z\d+/=]/;
const NEXT_LINE = /^(?:\\[rn]|\s){1,80}(?=[A-Za-z\d+/]{16}|[A-Za-z\d+/]{1,15}=)/;

function endOfLines(text: string, start: number): number {
  let end = offsetOf(NOT_BASE64, text, start);
  for (let gap; (gap = NEXT_LINE.exec(text.slice(end)));)
    end = offsetOf(NOT_BASE64, text, end + gap[0].length);
  return end;
}

/** Keys in PEM, PGP or PuTTY form, even if they are cut short. */
export function* privateKeys(text: string): Generator<Candidate> {
  for (const { index, 0: opening } of text.matchAll(OPENING)) {
    const start = index + opening.length;
    const closing = opening.startsWith("-") ? text.indexOf("-----", start) : -1;
    const isClosed = closing !== -1 && text.startsWith("-----END", closing);
    const end = isClosed
      ? start + text.slice(start, closing).trimEnd().length
      : endOfLines(text, start);
    if (end > start) yield { kind: "Private key", start, end };
  }
}
