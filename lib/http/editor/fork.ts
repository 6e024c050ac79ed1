import {
  BLANK_CONTENT,
  type EditorContent,
  type EditorFile,
  LONGEST_IN_BOX,
  roomTaken,
  withLineFeeds,
} from "@/lib/http/input/editor-content";
import { textOf } from "@/lib/pastes/decode";
import type { PasteDetails } from "@/lib/pastes/details";
import type { OpenedFile, OpenedPaste } from "@/lib/pastes/open";

/** A paste as the editor's starting point. What a text box cannot hold stays on the server. */
export function forkOf(
  paste: Pick<OpenedPaste, "key" | "title" | "visibility"> & { files: OpenedFile[] },
): EditorContent {
  const { key, title, files } = paste;
  let room = LONGEST_IN_BOX;
  const forked = files.map((file, id): EditorFile => {
    const labels = { id, name: file.name ?? "", language: file.language ?? "auto" };
    // HTML has no way to spell a NUL.
    const text = file.size <= room ? textOf(file) : undefined;
    if (text === undefined || text.includes("\0") || roomTaken(text) > room) {
      return { ...labels, copyOf: `${key}/${labels.name}`, size: file.size };
    }
    room -= Math.max(file.size, roomTaken(text));
    return { ...labels, text: withLineFeeds(text) };
  });
  const visibility = paste.visibility === "private" ? "private" : BLANK_CONTENT.visibility;
  return { ...BLANK_CONTENT, visibility, title: title ?? "", files: forked };
}

/** A protected paste's text never touches the browser's storage. */
export const mayKeepDraft = (paste: PasteDetails): boolean =>
  !paste.hasPassword && !paste.burnAfterReading && paste.visibility !== "private";
