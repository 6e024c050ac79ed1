/**
 * For pages with a form. Under `no-referrer` a browser without scripts posts with `Origin: null`,
 * which Next takes for a forgery. This policy names the site, and still never the link.
 */
export const FORM_METADATA = { referrer: "strict-origin" } as const;
