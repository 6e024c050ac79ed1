import type { PrismaClient as Database } from "@/lib/generated/prisma/client";
import type { Log } from "@/lib/platform/log";
import { withTimeout } from "@/lib/platform/with-timeout";

/** A replica further behind than this is left out. */
export const MOST_LAG_MS = 10_000;
const HEARTBEAT_MS = 1000;
const PATIENCE_MS = 2000;

type Query<T> = (db: Database) => Promise<T>;

/** Where reads go. With no replicas, that is always the primary. */
export type Reads = {
  /** From a replica that is keeping up. Undefined if there is none, or it fails. */
  fromReplica<T>(query: Query<T>): Promise<{ value: T; primaryDown: boolean } | undefined>;
  /** From the primary or, while that is down, from the freshest replica. */
  freshest<T>(query: Query<T>): Promise<{ value: T; primaryDown: boolean }>;
  /** For who may do what. In a far region no replica stands in, since home may be alive. */
  forRights<T>(query: Query<T>): Promise<T>;
  /** In a far region, from a replica if one will do. Elsewhere, the freshest. */
  nearest<T>(query: Query<T>): Promise<T>;
  /** By the last heartbeat. */
  isPrimaryUp(): boolean;
  /**
   * Rejects as soon as a heartbeat fails, though the work goes on. A link that drops packets would
   * otherwise hold each request until its timeout.
   */
  whilePrimaryUp<T>(work: () => Promise<T>): Promise<T>;
};

export type Watched = Reads & { stop(): void };

type Replica = { db: Database; answering: boolean; heartbeatAt: number; lagMs: number };

export const primaryOnly = (primary: Database): Reads => ({
  fromReplica: async () => undefined,
  freshest: async (query) => ({ value: await query(primary), primaryDown: false }),
  forRights: (query) => query(primary),
  nearest: (query) => query(primary),
  isPrimaryUp: () => true,
  whilePrimaryUp: (work) => work(),
});

const outOfReach = (): Error => new Error("The primary is out of reach");

export function requirePrimary(reads: Reads): void {
  if (!reads.isPrimaryUp()) throw outOfReach();
}

/** A host that has vanished answers nothing at all, and the pool would wait ten seconds for it. */
const withShortTimeout = <T>(work: Promise<T>): Promise<T> => withTimeout(work, PATIENCE_MS);

/** Waits for no standby, so that losing one does not look like losing the primary. */
async function beat(primary: Database): Promise<number> {
  const [row] = await primary.$queryRaw<{ at: Date }[]>`
    INSERT INTO "Heartbeat" (id, at) SELECT 1, now() FROM set_config('synchronous_commit', 'off', true)
    ON CONFLICT (id) DO UPDATE SET at = excluded.at RETURNING at`;
  return row?.at.getTime() ?? 0;
}

async function listen(replica: Replica): Promise<void> {
  const [row] = await replica.db.$queryRaw<
    { at: Date; now: Date }[]
  >`SELECT at, now() FROM "Heartbeat"`;
  replica.heartbeatAt = row?.at.getTime() ?? 0;
  replica.lagMs = (row?.now.getTime() ?? Infinity) - replica.heartbeatAt;
}

/**
 * Watches the primary and the replicas through the heartbeat, until `stop` is called. A far region
 * gives the heartbeat a `probe` of its own, since there `primary` is not even tried while it is down.
 */
export async function watchReplicas(
  primary: Database,
  databases: Database[],
  log: Log,
  far?: { probe: Database },
): Promise<Watched> {
  const replicas = databases.map((db): Replica => ({
    db,
    answering: false,
    heartbeatAt: 0,
    lagMs: Infinity,
  }));
  const isInUse = ({ answering, lagMs }: Replica): boolean => answering && lagMs < MOST_LAG_MS;
  const waiting = new Set<(error: Error) => void>();
  let primaryDown = false;
  let lastBeatAt = 0;
  let turn = 0;
  let reported = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  async function check(): Promise<void> {
    const beatAt = await withShortTimeout(beat(far?.probe ?? primary)).catch(() => undefined);
    primaryDown = beatAt === undefined;
    lastBeatAt = beatAt ?? lastBeatAt;
    if (primaryDown) for (const giveUp of waiting) giveUp(outOfReach());
    await Promise.all(
      replicas.map(async (replica, index) => {
        try {
          await withShortTimeout(listen(replica));
          replica.answering = true;
        } catch (error) {
          const isNews = replica.answering || reported === "";
          if (isNews) log.warn({ error, replica: index + 1 }, "A replica is not answering");
          replica.answering = false;
        }
      }),
    );
    // A far server that started while cut off has only its replicas to tell it of the last beat.
    if (primaryDown)
      lastBeatAt = Math.max(lastBeatAt, ...replicas.map(({ heartbeatAt }) => heartbeatAt));
    const state = { primaryDown, replicasInUse: replicas.map(isInUse) };
    if (reported !== JSON.stringify(state)) log.info(state, "The databases' state has changed");
    reported = JSON.stringify(state);
    if (!stopped) timer = setTimeout(() => void check(), HEARTBEAT_MS);
  }

  /** Tries each in turn. One that fails is left out until its next heartbeat is heard. */
  async function firstAnswer<T>(
    candidates: Replica[],
    query: Query<T>,
  ): Promise<{ value: T } | undefined> {
    for (const replica of candidates) {
      try {
        return { value: await withShortTimeout(query(replica.db)) };
      } catch {
        replica.answering = false;
      }
    }
    return undefined;
  }

  /** One that was already behind when the primary fell might bring back what was deleted long ago. */
  const standIns = (): Replica[] =>
    replicas
      .filter(({ answering, heartbeatAt }) => answering && lastBeatAt - heartbeatAt < MOST_LAG_MS)
      .toSorted((a, b) => b.heartbeatAt - a.heartbeatAt);

  await check();
  const reads: Watched = {
    async fromReplica(query) {
      const inUse = replicas.filter(isInUse);
      const answer = await firstAnswer(inUse.splice(turn++ % inUse.length, 1), query);
      return answer && { ...answer, primaryDown };
    },

    async freshest(query) {
      const standingIn = standIns();
      if (standingIn.length === 0) return primaryOnly(primary).freshest(query);
      const direct = primaryDown
        ? undefined
        : await withShortTimeout(query(primary)).then(
            (value) => ({ value }),
            () => undefined,
          );
      if (direct) return { ...direct, primaryDown: false };
      const answer = await firstAnswer(standingIn, query);
      if (!answer) throw new Error("Neither the primary nor any replica is answering");
      return { ...answer, primaryDown: true };
    },

    forRights: async (query) =>
      far ? withShortTimeout(query(primary)) : (await reads.freshest(query)).value,

    nearest: async (query) =>
      ((far && (await reads.fromReplica(query))) ?? (await reads.freshest(query))).value,

    isPrimaryUp: () => !primaryDown,

    whilePrimaryUp: (work) =>
      new Promise((resolve, reject) => {
        requirePrimary(reads);
        waiting.add(reject);
        work()
          .finally(() => waiting.delete(reject))
          .then(resolve, reject);
      }),

    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
  return reads;
}
