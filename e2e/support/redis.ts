// Redis as it is hosted: in cluster mode, and behind TLS.
import { mkdtempSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { Redis } from "ioredis";
import { freePort, serve } from "../../scripts/testing/services.js";
import { listenOnLoopback } from "./loopback";
import { selfSignedPem } from "./tls-proxy";
import { expect } from "./expect";

const SLOTS = 16_384;
const PASSWORD = "the-password-of-the-cluster";

async function startNode() {
  const [port, busPort] = [await freePort(), await freePort()];
  const settings = {
    bind: "127.0.0.1",
    port,
    save: "",
    requirepass: PASSWORD,
    "cluster-enabled": "yes",
    "cluster-port": busPort,
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const cwd = mkdtempSync(join(tmpdir(), "offcut-redis-"));
  const stopServer = await serve("redis-server", args, { cwd });
  const client = new Redis(port, "127.0.0.1", { password: PASSWORD });
  function stop(): Promise<void> {
    client.disconnect();
    return stopServer();
  }
  return { port, busPort, client, stop };
}

export async function startRedisCluster(shards: number) {
  const nodes: Awaited<ReturnType<typeof startNode>>[] = [];
  const firstSlot = (shard: number) => Math.floor((shard * SLOTS) / shards);
  for (let shard = 0; shard < shards; shard++) {
    const node = await startNode();
    await node.client.call("CLUSTER", "ADDSLOTSRANGE", firstSlot(shard), firstSlot(shard + 1) - 1);
    for (const { port, busPort } of nodes)
      await node.client.call("CLUSTER", "MEET", "127.0.0.1", port, busPort);
    nodes.push(node);
  }
  for (const { client } of nodes)
    await expect.poll(() => client.cluster("INFO")).toContain("cluster_state:ok");

  return {
    nodes,
    url: `redis://:${PASSWORD}@127.0.0.1:${nodes[0].port}`,
    keys: async (pattern: string) =>
      (await Promise.all(nodes.map(({ client }) => client.keys(pattern)))).flat(),
    stop: () => Promise.all(nodes.map(({ stop }) => stop())),
  };
}

/** Ends TLS for a Redis and, like a host with many of them, hangs up unless it is told which by name. */
export async function startRedisRouter(plainUrl: string) {
  const pem = selfSignedPem();
  const { port, pathname } = new URL(plainUrl);
  const server = createServer({ key: pem, cert: pem }, (client) => {
    if (client.servername !== "localhost") return void client.destroy();
    pipeline(client, connect(Number(port), "127.0.0.1"), client, () => {});
  });
  const tlsPort = await listenOnLoopback(server.unref());
  return { pem, url: `rediss://localhost:${tlsPort}${pathname}` };
}
