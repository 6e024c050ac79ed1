import type { Checked, Suspicions } from "./suspicions";

const PATIENCE_MS = 5000;

let checker: { worker: Worker; failed: Promise<unknown> } | undefined;

/** The next check starts afresh. */
function dropChecker(): void {
  checker?.worker.terminate();
  checker = undefined;
}

/** Loads the check ahead of its use, so that sending does not wait for it. */
export function loadChecker(): void {
  if (checker) return;
  try {
    const worker = new Worker(new URL("./secrets.worker.ts", import.meta.url));
    const failed = new Promise((resolve) => worker.addEventListener("error", resolve));
    checker = { worker, failed: failed.then(dropChecker) };
  } catch {
    // This browser allows no workers.
  }
}

/** Undefined only if all of it was checked, and nothing was found. */
export async function checkContent({ title, files }: Checked): Promise<Suspicions | undefined> {
  loadChecker();
  const answer = await new Promise<Suspicions>((resolve) => {
    if (!checker) return resolve("unchecked");
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Suspicions>) => resolve(data);
    checker.worker.postMessage({ title, files }, [port2]);
    void checker.failed.then(() => resolve("unchecked"));
    setTimeout(() => resolve("unchecked"), PATIENCE_MS);
  });
  if (answer === "unchecked") dropChecker();
  return answer !== "unchecked" && answer.count === 0 ? undefined : answer;
}
