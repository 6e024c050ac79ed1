import type { Picture } from "@/lib/text/picture-type";
import { isListed, isPublic, sharedCacheSeconds } from "./access";
import { type Byline, bylineOf } from "./byline";
import { cacheTagOf, growthTagOf, signerKeyOf } from "./cache-tag";
import { type Run, runOf } from "./live/run";
import { optionsOfRow, ownerOptionsIn } from "./option-columns";
import type { OwnerOptions, StoredOptions } from "./options";
import { type Protection, protectionOfRow } from "./protection";
import { type Insider, keeps, wrote } from "./rights";
import type { FileRow, PasteRow } from "./rows";

export type FileDetails = Omit<FileRow, "objectId" | "image"> & {
  image?: Picture;
  /** Changes whenever the bytes do. */
  version: string;
};

type Settings = StoredOptions & Protection;

/** What an admitted reader may know of a paste. It holds no hash and no key to the text. */
export type PasteDetails<File = FileDetails> = Settings &
  Byline & {
    key: string;
    hasOwner: boolean;
    teamName: string | null;
    /** Only its owner ever sees this be true. */
    hidden: boolean;
    hiddenReason: string | null;
    revision: number;
    /** Under any limit that it has had. */
    viewsUsed: number;
    createdAt: Date;
    expiresAt: Date | null;
    listed: boolean;
    /** Null unless it is live, or was. */
    run: Run | null;
    /** Null when no cache may hold it. */
    caching: { seconds: number; tags: string[] } | null;
    files: File[];
  };

/** For answers that only the paste's owner or team gets. */
export type OwnDetails<File = FileDetails> = PasteDetails<File> &
  OwnerOptions & {
    /** Null once the account is gone. */
    authorId: string | null;
    isPublic: boolean;
    /** What they may do besides edit: delete it and set its expiry; and change who can read it. */
    may: { keep: boolean; move: boolean };
  };

export function fileDetailsOf(file: FileRow): FileDetails {
  const { name, language, charset, size, image, objectId } = file;
  return { name, language, charset, size, ...(image && { image }), version: objectId };
}

/** A larger live text is slow to load, so copies of it live out their second however it grows. */
const FRESH_BYTES = 1024 * 1024;

/** What is live, or `followed` from an offset, is kept for a second. */
export function cachingOf(row: PasteRow, { followed = false } = {}): PasteDetails["caching"] {
  const { key, liveFile, signed, ownerId } = row;
  const seconds = Math.min(sharedCacheSeconds(row), liveFile || followed ? 1 : Infinity);
  if (seconds === 0) return null;
  const staysFresh = liveFile && (followed || liveFile.size <= FRESH_BYTES);
  const tags = [cacheTagOf(key)];
  if (staysFresh) tags.push(growthTagOf(key));
  if (signed && ownerId) tags.push(cacheTagOf(signerKeyOf(ownerId)));
  return { seconds, tags };
}

export function detailsOf<File>(row: PasteRow, files: File[]): PasteDetails<File> {
  return {
    key: row.key,
    hasOwner: row.ownerId !== null || row.teamId !== null,
    teamName: row.team?.name ?? null,
    ...optionsOfRow(row),
    ...protectionOfRow(row),
    ...bylineOf(row),
    hidden: row.state === "hidden",
    hiddenReason: row.hiddenReason,
    revision: row.revision,
    viewsUsed: row.viewsUsed,
    createdAt: row.createdAt,
    expiresAt: row.expiresAt,
    listed: isListed(row),
    run: runOf(row),
    caching: cachingOf(row),
    files,
  };
}

/** With the list of its files, and none of their text. */
export const detailsWithoutText = (row: PasteRow): PasteDetails =>
  detailsOf(row, row.files.map(fileDetailsOf));

/** The caller has settled that the member `owns` it. */
export const ownDetailsOf = (row: PasteRow, member: Insider): OwnDetails => ({
  ...detailsWithoutText(row),
  ...ownerOptionsIn(row),
  authorId: row.ownerId,
  isPublic: isPublic(row),
  may: { keep: keeps({ member }, row), move: wrote({ member }, row) },
});
