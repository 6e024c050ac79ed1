import pg from "pg";
import type { Log } from "@/lib/platform/log";
import type { Database, DatabaseEngine } from "./database";
import type { SqlSession } from "./migrate";
import { prismaOn, transact } from "./pg-client";
import { pinnedPool, pinsFor, READ_COMMITTED } from "./pinned-pool";
import { primaryOnly, type Watched, watchReplicas } from "./replicas";
import { chooseSchema, ensureSchema } from "./schema";

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 10_000;

const connectionTo = (connectionString: string): pg.ClientConfig => ({
  connectionString,
  connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
});

/** Migrations and restores get a connection of their own, since they may take any length of time. */
async function inSession<T>(
  url: string,
  pins: string,
  work: (session: SqlSession) => Promise<T>,
): Promise<T> {
  const client = new pg.Client(connectionTo(url));
  await client.connect();
  return transact(client, work, pins).finally(() => client.end());
}

/** Prisma's parameter, which `pg` ignores. `URL` refuses an address whose host is a socket's. */
const schemaNamedBy = (url: string): string | undefined =>
  new URLSearchParams(url.split("?")[1]).get("schema") || undefined;

export async function openPostgresql(
  primaryUrl: string,
  replicaUrls: string[],
  log: Log,
): Promise<DatabaseEngine> {
  const schema = await inSession(primaryUrl, READ_COMMITTED, (session) =>
    chooseSchema(session, schemaNamedBy(primaryUrl), log),
  );

  const pins = pinsFor(schema);
  const pools: pg.Pool[] = [];
  function connect(url: string): Database {
    const pool = pinnedPool({ ...connectionTo(url), query_timeout: QUERY_TIMEOUT_MS }, pins);
    pools.push(pool);
    return prismaOn(pool, log, { schema, pins });
  }
  const db = connect(primaryUrl);
  let watched: Watched | undefined;
  return {
    db,
    async openReads() {
      if (replicaUrls.length > 0) watched = await watchReplicas(db, replicaUrls.map(connect), log);
      return watched ?? primaryOnly(db);
    },
    async inSession(work) {
      // Only now, so that a start which is refused leaves no schema behind.
      await inSession(primaryUrl, READ_COMMITTED, (session) => ensureSchema(session, schema));
      return inSession(primaryUrl, pins, work);
    },
    // Autovacuum runs on the server.
    vacuum: async () => {},
    async close() {
      watched?.stop();
      await Promise.all(pools.map((pool) => pool.end()));
    },
  };
}
