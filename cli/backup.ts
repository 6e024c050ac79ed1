import { stat } from "node:fs/promises";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { constants, createGzip } from "node:zlib";
import { DAMAGE_NOTE, END } from "@/lib/backup/format";
import { type Entry, packEntries, unpackEntries } from "@/lib/backup/tar";
import { orSetupError, SetupError } from "@/lib/platform/setup-error";
import { FAILURE, KEY_FILE_HEADER } from "@/lib/web/admin/storage-json";
import { accepted } from "./admin/admin-client";
import { megabytes, withProgress } from "./progress";
import { reachSite } from "./reach-site";
import { requireSite } from "./site-settings";
import { spareArchive } from "./spare-archive";
import { writeWhole } from "./write-whole";

/** Scripts rely on it: the archive was written, and lacks the text of damaged pastes. */
const EXIT_DAMAGED = 3;

type Copied = { files: number; bytes: number; damagedKeys: Set<string>; damagedIds: Set<string> };

/** Finishes only if the site sends the whole archive. */
async function* received({ body }: Response, copied: Copied): AsyncGenerator<Entry> {
  try {
    for await (const entry of unpackEntries(Readable.fromWeb(body as ReadableStream))) {
      if (entry.name === FAILURE) throw new SetupError(entry.bytes.toString());
      if (entry.name === DAMAGE_NOTE) {
        copied.damagedKeys.add(entry.bytes.toString());
        continue;
      }
      const [kind, id = ""] = entry.name.split("/");
      if (kind === "objects") copied.files++;
      if (kind === "damaged") copied.damagedIds.add(id);
      copied.bytes += entry.bytes.length;
      yield entry;
      if (entry.name === END) return;
    }
  } catch (error) {
    if (error instanceof SetupError) throw error;
  }
  throw new SetupError("The site stopped before the end.");
}

function reportDamage(keys: Set<string>): void {
  console.error(
    `Damaged pastes: ${keys.size}. The archive has all but their damaged text, and can be restored.`,
  );
  for (const key of keys) console.error(key);
  process.exitCode = EXIT_DAMAGED;
}

export async function backUpTo(file: string, packageFolder: string): Promise<void> {
  requireSite();
  const copied: Copied = { files: 0, bytes: 0, damagedKeys: new Set(), damagedIds: new Set() };
  const describe = (): string => `Backing up: ${copied.files} files, ${megabytes(copied.bytes)}`;

  const keyFile = await reachSite(packageFolder, async (ask) => {
    const response = await accepted(await ask("/backup", { method: "POST" }));
    // Sealed bytes do not shrink; tar's padding does, and gzip adds a checksum that needs no key.
    const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 256 * 1024 });
    const write = (): Promise<void> =>
      writeWhole(file, async (output) => {
        await pipeline(packEntries(received(response, copied)), gzip, output);
        const spared = await spareArchive(file, copied.damagedIds);
        if (spared) console.error(`The older archive is kept as ${spared}.`);
      });
    await withProgress(describe, () => orSetupError(file, write));
    return decodeURIComponent(response.headers.get(KEY_FILE_HEADER) ?? "");
  });

  const keyPlace = keyFile ? `the file ${keyFile}` : "the site's environment or .env file";
  console.log(
    `Wrote ${file}: ${megabytes((await stat(file)).size)}, files of text: ${copied.files}.`,
  );
  console.log(
    `It is useless without SECRET_KEY, which is in ${keyPlace}. Keep a copy of the key, apart from the archive.`,
  );
  if (copied.damagedKeys.size > 0) reportDamage(copied.damagedKeys);
}
