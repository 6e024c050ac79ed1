const HERE = "http://here.invalid";
/** What begins `//` is parsed as a host, in quadratic time if it is not ASCII. */
const PATH = /^\/(?![\t\n\r]*[/\\])/;

export const signInPath = (returnTo: string): string =>
  `/sign-in?next=${encodeURIComponent(returnTo)}`;

/** Where to go after signing in: `wanted` if it is a path on this site. */
export function returnPath(wanted: unknown): string {
  const url = typeof wanted === "string" && PATH.test(wanted) ? URL.parse(wanted, HERE) : null;
  const isOwn = url?.origin === HERE && !url.pathname.startsWith("//");
  return isOwn ? url.pathname + url.search + url.hash : "/mine";
}
