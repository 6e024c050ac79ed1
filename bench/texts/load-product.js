import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/** @returns {Promise<typeof import("./product")>} */
export async function loadProduct() {
  const outfile = resolve("lib/generated/texts-product.js");
  const forNode = { bundle: true, format: "esm", platform: "node", packages: "external" };
  await build({ ...forNode, entryPoints: ["bench/texts/product.ts"], outfile });
  return import(pathToFileURL(outfile).href);
}
