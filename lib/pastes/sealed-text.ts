import { randomBytes, randomUUID } from "node:crypto";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { collectIfLarge } from "@/lib/limits/large-work";
import { KEY_BYTES, seal, unseal } from "@/lib/platform/cipher";
import { requireMarker } from "@/lib/platform/objects/marker";
import { PermanentFailure } from "@/lib/platform/permanent-failure";
import { platform } from "@/lib/platform/platform";
import { isShareable } from "./shareable";
import { isAgeFile } from "./encrypted";
import { readChunks } from "./live/chunks";
import type { PreparedFile } from "./prepare";
import { type FileRow, findPasteRow, type PasteRow } from "./rows";

const gzip = promisify(zlib.gzip);
const gunzipElsewhere = promisify(zlib.gunzip);

/** Up to here, unpacking takes less of this thread than handing it to another would. */
const QUICK_BYTES = 64 * 1024;

function gunzip(gzipped: Buffer, size: number): Buffer<ArrayBuffer> | Promise<Buffer<ArrayBuffer>> {
  const options = { chunkSize: size + zlib.constants.Z_MIN_CHUNK };
  return size <= QUICK_BYTES
    ? zlib.gunzipSync(gzipped, options)
    : collectIfLarge(size).then(() => gunzipElsewhere(gzipped, options));
}

/** A file's exact bytes, and the gzip that they are stored as, which many clients take as it is. */
export type LoadedText = { bytes: Buffer<ArrayBuffer>; gzipped: Buffer<ArrayBuffer> };

export type LoadedFile = FileRow & LoadedText;

/** A damaged file has no bytes. */
export type SalvagedFile = LoadedFile & { damaged: boolean };

type KeyedRow = Pick<PasteRow, "key" | "wrappedKey">;

/** Each paste's text is sealed under a key of its own, whose only copy is in the paste's row. */
export const newTextKey = (): Buffer => randomBytes(KEY_BYTES);

export const wrapTextKey = (textKey: Uint8Array, pasteKey: string): Buffer<ArrayBuffer> =>
  seal(textKey, platform().keyring.wrappingKey, pasteKey);

export function textKeyOf({ wrappedKey, key }: KeyedRow): Buffer {
  if (!wrappedKey) throw new Error("A burned paste has no key");
  return unseal(wrappedKey, platform().keyring.wrappingKey, key);
}

/** Resolves once every file's object is durable. */
export function storeFiles(files: PreparedFile[], textKey: Uint8Array): Promise<FileRow[]> {
  return Promise.all(
    files.map(async ({ bytes, ...labels }) => {
      const objectId = randomUUID();
      // What is encrypted cannot shrink.
      const level = isAgeFile(bytes) ? zlib.constants.Z_NO_COMPRESSION : undefined;
      await platform().objects.put(objectId, seal(await gzip(bytes, { level }), textKey, objectId));
      return { ...labels, size: bytes.length, objectId };
    }),
  );
}

/** The gzip inside an object, unless a byte of it has changed. */
export function unsealObject(
  sealed: Uint8Array | undefined,
  row: KeyedRow,
  id: string,
): Buffer<ArrayBuffer> | undefined {
  try {
    return sealed && unseal(sealed, textKeyOf(row), id);
  } catch {
    return undefined;
  }
}

/** Undefined only if the store is sound, and lacks this object. An outage throws. */
export async function storedObject(id: string): Promise<Uint8Array | undefined> {
  const { objects } = platform();
  const sealed = await objects.get(id);
  if (!sealed) await requireMarker(objects);
  return sealed;
}

const withText = async (file: FileRow, gzipped: Buffer<ArrayBuffer>): Promise<LoadedFile> => ({
  ...file,
  bytes: await gunzip(gzipped, file.size),
  gzipped,
});

/** The text as far as `row` knew it. If the paste has ended since, that is the start of its object. */
async function loadLive(row: PasteRow, file: FileRow): Promise<LoadedFile> {
  const { key, revision } = row;
  let bytes = await readChunks({ key, from: 0, to: file.size }, textKeyOf(row));
  if (!bytes) {
    const now = await findPasteRow(key);
    // A replica may have stood in for the primary.
    if (now?.liveFile) throw new Error("Chunks of a live paste are missing");
    const stored = now?.revision === revision && now.files[0];
    if (!stored) throw new PermanentFailure("A live paste went while it was being read");
    bytes = (await loadFromStore(now, stored)).bytes.subarray(0, file.size);
  }
  return { ...file, bytes, gzipped: await gzip(bytes, { level: zlib.constants.Z_BEST_SPEED }) };
}

async function loadFromStore(row: PasteRow, file: FileRow): Promise<LoadedFile> {
  if (row.liveFile) return loadLive(row, file);
  const id = file.objectId;
  const sealed = await storedObject(id);
  const gzipped = unsealObject(sealed, row, id);
  if (gzipped) return withText(file, gzipped);
  throw new PermanentFailure(`Object ${id} is ${sealed ? "damaged" : "missing from the store"}`);
}

/** A bad copy proves nothing about the original, which has the last word. */
async function loadFromCache(row: PasteRow, file: FileRow): Promise<LoadedFile> {
  const { objectCache } = platform();
  const gzipped = unsealObject(await objectCache.get(file.objectId), row, file.objectId);
  if (gzipped) return withText(file, gzipped);
  objectCache.forget([file.objectId]);
  return loadFromStore(row, file);
}

/** Throws `PermanentFailure` if one of them is damaged. */
export function loadFiles(row: PasteRow, files: FileRow[]): Promise<LoadedFile[]> {
  const load = isShareable(row) && !row.liveFile ? loadFromCache : loadFromStore;
  return Promise.all(files.map((file) => load(row, file)));
}

/** For work that must go on in spite of damage. It asks no cache, whose good copy would hide it. */
export function salvageFiles(row: PasteRow, files: FileRow[]): Promise<SalvagedFile[]> {
  return Promise.all(
    files.map(async (file) => {
      try {
        return { ...(await loadFromStore(row, file)), damaged: false };
      } catch (error) {
        if (!(error instanceof PermanentFailure)) throw error;
        return { ...file, bytes: Buffer.alloc(0), gzipped: Buffer.alloc(0), damaged: true };
      }
    }),
  );
}

export const isDamaged = ({ damaged }: { damaged: boolean }): boolean => damaged;
