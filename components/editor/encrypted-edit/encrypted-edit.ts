import { asAttachment } from "@/components/editor/encryption/encrypted-form";
import { NOT_PREPARED } from "@/components/editor/sending/finished-form";
import { saveEdit } from "@/components/editor/sending/save-edit";
import type { Sending } from "@/components/editor/sending/send";
import { encryptInWorker } from "@/components/encryption/in-worker";
import type { ClearPaste } from "@/lib/encryption/clear-paste";
import { PROOF_HEADER, withSecret } from "@/lib/encryption/link";
import { proofOf } from "@/lib/encryption/secret";
import { cleanLabel } from "@/lib/pastes/names";
import { historyPath } from "@/lib/pastes/paths";
import type { Side } from "@/lib/text/merge-lines";
import {
  type Conflict,
  type EditorContent,
  formOfContent,
  isBlank,
} from "@/lib/web/editor/editor-content";
import type { Failure } from "@/lib/web/editor/failure";
import type { EditFailure } from "@/lib/web/editor/revise";
import type { Written } from "./merge-text";
import { readRevision } from "./read-revision";
import { sameText, type Text } from "./same-text";

/** What the server asks about when both edits have a new age file. */
const AGE_FILE_CLASH = "file-0";
/** Marks the clashes that were found here, of which the server hears nothing. */
const INSIDE = "inside-";

type Merged = { text: Text; clashes: Conflict["clashes"] };

const isOutside = ({ id }: { id: string }): boolean =>
  id !== AGE_FILE_CLASH && !id.startsWith(INSIDE);

async function textOf({ title, files }: EditorContent): Promise<Text<Written> | Failure> {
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

/** The saving of one form, which began with `base`. */
export class EncryptedEdit {
  private readonly inDoubt: EditorContent[] = [];
  /** Encrypting never gives the same bytes twice, and the server knows a repeated save by its bytes. */
  private readonly encrypted: { text: Text; blob: Blob }[] = [];
  /** The other edit that the form's notice is about, if its text could be read. */
  private theirs?: { revision: number; paste: ClearPaste };

  constructor(
    private readonly key: string,
    private readonly secret: string,
    private readonly base: ClearPaste,
  ) {}

  async save(content: EditorContent, sending: Sending): Promise<EditFailure | undefined> {
    const proven = { ...sending, headers: { [PROOF_HEADER]: proofOf(this.secret) } };
    const failure = await saveEdit(this.key, content, proven, this.inDoubt, (sent) =>
      this.formOf(sent),
    );
    const conflict = failure?.meanwhile;
    if (!conflict) return failure;
    const href = withSecret(historyPath(this.key, conflict.revision), this.secret);
    return { ...failure, meanwhile: { ...(await this.inDetail(conflict, content)), href } };
  }

  private async merged(
    mine: Text<Written>,
    theirs: ClearPaste,
    keep: Record<string, Side> = {},
  ): Promise<Merged | undefined> {
    const rules = await import("./merge-text").catch(() => undefined);
    const clashes: Merged["clashes"] = [];
    const text = rules?.mergeText(this.base, mine, theirs, (id, clash) => {
      clashes.push({ id: INSIDE + id, text: clash });
      return keep[INSIDE + id] ?? "mine";
    });
    return text && { text, clashes };
  }

  /** The server can only offer one whole version or the other. That stands if they cannot be merged here. */
  private async inDetail(conflict: Conflict, content: EditorContent): Promise<Conflict> {
    const { revision, clashes } = conflict;
    if (!clashes.some(({ id }) => id === AGE_FILE_CLASH)) return conflict;
    this.theirs = undefined;
    const [mine, paste] = await Promise.all([
      textOf(content),
      readRevision(this.key, revision, this.secret),
    ]);
    if ("detail" in mine || typeof paste === "string") return conflict;
    const merged = await this.merged(mine, paste);
    if (!merged) return conflict;
    this.theirs = { revision, paste };
    return { ...conflict, clashes: [...merged.clashes, ...clashes.filter(isOutside)] };
  }

  private async ageFileOf(text: Text): Promise<Blob | string> {
    const known = this.encrypted.find((each) => sameText(text, each.text));
    if (known) return known.blob;
    const files = text.files.map(({ name, language, charset, bytes }) => ({
      name,
      language,
      charset,
      content: bytes,
    }));
    const made = await encryptInWorker({ title: text.title, files }, this.secret);
    if (typeof made === "string") return made;
    const blob = new Blob([made.ageFile]);
    this.encrypted.push({ text, blob });
    return blob;
  }

  private async formOf(content: EditorContent): Promise<FormData | EditFailure> {
    const { conflict, onTop } = content;
    const mine = await textOf(content);
    if ("detail" in mine) return mine;
    const theirs = onTop?.revision === this.theirs?.revision ? this.theirs?.paste : undefined;
    const merged = theirs && (await this.merged(mine, theirs, onTop?.keep));
    // What was typed since the notice may clash too.
    if (conflict && merged?.clashes.some(({ id }) => !onTop?.keep[id])) {
      const clashes = [...merged.clashes, ...conflict.clashes.filter(isOutside)];
      return { detail: conflict.detail, meanwhile: { ...conflict, clashes } };
    }

    const text = merged?.text ?? mine;
    const blob = sameText(text, theirs ?? this.base) ? undefined : await this.ageFileOf(text);
    if (typeof blob === "string") return { detail: blob };
    const answers = Object.entries(onTop?.keep ?? {}).filter(([id]) => !id.startsWith(INSIDE));
    if (merged) answers.push([AGE_FILE_CLASH, "mine"]);
    return formOfContent({
      ...content,
      title: "",
      files: blob ? [{ id: 0, name: "", language: "auto", blob }] : [],
      onTop: onTop && { ...onTop, keep: Object.fromEntries(answers) },
    });
  }
}
