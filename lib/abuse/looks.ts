import type { Member } from "@/lib/accounts/member";
import type { Busy } from "@/lib/limits/in-flight";
import type { Actor } from "@/lib/pastes/actor";
import { detailsOf, type PasteDetails } from "@/lib/pastes/details";
import { isEncrypted } from "@/lib/pastes/encrypted";
import { type OpenedOrDamaged, openWhatIsLeft } from "@/lib/pastes/open";
import type { PasteRow } from "@/lib/pastes/rows";
import { totalSize } from "@/lib/pastes/total-size";
import { platform } from "@/lib/platform/platform";
import { audit } from "./audit";
import { givenSecretOf } from "./given-secret";
import {
  findShared,
  isConfidential,
  mayRead,
  type ModerationRefusal,
  NO_OPEN_CASE,
} from "./moderation";
import { reporterHashOf } from "./reports";

/** A reload within this time is the same look. */
const SITTING_MS = 30 * 60 * 1000;

type Moderator = Actor & { member: Member };

/** `stillOpen`: the text is sent again only because the page that shows it is being redrawn. */
type Occasion = { stillOpen: boolean };

type LookRefusal = ModerationRefusal | Busy | typeof NO_OPEN_CASE | typeof NO_KEY_GIVEN;

const NO_KEY_GIVEN = { refused: "no_key_given" } as const;

/** An encrypted paste comes as its age file, with the secret that opens it. */
export type Look = PasteDetails<OpenedOrDamaged> & { givenSecret?: string };

async function isLogged(row: PasteRow, by: string, { stillOpen }: Occasion): Promise<boolean> {
  const { db } = platform();
  const { key: pasteKey, revision } = row;
  // Each case is a new leave to read a confidential paste.
  const open = isConfidential(row) ? await db.case.findUnique({ where: { pasteKey } }) : null;
  const since = Math.max(stillOpen ? 0 : Date.now() - SITTING_MS, open?.openedAt.getTime() ?? 0);
  const looks = await db.auditEntry.count({
    where: { pasteKey, revision, by, action: "look", at: { gte: new Date(since) } },
  });
  return looks > 0;
}

async function remarkOn(row: PasteRow, moderator: Moderator): Promise<string | null> {
  if (!isConfidential(row)) return null;
  const ownReports = await platform().db.report.count({
    where: { pasteKey: row.key, reporterHash: reporterHashOf(row.key, moderator) },
  });
  const ungated = row.passwordHash ? "Read without its password." : "Read without burning it.";
  const read = isEncrypted(row) ? "Read with the key that a reporter gave." : ungated;
  return ownReports > 0 ? `${read} It was reported from this moderator's own address.` : read;
}

/** A paste's text, hidden or not. It needs no password and burns nothing, so it is logged. */
export async function lookAt(
  key: string,
  moderator: Moderator,
  occasion: Occasion,
): Promise<Look | LookRefusal> {
  const row = await findShared(key);
  if ("refused" in row) return row;
  const givenSecret = isEncrypted(row) ? await givenSecretOf(row) : undefined;
  if (isEncrypted(row) && !givenSecret) return NO_KEY_GIVEN;
  if (!(await mayRead(row))) return NO_OPEN_CASE;
  const busy = await moderator.request?.hold(totalSize(row.files));
  if (busy) return busy;
  const files = await openWhatIsLeft(row, row.files);

  const by = moderator.member.email;
  if (!(await isLogged(row, by, occasion))) {
    const reason = await remarkOn(row, moderator);
    await audit(by, "look", key, { pasteKey: key, revision: row.revision, reason });
  }
  return { ...detailsOf(row, files), givenSecret };
}
