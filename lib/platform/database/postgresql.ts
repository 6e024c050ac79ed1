import pg from "pg";
import type { Log } from "@/lib/platform/log";
import { orSetupError } from "@/lib/platform/setup-error";
import type { Database, DatabaseEngine } from "./database";
import type { SqlSession } from "./migrate";
import { prismaOn, transact } from "./pg-client";
import { pinnedPool, pinsFor, READ_COMMITTED } from "./pinned-pool";
import { primaryOnly, type Reads, requirePrimary, type Watched, watchReplicas } from "./replicas";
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

/** A cut would otherwise leave a transaction's locks held at home until TCP gave up, hours later. */
const END_IF_CUT_OFF = "SET LOCAL idle_in_transaction_session_timeout = '5s'";

const IS_READ = /^\s*(--.*\s+)?SELECT\b/;

/**
 * The way home starts nothing while home is out of reach, and gives up a read that was under way.
 * A write is waited for, since it may yet arrive and use up a reading.
 */
function failingFast(pool: pg.Pool, reads: () => Reads): pg.Pool {
  const [connect, query] = [pool.connect.bind(pool), pool.query.bind(pool)];
  return Object.assign(pool, {
    async connect() {
      requirePrimary(reads());
      return connect();
    },
    query: (statement: pg.QueryConfig) =>
      IS_READ.test(statement.text)
        ? reads().whilePrimaryUp(() => query(statement))
        : query(statement),
  });
}

export async function openPostgresql(
  primaryUrl: string,
  replicaUrls: string[],
  log: Log,
  isFar = false,
): Promise<DatabaseEngine> {
  const askForSchema = async (url: string): Promise<[url: string, schema: string]> => [
    url,
    await inSession(url, READ_COMMITTED, (session) =>
      chooseSchema(session, schemaNamedBy(primaryUrl), log),
    ),
  ];
  const [answeringUrl, schema] = await (isFar
    ? orSetupError("DATABASE_REPLICA_URLS", () =>
        Promise.any(replicaUrls.map(askForSchema)).catch(({ errors }: AggregateError) =>
          Promise.reject(errors[0] as Error),
        ),
      )
    : askForSchema(primaryUrl));

  const pins = pinsFor(schema);
  const poolPins = isFar ? `${pins}; ${END_IF_CUT_OFF}` : pins;
  const pools: pg.Pool[] = [];
  function connect(url: string, reads?: () => Reads): Database {
    const config = { ...connectionTo(url), query_timeout: QUERY_TIMEOUT_MS };
    const pool = pinnedPool(config, poolPins);
    pools.push(pool);
    return prismaOn(reads ? failingFast(pool, reads) : pool, log, {
      schema,
      pins: poolPins,
      // Or a transaction would give up on a busy pool sooner than a lone statement does.
      maxWait: CONNECT_TIMEOUT_MS,
    });
  }
  let watched: Watched | undefined;
  const reads = (): Reads => watched ?? primaryOnly(db);
  const db = connect(primaryUrl, isFar ? reads : undefined);
  const replicas = replicaUrls.map((url) => connect(url));
  return {
    db,
    replica: isFar ? replicas[replicaUrls.indexOf(answeringUrl)] : undefined,
    async openReads() {
      const far = isFar ? { probe: connect(primaryUrl) } : undefined;
      if (replicas.length > 0) watched = await watchReplicas(db, replicas, log, far);
      return reads();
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
