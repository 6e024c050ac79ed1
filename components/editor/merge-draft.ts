import type { EditorContent, EditorFile } from "@/lib/http/input/editor-content";
import { append } from "./files";

const bodyOf = (file: EditorFile): unknown =>
  "text" in file ? file.text : "blob" in file ? file.blob : file.copyOf;

const isSame = (a: EditorFile, b?: EditorFile): boolean =>
  b !== undefined && a.name === b.name && bodyOf(a) === bodyOf(b);

/**
 * Someone can type before the page's script has restored their draft. Neither may be lost: a title
 * changed since `initial` wins, and a changed file is added to the draft's.
 */
export function mergeDraft(
  initial: EditorContent,
  current: EditorContent,
  draft: Pick<EditorContent, "title" | "ttl" | "editing" | "files">,
): EditorContent {
  const typed = current.files.filter(
    (file) => ![...initial.files, ...draft.files].some((known) => isSame(file, known)),
  );
  return {
    ...current,
    title: current.title === initial.title ? draft.title : current.title,
    ttl: draft.ttl,
    // A draft of an older revision must still meet its conflict.
    editing: draft.editing,
    files: draft.files.length > 0 ? append(draft.files, typed) : current.files,
  };
}

export const isUntouched = (initial: EditorContent, current: EditorContent): boolean =>
  current.title === initial.title &&
  current.files.length === initial.files.length &&
  current.files.every((file, index) => isSame(file, initial.files[index]));
