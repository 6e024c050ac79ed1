import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "@/lib/generated/prisma/client";
import type { Log } from "@/lib/platform/log";
import type { DatabaseEngine } from "./database";
import { migrate } from "./migrate";
import { primaryOnly, watchReplicas } from "./replicas";

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 10_000;

/** Migrations get a connection of their own, since they may run or wait for any length of time. */
async function applyMigrations(connectionString: string, packageFolder: string): Promise<void> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  await client.connect();
  try {
    await client.query("BEGIN");
    await migrate(
      { runScript: (sql) => client.query(sql), query: (sql, values) => client.query(sql, values) },
      packageFolder,
    );
    await client.query("COMMIT");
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
  await applyMigrations(primaryUrl, packageFolder);
  const db = connect(primaryUrl, log);
  const replicas = replicaUrls.map((url) => connect(url, log));
  const watched = replicas.length > 0 ? await watchReplicas(db, replicas, log) : undefined;
  return {
    db,
    reads: watched ?? primaryOnly(db),
    // Autovacuum runs on the server.
    vacuum: async () => {},
    async close() {
      watched?.stop();
      await Promise.all([db, ...replicas].map((each) => each.$disconnect()));
    },
  };
}
