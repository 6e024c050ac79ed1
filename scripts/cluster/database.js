// Three PostgreSQL nodes under Patroni, their etcd, and the HAProxy that finds the primary.
import { randomUUID } from "node:crypto";
import { readdirSync, readlinkSync, realpathSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { findDaemon } from "../testing/programs.js";
import { writeHaproxyConfig, writePatroniConfig } from "./configs.js";
import { Daemon, signalIfAlive } from "./daemon.js";
import { answersOk, get, until } from "./until.js";

const password = randomUUID();

export const databaseUrl = (address, user = "offcut") =>
  `postgresql://${user}:${password}@${address}/${user}`;

export async function query(url, sql) {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000 });
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

function workingFolderOf(pid) {
  try {
    return readlinkSync(`/proc/${pid}/cwd`);
  } catch {
    return undefined;
  }
}

export class DatabaseNode extends Daemon {
  constructor(folder, node, config) {
    const env = {
      PATRONI_SUPERUSER_PASSWORD: password,
      PATRONI_REPLICATION_PASSWORD: password,
      PATRONI_RESTAPI_USERNAME: "patroni",
      PATRONI_RESTAPI_PASSWORD: password,
    };
    super(folder, node.name, ["patroni", config], { env });
    this.api = `http://${node.patroni}`;
  }

  /** PostgreSQL's processes leave Patroni's group, but all of them work in this node's data. */
  kill() {
    super.kill();
    const data = join(realpathSync(this.folder), this.name);
    for (const pid of readdirSync("/proc").filter((entry) => workingFolderOf(entry) === data)) {
      signalIfAlive(Number(pid), "SIGKILL");
    }
  }
}

export async function startEtcd(folder, { etcd, etcdPeer }, launch, name = "etcd") {
  const command = [
    "etcd",
    `--data-dir=${name}`,
    `--listen-client-urls=http://${etcd}`,
    `--advertise-client-urls=http://${etcd}`,
    `--listen-peer-urls=http://${etcdPeer}`,
    `--initial-advertise-peer-urls=http://${etcdPeer}`,
    `--initial-cluster=default=http://${etcdPeer}`,
  ];
  launch(new Daemon(folder, name, command, { env: { ETCD_UNSUPPORTED_ARCH: process.arch } }));
  await until(name, () => answersOk(`http://${etcd}/health`));
}

export function haproxyDaemon(folder, addresses, name = "haproxy") {
  const config = writeHaproxyConfig(folder, addresses, name);
  return new Daemon(folder, name, [findDaemon("haproxy"), "-db", "-f", config]);
}

export async function startDatabase(folder, addresses, launch) {
  await startEtcd(folder, addresses, launch);
  const nodes = addresses.nodes.map((node) =>
    launch(new DatabaseNode(folder, node, writePatroniConfig(folder, addresses, node))),
  );

  /** Resolves with the nodes' roles, once each role is filled and both standbys follow. */
  const whole = () =>
    until("a primary with two standbys, one of them synchronous", async () => {
      const states = await Promise.all(nodes.map(async ({ api }) => (await get(api)).json()));
      const primary = states.findIndex(({ replication }) => replication?.length === 2);
      const { members } = await (await get(`${nodes[0].api}/cluster`)).json();
      const standby = members.find(({ role }) => role === "sync_standby");
      if (primary < 0 || !standby) return undefined;
      return { primary: nodes[primary], standby: nodes.find(({ name }) => name === standby.name) };
    });
  await whole();

  launch(haproxyDaemon(folder, addresses));
  const superuser = databaseUrl(addresses.haproxy, "postgres");
  // HAProxy takes every node for the primary until it has checked each once.
  let inARow = 0;
  await until("HAProxy", async () => {
    const [{ standby }] = await query(superuser, "SELECT pg_is_in_recovery() AS standby");
    inARow = standby ? 0 : inARow + 1;
    return inARow > nodes.length;
  });
  await query(superuser, `CREATE ROLE offcut LOGIN PASSWORD '${password}'`);
  await query(superuser, "CREATE DATABASE offcut OWNER offcut");
  return { nodes, whole };
}
