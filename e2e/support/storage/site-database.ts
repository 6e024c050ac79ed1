import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { knownMigrations, migrate } from "@/lib/platform/database/migrate";
import { transact } from "@/lib/platform/database/pg-client";
import { ask, inDatabase, type Server } from "./ask-postgres";

const packageFolder = fileURLToPath(new URL("../../..", import.meta.url));

const DISTRIBUTE = readFileSync(join(packageFolder, "deploy/citus/distribute.sql"), "utf8");

/** On each node of a Citus cluster, the distributed database that sites copy. */
const TEMPLATE = "offcut_template";

/** None unless it is a Citus coordinator. */
async function workersOf(server: Server): Promise<Server[]> {
  const citus = await ask(server, "postgres", "SELECT FROM pg_extension WHERE extname = 'citus'");
  if (citus.length === 0) return [];
  const sql =
    "SELECT node_name AS host, node_port::int AS port FROM citus_get_active_worker_nodes()";
  return (await ask(server, "postgres", sql)) as Server[];
}

async function onEvery(nodes: Server[], sql: string): Promise<void> {
  await Promise.all(nodes.map((node) => ask(node, "postgres", sql)));
}

/** The result drops it. */
export async function createSiteDatabase(
  server: Server,
  name: string,
): Promise<() => Promise<void>> {
  const workers = await workersOf(server);
  const nodes = [server, ...workers];
  await onEvery(
    nodes,
    `CREATE DATABASE ${name} ${workers.length > 0 ? `TEMPLATE ${TEMPLATE}` : ""}`,
  );
  // A copy lacks its template's settings.
  if (workers.length > 0) await ask(server, name, DISTRIBUTE);
  // Citus keeps a process for each database.
  return () => onEvery(workers.length > 0 ? nodes : [], `DROP DATABASE ${name} WITH (FORCE)`);
}

/** Before a run on services. Makes the template if the server is a Citus coordinator. */
export default async function prepareShards(): Promise<void> {
  const server = { port: JSON.parse(process.env.E2E_SERVICES!).postgres };
  const workers = await workersOf(server);
  if (workers.length === 0) return;
  process.env.E2E_SHARDS = "on";
  const nodes = [server, ...workers];
  await onEvery(nodes, `DROP DATABASE IF EXISTS ${TEMPLATE} WITH (FORCE)`);
  await onEvery(nodes, `CREATE DATABASE ${TEMPLATE}`);
  await Promise.all(nodes.map((node) => ask(node, TEMPLATE, "CREATE EXTENSION citus")));
  const [self] = await ask(
    server,
    "postgres",
    "SELECT nodename, nodeport FROM pg_dist_node WHERE groupid = 0",
  );
  await inDatabase(server, TEMPLATE, async (client) => {
    await client.query("SELECT citus_set_coordinator_host($1, $2)", [self.nodename, self.nodeport]);
    for (const { host, port } of workers)
      await client.query("SELECT citus_add_node($1, $2)", [host, port]);
    // Later migrations meet a site that has been distributed.
    const all = await knownMigrations(packageFolder);
    const untilShards = all.slice(0, all.findIndex((name) => name.endsWith("_shards")) + 1);
    for (const migrations of [untilShards, all]) {
      await transact(client, (session) => migrate(session, packageFolder, migrations));
      await client.query(DISTRIBUTE);
    }
  });
  // Nothing may be connected to a database that is being copied.
  await onEvery(nodes, `ALTER DATABASE ${TEMPLATE} ALLOW_CONNECTIONS false`);
  await onEvery(
    nodes,
    `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${TEMPLATE}'`,
  );
}
