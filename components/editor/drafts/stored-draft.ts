import { readStored, store } from "@/components/editor/browser-storage";
import {
  BLANK_CONTENT,
  type EditorContent,
  type EditorFile,
  type OptionTexts,
  queryOf,
} from "@/lib/web/editor/editor-content";
import { blobId, loadBlob, syncBlobs } from "./stored-blobs";

// Session storage gives each tab a draft of its own, and is written before a reload can intervene.
// It is small, so attachments go to IndexedDB.

type Labels = Pick<EditorFile, "id" | "name" | "language">;
type StoredFile = Exclude<EditorFile, { blob: Blob }> | (Labels & { blobId: string });
/** A form with a password is not stored. Burning and privacy can only have come from another edit. */
type Settings = Partial<OptionTexts> & Pick<EditorContent, "editing" | "conflict" | "onTop">;
type StoredDraft = Settings & { files: StoredFile[] };

export type Draft = Settings & Pick<EditorContent, "files">;

const read = (name: string): StoredDraft | undefined =>
  readStored("sessionStorage", `draft:${name}`);

export const hasDraft = (name: string): boolean => read(name) !== undefined;

const blobIdsOf = (name: string): string[] =>
  read(name)?.files.flatMap((file) => ("blobId" in file ? [file.blobId] : [])) ?? [];

function storedFile(file: EditorFile): StoredFile {
  if (!("blob" in file)) return file;
  const { blob, ...labels } = file;
  return { ...labels, blobId: blobId(blob) };
}

/** Says whether all of it was stored. */
export async function saveDraft(name: string, content: EditorContent): Promise<boolean> {
  const { editing, conflict, onTop, files } = content;
  const earlier = blobIdsOf(name);
  const saved = store("sessionStorage", `draft:${name}`, {
    ...queryOf(content),
    editing,
    conflict,
    onTop,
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

/** Makes the draft of an edit that of a fork, which needs no paste to be saved to. */
export function turnIntoFork(key: string): void {
  const { title, tags, visibility, team, files } = read(`edit:${key}`) ?? {};
  const fork = { title, tags, ttl: BLANK_CONTENT.ttl, visibility, team, files };
  if (files && store("sessionStorage", `draft:fork:${key}`, fork)) {
    store("sessionStorage", `draft:edit:${key}`, undefined);
  }
}

/** `lost` names the attachments that are no longer stored. */
export async function loadDraft(
  name: string,
): Promise<{ draft: Draft; lost: string[] } | undefined> {
  void syncBlobs([], []).catch(() => undefined);
  const stored = read(name);
  if (!stored) return undefined;
  const files: EditorFile[] = [];
  const lost: string[] = [];
  for (const file of stored.files) {
    if (!("blobId" in file)) {
      files.push(file);
      continue;
    }
    const { blobId: id, ...labels } = file;
    const blob = await loadBlob(id).catch(() => undefined);
    if (blob) files.push({ ...labels, blob });
    else lost.push(file.name || "a long text");
  }
  return { draft: { ...stored, files }, lost };
}
