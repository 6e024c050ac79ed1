import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PGlite } from "@electric-sql/pglite";
import { createDatabase } from "@/lib/platform/database/durable-pglite";
import { migrate } from "@/lib/platform/database/migrate";

const packageFolder = fileURLToPath(new URL("../../..", import.meta.url));

/**
 * Before the run, makes one migrated database for sites to copy, which spares each a third of its
 * start. It holds no site yet, so each still makes its own keys. The result removes it.
 */
export default async function prepareDatabase(): Promise<() => Promise<void>> {
  const dataFolder = await mkdtemp(join(tmpdir(), "offcut-prepared-"));
  const folder = join(dataFolder, "database");
  await createDatabase(folder, packageFolder);
  const pglite = await PGlite.create(folder);
  await pglite.transaction(({ exec, query }) => migrate({ runScript: exec, query }, packageFolder));
  await pglite.close();
  process.env.E2E_PREPARED_DATA = dataFolder;
  return () => rm(dataFolder, { recursive: true });
}
