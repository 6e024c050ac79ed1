// Bytes on disk, with indexes that grew a row at a time: one built afterwards is tighter than a live site's.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { printTable, whole } from "../figures.js";
import { fill } from "./fill.js";
import { connected, createDatabase } from "./sites.js";

const WEIGHED = 100_000;
const FIVE_YEARS = 142e6;

const gigabytes = (bytesAPaste) => ((bytesAPaste * FIVE_YEARS) / 1e9).toFixed(1);

async function weighTables(client) {
  await client.query("VACUUM ANALYZE");
  const { rows } = await client.query(`
    SELECT relname AS name, reltuples AS count, pg_table_size(oid)::float AS heap, pg_indexes_size(oid)::float AS indexes
    FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace ORDER BY relname`);
  return rows;
}

export async function weighRows(host) {
  await createDatabase(host, "weighed");
  const [before, after] = await connected(host, "weighed", async (client) => {
    const seeded = await weighTables(client);
    await fill((sql) => client.query(sql), WEIGHED, 1);
    return [seeded, await weighTables(client)];
  });
  const rows = after.flatMap((table, index) => {
    const [count, heap, indexes] = ["count", "heap", "indexes"].map(
      (part) => table[part] - before[index][part],
    );
    if (count < WEIGHED / 1000) return [];
    const each = [whole(heap / count), whole(indexes / count)];
    return [
      [table.name, (count / WEIGHED).toFixed(3), ...each, gigabytes((heap + indexes) / WEIGHED)],
    ];
  });
  printTable(["Table", "Rows a paste", "Bytes a row", "In indexes", "GB at 142 million"], rows);
}

export function weighObjects({ folder }) {
  const root = join(folder, "objects");
  const files = readdirSync(root, { recursive: true })
    .map((name) => statSync(join(root, name)))
    // The marker and the links are tiny.
    .filter((file) => file.isFile() && file.size > 200);
  const row = (name, sizeOf) => {
    const mean = files.reduce((sum, file) => sum + sizeOf(file), 0) / files.length;
    return [name, whole(mean), gigabytes(mean)];
  };
  printTable(
    ["A sealed paste of 10 KB", "Bytes", "GB at 142 million"],
    [row("As an object", ({ size }) => size), row("As a file", ({ blocks }) => blocks * 512)],
  );
}
