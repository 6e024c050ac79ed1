// `npm run test:services`: the behaviour suite on PostgreSQL, Redis, an S3 server and ClamAV.
// Arguments go to Playwright.
import { NEEDS } from "./testing/needs.js";
import { ensureInstalled } from "./testing/programs.js";
import { ensureBuilt, runBehaviourSuite } from "./testing/run.js";
import {
  startClamd,
  startPostgres,
  startRedis,
  startReplica,
  startS3,
} from "./testing/services.js";

ensureInstalled(NEEDS.services);
await ensureBuilt();

// Ctrl+C reaches Playwright too. Outlive it, to clear up.
process.on("SIGINT", () => {});

const ports = {};
const stops = [];
try {
  const starts = {
    postgres: startPostgres,
    replica: () => startReplica(ports.postgres),
    redis: startRedis,
    s3: startS3,
    clamd: startClamd,
  };
  for (const [name, start] of Object.entries(starts)) {
    const { port, stop } = await start();
    ports[name] = port;
    stops.push(stop);
  }
  const passed = await runBehaviourSuite(process.argv.slice(2), {
    E2E_SERVICES: JSON.stringify(ports),
  });
  process.exitCode = passed ? 0 : 1;
} finally {
  await Promise.all(stops.map((stop) => stop()));
}
