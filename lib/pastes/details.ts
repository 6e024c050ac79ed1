import { isListed, sharedCacheSeconds } from "./access";
import { cacheTagOf } from "./cache-tag";
import { optionsOfRow, ownerOptionsIn } from "./option-columns";
import type { OwnerOptions, StoredOptions } from "./options";
import { type Protection, protectionOfRow } from "./protection";
import type { FileRow, PasteRow } from "./rows";

export type FileDetails = Omit<FileRow, "objectId"> & {
  /** Changes whenever the bytes do. */
  version: string;
};

type Settings = StoredOptions & Protection;

/** What an admitted reader may know of a paste. It holds no hash and no key to the text. */
export type PasteDetails<File = FileDetails> = Settings & {
  key: string;
  hasOwner: boolean;
  /** Only its owner ever sees this be true. */
  hidden: boolean;
  hiddenReason: string | null;
  revision: number;
  /** Under any limit that it has had. */
  viewsUsed: number;
  createdAt: Date;
  expiresAt: Date | null;
  listed: boolean;
  /** Null when no cache may hold it. */
  caching: { seconds: number; tag: string } | null;
  files: File[];
};

/** For answers that only the paste's owner gets. */
export type OwnDetails<File = FileDetails> = PasteDetails<File> & OwnerOptions;

export function fileDetailsOf({ name, language, charset, size, objectId }: FileRow): FileDetails {
  return { name, language, charset, size, version: objectId };
}

export function detailsOf<File>(row: PasteRow, files: File[]): PasteDetails<File> {
  const seconds = sharedCacheSeconds(row);
  return {
    key: row.key,
    hasOwner: row.ownerId !== null,
    ...optionsOfRow(row),
    ...protectionOfRow(row),
    hidden: row.state === "hidden",
    hiddenReason: row.hiddenReason,
    revision: row.revision,
    viewsUsed: row.viewsUsed,
    createdAt: row.createdAt,
    expiresAt: row.expiresAt,
    listed: isListed(row),
    caching: seconds > 0 ? { seconds, tag: cacheTagOf(row.key) } : null,
    files,
  };
}

/** The caller has settled that the owner is asking. */
export const ownDetailsOf = (row: PasteRow): OwnDetails => ({
  ...detailsOf(row, row.files.map(fileDetailsOf)),
  ...ownerOptionsIn(row),
});
