// The server's side of a paste that was encrypted by its sender. Its one file is an age file.
import { isUtf8 } from "node:buffer";
import type { Member } from "@/lib/accounts/member";
import { platform } from "@/lib/platform/platform";
import { tokenMatches } from "@/lib/platform/token";
import type { Changes } from "./changes";
import type { Draft } from "./draft";
import type { PreparedFile } from "./prepare";
import { type CreateRefusal, type Invalid, invalid, type ReviseRefusal } from "./refusal";
import type { PasteRow } from "./rows";

const AGE_OPENING = Buffer.from("age-encryption.org/v1\n-> X25519 ");
const PROOF = /^[0-9a-f]{64}$/;

/** Text that only begins as an age file does, such as an example of the format, is not one. */
export const isAgeFile = (content?: string | Uint8Array): content is Uint8Array =>
  typeof content === "object" &&
  AGE_OPENING.equals(content.subarray(0, AGE_OPENING.length)) &&
  !isUtf8(content);

type Proven = Pick<PasteRow, "keyProofHash">;

export const isEncrypted = ({ keyProofHash }: Proven): boolean => keyProofHash !== null;

export const provesKey = ({ keyProofHash }: Proven, proof: string | undefined): boolean =>
  keyProofHash !== null && proof !== undefined && tokenMatches(proof, keyProofHash);

/** The words for whoever may not make a paste that no scanner can read. */
export function whyNoEncryption(member: Member | null | undefined): string | undefined {
  const { ENCRYPTION } = platform().settings;
  if (ENCRYPTION === "off") return "This site takes no encrypted pastes.";
  return ENCRYPTION === "members" && !member
    ? "Only members can encrypt a paste on this site. Sign in first."
    : undefined;
}

export const NEVER_LIVE = invalid("A live paste cannot be encrypted.");

export function lacksProof({ files }: Pick<Draft, "files">): Invalid | undefined {
  return files.some(({ content }) => isAgeFile(content))
    ? invalid(
        "That is an age file. To store it as an encrypted paste, send its key's SHA-256 as X-Key-Proof.",
      )
    : undefined;
}

type Asked = Partial<Pick<Draft, "title" | "visibility" | "live">> & { language?: string | null };

/** What a create or an edit of an encrypted paste cannot ask for. */
export function unfitForEncrypted(asked: Asked): Invalid | undefined {
  if (asked.visibility === "public")
    return invalid("An encrypted paste cannot be public, since nobody could read it from a list.");
  if (asked.live) return NEVER_LIVE;
  return asked.title || asked.language
    ? invalid("An encrypted paste keeps its title and languages inside, in .offcut.json.")
    : undefined;
}

/** A paste stays encrypted or not, and under one key, so that its link goes on working. */
export function unfitEdit(row: PasteRow, changes: Changes): ReviseRefusal | undefined {
  const newText = changes.files !== undefined || changes.content !== undefined;
  if (!isEncrypted(row)) {
    return changes.keyProof === undefined
      ? undefined
      : invalid("A paste cannot be encrypted afterwards. Make a new one, and delete this one.");
  }
  if (changes.charset)
    return invalid("An encrypted paste keeps its charsets inside, in .offcut.json.");
  return newText && !changes.restores && !provesKey(row, changes.keyProof)
    ? { refused: "key_not_proven" }
    : unfitForEncrypted(changes);
}

export function prepareEncrypted(
  { files, keyProof = "" }: Pick<Draft, "files" | "keyProof">,
  member: Member | undefined,
  maxBytes: number,
): PreparedFile[] | CreateRefusal {
  const detail = whyNoEncryption(member);
  if (detail) return { refused: "no_encryption", detail };
  if (!PROOF.test(keyProof))
    return invalid("X-Key-Proof must be the SHA-256 of the key, as 64 hexadecimal digits.");
  return prepareAgeFile(files, maxBytes);
}

/** A name is dropped, since `curl -T` sends one unasked. The charset is one that 0.1.0 can decode. */
export function prepareAgeFile(
  [file, ...others]: Draft["files"],
  maxBytes: number,
): PreparedFile[] | CreateRefusal {
  const bytes = file?.content;
  if (others.length > 0 || !isAgeFile(bytes)) {
    return invalid(
      "The text of an encrypted paste must be one binary age file, for an X25519 key.",
    );
  }
  if (bytes.length > maxBytes) return { refused: "too_large", maxBytes };
  return (
    unfitForEncrypted({ language: file?.language }) ?? [
      { name: null, language: null, charset: "utf-8", bytes },
    ]
  );
}
