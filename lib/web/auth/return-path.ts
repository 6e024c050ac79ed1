import { splitAtSecret, withoutSecret } from "@/lib/encryption/link";

const HERE = "http://here.invalid";
/** What begins `//` is parsed as a host, in quadratic time if it is not ASCII. */
const PATH = /^\/(?![\t\n\r]*[/\\])/;

/** Where a sign-in ends that was made in a tab of its own. */
export const SIGNED_IN_BESIDE = "/sign-in?beside=1";

/** An encrypted paste's secret goes along as a fragment, and so stays in the browser. */
export function signInPath(returnTo: string, form: "/sign-in" | "/sign-up" = "/sign-in"): string {
  const { address, fragment } = splitAtSecret(returnTo);
  return `${form}?next=${encodeURIComponent(address)}${fragment}`;
}

/** Where to go after signing in: `wanted` if it is a path on this site. */
export function returnPath(wanted: unknown): string {
  const path = typeof wanted === "string" ? withoutSecret(wanted) : "";
  const url = PATH.test(path) ? URL.parse(path, HERE) : null;
  const isOwn = url?.origin === HERE && !url.pathname.startsWith("//");
  return isOwn ? url.pathname + url.search + url.hash : "/mine";
}
