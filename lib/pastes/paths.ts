export const pagePath = (key: string): string => `/${key}`;

/** A line's anchor on the page: `L12` in the first file, `F2-L12` in the second. */
export const lineId = (file: number, line: number): string =>
  `${file > 0 ? `F${file + 1}-` : ""}L${line}`;

/** Follows a line's anchor, to say which text of an edited paste is meant. A bare anchor means the first. */
export const editMark = (editedAt?: string | null): string =>
  editedAt ? `&v=${Date.parse(editedAt).toString(36)}` : "";

/** Whether a link with this `v` was made before the edit. Punctuation may follow the value. */
export const predatesEdit = (v: string | null, editedAt: string | null): boolean =>
  editedAt !== null && !(parseInt(v ?? "", 36) >= Date.parse(editedAt));

export const rawPath = (key: string, fileName?: string | null): string =>
  fileName ? `/raw/${key}/${encodeURIComponent(fileName)}` : `/raw/${key}`;

/** The bytes that follow `offset`, which a watcher asks for again after `FOLLOW_MS`. */
export const followPath = (key: string, offset: number): string =>
  `${rawPath(key)}?offset=${offset}`;

export const FOLLOW_MS = 750;

export const downloadPath = (key: string): string => `/dl/${key}`;

export const embedPath = (key: string): string => `/embed/${key}`;

export const reportPath = (key: string): string => `/report/${key}`;

export const editPath = (key: string): string => `/edit/${key}`;

export const historyPath = (key: string, revision?: number): string =>
  `/edit/${key}/history${revision ? `?revision=${revision}` : ""}`;

/** Where the owner's browser asks about a paste, saves it and deletes it. */
export const ownerPath = (key: string): string => `/api/editor/${key}`;

export const CLEAR_CACHE_PATH = "/api/editor/clear-cache";

export const revisionFilePath = (key: string, revision: number, position: number): string =>
  `${ownerPath(key)}/${revision}/${position}`;

export const statsPath = (key: string): string => `/stats/${key}`;

/**
 * Marks a request that a paste's page makes for itself, and that is therefore not a visit.
 * It has a value because Next would add an equals sign to a bare name.
 */
export const UNCOUNTED = "?uncounted=1";

/** The form for a new short link, filled in with this address. */
export const shortenPath = (url: string): string => `/links?url=${encodeURIComponent(url)}`;

export const changeLinkPath = (code: string): string => `/links/${code}`;
