import { createHmac, hkdfSync, randomBytes } from "node:crypto";
import { KEY_BYTES, seal, unseal } from "./cipher";
import type { Database } from "./database/database";
import { SetupError } from "./setup-error";

export const SITE_ROW = 1;

export type Keyring = {
  /** Seals the key of each paste. */
  wrappingKey: Buffer;
  /** A name for `value` that tells nothing of it, and is the same on all of this site's servers. */
  pseudonym(purpose: string, value: string): string;
};

const deriveKey = (from: string | Buffer, purpose: string): Buffer =>
  Buffer.from(hkdfSync("sha256", from, "offcut", purpose, KEY_BYTES));

function unsealRoot(keyring: Uint8Array, secretKey: Buffer): Buffer {
  try {
    return unseal(keyring, secretKey, "keyring");
  } catch {
    throw new SetupError(
      "SECRET_KEY: is not the key that this database was set up with. " +
        "Where it was never set, the key is the file secret-key in the first DATA_DIR.",
    );
  }
}

/** Makes the site's root key on the first start. Every key comes from it, none from the secret. */
export async function openKeyring(db: Database, secret: string): Promise<Keyring> {
  const secretKey = deriveKey(secret, "keyring");
  await db.site.createMany({
    data: { id: SITE_ROW, keyring: seal(randomBytes(KEY_BYTES), secretKey, "keyring") },
    skipDuplicates: true,
  });
  const site = await db.site.findUniqueOrThrow({ where: { id: SITE_ROW } });
  const root = unsealRoot(site.keyring, secretKey);
  const namingKey = deriveKey(root, "naming");
  return {
    wrappingKey: deriveKey(root, "wrapping"),
    pseudonym: (purpose, value) =>
      createHmac("sha256", namingKey).update(`${purpose}:${value}`).digest("hex").slice(0, 32),
  };
}
