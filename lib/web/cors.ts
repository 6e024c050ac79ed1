import type { HeaderValues } from "@/lib/http/headers";
import type { Route } from "./routes";

// The wildcard, and never the caller's own origin: with it, browsers hand a script no answer to a
// request that carried cookies, and caches need no copy for each origin.
const OPEN: HeaderValues = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "*",
};

export const corsHeaders = (route?: Route): HeaderValues => (route?.row.cors ? OPEN : {});

/** `User-Agent` is not among the headers, so no page can pass for a shell and burn a paste. */
export const preflightHeaders = (route?: Route): HeaderValues => ({
  ...corsHeaders(route),
  "access-control-allow-methods": "GET, POST, PUT, PATCH, DELETE",
  "access-control-allow-headers":
    "Authorization, Content-Type, Idempotency-Key, If-None-Match, If-Range, Range, X-Key-Proof, X-Pass, X-Password, X-Password-Base64",
  "access-control-max-age": "86400",
});
