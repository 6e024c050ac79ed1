import { ENOUGH } from "@/lib/abuse/scanners/sighting";
import { ACCOUNT_LABEL, PASSWORD_LABEL, type Login } from "./login";
import { couldBePassword } from "./value-kinds";

/** Alone on its line: among other text, an address with a login is a setting or a log entry. */
const LONE_ADDRESS = /^[ \t]{0,8}[a-z][a-z\d]{1,7}:\/\/(\S{8,400})[ \t]{0,8}$/gim;

/** Each captures an account and its password, from what follows the scheme. */
const PLACES = [
  /^([^:/]{3,64}):([^/]{4,64})@[\w.-]{3,200}(?:[:/]|$)/,
  // Elsewhere than on a sign-in page, `#name@commit` is a version of something.
  /(?:log-?in|sign-?in|admin)(?:\.php|\/)?#([\w.-]{3,64})@(.{4,64})$/i,
  new RegExp(`[?&](?:${ACCOUNT_LABEL})=([^&]{3,64})&(?:${PASSWORD_LABEL})=([^&]{4,64})`, "i"),
];

/** Logins inside addresses: before the host, after a hash sign, or in the query. */
export function findInAddresses(text: string): Login[] {
  const logins: Login[] = [];
  for (const { 1: address = "", index: offset } of text.matchAll(LONE_ADDRESS)) {
    const [, account, password] = PLACES.map((place) => place.exec(address)).find(Boolean) ?? [];
    if (!account || !password || !couldBePassword(password)) continue;
    if (logins.push({ account, password, offset }) === ENOUGH) break;
  }
  return logins;
}
