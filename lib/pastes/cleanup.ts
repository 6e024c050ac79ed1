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

// Lists of keys go as arrays in SQL. Prisma's own forms hold the event loop for each value, and the
// expiry job sends thousands a second.

export type Task = Pick<Cleanup, "id" | "kind" | "target">;

/** Any PostgreSQL may have replicas that only other servers read, such as a far region's. */
export function purgesTwice(): boolean {
  const { CDN, DATABASE_URL } = platform().settings;
  return Boolean(CDN || DATABASE_URL);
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

/** Records what a transaction leaves to do outside the database. Pass the result to `runCleanup` after the commit. */
export async function recordCleanup(
  transaction: Transaction,
  keys: string[],
  objectIds: string[] = [],
): Promise<Task[]> {
  const tags = keys.map(cacheTagOf);
  if (purgesTwice()) await transaction.cleanup.createMany({ data: tags.flatMap(queuedPurges) });
  const now = new Date();
  // Revisions share the objects of files that did not change, hence UNION without ALL.
  return transaction.$queryRaw`
    INSERT INTO "Cleanup" (kind, target, "dueAt", "createdAt")
    SELECT kind::"CleanupKind", target, ${now}::timestamptz, ${now}::timestamptz FROM (
      SELECT 'cacheTag', unnest(${tags}::text[]) UNION SELECT 'object', unnest(${objectIds}::text[])
    ) owed(kind, target)
    RETURNING id, kind, target`;
}

/** Deletes every trace of the text of pastes whose rows the caller has locked. */
export async function discardText(
  transaction: Transaction,
  keys: string[],
  { mayBeCached }: { mayBeCached: boolean },
): Promise<Task[]> {
  const files = await transaction.$queryRaw<{ objectId: string }[]>`
    WITH files AS (DELETE FROM "PasteFile" WHERE "pasteKey" = ANY(${keys}::text[]) RETURNING "objectId"),
      revisions AS (DELETE FROM "Revision" WHERE "pasteKey" = ANY(${keys}::text[])),
      entries AS (DELETE FROM "SearchEntry" WHERE "pasteKey" = ANY(${keys}::text[]))
    SELECT "objectId" FROM files`;
  return recordCleanup(
    transaction,
    mayBeCached ? keys : [],
    files.map(({ objectId }) => objectId),
  );
}

const leaveForRetry = (error: unknown): void =>
  platform().log.warn({ error }, "Clean-up failed, and will be tried again");

async function deleteTasks(tasks: Task[]): Promise<void> {
  if (tasks.length === 0) return;
  const ids = tasks.map(({ id }) => id);
  await platform().db.$executeRaw`DELETE FROM "Cleanup" WHERE id = ANY(${ids}::bigint[])`;
}

/** An object that the store will not delete holds up no other. */
async function deleteObjects(tasks: Task[]): Promise<void> {
  const { objects } = platform();
  const done: Task[] = [];
  for (let start = 0; start < tasks.length; start += DELETES_AT_ONCE) {
    const lot = tasks.slice(start, start + DELETES_AT_ONCE);
    const outcomes = await Promise.allSettled(
      lot.map((task) => objects.delete(task.target).then(() => done.push(task))),
    );
    const failures = outcomes.filter((outcome) => outcome.status === "rejected");
    if (failures[0]) leaveForRetry(failures[0].reason);
    const storeIsDown = failures.length === lot.length;
    if (storeIsDown) break;
  }
  await deleteTasks(done);
}

async function purgeGateways(tasks: Task[]): Promise<void> {
  if (tasks.length === 0) return;
  try {
    await platform().purge(tasks.map(({ target }) => target));
  } catch (error) {
    metrics.purgeFailures.inc();
    throw error;
  } finally {
    if (platform().settings.CDN) nudge("purge");
  }
  // The home region's gateways are still owed them.
  if (platform().settings.FAR_REGION === "off") await deleteTasks(tasks);
}

/**
 * Tries the tasks now; what fails is left for the job. Never rejects, and this server's cache is
 * purged before it returns its promise, so a request need not wait for it.
 */
export async function runCleanup(tasks: Task[]): Promise<void> {
  const ofKind = (wanted: CleanupKind): Task[] => tasks.filter(({ kind }) => kind === wanted);
  await Promise.all([
    purgeGateways(ofKind("cacheTag")).catch(leaveForRetry),
    deleteObjects(ofKind("object")).catch(leaveForRetry),
  ]);
}

/** For objects that were stored for a row which was then refused. */
export async function discardObjects(files: { objectId: string }[]): Promise<void> {
  const ids = files.map(({ objectId }) => objectId);
  void runCleanup(await recordCleanup(platform().db, [], ids));
}

/** Retries one batch of what is still owed, and says how large it was. */
export async function retryCleanup(
  batchSize: number,
  kinds: CleanupKind[] = ["object", "cacheTag"],
): Promise<number> {
  const tasks = await platform().db.$queryRaw<Task[]>`
    UPDATE "Cleanup" SET "dueAt" = ${new Date(Date.now() + RETRY_AFTER_MS)} WHERE id IN (
      SELECT id FROM "Cleanup" WHERE kind = ANY(${kinds}::text[]::"CleanupKind"[]) AND "dueAt" <= ${new Date()}
      ORDER BY "dueAt" LIMIT ${batchSize} FOR UPDATE SKIP LOCKED)
    RETURNING id, kind, target`;
  await runCleanup(tasks);
  return tasks.length;
}
