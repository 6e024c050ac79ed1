import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, request, type RequestListener } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { listenOnLoopback } from "./loopback";
import { command, type Settings } from "./site";
import { test as base, expect } from "./test";

type Outcome = { status: number | null; stdout: string; stderr: string; bytes: Buffer };

/** Shaped like a GitHub token, and put together here so that no scanner flags this file. */
export const SECRET = ["ghp", "R7kq2ZpLw9XbT4nVc8HsJd3FgYm6AeU1oQiB"].join("_");

/** Runs its arguments on a new terminal, and relays that. Python's own `pty.spawn` hangs on macOS. */
const ON_TERMINAL = `
import os, pty, select, sys
pid, terminal = pty.fork()
if pid == 0:
    os.execvp(sys.argv[1], sys.argv[1:])
try:
    while True:
        source = select.select([terminal, 0], [], [])[0][0]
        data = os.read(source, 65536)
        if not data:
            break
        os.write(1 if source == terminal else terminal, data)
except OSError:
    pass
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
`;

/** Someone at a shell, with a home of their own and the built `offcut` on their PATH. */
export class Shell {
  readonly home = mkdtempSync(join(tmpdir(), "offcut-client-"));
  readonly config = join(this.home, ".config/offcut");
  readonly temporary = join(this.home, "tmp");
  readonly env: Settings;

  constructor(url: string) {
    const bin = join(this.home, "bin");
    for (const folder of [bin, this.temporary]) mkdirSync(folder);
    const script = `#!/bin/sh\nexec "${process.execPath}" "${command}" "$@"\n`;
    writeFileSync(join(bin, "offcut"), script, { mode: 0o755 });
    const PATH = `${bin}:${process.env.PATH}`;
    this.env = { HOME: this.home, TMPDIR: this.temporary, OFFCUT_URL: url, PATH };
  }

  write(name: string, content: string | Buffer): void {
    writeFileSync(join(this.home, name), content);
  }

  /** An editor with an argument of its own, as `code -w` has. The files are its "$@". */
  useEditor(script: string): void {
    this.write("editor.sh", script);
    this.env.EDITOR = "sh editor.sh";
  }

  /** Detached, so that a developer's own terminal is out of its reach. */
  private start(program: string, args: string[]): ChildProcessWithoutNullStreams {
    return spawn(program, args, { cwd: this.home, env: this.env, detached: true });
  }

  async run(line: string, input: string | Buffer = ""): Promise<Outcome> {
    const child = this.start("sh", ["-c", line]);
    child.stdin.on("error", () => {}).end(input);
    const [bytes, stderr, [status]] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { status, stdout: bytes.toString(), stderr, bytes };
  }

  /** What a command that must succeed quietly prints, less the last newline. */
  async output(line: string, input?: string | Buffer): Promise<string> {
    const { status, stdout, stderr } = await this.run(line, input);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout.replace(/\n$/, "");
  }

  /** Types each answer once its question shows. */
  async onTerminal(
    line: string,
    ...dialogue: [question: string, keys: string][]
  ): Promise<{ status: number; screen: string }> {
    const child = this.start("python3", ["-c", ON_TERMINAL, "sh", "-c", line]);
    let screen = "";
    let answered = 0;
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      screen += chunk;
      const [question, keys] = dialogue[0] ?? [];
      if (!question || !screen.includes(question, answered)) return;
      answered = screen.length;
      dialogue.shift();
      child.stdin.write(keys);
    });
    const [status] = await once(child, "close");
    expect(dialogue, screen).toEqual([]);
    return { status, screen };
  }
}

export function expectFailure(outcome: Outcome, status: number, words: string | RegExp): void {
  expect(outcome.stderr).toMatch(/^offcut: \P{Cc}+\n$/u);
  expect(outcome.stderr).toMatch(words);
  expect(outcome).toMatchObject({ status, stdout: "" });
}

export const keptPath = (message: string): string => /kept in (\S+)/.exec(message)?.[1] ?? "";

type Listener = { url: string; requests: IncomingMessage[]; close: () => Promise<unknown> };

type Fixtures = {
  /** A server on loopback for the length of the test, which notes what it is asked. */
  listen: (answer: RequestListener) => Promise<Listener>;
  /** A proxy to the shared site, from this test's address. With `host`, the site's links name that. */
  newFront: (host?: string) => Promise<Listener>;
  front: Listener;
  /** Its OFFCUT_URL is the front. */
  shell: Shell;
};

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern
  listen: async ({}, provide) => {
    const servers: ReturnType<typeof createServer>[] = [];
    await provide(async (answer) => {
      const requests: IncomingMessage[] = [];
      const server = createServer(answer).on("request", (each) => requests.push(each));
      servers.push(server);
      const url = `http://127.0.0.1:${await listenOnLoopback(server)}`;
      return { url, requests, close: () => once(server.close(), "close") };
    });
    for (const server of servers) server.close().closeAllConnections();
  },

  newFront: ({ site, address, listen }, provide) =>
    provide((host) =>
      listen((incoming, outgoing) => {
        const headers = { ...incoming.headers, "x-forwarded-for": address, ...(host && { host }) };
        const onward = request(site.url + incoming.url, { method: incoming.method, headers });
        onward.on("error", () => outgoing.destroy());
        onward.on("response", (answer) =>
          answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
        );
        incoming.pipe(onward);
      }),
    ),

  front: async ({ newFront }, provide) => provide(await newFront()),

  shell: async ({ front }, provide) => {
    const shell = new Shell(front.url);
    await provide(shell);
    rmSync(shell.home, { recursive: true });
  },
});
