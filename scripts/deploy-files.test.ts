// The files in deploy/ as their own programs read them. The drills run the cluster's files.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readSettings } from "@/lib/platform/settings";
import { chooseAddresses } from "./cluster/addresses.js";
import { writeHaproxyConfig, writeNginxConfig } from "./cluster/configs.js";
import { findDaemon } from "./testing/programs.js";

const folder = mkdtempSync(join(tmpdir(), "offcut-deploy-"));
let addresses;
beforeAll(async () => void (addresses = await chooseAddresses()));
afterAll(() => rmSync(folder, { recursive: true }));

/** A test that skips where its program is not installed. */
function testWith(name, title, check) {
  const program = findDaemon(name);
  const run = (...args) => spawnSync(program, args, { encoding: "utf8", cwd: folder });
  test.skipIf(!program)(title, () => check(run));
}

test("npm start, the image and the unit give the allocator the setting that the benchmarks do", () => {
  const settingIn = (file) => /GLIBC_TUNABLES\W+([\w.:=]+)/.exec(readFileSync(file, "utf8"))?.[1];
  for (const file of ["package.json", "deploy/docker/Dockerfile", "deploy/systemd/offcut.service"])
    expect(settingIn(file), file).toBe(settingIn("bench/server.js") ?? "none");
});

testWith("nginx", "nginx accepts its file", (nginx) => {
  const { stderr } = nginx("-e", "stderr", "-t", "-c", writeNginxConfig(folder, addresses));
  expect(stderr).toContain("test is successful");
});

testWith("haproxy", "HAProxy accepts its file, with no warning", (haproxy) => {
  const result = haproxy("-c", "-f", writeHaproxyConfig(folder, addresses));
  expect(result).toMatchObject({ status: 0, stderr: "" });
});

testWith("systemd-analyze", "systemd accepts the units", (analyze) => {
  cpSync("deploy/systemd", join(folder, "units"), { recursive: true });
  const units = readdirSync("deploy/systemd").map((name) => join("units", name));
  const { status, stderr } = analyze("verify", ...units);
  expect(stderr).not.toContain("offcut");
  expect(status).toBe(0);
});

testWith(
  "docker-compose",
  "the compose file gives Offcut valid settings, or names what is missing",
  (compose) => {
    cpSync("deploy", join(folder, "deploy"), { recursive: true });
    const secrets = [
      "SECRET_KEY",
      "POSTGRES_PASSWORD",
      "GARAGE_RPC_SECRET",
      "S3_ACCESS_KEY_ID",
      "S3_SECRET_ACCESS_KEY",
    ];
    const lines = [
      "DOMAIN=paste.example.com",
      ...secrets.map((name) => `${name}=${"a".repeat(64)}`),
    ];
    function configWith(given) {
      writeFileSync(join(folder, "deploy/docker/.env"), given.join("\n"));
      return compose("--file", "deploy/docker/compose.yaml", "config");
    }

    const { status, stdout } = configWith(lines);
    expect(status).toBe(0);
    const service = /^ {2}offcut:\n(( {4}.*\n)+)/m.exec(stdout)[1];
    const pairs = [...service.matchAll(/^ {6}([A-Z\d_]+): (.*)$/gm)].map((match) => match.slice(1));
    expect(readSettings(Object.fromEntries(pairs))).toMatchObject({
      APP_URL: "https://paste.example.com",
      S3_BUCKET: "offcut",
      S3_ACCESS_KEY_ID: "a".repeat(64),
    });

    // Or Docker would put one address of its own on every IPv6 visitor.
    expect(stdout).toMatch(/^networks:\n {2}default:\n( {4}.*\n)* {4}enable_ipv6: true$/m);

    const withoutSecret = configWith(lines.filter((line) => !line.startsWith("SECRET_KEY")));
    expect(withoutSecret.status).not.toBe(0);
    expect(withoutSecret.stderr).toContain("set it in .env");
  },
);
