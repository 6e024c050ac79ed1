import { Decrypter, Encrypter, generateX25519Identity, identityToRecipient } from "age-encryption";
import { IDENTITY_PREFIX } from "./secret";

// A page served over plain HTTP has no `crypto.subtle`. This is the error on which the library
// turns to its own X25519.
if (!globalThis.crypto.subtle) {
  Object.defineProperty(globalThis.crypto, "subtle", {
    get() {
      throw new DOMException("This page is not a secure context", "NotSupportedError");
    },
  });
}

export const newSecret = async (): Promise<string> =>
  (await generateX25519Identity()).slice(IDENTITY_PREFIX.length);

export async function encrypt(bytes: Uint8Array, secret: string): Promise<Uint8Array<ArrayBuffer>> {
  const encrypter = new Encrypter();
  encrypter.addRecipient(await identityToRecipient(IDENTITY_PREFIX + secret));
  return (await encrypter.encrypt(bytes)) as Uint8Array<ArrayBuffer>;
}

/** Room for 160 recipients. Each costs a key exchange, and anyone can write a header without the secret. */
const MOST_HEADER_BYTES = 16 * 1024;

/** Undefined if the file was made for another secret, or has been changed. */
export async function decrypt(file: Uint8Array, secret: string): Promise<Uint8Array | undefined> {
  if (!new TextDecoder().decode(file.subarray(0, MOST_HEADER_BYTES)).includes("\n--- "))
    return undefined;
  const decrypter = new Decrypter();
  decrypter.addIdentity(IDENTITY_PREFIX + secret);
  return decrypter.decrypt(file).catch(() => undefined);
}
