import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["*.test.ts", "{app,bench,cli,components,lib,scripts}/**/*.test.ts"],
    // Starting PGlite takes seconds on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
