export const MANIFEST_PATH = "/manifest.webmanifest";

export const SHARE_PATH = "/api/share";

/** The editor, on a text that was shared to this tab. The id says nothing of the text. */
export const sharedPath = (id: string): string => `/?shared=${id}`;

export const SHARED_DRAFT = "shared:";

export const isSharedId = (id: unknown): id is string =>
  typeof id === "string" && /^[\da-f]{8}$/.test(id);
