import { isSiteClosed } from "@/lib/pastes/closed-site";
import type { FileDetails, PasteDetails } from "@/lib/pastes/details";
import { platform } from "@/lib/platform/platform";

export type HeaderValues = Record<string, string>;

/** Or Cloudflare would rewrite the e-mail addresses in a paste. */
export const NO_TRANSFORM = ", no-transform";

const NO_STORE = `private, no-store${NO_TRANSFORM}`;

/**
 * For a compressed answer that is not a page. Cloudflare always asks for gzip, and under
 * `no-transform` would pass it on as it is, even to curl.
 */
export const transformable = (cacheControl = NO_STORE): string =>
  cacheControl.replace(NO_TRANSFORM, "");

// No script runs. Without its origin, a Raw view would outlive `Clear-Site-Data`, and Back would show it.
const BASE_POLICY = "default-src 'none'; frame-ancestors 'none'; sandbox allow-same-origin";

/** On every answer. Caching and indexing are refused here, and granted only by `pasteHeaders`. */
export const BASE_HEADERS: HeaderValues = {
  "cache-control": NO_STORE,
  "content-security-policy": BASE_POLICY,
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex",
};

/** For an answer that is one file's exact bytes. */
export function fileHeaders({
  charset,
  image,
}: Pick<FileDetails, "charset" | "image">): HeaderValues {
  if (!image) return { "content-type": `text/plain; charset=${charset}` };
  return {
    "content-type": image.type,
    // A browser shows a picture in a page of its own making, which is held to this policy.
    "content-security-policy": `${BASE_POLICY}; img-src 'self'; style-src 'unsafe-inline'`,
    // Other sites' pages are refused a picture, and must not get it from a cache either.
    "cross-origin-resource-policy": "same-origin",
  };
}

export const newNonce = (): string => crypto.randomUUID();

/** For pages, in place of the base policy: our own scripts and styles, and from elsewhere only the logo. */
export function pagePolicy(nonce: string, framable = false): string {
  const relaxed = process.env.NODE_ENV === "development";
  const { logoSource } = platform().branding;
  return [
    "default-src 'none'",
    `script-src 'self' 'nonce-${nonce}'${relaxed ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${relaxed ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    `img-src 'self' data: blob:${logoSource ? ` ${logoSource}` : ""}`,
    "font-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    `frame-ancestors ${framable ? "*" : "'none'"}`,
  ].join("; ");
}

export const KEPT_FOR_A_DAY = "public, max-age=86400, s-maxage=86400";

export const INDEXABLE: HeaderValues = { "x-robots-tag": "all" };

/** Shared caches may keep the answer as long as the paste allows; browsers ask again every time. */
export const cacheHeaders = (caching: PasteDetails["caching"]): HeaderValues | null =>
  caching && {
    "cache-control": `public, max-age=0, s-maxage=${caching.seconds}, must-revalidate${NO_TRANSFORM}`,
    "cache-tag": caching.tags.join(),
    "surrogate-key": caching.tags.join(" "),
  };

/** For an answer that waited for a thread. Its life in a cache counts from when it was asked for. */
export function cacheHeadersSince(askedAt: number, { caching }: PasteDetails): HeaderValues | null {
  if (!caching) return null;
  const seconds = caching.seconds - Math.floor((performance.now() - askedAt) / 1000);
  return seconds > 0 ? cacheHeaders({ ...caching, seconds }) : null;
}

/** A live paste has no ETag, since it changes within one revision. */
export function pasteHeaders(
  { caching, listed, run }: Pick<PasteDetails, "caching" | "listed" | "run">,
  etag: string,
): HeaderValues {
  return Object.assign(
    {},
    listed && !isSiteClosed() && INDEXABLE,
    cacheHeaders(caching),
    caching && !run?.live && { etag },
  );
}

const withoutWeakMark = (etag: string): string => etag.trim().replace(/^W\//, "");

export function isUnchanged(ifNoneMatch: string | null | undefined, etag?: string): boolean {
  if (!ifNoneMatch || !etag) return false;
  const known = ifNoneMatch.split(",").map(withoutWeakMark);
  return known.includes("*") || known.includes(withoutWeakMark(etag));
}

/**
 * A browser lays a 304's headers over those that it holds, so a page's policy must stay out: its
 * new nonce would block the scripts of the copy that is being reused.
 */
export const belongsIn304 = (name: string): boolean => !name.startsWith("content-");
