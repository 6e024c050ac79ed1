import type { Picture } from "@/lib/text/picture-type";

export type Finding = {
  scanner: string;
  verdict: "hide" | "review";
  /** One sentence for the owner. */
  reason: string;
  /** For a moderator. It is stored unsealed, so it holds places and counts, never the text. */
  evidence: string;
};

export type ScannedFile = {
  name: string | null;
  bytes: Uint8Array;
  charset: string;
  image?: Picture | null;
};

/** The same version means the same lists. */
export type Blocklist = { version: string; words: string[]; domains: string[]; hashes: string[] };
