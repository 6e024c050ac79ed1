// The secret of an encrypted paste travels in its link's fragment, which no browser sends anywhere.

/** The name of its setting, as in `#k=SECRET` and `#L12&k=SECRET`. */
export const SECRET_SETTING = "k";

/** What a create, an edit or a reading sends in the secret's place. See `proofOf`. */
export const PROOF_HEADER = "x-key-proof";

/**
 * Some apps escape the `#`, and a link that is copied out of a sentence brings punctuation along.
 * A try ends at the next `#`, escaped or not, or a run of them would take quadratic time.
 */
const SECRET_IN_LINK = /(?:#|%23)(?:(?:(?!%23)[^#\s])*?(?:&|%26|&amp;))??k(?:=|%3D)([a-z0-9]*)/i;

/** What stands for the secret in a link or its fragment. It may be cut short or mistyped. */
export const secretIn = (link: string): string | undefined =>
  SECRET_IN_LINK.exec(link)?.[1]?.toUpperCase();

/** For a link that has no secret yet. */
export const withSecret = (link: string, secret: string): string =>
  `${link}${link.includes("#") ? "&" : "#"}${SECRET_SETTING}=${secret}`;

/** However often a link inside a link has escaped its `#`. */
const FRAGMENT_IN_TEXT = /(?:#|%(?:25)*23)\S*/g;
/** The setting and the separators on both sides. The setting before it may have taken the first. */
const SETTING =
  /(?:(#|&amp;|&|%(?:25)*2[36])|(?<=&amp;|&|%26))k(?:=|%(?:25)*3D)([a-z0-9]+)(&amp;|&|%26)?/gi;
const STRAYS = [/[^02-9AC-HJ-NP-Z]/g, /[^02-9ac-hj-np-z]/g];

/**
 * A secret is "1" and 58 of Bech32's characters, in one case. One with a slip or two, or with its
 * end cut off, gives away nearly as much.
 */
function resemblesSecret(value: string): boolean {
  const fits = value.length >= (value.startsWith("1") ? 25 : 55) && /[g-z]/i.test(value);
  return fits && STRAYS.some((stray) => (value.slice(1).match(stray)?.length ?? 0) <= 3);
}

/** Takes the secret out of every link in a text, to whichever Offcut it leads. Any other `k=` stays. */
export const withoutSecret = (text: string): string =>
  text.replace(FRAGMENT_IN_TEXT, (fragment) =>
    fragment.replace(
      SETTING,
      (whole, before: string | undefined, value: string, after?: string) => {
        if (!resemblesSecret(value)) return whole;
        return after && before ? before : "";
      },
    ),
  );

/**
 * Parts a link into the address that a server may be given, and the fragment that must stay behind.
 * That is the whole fragment, since a redirect carries one over only to an address that has none.
 */
export function splitAtSecret(link: string): { address: string; fragment: string } {
  const clean = withoutSecret(link);
  if (clean === link) return { address: link, fragment: "" };
  const [address = "", ...rest] = clean.split("#");
  const fragment = rest.some(Boolean) ? `#${rest.join("#")}` : "";
  const secret = [...link.slice(link.search(FRAGMENT_IN_TEXT)).matchAll(SETTING)]
    .map(([, , value = ""]) => value)
    .find(resemblesSecret);
  return { address, fragment: withSecret(fragment, secret ?? "") };
}
