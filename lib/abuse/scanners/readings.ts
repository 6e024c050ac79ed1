import { isUtf8 } from "node:buffer";
import { looksBinary } from "@/lib/text/binary";
import { textOf } from "@/lib/text/decode";
import type { ScannedFile } from "./finding";

export type Reading = { index: number; text: string };

/**
 * The texts that readers can get from these files. An author chooses the charset, and a wrong one
 * must not hide from the scanners what a shell shows, so a file may be read as UTF-8 as well.
 */
export function* readingsOf(files: ScannedFile[]): Generator<Reading> {
  for (const [index, { bytes, charset, image }] of files.entries()) {
    // Its bytes could spell a blocked word by chance.
    if (image) continue;
    // Real UTF-16 looks binary, and read as UTF-8 it could spell a blocked word by chance.
    const alsoUtf8 =
      charset !== "utf-8" && (charset.startsWith("utf-16") ? !looksBinary(bytes) : isUtf8(bytes));
    const charsets = alsoUtf8 ? [charset, "utf-8"] : [charset];
    for (const text of new Set(charsets.map((each) => textOf({ bytes, charset: each }))))
      yield { index, text };
  }
}
