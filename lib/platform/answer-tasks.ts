import { parentPort } from "node:worker_threads";
import { collectIfGrown } from "./garbage";

/**
 * The thread's side of a `TaskThread`. A failure is left unhandled: it ends the thread, and reaches
 * the caller as the thread's error.
 */
export function answerTasks<Task>(perform: (task: Task) => unknown): void {
  parentPort?.on("message", (task: Task) => {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A port takes none.
    parentPort?.postMessage(perform(task));
    setImmediate(collectIfGrown);
  });
}
