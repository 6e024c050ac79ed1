import { createReadStream, existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { type Archive, NEWER_ARCHIVE, openArchive } from "@/lib/backup/read-archive";
import { restore } from "@/lib/backup/restore";
import { knownMigrations } from "@/lib/platform/database/migrate";
import { readSecret, secretFileOf } from "@/lib/platform/secret-file";
import type { Settings } from "@/lib/platform/settings";
import { orSetupError, SetupError } from "@/lib/platform/setup-error";
import { localTimeInFull } from "./local-time";
import { withProgress } from "./progress";
import { siteSettings } from "./site-settings";

async function secretOf({ SECRET_KEY, DATA_DIR }: Settings): Promise<string> {
  if (SECRET_KEY) return SECRET_KEY;
  const file = secretFileOf(DATA_DIR);
  if (existsSync(file)) return readSecret(file);
  throw new SetupError(
    `SECRET_KEY: set it to the key of the site that was backed up, or copy that site's secret-key to ${file}.`,
  );
}

export async function restoreFrom(
  file: string,
  move: boolean,
  packageFolder: string,
): Promise<void> {
  const settings = siteSettings();
  const { size } = await orSetupError(file, () => stat(file));
  const secret = await secretOf(settings);

  function readThrough<T>(label: string, work: (archive: Archive) => Promise<T>): Promise<T> {
    const source = createReadStream(file);
    return withProgress(
      () => `${label}: ${Math.floor((100 * source.bytesRead) / (size || 1))}%`,
      async () => work(await openArchive(source, secret)),
    ).finally(() => source.destroy());
  }

  const made = await readThrough("Verifying", async ({ manifest, entries }) => {
    await finished(Readable.from(entries).resume());
    return manifest;
  });
  const known = await knownMigrations(packageFolder);
  if (made.migrations.some((name) => !known.includes(name))) throw new SetupError(NEWER_ARCHIVE);

  const { pastes, members, damaged } = await readThrough("Restoring", (archive) =>
    orSetupError(settings.DATABASE_URL ? "DATABASE_URL" : "DATA_DIR", () =>
      restore(archive, settings, packageFolder, { move }),
    ),
  );
  console.log(
    `Restored the site as of ${localTimeInFull(made.createdAt)}. Pastes: ${pastes}. Members: ${members}.`,
  );
  console.log(
    "Later deletions are undone, as are later takedowns, edits, password changes and revoked tokens.",
  );
  if (!move)
    console.log(
      "Burn pastes were left out, and members must sign in again. For a move, use --move.",
    );
  if (damaged.length > 0)
    console.log(`The archive lacks the text of these damaged pastes: ${damaged.join(" ")}`);
  if (settings.SECRET_KEY) console.log("Start the site with this same SECRET_KEY.");
}
