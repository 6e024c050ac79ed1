/** Sign-in sets this cookie for cached pages to read. It proves nothing, and opens nothing. */
export const seemsSignedIn = (): boolean => document.cookie.split("; ").includes("offcut.member=1");
