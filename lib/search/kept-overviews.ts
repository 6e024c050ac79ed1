import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { OpenedFile } from "@/lib/pastes/open";
import { seal, unseal } from "@/lib/platform/cipher";
import type { Overview } from "@/lib/text/logs/overview";

/** What bookkeeping adds to an entry, roughly. */
const OVERHEAD_BYTES = 512;

/** The files that an overview is made of, under a name that changes whenever they do. */
export type Source = { id: string; files: OpenedFile[]; mayBeKept: boolean };

/** Only whoever has the text can make this key, so a copy is unreadable once its paste is gone. */
const keyOf = (files: OpenedFile[]): Buffer =>
  files.reduce((digest, { gzipped }) => digest.update(gzipped), createHash("sha256")).digest();

/** A page leaves the caches within a minute, and a large log takes up to a second to read again. */
export class KeptOverviews {
  readonly #sealed = new LRUCache<string, Uint8Array>({
    maxSize: 4 * 1024 * 1024,
    sizeCalculation: (sealed, id) => sealed.length + id.length + OVERHEAD_BYTES,
    ttl: 60 * 60_000,
    ttlAutopurge: true,
  });

  find({ id, files }: Source): Overview | undefined {
    const sealed = this.#sealed.get(id);
    return sealed && (JSON.parse(String(unseal(sealed, keyOf(files), id))) as Overview);
  }

  keep({ id, files, mayBeKept }: Source, overview: Overview): Overview {
    if (!mayBeKept) return overview;
    const sealed = seal(Buffer.from(JSON.stringify(overview)), keyOf(files), id);
    // A copy, since a small buffer is a slice of a larger one, and would keep all of that.
    this.#sealed.set(id, new Uint8Array(sealed));
    return overview;
  }
}
