import { execFile, execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

export const CONNECTIONS = 32;

const isInstalled = (program) => spawnSync(program, ["--version"]).error === undefined;

export function ensureWrk() {
  if (isInstalled("wrk")) return;
  if (!isInstalled("apt-get")) throw new Error("Install wrk first (on macOS: brew install wrk).");
  const [program, ...prefix] = process.getuid() === 0 ? ["apt-get"] : ["sudo", "apt-get"];
  execFileSync(program, [...prefix, "update"], { stdio: "inherit" });
  execFileSync(program, [...prefix, "install", "--yes", "wrk"], { stdio: "inherit" });
}

/** Loads one scenario for some seconds. Throws unless the answers were what it means to measure. */
export async function measure(scenario, { seconds, isWarmUp = false }) {
  const { name, server, requests, headers = {}, cache = "any" } = scenario;
  // Handing each answer to Lua slows wrk enough to flatter us against bare Node. So where one URL
  // is repeated, only the warm-up is inspected; wrk itself still counts every 4xx and 5xx.
  const inspect = isWarmUp || requests.length > 1;
  const file = join(server.folder, "requests");
  writeFileSync(file, requests.map(({ path, body = "" }) => `${path}\t${body}\n`).join(""));
  const { stdout } = await promisify(execFile)("wrk", [
    "--threads=1",
    `--connections=${CONNECTIONS}`,
    `--duration=${seconds}s`,
    "--timeout=30s",
    `--script=${join(import.meta.dirname, "requests.lua")}`,
    ...Object.entries(headers).map(([header, value]) => `--header=${header}: ${value}`),
    server.origin,
    "--",
    file,
    cache,
    randomUUID(),
    String(inspect),
  ]);
  const result = JSON.parse(stdout.trim().split("\n").at(-1));

  if (result.requests === 0) throw new Error(`${name}: no answer in ${seconds} s.`);
  if (result.failed > 0) throw new Error(`${name}: ${result.failed} requests got no 2xx answer.`);
  // When a cached entry expires, every connection may be waiting for the one refill.
  if (result.wrongCache > (cache === "HIT" ? CONNECTIONS : 0)) {
    throw new Error(`${name}: ${result.wrongCache} answers were not "X-Cache: ${cache}".`);
  }
  return { perSecond: result.requests / result.seconds, p99Ms: result.p99Ms };
}
