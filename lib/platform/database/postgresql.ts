import pg from "pg";
import type { Log } from "@/lib/platform/log";
import type { DatabaseEngine } from "./database";
import { migrate, type SqlSession } from "./migrate";
import { prismaOn, transact } from "./pg-client";
import { primaryOnly, watchReplicas } from "./replicas";

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 10_000;

/** Migrations and restores get a connection of their own, since they may take any length of time. */
async function inSession<T>(
  connectionString: string,
  work: (session: SqlSession) => Promise<T>,
): Promise<T> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  await client.connect();
  return transact(client, work).finally(() => client.end());
}

const poolFor = (connectionString: string): pg.PoolConfig => ({
  connectionString,
  connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  query_timeout: QUERY_TIMEOUT_MS,
  // Prisma's adapter writes and reads times without their offset.
  options: "-c TimeZone=UTC",
});

export async function openPostgresql(
  primaryUrl: string,
  replicaUrls: string[],
  packageFolder: string,
  log: Log,
): Promise<DatabaseEngine> {
  await inSession(primaryUrl, (session) => migrate(session, packageFolder));
  const db = prismaOn(poolFor(primaryUrl), log);
  const replicas = replicaUrls.map((url) => prismaOn(poolFor(url), log));
  const watched = replicas.length > 0 ? await watchReplicas(db, replicas, log) : undefined;
  return {
    db,
    reads: watched ?? primaryOnly(db),
    inSession: (work) => inSession(primaryUrl, work),
    // Autovacuum runs on the server.
    vacuum: async () => {},
    async close() {
      watched?.stop();
      await Promise.all([db, ...replicas].map((each) => each.$disconnect()));
    },
  };
}
