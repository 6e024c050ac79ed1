// How a page shows a file's bytes. For an encrypted paste, a browser's worker runs this.
import { totalSize } from "@/lib/pastes/total-size";
import { textOf } from "@/lib/text/decode";
import { languageName } from "@/lib/text/languages";
import type { Picture } from "@/lib/text/picture-type";
import type { FileView } from "./paste-view";

type File = Pick<FileView, "name" | "size" | "charset" | "storedCharset"> & {
  language: string | null;
  bytes: Uint8Array;
  image?: Picture;
};

/** What a page holds of a paste as text: enough for many screens. */
const HEAD_BYTES = 64 * 1024;

/** How many bytes of each file that makes. */
export function headBytesOf(files: Pick<File, "size" | "image">[]): number {
  const texts = files.filter(({ image }) => !image);
  return totalSize(texts) <= HEAD_BYTES ? HEAD_BYTES : Math.floor(HEAD_BYTES / texts.length);
}

export function startOfFile(file: File, bytes: number): FileView {
  const { name, language, size, charset, storedCharset, image } = file;
  const labels = {
    name,
    size,
    charset,
    ...(storedCharset && { storedCharset }),
    language: language ? { id: language, name: languageName(language) } : null,
  };
  if (image) return { ...labels, image, text: "", whole: true };
  const whole = size <= bytes;
  const text = textOf({ charset, bytes: file.bytes.subarray(0, bytes) });
  // The cut may have fallen inside a character.
  return { ...labels, whole, text: whole ? text : text.replace(/\uFFFD{1,3}$/, "") };
}
