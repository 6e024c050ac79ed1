import { pipeline, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { extract, pack } from "tar-stream";

export type Entry = { name: string; bytes: Buffer };

/** Far above any real entry. A damaged header must not decide how much memory is used. */
const LARGEST_ENTRY = 256 * 1024 * 1024;

/** Takes the next entry only when the reader has taken the last. */
export function packEntries(entries: AsyncIterable<Entry>): Readable {
  const tar = pack();
  async function fill(): Promise<void> {
    for await (const { name, bytes } of entries) {
      await new Promise<void>((resolve, reject) => {
        const sink = tar.entry({ name, size: bytes.length, mode: 0o600 }, (error) =>
          error ? reject(error) : resolve(),
        );
        sink.on("error", reject).end(bytes);
      });
    }
    tar.finalize();
  }
  fill().catch((error: Error) => tar.destroy(error));
  return Readable.from(tar, { objectMode: false });
}

export async function* unpackEntries(source: Readable): AsyncGenerator<Entry> {
  const tar = extract();
  // A failure of either stream is thrown by the loop.
  pipeline(source, tar, () => {});
  for await (const entry of tar) {
    const { name, size = 0 } = entry.header;
    if (size > LARGEST_ENTRY) throw new Error("an entry is too large");
    yield { name, bytes: await buffer(entry) };
  }
}
