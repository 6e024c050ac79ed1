// The secret of an encrypted paste travels in its link's fragment, which no browser sends anywhere.

/** The name of its setting, as in `#k=SECRET` and `#L12&k=SECRET`. */
export const SECRET_SETTING = "k";

/** What a create, an edit or a reading sends in the secret's place. See `proofOf`. */
export const PROOF_HEADER = "x-key-proof";

/** Some apps escape the `#`, and a link that is copied out of a sentence brings punctuation along. */
const SECRET_IN_LINK = /(?:#|%23)(?:[^#\s]*?(?:&|%26|&amp;))?k(?:=|%3D)([a-z0-9]*)/i;

/** What stands for the secret in a link or its fragment. It may be cut short or mistyped. */
export const secretIn = (link: string): string | undefined =>
  SECRET_IN_LINK.exec(link)?.[1]?.toUpperCase();

/** For a link that has no secret yet. */
export const withSecret = (link: string, secret: string): string =>
  `${link}${link.includes("#") ? "&" : "#"}${SECRET_SETTING}=${secret}`;
