// What a page and the encryption worker say to each other.
import type { ClearPaste, GivenFile } from "@/lib/encryption/clear-paste";

/** A string is taken as UTF-8. */
export type Content = Blob | Uint8Array | string;

export type PasteToEncrypt = {
  title?: string | null;
  files: (Omit<GivenFile, "bytes"> & { content: Content })[];
};

export type Encrypted = { secret: string; proof: string; ageFile: Uint8Array<ArrayBuffer> };

export type Jobs = {
  encrypt: (paste: PasteToEncrypt, secret?: string) => Promise<Encrypted | string>;
  decrypt: (ageFile: Blob | Uint8Array, secret: string) => Promise<ClearPaste | string>;
};

export type Job = { name: keyof Jobs; given: unknown[] };

export type Report = { loaded: true } | { answer: unknown };
