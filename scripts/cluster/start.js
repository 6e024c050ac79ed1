import { randomUUID } from "node:crypto";
import { chownSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { findDaemon, isRoot } from "../testing/programs.js";
import { chooseAddresses, portOf } from "./addresses.js";
import { writeNginxConfig, writeVarnishConfig } from "./configs.js";
import { Daemon, unprivileged } from "./daemon.js";
import { databaseUrl, startDatabase } from "./database.js";
import { startObjectStore } from "./object-store.js";
import { answersOk, until } from "./until.js";

export function makeClusterFolder() {
  const folder = mkdtempSync(join(tmpdir(), "offcut-cluster-"));
  if (isRoot) chownSync(folder, unprivileged.uid, unprivileged.gid);
  return folder;
}

export function redisDaemon(folder, { redis }, name = "redis") {
  const args = ["--bind", "127.0.0.1", "--port", portOf(redis), "--save", ""];
  return new Daemon(folder, name, ["redis-server", ...args]);
}

export function serverDaemon(folder, name, address, settings) {
  const env = { ...settings, PORT: portOf(address), DATA_DIR: join(folder, name) };
  // As the caller, since nobody else may be able to read the checkout.
  const command = [process.execPath, resolve("dist/offcut.js"), "serve"];
  return new Daemon(folder, name, command, { env, user: {} });
}

function nginxDaemon(folder, addresses) {
  const args = ["-e", "stderr", "-g", "daemon off;", "-c", writeNginxConfig(folder, addresses)];
  return new Daemon(folder, "nginx", [findDaemon("nginx"), ...args]);
}

function varnishDaemon(folder, addresses) {
  const args = ["-F", "-j", "none", "-T", "none", "-s", "malloc,64m", "-a", addresses.varnish];
  const files = ["-n", join(folder, "varnish"), "-f", writeVarnishConfig(folder, addresses)];
  return new Daemon(folder, "varnish", [findDaemon("varnishd"), ...args, ...files]);
}

/** Every daemon goes through `launch`, whose owner stops it. */
export async function startCluster(folder, launch, extraSettings) {
  const addresses = await chooseAddresses();
  const url = `http://${addresses.varnish}`;
  const redis = launch(redisDaemon(folder, addresses));
  launch(nginxDaemon(folder, addresses));
  launch(varnishDaemon(folder, addresses));
  const [database, objectStore] = await Promise.all([
    startDatabase(folder, addresses, launch),
    startObjectStore(),
  ]);

  const settings = {
    APP_URL: url,
    SECRET_KEY: randomUUID(),
    ADMIN_TOKEN: randomUUID(),
    DATABASE_URL: databaseUrl(addresses.haproxy),
    DATABASE_REPLICA_URLS: addresses.nodes.map(({ postgres }) => databaseUrl(postgres)).join(","),
    REDIS_URL: `redis://${addresses.redis}`,
    CDN: "varnish",
    CDN_PURGE_URL: url,
    ...objectStore.settings,
    ...extraSettings,
  };
  const servers = addresses.servers.map((address, index) =>
    launch(serverDaemon(folder, `app${index + 1}`, address, settings)),
  );

  /** Resolves with the database's roles, once every part answers. */
  async function whole() {
    for (const address of [...addresses.servers, addresses.varnish]) {
      await until(`${address}/readyz`, () => answersOk(`http://${address}/readyz`));
    }
    return database.whole();
  }
  await whole();
  const databaseNodes = database.nodes;
  return { url, folder, addresses, settings, servers, databaseNodes, redis, objectStore, whole };
}
