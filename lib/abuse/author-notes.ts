import type { Actor } from "@/lib/pastes/actor";
import { isEncrypted } from "@/lib/pastes/encrypted";
import { lookUpAsAuthor } from "@/lib/pastes/look-up";
import type { RemoveRefusal } from "@/lib/pastes/refusal";
import { platform } from "@/lib/platform/platform";
import type { Secret } from "@/lib/text/secrets/secret";
import { isConfidential } from "./moderation";

/** What the scanners and moderators have to say to a paste's author, and to nobody else. */
export type AuthorNotes = {
  hiddenReason: string | null;
  appealed: boolean;
  /** When a moderator last chose to keep it hidden. */
  upheldAt: Date | null;
  /** An appeal would let a moderator read what they otherwise cannot. */
  confidential: boolean;
  encrypted: boolean;
  /** Null until the built-in scanners have run, which they never do on an encrypted paste. */
  secrets: Secret[] | null;
};

async function upheldAt(pasteKey: string): Promise<Date | null> {
  const latest = await platform().db.auditEntry.findFirst({
    where: { pasteKey, action: { in: ["hide", "keep hidden", "restore"] } },
    orderBy: { id: "desc" },
  });
  return latest?.action === "keep hidden" ? latest.at : null;
}

export async function authorNotes(
  key: string,
  actor: Actor,
  deleteToken = "",
): Promise<AuthorNotes | RemoveRefusal> {
  const { db } = platform();
  const row = await lookUpAsAuthor(key, actor, deleteToken);
  if ("refused" in row) return row;
  const revision = await db.revision.findUnique({
    where: { pasteKey_number: { pasteKey: key, number: row.revision } },
  });
  const appeals = await db.case.count({ where: { pasteKey: key, appeal: { not: null } } });
  const isUnscanned = isEncrypted(row) || Boolean(revision?.scanDueAt);
  return {
    hiddenReason: row.hiddenReason,
    appealed: appeals > 0,
    upheldAt: row.hiddenBy === "moderator" ? await upheldAt(key) : null,
    confidential: isConfidential(row),
    encrypted: isEncrypted(row),
    secrets: (revision?.secrets as Secret[] | null) ?? (isUnscanned ? null : []),
  };
}
