import { writeDurably } from "@/lib/platform/disk";
import { SITE_ROW } from "@/lib/platform/keyring";
import { platform } from "@/lib/platform/platform";
import {
  nextSecretFileOf,
  readSecret,
  secretFileOf,
  settleSecretFile,
} from "@/lib/platform/secret-file";

/** The file that holds this site's key, unless SECRET_KEY does. */
export function keyFile(): string | undefined {
  const { SECRET_KEY, DATA_DIR } = platform().settings;
  return SECRET_KEY ? undefined : secretFileOf(DATA_DIR);
}

/**
 * Seals the keyring under a new secret. No key in it changes, so running servers are undisturbed.
 * Where the old secret was in a file, says where it is kept now.
 */
export async function changeKey(secret: string): Promise<string | undefined> {
  const { db, keyring, settings } = platform();
  const reseal = (): Promise<unknown> =>
    db.site.update({ where: { id: SITE_ROW }, data: { keyring: keyring.sealedUnder(secret) } });

  const file = keyFile();
  if (!file) {
    await reseal();
    return undefined;
  }
  // This may be the only copy of the key that opens the archives made so far.
  const oldKeyFile = `${file}.until-${new Date().toISOString().replaceAll(":", "")}`;
  await writeDurably(oldKeyFile, `${await readSecret(file)}\n`);
  await writeDurably(nextSecretFileOf(settings.DATA_DIR), `${secret}\n`);
  await reseal();
  await settleSecretFile(settings.DATA_DIR, db);
  return oldKeyFile;
}
