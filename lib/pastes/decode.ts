import { legacyHookDecode } from "@exodus/bytes/encoding.js";

/** A file as people read it, without any byte order mark. */
export const textOf = (file: { bytes: Uint8Array; charset: string }): string =>
  legacyHookDecode(file.bytes, file.charset);
