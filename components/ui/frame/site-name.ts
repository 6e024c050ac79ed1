/** The header's element that holds the site's name. Scripts read it there. */
export const SITE_NAME_ID = "site-name";

export const withSiteName = (title: string, siteName: string): string => `${title} · ${siteName}`;
