import type { Worker } from "node:worker_threads";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { TaskThread, workerScript } from "@/lib/platform/task-thread";
import type { Results, Task } from "./worker";

/** Sends each version of the blocklist only once. */
export class ScanThread extends TaskThread<Task, Results> {
  private readonly blocklistVersions = new WeakMap<Worker, string | undefined>();

  protected override send(task: Task, worker: Worker): void {
    if (task.name !== "scan") return super.send(task, worker);
    const isKnown = task.blocklist?.version === this.blocklistVersions.get(worker);
    this.blocklistVersions.set(worker, task.blocklist?.version);
    super.send(isKnown ? { ...task, blocklist: undefined } : task, worker);
  }
}

/** Nobody waits for a scan, so starting the thread again costs less than keeping it. */
export const scanThread = (): ScanThread =>
  oncePerProcess("scan-thread", () => new ScanThread(workerScript("scan"), { idleMs: 3000 }));
