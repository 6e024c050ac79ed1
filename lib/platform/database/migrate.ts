import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { SetupError } from "@/lib/platform/setup-error";
import { lockTablesNamedIn } from "./lock-tables";

/** One connection, inside one transaction. Prisma itself cannot run a script of many statements. */
export type SqlSession = {
  runScript(sql: string): Promise<unknown>;
  query(sql: string, values?: string[]): Promise<{ rows: Record<string, unknown>[] }>;
};

/** Held until the transaction ends, so a pooler cannot leave it with another client. */
export const LOCK_MIGRATIONS = "SELECT pg_advisory_xact_lock(hashtext('offcut migrations'))";

// The table is Prisma's own, so that its tools agree about what has been applied.
const TAKE_LOCK_AND_PREPARE = `
  ${LOCK_MIGRATIONS};
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

const RECORD = `
  INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, now(), 1)`;

const FOLDER = "prisma/migrations";

/** Up to a semicolon that is not in a comment, a string, a quoted name or a function's body. */
const STATEMENT = /(?:--.*|\/\*[^]*?\*\/|'[^']*'|"[^"]*"|(\$\w*\$)[^]*?\1|[^;])+/g;

export const statementsIn = (script: string): string[] =>
  (script.match(STATEMENT) ?? []).filter((statement) => statement.trim() !== "");

/** Oldest first. */
export async function knownMigrations(packageFolder: string): Promise<string[]> {
  const entries = await readdir(path.join(packageFolder, FOLDER), { withFileTypes: true });
  return entries
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .toSorted();
}

/** Applies those of the migrations that are still to do: all that are known, unless `only` names some. */
export async function migrate(
  session: SqlSession,
  packageFolder: string,
  only?: string[],
): Promise<void> {
  const known = await knownMigrations(packageFolder);

  await session.runScript(TAKE_LOCK_AND_PREPARE);
  const { rows } = await session.query("SELECT migration_name FROM _prisma_migrations");
  const applied = rows.map((row) => String(row.migration_name));
  if (applied.some((name) => !known.includes(name))) {
    throw new SetupError(
      "The database in DATABASE_URL or DATA_DIR belongs to a newer Offcut, or to another program.",
    );
  }

  const due = await Promise.all(
    (only ?? known)
      .filter((name) => !applied.includes(name))
      .map(async (name) => ({
        name,
        sql: await readFile(path.join(packageFolder, FOLDER, name, "migration.sql"), "utf8"),
      })),
  );
  if (due.length === 0) return;

  // Taken one migration at a time, the locks would deadlock with the servers that are still running.
  await session.runScript(lockTablesNamedIn(due.map(({ sql }) => sql).join()));
  for (const { name, sql } of due) {
    // Citus sends its workers the whole text that an ALTER TABLE came in, and they refuse a script.
    for (const statement of statementsIn(sql)) await session.runScript(statement);
    await session.query(RECORD, [
      randomUUID(),
      createHash("sha256").update(sql).digest("hex"),
      name,
    ]);
  }
}
