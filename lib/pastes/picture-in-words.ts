import { describePicture } from "@/lib/text/picture-type";
import type { ComparedFile } from "./pair-files";

/** Between revisions, a picture is compared as one line that tells it from any other. */
export function pictureInWords(
  file: ComparedFile,
  sha256: (bytes: Uint8Array) => string,
): ComparedFile {
  const { name, image, bytes } = file;
  if (!image) return file;
  const line = `Image (${describePicture(image)}), SHA-256 ${sha256(bytes).slice(0, 12)}\n`;
  return { name, charset: "utf-8", bytes: Buffer.from(line) };
}
