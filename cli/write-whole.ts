import { randomBytes } from "node:crypto";
import { createWriteStream, rmSync, statSync } from "node:fs";
import { rename } from "node:fs/promises";
import path from "node:path";
import type { Writable } from "node:stream";
import { syncFolder } from "@/lib/platform/disk";

/** The file gets its name only once it is whole and on the disk. Until then, an older one stays. */
export async function writeWhole(
  file: string,
  write: (output: Writable) => Promise<void>,
): Promise<void> {
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error("is not a plain file");
  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  const discard = (): void => rmSync(draft, { force: true });
  const onSignal = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  process.once("SIGINT", onSignal).once("SIGTERM", onSignal);
  try {
    await write(createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true }));
    await rename(draft, file);
    await syncFolder(path.dirname(file));
  } finally {
    process.off("SIGINT", onSignal).off("SIGTERM", onSignal);
    discard();
  }
}
