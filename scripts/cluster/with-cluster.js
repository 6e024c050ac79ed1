import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { NEEDS } from "../testing/needs.js";
import { ensureInstalled } from "../testing/programs.js";
import { ensureBuilt } from "../testing/run.js";

function removeAllButLogs(folder) {
  for (const name of readdirSync(folder).filter((entry) => !entry.endsWith(".log"))) {
    rmSync(join(folder, name), { recursive: true, force: true });
  }
  console.error(`The cluster's logs are in ${folder}`);
}

/**
 * Starts the cluster, calls `work` with it, a promise of Ctrl+C and the way to launch more, stops
 * it, and exits: with 0 if `work` resolved with true.
 */
export async function withCluster(settings, work) {
  ensureInstalled(NEEDS.cluster);
  await ensureBuilt();
  // Imported late: on a fresh clone this file loads before the dependencies are installed.
  const { makeClusterFolder, startCluster } = await import("./start.js");

  const folder = makeClusterFolder();
  const daemons = [];
  function launch(daemon) {
    daemons.push(daemon);
    daemon.start();
    return daemon;
  }
  process.on("exit", (status) => {
    for (const daemon of daemons) daemon.kill();
    if (status === 0) rmSync(folder, { recursive: true, maxRetries: 5 });
    else removeAllButLogs(folder);
  });
  const interrupted = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
  });

  let succeeded = false;
  try {
    console.log("Starting the cluster…");
    const cluster = await Promise.race([startCluster(folder, launch, settings), interrupted]);
    if (cluster) succeeded = await work(cluster, interrupted, launch);
  } catch (error) {
    console.error(error);
  }
  // Patroni needs etcd, which started before it, to stop cleanly.
  const isEtcd = ({ name }) => name.startsWith("etcd");
  await Promise.all(daemons.filter((daemon) => !isEtcd(daemon)).map((daemon) => daemon.stop()));
  await Promise.all(daemons.filter(isEtcd).map((daemon) => daemon.stop()));
  process.exit(succeeded ? 0 : 1);
}
