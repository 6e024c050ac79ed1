import type { Member } from "@/lib/accounts/member";
import type { Busy } from "@/lib/limits/in-flight";
import type { Actor } from "@/lib/pastes/actor";
import { detailsOf, type PasteDetails } from "@/lib/pastes/details";
import { type OpenedOrDamaged, openWhatIsLeft } from "@/lib/pastes/open";
import type { PasteRow } from "@/lib/pastes/rows";
import { totalSize } from "@/lib/pastes/total-size";
import { platform } from "@/lib/platform/platform";
import { audit } from "./audit";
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

type LookRefusal = ModerationRefusal | Busy | typeof NO_OPEN_CASE;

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
  const read = row.passwordHash ? "Read without its password." : "Read without burning it.";
  return ownReports > 0 ? `${read} It was reported from this moderator's own address.` : read;
}

/** A paste's text, hidden or not. It needs no password and burns nothing, so it is logged. */
export async function lookAt(
  key: string,
  moderator: Moderator,
  occasion: Occasion,
): Promise<PasteDetails<OpenedOrDamaged> | LookRefusal> {
  const row = await findShared(key);
  if ("refused" in row) return row;
  if (!(await mayRead(row))) return NO_OPEN_CASE;
  const busy = await moderator.request?.hold(totalSize(row.files));
  if (busy) return busy;
  const files = await openWhatIsLeft(row, row.files);

  const by = moderator.member.email;
  if (!(await isLogged(row, by, occasion))) {
    const reason = await remarkOn(row, moderator);
    await audit(by, "look", key, { pasteKey: key, revision: row.revision, reason });
  }
  return detailsOf(row, files);
}
