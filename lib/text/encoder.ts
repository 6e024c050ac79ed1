import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { utf16fromStringLoose } from "@exodus/bytes/utf16.js";
import { isMultiByte } from "./charset-names";

const utf8 = new TextEncoder();

function strictEncoderOf(charset: string): (text: string) => Uint8Array {
  if (charset === "utf-8") return (text) => utf8.encode(text);
  if (charset === "utf-16le") return (text) => utf16fromStringLoose(text, "uint8-le");
  if (charset === "utf-16be") return (text) => utf16fromStringLoose(text, "uint8-be");
  return isMultiByte(charset) ? createMultibyteEncoder(charset) : createSinglebyteEncoder(charset);
}

/** It gives undefined for a text with a character that the charset lacks. */
export function encoderOf(charset: string): (text: string) => Uint8Array | undefined {
  const encode = strictEncoderOf(charset);
  return (text) => {
    try {
      return encode(text);
    } catch {
      return undefined;
    }
  };
}
