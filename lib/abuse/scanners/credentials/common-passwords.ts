import { hash } from "node:crypto";

/** Nobody has these as a name, a city or a role. */
const NOTORIOUS = `password passw0rd p@ssw0rd p@ssword passwort qwerty qwertyuiop qwertz azerty asdf
  asdfgh asdfghjkl zxcvbn zxcvbnm qazwsx qweasd letmein iloveyou loveyou changeme trustno1 abc123
  abcd1234 abcdef a123456 admin123 pass123 qwe123 123qwe 123abc 1q2w3e 1q2w3e4r 1q2w3e4r5t q1w2e3r4
  1qaz2wsx zaq12wsx 1234 12345 123456 1234567 12345678 123456789 1234567890 654321 987654321 123123 123321
  112233 121212 159753 696969 000000 111111 222222 555555 666666 888888 7777777 11111111`.split(
  /\s+/,
);

/** Words that passwords are often made of. At most four are of one sort, such as sports or seasons. */
const FAVOURITES = new Set(
  `access angel baby babygirl baseball batman blessed buster cheese chocolate computer cookie
  dragon family flower football forever freedom friends ginger harley hello hockey hunter internet
  jesus killer love lovely lucky master matrix monkey ninja pepper pokemon princess purple
  ranger secret shadow soccer starwars summer sunshine superman thunder tiger tigger welcome
  whatever winter`.split(/\s+/),
);

const hashed = (password: string): string[] =>
  ["md5", "sha1", "sha256"].map((name) => hash(name, password));

const NOTORIOUS_FORMS = new Set([...NOTORIOUS, ...NOTORIOUS.flatMap(hashed)]);

/** `Summer2019!` is made from `summer`. */
export const stemOf = (password: string): string =>
  /^[\p{L}\p{M}]*/u.exec(password)?.[0].toLowerCase() ?? "";

export const isNotorious = (password: string): boolean =>
  NOTORIOUS_FORMS.has(password.toLowerCase()) ||
  (/^[a-z]+[\d!.]{1,5}$/i.test(password) && NOTORIOUS_FORMS.has(stemOf(password)));

export const isFavourite = (password: string): boolean =>
  /^[A-Za-z][a-z]+[\d!.]{0,5}$/.test(password) && FAVOURITES.has(stemOf(password));
