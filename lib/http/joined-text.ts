import { textOf } from "@/lib/pastes/decode";
import type { OpenedPaste } from "@/lib/pastes/open";

/** A whole paste for a client that takes one text. Several files are laid out as `head` would. */
export const joinedText = ({ files }: OpenedPaste): string =>
  files.length === 1
    ? textOf(files[0])
    : files.map((file) => `==> ${file.name} <==\n${textOf(file)}`).join("\n");
