import { isSameFile } from "@/components/editor/drafts/merge-draft";
import type { EditorContent } from "@/lib/web/editor/editor-content";
import { type EncryptedForm, encryptedForm } from "./encrypted-form";

type Clear = Pick<EditorContent, "title" | "files">;

/** What one form has encrypted so far. It is in the page's memory alone. */
export type EncryptedTries = { clear: Clear; form: EncryptedForm }[];

const LABELS = ["language", "charset", "convert"] as const;

const isSame = (a: Clear, b: Clear): boolean =>
  a.title === b.title &&
  a.files.length === b.files.length &&
  a.files.every(
    (file, at) =>
      isSameFile(file, b.files[at]) &&
      LABELS.every((label) => file[label] === b.files[at]?.[label]),
  );

/**
 * No two encryptions come out alike, and the server knows a repeat by its bytes. So the same text
 * gets the age file that it got before, and every text the same secret.
 */
export async function encryptOnce(
  content: EditorContent,
  tries: EncryptedTries,
): Promise<EncryptedForm | string> {
  const earlier = tries.find(({ clear }) => isSame(clear, content))?.form;
  if (earlier)
    return { ...earlier, content: { ...content, title: "", files: earlier.content.files } };
  const form = await encryptedForm(content, tries[0]?.form.secret);
  if (typeof form === "string") return form;
  // A try that was stopped may have finished meanwhile, under another secret.
  if (tries[0] && tries[0].form.secret !== form.secret) return encryptOnce(content, tries);
  tries.push({ clear: content, form });
  return form;
}
