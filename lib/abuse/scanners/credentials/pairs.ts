import { ENOUGH } from "@/lib/abuse/scanners/sighting";
import { couldBePassword, CRYPT_HASH, type Login } from "./login";

/**
 * `plain` shapes are used for little but logins. `loose` ones also fit ordinary lists, and
 * `doubtful` ones are as often something else.
 */
export type Pairs = Record<"plain" | "loose" | "doubtful", Login[]>;

const EMAIL = String.raw`[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,4}`;
const USER = String.raw`\+?[\w.$\\-]{3,64}`;
const SITE = String.raw`(?:[a-z]{3,8}:\/\/[^\s:|]{3,200}|(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,12}\/[^\s:|]{0,200})(?::\d{2,5}(?:\/[^\s:|]{0,200})?)?`;
const HOST = String.raw`[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,4}`;
const SERVER = String.raw`${HOST}[:|]\d{2,5}`;
/** An arrow, or any other few marks that stand between two fields. */
const MARKS = String.raw`[^\w\s"'<([{]{1,4}`;
// Checkers number their lines, mark their hits, and add what they learned of the account.
const BEFORE = String.raw`^(?:\d{1,7}[.):] ?|[-*>] |\[[^\]]{1,20}\] ?|[A-Za-z]{2,12} ?(?:[:|]|=>|->) )?`;
const AFTER = String.raw`(?:$|\s{1,8}[|[(#=-])`;

const shape = (pattern: string): RegExp => new RegExp(BEFORE + pattern, "i");

const SHAPES: [keyof Pairs, RegExp][] = [
  [
    "plain",
    shape(String.raw`(?:${SITE}|${SERVER}) ?[:| ] ?(${EMAIL}|${USER}) ?[:|] ?(\S+)${AFTER}`),
  ],
  ["plain", shape(String.raw`${SERVER}@([\w.-]{1,64}\\${USER});(\S+)${AFTER}`)],
  ["plain", shape(String.raw`(?:${USER}:)?(${EMAIL}):([^\s:]+)(?::|${AFTER})`)],
  ["plain", shape(String.raw`(${USER}):\d{3,7}:[\da-f]{32}:([\da-f]{32}):::`)],
  ["plain", shape(String.raw`(${USER}):(${CRYPT_HASH.source})(?::|$)`)],
  ["loose", shape(String.raw`(${EMAIL}) ?(?:[:;|]|-{2,4}) ?([^\s;|]+)${AFTER}`)],
  ["loose", shape(String.raw`(${USER}):([^\s:;,/="']+)${AFTER}`)],
  ["doubtful", shape(String.raw`(${EMAIL})[,\t ]([^\s,]+)$`)],
  [
    "doubtful",
    shape(String.raw`(${EMAIL})\s{0,8}(?:[-=]{1,3}>|[→⇒»]|${MARKS}\s)\s{0,8}(\S+)${AFTER}`),
  ],
  // Without a port or a path, a host may as well be a file before a line number, or a package.
  [
    "doubtful",
    shape(String.raw`${HOST} ?[:|;] ?(?!\d+\b)(${EMAIL}|${USER}) ?[:|;] ?([^\s:|;]+)${AFTER}`),
  ],
];

const ANY_EMAIL = new RegExp(String.raw`(?<![\w.+-])${EMAIL}`, "i");
const MD5_FIELD = /(?<=\S:)[\da-f]{32}(?=:|$)/;
const INLINE = new RegExp(
  String.raw`(?<![\w.+/-])(${EMAIL})(?<=[a-z]):([^\s:,;|"'<>/]{4,64})(?![^\s,;|"'<])`,
  "gi",
);
const FILE_NAME = /\.(?:[a-z]{1,2}|txt|log|json|tsx|jsx|cpp|tar|zip|png|jpg|html|css|yml|yaml)$/;

function pairIn(line: string): [keyof Pairs, string, string] | undefined {
  for (const [kind, pattern] of SHAPES) {
    const [, account, password] = pattern.exec(line) ?? [];
    if (!account || !password || !couldBePassword(password)) continue;
    if (kind === "plain" || account.includes("@")) return [kind, account, password];
    if (FILE_NAME.test(account)) return undefined;
    // A name and a bare hash may as well be a checksum or a commit.
    return [/^(?!\d+$)[\da-f]{7,}$/i.test(password) ? "doubtful" : kind, account, password];
  }
  const hash = CRYPT_HASH.exec(line)?.[0] ?? MD5_FIELD.exec(line)?.[0];
  const account = hash && ANY_EMAIL.exec(line)?.[0];
  return account ? ["loose", account, hash] : undefined;
}

/** Logins written one to a line, with nothing to label them. */
export function findPairs(text: string): Pairs {
  const pairs: Pairs = { plain: [], loose: [], doubtful: [] };
  for (const { 0: line, index: offset } of text.matchAll(/^.{8,400}$/gm)) {
    const pair = /@|\S:\S|\|/.test(line) && pairIn(line.trim());
    if (!pair) continue;
    const [kind, account, password] = pair;
    if (pairs[kind].length < ENOUGH) pairs[kind].push({ account, password, offset });
  }
  return pairs;
}

/** `email:password` wherever it stands in a line. */
export function findInline(text: string): Login[] {
  const logins: Login[] = [];
  if (!text.includes("@")) return logins;
  for (const { 1: account = "", 2: password = "", index: offset } of text.matchAll(INLINE)) {
    if (couldBePassword(password) && logins.push({ account, password, offset }) === ENOUGH) break;
  }
  return logins;
}
