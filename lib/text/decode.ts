// Node's own decoder differs from a browser's in several charsets.
import { TextDecoder } from "@exodus/bytes/encoding.js";

export { getBOMEncoding as charsetOfMark } from "@exodus/bytes/encoding.js";

/** A file as people read it, without any byte order mark. */
export const textOf = (file: { bytes: Uint8Array; charset: string }): string =>
  new TextDecoder(file.charset).decode(file.bytes);
