import { expect } from "@playwright/test";
import type { Relay } from "./relay";

type Ask = (sql: string) => Promise<Record<string, unknown>[]>;

export type Replica = ReturnType<typeof replicaBehind>;

/** The streaming replica of the tests' PostgreSQL, as one site reaches it. */
export function replicaBehind(relay: Relay, database: string, onPrimary: Ask, onReplica: Ask) {
  return {
    relay,
    url: `postgresql://postgres@127.0.0.1:${relay.port}/${database}`,

    async caughtUp(): Promise<void> {
      const [{ written }] = await onPrimary("SELECT pg_current_wal_lsn() AS written");
      const sql = `SELECT pg_last_wal_replay_lsn() >= '${String(written)}' AS done`;
      await expect.poll(() => onReplica(sql)).toEqual([{ done: true }]);
    },

    async whileBehind(story: () => Promise<void>): Promise<void> {
      await onReplica("SELECT pg_wal_replay_pause()");
      await story().finally(() => onReplica("SELECT pg_wal_replay_resume()"));
    },
  };
}
