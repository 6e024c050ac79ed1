import type { Finding, Hider, ReportReason } from "@/lib/generated/prisma/client";
import { detailsOf, detailsWithoutText, type PasteDetails } from "@/lib/pastes/details";
import { isEncrypted } from "@/lib/pastes/encrypted";
import type { PasteRow } from "@/lib/pastes/rows";
import { platform } from "@/lib/platform/platform";
import { lastEntryOn } from "./audit";
import { WITH_SECRET } from "./given-secret";
import { findShared, mayRead, type ModerationRefusal } from "./moderation";
import { SHARED_SQL } from "./shared";

const SHOWN_REPORTS = 50;

type Evidence = {
  /** Null if it is not waiting for a moderator. */
  waitingSince: Date | null;
  hiddenBy: Hider | null;
  appeal: string | null;
  findings: Omit<Finding, "pasteKey">[];
  /** How many networks have reported it. */
  reportCount: number;
  reports: { reason: ReportReason; details: string; createdAt: Date; repeat: number }[];
  /** A reporter has given the key of this encrypted paste. */
  keyGiven: boolean;
  ownerEmail: string | null;
  /** Whether its address is still known, and so can be banned. */
  hasOrigin: boolean;
};

export type CaseFile = Evidence & {
  paste: PasteDetails;
  /** A decision names this, and is refused if the log has moved on. */
  lastEntry: string;
};

async function evidenceOn(row: PasteRow): Promise<Evidence> {
  const { db } = platform();
  const keyGiven =
    isEncrypted(row) &&
    (await db.report.count({ where: { pasteKey: row.key, ...WITH_SECRET } })) > 0;
  const found = await db.paste.findUnique({
    where: { key: row.key },
    select: {
      case: true,
      origin: { select: { createdAt: true } },
      owner: { select: { email: true } },
      findings: { omit: { pasteKey: true }, orderBy: { revision: "desc" } },
      reports: {
        select: { reason: true, details: true, createdAt: true, repeat: true },
        orderBy: { id: "asc" },
        take: SHOWN_REPORTS,
      },
      _count: { select: { reports: { where: { repeat: 0 } } } },
    },
  });
  return {
    waitingSince: found?.case?.openedAt ?? null,
    hiddenBy: row.hiddenBy,
    appeal: found?.case?.appeal ?? null,
    findings: found?.findings ?? [],
    reportCount: found?._count.reports ?? 0,
    reports: found?.reports ?? [],
    keyGiven,
    ownerEmail: found?.owner?.email ?? null,
    hasOrigin: Boolean(found?.origin),
  };
}

/** All that is known against a paste. Its title and file names are given only where its text would be. */
export async function findCaseFile(key: string): Promise<CaseFile | ModerationRefusal> {
  // Read first, so that it never covers more than is shown.
  const lastEntry = await lastEntryOn(key);
  const row = await findShared(key);
  if ("refused" in row) return row;
  const paste = (await mayRead(row))
    ? detailsWithoutText(row)
    : detailsOf({ ...row, title: null, run: null }, []);
  return { ...(await evidenceOn(row)), paste, lastEntry };
}

/** The queue: what people are waiting on (appeals and reports) first, and then the oldest. */
export async function listCases(
  limit: number,
  offset = 0,
): Promise<{ total: number; cases: CaseFile[] }> {
  const waiting = await platform().db.$queryRaw<{ key: string; total: number }[]>`
    SELECT key, count(*) OVER ()::int AS total FROM "Case" c JOIN "Paste" p ON p.key = c."pasteKey"
    WHERE ${SHARED_SQL} AND state <> 'burned' AND ("expiresAt" IS NULL OR "expiresAt" > ${new Date()})
    ORDER BY appeal IS NULL AND NOT EXISTS (SELECT FROM "Report" WHERE "pasteKey" = key), "openedAt"
    LIMIT ${limit} OFFSET ${offset}`;
  const files = await Promise.all(waiting.map(({ key }) => findCaseFile(key)));
  return {
    total: waiting[0]?.total ?? 0,
    cases: files.flatMap((file) => ("refused" in file ? [] : file)),
  };
}
