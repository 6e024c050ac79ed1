import { mayBeMisread } from "./charset";
import type { DraftFile } from "./draft";
import type { LoadedFile } from "./sealed-text";

/** An edit's `charset` leaves UTF-8 files beside a misread one alone, unless there is only one file. */
export const correctedCharset = (
  file: LoadedFile,
  fileCount: number,
  charset = file.charset,
): string => (fileCount === 1 || mayBeMisread(file) ? charset : file.charset);

/** Bytes that are sent back unchanged keep their charset, which their owner may have corrected. */
export function keepingCharsets(files: DraftFile[], current: LoadedFile[]): DraftFile[] {
  return files.map((file) => {
    const { content, charset, name } = file;
    if (charset || typeof content === "string") return file;
    const alike = current.filter(({ bytes }) => bytes.equals(content));
    return { ...file, charset: (alike.find((each) => each.name === name) ?? alike[0])?.charset };
  });
}
