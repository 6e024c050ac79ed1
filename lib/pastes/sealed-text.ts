import { randomBytes, randomUUID } from "node:crypto";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { KEY_BYTES, seal, unseal } from "@/lib/platform/cipher";
import { platform } from "@/lib/platform/platform";

const gzip = promisify(zlib.gzip);
const gunzip = promisify(zlib.gunzip);

/** A file's exact bytes, and the gzip that they are stored as, which many clients take as it is. */
export type LoadedText = { bytes: Buffer<ArrayBuffer>; gzipped: Buffer<ArrayBuffer> };

/** Each paste's text is sealed under a key of its own, whose only copy is in the paste's row. */
export const newTextKey = (): Buffer => randomBytes(KEY_BYTES);

export const wrapTextKey = (textKey: Uint8Array, pasteKey: string): Buffer<ArrayBuffer> =>
  seal(textKey, platform().keyring.wrappingKey, pasteKey);

export const unwrapTextKey = (wrapped: Uint8Array, pasteKey: string): Buffer =>
  unseal(wrapped, platform().keyring.wrappingKey, pasteKey);

/** Resolves to the object's id once it is durable. */
export async function storeText(bytes: Uint8Array, textKey: Uint8Array): Promise<string> {
  const objectId = randomUUID();
  await platform().objects.put(objectId, seal(await gzip(bytes), textKey, objectId));
  return objectId;
}

export async function loadText(objectId: string, textKey: Uint8Array): Promise<LoadedText> {
  const sealed = await platform().objects.get(objectId);
  if (!sealed) throw new Error(`Object ${objectId} is missing from the store`);
  const gzipped = unseal(sealed, textKey, objectId);
  return { bytes: await gunzip(gzipped), gzipped };
}
