import { once } from "node:events";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { memoryBytes } from "./memory-bytes";
import { platform } from "./platform";
import { withTimeout } from "./with-timeout";

/** So that a task whose heap keeps growing ends its thread before the system ends the server. */
const MEMORY_LIMIT_MB = Math.min(768, Math.floor(memoryBytes() / 2 ** 20 / 3));

/** A quarter of V8's default. With less, collections come so often that they slow readers. */
const YOUNG_MB = 12;

/** Where `npm run generate` puts a thread's bundle. */
export const workerScript = (name: string): string =>
  path.join(platform().packageFolder, "lib/generated", `${name}-worker.js`);

/** Gives each run of bytes a buffer of its own, and lists those in `buffers`. */
function withOwnBuffers(value: unknown, buffers: ArrayBuffer[]): unknown {
  if (value instanceof Uint8Array) {
    const copy = new Uint8Array(value);
    buffers.push(copy.buffer);
    return copy;
  }
  if (Array.isArray(value)) return value.map((each) => withOwnBuffers(each, buffers));
  if (value?.constructor !== Object) return value;
  const entries = Object.entries(value);
  return Object.fromEntries(entries.map(([name, each]) => [name, withOwnBuffers(each, buffers)]));
}

/** `idleMs` is how long the thread, with its memory, is kept for another task. */
type Times = { limitMs?: number; idleMs?: number };

/** Takes one task at a time, so a crash or a hang has one cause and fails that task alone. */
export class TaskThread<
  Task extends { name: keyof Results },
  Results extends Record<string, unknown>,
> {
  private worker?: Worker;
  private lastTurn: Promise<unknown> = Promise.resolve();
  private idle?: NodeJS.Timeout;

  constructor(
    private readonly script: string,
    private readonly times: Times = {},
  ) {}

  run<T extends Task>(task: T): Promise<Results[T["name"]]> {
    const result = this.lastTurn.then(() => this.perform(task));
    this.lastTurn = result.catch(() => {});
    return result as Promise<Results[T["name"]]>;
  }

  protected send(task: Task, worker: Worker): void {
    // Left to itself, a message copies bytes twice, and with all of the buffer that they lie in.
    const buffers: ArrayBuffer[] = [];
    worker.postMessage(withOwnBuffers(task, buffers), buffers);
  }

  private async perform(task: Task): Promise<unknown> {
    const { limitMs = 30_000, idleMs = 30_000 } = this.times;
    clearTimeout(this.idle);
    const worker = (this.worker ??= this.start());
    try {
      this.send(task, worker);
      const [result] = (await withTimeout(once(worker, "message"), limitMs)) as unknown[];
      this.idle = setTimeout(() => this.stop(worker), idleMs).unref();
      return result;
    } catch (error) {
      this.stop(worker);
      throw new Error(`The task "${String(task.name)}" crashed or ran out of time`, {
        cause: error,
      });
    }
  }

  private stop(worker: Worker): void {
    this.worker = undefined;
    void worker.terminate();
  }

  private start(): Worker {
    const worker = new Worker(this.script, {
      execArgv: [],
      resourceLimits: {
        maxOldGenerationSizeMb: MEMORY_LIMIT_MB,
        maxYoungGenerationSizeMb: YOUNG_MB,
      },
    });
    // Without a listener, an error between two tasks would end the server.
    worker.on("error", () => {
      if (this.worker === worker) this.worker = undefined;
    });
    worker.unref();
    return worker;
  }
}
