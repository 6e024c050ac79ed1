import { closeSync, openSync } from "node:fs";
import path from "node:path";
import { tryLock } from "fs-native-extensions";
import pg from "pg";
import { databaseFolderOf, freeBytes, makeFolderDurably } from "@/lib/platform/disk";
import type { Log } from "@/lib/platform/log";
import { SetupError } from "@/lib/platform/setup-error";
import type { DatabaseEngine } from "./database";
import { migrate } from "./migrate";
import { prismaOn, transact } from "./pg-client";
import { PgliteThread } from "./pglite-thread";
import { primaryOnly } from "./replicas";

const TABLES = `
  SELECT oid::regclass::text AS name FROM pg_class
  WHERE relkind = 'r' AND (relnamespace = 'public'::regnamespace OR relname = 'pg_statistic')`;
/** Transactions queue for the one session; under load that is a wait, not a fault. */
const LONGEST_WAIT_MS = 30_000;
const ROOM_TO_VACUUM = 1024 * 1024;

/**
 * A statement that starts with a comment is prepared under that name, and so planned once: here that
 * is most of its cost. Not so on PostgreSQL, where a pooler in between might not allow it.
 */
const nameOf = (sql: string): string => /^\s*-- (.+)/.exec(sql)?.[1] ?? "";

/** Two processes would corrupt PGlite. The kernel drops this lock however its holder ends. */
function lockFolder(folder: string): () => void {
  const descriptor = openSync(path.join(folder, "lock"), "a");
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new SetupError(
    `DATA_DIR: another Offcut is using ${folder}. Stop it, or give this one a folder of its own.`,
  );
}

export async function openEmbedded(
  dataFolder: string,
  packageFolder: string,
  log: Log,
): Promise<DatabaseEngine> {
  await makeFolderDurably(dataFolder);
  const unlock = lockFolder(dataFolder);
  const thread = new PgliteThread(databaseFolderOf(dataFolder), packageFolder);
  const pool = new pg.Pool({
    stream: () => thread.newSocket(),
    max: 6,
    idleTimeoutMillis: 0,
    user: "postgres",
    ssl: false,
  });
  const inSession: DatabaseEngine["inSession"] = async (work) => {
    const client = await pool.connect();
    return transact(client, work).finally(() => client.release(true));
  };
  await inSession((session) => migrate(session, packageFolder));
  const db = prismaOn(pool, log, { maxWait: LONGEST_WAIT_MS, nameOf });
  return {
    db,
    reads: primaryOnly(db),
    inSession,
    async vacuum() {
      // A checkpoint that cannot write takes the database down, and with it all reads.
      if (freeBytes(dataFolder) < ROOM_TO_VACUUM) return;
      const tables = await pool.query<{ name: string }>(TABLES);
      // One at a time, so that readers are served in between.
      for (const { name } of tables.rows) await pool.query(`VACUUM ANALYZE ${name}`);
      // PGlite has no checkpointer either, and its log would grow for ever.
      await pool.query("CHECKPOINT");
    },
    async close() {
      await db.$disconnect();
      await pool.end();
      await thread.stop();
      unlock();
    },
  };
}
