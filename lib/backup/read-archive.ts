import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { type Keyring, unsealKeyring } from "@/lib/platform/keyring";
import { SetupError } from "@/lib/platform/setup-error";
import {
  END,
  FORMAT,
  MANIFEST,
  type Manifest,
  manifestSchema,
  type Sealer,
  sealerFor,
} from "./format";
import { type Entry, unpackEntries } from "./tar";

export type Archive = {
  manifest: Manifest;
  keyring: Keyring;
  /** Unsealed. It finishes only if the archive is whole, and otherwise throws. */
  entries: AsyncIterable<Entry>;
};

export const NEWER_ARCHIVE = "A newer Offcut made this archive. Upgrade, then restore it.";

function damaged(error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const reason = error instanceof Error && "syscall" in error ? ` (${error.message})` : "";
  return new SetupError(`The archive is cut short, altered, or not one of Offcut's${reason}.`);
}

async function* unsealed(entries: AsyncIterable<Entry>, sealer: Sealer): AsyncGenerator<Entry> {
  try {
    let last = "";
    for await (const entry of entries) {
      yield sealer.unseal(entry);
      last = entry.name;
    }
    if (last !== END) throw new Error("No end");
  } catch (error) {
    throw damaged(error);
  }
}

export async function openArchive(source: Readable, secret: string): Promise<Archive> {
  try {
    const entries = unpackEntries(pipeline(source, createGunzip(), () => {}));
    const first = await entries.next();
    if (first.done || first.value.name !== MANIFEST) throw new Error("No manifest");
    const fields = JSON.parse(first.value.bytes.toString()) as { format: number };
    if (fields.format > FORMAT) throw new SetupError(NEWER_ARCHIVE);

    const manifest = manifestSchema.parse(fields);
    const keyring = unsealKeyring(Buffer.from(manifest.keyring, "base64"), secret);
    if (!keyring) {
      throw new SetupError(
        "SECRET_KEY: is not the key that the site had when this archive was made. " +
          "Where it was never set, the key is the file secret-key in that site's DATA_DIR.",
      );
    }
    return { manifest, keyring, entries: unsealed(entries, sealerFor(first.value.bytes, keyring)) };
  } catch (error) {
    throw damaged(error);
  }
}
