import { statfsSync } from "node:fs";
import { mkdir, open } from "node:fs/promises";
import path from "node:path";

/** Room for three segments of the embedded database's log, so that deletes can still commit. */
const RESERVED_BYTES = 48 * 1024 * 1024;

export const databaseFolderOf = (dataFolder: string): string => path.join(dataFolder, "database");

/** Every create asks, and the call costs less than a trip to the thread pool. */
export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export const hasRoom = (folder: string, bytes: number): boolean =>
  freeBytes(folder) - bytes >= RESERVED_BYTES;

/** A new name in a folder outlives a power cut only once the folder itself is synced. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
}

export async function makeFolderDurably(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await syncFolder(path.dirname(folder));
}

export async function writeDurably(file: string, content: Uint8Array | string): Promise<void> {
  const handle = await open(file, "w", 0o600);
  try {
    await handle.writeFile(content);
    await handle.sync();
  } finally {
    await handle.close();
  }
  await syncFolder(path.dirname(file));
}
