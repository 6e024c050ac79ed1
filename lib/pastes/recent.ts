import { platform } from "@/lib/platform/platform";
import { isListed } from "./access";
import type { Actor } from "./actor";
import { isShutOut, SIGN_IN_REQUIRED, type SignInRequired } from "./closed-site";
import { detailsWithoutText, type PasteDetails } from "./details";
import { findUnexpired } from "./look-up";

/** The newest public pastes that have passed their scan. */
export async function listRecent(
  limit: number,
  actor: Actor,
): Promise<PasteDetails[] | SignInRequired> {
  if (isShutOut(actor)) return SIGN_IN_REQUIRED;
  const newest = await platform().db.paste.findMany({
    where: {
      listedAt: { not: null },
      OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }],
    },
    orderBy: { listedAt: "desc" },
    select: { key: true },
    take: limit,
  });
  const rows = await Promise.all(newest.map(({ key }) => findUnexpired(key)));
  return rows.flatMap((row) => (row?.listedAt && isListed(row) ? detailsWithoutText(row) : []));
}
