import { distinct, shareOf } from "@/lib/abuse/scanners/sighting";

/** An account and what may be its password, found at `offset`. */
export type Login = { account: string; password: string; offset: number };

export const ACCOUNT_LABEL = String.raw`(?:user[ _-]?)?(?:e-?mail(?:[ _-]?address)?|login)|user(?:[ _-]?name)?|mail|account|usuario|benutzer(?:name)?`;
export const PASSWORD_LABEL = String.raw`(?:(?:user|hashed|encrypted)[ _-]?)?(?:pass(?:word|wd|wort)?|pwd?|senha|contrase[nñ]a)(?:[ _-]?(?:hash|digest))?`;

export const CRYPT_HASH =
  /\$(?:2[abxy]|[156y]|apr1|argon2(?:id|i|d)|[PHS])\$[\w./$=,+]{20,130}|pbkdf2_sha\d{1,3}\$[\w./$=+]{20,130}/;

const isHexHash = (value: string): boolean => /^\*?[\da-f]{32,128}$/i.test(value);
const isHash = (value: string): boolean => isHexHash(value) || CRYPT_HASH.test(value);

const NOT_A_PASSWORD = [
  /^[<{[(/~]|^\$[{(]|^\$[A-Z_]+$|^%\w+%$|[({]$|\(\)/, // a placeholder, a path or code
  /^(.)\1+$|\*{3}|redacted/i,
  /:\/\/|@[\w-]+\.[a-z]{2}/i,
  /^[v^]?\d+[.:/-]\d/, // a version, a date or an address
  /^[\da-f]{8}-[\da-f]{4}-/i,
];

export const couldBePassword = (value: string): boolean =>
  /^\S{4,160}$/.test(value) && !NOT_A_PASSWORD.some((pattern) => pattern.test(value));

/** Words, names and numbers fill ordinary lists. Passwords mix them. */
function looksChosen({ account, password }: Login): boolean {
  const isOwnHandle = password.toLowerCase() === account.split("@")[0]?.toLowerCase();
  return (
    isHash(password) || (!isOwnHandle && /[a-z]/i.test(password) && /[\d!@#$%*]/.test(password))
  );
}

/** Many accounts, each with a password of its own. */
export function looksLikeDump(logins: Login[]): boolean {
  const accounts = distinct(logins, ({ account }) => account);
  const passwords = distinct(logins, ({ password }) => password);
  return passwords >= accounts / 2 && shareOf(logins, looksChosen) >= 0.5;
}

/** People's passwords differ in form; order numbers and other identifiers do not. */
export function areVaried(logins: Login[]): boolean {
  const formOf = ({ password }: Login): string =>
    password.replace(/[a-z]/gi, "a").replace(/\d/g, "9");
  return distinct(logins, formOf) >= 6;
}

/** Handles and hashes never have these. */
export const haveSymbols = (logins: Login[]): boolean =>
  shareOf(logins, ({ password }) => /[!@#$*]/.test(password)) >= 0.1;

/** Seed data and fixtures give themselves away by their addresses or their passwords. */
export function lookInvented(logins: Login[]): boolean {
  const invented = /@(?:[\w-]+\.)*(?:example|test|invalid|localhost|local|acme)\b|^(?:test|demo)/i;
  const isInvented = ({ account, password }: Login): boolean =>
    invented.test(account) ||
    /^(?:test|demo|pass(?:word)?|secret|changeme)[\d_!-]*$/i.test(password);
  return shareOf(logins, isInvented) > 0.5;
}
