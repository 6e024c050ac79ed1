import pg from "pg";

export const READ_COMMITTED = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED";

/**
 * The settings that our SQL and Prisma's adapter rely on. A statement that waited for a lock must see
 * what the holder committed, and the adapter writes and reads times without their offset. Behind a
 * pooler the next transaction gets another session, so they last for one transaction.
 */
export const pinsFor = (schema: string): string => `
  ${READ_COMMITTED};
  SET LOCAL TimeZone = 'UTC';
  SET LOCAL DateStyle = 'ISO';
  SET LOCAL bytea_output = 'hex';
  SET LOCAL search_path = ${pg.escapeIdentifier(schema)}`;

/** A pool for Prisma, which runs each lone statement in a transaction that starts with `pins`. */
export function pinnedPool(config: pg.PoolConfig, pins: string): pg.Pool {
  const pool = new pg.Pool({ ...config, pipeline: true });
  const begin = `BEGIN; ${pins}`;
  // A lost connection also fails its statements, which is where it is reported.
  pool.on("connect", (client) => client.on("error", () => {}));

  /** None waits for the answer to the one before, so a lone statement still takes one round trip. */
  async function query(statement: pg.QueryConfig): Promise<pg.QueryResult> {
    const client = await pool.connect();
    const answers = Promise.all([
      client.query(begin),
      client.query(statement),
      client.query("COMMIT"),
    ]);
    try {
      const [, result] = await answers;
      client.release();
      return result;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }

  return Object.assign(pool, { query });
}
