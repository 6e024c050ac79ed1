import type { EditorFile } from "@/lib/http/input/editor-content";
import type { Suspicion } from "./suspicion";

const PATIENCE_MS = 5000;

let checker: { worker: Worker; failed: Promise<unknown> } | undefined;

/** Loads the check ahead of its use, so that sending does not wait for it. */
export function loadChecker(): void {
  if (checker) return;
  try {
    const worker = new Worker(new URL("./secrets.worker.ts", import.meta.url));
    const failed = new Promise((resolve) => worker.addEventListener("error", resolve));
    checker = { worker, failed };
  } catch {
    // This browser allows no workers.
  }
}

/** Finds nothing if the check cannot load or takes too long: it must never stand in the way. */
export function checkFiles(files: EditorFile[]): Promise<Suspicion[]> {
  loadChecker();
  return new Promise((resolve) => {
    if (!checker) return resolve([]);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Suspicion[]>) => resolve(data);
    checker.worker.postMessage(files, [port2]);
    void checker.failed.then(() => resolve([]));
    setTimeout(() => resolve([]), PATIENCE_MS);
  });
}
