import { fetchCopy } from "@/components/editor/files/fetch-copy";
import { originalPath } from "@/components/editor/files/use-picture-urls";
import { asBytes, NOT_PREPARED } from "@/components/editor/sending/finished-form";
import { cleanLabel } from "@/lib/pastes/names";
import { type EditorContent, type EditorFile, isBlank } from "@/lib/web/editor/editor-content";
import type { Failure } from "@/lib/web/editor/failure";
import type { Labelled, Text } from "./same-text";

/** A file of the form, and the bytes that it stands for. */
export type Written = Labelled & { from: EditorFile };

async function asAttachment(file: EditorFile): Promise<EditorFile | Failure> {
  if ("blob" in file) return file;
  if ("text" in file) return asBytes(file, false);
  const { id, name, language, source = originalPath(file.copyOf) } = file;
  return fetchCopy(source, undefined, file.image?.type).then(
    ({ bytes, charset }) => ({ id, name, language, charset, blob: new Blob([bytes]) }),
    () => ({
      detail: `Could not fetch ${name || "the file"} from the original, so nothing was sent. Try again, or remove it.`,
    }),
  );
}

/** The form's title and the bytes of its files. The server works these out only for a plain paste. */
export async function textOf({ title, files }: EditorContent): Promise<Text<Written> | Failure> {
  const written: Written[] = [];
  for (const from of files.filter((file) => !isBlank(file))) {
    const file = await asAttachment(from).catch(() => undefined);
    if (file && "detail" in file) return file;
    const buffer = file && "blob" in file && (await file.blob.arrayBuffer().catch(() => undefined));
    if (!buffer) return { detail: NOT_PREPARED };
    const { name, language, charset } = file;
    const bytes = new Uint8Array(buffer);
    written.push({ name, language: language === "auto" ? null : language, charset, bytes, from });
  }
  return { title: cleanLabel(title), files: written };
}
