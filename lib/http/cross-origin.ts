import { platform } from "@/lib/platform/platform";
import type { HeaderSource } from "./client";
import { originOf } from "./origin";

// Browsers send Sec-Fetch-* only to HTTPS and to localhost. Elsewhere, other headers must tell.

const hostIn = (url: string): string | undefined => /^[^:]+:\/\/([^/]+)/.exec(url)?.[1];

/** A proxy may have changed `Host`, and a site may be reached by more names than APP_URL. */
function isOurs(url: string, headers: HeaderSource): boolean {
  const host = hostIn(url) ?? url;
  return (
    host === headers.get("host") ||
    host === headers.get("x-forwarded-host") ||
    host === hostIn(originOf(headers))
  );
}

/** Another site's page cannot add a header without a preflight, and none allows this one. */
export const isFromEditor = (headers: HeaderSource): boolean =>
  Boolean(headers.get("x-offcut-editor"));

/**
 * By a form or a script, and over HTTPS by any means. Any page can make its origin `null`, so that
 * is foreign; our own forms avoid it by `FORM_METADATA`.
 */
export function isFromAnotherSite(headers: HeaderSource): boolean {
  const site = headers.get("sec-fetch-site");
  if (site) return site.endsWith("-site");
  const origin = headers.get("origin");
  return origin ? !isFromEditor(headers) && !isOurs(origin, headers) : false;
}

/** Another port or subdomain is the same site, so its scripts can have our cookies sent. */
export const isForeignScript = (headers: HeaderSource): boolean =>
  (headers.get("sec-fetch-mode") ?? "cors") === "cors" && isFromAnotherSite(headers);

/** Whether another site's page could have sent this, and many more, without its reader's doing. */
export function isCausedByAnotherSite(headers: HeaderSource): boolean {
  if (headers.get("sec-fetch-site")) {
    const clicked = headers.get("sec-fetch-user") && headers.get("sec-fetch-dest") === "document";
    return !clicked && isFromAnotherSite(headers);
  }
  if (headers.get("origin")) return isFromAnotherSite(headers);
  // An image or a frame names no origin, and here a frame looks just like a link.
  const referrer = headers.get("referer");
  if (referrer) return !isOurs(referrer, headers);
  return headers.get("accept")?.startsWith("image/") ?? false;
}

/** Whether it comes from a page that may not write without a token. */
export function isFromUnlistedSite(headers: HeaderSource): boolean {
  if (!isFromAnotherSite(headers)) return false;
  const { CORS_ORIGINS } = platform().settings;
  return !CORS_ORIGINS.includes("*") && !CORS_ORIGINS.includes(headers.get("origin") ?? "");
}
