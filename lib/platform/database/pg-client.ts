import { hash } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { PrismaClient } from "@/lib/generated/prisma/client";
import type { Log } from "@/lib/platform/log";
import type { SqlSession } from "./migrate";

type Options = {
  maxWait?: number;
  isPrepared?: (sql: string) => boolean;
  schema?: string;
  /** What each of Prisma's transactions starts with. */
  pins?: string;
};

class PinningAdapter extends PrismaPg {
  pins?: string;

  override async connect(): ReturnType<PrismaPg["connect"]> {
    const adapter = await super.connect();
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (level) => {
      const transaction = await start(level);
      const sql = this.pins;
      // Not awaited, to save a round trip. If it fails, so does the transaction's next statement.
      if (sql) transaction.executeRaw({ sql, args: [], argTypes: [] }).catch(() => {});
      return transaction;
    };
    return adapter;
  }
}

export function prismaOn(
  pool: pg.Pool,
  log: Log,
  { maxWait, isPrepared, schema, pins }: Options = {},
): PrismaClient {
  const onError = (error: Error): void => log.warn({ error }, "Lost a database connection");
  const adapter = new PinningAdapter(pool, {
    schema,
    onPoolError: onError,
    onConnectionError: onError,
    // Only its whole text tells one prepared statement from every other.
    statementNameGenerator: ({ sql }) =>
      isPrepared?.(sql) ? hash("sha256", sql, "base64url") : "",
  });
  adapter.pins = pins;
  return new PrismaClient({ adapter, transactionOptions: { maxWait } });
}

/** If `work` throws, the caller must drop the connection, which rolls the transaction back. */
export async function transact<T>(
  client: pg.ClientBase,
  work: (session: SqlSession) => Promise<T>,
  pins = "",
): Promise<T> {
  // A lost connection also fails the next query, which is where it is reported.
  client.on("error", () => {});
  await client.query(`BEGIN; ${pins}`);
  const result = await work({
    runScript: (sql) => client.query(sql),
    query: (sql, values) => client.query(sql, values),
  });
  await client.query("COMMIT");
  return result;
}
