import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "@/lib/generated/prisma/client";
import type { Log } from "@/lib/platform/log";
import type { DatabaseEngine } from "./database";
import { migrate, type SqlSession } from "./migrate";
import { primaryOnly, watchReplicas } from "./replicas";

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 10_000;

/** Migrations and restores get a connection of their own, since they may take any length of time. */
async function inSession<T>(
  connectionString: string,
  work: (session: SqlSession) => Promise<T>,
): Promise<T> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A lost connection also fails the next query, which is where it is reported.
  client.on("error", () => {});
  await client.connect();
  try {
    await client.query("BEGIN");
    const result = await work({
      runScript: (sql) => client.query(sql),
      query: (sql, values) => client.query(sql, values),
    });
    await client.query("COMMIT");
    return result;
  } finally {
    await client.end();
  }
}

function connect(connectionString: string, log: Log): PrismaClient {
  const onError = (error: Error): void => log.warn({ error }, "Lost a database connection");
  const adapter = new PrismaPg(
    {
      connectionString,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: QUERY_TIMEOUT_MS,
      // Prisma's adapter writes and reads times without their offset.
      options: "-c TimeZone=UTC",
    },
    { onPoolError: onError, onConnectionError: onError },
  );
  return new PrismaClient({ adapter });
}

export async function openPostgresql(
  primaryUrl: string,
  replicaUrls: string[],
  packageFolder: string,
  log: Log,
): Promise<DatabaseEngine> {
  await inSession(primaryUrl, (session) => migrate(session, packageFolder));
  const db = connect(primaryUrl, log);
  const replicas = replicaUrls.map((url) => connect(url, log));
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
