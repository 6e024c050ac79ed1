import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export const CONNECTIONS = 32;

function onTheWire({ method = "GET", path, headers, body = "" }, host) {
  const all = { host, ...headers, ...(body && { "content-length": Buffer.byteLength(body) }) };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${method} ${path} HTTP/1.1\r\n${lines.join("")}\r\n${body}\0`;
}

/** The most requests a second that a site answers. Throws unless they were what was meant. */
export async function measureRate({ kind, site, requests, cache }, { seconds, isWarmUp }) {
  // Handing each answer to Lua slows wrk enough to flatter us against bare Node, so hits are
  // inspected only in the warm-up. wrk itself still counts every 4xx and 5xx.
  const inspect = site.isOffcut && cache && (isWarmUp || cache === "MISS");
  const file = join(tmpdir(), `offcut-bench-${randomUUID()}`);
  const { host } = new URL(site.origin);
  writeFileSync(file, requests.map((request) => onTheWire(request, host)).join(""));
  const { stdout } = await promisify(execFile)("wrk", [
    "--threads=1",
    `--connections=${CONNECTIONS}`,
    `--duration=${seconds}s`,
    "--timeout=30s",
    `--script=${join(import.meta.dirname, "requests.lua")}`,
    site.origin,
    "--",
    file,
    String(cache === "MISS"),
    randomUUID().slice(0, 8),
    inspect ? cache : "unread",
  ]).finally(() => rmSync(file));
  const result = JSON.parse(stdout.trim().split("\n").at(-1));

  const name = `${site.label}, ${kind}`;
  if (result.requests === 0) throw new Error(`${name}: no answer in ${seconds} s.`);
  if (result.failed > 0) throw new Error(`${name}: ${result.failed} requests failed.`);
  // When a cached entry expires, every connection may be waiting for the one refill.
  if (result.wrongCache > (cache === "HIT" ? CONNECTIONS : 0)) {
    throw new Error(`${name}: ${result.wrongCache} answers were not "X-Cache: ${cache}".`);
  }
  return result.requests / result.seconds;
}
