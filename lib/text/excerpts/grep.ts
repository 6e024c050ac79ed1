import { type EncodedText, wholeLinesOf } from "@/lib/text/decode";
import { withoutEscapes } from "@/lib/text/escapes";

export type Grep = { kind: "grep"; text: string; context?: number };

/** Ends in upper case, which has one sigma. Turkish İ comes out as I and a dot. */
const caseless = (text: string): string =>
  text.toLowerCase().toUpperCase().replaceAll("I\u0307", "I");

/** An accent may be typed either way, and a colour may change in the middle of the text. */
function testFor(wanted: string): (text: string) => boolean {
  const forms = [
    ...new Set([wanted, wanted.normalize("NFC"), wanted.normalize("NFD")].map(caseless)),
  ];
  function holds(text: string): boolean {
    const compared = caseless(text);
    return forms.some((form) => compared.includes(form));
  }
  return (text) => holds(text) || (text.includes("\x1b") && holds(withoutEscapes(text)));
}

/** What `grep -inF` prints, or with a context `grep -inF -C`, a few lines at a time. */
export function* grep(file: EncodedText, { text, context }: Grep): Generator<string> {
  const holdsText = testFor(text);
  const around = context ?? 0;
  /** The last few lines, each at its number modulo `around`. */
  const recent: string[] = [];
  let [number, lastPrinted, printUntil] = [0, 0, 0];

  for (const piece of wholeLinesOf(file)) {
    const lines = piece.split("\n");
    if (lines.at(-1) === "") lines.pop();
    const mayMatch = holdsText(piece);
    let printed = "";
    for (const line of lines) {
      number++;
      if (mayMatch && holdsText(line)) {
        const from = Math.max(lastPrinted + 1, number - around);
        if (context !== undefined && lastPrinted > 0 && from > lastPrinted + 1) printed += "--\n";
        for (let at = from; at < number; at++) printed += `${at}-${recent[at % around]}\n`;
        printed += `${number}:${line}\n`;
        lastPrinted = number;
        printUntil = number + around;
      } else if (number <= printUntil) {
        printed += `${number}-${line}\n`;
        lastPrinted = number;
      } else if (around > 0) recent[number % around] = line;
    }
    if (printed) yield printed;
  }
}
