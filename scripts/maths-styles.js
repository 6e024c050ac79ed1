// Copies KaTeX's style sheet and fonts to the reader's files. Only a page with maths asks for them.
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

/** @type {(outdir: string) => Promise<void>} */
export async function buildMathsStyles(outdir) {
  const { metafile } = await build({
    entryPoints: { maths: "katex/dist/katex-swap.min.css" },
    outdir,
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    metafile: true,
    // Every browser takes the first of a font's three formats.
    loader: { ".woff2": "file", ".woff": "empty", ".ttf": "empty" },
  });
  const sheet = Object.keys(metafile.outputs).find((path) => path.endsWith(".css"));
  writeFileSync(
    "lib/generated/sheets.json",
    JSON.stringify({ maths: `/_reader/${basename(sheet)}` }),
  );
}
