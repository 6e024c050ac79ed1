import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

const taken = new Set();

/** Below the ports of outgoing connections, so that a killed program finds its own still free. */
export async function freeAddress() {
  const port = randomInt(20_000, 30_000);
  if (taken.has(port)) return freeAddress();
  taken.add(port);
  const probe = createServer().listen(port, "127.0.0.1");
  try {
    await once(probe, "listening");
  } catch (error) {
    if (error.code === "EADDRINUSE") return freeAddress();
    throw error;
  }
  await once(probe.close(), "close");
  return `127.0.0.1:${port}`;
}

export const portOf = (address) => address.split(":")[1];

/** A loopback `host:port` for everything in the cluster that listens. */
export async function chooseAddresses(nodeName = "db") {
  const names = ["http", "https", "varnish", "balancer", "redis", "haproxy", "etcd", "etcdPeer"];
  const addresses = { servers: [], nodes: [] };
  for (const name of names) addresses[name] = await freeAddress();
  for (const number of [1, 2, 3]) {
    addresses.servers.push(await freeAddress());
    addresses.nodes.push({
      name: `${nodeName}${number}`,
      postgres: await freeAddress(),
      patroni: await freeAddress(),
    });
  }
  return addresses;
}
