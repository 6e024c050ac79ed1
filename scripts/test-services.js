// `npm run test:services`: the tests that storage can change, on PostgreSQL, Redis, an S3 server
// and ClamAV. Arguments go to Playwright, and may name any other test. E2E_POSTGRES_PORT names a
// PostgreSQL to use in place of a new one.
import { NEEDS } from "./testing/needs.js";
import { ON_SERVICES } from "./testing/on-services.js";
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

const args = process.argv.length > 2 ? process.argv.slice(2) : ["--grep", ON_SERVICES];
const outsidePort = Number(process.env.E2E_POSTGRES_PORT);
const ports = {};
const stops = [];
try {
  const starts = {
    postgres: outsidePort ? () => ({ port: outsidePort, stop() {} }) : startPostgres,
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
  const passed = await runBehaviourSuite(args, {
    E2E_SERVICES: JSON.stringify(ports),
  });
  process.exitCode = passed ? 0 : 1;
} finally {
  await Promise.all(stops.map((stop) => stop()));
}
