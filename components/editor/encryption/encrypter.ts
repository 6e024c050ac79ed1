import { NOT_PREPARED } from "@/components/editor/sending/finished-form";
import { encryptInWorker } from "@/components/encryption/in-worker";
import type { EditorFile } from "@/lib/web/editor/editor-content";
import type { Failure } from "@/lib/web/editor/failure";
import { sameText, type Text } from "./same-text";

/**
 * The age files of one form, in the page's memory alone. No two encryptions come out alike, and the
 * server knows a repeat by its bytes. So the same text gets the file that it got before.
 */
export class Encrypter {
  private readonly made: { text: Text; file: EditorFile }[] = [];

  /** Every text gets the same key. A new paste has none until its first is encrypted. */
  constructor(public key?: { secret: string; proof: string }) {}

  async ageFileOf(text: Text): Promise<EditorFile | Failure> {
    const known = this.made.find((each) => sameText(text, each.text));
    if (known) return known.file;
    const files = text.files.map(({ name, language, charset, bytes }) => ({
      name,
      language,
      charset,
      content: bytes,
    }));
    const encrypted = await encryptInWorker({ title: text.title, files }, this.key?.secret).catch(
      () => NOT_PREPARED,
    );
    if (typeof encrypted === "string") return { detail: encrypted };
    const { secret, proof, ageFile } = encrypted;
    this.key ??= { secret, proof };
    // A try that was stopped may have finished meanwhile, under another secret.
    if (this.key.secret !== secret) return this.ageFileOf(text);
    const file = { id: 0, name: "", language: "auto", blob: new Blob([ageFile]) };
    this.made.push({ text, file });
    return file;
  }
}
