// Bundles the client into one file. app/client/route.ts puts the site's address before it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const { outputFiles, metafile } = await build({
  entryPoints: ["cli/standalone.ts"],
  bundle: true,
  minify: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  supported: { "dynamic-import": false },
  logOverride: { "empty-import-meta": "error" },
  legalComments: "none",
  metafile: true,
  write: false,
});

/** @type {(folder: string) => string} */
function licenceOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled into the client, and has no licence file`);
  return `${name} ${version}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

const packages = Object.keys(metafile.inputs).flatMap(
  (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
);
// The charset detector comes in already bundled, by scripts/charset-detector.js.
const licences = [".", "node_modules/chardetng-wasm", ...new Set(packages)]
  .map(licenceOf)
  .join("\n");

// Node takes the file for a module or for CommonJS, by where it is saved. This is valid as both.
writeFileSync(
  "lib/generated/client.js",
  `if (parseInt(process.versions.node) < 20) {
  console.error("offcut: It needs Node 20 or later, and this is " + process.version + ".");
  process.exit(1);
}
(function (start) {
  if (typeof require === "function") start(require);
  else import("node:module").then(({ createRequire }) => start(createRequire(process.execPath)));
})(function (require) {
${outputFiles[0].text}});

${licences.replace(/^/gm, "// ")}
`,
);
