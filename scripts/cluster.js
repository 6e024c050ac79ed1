// `npm run cluster`: the cluster that deploy/ describes, on loopback, until Ctrl+C.
import { withCluster } from "./cluster/with-cluster.js";

await withCluster({}, async ({ url, folder, addresses, settings }, interrupted) => {
  console.log(`
  Site          ${url}
  With TLS      https://${addresses.https} (self-signed)
  Servers       ${addresses.servers.join("  ")}
  Patroni       http://${addresses.nodes[0].patroni}/cluster
  ADMIN_TOKEN   ${settings.ADMIN_TOKEN}
  Logs          ${folder}

Ctrl+C stops it and deletes its data.`);
  await interrupted;
  return true;
});
