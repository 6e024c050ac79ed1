// Each region has its own Redis, so purges cross as rows of `Cleanup`. Home's `purge` job makes
// those that a far server leaves there, and far servers read all of them from their replica.
import type { Database } from "./database/database";
import type { Reads } from "./database/replicas";
import type { ObjectCache } from "./objects/shared-cache";

const POLL_MS = 1000;
const OBJECT_TAG = "object/";

/**
 * Announces each purge that reaches the replica, until the result is called. A row stays for 12
 * seconds, and one that is missed is made good by the cache's own short life.
 */
export function followPurges(reads: Reads, announce: (tags: string[]) => void): () => void {
  let seen = new Set<bigint>();
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  async function poll(): Promise<void> {
    const answer = await reads.fromReplica(
      (db) => db.$queryRaw<{ id: bigint; target: string }[]>`
        SELECT id, target FROM "Cleanup"
        WHERE kind = 'cacheTag' AND "createdAt" > ${new Date(Date.now() - 60_000)}`,
    );
    if (answer) {
      const tags = answer.value.filter(({ id }) => !seen.has(id)).map(({ target }) => target);
      seen = new Set(answer.value.map(({ id }) => id));
      if (tags.length > 0) announce(tags);
    }
    if (!stopped) timer = setTimeout(() => void poll(), POLL_MS).unref();
  }

  void poll();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}

/** For a far server: what it drops from its own Redis must go from home's too. */
export const forgettingAtHome = (cache: ObjectCache, db: Database): ObjectCache => ({
  ...cache,
  forget(ids) {
    cache.forget(ids);
    const data = ids.map((id) => ({ kind: "cacheTag" as const, target: OBJECT_TAG + id }));
    if (data.length > 0) db.cleanup.createMany({ data }).catch(() => {});
  },
});

export const objectsNamedBy = (tags: string[]): string[] =>
  tags.filter((tag) => tag.startsWith(OBJECT_TAG)).map((tag) => tag.slice(OBJECT_TAG.length));
