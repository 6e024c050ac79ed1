import { needsAccount } from "@/lib/pastes/audience";
import type { Fork } from "@/components/editor/fork-handoff";
import {
  BLANK_CONTENT,
  BLANK_FILE,
  type EditorContent,
  type EditorFile,
  isBlank,
  LONGEST_IN_BOX,
  roomTaken,
  withLineFeeds,
} from "@/lib/web/editor/editor-content";
import { boxTextOf } from "@/lib/web/editor/original";

export function sizeOf(file: EditorFile): number {
  // Unless it is converted, a file that is not UTF-8 is saved as the bytes that it came with.
  if (file.original && file.charset && !file.convert) return atob(file.original.base64).length;
  if ("text" in file) return new TextEncoder().encode(file.text).length;
  return "blob" in file ? file.blob.size : file.size;
}

export const sizeOfAll = (files: EditorFile[]): number =>
  files.reduce((sum, file) => sum + sizeOf(file), 0);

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

/** Text too long for a box. It is still typed text, so it is UTF-8 with LF. */
export function asAttachment(
  { id, name, language, languageRemembered }: EditorFile,
  text: string,
): EditorFile {
  return { id, name, language, languageRemembered, blob: new Blob([withLineFeeds(text)]) };
}

/** Attachments take the place of an untouched box. */
export const attach = (files: EditorFile[], added: EditorFile[]): EditorFile[] =>
  append(files, added).filter((file) => !isBlank(file));

export function contentOfFork({ title, visibility, files }: Fork): EditorContent {
  let room = LONGEST_IN_BOX;
  const forked = files.map(({ name, language, charset, bytes, image }, id): EditorFile => {
    const labels = { id, name: name ?? "", language: language ?? "auto" };
    if (image) return { ...labels, image, blob: new Blob([bytes]) };
    const attached = { ...labels, charset, blob: new Blob([bytes]) };
    if (bytes.length > room) return attached;
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const original = { name: labels.name, charset, base64 };
    const text = boxTextOf(original);
    if (roomTaken(text) > room) return attached;
    room -= Math.max(bytes.length, roomTaken(text));
    const plain = charset === "utf-8" && !text.includes("\uFFFD");
    return { ...labels, text, original, charset: plain ? undefined : charset };
  });
  return {
    ...BLANK_CONTENT,
    ...(needsAccount(visibility) && { visibility: "private" }),
    title: title ?? "",
    files: forked,
    forked: true,
  };
}
