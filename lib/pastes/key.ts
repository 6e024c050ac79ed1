import { randomInt } from "node:crypto";
import { unescape } from "node:querystring";
import { isCopyOf } from "./copied-link";

const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const KEY_LENGTH = 10;

/** Lower-case words are left to routes, today's and later ones. */
export const isKey = (text: string): boolean =>
  /^[0-9A-Za-z]{10}$/.test(text) && /[^a-z]/.test(text);

export const randomBase62 = (length: number): string =>
  Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");

export function newKey(): string {
  const key = randomBase62(KEY_LENGTH);
  return isKey(key) ? key : newKey();
}

/** A link may end in an extension, as in `/aB3dE5gH7j.py`, or run on into its sentence. */
export const keyOf = (segment: string): string =>
  /^([0-9A-Za-z]{10})[^0-9A-Za-z/][^/]*$/.exec(segment)?.[1] ?? segment;

// A short link is stored as a paste whose key is its path, and whose text and title are its target.
// So it expires, and is limited, scanned, reported, hidden and purged, by the same code.
export const LINK_PREFIX = "s/";

export const isLinkKey = (text: string): boolean => /^s\/[\w-]{3,64}$/.test(text);

/** What follows `/s/`. A plus after the code asks where the link leads, without going there. */
export function shortCodeIn(segment: string): { code: string; preview: boolean } {
  const copied = unescape(segment);
  const code = /^[\w-]*/.exec(copied)?.[0] ?? "";
  return isCopyOf(code, copied)
    ? { code, preview: copied[code.length] === "+" }
    : { code: segment, preview: false };
}

export const isAnyKey = (text: string): boolean => isKey(text) || isLinkKey(text);

/** What people are told that it is. */
export const nounFor = (key: string): string => (isLinkKey(key) ? "short link" : "paste");

/** Its path under /api/v1, and under /api/v1/admin. */
export const resourceOf = (key: string): string =>
  isLinkKey(key) ? `/links/${key.slice(LINK_PREFIX.length)}` : `/pastes/${key}`;
