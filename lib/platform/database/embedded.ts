import { closeSync, openSync } from "node:fs";
import path from "node:path";
import { tryLock } from "fs-native-extensions";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { PrismaClient } from "@/lib/generated/prisma/client";
import { makeFolderDurably } from "@/lib/platform/disk";
import { SetupError } from "@/lib/platform/setup-error";
import type { DatabaseEngine } from "./database";
import { openDurablePglite } from "./durable-pglite";
import { migrate } from "./migrate";

/** Two processes would corrupt PGlite. The kernel drops this lock however its holder ends. */
function lockFolder(folder: string): () => void {
  const descriptor = openSync(path.join(folder, "lock"), "a");
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new SetupError(
    `DATA_DIR: another Offcut is using ${folder}. Stop it, or give this one a folder of its own.`,
  );
}

export async function openEmbedded(
  dataFolder: string,
  migrationsFolder: string,
): Promise<DatabaseEngine> {
  await makeFolderDurably(dataFolder);
  const unlock = lockFolder(dataFolder);
  const pglite = await openDurablePglite(path.join(dataFolder, "database"));
  await pglite.transaction((transaction) =>
    migrate(
      {
        runScript: (sql) => transaction.exec(sql),
        query: (sql, values) => transaction.query(sql, values),
      },
      migrationsFolder,
    ),
  );
  const db = new PrismaClient({
    adapter: new PrismaPGlite(pglite),
    // Transactions queue for the one connection; under load that is a wait, not a fault.
    transactionOptions: { maxWait: 30_000 },
  });
  return {
    db,
    async vacuum() {
      await pglite.exec("VACUUM ANALYZE");
      // PGlite has no checkpointer either, and its log would grow for ever.
      await pglite.exec("CHECKPOINT");
    },
    async close() {
      await db.$disconnect();
      await pglite.close();
      unlock();
    },
  };
}
