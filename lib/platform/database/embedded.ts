import { closeSync, openSync } from "node:fs";
import path from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { tryLock } from "fs-native-extensions";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { PrismaClient } from "@/lib/generated/prisma/client";
import { databaseFolderOf, freeBytes, makeFolderDurably } from "@/lib/platform/disk";
import { SetupError } from "@/lib/platform/setup-error";
import type { DatabaseEngine } from "./database";
import { migrate } from "./migrate";
import { primaryOnly } from "./replicas";
import { openSupervisedPglite } from "./supervised-pglite";

const ROOM_TO_VACUUM = 1024 * 1024;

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
  packageFolder: string,
): Promise<DatabaseEngine> {
  await makeFolderDurably(dataFolder);
  const unlock = lockFolder(dataFolder);
  const pglite = await openSupervisedPglite(databaseFolderOf(dataFolder), packageFolder);
  const inSession: DatabaseEngine["inSession"] = (work) =>
    pglite.transaction((transaction) =>
      work({
        runScript: (sql) => transaction.exec(sql),
        query: (sql, values) => transaction.query(sql, values),
      }),
    );
  await inSession((session) => migrate(session, packageFolder));
  const db = new PrismaClient({
    adapter: new PrismaPGlite(pglite as PGlite),
    // Transactions queue for the one connection; under load that is a wait, not a fault.
    transactionOptions: { maxWait: 30_000 },
  });
  return {
    db,
    reads: primaryOnly(db),
    inSession,
    async vacuum() {
      // A checkpoint that cannot write takes the database down, and with it all reads.
      if (freeBytes(dataFolder) < ROOM_TO_VACUUM) return;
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
