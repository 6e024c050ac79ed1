// The product on PostgreSQL with 100,000, a million and ten million pastes.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureInstalled } from "../../scripts/testing/programs.js";
import { startPostgres } from "../../scripts/testing/services.js";
import { drain } from "./drain.js";
import { fillSite, loadProduct, POSTGRES_SETTINGS, seedTemplate } from "./sites.js";
import { timeOperations } from "./timings.js";
import { weighObjects, weighRows } from "./weights.js";

const SIZES = { small: 100_000, medium: 1_000_000, large: 10_000_000 };
const EXPIRED = 1_000_000;

export async function run({ rounds }) {
  ensureInstalled(["postgresql"]);
  const product = await loadProduct();
  const { port, stop } = await startPostgres(POSTGRES_SETTINGS);
  const host = { port, folder: mkdtempSync(join(tmpdir(), "offcut-bench-")) };
  try {
    const seeded = await seedTemplate(product, host);
    weighObjects(host);
    await weighRows(host);
    for (const [name, size] of Object.entries(SIZES)) await fillSite(host, name, size);
    await timeOperations(product, host, seeded, SIZES, 8 * rounds);
    await drain(host, "large", seeded, EXPIRED);
  } finally {
    await stop();
    rmSync(host.folder, { recursive: true });
  }
}
