import type { Box, EditorFile } from "@/lib/web/editor/editor-content";
import { type HeldOriginal, isHeld } from "@/lib/web/editor/original";
import { type Splice, spliceBetween, spliced } from "./splice";
import { blobId, type Bulk, loadBlob } from "./stored-blobs";

/** A file with ids in place of all that is too large for session storage. */
export type StoredFile = Omit<Box, "text"> & {
  text?: string;
  blobId?: string;
  /** A long text is a snapshot and what was typed since, so that a keystroke writes little. */
  typed?: Splice & { blobId: string };
  held?: Omit<HeldOriginal, "bytes"> & { blobId: string };
};

type Snapshot = { base: string; bytes: Uint8Array; latest: string; splice: Splice };

/** By the box's id. */
const snapshots = new Map<number, Snapshot>();

function snapshotOf({ id, text }: Box, room: number): Snapshot {
  let snapshot = snapshots.get(id);
  if (snapshot && snapshot.latest !== text)
    snapshot = { ...snapshot, latest: text, splice: spliceBetween(snapshot.base, text) };
  if (!snapshot || snapshot.splice.middle.length > room) {
    const splice = { head: text.length, middle: "", tail: 0 };
    snapshot = { base: text, bytes: new TextEncoder().encode(text), latest: text, splice };
  }
  snapshots.set(id, snapshot);
  return snapshot;
}

/** `room` is how many typed characters may stay in it. The rest is added to `bulk`. */
export function storedFile(file: EditorFile, room: number, bulk: Bulk[]): StoredFile {
  function setAside(blob: Bulk): string {
    bulk.push(blob);
    return blobId(blob);
  }
  if ("copyOf" in file) return file;
  if ("blob" in file) {
    const { blob, ...labels } = file;
    return { ...labels, blobId: setAside(blob) };
  }
  const stored: StoredFile = { ...file };
  if (isHeld(file.original)) {
    const { bytes, ...labels } = file.original;
    stored.original = undefined;
    stored.held = { ...labels, blobId: setAside(bytes) };
  }
  if (file.text.length <= room) return stored;
  const { bytes, splice } = snapshotOf(file, room);
  return { ...stored, text: undefined, typed: { ...splice, blobId: setAside(bytes) } };
}

export const blobIdsIn = (file: StoredFile): string[] =>
  [file, file.typed, file.held].flatMap((part) => part?.blobId ?? []);

/** Undefined if a part of it is no longer stored. */
export async function restoredFile(stored: StoredFile): Promise<EditorFile | undefined> {
  const { blobId: attached, typed, held, ...file } = stored;
  if (attached) {
    const blob = await loadBlob(attached, (bytes) => new Blob([bytes]));
    return blob && { ...file, blob };
  }
  if (held) {
    const { blobId: id, ...labels } = held;
    const bytes = await loadBlob(id, (loaded) => loaded);
    if (!bytes) return undefined;
    file.original = { ...labels, bytes };
  }
  if (typed) {
    const bytes = await loadBlob(typed.blobId, (loaded) => loaded);
    if (!bytes) return undefined;
    const base = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
    file.text = spliced(base, typed);
    snapshots.set(file.id, { base, bytes, latest: file.text, splice: typed });
  }
  return file as EditorFile;
}
