import type { HeaderValues } from "./headers";

// The wildcard, and never the caller's own origin: with it, browsers hand a script no answer to a
// request that carried cookies, and caches need no copy for each origin.
const OPEN: HeaderValues = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "*",
};

/** Scripts on any site may call the API and read raw text. */
export const crossOriginHeaders = (pathname: string): HeaderValues =>
  /^\/(api\/v1|raw)\//.test(pathname) ? OPEN : {};

/** `User-Agent` is not among the headers, so no page can pass for a shell and burn a paste. */
export const preflightHeaders = (pathname: string): HeaderValues => ({
  ...crossOriginHeaders(pathname),
  "access-control-allow-methods": "GET, POST, PUT, PATCH, DELETE",
  "access-control-allow-headers":
    "Authorization, Content-Type, If-None-Match, If-Range, Range, X-Password",
  "access-control-max-age": "86400",
});
