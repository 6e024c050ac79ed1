// Builds the site into .next and the `offcut` command into dist.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild";
import { recordBuild } from "./freshness.js";
import { withSteadyShapes } from "./steady-shapes.js";

function buildSite() {
  // Turbopack's output holds symlinks, which `npm pack` drops.
  execFileSync(process.execPath, ["node_modules/next/dist/bin/next", "build", "--webpack"], {
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
  });
}

/**
 * The command calls the admin's routes without Next. As in Next, a plain name comes before a [name].
 * @returns {string[]}
 */
const adminFolders = () =>
  readdirSync("app/api/v1/admin", { recursive: true })
    .filter((file) => file.endsWith("/route.ts") && !file.includes("[..."))
    .map(dirname)
    .toSorted()
    .toReversed();

async function buildCommand() {
  rmSync("dist", { recursive: true, force: true });
  await build({
    entryPoints: ["cli/offcut.ts"],
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    define: {
      ADMIN_FOLDERS: JSON.stringify(adminFolders()),
      "process.env.BUILD_STAMP": JSON.stringify(process.env.BUILD_STAMP),
    },
  });
  for (const name of readdirSync("dist"))
    writeFileSync(`dist/${name}`, withSteadyShapes(readFileSync(`dist/${name}`, "utf8")));
}

await recordBuild(async (sources) => {
  process.env.BUILD_STAMP = sources.slice(0, 8);
  await import("./generate.js");
  buildSite();
  await buildCommand();
});
