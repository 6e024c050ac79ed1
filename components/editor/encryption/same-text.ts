// The server sees nothing of an encrypted paste's files, so the browser compares them.
import type { ClearPaste } from "@/lib/encryption/clear-paste";
import type { MyFile } from "@/lib/pastes/merge-files";

export type Labelled = Pick<MyFile, "name" | "language" | "charset"> & { bytes: Uint8Array };

/** A title and files, whether a form's or a revision's. */
export type Text<File = Labelled> = Pick<ClearPaste, "title"> & { files: File[] };

export function sameBytes({ bytes: a }: Labelled, { bytes: b }: Labelled): boolean {
  if (a.length !== b.length) return false;
  // With a call for each byte, a large file would hold up the page.
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** A file that names no charset keeps the one that it has. */
const sameFile = (mine: Labelled, known?: Labelled): boolean =>
  known !== undefined &&
  (mine.name || null) === (known.name || null) &&
  mine.language === known.language &&
  (mine.charset ?? known.charset) === known.charset &&
  sameBytes(mine, known);

export const sameText = (mine: Text, known: Text): boolean =>
  mine.title === known.title &&
  mine.files.length === known.files.length &&
  mine.files.every((file, at) => sameFile(file, known.files[at]));
