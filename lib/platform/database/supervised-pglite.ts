import type { PGlite } from "@electric-sql/pglite";
import { freeBytes } from "@/lib/platform/disk";
import { openDurablePglite } from "./durable-pglite";

/** Recovery may need a new segment of the log, and ends with a checkpoint. */
const ROOM_TO_RECOVER = 20 * 1024 * 1024;

export type SupervisedPglite = Pick<PGlite, "query" | "exec" | "transaction" | "close">;

/** PGlite swallows its own abort, and would spin for ever on the next query. */
function stopOnPanic(pglite: PGlite, onPanic: () => void): void {
  Object.assign(pglite.Module, {
    onAbort() {
      pglite.execProtocolRawSync = () => {
        throw new Error("The embedded database has crashed");
      };
      onPanic();
    },
  });
}

/**
 * PostgreSQL panics when it cannot write its log, as on a full disk, and relies on being started
 * again. This does that, on the first query after there is room.
 */
export async function openSupervisedPglite(
  folder: string,
  packageFolder: string,
): Promise<SupervisedPglite> {
  let running: Promise<PGlite> | undefined;
  const forget = (): void => void (running = undefined);

  async function start(): Promise<PGlite> {
    const pglite = await openDurablePglite(folder, packageFolder);
    stopOnPanic(pglite, forget);
    return pglite;
  }

  async function recover(): Promise<PGlite> {
    try {
      if (freeBytes(folder) < ROOM_TO_RECOVER) {
        throw new Error("The disk is too full for the embedded database to recover");
      }
      return await start();
    } catch (error) {
      forget();
      throw error;
    }
  }

  const current = (): Promise<PGlite> => (running ??= recover());
  running = start();
  await running;
  return {
    query: async (...query) => (await current()).query(...query),
    exec: async (...script) => (await current()).exec(...script),
    transaction: async (work) => (await current()).transaction(work),
    close: async () => (await running)?.close(),
  };
}
