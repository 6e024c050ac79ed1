import { textOf } from "@/lib/pastes/decode";
import type { OpenedPaste } from "@/lib/pastes/open";
import {
  BLANK_CONTENT,
  type EditorContent,
  type EditorFile,
  LONGEST_IN_BOX,
  withLineFeeds,
} from "./input/editor-content";

/** A paste as the editor's starting point. What a text box cannot hold stays on the server. */
export function forkOf({ key, title, files }: OpenedPaste): EditorContent {
  let room = LONGEST_IN_BOX;
  const forked = files.map((file, id): EditorFile => {
    const labels = { id, name: file.name ?? "", language: file.language ?? "auto" };
    // HTML has no way to spell a NUL.
    const text = file.size <= room ? textOf(file) : undefined;
    if (text === undefined || text.includes("\0")) {
      return { ...labels, copyOf: `${key}/${labels.name}`, size: file.size };
    }
    room -= file.size;
    return { ...labels, text: withLineFeeds(text) };
  });
  return { ...BLANK_CONTENT, title: title ?? "", files: forked };
}
