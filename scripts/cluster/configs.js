// Copies of the files in deploy/ that differ only in names, addresses and paths.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findPostgresProgram } from "../testing/programs.js";
import { portOf } from "./addresses.js";

function copyWith(source, target, replacements) {
  let text = readFileSync(join("deploy", source), "utf8");
  for (const [original, local] of replacements) {
    if (!text.includes(original)) throw new Error(`deploy/${source} no longer has "${original}"`);
    text = text.replaceAll(original, local);
  }
  writeFileSync(target, text);
  chmodSync(target, 0o644);
  return target;
}

function makeCertificate(folder) {
  const kind = "-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost";
  const args = `req ${kind} -keyout privkey.pem -out fullchain.pem`.split(" ");
  execFileSync("openssl", args, { cwd: folder, stdio: "pipe" });
  for (const name of ["privkey.pem", "fullchain.pem"]) chmodSync(join(folder, name), 0o644);
}

export function writeNginxConfig(folder, addresses) {
  makeCertificate(folder);
  return copyWith("nginx/nginx.conf", join(folder, "nginx.conf"), [
    ["0.0.0.0:80", addresses.http],
    ["0.0.0.0:443", addresses.https],
    ["127.0.0.1:6081", addresses.varnish],
    ["127.0.0.1:8080", addresses.balancer],
    ...addresses.servers.map((address, index) => [`app${index + 1}.internal:3000`, address]),
    ["/run/", `${folder}/`],
    ["/var/log/nginx/", `${folder}/nginx-`],
    ["/var/lib/nginx/", `${folder}/nginx-`],
    ["/etc/ssl/offcut/", `${folder}/`],
  ]);
}

export function writeVarnishConfig(folder, addresses) {
  return copyWith("varnish/offcut.vcl", join(folder, "offcut.vcl"), [
    ['"8080"', `"${portOf(addresses.balancer)}"`],
  ]);
}

export function writeHaproxyConfig(folder, addresses, name = "haproxy") {
  return copyWith("haproxy/haproxy.cfg", join(folder, `${name}.cfg`), [
    ["127.0.0.1:5000", addresses.haproxy],
    ...addresses.nodes.map(({ postgres, patroni }, index) => [
      `db${index + 1}.internal:5432 port 8008`,
      `${postgres} port ${portOf(patroni)}`,
    ]),
  ]);
}

export function writePatroniConfig(folder, addresses, node, file = `${node.name}.yml`) {
  return copyWith("patroni/patroni.yml", join(folder, file), [
    ["name: db1", `name: ${node.name}`],
    ["0.0.0.0:8008", node.patroni],
    ["db1.internal:8008", node.patroni],
    ["0.0.0.0:5432", node.postgres],
    ["db1.internal:5432", node.postgres],
    ["db1.internal:2379,db2.internal:2379,db3.internal:2379", addresses.etcd],
    ["/usr/lib/postgresql/15/bin", dirname(realpathSync(findPostgresProgram("initdb")))],
    ["/var/lib/postgresql/offcut", join(folder, node.name)],
    ["/var/run/postgresql", folder],
  ]);
}

/** A folder, whose files Patroni merges. */
export function writeStandbyConfig(folder, addresses, node, homeNodes) {
  const name = `${node.name}.conf`;
  mkdirSync(join(folder, name));
  chmodSync(join(folder, name), 0o755);
  writePatroniConfig(folder, addresses, node, join(name, "patroni.yml"));
  copyWith("patroni/standby.yml", join(folder, name, "standby.yml"), [
    ...homeNodes.map(({ postgres }, index) => [`db${index + 1}.internal`, postgres.split(":")[0]]),
    ["port: 5432", `port: ${portOf(homeNodes[0].postgres)}`],
  ]);
  return join(folder, name);
}
