import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { readSettings } from "@/lib/platform/settings";
import { startPlatform } from "@/lib/platform/start";

/**
 * An empty site on the embedded parts, for one file of unit tests. It is removed after them.
 * @param {Record<string, string>} settings
 */
export async function startTestPlatform(settings = {}) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "offcut-"));
  const platform = await startPlatform(readSettings({ DATA_DIR, ...settings }), process.cwd());
  afterAll(async () => {
    await platform.close();
    rmSync(DATA_DIR, { recursive: true });
  });
  return platform;
}
