// Finds the programs that the tests need, and installs missing ones from the system's packages.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

export const isRoot = process.getuid?.() === 0;

export function findOnPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export function findChromium() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"].map(findOnPath).find(Boolean);
  const onMac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  return process.env.CHROMIUM_PATH || onPath || (existsSync(onMac) ? onMac : undefined);
}

/** Debian keeps PostgreSQL's server programs off the PATH, in a folder for each version. */
export function findPostgresProgram(name) {
  const root = "/usr/lib/postgresql";
  const versions = existsSync(root) ? readdirSync(root).toSorted((a, b) => b - a) : [];
  const inDebian = versions.map((version) => join(root, version, "bin", name));
  return findOnPath(name) ?? inDebian.find((path) => existsSync(path));
}

export const findClamd = () =>
  findOnPath("clamd") ?? ["/usr/sbin/clamd"].find((path) => existsSync(path));

const packages = {
  "clamav-daemon": { find: findClamd, advice: "Install ClamAV, and put its clamd on the PATH." },
  chromium: { find: findChromium, advice: "Install Chromium or Chrome, or set CHROMIUM_PATH." },
  curl: { find: () => findOnPath("curl"), advice: "Install curl." },
  postgresql: {
    find: () => findPostgresProgram("initdb"),
    advice: "Install PostgreSQL 15 or later, and put its initdb and postgres on the PATH.",
  },
  "redis-server": { find: () => findOnPath("redis-server"), advice: "Install Redis." },
};

/** Installs those of the named packages that are missing, or exits saying what to do. */
export function ensureInstalled(names) {
  const missing = () => names.filter((name) => !packages[name].find());
  if (missing().length > 0 && findOnPath("apt-get")) {
    console.log(`Installing with apt-get: ${missing().join(", ")}`);
    aptGet("update");
    aptGet("install", "--yes", "--no-install-recommends", ...missing());
  }
  for (const name of missing()) {
    console.error(`The tests need ${name}, which could not be installed. ${packages[name].advice}`);
  }
  if (missing().length > 0) process.exit(1);
}

function aptGet(...args) {
  const command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args];
  const [program, ...rest] = isRoot ? command : ["sudo", ...command];
  spawnSync(program, rest, { stdio: "inherit" });
}
