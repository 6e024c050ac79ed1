import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { isRoot } from "../testing/programs.js";
import { idOfNobody } from "../testing/services.js";

const STOP_MS = 15_000;

/** PostgreSQL refuses to run as root, and no other daemon here needs to. */
export const unprivileged = isRoot ? { uid: idOfNobody("-u"), gid: idOfNobody("-g") } : {};

export function signalIfAlive(pid, signal) {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

/** A program in a process group of its own, which logs to NAME.log and can be started again. */
export class Daemon {
  #child;
  #exited;

  constructor(folder, name, command, { env = {}, user = unprivileged } = {}) {
    Object.assign(this, { folder, name, command, env, user });
  }

  start() {
    const log = openSync(join(this.folder, `${this.name}.log`), "a");
    const [program, ...args] = this.command;
    this.#child = spawn(program, args, {
      ...this.user,
      cwd: this.folder,
      // No setting of a real site may reach this one.
      env: { PATH: process.env.PATH, HOME: this.folder, LC_ALL: "C.UTF-8", ...this.env },
      stdio: ["ignore", log, log],
      detached: true,
    });
    closeSync(log);
    this.#exited = once(this.#child, "exit").then(([status]) => {
      if (status) console.error(`${this.name} exited with status ${status}; see ${this.name}.log`);
    });
  }

  /** As a power cut would. */
  kill() {
    if (this.#child?.pid) signalIfAlive(-this.#child.pid, "SIGKILL");
    this.#child = undefined;
  }

  async stop() {
    this.#child?.kill("SIGTERM");
    const deadline = setTimeout(() => this.kill(), STOP_MS);
    await this.#exited;
    clearTimeout(deadline);
    this.kill();
  }
}
