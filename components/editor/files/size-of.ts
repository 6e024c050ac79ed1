import { isMultiByte } from "@/lib/text/charset-names";
import type { Box, EditorFile } from "@/lib/web/editor/editor-content";
import { fileOf, firstTextOf, isLeftAlone } from "@/lib/web/editor/original";

function bytesIn(text: string, charset: string, endsInCrlf: boolean): number {
  let returns = 0;
  if (endsInCrlf) for (let at = 0; (at = text.indexOf("\n", at) + 1);) returns++;
  if (charset.startsWith("utf-16")) return 2 * (text.length + returns);
  if (charset !== "utf-8" && !isMultiByte(charset)) return text.length + returns;
  const inUtf8 = new TextEncoder().encode(text).length;
  // What takes three bytes in UTF-8 takes two in the others.
  return returns + (charset === "utf-8" ? inUtf8 : Math.round((inUtf8 + text.length) / 2));
}

/** Without matching lines, so it can be a little out for a file whose line ends are mixed. */
function measure(box: Box): number {
  const { text, original, convert } = box;
  if (!original) return bytesIn(text, "utf-8", false);
  const { bytes, charset } = fileOf(original);
  if (isLeftAlone(box)) return bytes.length;
  const endsInCrlf = /^[^\n]*\r\n/.test(new TextDecoder(charset).decode(bytes.subarray(0, 16_384)));
  if (convert) return bytesIn(text, "utf-8", endsInCrlf);
  const before = bytesIn(firstTextOf(original), charset, endsInCrlf);
  return Math.max(0, bytes.length - before + bytesIn(text, charset, endsInCrlf));
}

/** By the box's id, so that typing elsewhere in the form does not measure a large text again. */
const measured = new Map<number, Box & { size: number }>();

export function sizeOf(file: EditorFile): number {
  if (!("text" in file)) return "blob" in file ? file.blob.size : file.size;
  // A server must not keep what it has rendered.
  if (typeof window === "undefined") return measure(file);
  const last = measured.get(file.id);
  const isSame =
    last?.text === file.text && last.original === file.original && last.convert === file.convert;
  const size = isSame ? last.size : measure(file);
  measured.set(file.id, { ...file, size });
  return size;
}

export const sizeOfAll = (files: EditorFile[]): number =>
  files.reduce((sum, file) => sum + sizeOf(file), 0);
