import type { Database } from "@/lib/platform/database/database";
import { platform } from "@/lib/platform/platform";
import { wasRecentlyPurged } from "@/lib/platform/recent-purges";
import type { Actor } from "./actor";
import { cacheTagOf } from "./cache-tag";
import { type PasteRow, rowFinderOn } from "./rows";
import { isShareable } from "./shareable";

/**
 * The row that a reader gets, if `isWanted` accepts it. Guests read from a replica. Members, who
 * must see their own writes, ask the primary; so does a miss, so that a new link works at once.
 */
export async function findForReader(
  key: string,
  { member, tentative }: Actor,
  isWanted: (row: PasteRow) => boolean,
): Promise<PasteRow | "missing" | "unknown"> {
  const { reads, settings } = platform();
  const find = (db: Database): Promise<PasteRow | undefined> => rowFinderOn(db)(key);
  // Home may be alive, and taking rights away, while a far region hears nothing of it.
  const mayBeStale = (row: PasteRow): boolean => settings.FAR_REGION === "off" || isShareable(row);
  const mayLag =
    settings.DATABASE_REPLICA_URLS.length > 0 && !member && !wasRecentlyPurged(cacheTagOf(key));
  const quick = mayLag ? await reads.fromReplica(find) : undefined;
  if (tentative && quick?.value && !isShareable(quick.value)) return "unknown";

  // A replica's size of a live paste may be seconds old.
  const { value: row, primaryDown } =
    quick?.value && !quick.value.liveFile && isWanted(quick.value) && mayBeStale(quick.value)
      ? quick
      : await reads.freshest(find);
  if (!row || !isWanted(row)) return primaryDown ? "unknown" : "missing";
  if (!primaryDown) return row;
  return mayBeStale(row) ? { ...row, unconfirmed: true } : "unknown";
}
