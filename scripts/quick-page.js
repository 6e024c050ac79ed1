// Bundles the reader's workers, and both halves of the page in app/[key]/quick.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";
import { build, transform } from "esbuild";
import { buildMathsStyles } from "./maths-styles.js";

const require = createRequire(import.meta.url);

const FOLDER = "public/_reader";
const SOURCE = "app/[key]/quick";
const BUNDLE = "app/generated/quick-page";

const urlOf = (path) => `/_reader/${basename(path)}`;

const COMMON = {
  bundle: true,
  format: "esm",
  write: false,
  minifySyntax: true,
  external: ["/icon.svg"],
  define: { "process.env.NODE_ENV": '"production"' },
};

/** Minified apart from the bundling, which would give each half other names for CSS classes. */
async function buildForBrowsers(options) {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    ...options,
    outdir: FOLDER,
    entryNames: "[name]-[hash]",
    splitting: true,
    metafile: true,
  });
  for (const { path, text } of outputFiles) {
    const loader = path.endsWith(".css") ? "css" : "js";
    writeFileSync(path, (await transform(text, { loader, minify: true })).code);
  }
  const outputs = Object.entries(metafile.outputs).map(([path, output]) => ({ ...output, path }));
  const outputOf = (source) => outputs.find(({ entryPoint }) => entryPoint === source);
  return { outputFiles, outputOf };
}

async function buildWorkers() {
  const sources = {
    highlight: "components/reader/highlight/highlight.worker.ts",
    markdown: "components/reader/markdown/markdown.worker.ts",
    diagram: "components/reader/markdown/diagram.worker.ts",
    table: "components/reader/table/table.worker.ts",
    patch: "components/reader/patch/patch.worker.ts",
    notebook: "components/reader/notebook/notebook.worker.ts",
    regex: "components/reader/find/regex.worker.ts",
    matches: "components/editor/code/matches.worker.ts",
    outline: "components/reader/log/outline.worker.ts",
    encryption: "components/encryption/encryption.worker.ts",
    overview: "components/reader/encrypted/overview.worker.ts",
  };
  const { outputOf } = await buildForBrowsers({
    entryPoints: sources,
    conditions: ["worker"],
    // A browser has its own tables of charsets.
    alias: { "@exodus/bytes/encoding.js": "@exodus/bytes/encoding-browser.js" },
  });
  const urls = Object.entries(sources).map(([name, source]) => [
    name,
    urlOf(outputOf(source).path),
  ]);
  writeFileSync("lib/generated/workers.json", JSON.stringify(Object.fromEntries(urls)));
}

/** esbuild would have every use of React's functions call a getter, which is a twentieth of a page's time. */
const reactByName = {
  name: "react-by-name",
  setup(bundler) {
    bundler.onResolve({ filter: /^react(\/jsx-runtime)?$/ }, ({ path, kind }) =>
      kind === "import-statement" ? { path, namespace: "by-name" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "by-name" }, ({ path }) => ({
      contents: `export const { ${Object.keys(require(path)).join(", ")} } = require("${path}");`,
      resolveDir: ".",
    }));
  },
};

const textOf = (files, ending) => files.find(({ path }) => path.endsWith(ending)).text;
const classesIn = (css) => new Set(css.match(/\.[a-z]\w*_\w+/g));

const assetsOf = ({ path, cssBundle, imports }) => ({
  styles: urlOf(cssBundle),
  script: urlOf(path),
  imports: imports
    .filter(({ kind }) => kind === "import-statement")
    .map((each) => urlOf(each.path)),
});

async function buildPage() {
  const scripts = Object.fromEntries(
    ["page", "log", "live"].map((kind) => [kind, `${SOURCE}/${kind}-script.ts`]),
  );
  const client = await buildForBrowsers({ entryPoints: scripts, inject: [`${SOURCE}/common.ts`] });
  const assets = Object.fromEntries(
    Object.entries(scripts).map(([kind, source]) => [kind, assetsOf(client.outputOf(source))]),
  );

  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [`${SOURCE}/render.tsx`],
    outfile: `${BUNDLE}.js`,
    plugins: [reactByName],
    // The server has loaded these charsets already.
    external: [...COMMON.external, "@exodus/bytes"],
    define: { ...COMMON.define, ASSETS: JSON.stringify(assets) },
  });
  const served = classesIn(textOf(client.outputFiles, basename(assets.live.styles)));
  const stray = [...classesIn(textOf(outputFiles, ".css"))].find((name) => !served.has(name));
  if (stray) throw new Error(`The server and the browser disagree about the class ${stray}.`);
  mkdirSync(dirname(BUNDLE), { recursive: true });
  writeFileSync(`${BUNDLE}.js`, textOf(outputFiles, ".js"));
  writeFileSync(`${BUNDLE}.d.ts`, `export * from "@/${SOURCE}/render";\n`);
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
await buildWorkers();
await buildMathsStyles(FOLDER);
await buildPage();
