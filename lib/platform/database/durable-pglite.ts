import fs from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { type Extension, PGlite } from "@electric-sql/pglite";
import { extract } from "tar-stream";
import { makeFolderDurably, syncFolder } from "@/lib/platform/disk";
import { isSmallMachine } from "@/lib/platform/memory-bytes";
import { segmentNoter } from "./log-segments";

/** Where PGlite mounts its folder inside its own file system. */
const MOUNT_POINT = "/pglite/data";

const EMPTY_DATABASE = "lib/generated/empty-database.tar.gz";

type EmscriptenStream = { nfd?: number; path: string };
type StreamOperations = {
  fsync?(stream: EmscriptenStream): number;
  write: (stream: EmscriptenStream, ...rest: unknown[]) => number;
};
type EmscriptenModule = { NODEFS: { stream_ops: StreamOperations } };

/** Other lines of PostgreSQL's log may quote a query's values. */
const FAILURE_LINE = /^\S+ \S+ \w+ \[\d+\] (?:FATAL|PANIC): +(.+)/;

/** The system's own cache of files stands behind it, and gives way when memory is short. */
const BUFFERS_MB = isSmallMachine() ? 16 : 32;

const SETTINGS = [
  "wal_sync_method=fsync",
  "TimeZone=UTC",
  `shared_buffers=${BUFFERS_MB}MB`,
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
function watchDisk({ NODEFS: { stream_ops: operations } }: EmscriptenModule, folder: string): void {
  operations.fsync = (stream) => {
    // Only files have a descriptor behind them; folders do not.
    if (stream.nfd === undefined)
      syncPath(path.join(folder, stream.path.slice(MOUNT_POINT.length)));
    else fs.fsyncSync(stream.nfd);
    return 0;
  };
  const { write } = operations;
  const noteSegment = segmentNoter(folder);
  operations.write = (stream, ...rest) => {
    noteSegment(stream.path);
    return write(stream, ...rest);
  };
}

/** An extension is set up before PostgreSQL starts, so that what recovery writes is synced too. */
const durability = (folder: string): Extension => ({
  name: "durability",
  async setup(_pglite, options: { preRun: unknown[] }) {
    const preRun = [...options.preRun, (module: EmscriptenModule) => watchDisk(module, folder)];
    return { emscriptenOpts: { ...options, preRun } };
  },
});

/** PGlite would do this too, but in memory that the process then never gives back. */
async function unpack(archive: string, folder: string): Promise<void> {
  const entries = extract();
  async function write(): Promise<void> {
    for await (const entry of entries) {
      const target = path.join(folder, entry.header.name);
      const isFolder = entry.header.type === "directory";
      fs.mkdirSync(isFolder ? target : path.dirname(target), { recursive: true });
      if (isFolder) entry.resume();
      else await pipeline(entry, fs.createWriteStream(target));
    }
  }
  await Promise.all([write(), pipeline(fs.createReadStream(archive), createGunzip(), entries)]);
}

/** Unpacks an empty database beside its place and moves it in whole: a first start may be killed too. */
export async function createDatabase(folder: string, packageFolder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await makeFolderDurably(draft);
  await unpack(path.join(packageFolder, EMPTY_DATABASE), draft);
  for (const entry of ["", ...fs.readdirSync(draft, { recursive: true, encoding: "utf8" })]) {
    syncPath(path.join(draft, entry));
  }
  fs.renameSync(draft, folder);
  await syncFolder(path.dirname(folder));
}

/** A PGlite whose commits are on the disk when they return. PGlite itself never says why it failed. */
export function openDurablePglite(
  folder: string,
  onFailure: (reason: string) => void,
): Promise<PGlite> {
  return PGlite.create(folder, {
    startParams: START_PARAMETERS,
    extensions: { durability: durability(folder) },
    onStderr(line) {
      const reason = FAILURE_LINE.exec(line)?.[1];
      if (reason) onFailure(reason.replaceAll(MOUNT_POINT, folder));
      return false;
    },
  });
}
