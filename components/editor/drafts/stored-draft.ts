import { readStored, store } from "@/components/editor/browser-storage";
import {
  BLANK_CONTENT,
  type EditorContent,
  type EditorFile,
  type OptionTexts,
  queryOf,
} from "@/lib/web/editor/editor-content";
import { type Bulk, isWritten, syncBlobs } from "./stored-blobs";
import { blobIdsIn, restoredFile, type StoredFile, storedFile } from "./stored-file";

// Session storage gives each tab a draft of its own, and is written before a reload can intervene.
// It is small, so attachments and long texts go to IndexedDB.

/** Characters of typed text, in all of a draft's files. */
const ROOM = 256 * 1024;

/** A form with a password is not stored. Burning and privacy can only have come from another edit. */
type Settings = Partial<OptionTexts> & Pick<EditorContent, "editing" | "conflict" | "onTop">;
type StoredDraft = Settings & {
  files: StoredFile[];
  /** The last files that were wholly stored, while IndexedDB is still being given the new ones. */
  fallback?: StoredFile[];
};

export type Draft = Settings & Pick<EditorContent, "files">;

const read = (name: string): StoredDraft | undefined =>
  readStored("sessionStorage", `draft:${name}`);

export const hasDraft = (name: string): boolean => read(name) !== undefined;

const blobIdsOf = ({ files = [], fallback = [] }: Partial<StoredDraft> = {}): string[] =>
  [...files, ...fallback].flatMap(blobIdsIn);

/** Says whether all of it was stored. Undefined removes the draft. */
async function write(name: string, draft: StoredDraft | undefined, bulk: Bulk[]): Promise<boolean> {
  const [earlier, kept] = [blobIdsOf(read(name)), blobIdsOf(draft)];
  const saved = store("sessionStorage", `draft:${name}`, draft);
  // A removal goes on even so: the text may have just been protected.
  if (draft && !saved) return false;
  if (bulk.length + earlier.length === 0) return true;
  const unwanted = earlier.filter((id) => !kept.includes(id));
  return syncBlobs(bulk, unwanted).then(
    () => true,
    () => false,
  );
}

let latestChange = 0;

/** Says whether all of it was stored. */
export async function saveDraft(name: string, content: EditorContent): Promise<boolean> {
  const change = ++latestChange;
  const { editing, conflict, onTop } = content;
  const bulk: Bulk[] = [];
  const files = content.files.map((file) => storedFile(file, ROOM / content.files.length, bulk));
  const draft = { ...queryOf(content), editing, conflict, onTop, files };
  if (bulk.every(isWritten)) return write(name, draft, bulk);

  const before = read(name);
  const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
  window.addEventListener("beforeunload", warn);
  const fallback = before?.fallback ?? before?.files;
  const saved = await write(name, { ...draft, fallback }, bulk);
  window.removeEventListener("beforeunload", warn);
  return saved && change === latestChange ? write(name, draft, bulk) : saved;
}

export async function clearDraft(name: string): Promise<void> {
  latestChange++;
  await write(name, undefined, []);
}

/** Makes the draft of an edit that of a fork, which needs no paste to be saved to. */
export function turnIntoFork(key: string): void {
  const { title, tags, visibility, team, files } = read(`edit:${key}`) ?? {};
  const fork = { title, tags, ttl: BLANK_CONTENT.ttl, visibility, team, files };
  if (files && store("sessionStorage", `draft:fork:${key}`, fork)) {
    store("sessionStorage", `draft:edit:${key}`, undefined);
  }
}

/** `lost` names the files that are no longer stored, and `stale` those that lack their last changes. */
export async function loadDraft(
  name: string,
  initial: EditorFile[],
): Promise<{ draft: Draft; lost: string[]; stale: string[] } | undefined> {
  void syncBlobs([], []).catch(() => undefined);
  const stored = read(name);
  if (!stored) return undefined;
  const { fallback, ...settings } = stored;
  const files: EditorFile[] = [];
  const [lost, stale]: [string[], string[]] = [[], []];
  for (const each of stored.files) {
    const latest = await restoredFile(each);
    const earlier = fallback?.find(({ id }) => id === each.id);
    // Or saving an edit would remove the file from its paste.
    const copy = initial.find((file) => "copyOf" in file && file.copyOf === each.held?.copyOf);
    const file =
      latest ?? (earlier && (await restoredFile(earlier))) ?? (copy && { ...copy, id: each.id });
    if (file) files.push(file);
    if (!latest) (file ? stale : lost).push(each.name || "a long text");
  }
  return { draft: { ...settings, files }, lost, stale };
}
