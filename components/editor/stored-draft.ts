import type { EditorContent, EditorFile } from "@/lib/http/input/editor-content";
import { readStored, store } from "./browser-storage";
import { blobId, loadBlob, syncBlobs } from "./stored-blobs";

// Session storage gives each tab a draft of its own, and is written before a reload can intervene.
// It is small, so attachments go to IndexedDB.

type Labels = Pick<EditorFile, "id" | "name" | "language">;
type StoredFile = Exclude<EditorFile, { blob: Blob }> | (Labels & { blobId: string });
type StoredDraft = { title: string; ttl: string; editing?: string; files: StoredFile[] };

export type Restored = Pick<EditorContent, "title" | "ttl" | "editing" | "files"> & {
  lost: string[];
};

const read = (name: string): StoredDraft | undefined =>
  readStored("sessionStorage", `draft:${name}`);

const blobIdsOf = (name: string): string[] =>
  read(name)?.files.flatMap((file) => ("blobId" in file ? [file.blobId] : [])) ?? [];

function storedFile(file: EditorFile): StoredFile {
  if (!("blob" in file)) return file;
  const { blob, ...labels } = file;
  return { ...labels, blobId: blobId(blob) };
}

/** Says whether all of it was stored. */
export async function saveDraft(name: string, content: EditorContent): Promise<boolean> {
  const { title, ttl, editing, files } = content;
  const earlier = blobIdsOf(name);
  const saved = store("sessionStorage", `draft:${name}`, {
    title,
    ttl,
    editing,
    files: files.map(storedFile),
  });
  const blobs = files.flatMap((file) => ("blob" in file ? [file.blob] : []));
  if (!saved || blobs.length + earlier.length === 0) return saved;
  return syncBlobs(blobs, earlier).then(
    () => true,
    () => false,
  );
}

export async function clearDraft(name: string): Promise<void> {
  const earlier = blobIdsOf(name);
  store("sessionStorage", `draft:${name}`, undefined);
  if (earlier.length > 0) await syncBlobs([], earlier).catch(() => undefined);
}

export async function loadDraft(name: string): Promise<Restored | undefined> {
  void syncBlobs([], []).catch(() => undefined);
  const stored = read(name);
  if (!stored) return undefined;
  const restored: Restored = { ...stored, files: [], lost: [] };
  for (const file of stored.files) {
    if (!("blobId" in file)) {
      restored.files.push(file);
      continue;
    }
    const { blobId: id, ...labels } = file;
    const blob = await loadBlob(id).catch(() => undefined);
    if (blob) restored.files.push({ ...labels, blob });
    else restored.lost.push(file.name || "a long text");
  }
  return restored;
}
