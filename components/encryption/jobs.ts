// What a page and the encryption worker say to each other.
import type { ClearFile, ClearPaste, GivenFile } from "@/lib/encryption/clear-paste";
import type { FileView } from "@/lib/web/view/paste-view";

/** A string is taken as UTF-8. */
export type Content = Blob | Uint8Array | string;

export type PasteToEncrypt = {
  title?: string | null;
  files: (Omit<GivenFile, "bytes"> & { content: Content })[];
};

export type Encrypted = { secret: string; proof: string; ageFile: Uint8Array<ArrayBuffer> };

/** The link's extension may choose a language, and its settings charsets. */
export type LinkChoices = { segment: string; settings: string };

export type DecryptedView = Pick<ClearPaste, "title"> & {
  files: (FileView & Pick<ClearFile, "bytes">)[];
};

export type Jobs = {
  encrypt: (paste: PasteToEncrypt, secret?: string) => Promise<Encrypted | string>;
  decrypt: (ageFile: Blob | Uint8Array, secret: string) => Promise<ClearPaste | string>;
  view: (
    ageFile: Blob | Uint8Array,
    secret: string,
    link: LinkChoices,
  ) => Promise<DecryptedView | string>;
};

export const FAILED =
  "This browser could not finish the work. Check your connection, and try again.";

export type Job = { name: keyof Jobs; given: unknown[] };
