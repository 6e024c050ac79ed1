import { runJob } from "@/components/workers/run-job";
import workers from "@/lib/generated/workers.json";
import { FAILED, type Job, type Jobs } from "./jobs";

export const WORKER_NOT_LOADED =
  "The script for encrypted pastes could not be loaded. Check your connection, and try again.";

let waiting: Promise<Worker | undefined> | undefined;

function load(): Promise<Worker | undefined> {
  const worker = new Worker(workers.encryption, { name: "encryption", type: "module" });
  return new Promise((resolve) => {
    worker.addEventListener("message", () => resolve(worker), { once: true });
    worker.addEventListener("error", () => resolve(undefined));
  });
}

/** Starts the worker of the next job. Once this is true, that job no longer needs the network to begin. */
export async function prepareWorker(): Promise<boolean> {
  const loading = (waiting ??= load());
  if (await loading) return true;
  if (waiting === loading) waiting = undefined;
  return false;
}

/** A worker does one job, so that its memory goes with it. */
async function ask(job: Job): Promise<unknown> {
  const loading = waiting ?? load();
  waiting = undefined;
  const worker = await loading;
  return worker ? runJob(worker, job).catch(() => FAILED) : WORKER_NOT_LOADED;
}

const inWorker = <Name extends keyof Jobs>(name: Name): Jobs[Name] =>
  ((...given: unknown[]) => ask({ name, given })) as Jobs[Name];

/** Without a secret, it makes a new one. A string says why there is no age file. */
export const encryptInWorker = inWorker("encrypt");

/** A string says why the file does not open. */
export const decryptInWorker = inWorker("decrypt");

/** The same, as the reader shows it. */
export const viewInWorker = inWorker("view");
