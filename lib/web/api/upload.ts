import { ENVELOPE_BYTES, readBody } from "@/lib/http/body";
import { charsetOfType } from "@/lib/http/claimed-charset";
import { chosenPassword } from "@/lib/http/credentials";
import type { Incoming } from "@/lib/http/message";
import { isMultipart, parseMultipart, type Part } from "@/lib/http/multipart";
import type { Draft, DraftFile } from "@/lib/pastes/draft";
import { isList } from "@/lib/pastes/options";
import type { CreateRefusal } from "@/lib/pastes/refusal";
import { draftFrom } from "./options";

type Field = [name: string, value: string];
type Upload = { files: DraftFile[]; fields: Field[] };

/** The fields that carry text even without a file name: ours, hastebin's, sprunge's and ix.io's. */
const TEXT_FIELD = /^(file|content|data|sprunge|f:\d+)$/;

const isText = ({ field, fileName }: Part): boolean =>
  (fileName !== undefined && field !== "password") || TEXT_FIELD.test(field);

async function readForm(
  request: Incoming,
  type: string,
  maxBytes: number,
): Promise<Upload | CreateRefusal> {
  const body = await readBody(request, { cap: maxBytes + ENVELOPE_BYTES, maxBytes });
  const parts = "refused" in body ? body : await parseMultipart(body, type);
  if ("refused" in parts) return parts;
  return {
    // curl calls standard input "-".
    files: parts.filter(isText).map(({ fileName, contentType, bytes }) => ({
      name: fileName === "-" ? null : fileName,
      content: bytes,
      claimedCharset: charsetOfType(contentType),
    })),
    fields: parts
      .filter((part) => !isText(part))
      .map(({ field, bytes }) => [field, bytes.toString()]),
  };
}

async function readBare(
  request: Incoming,
  file: Omit<DraftFile, "content">,
  maxBytes: number,
): Promise<Upload | CreateRefusal> {
  const content = await readBody(request, { cap: maxBytes, maxBytes });
  return "refused" in content ? content : { files: [{ ...file, content }], fields: [] };
}

/** Of a repeated field the last counts, unless it is a list. */
function byName(fields: Iterable<Field>): Record<string, string> {
  const values = new Map<string, string>();
  for (const [name, value] of fields)
    values.set(name, isList(name) && values.has(name) ? `${values.get(name)},${value}` : value);
  return Object.fromEntries(values);
}

/** What a shell sends: a multipart form, or else the text itself, whatever type it claims to be. */
export async function readUploadDraft(
  request: Incoming,
  fileName: string | undefined,
  maxBytes: number,
): Promise<Draft | CreateRefusal> {
  const type = request.headers.get("content-type") ?? "";
  const upload = isMultipart(type)
    ? await readForm(request, type, maxBytes)
    : await readBare(request, { name: fileName, claimedCharset: charsetOfType(type) }, maxBytes);
  if ("refused" in upload) return upload;

  const { password } = byName(upload.fields);
  const fields = upload.fields.filter(([name]) => name !== "password");
  return draftFrom(
    upload.files,
    byName([...new URL(request.url).searchParams, ...fields]),
    chosenPassword(request.headers) ?? password,
  );
}
