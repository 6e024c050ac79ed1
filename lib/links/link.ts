import type { PasteDetails } from "@/lib/pastes/details";
import { LINK_PREFIX } from "@/lib/pastes/key";

/** Varnish, for one, takes no header of over 8,192 bytes. */
export const LONGEST_TARGET = 8000;

type Shared = Pick<
  PasteDetails,
  "key" | "hidden" | "hiddenReason" | "createdAt" | "expiresAt" | "caching"
>;

export type Link = Shared & { code: string; target: string };

export type LinkRefusal = { refused: "no_such_link" | "link_hidden" };

export const linkKeyOf = (code: string): string => LINK_PREFIX + code;

/** A link is stored as a paste; lib/pastes/key.ts says how. */
export function linkOf(paste: Shared & Pick<PasteDetails, "title">): Link {
  const { key, title, hidden, hiddenReason, createdAt, expiresAt, caching } = paste;
  const [code, target] = [key.slice(LINK_PREFIX.length), title ?? ""];
  return { key, code, target, hidden, hiddenReason, createdAt, expiresAt, caching };
}

/** The same refusal, in words that fit a link. */
export const forLink = <Refusal extends { refused: string }>(
  refusal: Refusal,
): Refusal | LinkRefusal =>
  ["not_found", "wrong_token"].includes(refusal.refused) ? { refused: "no_such_link" } : refusal;
