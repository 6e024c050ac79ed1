import { closeSync, openSync } from "node:fs";
import path from "node:path";
import { tryLock } from "fs-native-extensions";
import pg from "pg";
import { databaseFolderOf, freeBytes, makeFolderDurably } from "@/lib/platform/disk";
import type { Log } from "@/lib/platform/log";
import { SetupError } from "@/lib/platform/setup-error";
import type { DatabaseEngine } from "./database";
import { dropFileList, extendFileList, requireFiles, ROOM_TO } from "./database-folder";
import { prismaOn, transact } from "./pg-client";
import { PgliteThread } from "./pglite-thread";
import { primaryOnly } from "./replicas";

const TABLES = `
  SELECT oid::regclass::text AS name FROM pg_class
  WHERE relkind = 'r' AND (relnamespace = 'public'::regnamespace OR relname = 'pg_statistic')`;
const FILES_OF_TABLES = `
  SELECT pg_relation_filepath(oid) AS name FROM pg_class WHERE pg_relation_filepath(oid) IS NOT NULL`;
/** Transactions queue for the one session; under load that is a wait, not a fault. */
const LONGEST_WAIT_MS = 30_000;

/**
 * A statement that starts with a comment is prepared, and so planned once: here that is most of
 * its cost. Not so on PostgreSQL, where a pooler in between might not allow it.
 */
const isPrepared = (sql: string): boolean => /^\s*-- /.test(sql);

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
  const folder = databaseFolderOf(dataFolder);
  const thread = new PgliteThread(folder, packageFolder);
  const pool = new pg.Pool({
    stream: () => thread.newSocket(),
    max: 6,
    idleTimeoutMillis: 0,
    user: "postgres",
    ssl: false,
  });
  const db = prismaOn(pool, log, { maxWait: LONGEST_WAIT_MS, isPrepared });

  /** PGlite has no checkpointer, and its log would grow for ever. */
  async function checkpoint(): Promise<void> {
    await pool.query("CHECKPOINT");
    await extendFileList(folder);
  }

  const engine: DatabaseEngine = {
    db,
    openReads: async () => primaryOnly(db),
    async inSession(work) {
      const client = await pool.connect();
      // The commit may drop tables, whose files a start after a crash must not then miss.
      const result = await transact(client, async (session) => {
        const outcome = await work(session);
        await dropFileList(folder);
        return outcome;
      }).finally(() => client.release(true));
      await checkpoint();
      return result;
    },
    async vacuum() {
      // A checkpoint that cannot write takes the database down, and with it all reads.
      if (freeBytes(dataFolder) < ROOM_TO.write) return;
      const tables = await pool.query<{ name: string }>(TABLES);
      // One at a time, so that readers are served in between.
      for (const { name } of tables.rows) await pool.query(`VACUUM ANALYZE ${name}`);
      await checkpoint();
    },
    async close() {
      await db.$disconnect();
      await pool.end();
      await thread.stop();
      unlock();
    },
  };

  try {
    // For a folder that has no list of its files yet.
    const { rows } = await pool.query<{ name: string }>(FILES_OF_TABLES);
    requireFiles(
      folder,
      rows.map(({ name }) => name),
    );
    return engine;
  } catch (error) {
    await engine.close();
    throw error;
  }
}
