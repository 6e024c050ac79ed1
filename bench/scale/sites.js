// Databases of several sizes on one PostgreSQL. Each is a copy of one seeded site, and shares its objects.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import pg from "pg";
import { fill, withoutIndexes } from "./fill.js";
import { seed } from "./seed.js";

export const POSTGRES_SETTINGS = {
  shared_buffers: "4GB",
  effective_cache_size: "12GB",
  maintenance_work_mem: "1GB",
  max_wal_size: "16GB",
  // As in deploy/.
  autovacuum_vacuum_scale_factor: 0.01,
  autovacuum_vacuum_insert_scale_factor: 0.02,
  autovacuum_analyze_scale_factor: 0.01,
  autovacuum_vacuum_cost_limit: 1000,
};

const SEEDED = { guests: 2000, owned: 5000 };
/** Indexing the words of a million pastes would take longer than all the rest. */
const SEARCHABLE = 0.02;

export async function loadProduct() {
  const outfile = resolve("lib/generated/scale-product.js");
  await build({
    entryPoints: ["bench/scale/product.ts"],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  return import(pathToFileURL(outfile).href);
}

export const settingsOf = ({ port, folder }, name) => ({
  DATABASE_URL: `postgres://postgres@127.0.0.1:${port}/${name}`,
  DATA_DIR: folder,
  SECRET_KEY: "the-secret-key-of-a-benchmark-site",
  RATE_LIMITS: "off",
});

export const openSite = (product, host, name) =>
  product.startPlatform(
    product.readSettings({ ...settingsOf(host, name), LOG_LEVEL: "warn" }),
    process.cwd(),
  );

export async function connected(host, name, work) {
  const client = new pg.Client(settingsOf(host, name).DATABASE_URL);
  await client.connect();
  return work(client).finally(() => client.end());
}

export const createDatabase = (host, name, template = "seeded") =>
  connected(host, "postgres", (client) =>
    client.query(`CREATE DATABASE ${name} TEMPLATE ${template}`),
  );

export async function seedTemplate(product, host) {
  await createDatabase(host, "seeded", "template1");
  const site = await openSite(product, host, "seeded");
  return seed(product, SEEDED).finally(() => site.close());
}

export async function fillSite(host, name, size) {
  await createDatabase(host, name);
  await connected(host, name, async (client) => {
    const count = size - SEEDED.guests - SEEDED.owned;
    await client.query("SET work_mem = '256MB'");
    await withoutIndexes(client, () => fill((sql) => client.query(sql), count, SEARCHABLE));
    await client.query("VACUUM ANALYZE");
    await client.query("CHECKPOINT");
  });
}
