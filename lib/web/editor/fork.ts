import { needsAccount } from "@/lib/pastes/audience";
import type { PasteDetails } from "@/lib/pastes/details";
import type { OpenedFile } from "@/lib/pastes/open";
import { textOf } from "@/lib/text/decode";
import { isPlainUtf8 } from "@/lib/text/plain-utf8";
import {
  BLANK_CONTENT,
  type EditorContent,
  type EditorFile,
  LONGEST_IN_BOX,
  roomTaken,
  withLineFeeds,
} from "./editor-content";

/** A paste as the editor's starting point. What a text box cannot hold stays on the server. */
export function forkOf(paste: PasteDetails<OpenedFile>): EditorContent {
  const { key, title, files, secret } = paste;
  let room = LONGEST_IN_BOX;
  const forked = files.map((file, id): EditorFile => {
    const labels = { id, name: file.name ?? "", language: file.language ?? "auto" };
    // HTML has no way to spell a NUL.
    const text = file.size <= room ? textOf(file) : undefined;
    if (text === undefined || text.includes("\0") || roomTaken(text) > room) {
      return { ...labels, copyOf: `${key}/${labels.name}`, size: file.size };
    }
    room -= Math.max(file.size, roomTaken(text));
    const { charset, bytes } = file;
    return {
      ...labels,
      text: withLineFeeds(text),
      original: { name: labels.name, charset, base64: bytes.toString("base64") },
      charset: isPlainUtf8(file) ? undefined : charset,
    };
  });
  const visibility = needsAccount(paste.visibility) ? "private" : BLANK_CONTENT.visibility;
  return { ...BLANK_CONTENT, visibility, title: title ?? "", files: forked, forked: true, secret };
}
