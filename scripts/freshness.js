// Whether the installed packages and the build still match the checkout.
// This runs before anything is installed, so it imports only Node's own modules.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const STAMP = ".next/sources.sha256";
const OUTPUTS = [STAMP, ".next/BUILD_ID", "dist/offcut.js", "lib/generated/empty-database.tar.gz"];
const GENERATED = ["app/generated", "lib/generated", "public/_reader"];
const INPUTS = [
  "app",
  "cli",
  "components",
  "lib",
  "public",
  "instrumentation.ts",
  "proxy.ts",
  "next.config.ts",
  "tsconfig.json",
  "package.json",
  "package-lock.json",
  "prisma/schema.prisma",
];

/** @type {(script: string) => string[]} */
function withItsImports(script) {
  if (!existsSync(script)) return [];
  const imported = readFileSync(script, "utf8").match(/(?<=(from |import\()"\.\/)[^"]+/g) ?? [];
  return [script, ...imported.flatMap((name) => withItsImports(join(dirname(script), name)))];
}

function filesUnder(path) {
  if (!existsSync(path) || GENERATED.includes(path) || path.endsWith(".test.ts")) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .toSorted()
    .flatMap((name) => filesUnder(join(path, name)));
}

function hashSources() {
  const hash = createHash("sha256");
  for (const path of [...INPUTS.flatMap(filesUnder), ...withItsImports("scripts/build.js")]) {
    const content = readFileSync(path);
    hash.update(`${path}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}

/**
 * Runs `build`, given the hash of the sources, and records it as fresh only if it succeeds. An edit
 * meanwhile leaves it stale.
 */
export async function recordBuild(build) {
  rmSync(STAMP, { force: true });
  const sources = hashSources();
  await build(sources);
  writeFileSync(STAMP, sources);
}

export function isBuildFresh() {
  return OUTPUTS.every((path) => existsSync(path)) && readFileSync(STAMP, "utf8") === hashSources();
}

export function isInstallFresh() {
  // npm writes this record last, so an interrupted install has none.
  const record = "node_modules/.package-lock.json";
  if (!existsSync(record)) return false;
  const installed = JSON.parse(readFileSync(record, "utf8")).packages;
  const locked = JSON.parse(readFileSync("package-lock.json", "utf8")).packages;
  return Object.entries(locked).every(([path, { version, optional }]) => {
    if (path === "") return true;
    return path in installed ? installed[path].version === version : optional === true;
  });
}
