// The browser runs this too.
import { charsetName } from "@/lib/text/charset-names";

/** Why a changed file cannot be saved in the charset that it came in. */
export const unwritable = (fileName: string, charset: string): string =>
  `${fileName || "The text"} was read as ${charsetName(charset)}, in which your changes cannot be written. ` +
  "If it reads correctly, tick “Save my changes as UTF-8” above it. If not, choose another charset.";
