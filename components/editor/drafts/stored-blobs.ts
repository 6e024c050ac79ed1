import { createStore, delMany, get, keys, setMany, type UseStore } from "idb-keyval";
import { createQueue } from "@/components/workers/queue";

export type Bulk = Blob | Uint8Array;

/** A closed tab cannot tidy up after itself, so a later one does. */
const KEPT_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

const ids = new WeakMap<Bulk, string>();
const written = new Set<string>();
let opened: UseStore | undefined;
const database = (): UseStore => (opened ??= createStore("offcut-drafts", "attachments"));

/** It starts with the time, by which old ones are found. */
export function blobId(blob: Bulk): string {
  const id = ids.get(blob) ?? `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  ids.set(blob, id);
  return id;
}

export const isWritten = (blob: Bulk): boolean => written.has(blobId(blob));

/** `as` gives the bytes the form in which they will be saved again. */
export async function loadBlob<Form extends Bulk>(
  id: string,
  as: (bytes: Uint8Array<ArrayBuffer>) => Form,
): Promise<Form | undefined> {
  // Bytes, not blobs: Safari's private windows refuse those, and the entry may go while in use.
  const bytes = await get<ArrayBuffer>(id, database()).catch(() => undefined);
  if (!bytes) return undefined;
  const blob = as(new Uint8Array(bytes));
  ids.set(blob, id);
  written.add(id);
  return blob;
}

const enqueue = createQueue();

/** One change at a time, so that a slow write cannot land after the removal that followed it. */
export function syncBlobs(wanted: Bulk[], unwanted: string[]): Promise<void> {
  for (const id of unwanted) written.delete(id);
  return enqueue(async () => {
    const present = await keys<string>(database());
    const old = present.filter((id) => parseInt(id) < Date.now() - KEPT_MILLISECONDS);
    const wantedIds = wanted.map(blobId);
    const removed = [...unwanted, ...old].filter((id) => !wantedIds.includes(id));
    await delMany(removed, database());
    const missing = wanted.filter((blob) => !present.includes(blobId(blob)));
    const entries = missing.map(async (blob): Promise<[string, ArrayBufferLike]> => [
      blobId(blob),
      blob instanceof Blob ? await blob.arrayBuffer() : blob.slice().buffer,
    ]);
    await setMany(await Promise.all(entries), database());
    for (const id of removed) written.delete(id);
    for (const id of wantedIds) written.add(id);
  });
}
