/** Sign-in sets this cookie for cached pages to read. It proves nothing, and opens nothing. */
export const MEMBER_HINT = "offcut.member";

export const seemsSignedIn = (): boolean =>
  document.cookie.split("; ").includes(`${MEMBER_HINT}=1`);
