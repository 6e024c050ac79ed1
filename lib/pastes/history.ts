import { spend } from "@/lib/limits/limits";
import { platform } from "@/lib/platform/platform";
import type { Actor } from "./actor";
import { type OwnDetails, ownDetailsOf, type PasteDetails } from "./details";
import { findOwn, NOT_FOUND } from "./look-up";
import { asDraft } from "./merge-files";
import { type OpenedOrDamaged, openWhatIsLeft } from "./open";
import { DAMAGED, type ReviseRefusal } from "./refusal";
import { revisePaste } from "./revise";
import { firstRevisionFor, type Insider } from "./rights";
import { fileRowOf } from "./rows";
import { isDamaged } from "./sealed-text";
import { totalSize } from "./total-size";

// Earlier revisions are for the owner and the paste's team alone, because people edit to take a secret out.

export type RevisionSummary = {
  number: number;
  createdAt: Date;
  size: number;
  current: boolean;
  /** Who made it. They may have no account any more. */
  byId: string | null;
};

/** To anyone else the paste is not found, whatever its visibility. */
export async function inspectOwnPaste(
  key: string,
  { member }: Actor,
): Promise<OwnDetails | ReviseRefusal> {
  if (!member) return NOT_FOUND;
  const row = (await spend(["views", member.id])) ?? (await findOwn(key, member));
  return "refused" in row ? row : ownDetailsOf(row, member);
}

/** Newest first. */
export async function listRevisions(
  key: string,
  member: Insider,
): Promise<RevisionSummary[] | ReviseRefusal> {
  const row = await findOwn(key, member);
  if ("refused" in row) return row;
  const revisions = await platform().db.revision.findMany({
    where: { pasteKey: key, number: { gte: firstRevisionFor({ member }, row) } },
    orderBy: { number: "desc" },
    include: { files: { select: { size: true } } },
  });
  return revisions.map(({ number, createdAt, editorId, files }) => ({
    number,
    byId: editorId ?? row.ownerId,
    createdAt,
    size: totalSize(number === row.revision ? row.files : files),
    current: number === row.revision,
  }));
}

export async function openRevision(
  key: string,
  revision: number,
  { member, request }: Pick<Actor, "member" | "request">,
): Promise<OpenedOrDamaged[] | ReviseRefusal> {
  const row = member ? await findOwn(key, member) : NOT_FOUND;
  if ("refused" in row) return row;
  if (revision < firstRevisionFor({ member }, row)) return NOT_FOUND;
  const { pasteFile } = platform().db;
  const where = { pasteKey: key, revision };
  const files =
    revision === row.revision
      ? row.files
      : (await pasteFile.findMany({ where, orderBy: { position: "asc" } })).map(fileRowOf);
  if (files.length === 0) return NOT_FOUND;
  const busy = await request?.hold(totalSize(files));
  if (busy) return busy;

  const opened = await openWhatIsLeft(row, files);
  const wentMeanwhile = opened.some(isDamaged) && (await pasteFile.count({ where })) === 0;
  return wentMeanwhile ? NOT_FOUND : opened;
}

/** Makes an earlier revision's files the newest revision, so that nothing in between is lost. */
export async function restoreRevision(
  key: string,
  revision: number,
  actor: Actor,
): Promise<PasteDetails | ReviseRefusal> {
  const opened = await openRevision(key, revision, actor);
  if ("refused" in opened) return opened;
  if (opened.some(isDamaged)) return DAMAGED;
  return revisePaste(key, { files: opened.map(asDraft), restores: true }, actor);
}
