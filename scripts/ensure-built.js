// Installs and builds whatever is missing or stale, and nothing else.
import { spawnSync } from "node:child_process";
import { isBuildFresh, isInstallFresh } from "./freshness.js";

function run(announcement, command, args) {
  console.error(announcement);
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", 2, 2] });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

if (!isInstallFresh()) {
  run("Installing packages…", "npm", [
    "ci",
    // The build needs the development packages, even under NODE_ENV=production.
    "--include=dev",
    // No install script is needed, and Prisma's would download an engine.
    "--ignore-scripts",
    // An outer `npm install -g` or `npm pack --dry-run` passes its flags down to this one.
    "--global=false",
    "--dry-run=false",
    "--no-audit",
    "--no-fund",
  ]);
}

if (!isBuildFresh()) run("Building…", process.execPath, ["scripts/build.js"]);
