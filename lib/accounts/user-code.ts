import { randomInt } from "node:crypto";

/** RFC 8628's letters: no digit to mistake for one, and no vowel to spell a word with. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const LENGTH = 8;
const WHOLE_CODE = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);

const inHalves = (letters: string): string =>
  `${letters.slice(0, LENGTH / 2)}-${letters.slice(LENGTH / 2)}`;

/** The short code of a login, such as BCDF-GHJK. */
export const newUserCode = (): string =>
  inHalves(Array.from({ length: LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join(""));

/** The code that was meant, whatever its case, width, spaces and punctuation. */
export function userCodeIn(typed: string): string | undefined {
  const letters = typed
    .normalize("NFKC")
    .toUpperCase()
    // A Japanese keyboard's dash is a modifier letter.
    .replace(/[^\p{Lu}\p{Lo}\p{N}]/gu, "");
  return WHOLE_CODE.test(letters) ? inHalves(letters) : undefined;
}
