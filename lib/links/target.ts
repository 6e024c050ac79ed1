import { unescape } from "node:querystring";
import { z } from "zod";
import { isListed } from "@/lib/pastes/access";
import type { Actor } from "@/lib/pastes/actor";
import { isKey, keyOf } from "@/lib/pastes/key";
import { lookUp } from "@/lib/pastes/look-up";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";

const LONGEST = 2000;

/** Gives the address as browsers would write it: in ASCII, and so fit for a header. */
export const targetField = z
  .string()
  .trim()
  .max(LONGEST, { error: `must have at most ${LONGEST} characters`, abort: true })
  // Browsers drop tabs and line breaks, which would join two pasted addresses into one.
  .refine((text) => /^https?:\/\/\P{Cc}+$/iu.test(text) && URL.canParse(text), {
    error: "must be one web address, starting with http:// or https://",
    abort: true,
  })
  .transform((text) => new URL(text))
  .refine(({ username, password }) => !username && !password, "must hold no user name or password")
  .refine(({ hostname }) => /^([\w.-]+|\[.+\])$/.test(hostname), "must have a valid host name")
  .refine(({ href }) => href.length <= LONGEST, `must have at most ${LONGEST} characters, encoded`);

/** The protocol is left out, since one usually redirects to the other. */
function siteOf({ hostname, port }: URL): string {
  const name = hostname.replace(/^www\.|\.$/g, "");
  return `${/^(127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(name) ? "localhost" : name}:${port}`;
}

export const isOnSite = (target: URL, origin: string): boolean =>
  URL.canParse(origin) && siteOf(target) === siteOf(new URL(origin));

const PASTE_PATH = /^\/(?:(?:raw|dl|embed|share)\/)?([^/]+)/;
const PLAIN_PAGE = /^\/(about|recent|docs|docs\/api)?$/;

/** Anyone can guess a code, so of this site's own addresses it may lead only to what is public. */
export async function vetTarget(
  target: URL,
  origin: string,
  actor: Actor,
): Promise<CreateRefusal | undefined> {
  if (!isOnSite(target, origin)) return undefined;
  const path = unescape(target.pathname);
  if (path.startsWith("/s/")) return invalid("url: a short link cannot lead to another one.");
  if (PLAIN_PAGE.test(path) && !target.search) return undefined;

  const key = keyOf(PASTE_PATH.exec(path)?.[1] ?? "");
  const row = isKey(key) ? await lookUp(key, actor) : undefined;
  if (row && "refused" in row && row.refused === "limited") return row;
  if (row && !("refused" in row) && isListed(row)) return undefined;
  return invalid(
    "url: a short link can be guessed, so on this site it may lead only to a public paste.",
  );
}
