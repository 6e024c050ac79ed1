import { spawn, type ChildProcess } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { newAddress } from "./address";
import type { Storage } from "./storage/storage";
import { Visitor } from "./visitor";

export type Settings = Record<string, string | undefined>;

export const ADMIN_TOKEN = "the-admin-token-of-every-test-site";

export const command = fileURLToPath(new URL("../../dist/offcut.js", import.meta.url));

/** Node would spend two seconds on optimising WebAssembly, which a test is too short to repay. */
export const SHORT_LIVED = "--liftoff-only";

/** One `offcut serve` process, run from the build as an operator would run it. */
export class Site {
  url = "";
  /** Everything written to standard output and standard error, across restarts. */
  log = "";
  private server?: ChildProcess;
  private exited: Promise<number | null> = Promise.resolve(null);

  constructor(
    readonly storage: Storage,
    private readonly settings: Settings,
    private readonly args = [command, "serve"],
  ) {}

  /** Starts, or starts again after `stop`, on a free port. */
  async start(changes: Settings = {}): Promise<void> {
    const env = { PORT: "0", ADMIN_TOKEN, ...this.storage.settings, ...this.settings, ...changes };
    // Its own folder and environment keep a developer's `.env` and variables out of the test.
    const options = { cwd: this.storage.folder, env };
    const server = spawn(process.execPath, [SHORT_LIVED, ...this.args], options);
    const earlierLog = this.log.length;
    this.server = server;
    this.exited = new Promise((resolve) => server.once("close", resolve));
    server.stderr.on("data", (chunk) => (this.log += chunk));

    this.url = await new Promise((resolve, reject) => {
      createInterface(server.stdout).on("line", (line) => {
        this.log += `${line}\n`;
        const url = /"url":"(http[^"]+)"/.exec(line)?.[1];
        if (url) resolve(new URL(url).origin);
      });
      server.once("close", (status) => {
        reject(
          new Error(`The server exited with status ${status}:\n${this.log.slice(earlierLog)}`),
        );
      });
    });
  }

  /** Resolves with the exit status, which is null if the signal itself ended the process. */
  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    this.server?.kill(signal);
    return this.exited;
  }

  /** Someone new, with limits of their own unless `address` is one already used. */
  visitor(address = newAddress()): Visitor {
    return new Visitor(this, address);
  }
}
