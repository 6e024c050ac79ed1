import { createHash } from "node:crypto";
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
const keyOf = ({ files }: OpenedPaste): Buffer =>
  files.reduce((digest, { gzipped }) => digest.update(gzipped), createHash("sha256")).digest();

export function keptOverview(id: string, paste: OpenedPaste): Overview | undefined {
  const sealed = kept.get(id);
  return sealed && (JSON.parse(String(unseal(sealed, keyOf(paste), id))) as Overview);
}

/** A page leaves the caches within a minute, and a large log takes up to a second to read again. */
export function keepOverview(id: string, paste: OpenedPaste, found: Overview): Overview {
  if (paste.secret || paste.hidden) return found;
  const sealed = seal(Buffer.from(JSON.stringify(found)), keyOf(paste), id);
  // A copy, since a small buffer is a slice of a larger one, and would keep all of that.
  kept.set(id, new Uint8Array(sealed));
  return found;
}
