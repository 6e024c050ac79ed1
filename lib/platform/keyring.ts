import { createHmac, createSecretKey, hkdfSync, randomBytes } from "node:crypto";
import { KEY_BYTES, seal, unseal } from "./cipher";
import type { Database } from "./database/database";
import { SetupError } from "./setup-error";

export const SITE_ROW = 1;

export type Keyring = {
  /** Seals the key of each paste. */
  wrappingKey: Buffer;
  /** Seals the backup archive that goes by this name, and no other. */
  archiveKey(archive: string): Buffer;
  /** Seals the answer to the create that goes by this secret name. */
  receiptKey(name: string): Buffer;
  /** A name for `value` that tells nothing of it, and is the same on all of this site's servers. */
  pseudonym(purpose: string, value: string): string;
  /** What the database would hold if SECRET_KEY were `secret`. */
  sealedUnder(secret: string): Buffer<ArrayBuffer>;
};

const deriveKey = (from: string | Buffer, purpose: string): Buffer =>
  Buffer.from(hkdfSync("sha256", from, "offcut", purpose, KEY_BYTES));

const sealRoot = (root: Buffer, secret: string): Buffer<ArrayBuffer> =>
  seal(root, deriveKey(secret, "keyring"), "keyring");

function keyringFrom(root: Buffer): Keyring {
  const namingKey = createSecretKey(deriveKey(root, "naming"));
  return {
    wrappingKey: deriveKey(root, "wrapping"),
    archiveKey: (archive) => deriveKey(root, `archive:${archive}`),
    receiptKey: (name) => deriveKey(root, `receipt:${name}`),
    pseudonym: (purpose, value) =>
      createHmac("sha256", namingKey).update(`${purpose}:${value}`).digest("hex").slice(0, 32),
    sealedUnder: (secret) => sealRoot(root, secret),
  };
}

/** Undefined unless `secret` is the one that it was sealed under. */
export function unsealKeyring(sealed: Uint8Array, secret: string): Keyring | undefined {
  try {
    return keyringFrom(unseal(sealed, deriveKey(secret, "keyring"), "keyring"));
  } catch {
    return undefined;
  }
}

/** Only columns that every version has, since a start reads them before it migrates. */
export const SITE_QUERY = {
  where: { id: SITE_ROW },
  select: { keyring: true, storeMarked: true },
} as const;

export const storedKeyring = async (db: Database): Promise<Uint8Array> =>
  (await db.site.findUniqueOrThrow(SITE_QUERY)).keyring;

export const wrongSecretKey = (): SetupError =>
  new SetupError(
    "SECRET_KEY: is not the key that this database was set up with. " +
      "Where it was never set, the key is the file secret-key in the first DATA_DIR.",
  );

/** Makes the site's root key on the first start. Every key comes from it, none from the secret. */
export async function openKeyring(db: Database, secret: string): Promise<Keyring> {
  await db.site.createMany({
    data: { id: SITE_ROW, keyring: sealRoot(randomBytes(KEY_BYTES), secret) },
    skipDuplicates: true,
  });
  const keyring = unsealKeyring(await storedKeyring(db), secret);
  if (keyring) return keyring;
  throw wrongSecretKey();
}
