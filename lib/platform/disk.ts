import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

/** Room for three segments of the embedded database's log, so that deletes can still commit. */
const RESERVED_BYTES = 48 * 1024 * 1024;

export const databaseFolderOf = (dataFolder: string): string => path.join(dataFolder, "database");

/** Every create asks, and the call costs less than a trip to the thread pool. */
export function freeBytes(folder: string): number {
  const { bavail, bsize } = fs.statfsSync(folder);
  return bavail * bsize;
}

export const hasRoom = (folder: string, bytes: number): boolean =>
  freeBytes(folder) - bytes >= RESERVED_BYTES;

// Node's callbacks cost half as much as its promises here, and every view and create comes this way.
const [open, read] = [promisify(fs.open), promisify(fs.read)];
const [fsync, writeFile] = [promisify(fs.fsync), promisify(fs.writeFile)];

/** Only the two steps that may wait for the disk go to the thread pool, where Node would send four. */
export async function readFile(file: string): Promise<Buffer> {
  const descriptor = await open(file, "r");
  try {
    const buffer = Buffer.allocUnsafe(fs.fstatSync(descriptor).size);
    const { bytesRead } = await read(descriptor, buffer, 0, buffer.length, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** A new name in a folder outlives a power cut only once the folder itself is synced. */
export async function syncFolder(folder: string): Promise<void> {
  const descriptor = fs.openSync(folder, "r");
  await fsync(descriptor).finally(() => fs.closeSync(descriptor));
}

export async function makeFolderDurably(folder: string): Promise<void> {
  await fs.promises.mkdir(folder, { recursive: true, mode: 0o700 });
  await syncFolder(path.dirname(folder));
}

export async function writeDurably(file: string, content: Uint8Array | string): Promise<void> {
  await writeFile(file, content, { mode: 0o600, flush: true });
  await syncFolder(path.dirname(file));
}
