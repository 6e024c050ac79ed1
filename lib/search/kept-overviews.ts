import { LRUCache } from "lru-cache";
import type { OpenedPaste } from "@/lib/pastes/open";
import { seal, unseal } from "@/lib/platform/cipher";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import type { Overview } from "@/lib/text/logs/overview";

/** What bookkeeping adds to an entry, roughly. */
const OVERHEAD_BYTES = 512;

const kept = oncePerProcess(
  "kept-overviews",
  () =>
    new LRUCache<string, Uint8Array>({
      maxSize: 4 * 1024 * 1024,
      sizeCalculation: (sealed, id) => sealed.length + id.length + OVERHEAD_BYTES,
      ttl: 60 * 60_000,
      ttlAutopurge: true,
    }),
);

/** Only whoever has the text can make this key, so a copy is unreadable once its paste is gone. */
const keyOf = async ({ files }: OpenedPaste): Promise<Uint8Array> =>
  new Uint8Array(
    await crypto.subtle.digest("SHA-256", Buffer.concat(files.map(({ gzipped }) => gzipped))),
  );

export async function keptOverview(id: string, paste: OpenedPaste): Promise<Overview | undefined> {
  const sealed = kept.get(id);
  return sealed && (JSON.parse(String(unseal(sealed, await keyOf(paste), id))) as Overview);
}

/** A page leaves the caches within a minute, and a large log takes up to a second to read again. */
export async function keepOverview(id: string, paste: OpenedPaste, found: Overview): Promise<void> {
  if (paste.secret || paste.hidden) return;
  const sealed = seal(Buffer.from(JSON.stringify(found)), await keyOf(paste), id);
  // A copy, since a small buffer is a slice of a larger one, and would keep all of that.
  kept.set(id, new Uint8Array(sealed));
}
