import { fetchCopy } from "@/components/editor/files/fetch-copy";
import { originalPath } from "@/components/editor/files/use-picture-urls";
import { asBytes, NOT_PREPARED } from "@/components/editor/sending/finished-form";
import { encryptInWorker } from "@/components/encryption/in-worker";
import { type EditorContent, type EditorFile, isBlank } from "@/lib/web/editor/editor-content";
import type { Failure } from "@/lib/web/editor/failure";

export type EncryptedForm = {
  /** Its one file is the age file, and it has no title. */
  content: EditorContent;
  secret: string;
  proof: string;
};

/** What the server does for a plain paste, which it cannot do here. */
export async function asAttachment(file: EditorFile): Promise<EditorFile | Failure> {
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

async function encrypt(content: EditorContent, given?: string): Promise<EncryptedForm | string> {
  const files = [];
  for (const file of content.files.filter((each) => !isBlank(each))) {
    const attached = await asAttachment(file);
    if (!("blob" in attached)) return "detail" in attached ? attached.detail : NOT_PREPARED;
    const { name, language, charset, blob } = attached;
    files.push({ name, language: language === "auto" ? null : language, charset, content: blob });
  }
  const encrypted = await encryptInWorker({ title: content.title, files }, given);
  if (typeof encrypted === "string") return encrypted;
  const { secret, proof, ageFile } = encrypted;
  const file = { id: 0, name: "", language: "auto", blob: new Blob([ageFile]) };
  return { content: { ...content, encrypted: true, title: "", files: [file] }, secret, proof };
}

/** The form as it is sent, under a new secret if none is given. A string says why it cannot be. */
export const encryptedForm = (
  content: EditorContent,
  secret?: string,
): Promise<EncryptedForm | string> => encrypt(content, secret).catch(() => NOT_PREPARED);
