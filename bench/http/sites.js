// Each of these starts a site on loopback, and resolves with `{ origin, stop }`.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureInstalled } from "../../scripts/testing/programs.js";
import { freePort, serve, startPostgres, startS3 } from "../../scripts/testing/services.js";
import { ROOMY_LIMITS, startOffcut } from "../server.js";

async function startOnServices() {
  ensureInstalled(["postgresql"]);
  const [postgres, s3] = [await startPostgres(), await startS3()];
  const S3_ENDPOINT = `http://127.0.0.1:${s3.port}`;
  await fetch(`${S3_ENDPOINT}/offcut`, { method: "PUT" });
  const site = await startOffcut({
    DATABASE_URL: `postgresql://postgres@127.0.0.1:${postgres.port}/postgres`,
    SECRET_KEY: crypto.randomUUID(),
    S3_BUCKET: "offcut",
    S3_ENDPOINT,
    S3_ACCESS_KEY_ID: "any",
    S3_SECRET_ACCESS_KEY: "any",
  });
  return { ...site, stop: () => site.stop().finally(postgres.stop).finally(s3.stop) };
}

async function startBepasty() {
  ensureInstalled(["bepasty", "gunicorn"]);
  const cwd = mkdtempSync(join(tmpdir(), "offcut-bench-"));
  const settings = {
    SITENAME: "bench",
    SECRET_KEY: crypto.randomUUID(),
    STORAGE_FILESYSTEM_DIRECTORY: cwd,
    DEFAULT_PERMISSIONS: "create,read",
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name} = "${value}"\n`);
  writeFileSync(join(cwd, "config"), lines.join(""));
  const address = `127.0.0.1:${await freePort()}`;
  const args = ["-w", "2", "-b", address, "-e", `BEPASTY_CONFIG=${cwd}/config`, "bepasty.wsgi"];
  const stop = await serve("gunicorn", args, { cwd }, /Booting worker/);
  return { origin: `http://${address}`, stop };
}

const SITES = {
  embedded: { label: "Offcut, embedded", isOffcut: true, start: startOffcut },
  limits: { label: "… with limits on", isOffcut: true, start: () => startOffcut(ROOMY_LIMITS) },
  services: { label: "… on PostgreSQL and S3", isOffcut: true, start: startOnServices },
  bepasty: { label: "bepasty", start: startBepasty },
};

export const SITE_NAMES = Object.keys(SITES);

/** A site that is given by its URL is someone else's to start and stop. */
export async function startSite(name) {
  if (/^https?:\/\//.test(name)) return { name, label: name, origin: new URL(name).origin };
  if (!Object.hasOwn(SITES, name)) throw new Error(`--site takes a URL, or ${SITE_NAMES.join()}.`);
  return { name, ...SITES[name], ...(await SITES[name].start()) };
}
