import { defineConfig } from "@playwright/test";
import { onServices } from "./e2e/support/storage/storage";
import { findChromium } from "./scripts/testing/programs.js";

const backEnd = onServices ? "services" : "embedded";

export default defineConfig({
  testDir: "e2e",
  outputDir: `test-results/${backEnd}`,
  reporter: [["list"], ["json", { outputFile: `test-results/${backEnd}.json` }]],
  forbidOnly: Boolean(process.env.CI),
  // What these test happens in the browser or the shell, whatever the storage.
  testIgnore: onServices
    ? /\/(actions|markdown|docs[\w-]*|editor[\w-]*|reader[\w-]*)\.spec\.ts$/
    : [],
  workers: 2,
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic"] },
  },
});
