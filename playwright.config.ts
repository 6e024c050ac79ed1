import { defineConfig } from "@playwright/test";
import { onServices } from "./e2e/support/storage/storage";
import { findQuickestChromium } from "./scripts/testing/programs.js";

const backEnd = onServices ? "services" : "embedded";

export default defineConfig({
  testDir: "e2e",
  globalSetup: `./e2e/support/storage/${onServices ? "site-database" : "prepare-database"}.ts`,
  outputDir: `test-results/${backEnd}`,
  reporter: [["list"], ["json", { outputFile: `test-results/${backEnd}.json` }]],
  forbidOnly: Boolean(process.env.CI),
  // One more than the two cores of a small machine, since some tests mostly wait.
  workers: 3,
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findQuickestChromium(), args: ["--disable-quic"] },
  },
});
