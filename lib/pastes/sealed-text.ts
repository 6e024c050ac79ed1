import { randomBytes, randomUUID } from "node:crypto";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { KEY_BYTES, seal, unseal } from "@/lib/platform/cipher";
import { PermanentFailure } from "@/lib/platform/permanent-failure";
import { platform } from "@/lib/platform/platform";
import { isProtected } from "./access";
import type { PreparedFile } from "./prepare";
import type { FileRow, PasteRow } from "./rows";

const gzip = promisify(zlib.gzip);
const gunzipElsewhere = promisify(zlib.gunzip);

/** Up to here, unpacking takes less of this thread than handing it to another would. */
const QUICK_BYTES = 64 * 1024;

function gunzip(gzipped: Buffer, size: number): Buffer<ArrayBuffer> | Promise<Buffer<ArrayBuffer>> {
  const options = { chunkSize: size + zlib.constants.Z_MIN_CHUNK };
  return size <= QUICK_BYTES
    ? zlib.gunzipSync(gzipped, options)
    : gunzipElsewhere(gzipped, options);
}

/** A file's exact bytes, and the gzip that they are stored as, which many clients take as it is. */
export type LoadedText = { bytes: Buffer<ArrayBuffer>; gzipped: Buffer<ArrayBuffer> };

export type LoadedFile = FileRow & LoadedText;

/** Each paste's text is sealed under a key of its own, whose only copy is in the paste's row. */
export const newTextKey = (): Buffer => randomBytes(KEY_BYTES);

export const wrapTextKey = (textKey: Uint8Array, pasteKey: string): Buffer<ArrayBuffer> =>
  seal(textKey, platform().keyring.wrappingKey, pasteKey);

export function textKeyOf({ wrappedKey, key }: PasteRow): Buffer {
  if (!wrappedKey) throw new Error("A burned paste has no key");
  return unseal(wrappedKey, platform().keyring.wrappingKey, key);
}

/** Resolves once every file's object is durable. */
export function storeFiles(files: PreparedFile[], textKey: Uint8Array): Promise<FileRow[]> {
  return Promise.all(
    files.map(async ({ bytes, ...labels }) => {
      const objectId = randomUUID();
      await platform().objects.put(objectId, seal(await gzip(bytes), textKey, objectId));
      return { ...labels, size: bytes.length, objectId };
    }),
  );
}

function unsealObject(
  sealed: Uint8Array | undefined,
  textKey: Buffer,
  id: string,
): Buffer<ArrayBuffer> {
  if (!sealed) throw new PermanentFailure(`Object ${id} is missing from the store`);
  try {
    return unseal(sealed, textKey, id);
  } catch (cause) {
    throw new PermanentFailure(`Object ${id} is damaged`, { cause });
  }
}

export function loadFiles(row: PasteRow, files: FileRow[]): Promise<LoadedFile[]> {
  const { objects, objectCache } = platform();
  const textKey = textKeyOf(row);
  return Promise.all(
    files.map(async (file) => {
      const sealed = await (isProtected(row) ? objects : objectCache).get(file.objectId);
      const gzipped = unsealObject(sealed, textKey, file.objectId);
      return { ...file, bytes: await gunzip(gzipped, file.size), gzipped };
    }),
  );
}
