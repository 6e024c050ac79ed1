// The rules on keys that let Citus distribute a site. Citus itself is not here: its functions are
// replaced by ones that note what deploy/citus/distribute.sql asks for.
import { readFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { afterAll, expect, test } from "vitest";
import { knownMigrations, migrate, statementsIn } from "./migrate";

const ON_THE_COORDINATOR = `Site ProviderAccount Session ApiToken DeviceLogin AccountLink AccountBan
  Restriction AuditEntry Cleanup CdnEndpoint Notice Heartbeat Lease Receipt VisitBatch _prisma_migrations`.split(
  /\s+/,
);

const CITUS = `
  CREATE TABLE pg_dist_partition (logicalrelid regclass PRIMARY KEY, partmethod text, split_by name);
  CREATE FUNCTION create_reference_table(regclass) RETURNS void LANGUAGE sql
    AS $$ INSERT INTO pg_dist_partition VALUES ($1, 'n') $$;
  CREATE FUNCTION create_distributed_table(regclass, text, colocate_with text = '') RETURNS void LANGUAGE sql
    AS $$ INSERT INTO pg_dist_partition VALUES ($1, 'h', $2) $$;
  CREATE FUNCTION truncate_local_data_after_distributing_table(regclass) RETURNS void LANGUAGE sql AS ''`;

const FAULTS = `
  WITH classed AS (
    SELECT t.oid, relname::text AS name, partmethod, split_by, attnum AS split
    FROM pg_class t LEFT JOIN pg_dist_partition ON logicalrelid = t.oid
      LEFT JOIN pg_attribute ON attrelid = t.oid AND attname = split_by
    WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND relname <> 'pg_dist_partition'
  )
  SELECT name || ' is not in one class' AS fault FROM classed WHERE (partmethod IS NULL) <> (name = ANY($1))
  UNION ALL
  SELECT name || ' belongs to a paste, and is not split with it' FROM classed JOIN pg_attribute ON attrelid = oid
  WHERE attname = 'pasteKey' AND attnotnull AND split_by IS DISTINCT FROM attname
  UNION ALL
  SELECT name || ' has a key without the one that splits it' FROM classed JOIN pg_index ON indrelid = oid
  WHERE partmethod = 'h' AND (indisunique OR indisexclusion) AND split <> ALL(indkey::int2[])
  UNION ALL
  SELECT name || ' has no primary key, which moving a shard needs' FROM classed
  WHERE partmethod IS NOT NULL AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = oid AND indisprimary)
  UNION ALL
  SELECT name || ' has a trigger' FROM classed JOIN pg_trigger ON tgrelid = classed.oid
  WHERE partmethod IS NOT NULL AND NOT tgisinternal
  UNION ALL
  SELECT child.name || ' cannot refer so to ' || parent.name
  FROM pg_constraint JOIN classed child ON child.oid = conrelid JOIN classed parent ON parent.oid = confrelid
  WHERE CASE parent.partmethod
    WHEN 'h' THEN array_position(conkey, child.split) = array_position(confkey, parent.split)
      AND confupdtype IN ('a', 'r') AND confdeltype IN ('a', 'r', 'c')
    WHEN 'n' THEN true
    ELSE child.partmethod IS NULL
  END IS NOT TRUE
  ORDER BY 1`;

const DISTRIBUTE = readFileSync("deploy/citus/distribute.sql", "utf8");
const migrations = await knownMigrations(".");
const firstFit = migrations.findIndex((name) => name.endsWith("_shards"));

const db = await PGlite.create();
afterAll(() => db.close());
const session = { runScript: (sql) => db.exec(sql), query: (sql, values) => db.query(sql, values) };
const column = async (sql, values = []) =>
  (await db.query(sql, values, { rowMode: "array" })).rows.map(([value]) => value);

await migrate(session, ".", migrations.slice(0, firstFit));
await db.exec(`
  INSERT INTO "Paste" (key, visibility, "burnAfterReading", "deleteTokenHash", "createdAt")
    VALUES ('old', 'public', false, '', now());
  INSERT INTO "Revision" ("pasteKey", number, "createdAt") VALUES ('old', 1, now())`);
const reportOn = (key) =>
  db.query(`INSERT INTO "Report" ("pasteKey", reason, details) VALUES ($1, 'spam', '')`, [key]);
await reportOn("old");

const FILES = `SELECT relname || relfilenode FROM pg_class WHERE relnamespace = 'public'::regnamespace`;
const filesBefore = await column(FILES);
await migrate(session, ".", [migrations[firstFit]]);
const rewritten = (await column(FILES)).filter((file) => !filesBefore.includes(file));

// Later migrations meet a site that has been distributed.
await db.exec(CITUS);
// PGlite has one connection, so a server's is made up.
await db.exec(`CREATE TEMP VIEW pg_stat_activity AS
  SELECT relowner AS usesysid, current_database() AS datname, 'client backend' AS backend_type,
    0 AS pid, '' AS application_name FROM pg_class WHERE relname = 'Paste'`);
const whileServing = await db.exec(DISTRIBUTE).catch(({ message }) => message);
await db.exec("ROLLBACK; DROP VIEW pg_temp.pg_stat_activity");
await db.exec(DISTRIBUTE);
await migrate(session, ".");

test("the migration builds one index, and leaves references that still hold", async () => {
  expect(rewritten).toEqual([expect.stringMatching(/^Report_pkey/)]);
  await expect(reportOn("none")).rejects.toThrow("foreign key");
  const PARTS = `SELECT "pasteKey" FROM "Report" UNION ALL SELECT "pasteKey" FROM "Revision"`;
  expect(await column(PARTS)).toEqual(["old", "old"]);
  await db.exec(`DELETE FROM "Paste"`);
  expect(await column(PARTS)).toEqual([]);
});

test("every table is classed, and has keys that fit its class", async () => {
  expect(await column(FAULTS, [ON_THE_COORDINATOR])).toEqual([]);
});

test("a site is not distributed under a running server", () => {
  expect(whileServing).toContain("Stop every server");
});

test("a migration is cut only between its statements", () => {
  const statements = [
    `-- It's one; or two\nSELECT 'a;''b' AS "c;d"`,
    "\nDO $$ BEGIN PERFORM $x$;$x$; END $$",
    " /* ;\n */ SELECT 1",
  ];
  expect(statementsIn(`${statements.join(";")};\n`)).toEqual(statements);
});

test("a later migration adds each constraint by a statement of its own", () => {
  const statements = migrations
    .slice(firstFit + 1)
    .flatMap((name) =>
      statementsIn(readFileSync(`prisma/migrations/${name}/migration.sql`, "utf8")),
    );
  const joined = /,\s*(ADD|DROP|ALTER) /;
  expect(statements.filter((sql) => sql.includes("ADD CONSTRAINT") && joined.test(sql))).toEqual(
    [],
  );
});

test("a second run distributes nothing again", async () => {
  const CLASSES = "SELECT logicalrelid || partmethod FROM pg_dist_partition ORDER BY 1";
  const before = await column(CLASSES);
  await db.exec(DISTRIBUTE);
  expect(await column(CLASSES)).toEqual(before);
});

const OF_PASTE = `"pasteKey" text PRIMARY KEY REFERENCES "Paste"`;

test.each([
  [OF_PASTE, true, []],
  ["id int PRIMARY KEY", false, ["is not in one class"]],
  [
    OF_PASTE,
    false,
    [
      "belongs to a paste, and is not split with it",
      "cannot refer so to Paste",
      "is not in one class",
    ],
  ],
  [`id int PRIMARY KEY, "pasteKey" text`, true, ["has a key without the one that splits it"]],
  [`${OF_PASTE}, code text UNIQUE`, true, ["has a key without the one that splits it"]],
  [`"pasteKey" text`, true, ["has no primary key, which moving a shard needs"]],
  [`${OF_PASTE} ON UPDATE CASCADE`, true, ["cannot refer so to Paste"]],
  [`${OF_PASTE}, fork text REFERENCES "Paste"`, true, ["cannot refer so to Paste"]],
  [`${OF_PASTE}, session uuid REFERENCES "Session"`, true, ["cannot refer so to Session"]],
])("a new table (%s), split: %s, has the faults %j", async (columns, isSplit, faults) => {
  await db.exec(`BEGIN; CREATE TABLE "New" (${columns})`);
  if (isSplit) await db.exec(`SELECT distribute_with_pastes('"New"')`);
  const found = await column(FAULTS, [ON_THE_COORDINATOR]).finally(() => db.exec("ROLLBACK"));
  expect(found).toEqual(faults.map((fault) => `New ${fault}`));
});
