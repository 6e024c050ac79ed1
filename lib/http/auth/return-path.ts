const HERE = "http://here.invalid";

/** Where to go after signing in: `wanted` if it is a path on this site. */
export function returnPath(wanted: unknown): string {
  const url = typeof wanted === "string" && wanted.startsWith("/") ? URL.parse(wanted, HERE) : null;
  const isOwn = url?.origin === HERE && !url.pathname.startsWith("//");
  return isOwn ? url.pathname + url.search + url.hash : "/mine";
}
