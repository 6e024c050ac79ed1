// Throwaway servers on loopback. Each start function resolves with `{ port, stop }` once ready.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findClamd, findDaemon, findPostgresProgram, isRoot } from "./programs.js";

function postgresFolder() {
  const folder = mkdtempSync(join(tmpdir(), "offcut-postgres-"));
  // PostgreSQL, like PgBouncer, refuses to run as root.
  const user = isRoot ? { uid: idOfNobody("-u"), gid: idOfNobody("-g") } : {};
  if (isRoot) chownSync(folder, user.uid, user.gid);
  return { cwd: folder, ...user };
}

async function servePostgres(options, settings = []) {
  const port = await freePort();
  const args = ["-D", ".", "-h", "127.0.0.1", "-p", String(port), "-k", "", ...settings];
  const ready = /ready to accept (read-only )?connections/i;
  return { port, stop: await serve(findPostgresProgram("postgres"), args, options, ready) };
}

function newPostgres() {
  const options = postgresFolder();
  const setup = [
    "--username=postgres",
    "--auth=trust",
    "--encoding=UTF8",
    "--locale=C",
    "--no-sync",
  ];
  execFileSync(findPostgresProgram("initdb"), [...setup, "."], options);
  return options;
}

export function startPostgres(settings = {}) {
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  return servePostgres(newPostgres(), flags);
}

/** @param {Buffer} pem A key and its certificate. */
export function startPostgresWithTls(pem) {
  const options = newPostgres();
  const file = join(options.cwd, "server.pem");
  writeFileSync(file, pem, { mode: 0o600 });
  if (isRoot) chownSync(file, options.uid, options.gid);
  return servePostgres(options, ["--ssl=on", `--ssl_cert_file=${file}`, `--ssl_key_file=${file}`]);
}

/** A streaming replica of the PostgreSQL on this port. */
export function startReplica(primaryPort) {
  const options = postgresFolder();
  const source = ["-h", "127.0.0.1", "-p", String(primaryPort), "-U", "postgres"];
  const copy = ["-D", ".", "--write-recovery-conf", "--checkpoint=fast", "--no-sync"];
  execFileSync(findPostgresProgram("pg_basebackup"), [...source, ...copy], options);
  return servePostgres(options);
}

/**
 * PgBouncer in transaction mode. Clients take turns on its two sessions, so none can keep one.
 * @param {number} postgresPort
 */
export async function startPgBouncer(postgresPort) {
  const options = postgresFolder();
  const port = await freePort();
  const configuration = `[databases]
* = host=127.0.0.1 port=${postgresPort} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
`;
  writeFileSync(join(options.cwd, "pgbouncer.ini"), configuration);
  return {
    port,
    stop: await serve(findDaemon("pgbouncer"), ["pgbouncer.ini"], options, /process up/),
  };
}

export async function startRedis() {
  const cwd = mkdtempSync(join(tmpdir(), "offcut-redis-"));
  const port = await freePort();
  // Each site under test takes a numbered database of its own.
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--databases", "4096"];
  return { port, stop: await serve("redis-server", args, { cwd }) };
}

export async function startS3() {
  // Imported late: on a fresh clone this file loads before the dependencies are installed.
  const { buildApp } = await import("fauxqs");
  const app = buildApp({ logger: false });
  await app.listen({ host: "127.0.0.1", port: 0 });
  return { port: app.server.address().port, stop: () => app.close() };
}

/** ClamAV with a single signature, which matches the words "pretend virus". */
export async function startClamd() {
  const cwd = mkdtempSync(join(tmpdir(), "offcut-clamd-"));
  const port = await freePort();
  const signature = `Offcut.Pretend:0:*:${Buffer.from("pretend virus").toString("hex")}\n`;
  writeFileSync(join(cwd, "test.ndb"), signature);
  writeFileSync(
    join(cwd, "clamd.conf"),
    `Foreground yes\nDatabaseDirectory ${cwd}\nTCPAddr 127.0.0.1\nTCPSocket ${port}\n`,
  );
  const args = ["--config-file", join(cwd, "clamd.conf")];
  return { port, stop: await serve(findClamd(), args, { cwd }, /self checking every/i) };
}

/** Varnish with the configuration that we ship, in front of `backendPort`. */
export async function startVarnish(port, backendPort) {
  const cwd = mkdtempSync(join(tmpdir(), "offcut-varnish-"));
  const shipped = readFileSync(new URL("../../deploy/varnish/offcut.vcl", import.meta.url), "utf8");
  const vcl = join(cwd, "offcut.vcl");
  writeFileSync(vcl, shipped.replace('"8080"', `"${backendPort}"`));
  const name = join(cwd, "work");
  const args = ["-F", "-j", "none", "-n", name, "-a", `127.0.0.1:${port}`, "-f", vcl];
  return { port, name, stop: await serve(findDaemon("varnishd"), args, { cwd }, /child starts/i) };
}

export async function serve(program, args, options, ready = /ready to accept connections/i) {
  // Citus looks for certificates in the home folder, and fails if it may not read that.
  const env = { ...process.env, LC_ALL: "C", HOME: options.cwd };
  const server = spawn(program, args, { ...options, env });
  const exited = once(server, "close").finally(() => rmSync(options.cwd, { recursive: true }));
  let output = "";
  await new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (chunk) => {
        output = output.slice(-4000) + chunk;
        if (ready.test(output)) resolve();
      });
    }
    exited.then(() => reject(new Error(`${program} did not start:\n${output}`)), reject);
  });
  return async () => {
    server.kill("SIGINT");
    await exited;
  };
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export function idOfNobody(kind) {
  return Number(execFileSync("id", [kind, "nobody"], { encoding: "utf8" }));
}
