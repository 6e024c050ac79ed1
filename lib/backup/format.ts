import { hash } from "node:crypto";
import { z } from "zod";
import { seal, unseal } from "@/lib/platform/cipher";
import type { Keyring } from "@/lib/platform/keyring";
import type { Entry } from "./tar";

// The format is described in docs/backups.md.
export const FORMAT = 1;
export const MANIFEST = "manifest.json";
export const END = "end";

/** Tells the command, which has no key, of a damaged paste. It is never written to an archive. */
export const DAMAGE_NOTE = "damage-note";

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  id: z.uuid(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  keyring: z.base64(),
});

export type Manifest = z.infer<typeof manifestSchema>;

export type Sealer = Record<"seal" | "unseal", (entry: Entry) => Entry>;

/** For one pass over an archive. An entry opens only under its manifest, at its place, by its name. */
export function sealerFor(manifest: Buffer, keyring: Keyring): Sealer {
  const key = keyring.archiveKey(hash("sha256", manifest));
  let place = 0;
  const using =
    (cipher: typeof seal) =>
    ({ name, bytes }: Entry): Entry => ({ name, bytes: cipher(bytes, key, `${++place}:${name}`) });
  return { seal: using(seal), unseal: using(unseal) };
}
