import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { isBuildFresh, isInstallFresh, recordBuild } from "./freshness.js";

beforeEach(() => {
  const checkout = process.cwd();
  const project = mkdtempSync(join(tmpdir(), "offcut-fresh-"));
  process.chdir(project);
  return () => {
    process.chdir(checkout);
    rmSync(project, { recursive: true });
  };
});

function write(path, content = "") {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function build() {
  write(".next/BUILD_ID");
  write("dist/offcut.js");
  write("lib/generated/empty-database.tar.gz");
}

test("a build is fresh until a source changes; tests and docs do not count", async () => {
  write("lib/a.ts", "1");
  expect(isBuildFresh()).toBe(false);
  await recordBuild(build);
  write("lib/a.test.ts");
  write("README.md");
  expect(isBuildFresh()).toBe(true);
  write("lib/a.ts", "2");
  expect(isBuildFresh()).toBe(false);
});

test("a script counts if the build runs it, however indirectly", async () => {
  write("scripts/build.js", 'await import("./page.js");');
  write("scripts/page.js", 'import { styles } from "./styles.js";');
  write("scripts/styles.js", "1");
  await recordBuild(build);
  write("scripts/lint.js", "1");
  expect(isBuildFresh()).toBe(true);
  write("scripts/styles.js", "2");
  expect(isBuildFresh()).toBe(false);
});

test("a failed build is stale, even after a good one of the same sources", async () => {
  await recordBuild(build);
  await expect(recordBuild(() => Promise.reject(new Error("broken")))).rejects.toThrow("broken");
  expect(isBuildFresh()).toBe(false);
});

test("an install is fresh when it holds every required package at the locked version", () => {
  const lock = (path, packages) => write(path, JSON.stringify({ packages }));
  lock("package-lock.json", { "": {}, a: { version: "2" }, b: { version: "1", optional: true } });
  expect(isInstallFresh()).toBe(false);
  lock("node_modules/.package-lock.json", {});
  expect(isInstallFresh()).toBe(false);
  lock("node_modules/.package-lock.json", { a: { version: "1" } });
  expect(isInstallFresh()).toBe(false);
  lock("node_modules/.package-lock.json", { a: { version: "2" } });
  expect(isInstallFresh()).toBe(true);
});
