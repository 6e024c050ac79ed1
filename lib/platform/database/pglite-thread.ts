import { once } from "node:events";
import path from "node:path";
import { Duplex } from "node:stream";
import { MessageChannel, Worker } from "node:worker_threads";
import { freeBytes } from "@/lib/platform/disk";

/** Recovery may need a new segment of the log, and ends with a checkpoint. */
const ROOM_TO_RECOVER = 20 * 1024 * 1024;

/**
 * PGlite on a thread of its own, so that no reader waits for another's query or sync. PostgreSQL
 * panics when it cannot write its log, as on a full disk, and relies on being started again: the
 * first connection after there is room does that.
 */
export class PgliteThread {
  #worker?: Worker;
  #hasRun = false;

  constructor(
    private readonly folder: string,
    private readonly packageFolder: string,
  ) {}

  #start(): Worker {
    const { folder, packageFolder } = this;
    if (this.#hasRun && freeBytes(folder) < ROOM_TO_RECOVER) {
      throw new Error("The disk is too full for the embedded database to recover");
    }
    this.#hasRun = true;
    const script = path.join(packageFolder, "lib/generated/pglite-worker.js");
    const worker = new Worker(script, {
      workerData: { folder, packageFolder },
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    return worker.on("error", () => {}).on("exit", () => (this.#worker = undefined));
  }

  /** As much of a socket as `pg` needs. */
  newSocket(): Duplex {
    const { port1: ours, port2: theirs } = new MessageChannel();
    const socket = new Duplex({
      read() {},
      writev(chunks: { chunk: Buffer }[], done) {
        ours.postMessage(new Uint8Array(Buffer.concat(chunks.map(({ chunk }) => chunk))));
        done();
      },
    });
    ours.on("message", (bytes: Uint8Array) => bytes.length > 0 && socket.push(bytes));
    socket.on("finish", () => socket.destroy()).on("close", () => ours.close());

    const fail = (error: unknown): void =>
      void socket.destroy(
        error instanceof Error ? error : new Error("The embedded database has crashed"),
      );
    const connect = (): void => {
      try {
        const worker = (this.#worker ??= this.#start());
        worker.on("error", fail).on("exit", fail).postMessage(theirs, [theirs]);
        socket.on("close", () => worker.off("error", fail).off("exit", fail));
        setImmediate(() => socket.emit("connect"));
      } catch (error) {
        fail(error);
      }
    };
    return Object.assign(socket, { connect, setNoDelay() {}, ref() {}, unref() {} });
  }

  async stop(): Promise<void> {
    if (!this.#worker) return;
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker takes none.
    this.#worker.postMessage(null);
    await once(this.#worker, "exit");
  }
}
