import { randomInt } from "node:crypto";

const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const KEY_LENGTH = 10;

/** Lower-case words are left to routes, today's and later ones. */
export const isKey = (text: string): boolean =>
  /^[0-9A-Za-z]{10}$/.test(text) && /[^a-z]/.test(text);

export function newKey(): string {
  const key = Array.from({ length: KEY_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join(
    "",
  );
  return isKey(key) ? key : newKey();
}

/** A link may end in an extension, as in `/aB3dE5gH7j.py`. */
export const keyOf = (segment: string): string => segment.replace(/^(\w+)\.[\w+#.-]+$/, "$1");
