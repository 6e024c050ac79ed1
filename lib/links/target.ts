import { unescape } from "node:querystring";
import { z } from "zod";
import { withoutSecret } from "@/lib/encryption/link";
import { isPublic } from "@/lib/pastes/access";
import type { Actor } from "@/lib/pastes/actor";
import { isEncrypted } from "@/lib/pastes/encrypted";
import { isKey } from "@/lib/pastes/key";
import { lookUp } from "@/lib/pastes/look-up";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";
import { mayKnow } from "@/lib/pastes/rights";
import { LONGEST_TARGET } from "./link";

/** One address may stand inside another, but only after a slash, or in the query or fragment. */
const SECOND_ADDRESS = /\s(https?:\/\/|www\.|[\w-]+\.[a-z]{2,24}\/)|^[^?#]*[a-z\d,;]https?:\/\//i;

const HOLDS_SECRET =
  "holds an encrypted paste's key, which this site must not keep. Shorten it without the part from “#” on, and add that part to the short link";

/** Gives the address as browsers would write it: in ASCII, and so fit for a header. */
export const targetField = z
  .string()
  .trim()
  .max(LONGEST_TARGET, { error: `must have at most ${LONGEST_TARGET} characters`, abort: true })
  .refine((text) => withoutSecret(text) === text, { error: HOLDS_SECRET, abort: true })
  // Browsers drop tabs and line breaks, which would join two pasted addresses into one.
  .refine((text) => /^https?:\/\/\P{Cc}+$/iu.test(text) && URL.canParse(text), {
    error: "must be one web address, starting with http:// or https://",
    abort: true,
  })
  .refine((text) => !SECOND_ADDRESS.test(text), {
    error: "must be one web address, and this looks like two",
    abort: true,
  })
  .transform((text) => new URL(text))
  .refine(({ username, password }) => !username && !password, "must hold no user name or password")
  .refine(({ hostname }) => /^([\w.-]+|\[.+\])$/.test(hostname), "must have a valid host name")
  .refine(
    ({ href }) => href.length <= LONGEST_TARGET,
    `must have at most ${LONGEST_TARGET} characters, encoded`,
  );

const LOOPBACK = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\]|.+\.localhost)$/;

/** The protocol and its usual port are left out, since one usually redirects to the other. */
function siteOf({ hostname, port }: URL): string {
  const name = hostname.replace(/^www\.|\.+$/g, "");
  return `${LOOPBACK.test(name) ? "localhost" : name}:${port.replace(/^(80|443)$/, "")}`;
}

const isOnSite = (target: URL, origin: string): boolean =>
  URL.canParse(origin) && siteOf(target) === siteOf(new URL(origin));

const NOT_PUBLIC = invalid(
  "A short link can be guessed, so on this site it may lead only to a public paste, or an encrypted one.",
);

const DROPS_SECRET = invalid(
  "A link to an encrypted paste must end before its “#”, or the short link would lose the key on the way.",
);

const keysIn = (text: string): string[] => (text.match(/[0-9A-Za-z]+/g) ?? []).filter(isKey);

export type OwnSite = {
  origin: string;
  /** Where the member reached the site, which may differ from its public address. */
  host: string | null | undefined;
  /** What the site shows at a path. Undefined for what no short link may lead to. */
  kindAt: (pathname: string) => "short link" | "page" | "paste" | undefined;
};

/**
 * Anyone can guess a code, so of this site's own addresses it may lead only to what is public, or
 * to what opens only with a secret that the short link's sender adds.
 */
export async function vetTarget(
  target: URL,
  actor: Actor & OwnSite,
): Promise<CreateRefusal | undefined> {
  const { origin, host, kindAt } = actor;
  if (!isOnSite(target, origin) && !(host && isOnSite(target, `http://${host}`))) return undefined;
  const kind = kindAt(target.pathname);
  if (kind === "short link") return invalid("A short link cannot lead to another one.");
  const mentioned = keysIn(unescape(target.pathname + target.search + target.hash));
  const [key] = mentioned;
  if (kind === "page" && !key) return undefined;
  if (!kind || !key) return NOT_PUBLIC;

  const row = await lookUp(key, actor);
  if ("refused" in row) return row.refused === "limited" ? row : NOT_PUBLIC;
  // The redirect gives away the whole address, so no other paste's key may ride along in it.
  const own = [key, ...row.files.flatMap(({ name }) => keysIn(name ?? ""))];
  const mayBeFound = isEncrypted(row) ? mayKnow(actor, row) : isPublic(row);
  if (!mayBeFound || !mentioned.every((each) => own.includes(each))) return NOT_PUBLIC;
  return isEncrypted(row) && target.href.includes("#") ? DROPS_SECRET : undefined;
}
