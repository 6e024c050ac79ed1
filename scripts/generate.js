// Writes what is generated: the Prisma client, the languages that Shiki knows, the server's threads,
// Next's config as JavaScript, the charset detector, the client as one file, the quick page, and an
// empty database.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundledLanguagesInfo } from "shiki/langs";

execFileSync(process.execPath, ["node_modules/prisma/build/index.js", "generate", "--no-hints"], {
  stdio: "inherit",
  // Prisma would download a schema engine that generating never runs; any existing file stops that.
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
});

const languages = bundledLanguagesInfo.map(({ id, name, aliases = [] }) => ({ id, name, aliases }));
writeFileSync("lib/generated/languages.json", JSON.stringify(languages));

const THREAD = {
  outdir: "lib/generated",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
};
// With its packages inside, since a serverless host deploys none that Next does not import.
await build({
  ...THREAD,
  entryPoints: {
    "scan-worker": "lib/abuse/scanners/worker.ts",
    "search-worker": "lib/search/worker.ts",
    "write-back-worker": "lib/web/editor/write-back-worker.ts",
  },
});
await build({
  ...THREAD,
  entryPoints: { "pglite-worker": "lib/platform/database/pglite-worker.ts" },
  packages: "external",
});

// Next takes this file first. To read the TypeScript, every server would load a compiler of 30 MB.
await build({ entryPoints: ["next.config.ts"], outfile: "next.config.mjs", format: "esm" });

await import("./charset-detector.js");
await import("./client.js");
await import("./quick-page.js");
await import("./empty-database.js");
