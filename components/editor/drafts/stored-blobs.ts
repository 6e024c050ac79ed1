import { createStore, delMany, get, keys, setMany, type UseStore } from "idb-keyval";

/** A closed tab cannot tidy up after itself, so a later one does. */
const KEPT_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

const ids = new WeakMap<Blob, string>();
let opened: UseStore | undefined;
const database = (): UseStore => (opened ??= createStore("offcut-drafts", "attachments"));

/** It starts with the time, by which old ones are found. */
export function blobId(blob: Blob): string {
  const id = ids.get(blob) ?? `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  ids.set(blob, id);
  return id;
}

export async function loadBlob(id: string): Promise<Blob | undefined> {
  // Bytes, not blobs: Safari's private windows refuse those, and the entry may go while in use.
  const bytes = await get<ArrayBuffer>(id, database());
  const blob = bytes && new Blob([bytes]);
  if (blob) ids.set(blob, id);
  return blob;
}

let queue: Promise<unknown> = Promise.resolve();

/** One change at a time, so that a slow write cannot land after the removal that followed it. */
export function syncBlobs(wanted: Blob[], unwanted: string[]): Promise<void> {
  const done = queue.then(async () => {
    const present = await keys<string>(database());
    const old = present.filter((id) => parseInt(id) < Date.now() - KEPT_MILLISECONDS);
    const wantedIds = wanted.map(blobId);
    await delMany(
      [...unwanted, ...old].filter((id) => !wantedIds.includes(id)),
      database(),
    );
    const missing = wanted.filter((blob) => !present.includes(blobId(blob)));
    const entries = missing.map(async (blob): Promise<[string, ArrayBuffer]> => [
      blobId(blob),
      await blob.arrayBuffer(),
    ]);
    await setMany(await Promise.all(entries), database());
  });
  queue = done.catch(() => undefined);
  return done;
}
