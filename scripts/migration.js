// `npm run migration -- NAME` writes what the schema has gained as a new migration.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MIGRATIONS, missingSql, SCHEMA } from "./schema-drift.js";

const name = process.argv[2] ?? "";
if (!/^\w[\w-]*$/.test(name)) {
  console.error("Usage: npm run migration -- NAME   (letters, digits, _ and -)");
  process.exit(1);
}

const sql = await missingSql();
if (sql === null) {
  console.log(`The migrations already match ${SCHEMA}.`);
} else {
  const timestamp = new Date().toISOString().replaceAll(/\D/g, "").slice(0, 14);
  const folder = join(MIGRATIONS, `${timestamp}_${name}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "migration.sql"), sql);
  console.log(`Wrote ${folder}/migration.sql. Read it: a rename comes out as a drop and an add.`);
}
