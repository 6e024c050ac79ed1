import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync } from "node:fs";
import { codeOf, failureOf } from "@/cli/client/failure";
import type { Sink } from "./masking";
import { makePipes, type Pipe } from "./pipes";
import { exitCodeOf, SignalRelay } from "./signals";
import { type Screen, Tee } from "./tee";

const NOT_FOUND = 127;
const CANNOT_RUN = 126;

const REASONS: Record<string, string> = {
  ENOENT: "command not found",
  EACCES: "permission denied",
};

/** `complaint` says why it could not start. */
type Exit = { code: number; complaint?: string };

/** A pipe makes most programs drop their colours, and Python hold its lines back. The user's settings win. */
function environment(): NodeJS.ProcessEnv {
  const { NO_COLOR, FORCE_COLOR, CLICOLOR, TERM } = process.env;
  const isPlain = NO_COLOR || FORCE_COLOR === "0" || CLICOLOR === "0" || TERM === "dumb";
  const colour = {
    FORCE_COLOR: "1",
    CLICOLOR: "1",
    CLICOLOR_FORCE: "1",
    CARGO_TERM_COLOR: "always",
  };
  return { PYTHONUNBUFFERED: "1", ...(process.stdout.isTTY && !isPlain && colour), ...process.env };
}

/** Where both streams go to one place they share a pipe, which alone keeps their exact order. */
function screens(): Screen[] {
  const [out, error] = [fstatSync(1), fstatSync(2)];
  const isOne = out.dev === error.dev && out.ino === error.ino;
  return isOne ? [process.stdout] : [process.stdout, process.stderr];
}

/** The user's command, with our standard input and terminal, and its output passing through us. */
export class Command {
  private child?: ChildProcess;
  private tees: Tee[] = [];
  private readonly relay = new SignalRelay();

  private constructor(
    private readonly screens: Screen[],
    private readonly pipes: Pipe[],
  ) {}

  static async prepare(): Promise<Command> {
    const shownOn = screens();
    // Without `mkfifo` or a temporary folder, Node's sockets must do.
    return new Command(shownOn, await makePipes(shownOn.length).catch(() => []));
  }

  async run([program = "", ...args]: string[], newSink: () => Sink): Promise<Exit> {
    const { pipes } = this;
    const [out = "pipe", error = out] = pipes.map(({ writeEnd }) => writeEnd);
    try {
      const child = spawn(program, args, { stdio: ["inherit", out, error], env: environment() });
      this.child = child.on("error", () => {});
      for (const { writeEnd } of pipes) closeSync(writeEnd);
      const sources = pipes[0] ? pipes.map(({ reader }) => reader) : [child.stdout, child.stderr];
      this.tees = sources.flatMap((source, index) =>
        source ? new Tee(source, this.screens[index] ?? process.stdout, newSink()) : [],
      );
      const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
      return { code: code ?? exitCodeOf(signal) };
    } catch (failure) {
      const cause = program ? (codeOf(failure) ?? "") : "ENOENT";
      const complaint = `${program}: ${REASONS[cause] ?? failureOf(failure).message}`;
      return { code: cause === "ENOENT" ? NOT_FOUND : CANNOT_RUN, complaint };
    }
  }

  /** False if it is not running. */
  signal(signal: NodeJS.Signals): boolean {
    const { child } = this;
    if (!child || (child.exitCode ?? child.signalCode) !== null) return false;
    void this.relay.pass(signal, child);
    return true;
  }

  /** Reads the last of the output. False if a process that the command left behind may print more. */
  async drain(): Promise<boolean> {
    return (await Promise.all(this.tees.map((tee) => tee.drain()))).every(Boolean);
  }

  /** A terminal shows Ctrl+C as `^C`, and leaves the line open. */
  noteEcho(): void {
    const tee = this.tees.at(-1);
    if (tee) tee.isMidLine = true;
  }

  /** So that what we write to standard error stands on a line of its own. */
  endLine(): void {
    const tee = this.tees.at(-1);
    if (!tee?.isMidLine) return;
    tee.isMidLine = false;
    process.stderr.write("\n");
  }
}
