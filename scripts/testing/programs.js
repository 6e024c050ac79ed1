// Finds the programs that the tests need, and installs missing ones from the system's packages.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

export const isRoot = process.getuid?.() === 0;

function findOnPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export function findChromium() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"].map(findOnPath).find(Boolean);
  const onMac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  return process.env.CHROMIUM_PATH || onPath || (existsSync(onMac) ? onMac : undefined);
}

/**
 * Chromium's headless shell, which opens a page for half the work, or else Chromium itself.
 * @returns {string | undefined}
 */
export function findQuickestChromium() {
  return process.env.CHROMIUM_PATH || findHeadlessShell() || findChromium();
}

const findHeadlessShell = () => findOnPath("chromium-headless-shell");

/** @returns {string | undefined} */
export function findFirefox() {
  const onPath = ["firefox-esr", "firefox"].map(findOnPath).find(Boolean);
  const onMac = "/Applications/Firefox.app/Contents/MacOS/firefox";
  return process.env.FIREFOX_PATH || onPath || (existsSync(onMac) ? onMac : undefined);
}

/** Debian keeps PostgreSQL's server programs off the PATH, in a folder for each version. */
export function findPostgresProgram(name) {
  const root = "/usr/lib/postgresql";
  const versions = existsSync(root) ? readdirSync(root).toSorted((a, b) => b - a) : [];
  const inDebian = versions.map((version) => join(root, version, "bin", name));
  return findOnPath(name) ?? inDebian.find((path) => existsSync(path));
}

/** Debian keeps daemons in a folder that is on root's PATH alone. */
export const findDaemon = (name) =>
  findOnPath(name) ?? [join("/usr/sbin", name)].find((path) => existsSync(path));

export const findClamd = () => findDaemon("clamd");

function findVarnishModule(name) {
  const roots = ["/usr/lib", "/usr/lib64", "/usr/local/lib"].filter((root) => existsSync(root));
  const folders = roots.flatMap((root) => ["", ...readdirSync(root)].map((sub) => join(root, sub)));
  const files = folders.map((folder) => join(folder, "varnish/vmods", `libvmod_${name}.so`));
  return files.find((path) => existsSync(path));
}

const isDebian = () =>
  existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

const packages = {
  age: { find: () => findOnPath("age"), advice: "Install age." },
  bepasty: { find: () => findOnPath("bepasty-server"), advice: "Install bepasty." },
  "ceph-mon": { find: () => findOnPath("ceph-mon"), advice: "Install Ceph's monitor." },
  "ceph-osd": { find: () => findOnPath("ceph-osd"), advice: "Install Ceph's storage daemon." },
  "clamav-daemon": { find: findClamd, advice: "Install ClamAV, and put its clamd on the PATH." },
  chromium: { find: findChromium, advice: "Install Chromium or Chrome, or set CHROMIUM_PATH." },
  "chromium-headless-shell": {
    // Only Debian has this package. Elsewhere the whole browser will do.
    find: () => process.env.CHROMIUM_PATH || findHeadlessShell() || !isDebian(),
    advice: "Set CHROMIUM_PATH to use another Chromium.",
  },
  curl: { find: () => findOnPath("curl"), advice: "Install curl." },
  "etcd-server": { find: () => findOnPath("etcd"), advice: "Install etcd 3.4 or later." },
  "firefox-esr": { find: findFirefox, advice: "Install Firefox, or set FIREFOX_PATH." },
  gunicorn: { find: () => findOnPath("gunicorn"), advice: "Install Gunicorn." },
  haproxy: { find: () => findDaemon("haproxy"), advice: "Install HAProxy." },
  "nginx-light": { find: () => findDaemon("nginx"), advice: "Install nginx." },
  openssl: { find: () => findOnPath("openssl"), advice: "Install OpenSSL." },
  pastebinit: { find: () => findOnPath("pastebinit"), advice: "Install pastebinit 1.6 or later." },
  patroni: { find: () => findOnPath("patroni"), advice: "Install Patroni 3 or later." },
  pgbouncer: { find: () => findDaemon("pgbouncer"), advice: "Install PgBouncer." },
  postgresql: {
    find: () => findPostgresProgram("initdb"),
    advice: "Install PostgreSQL 15 or later, and put its initdb and postgres on the PATH.",
  },
  prometheus: { find: () => findOnPath("promtool"), advice: "Put promtool on the PATH." },
  python3: { find: () => findOnPath("python3"), advice: "Install Python 3.9 or later." },
  radosgw: { find: () => findOnPath("radosgw"), advice: "Install Ceph's object gateway." },
  "redis-server": { find: () => findOnPath("redis-server"), advice: "Install Redis." },
  varnish: { find: () => findDaemon("varnishd"), advice: "Install Varnish 7." },
  "varnish-modules": { find: () => findVarnishModule("xkey"), advice: "Install its xkey module." },
  unzip: { find: () => findOnPath("unzip"), advice: "Install unzip." },
  wrk: { find: () => findOnPath("wrk"), advice: "Install wrk." },
  vim: { find: () => findOnPath("vim"), advice: "Install Vim." },
  zip: { find: () => findOnPath("zip"), advice: "Install zip." },
};

/** Installs those of the named packages that are missing, or exits saying what to do. */
export function ensureInstalled(names) {
  const missing = () => names.filter((name) => !packages[name].find());
  if (missing().length > 0 && findOnPath("apt-get")) {
    console.log(`Installing with apt-get: ${missing().join(", ")}`);
    aptGet("update");
    withoutStartingServices(() => {
      aptGet("install", "--yes", "--no-install-recommends", ...missing());
    });
  }
  for (const name of missing()) {
    console.error(`The tests need ${name}, which could not be installed. ${packages[name].advice}`);
  }
  if (missing().length > 0) process.exit(1);
}

/** Debian starts a daemon as it installs it, unless this script refuses. */
function withoutStartingServices(install) {
  const policy = "/usr/sbin/policy-rc.d";
  if (existsSync(policy)) return install();
  asRoot("sh", "-c", `printf '#!/bin/sh\\nexit 101\\n' > ${policy} && chmod +x ${policy}`);
  try {
    install();
  } finally {
    asRoot("rm", "-f", policy);
  }
}

function aptGet(...args) {
  const waitForOthers = ["-o", "DPkg::Lock::Timeout=300"];
  asRoot("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...waitForOthers, ...args);
}

function asRoot(...command) {
  const [program, ...args] = isRoot ? command : ["sudo", ...command];
  spawnSync(program, args, { stdio: "inherit" });
}
