import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";

export const KEY_BYTES = 32;

const FORMAT = Buffer.of(1);
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const BODY_START = FORMAT.length + NONCE_BYTES;

/**
 * AES-256-GCM, laid out as format version, nonce, ciphertext, tag. The result opens only under
 * the same `context`, so that it cannot be moved to another row or object.
 */
export function seal(plain: Uint8Array, key: Uint8Array, context: string): Buffer<ArrayBuffer> {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv("aes-256-gcm", key, nonce).setAAD(Buffer.from(context));
  return Buffer.concat([FORMAT, nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

/** Throws unless the key and context are the ones that sealed it, and no byte has changed. */
export function unseal(sealed: Uint8Array, key: Uint8Array, context: string): Buffer<ArrayBuffer> {
  if (sealed[0] !== FORMAT[0]) throw new Error(`Unknown sealed format ${sealed[0]}`);
  const nonce = sealed.subarray(FORMAT.length, BODY_START);
  const decipher = createDecipheriv("aes-256-gcm", key, nonce, { authTagLength: TAG_BYTES })
    .setAAD(Buffer.from(context))
    .setAuthTag(sealed.subarray(-TAG_BYTES));
  const plain = decipher.update(sealed.subarray(BODY_START, -TAG_BYTES));
  // In this mode it has no bytes left to give, and only checks the tag.
  decipher.final();
  return plain;
}
