import { BLANK_FILE, type EditorFile, isBlank } from "@/lib/web/editor/editor-content";
import { firstTextOf, type HeldOriginal, isLeftAlone } from "@/lib/web/editor/original";
import { reread } from "@/lib/web/editor/reread";

export function append(files: EditorFile[], added: EditorFile[]): EditorFile[] {
  const firstId = Math.max(-1, ...files.map(({ id }) => id)) + 1;
  return [...files, ...added.map((file, index) => ({ ...file, id: firstId + index }))];
}

export function without(files: EditorFile[], id: number): EditorFile[] {
  const rest = files.length > 1 ? files : append(files, [BLANK_FILE]);
  return rest.filter((file) => file.id !== id);
}

/** An extension says more about this file than the last paste's language does. */
export function renamed(file: EditorFile, name: string): EditorFile {
  const yields = file.languageRemembered && /\.\w+$/.test(name);
  return { ...file, name, language: yields ? "auto" : file.language };
}

/** Undoing the last change lets a box take the charset that its changes kept it from. */
export function typedIn(file: EditorFile, text: string): EditorFile {
  const typed = { ...file, text };
  return isLeftAlone(typed) ? reread(typed) : typed;
}

/** Attachments take the place of an untouched box. */
export const attach = (files: EditorFile[], added: EditorFile[]): EditorFile[] =>
  append(files, added).filter((file) => !isBlank(file));

/** A box for a file whose bytes the browser has. */
export function boxOf(
  { id, name, language }: Pick<EditorFile, "id" | "name" | "language">,
  original: HeldOriginal,
): EditorFile {
  const text = firstTextOf(original);
  const isPlain = original.charset === "utf-8" && !text.includes("\uFFFD");
  return { id, name, language, text, original, charset: isPlain ? undefined : original.charset };
}
