import { setTimeout as sleep } from "node:timers/promises";
import * as enums from "@/lib/generated/prisma/enums";
import type { SqlSession } from "@/lib/platform/database/migrate";
import { MARKER_ID, RESTORING } from "@/lib/platform/objects/marker";
import type { ObjectStore } from "@/lib/platform/objects/object-store";
import { SetupError } from "@/lib/platform/setup-error";
import { families, TABLES } from "./tables";

const CHECKS_FOR_SERVERS = 20;

export async function refuseData(session: SqlSession): Promise<void> {
  // Citus needs a column, to gather the shards' answers.
  const checks = families().map(({ table }) => `EXISTS (SELECT 1 FROM "${table}" LIMIT 1)`);
  const { rows } = await session.query(`SELECT 1 WHERE ${checks.join(" OR ")}`);
  if (rows.length > 0) {
    throw new SetupError("This site already has data. Restore into an empty DATA_DIR or database.");
  }
}

/** A running server would go on sealing pastes under the keyring that the restore replaces. */
export async function refuseServers(session: SqlSession): Promise<void> {
  // A connection that has just closed stays in the list for a moment.
  for (let check = 0; check < CHECKS_FOR_SERVERS; check++) {
    await session.runScript("SELECT pg_stat_clear_snapshot()");
    const { rows } = await session.query(`
      SELECT 1 FROM pg_stat_activity
      WHERE datname = current_database() AND usename = current_user
        AND backend_type = 'client backend' AND pid <> pg_backend_pid() AND application_name NOT LIKE 'citus%'`);
    if (rows.length === 0) return;
    await sleep(100);
  }
  throw new SetupError(
    "DATABASE_URL: the database is in use. Stop every server and worker first, and restart any PgBouncer.",
  );
}

/** Marks the store so that no site starts on it, unless it is the archived site's own. */
export async function reserveStore(store: ObjectStore, ownMarker: Buffer): Promise<void> {
  const found = await store.get(MARKER_ID);
  if (found && ownMarker.equals(found)) return;
  if (found?.length && !RESTORING.equals(found)) {
    for await (const { id } of store.list()) {
      if (id !== MARKER_ID)
        throw new SetupError(`${store.settingNames}: this store holds another site's pastes.`);
    }
  }
  await store.put(MARKER_ID, RESTORING);
}

export async function dropSchema(session: SqlSession): Promise<void> {
  const namesIn = (record: object): string =>
    Object.keys(record)
      .map((name) => `"${name}"`)
      .join();
  // The function, and the casts that use it, are there if the empty site had been distributed.
  await session.runScript(`
    DROP TABLE _prisma_migrations, ${namesIn(TABLES)};
    DROP FUNCTION IF EXISTS enum_label CASCADE;
    DROP TYPE ${namesIn(enums)}`);
}
