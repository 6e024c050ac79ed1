import fs from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { syncFolder } from "@/lib/platform/disk";

/** Where PGlite mounts its folder inside its own file system. */
const MOUNT_POINT = "/pglite/data";

const EMPTY_DATABASE = "lib/generated/empty-database.tar.gz";

type EmscriptenStream = { nfd?: number; path: string };
type EmscriptenNode = { stream_ops: { fsync?(stream: EmscriptenStream): number } };
type EmscriptenFileSystem = { lookupPath(path: string): { node: EmscriptenNode } };

const SETTINGS = [
  "wal_sync_method=fsync",
  "TimeZone=UTC",
  "shared_buffers=32MB",
  // A plan that was made while a table was small is kept until the next vacuum.
  "enable_seqscan=off",
];

// As shipped, PGlite starts with syncing off (-F).
const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  ...SETTINGS.flatMap((setting) => ["-c", setting]),
];

function syncPath(file: string): void {
  const descriptor = fs.openSync(file, "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** PGlite's file system has no `fsync`. This reaches inside it, so its version is pinned. */
function passSyncsToDisk(pglite: PGlite, folder: string): void {
  const mount = (pglite.Module.FS as EmscriptenFileSystem).lookupPath(MOUNT_POINT).node;
  mount.stream_ops.fsync = (stream) => {
    // Only files have a descriptor behind them; folders do not.
    if (stream.nfd === undefined)
      syncPath(path.join(folder, stream.path.slice(MOUNT_POINT.length)));
    else fs.fsyncSync(stream.nfd);
    return 0;
  };
}

/** Unpacks an empty database beside its place and moves it in whole: a first start may be killed too. */
async function initialise(folder: string, packageFolder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  const empty = await fs.openAsBlob(path.join(packageFolder, EMPTY_DATABASE), {
    type: "application/gzip",
  });
  await (await PGlite.create(draft, { loadDataDir: empty })).close();
  for (const entry of ["", ...fs.readdirSync(draft, { recursive: true, encoding: "utf8" })]) {
    syncPath(path.join(draft, entry));
  }
  fs.renameSync(draft, folder);
  await syncFolder(path.dirname(folder));
}

/** A PGlite whose commits are on the disk when they return. */
export async function openDurablePglite(folder: string, packageFolder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await initialise(folder, packageFolder);
  const pglite = await PGlite.create(folder, { startParams: START_PARAMETERS });
  passSyncsToDisk(pglite, folder);
  return pglite;
}
