import { once } from "node:events";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { platform } from "@/lib/platform/platform";
import type { Results, Task } from "./worker";

const TIME_LIMIT_MS = 30_000;
const MEMORY_LIMIT_MB = 768;

/** Takes one task at a time, so a crash or a hang has one cause and fails that task alone. */
export class ScanThread {
  private running?: { worker: Worker; blocklistVersion?: string };
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly script: string,
    private readonly timeLimitMs = TIME_LIMIT_MS,
  ) {}

  run<T extends Task>(task: T): Promise<Results[T["name"]]> {
    const result = this.lastTurn.then(() => this.perform(task));
    this.lastTurn = result.catch(() => {});
    return result as Promise<Results[T["name"]]>;
  }

  private async perform(task: Task): Promise<unknown> {
    const running = (this.running ??= { worker: this.start() });
    const { worker } = running;
    try {
      if (task.name === "scan") {
        const isKnown = task.blocklist?.version === running.blocklistVersion;
        running.blocklistVersion = task.blocklist?.version;
        worker.postMessage(isKnown ? { ...task, blocklist: undefined } : task);
      } else {
        worker.postMessage(task);
      }
      const signal = AbortSignal.timeout(this.timeLimitMs);
      const [result] = (await once(worker, "message", { signal })) as unknown[];
      return result;
    } catch (error) {
      this.running = undefined;
      void worker.terminate();
      throw new Error("The scan crashed or ran out of time", { cause: error });
    }
  }

  private start(): Worker {
    const worker = new Worker(this.script, {
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: MEMORY_LIMIT_MB },
    });
    // Without a listener, an error between two tasks would end the server.
    worker.on("error", () => {
      if (this.running?.worker === worker) this.running = undefined;
    });
    worker.unref();
    return worker;
  }
}

export const scanThread = (): ScanThread =>
  oncePerProcess(
    "scan-thread",
    () => new ScanThread(path.join(platform().packageFolder, "lib/generated/scan-worker.js")),
  );
