import { boxOf } from "@/components/editor/files/files";
import type { ClearPaste } from "@/lib/encryption/clear-paste";
import type { EditorContent, EditorFile } from "@/lib/web/editor/editor-content";

/** A paste that the browser holds, as the editor's files. None of them refers to the server. */
export function contentOf({ title, files }: ClearPaste): Pick<EditorContent, "title" | "files"> {
  return {
    title: title ?? "",
    files: files.map(({ name, language, charset, bytes, image }, id): EditorFile => {
      const labels = { id, name: name ?? "", language: language ?? "auto" };
      if (image) return { ...labels, image, blob: new Blob([bytes]) };
      return boxOf(labels, { name: labels.name, charset, bytes });
    }),
  };
}
