// The second region of docs/regions.md, less its edge. It reaches home only through a `Link`.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { chooseAddresses, freeAddress, portOf } from "./addresses.js";
import { startBucketCopy } from "./bucket-copy.js";
import { writeStandbyConfig } from "./configs.js";
import { DatabaseNode, databaseUrl, haproxyDaemon, query, startEtcd } from "./database.js";
import { Link } from "./link.js";
import { redisDaemon, serverDaemon } from "./start.js";
import { answersOk, until } from "./until.js";

/** Patroni takes one port for all of home's nodes, so each gets a loopback address of its own. */
async function linkedNodes(link, nodes) {
  const [postgresPort, patroniPort] = [portOf(await freeAddress()), portOf(await freeAddress())];
  return Promise.all(
    nodes.map(async ({ postgres, patroni }, index) => ({
      postgres: await link.to(postgres, `127.0.0.${index + 2}:${postgresPort}`),
      patroni: await link.to(patroni, `127.0.0.${index + 2}:${patroniPort}`),
    })),
  );
}

/** Runs the manual's own command. */
function promoteStandby(config) {
  const manual = readFileSync("docs/regions.md", "utf8");
  const [, args] = /patronictl -c \S+ (edit-config .*)/.exec(manual);
  return promisify(execFile)("patronictl", ["-c", config, ...args.split(" ")]);
}

export async function startFarRegion(home, launch) {
  const { folder } = home;
  const link = new Link();
  const addresses = await chooseAddresses("far");
  const homeNodes = await linkedNodes(link, home.addresses.nodes);
  const replicaUrls = addresses.nodes.map(({ postgres }) => databaseUrl(postgres));

  launch(redisDaemon(folder, addresses, "redis-far"));
  let haproxy = launch(haproxyDaemon(folder, { ...addresses, nodes: homeNodes }, "haproxy-far"));
  await startEtcd(folder, addresses, launch, "etcd-far");
  const configs = addresses.nodes.map((node) => {
    const config = writeStandbyConfig(folder, addresses, node, homeNodes);
    launch(new DatabaseNode(folder, node, config));
    return config;
  });
  for (const url of replicaUrls) await until("a far replica", () => query(url, "SELECT 1"), 240);

  const copy = await startBucketCopy(home.settings, link);
  const settings = {
    ...home.settings,
    ...copy,
    FAR_REGION: "on",
    DATABASE_URL: databaseUrl(addresses.haproxy),
    DATABASE_REPLICA_URLS: replicaUrls.join(","),
    REDIS_URL: `redis://${addresses.redis}`,
    S3_ENDPOINT: `http://${await link.to(new URL(home.settings.S3_ENDPOINT).host)}`,
  };
  const urls = addresses.servers.slice(0, 2).map((address) => `http://${address}`);
  const servers = urls.map((url, index) =>
    launch(serverDaemon(folder, `far-app${index + 1}`, new URL(url).host, settings)),
  );
  const ready = (url) => until(`${url}/readyz`, () => answersOk(`${url}/readyz`));
  await Promise.all(urls.map(ready));

  async function start(index, changes = {}) {
    Object.assign(servers[index].env, changes);
    servers[index].start();
    await ready(urls[index]);
  }

  const restart = (index) => servers[index].stop().then(() => start(index));

  /** The steps of "Promote the far region". Resolves with the last heartbeat that had arrived. */
  async function promote() {
    for (const daemon of [...home.servers, ...home.databaseNodes]) daemon.kill();
    const [{ at }] = await query(replicaUrls[0], 'SELECT at FROM "Heartbeat"');

    await promoteStandby(configs[0]);
    await until("a primary", async () => {
      const sql = "SELECT NOT pg_is_in_recovery() AS promoted";
      const answers = await Promise.all(replicaUrls.map((url) => query(url, sql)));
      return answers.some(([{ promoted }]) => promoted);
    });

    // The store's replication stopped with the cut. Here the servers share one HAProxy.
    await Promise.all([...servers, haproxy].map((daemon) => daemon.stop()));
    haproxy = launch(haproxyDaemon(folder, addresses, "haproxy-far"));
    await until("the way to the primary", () => query(settings.DATABASE_URL, "SELECT 1"));
    const changes = {
      FAR_REGION: "",
      S3_BUCKET: copy.S3_COPY_BUCKET,
      S3_ENDPOINT: copy.S3_COPY_ENDPOINT,
      S3_COPY_BUCKET: "",
      S3_COPY_ENDPOINT: "",
      CDN: "",
      CDN_PURGE_URL: "",
    };
    await Promise.all(servers.map((_, index) => start(index, changes)));
    return at.getTime();
  }

  return { urls, link, restart, promote };
}
