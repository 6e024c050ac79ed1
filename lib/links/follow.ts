import type { Limited } from "@/lib/limits/limits";
import type { Actor } from "@/lib/pastes/actor";
import { detailsOf } from "@/lib/pastes/details";
import { lookUp } from "@/lib/pastes/look-up";
import { UNPURGED_CACHE_SECONDS } from "@/lib/platform/settings";
import { type Link, linkKeyOf, linkOf, type LinkRefusal } from "./link";

/** The same for everyone, its owner too. A miss spends the actor's not-found budget. */
export async function followLink(
  code: string,
  actor: Actor,
): Promise<Link | LinkRefusal | Limited> {
  const row = await lookUp(linkKeyOf(code), actor);
  if ("refused" in row) return row.refused === "limited" ? row : { refused: "no_such_link" };
  if (row.state !== "live") return { refused: "link_hidden" };

  const { caching, ...link } = linkOf(detailsOf(row, []));
  // However long a CDN may keep pastes: a wrong redirect does more harm than an old text.
  const seconds = Math.min(caching?.seconds ?? 0, UNPURGED_CACHE_SECONDS);
  return { ...link, caching: caching && { ...caching, seconds } };
}
