import type { Limited } from "@/lib/limits/limits";
import type { Actor } from "@/lib/pastes/actor";
import type { SignInRequired } from "@/lib/pastes/closed-site";
import { detailsOf } from "@/lib/pastes/details";
import { isLinkKey } from "@/lib/pastes/key";
import { lookUp, NOT_FOUND } from "@/lib/pastes/look-up";
import { platform } from "@/lib/platform/platform";
import { UNPURGED_CACHE_SECONDS } from "@/lib/platform/settings";
import { type Link, linkKeyOf, linkOf, type LinkRefusal } from "./link";

/** No two codes differ by case alone, so one that is typed in another case is still clear. */
async function lookUpInAnyCase(key: string, actor: Actor): ReturnType<typeof lookUp> {
  const row = await lookUp(key, actor);
  if (row !== NOT_FOUND || !isLinkKey(key) || actor.tentative) return row;
  const given = await platform().db.shortCode.findUnique({ where: { folded: key.toLowerCase() } });
  return given && given.key !== key ? lookUp(given.key, actor) : row;
}

/** The same for everyone, its owner too. A miss spends the actor's not-found budget. */
export async function followLink(
  code: string,
  actor: Actor,
): Promise<Link | LinkRefusal | Limited | SignInRequired> {
  const row = await lookUpInAnyCase(linkKeyOf(code), actor);
  if ("refused" in row) return row.refused === "not_found" ? { refused: "no_such_link" } : row;
  if (row.state !== "live") return { refused: "link_hidden" };

  const { caching, ...link } = linkOf(detailsOf(row, []));
  // However long a CDN may keep pastes: a wrong redirect does more harm than an old text.
  const seconds = Math.min(caching?.seconds ?? 0, UNPURGED_CACHE_SECONDS);
  return { ...link, caching: caching && { ...caching, seconds } };
}
