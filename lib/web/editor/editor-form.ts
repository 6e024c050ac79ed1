import { ENVELOPE_BYTES, readBody } from "@/lib/http/body";
import { keyProofIn } from "@/lib/http/credentials";
import { inTurnIfLarge } from "@/lib/limits/large-work";
import type { Incoming } from "@/lib/http/message";
import { parseMultipart } from "@/lib/http/multipart";
import { problemOf } from "@/lib/http/problems";
import type { Actor, Reader } from "@/lib/pastes/actor";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import type { Draft, DraftFile } from "@/lib/pastes/draft";
import { MAX_FILES } from "@/lib/pastes/most-files";
import { openPaste } from "@/lib/pastes/open";
import { TOO_MANY_FILES } from "@/lib/pastes/prepare";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";
import { inTurn } from "@/lib/platform/in-turn";
import { draftFrom } from "@/lib/web/api/options";
import {
  contentOfForm,
  type EditorContent,
  type EditorFile,
  isBlank,
  queryOf,
} from "./editor-content";
import { MOST_BYTES_CARRIED } from "./original";
import { type FileContent, readBox } from "./read-box";
import { reread, whyNotReread } from "./reread";

async function readCopy(copyOf: string, reader: Reader): Promise<FileContent> {
  const [key = "", name] = copyOf.split("/");
  const paste = await openPaste(key, reader, { only: name ? { name } : "first" });
  return "refused" in paste
    ? invalid(`A file of the forked paste could not be copied. ${problemOf(paste).detail}`)
    : { content: paste.files[0].bytes, charset: paste.files[0].charset };
}

export async function readFile(file: EditorFile, actor: Actor): Promise<FileContent> {
  if ("text" in file) return readBox(file, actor);
  if ("copyOf" in file) return readCopy(file.copyOf, actor);
  return { content: new Uint8Array(await file.blob.arrayBuffer()), charset: file.charset };
}

export async function readEditorDraft(
  content: EditorContent,
  actor: Actor,
): Promise<Draft | CreateRefusal> {
  const maxBytes = maxPasteBytes(actor);
  const filled = content.files.filter((file) => !isBlank(file));
  if (filled.length > MAX_FILES) return TOO_MANY_FILES;
  const read: DraftFile[] = [];
  let size = 0;
  for (const file of filled) {
    const body = await readFile(file, actor);
    if ("refused" in body) return body;
    // Counted on the way, as a small form can ask for many large copies.
    size += Buffer.byteLength(body.content);
    if (size > maxBytes) return { refused: "too_large", maxBytes };
    const labels = content.keyProof === undefined && { name: file.name, language: file.language };
    read.push({ ...labels, ...body });
  }
  const draft = draftFrom(read, queryOf(content), content.password || undefined);
  return "refused" in draft ? draft : { ...draft, keyProof: content.keyProof };
}

/** Without scripts, a box comes as it was first read. Matching a much longer text would hold the thread. */
const awaitsRereading = (file: EditorFile): boolean =>
  "text" in file && whyNotReread(file) !== undefined && file.text.length <= 2 * MOST_BYTES_CARRIED;

export async function readFormContent(
  form: Iterable<[string, string | File]>,
): Promise<EditorContent> {
  const fields = [...form];
  const length = fields.reduce(
    (sum, [, value]) => sum + (typeof value === "string" ? value.length : 0),
    0,
  );
  const content = await inTurnIfLarge(length, () => contentOfForm(fields));
  const files: EditorFile[] = [];
  for (const file of content.files)
    files.push(awaitsRereading(file) ? await inTurn(() => reread(file)) : file);
  return { ...content, files };
}

/** The form as the editor's script sends it. */
export async function readEditorContent(
  request: Incoming,
  maxBytes: number,
): Promise<EditorContent | CreateRefusal> {
  // Text made only of line breaks doubles in a form.
  const body = await readBody(request, { cap: 2 * maxBytes + ENVELOPE_BYTES, maxBytes });
  if ("refused" in body) return body;
  const parts = await parseMultipart(body, request.headers.get("content-type") ?? "");
  if ("refused" in parts) return parts;
  const content = await readFormContent(
    parts.map(({ field, fileName, bytes }) => [
      field,
      fileName ? new File([new Uint8Array(bytes)], fileName) : bytes.toString(),
    ]),
  );
  return { ...content, keyProof: keyProofIn(request.headers) };
}
