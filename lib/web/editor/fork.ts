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

/** Never wider than the original's. A fork has no password, so that of a gated paste starts private. */
function audienceOfFork({ visibility, team, gated }: PasteDetails): Partial<EditorContent> {
  if (!needsAccount(visibility)) return {};
  return gated ? { visibility: "private" } : { visibility, team: team ?? "" };
}

/** A paste as the editor's starting point. What a text box cannot hold stays on the server. */
export function forkOf(paste: PasteDetails<OpenedFile>): EditorContent {
  const { key, title, files, secret } = paste;
  let room = LONGEST_IN_BOX;
  const forked = files.map((file, id): EditorFile => {
    const labels = { id, name: file.name ?? "", language: file.language ?? "auto" };
    const copy = { ...labels, copyOf: `${key}/${labels.name}`, size: file.size };
    if (file.image) return { ...copy, image: file.image };
    // HTML has no way to spell a NUL.
    const text = file.size <= room ? textOf(file) : undefined;
    if (text === undefined || text.includes("\0") || roomTaken(text) > room) return copy;
    room -= Math.max(file.size, roomTaken(text));
    const { charset, bytes } = file;
    return {
      ...labels,
      text: withLineFeeds(text),
      original: { name: labels.name, charset, base64: bytes.toString("base64") },
      charset: isPlainUtf8(file) ? undefined : charset,
    };
  });
  return {
    ...BLANK_CONTENT,
    ...audienceOfFork(paste),
    title: title ?? "",
    files: forked,
    forked: true,
    secret,
  };
}
