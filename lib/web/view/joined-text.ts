import type { OpenedFile, OpenedPaste } from "@/lib/pastes/open";
import { rawPath } from "@/lib/pastes/paths";
import { textOf } from "@/lib/text/decode";
import { fileHeading } from "@/lib/text/file-heading";
import { describePicture } from "@/lib/text/picture-type";

/** A whole paste for a client that takes one text. A picture is a line that says where to get it. */
export function joinedText({ key, files }: OpenedPaste, origin: string): string {
  const inWords = (file: OpenedFile): string =>
    file.image
      ? `Image (${describePicture(file.image)}): ${origin}${rawPath(key, file.name)}\n`
      : textOf(file);
  return files.length === 1
    ? inWords(files[0])
    : files.map((file, index) => fileHeading(file.name, index) + inWords(file)).join("");
}
