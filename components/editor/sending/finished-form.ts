import { runJob } from "@/components/workers/run-job";
import type { EncodedText } from "@/lib/text/decode";
import type { EditedText } from "@/lib/text/write-back";
import {
  type Box,
  type EditorContent,
  type EditorFile,
  formOfContent,
  isBlank,
} from "@/lib/web/editor/editor-content";
import type { Failure } from "@/lib/web/editor/failure";
import { fileOf, isHeld, isLeftAlone } from "@/lib/web/editor/original";
import { whyNotReread } from "@/lib/web/editor/reread";
import { unwritable } from "@/lib/web/editor/unwritable";

/** A longer text is sent as bytes. As a field, its line breaks would double, for the server to undo. */
const LONGEST_FIELD = 512 * 1024;

export const NOT_PREPARED =
  "This browser could not prepare the text, so nothing was sent. Try again.";

async function writeInWorker(
  edited: EditedText,
  signal?: AbortSignal,
): Promise<EncodedText | undefined> {
  signal?.throwIfAborted();
  return runJob(new Worker(new URL("./write-back.worker.ts", import.meta.url)), edited, signal);
}

export async function asBytes(
  box: Box,
  isEdit: boolean,
  signal?: AbortSignal,
): Promise<EditorFile | Failure> {
  const { id, name, language, text, original, convert } = box;
  const labels = { id, name, language };
  if (!original) return { ...labels, blob: new Blob([text]), charset: "utf-8" };
  const misread = whyNotReread(box);
  if (misread) return { detail: misread };
  const file = fileOf(original);
  const leftAlone = isLeftAlone(box);
  // A fork sends it even so, since its original may have been changed or deleted.
  if (leftAlone && isEdit && isHeld(original) && original.copyOf)
    return { ...labels, copyOf: original.copyOf, size: file.bytes.length, charset: file.charset };

  const written = leftAlone ? file : await writeInWorker({ file, text, asUtf8: convert }, signal);
  if (!written) return { detail: unwritable(name, file.charset) };
  // An attachment whose charset nobody chose still has it detected.
  const isKnown = original.name !== undefined || box.charset !== undefined;
  return {
    ...labels,
    blob: new Blob([written.bytes as Uint8Array<ArrayBuffer>]),
    charset: isKnown ? written.charset : undefined,
    origin: original.name,
  };
}

const travelsAsText = (box: Box): boolean =>
  isBlank(box) || (!isHeld(box.original) && box.text.length <= LONGEST_FIELD);

/** The form to send. No large file is in it twice, as both its text and its original. */
export async function finishedForm(
  content: EditorContent,
  signal?: AbortSignal,
): Promise<FormData | Failure> {
  // Only an age file may leave under that name.
  if (
    content.encrypted &&
    (content.title || content.files.some((file) => file.name || !("blob" in file)))
  )
    return { detail: NOT_PREPARED };
  const isEdit = content.editing !== undefined;
  const files: EditorFile[] = [];
  for (const file of content.files) {
    const finished =
      "text" in file && !travelsAsText(file)
        ? await asBytes(file, isEdit, signal).catch(() => ({ detail: NOT_PREPARED }))
        : file;
    if ("detail" in finished) return finished;
    files.push(finished);
  }
  return formOfContent({ ...content, files });
}
