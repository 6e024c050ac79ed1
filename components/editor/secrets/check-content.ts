import { sizeOfAll } from "@/components/editor/files/size-of";
import type { Checked, Suspicions } from "./suspicions";

/** Five seconds, and two more for each whole megabyte. */
const patienceFor = (bytes: number): number => 5000 + 2000 * Math.floor(bytes / 2 ** 20);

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
    // Originals are not checked, and would only be copied there and back.
    const bare = files.map((file) => ({ ...file, original: undefined }));
    checker.worker.postMessage({ title, files: bare }, [port2]);
    void checker.failed.then(() => resolve("unchecked"));
    setTimeout(() => resolve("unchecked"), patienceFor(sizeOfAll(files)));
  });
  if (answer === "unchecked") {
    dropChecker();
    return answer;
  }
  if (answer.count === 0) return undefined;
  const whole = answer.redacted.files.map((file, at) => ({
    ...file,
    original: files[at]?.original,
  }));
  return { ...answer, redacted: { ...answer.redacted, files: whole } };
}
