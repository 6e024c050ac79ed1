import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["*.test.ts", "{app,bench,cli,components,lib,scripts}/**/*.test.ts"],
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: "100%",
    // Optimising PGlite's WebAssembly takes longer than any test that uses it.
    execArgv: ["--liftoff-only"],
    // Starting PGlite takes seconds on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
