import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { ADMIN_TOKEN } from "./client.js";

const START_TIMEOUT_MS = 120_000;

/**
 * Starts a Node program that logs its `url` as JSON. It gets an empty folder and none of the
 * caller's settings, so a benchmark can never fill a real site with its pastes.
 */
export async function startServer(script, args = [], env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "offcut-bench-"));
  const logPath = join(folder, "log");
  const log = openSync(logPath, "a");
  const preload = new URL("log-peak-memory.js", import.meta.url).href;
  const child = spawn(process.execPath, ["--import", preload, resolve(script), ...args], {
    cwd: folder,
    env,
    stdio: ["ignore", log, log],
  });
  closeSync(log);
  const exited = once(child, "exit");
  const readLog = () => readFileSync(logPath, "utf8");

  /** @param {() => Promise<unknown>} [inspect] Runs after the exit, while the folder is still there. */
  async function stop(inspect) {
    child.kill("SIGTERM");
    await exited;
    await inspect?.();
    const peakKibibytes = Number(/"peakKibibytes":(\d+)/.exec(readLog())?.[1]);
    rmSync(folder, { recursive: true });
    return { peakMegabytes: Math.round((peakKibibytes * 1024) / 1e6) };
  }

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (child.exitCode === null && Date.now() < deadline) {
    const url = /"url":"(.+?)"/.exec(readLog())?.[1];
    if (url) return { origin: new URL(url).origin, folder, pid: child.pid, readLog, stop };
    await sleep(50);
  }
  const output = readLog();
  await stop();
  throw new Error(`${script} did not start:\n${output}`);
}

/** @param {number} pid */
export async function residentMegabytes(pid) {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]);
  return (1024 * Number(stdout)) / 1e6;
}

const AS_NPM_START = {
  GLIBC_TUNABLES: "glibc.malloc.arena_max=1:glibc.malloc.mmap_threshold=131072",
};

export function startOffcut(settings = {}) {
  const defaults = { PORT: "0", RATE_LIMITS: "off", ADMIN_TOKEN, ...AS_NPM_START };
  return startServer("dist/offcut.js", ["serve"], { ...defaults, ...settings });
}

/** Every limit is counted, and none is reached. */
export const ROOMY_LIMITS = {
  RATE_LIMITS: "on",
  ...Object.fromEntries(
    [
      "GUEST_PASTES_PER_DAY",
      "PAID_PASTES_PER_DAY",
      "ALL_GUESTS_PASTES_PER_MINUTE",
      "SITE_PASTES_PER_MINUTE",
      "VIEWS_PER_MINUTE",
    ].map((setting) => [setting, "1000000000"]),
  ),
};

/** Settings by heading. The second server sizes itself as in such a container, but nothing holds it to the limit. */
export const MACHINES = {
  "On this machine": {},
  "Told that it has 512 MiB": {
    NODE_OPTIONS: "--import=data:text/javascript,process.constrainedMemory=()=>512*2**20",
  },
};
