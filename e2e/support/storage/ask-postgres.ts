import pg from "pg";

/** A PostgreSQL that lets `postgres` in without a password. */
export type Server = { host?: string; port: number };

export async function inDatabase<T>(
  { host = "127.0.0.1", port }: Server,
  database: string,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = new pg.Client({ host, port, user: "postgres", database });
  await client.connect();
  return work(client).finally(() => client.end());
}

export const ask = (
  server: Server,
  database: string,
  sql: string,
): Promise<Record<string, unknown>[]> =>
  inDatabase(server, database, async (client) => (await client.query(sql)).rows);
