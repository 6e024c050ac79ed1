import type { Changes, PasteSettings } from "@/lib/pastes/changes";
import { hasTeamGone } from "@/lib/pastes/choose-audience";
import { recordCleanup, runCleanup } from "@/lib/pastes/cleanup";
import { columnsOf } from "@/lib/pastes/option-columns";
import type { ReviseRefusal } from "@/lib/pastes/refusal";
import type { PasteRow } from "@/lib/pastes/rows";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { rescan } from "./rescan";
import { NO_LIMIT_ON_READINGS } from "./start";

export const STILL_LIVE = { refused: "still_live" } as const;

/** While a paste is live, its file is the writer's. */
export function refusalWhileLive(changes: Changes): ReviseRefusal | undefined {
  const { files, content, language, charset } = changes;
  if ([files, content, language, charset].some((given) => given !== undefined)) return STILL_LIVE;
  return columnsOf(changes).burnAfterReading ? NO_LIMIT_ON_READINGS : undefined;
}

/** Adds no revision, since the first is not complete. False if the paste, its readers or its tags have moved on. */
export async function changeWhileLive(row: PasteRow, settings: PasteSettings): Promise<boolean> {
  const { key, teamId, passwordHash } = row;
  const cleanup = await platform().db.$transaction(async (transaction) => {
    if (await hasTeamGone(transaction, settings)) return undefined;
    // An ending takes the same lock, so the update below sees whether one came first.
    await transaction.$executeRaw`SELECT FROM "Paste" WHERE key = ${key} FOR NO KEY UPDATE`;
    const { count } = await transaction.paste.updateMany({
      where: { key, teamId, passwordHash, tags: { equals: row.tags }, liveFile: { isNot: null } },
      data: settings,
    });
    if (count === 0) return undefined;
    // Whatever changed: some scanners are not shown a paste until it is open to all.
    const { title = row.title } = settings;
    await rescan(transaction, [key], { newWords: title !== row.title });
    return recordCleanup(transaction, [key]);
  });
  if (!cleanup) return false;
  void runCleanup(cleanup);
  nudge("scan");
  return true;
}
