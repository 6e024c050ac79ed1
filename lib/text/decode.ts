// Node's own decoder differs from a browser's in several charsets.
import { TextDecoder } from "@exodus/bytes/encoding.js";

export { getBOMEncoding as charsetOfMark } from "@exodus/bytes/encoding.js";

/** A file as people read it, without any byte order mark. */
export const textOf = (file: { bytes: Uint8Array; charset: string }): string =>
  new TextDecoder(file.charset).decode(file.bytes);

/** The same text, decoded so many bytes at a time. */
export function* textPiecesOf(
  { bytes, charset }: { bytes: Uint8Array; charset: string },
  pieceBytes: number,
): Generator<string> {
  const decoder = new TextDecoder(charset);
  for (let at = 0; at < bytes.length; at += pieceBytes) {
    const end = at + pieceBytes;
    yield decoder.decode(bytes.subarray(at, end), { stream: end < bytes.length });
  }
}
