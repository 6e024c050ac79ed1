// Bundles chardetng with its WebAssembly inside. The package imports its .wasm file as a module,
// which Node cannot do, and a file of its own would have to be found again by every kind of host.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const BINDINGS = "chardetng_wasm_bg.js";

/** @type {(path: string) => string} */
function asJavaScript(path) {
  const bytes = readFileSync(path);
  const names = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
  // The bindings import this module too, so their function does not exist yet when it runs.
  return `
    import { __wbindgen_throw } from "./${BINDINGS}";
    const imports = { "./${BINDINGS}": { __wbindgen_throw: (...at) => __wbindgen_throw(...at) } };
    const compiled = new WebAssembly.Module(Uint8Array.from(atob("${bytes.toString("base64")}"), (byte) => byte.charCodeAt(0)));
    export const { ${names.join(", ")} } = new WebAssembly.Instance(compiled, imports).exports;`;
}

await build({
  entryPoints: [`chardetng-wasm/dist/${BINDINGS}`],
  outfile: "lib/generated/chardetng.js",
  bundle: true,
  format: "esm",
  plugins: [
    {
      name: "wasm",
      setup: ({ onLoad }) =>
        onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: asJavaScript(path) })),
    },
  ],
});
writeFileSync("lib/generated/chardetng.d.ts", 'export * from "chardetng-wasm";\n');
