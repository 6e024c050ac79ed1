// A migration runs while the servers of the version before go on serving.
import { randomBytes } from "node:crypto";
import { expect, test } from "@playwright/test";
import type pg from "pg";
import { knownMigrations, migrate } from "@/lib/platform/database/migrate";
import { transact } from "@/lib/platform/database/pg-client";
import { ask, inDatabase } from "./support/storage/ask-postgres";
import { onServices } from "./support/storage/storage";

const WAITERS = "SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))";

const migrateOn = (client: pg.Client, only?: string[]) =>
  transact(client, (session) => migrate(session, ".", only));

for (const [first, second] of [
  ["Paste", "Revision"],
  ["Revision", "Paste"],
  ["User", "Paste"],
]) {
  test(`an upgrade from 0.1.0 cannot deadlock with a write to ${first}, then ${second} @services`, async () => {
    test.skip(!onServices, "The embedded database takes one server.");
    const server = { port: JSON.parse(process.env.E2E_SERVICES).postgres };
    const database = `upgrade${randomBytes(6).toString("hex")}`;
    await ask(server, "postgres", `CREATE DATABASE ${database}`);
    const known = await knownMigrations(".");
    const released = known.slice(0, known.indexOf("20261231040014_partial_indexes") + 1);
    await inDatabase(server, database, (client) => migrateOn(client, released));

    await inDatabase(server, database, async (oldServer) => {
      await oldServer.query(`BEGIN; DELETE FROM "${first}"`);
      const upgrade = inDatabase(server, database, migrateOn);
      await expect.poll(async () => (await oldServer.query(WAITERS)).rowCount).toBeGreaterThan(0);
      await Promise.all([upgrade, oldServer.query(`DELETE FROM "${second}"; COMMIT`)]);
    });

    expect(await ask(server, database, "SELECT FROM _prisma_migrations")).toHaveLength(
      known.length,
    );
  });
}
