import type { Cleanup, CleanupKind, Prisma } from "@/lib/generated/prisma/client";
import type { Transaction } from "@/lib/platform/database/database";
import { metrics } from "@/lib/platform/metrics";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { cacheTagOf } from "./cache-tag";

const RETRY_AFTER_MS = 15_000;
const DELETES_AT_ONCE = 16;
/** Until then, a lagging replica or a slow read may put the old text back into a cache. */
const SECOND_PURGE_MS = 12_000;
/** A CDN that was purged before the gateways would fill again from them. */
const GATEWAYS_LEAD_MS = 1000;

export function purgesTwice(): boolean {
  const { CDN, DATABASE_REPLICA_URLS } = platform().settings;
  return Boolean(CDN || DATABASE_REPLICA_URLS.length > 0);
}

/** The purges that the `purge` job makes: the gateways' second, and both of the CDN's. */
function queuedPurges(target: string): Prisma.CleanupCreateManyInput[] {
  const after = (ms: number): Date => new Date(Date.now() + ms);
  return [
    { kind: "cacheTag", target, dueAt: after(SECOND_PURGE_MS) },
    ...(platform().settings.CDN_PURGE_URL ?? []).flatMap((endpoint) =>
      [after(0), after(SECOND_PURGE_MS + GATEWAYS_LEAD_MS)].map((dueAt) => ({
        kind: "cdnTag" as const,
        target,
        endpoint,
        dueAt,
      })),
    ),
  ];
}

/** Records what a transaction leaves to do outside the database. Pass the result to `carryOut` after the commit. */
export async function recordCleanup(
  transaction: Transaction,
  keys: string[],
  objectIds: string[] = [],
): Promise<Cleanup[]> {
  const tags = keys.map(cacheTagOf);
  if (purgesTwice()) await transaction.cleanup.createMany({ data: tags.flatMap(queuedPurges) });
  return transaction.cleanup.createManyAndReturn({
    data: [
      ...tags.map((target) => ({ kind: "cacheTag" as const, target })),
      // Revisions share the objects of files that did not change.
      ...[...new Set(objectIds)].map((target) => ({ kind: "object" as const, target })),
    ],
  });
}

/** Deletes every trace of the text of pastes whose rows the caller has locked. */
export async function discardText(
  transaction: Transaction,
  keys: string[],
  { mayBeCached }: { mayBeCached: boolean },
): Promise<Cleanup[]> {
  const where = { pasteKey: { in: keys } };
  const files = await transaction.pasteFile.findMany({ where, select: { objectId: true } });
  await transaction.revision.deleteMany({ where });
  await transaction.searchEntry.deleteMany({ where });
  return recordCleanup(
    transaction,
    mayBeCached ? keys : [],
    files.map(({ objectId }) => objectId),
  );
}

const idsOf = (tasks: Cleanup[]): { id: { in: bigint[] } } => ({
  id: { in: tasks.map(({ id }) => id) },
});

/** Does the tasks and strikes them off. They are safe to repeat, so one failure keeps them all. */
async function work(tasks: Cleanup[], act: (targets: string[]) => Promise<unknown>): Promise<void> {
  if (tasks.length === 0) return;
  try {
    await act(tasks.map(({ target }) => target));
    await platform().db.cleanup.deleteMany({ where: idsOf(tasks) });
  } catch (error) {
    platform().log.warn({ error }, "Clean-up failed, and will be tried again");
  }
}

async function deleteObjects(ids: string[]): Promise<void> {
  const { objects } = platform();
  for (let start = 0; start < ids.length; start += DELETES_AT_ONCE) {
    await Promise.all(ids.slice(start, start + DELETES_AT_ONCE).map((id) => objects.delete(id)));
  }
}

async function purgeGateways(tags: string[]): Promise<void> {
  try {
    await platform().purge(tags);
  } catch (error) {
    metrics.purgeFailures.inc();
    throw error;
  } finally {
    if (platform().settings.CDN) nudge("purge");
  }
}

/**
 * Tries the tasks now; what fails is left for the job. Never rejects, and this server's cache is
 * purged before it returns its promise, so a request need not wait for it.
 */
export async function carryOut(tasks: Cleanup[]): Promise<void> {
  const ofKind = (wanted: CleanupKind): Cleanup[] => tasks.filter(({ kind }) => kind === wanted);
  await Promise.all([
    work(ofKind("cacheTag"), purgeGateways),
    work(ofKind("object"), deleteObjects),
  ]);
}

/** For objects that were stored for a row which was then refused. */
export async function discardObjects(files: { objectId: string }[]): Promise<void> {
  const ids = files.map(({ objectId }) => objectId);
  void carryOut(await recordCleanup(platform().db, [], ids));
}

/** Retries one batch of what is still owed, and says how large it was. */
export async function retryCleanup(
  batchSize: number,
  kinds: CleanupKind[] = ["object", "cacheTag"],
): Promise<number> {
  const tasks = await platform().db.$queryRaw<Cleanup[]>`
    UPDATE "Cleanup" SET "dueAt" = ${new Date(Date.now() + RETRY_AFTER_MS)} WHERE id IN (
      SELECT id FROM "Cleanup" WHERE kind = ANY(${kinds}::text[]::"CleanupKind"[]) AND "dueAt" <= ${new Date()}
      ORDER BY "dueAt" LIMIT ${batchSize} FOR UPDATE SKIP LOCKED)
    RETURNING *`;
  await carryOut(tasks);
  return tasks.length;
}
