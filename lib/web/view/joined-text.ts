import type { OpenedPaste } from "@/lib/pastes/open";
import { textOf } from "@/lib/text/decode";
import { fileHeading } from "@/lib/text/file-heading";

/** A whole paste for a client that takes one text. */
export const joinedText = ({ files }: OpenedPaste): string =>
  files.length === 1
    ? textOf(files[0])
    : files.map((file, index) => fileHeading(file.name, index) + textOf(file)).join("");
