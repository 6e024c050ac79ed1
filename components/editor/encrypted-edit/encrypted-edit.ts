import { Encrypter } from "@/components/editor/encryption/encrypter";
import { sameText, type Text } from "@/components/editor/encryption/same-text";
import { textOf, type Written } from "@/components/editor/encryption/text-of";
import { saveEdit } from "@/components/editor/sending/save-edit";
import { type Sending, unlessStopped } from "@/components/editor/sending/send";
import type { ClearPaste } from "@/lib/encryption/clear-paste";
import { PROOF_HEADER, withSecret } from "@/lib/encryption/link";
import { proofOf } from "@/lib/encryption/secret";
import { historyPath } from "@/lib/pastes/paths";
import type { Side } from "@/lib/text/merge-lines";
import { type Conflict, type EditorContent, formOfContent } from "@/lib/web/editor/editor-content";
import type { EditFailure } from "@/lib/web/editor/revise";
import { readRevision } from "./read-revision";

/** What the server asks about when both edits have a new age file. */
const AGE_FILE_CLASH = "file-0";
/** Marks the clashes that were found here, of which the server hears nothing. */
const INSIDE = "inside-";

type Merged = { text: Text; clashes: Conflict["clashes"] };

const isOutside = ({ id }: { id: string }): boolean =>
  id !== AGE_FILE_CLASH && !id.startsWith(INSIDE);

/** The saving of one form, which began with `base`. */
export class EncryptedEdit {
  private readonly inDoubt: EditorContent[] = [];
  private readonly encrypter: Encrypter;
  /** The other edit that the form's notice is about, if its text could be read. */
  private theirs?: { revision: number; paste: ClearPaste };

  constructor(
    private readonly key: string,
    private readonly secret: string,
    private readonly base: ClearPaste,
  ) {
    this.encrypter = new Encrypter({ secret, proof: proofOf(secret) });
  }

  async save(content: EditorContent, sending: Sending): Promise<EditFailure | undefined> {
    const proven = { ...sending, headers: { [PROOF_HEADER]: proofOf(this.secret) } };
    const failure = await saveEdit(this.key, content, proven, this.inDoubt, (sent) =>
      this.formOf(sent),
    );
    const conflict = failure?.meanwhile;
    if (!conflict) return failure;
    const href = withSecret(historyPath(this.key, conflict.revision), this.secret);
    const detailed = await unlessStopped(this.inDetail(conflict, content), sending.signal);
    return "clashes" in detailed ? { ...failure, meanwhile: { ...detailed, href } } : detailed;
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
    const isNew = !sameText(text, theirs ?? this.base);
    const ageFile = isNew ? await this.encrypter.ageFileOf(text) : undefined;
    if (ageFile && "detail" in ageFile) return ageFile;
    const answers = Object.entries(onTop?.keep ?? {}).filter(([id]) => !id.startsWith(INSIDE));
    if (merged) answers.push([AGE_FILE_CLASH, "mine"]);
    return formOfContent({
      ...content,
      title: "",
      files: ageFile ? [ageFile] : [],
      onTop: onTop && { ...onTop, keep: Object.fromEntries(answers) },
    });
  }
}
