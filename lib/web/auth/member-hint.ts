/** Sign-in sets this cookie for cached pages to read. It proves nothing, and opens nothing. */
export const MEMBER_HINT = "offcut.member";

export const seemsSignedIn = (): boolean =>
  document.cookie.split("; ").includes(`${MEMBER_HINT}=1`);

export function forgetMemberHint(): void {
  document.cookie = `${MEMBER_HINT}=; path=/; max-age=0`;
}
