import { Prisma } from "@/lib/generated/prisma/client";
import { platform } from "@/lib/platform/platform";
import type { Database, Transaction } from "./database";

// Citus routes every statement, but locks rows only for one that stays within a shard. A site that is
// not distributed is one shard, and there each function below sends its statement once and nothing else.

export async function isDistributed(db: Database): Promise<boolean> {
  const citus = await db.$queryRaw<
    unknown[]
  >`SELECT 1 FROM pg_class WHERE relname = 'pg_dist_partition'`;
  if (citus.length === 0) return false;
  const tables = await db.$queryRaw<unknown[]>`
    SELECT 1 FROM pg_dist_partition WHERE logicalrelid = '"Paste"'::regclass AND partmethod = 'h'`;
  return tables.length > 0;
}

/** A condition for a subquery on these pastes' parts. Without it, Citus would send the statement to every shard. */
export const inShardsOf = (keys: readonly string[]): Prisma.Sql =>
  platform().distributed ? Prisma.sql`"pasteKey" = ANY(${keys}::text[])` : Prisma.sql`true`;

/** For a statement that locks the rows of several pastes. Shards are taken in one order by all. */
export async function byShard<Row>(
  db: Transaction,
  keys: readonly string[],
  statement: (keys: readonly string[]) => Prisma.Sql,
): Promise<Row[]> {
  if (!platform().distributed || keys.length === 1) return db.$queryRaw(statement(keys));
  const shards = await db.$queryRaw<{ keys: string[] }[]>`
    SELECT array_agg(key) AS keys, get_shard_id_for_distribution_column('"Paste"', key) AS shard
    FROM unnest(${keys}::text[]) key GROUP BY shard ORDER BY shard`;
  const rows: Row[] = [];
  for (const shard of shards) rows.push(...(await db.$queryRaw<Row[]>(statement(shard.keys))));
  return rows;
}

/**
 * For a statement that locks rows which it has yet to find, such as the head of a queue. `find`
 * selects them, with their paste's key in `column`, and `lock` makes the statement from that query.
 * Each table that either names must be held to `inShard`.
 */
export async function findAndLock<Row>(
  db: Transaction,
  column: "key" | "pasteKey",
  find: (inShard: Prisma.Sql) => Prisma.Sql,
  lock: (found: Prisma.Sql, inShard: Prisma.Sql) => Prisma.Sql,
): Promise<Row[]> {
  const anywhere = Prisma.sql`true`;
  if (!platform().distributed) return db.$queryRaw(lock(find(anywhere), anywhere));
  const found = await db.$queryRaw<Record<typeof column, string>[]>(find(anywhere));
  if (found.length === 0) return [];
  return byShard(
    db,
    found.map((row) => row[column]),
    (keys) => {
      const inShard = Prisma.sql`${Prisma.raw(`"${column}"`)} = ANY(${keys}::text[])`;
      return lock(find(inShard), inShard);
    },
  );
}

/**
 * For a transaction that is about to lock a row of `User` or `Team`. Citus locks those tables whole:
 * two shared locks can deadlock, and a write to `TeamMember` locks all three, starting with its own.
 */
export async function takeTurnAtAccounts(transaction: Transaction): Promise<void> {
  if (platform().distributed)
    await transaction.$executeRaw`SELECT 1 FROM "TeamMember" LIMIT 0 FOR NO KEY UPDATE`;
}
