// Compares the migrations with the schema. `prisma migrate` would download a native engine and
// want a database server, so this runs the same engine as WebAssembly on an in-memory PGlite.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PrismaPGlite } from "pglite-prisma-adapter";

export const MIGRATIONS = "prisma/migrations";
export const SCHEMA = "prisma/schema.prisma";

// The package's entry point imports a .wasm file, which Node 20 does only behind a flag.
const { instance } = await WebAssembly.instantiate(
  readFileSync("node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm"),
  { "./schema_engine_bg.js": bindings },
);
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

function readMigrations() {
  if (!existsSync(MIGRATIONS)) return [];
  return readdirSync(MIGRATIONS)
    .toSorted()
    .map((name) => join(MIGRATIONS, name, "migration.sql"))
    .filter((path) => existsSync(path))
    .map((path) => readFileSync(path, "utf8"));
}

/** The SQL that takes a fully migrated database to `schema`, or null when they already agree. */
export async function missingSql(schema = readFileSync(SCHEMA, "utf8")) {
  const database = await PGlite.create();
  try {
    for (const migration of readMigrations()) await database.exec(migration);
    const engine = await bindings.SchemaEngine.new(
      { datamodels: [[SCHEMA, schema]] },
      () => {},
      bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database)),
    );
    const files = [{ path: SCHEMA, content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "prisma" },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? null : stdout;
  } finally {
    await database.close();
  }
}
