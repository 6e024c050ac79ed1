import { isNotorious } from "./common-passwords";

const SALTED_HASH =
  /^(?:\$(?:2[abxy]|[156y]|apr1|argon2(?:id|i|d)|[PHS])\$|pbkdf2_sha\d{1,3}\$|\{S?SHA\d{0,3}\})|^[\da-f]{32}:[\da-f]{32}:::$/;

const NOT_A_PASSWORD = [
  /\s|^.{0,3}$|^.{161}/,
  /^[<{[(/~]|^\$[{(]|^\$[A-Z_]+$|^%\w+%$|[({]$|\(\)|\]\(|\w\(["'`]/, // a placeholder, a path or code
  /^(\D)\1+$|\*{3}|redacted/i,
  /^(?:true|false|null|none|auto|default|(?:en|dis)abled|localhost|debug|info|unknown|pending)$/i,
  /:\/\/|^[\w.@+-]+\/[\w./@+-]*$|\.[a-z]{2,8}$|^@[\w.]+$/i, // a link, a host, a file or a mention
  /^[v^$#+-]?\d+[.:/,-]\d|^[$#+-]\d+$|@[v^~]?\d+\.\d/, // a version, a date, an amount or an address
  /^\d{1,2}[a-z]{3}\d{2,4}$/i,
  /^[\da-f]{8}-[\da-f]{4}-/i,
];

export const couldBePassword = (value: string): boolean =>
  SALTED_HASH.test(value) || !NOT_A_PASSWORD.some((pattern) => pattern.test(value));

/** Each is tried on what the ones before it have left. */
const KINDS = [
  ["salted hash", SALTED_HASH],
  ["digest", /^\*?(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{128})$/i],
  ["number", /^(?!\d+0000$)\d{6,9}$/],
  ["word", /^\p{L}[\p{Ll}\p{Lo}\p{M}]+$/u],
  // ORD-1042, 5f3a9c1, 0xFF08, 120px and otter#8366
  ["code", /^[A-Z\d_-]+$|^#?[\da-f]{6,}$|^0x|^\d+[a-zA-Z]{1,3}$|^\w+#(?!19|20)\d{4}$/],
  ["word and more", /^\p{L}{3,}(?:[_.]?\d+\.?|[!@#])$/u],
  ["with symbols", /^(?=.*[a-z])(?=.*\d)(?!\W?\w+[.([]\w)(?:.+[!@#$%^*?]|[!@#$]\w+$)/i],
  // userName, cus_9sKd2, eu-west-1 and int32_t
  ["code", /^\D+$|[_.-].*[a-z]|-\d+$|[_.-].*[_.-]|[a-z]{2}\d*[A-Z][a-z]{3}/],
] as const;

export type Kind = (typeof KINDS)[number][0] | "notorious" | "jumble" | "no password";

export function kindOf(value: string): Kind {
  if (isNotorious(value)) return "notorious";
  if (!couldBePassword(value)) return "no password";
  return KINDS.find(([, pattern]) => pattern.test(value))?.[0] ?? "jumble";
}
