import type { Span } from "@/lib/text/secrets/span";
import { REDACTED } from "./suspicions";

/** What lies before, between and after the secrets. */
const gapsAround = (secrets: Span[], length: number): Span[] =>
  [...secrets, { start: length }].map(({ start }, index) => ({
    start: secrets[index - 1]?.end ?? 0,
    end: start,
  }));

/** A text or an attachment, with offsets that count the characters of `text`. */
export type Redactable<Body> = {
  text: string;
  show: (part: Span) => string;
  without: (secrets: Span[]) => Body;
};

export function redactableText(text: string): Redactable<string> {
  const show = ({ start, end }: Span): string => text.slice(start, end);
  const without = (secrets: Span[]): string =>
    gapsAround(secrets, text.length).map(show).join(REDACTED);
  return { text, show, without };
}

/** Each gives one character for each of its units, so that offsets in the text lead to bytes. */
const BYTEWISE = { searchedAs: "latin1", shownAs: "utf-8", width: 1, mask: REDACTED };
const utf16 = (charset: string, unit: string): typeof BYTEWISE => ({
  searchedAs: charset,
  shownAs: charset,
  width: 2,
  mask: REDACTED.replace(/./g, unit),
});
const BY_MARK: Record<string, typeof BYTEWISE> = {
  "255,254": utf16("utf-16le", "$&\0"),
  "254,255": utf16("utf-16be", "\0$&"),
};

/** Works on bytes, so that the rest of an attachment stays exact whatever its charset. */
export async function redactableBlob(blob: Blob): Promise<Redactable<Blob>> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const { searchedAs, shownAs, width, mask } = BY_MARK[bytes.subarray(0, 2).join()] ?? BYTEWISE;
  const text = new TextDecoder(searchedAs, { ignoreBOM: true }).decode(bytes);
  const bytesOf = ({ start, end }: Span): Uint8Array<ArrayBuffer> =>
    bytes.subarray(start * width, end * width);
  return {
    text,
    show: (part) => new TextDecoder(shownAs).decode(bytesOf(part)),
    without: (secrets) =>
      new Blob(
        gapsAround(secrets, text.length)
          .flatMap((gap) => [mask, bytesOf(gap)])
          .slice(1),
      ),
  };
}
