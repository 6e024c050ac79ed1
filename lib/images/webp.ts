import { type Container, numberAt, spellNumber } from "./container";
import { orientationAlone } from "./exif";

const HEADER_BYTES = 12;
const DRAWING = ["VP8X", "VP8 ", "VP8L", "ALPH", "ANIM", "ANMF", "ICCP"];

/** In the first byte of the VP8X chunk, which announces the others. */
const [HAS_EXIF, HAS_XMP] = [0x08, 0x04];

const chunkOf = (type: string, content: string): string =>
  type + spellNumber(content.length, 4, true) + content;

export function readWebp(file: string): Container {
  const fileEnd = Math.min(file.length, 8 + numberAt(file, 4, 4, true));
  let chunks = "";
  let exif: string | undefined;
  for (let at = HEADER_BYTES, end = at; at < fileEnd; at = end) {
    const [type, size] = [file.slice(at, at + 4), numberAt(file, at + 4, 4, true)];
    end = at + 8 + size + (size % 2);
    if (DRAWING.includes(type)) chunks += file.slice(at, end);
    else if (type === "EXIF") exif ??= orientationAlone(file.slice(at + 8, end));
  }
  if (chunks.startsWith("VP8X")) {
    const flags = (numberAt(chunks, 8, 1) & ~(HAS_EXIF | HAS_XMP)) | (exif ? HAS_EXIF : 0);
    chunks = chunks.slice(0, 8) + spellNumber(flags, 1) + chunks.slice(9);
    if (exif) chunks += chunkOf("EXIF", exif);
  }
  return { hidden: [], bare: chunkOf("RIFF", `WEBP${chunks}`) };
}
