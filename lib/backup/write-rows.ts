import type { SqlSession } from "@/lib/platform/database/migrate";
import type { Page } from "./read-rows";
import { isMoveOnly } from "./tables";

// These statements run on the schema that the archive was made with, which may be an old one.

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

const incoming = (table: string): string =>
  `jsonb_populate_recordset(NULL::${quoted(table)}, $1::text::jsonb)`;

/** During the backup, an account was deleted and its address taken by another. The later one keeps it. */
const RETIRE_NAMESAKES = `
  WITH retired AS (
    UPDATE "User" earlier SET email = earlier.id || '@deleted.invalid', "disabledAt" = now()
    FROM ${incoming("User")} later WHERE later.email = earlier.email AND later.id <> earlier.id
    RETURNING earlier.id
  ) DELETE FROM "ProviderAccount" WHERE "userId" IN (SELECT id FROM retired)`;

/** Likewise for a team that was removed and made again. */
const RETIRE_TEAMS = `
  UPDATE "Team" earlier SET slug = earlier.id, "group" = NULL FROM ${incoming("Team")} later
  WHERE (later.slug = earlier.slug OR later."group" = earlier."group") AND later.id <> earlier.id`;

const BEFORE_INSERT: Record<string, string> = { User: RETIRE_NAMESAKES, Team: RETIRE_TEAMS };

/** Members and teams come with each of their pastes, and a sign-in identity may have moved between two. */
const MAY_REPEAT = ["User", "Team", "ProviderAccount"];

/** Says which of the page's pastes are left out: the expired, and but for a move the burn pastes. */
export async function writePage(
  session: SqlSession,
  page: Page,
  move: boolean,
): Promise<Set<unknown>> {
  for (const [table, rows] of page) {
    if (!move && isMoveOnly(table)) continue;
    if (BEFORE_INSERT[table]) await session.query(BEFORE_INSERT[table], [rows]);
    const repeats = MAY_REPEAT.includes(table) ? "ON CONFLICT DO NOTHING" : "";
    await session.query(
      `INSERT INTO ${quoted(table)} SELECT * FROM ${incoming(table)} ${repeats}`,
      [rows],
    );
  }
  const { rows } = await session.query(
    `DELETE FROM "Paste" WHERE key = ANY(ARRAY(
       SELECT key FROM ${incoming("Paste")} WHERE "expiresAt" <= clock_timestamp() OR ("burnAfterReading" AND NOT ${move})
     )) RETURNING key`,
    [new Map(page).get("Paste") ?? "[]"],
  );
  return new Set(rows.map(({ key }) => key));
}

/**
 * Drops the revisions that name an object which went during the backup, and the paste too if that
 * takes its current one. Returns the objects that the paste still needs.
 */
export async function dropRevisionsOf(
  session: SqlSession,
  key: string,
  objectId: string,
): Promise<Set<unknown>> {
  await session.query(
    `DELETE FROM "Revision" WHERE "pasteKey" = $1
       AND number IN (SELECT revision FROM "PasteFile" WHERE "pasteKey" = $1 AND "objectId" = $2::uuid)`,
    [key, objectId],
  );
  await session.query(
    `DELETE FROM "Paste" WHERE key = $1
       AND NOT EXISTS (SELECT FROM "Revision" WHERE "pasteKey" = key AND number = revision)`,
    [key],
  );
  const { rows } = await session.query(`SELECT "objectId" FROM "PasteFile" WHERE "pasteKey" = $1`, [
    key,
  ]);
  return new Set(rows.map((row) => row.objectId));
}

/** Rows came with their ids, so each counter must be moved past them. */
export async function advanceSequences(session: SqlSession): Promise<void> {
  const { rows } = await session.query(`
    SELECT format('SELECT setval(pg_get_serial_sequence(%L, %L), max(%I)) FROM %I',
      quote_ident(table_name), column_name, column_name, table_name) AS statement
    FROM information_schema.columns
    WHERE table_schema = current_schema() AND column_default LIKE 'nextval(%'`);
  for (const { statement } of rows) await session.runScript(String(statement));
}
